"""What all the duel's questions share: moves with their consequences, and a box to type them in."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core.phrase import Argument, Who
from rules.core.values import evolve
from rules.duel import understand
from rules.duel.actions import DuelAction
from rules.duel.state import View
from screens.duel.casting import Casting
from screens.duel.forecast import forecast
from screens.table.host import Host
from screens.table.question import Choice, Question, TextBox


class Asking:
    def __init__(self, host: Host[View], casting: Casting) -> None:
        self._host, self.casting = host, casting
        self.voice, self.view = host.voice, host.handle.view()
        self.legal, self.humans = host.handle.legal(), host.handle.humans
        assert self.view.actor is not None
        self.actor = self.view.actor

    def choice(self, label: str, move: DuelAction) -> Choice:
        choice = self._host.offer(label, move, spot=move)
        if choice.inactive:
            return evolve(choice, spot=None)
        text, danger = forecast(self.voice, self.view, move)
        return evolve(choice, detail=text, warning=danger)

    def hear(self, words: str) -> DuelAction:
        return understand(words, self.view, self.voice.names)

    def question(
        self,
        topic: str,
        choices: Sequence[Choice],
        focus: int = 0,
        hear: Callable[[str], DuelAction] | None = None,
        **arguments: Argument,
    ) -> Question:
        """Its text and its box's example are the topic's, and both get the arguments."""
        read = hear or self.hear
        say = partial(self.voice, player=Who(self.actor), **arguments)
        box = TextBox(
            read,
            lambda words: forecast(self.voice, self.view, read(words)).text,
            say(f"duel-table-type-{topic}"),
        )
        return Question(topic, say(f"duel-table-ask-{topic}"), choices, focus=focus, box=box)

    def recast(self, again: Callable[[], Question]) -> list[Choice]:
        """A way to ask for the line of roles, once it has stopped coming up by itself."""
        if not self.casting.is_agreed:
            return []

        def noted() -> Question:
            question = again()
            return evolve(question, text=f"{self.voice('duel-table-recast-noted')} {question.text}")

        label, detail = self.voice("duel-table-recast"), self.voice("duel-table-recast-detail")
        return [Choice(label, noted, detail, effect=self.casting.reopen)]
