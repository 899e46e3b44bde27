"""What is taught at the table: the hint, and each topic once, when it first comes up.

A guided game stops for a lesson, `GAME-guide-TOPIC`. Any other match only shows a tip of one line,
`GAME-tip-TOPIC`, to people who have never had it. A topic needs neither text.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from rules.coach.compare import reason_for
from rules.core.phrase import Phrase
from screens.play.asker import Asker
from screens.play.presenter import Presenter
from screens.play.question import Hint, Question, QuestionStack
from seeds.editions import chance_weights
from seeds.voice import Voice

WELCOME, RECAP = "welcome", "recap"

# Whether that text is new to the person in a seat. Asking makes it known to them.
IsNews: TypeAlias = Callable[[int, str], bool]


class Guide:
    def __init__(self) -> None:
        self._taught: set[str] = set()

    def lesson(self, voice: Voice, topics: Iterable[str]) -> str:
        """The next thing to teach on those topics, or nothing."""
        return _worded(voice, self._next(voice, topics))

    def move_on(self, voice: Voice, topics: Iterable[str]) -> None:
        self._taught.add(self._next(voice, topics))

    def _next(self, voice: Voice, topics: Iterable[str]) -> str:
        keys = _texts(voice, "guide", (WELCOME, *topics))
        return next((key for key in keys if key not in self._taught), "")


class Tips:
    def __init__(self) -> None:
        self.is_news: IsNews | None = None  # None turns them off.
        self._occasion: object = None
        self._key = ""

    def tip(self, voice: Voice, occasion: object, topics: list[str], readers: list[int]) -> str:
        """At most one for an occasion, which stays for as long as that does."""
        if (is_news := self.is_news) is None:
            return ""
        if occasion != self._occasion:
            keys = _texts(voice, "tip", topics)
            fresh = (key for key in keys if sum(is_news(seat, key) for seat in readers))
            self._occasion, self._key = occasion, next(fresh, "")
        return _worded(voice, self._key)


class Adviser:
    """The hint. It draws on the hand of whoever decides, so it waits until that may be seen."""

    def __init__(self, presenter: Presenter[Any]) -> None:
        self._presenter, self._handle = presenter, presenter.handle
        self.hint: Hint | None = None
        self.is_wanted = False  # A guided game has it unasked.
        self._reasons: dict[int, Phrase | None] = {}  # The coach's, by the move that they are for.

    def may_advise(self, seat: int) -> bool:
        return self._presenter.privacy.viewer == seat or not self._handle.view().rules.cards

    def advice(self, question: Question) -> Hint:
        if question.hint:
            return question.hint()
        return Asker(self._handle, self._presenter.voice).hint(question.choices)

    def follow(self, stack: QuestionStack | None) -> None:
        """To the question on show, whose focus it takes. A guide keeps to the rules of thumb."""
        self.hint, is_guided = None, self._presenter.purpose == "guide"
        if stack and (self.is_wanted or is_guided) and self.may_advise(stack.seat):
            hint = self.advice(stack.question)
            # The coach reads the actor's hand, which somebody who is asked early must not.
            is_coached = hint.moves and stack.seat == self._handle.actor and not is_guided
            self.hint = self._explained(hint) if is_coached else hint
            if hint.choice is not None:
                stack.focus = hint.choice

    def forget(self) -> None:
        self.is_wanted = False
        self._reasons.clear()

    def _explained(self, hint: Hint) -> Hint:
        """By the coach, where it has something to say."""
        handle, move = self._handle, self._handle.moves_made
        if move not in self._reasons:
            view = handle.view(handle.actor)
            self._reasons[move] = reason_for(chance_weights(view.rules), view, hint.moves)
        return Hint(hint.choice, self._reasons[move] or hint.reason)


def _texts(voice: Voice, kind: str, topics: Iterable[str]) -> Iterable[str]:
    assert voice.rules
    return filter(voice.knows, (f"{voice.rules.game}-{kind}-{topic}" for topic in topics))


def _worded(voice: Voice, key: str) -> str:
    assert voice.rules
    return voice(key, **dict(voice.rules.options)) if key else ""
