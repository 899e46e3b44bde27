"""What every game's questions are built with: the actor's moves as choices, and the hint."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from rules.core.actions import Action
from rules.core.handle import Handle
from rules.core.phrase import Who
from rules.core.state import View
from rules.core.values import evolve
from screens.play.looks import Face
from screens.play.question import Back, Choice, Hint, Question, Then
from seeds.voice import Voice

V = TypeVar("V", bound=View)
_DEEPEST_HINT = 3


class Asker(Generic[V]):
    """For one position: the match's own, or one that its handle only supposes."""

    def __init__(self, handle: Handle[V], voice: Voice) -> None:
        assert handle.actor is not None
        self.handle, self.voice = handle, voice
        self.seat, self.player = handle.actor, Who(handle.actor)

    @cached_property
    def table(self) -> V:
        return self.handle.view()

    @cached_property
    def own_view(self) -> V:
        """With the actor's hand, so only for a private question."""
        return self.handle.view(self.seat)

    def why_not(self, move: Action) -> str:
        reason = None if move in self._legal else self.handle.why_not(move)
        return self.voice.say(reason) if reason else ""

    def offer(self, label: str, *moves: Action, **looks: Any) -> Choice:
        """Moves made together. It is inactive, for the rules' own reason, unless the first is
        legal."""
        then = moves if len(moves) > 1 else moves[0]
        return Choice(label, then, inactive=self.why_not(moves[0]), **looks)

    def key(self, command: str) -> str:
        return command_key(self.voice, command)

    def that_is_me(self, seat: int, then: Then) -> Choice:
        return Choice(self.voice.names[seat], then, key=str(seat + 1), spent=True, means=())

    def cards(
        self,
        cards: Iterable[str],
        choice_for: Callable[[str], Choice],
        face_of: Callable[[str], Face],
    ) -> list[Choice]:
        """One choice for each different card, drawn as a stack of its copies."""
        return [
            evolve(
                choice_for(card),
                label=self.voice.card(card),
                card=card,
                face=evolve(face_of(card), copies=copies),
            )
            for card, copies in Counter(cards).items()
        ]

    def hint(self, choices: Sequence[Choice]) -> Hint:
        """The choice that makes the most of the advised moves in their order, and soonest."""
        run = self.handle.advised_run()
        advised, best, way = tuple(each.action for each in run), (0, 0), None
        for index, choice in enumerate(choices):
            for moves, depth in ends(choice, 0):
                exact = bool(moves) and moves == advised[: len(moves)]
                made = 1 + len(moves) if exact else int(advised[0] in moves)
                if made and (made, -depth) > best:
                    best, way = (made, -depth), index
        return Hint(way, run[0].reason, advised)

    @cached_property
    def _legal(self) -> frozenset[Action]:
        return frozenset(self.handle.legal())


def command_key(voice: Voice, command: str) -> str:
    """The letter that a command of the game has for the whole match."""
    assert voice.rules
    return voice(f"{voice.rules.game}-key-{command}")


def ends(choice: Choice, depth: int) -> Iterator[tuple[tuple[Action, ...], int]]:
    """Every way in which a choice ends in moves, with how many more choices that takes."""
    then = choice.then if choice.means is None else choice.means
    if choice.inactive or then is None or isinstance(then, Back):
        return
    if isinstance(then, Action | tuple):
        yield then if isinstance(then, tuple) else (then,), depth
    elif depth < _DEEPEST_HINT:
        for further in (then if isinstance(then, Question) else then()).choices:
            yield from ends(further, depth + 1)
