"""What all the duel's questions share: moves with their consequences, and a box to type them in."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from rules.core.errors import IllegalAction
from rules.core.phrase import Argument, Who, say
from rules.core.values import evolve
from rules.duel import understand_line
from rules.duel.actions import DuelAction, PickParity, SayPieces
from rules.duel.state import View
from screens.duel import text
from screens.duel.questions.agreement import Agreement
from screens.duel.questions.by_hand import ByHand
from screens.duel.targets import Facing
from screens.play.asker import Asker as SharedAsker
from screens.play.presenter import Presenter
from screens.play.question import Choice, Question, TypedQuestion


class Asker:
    def __init__(self, presenter: Presenter[View], agreement: Agreement, by_hand: ByHand) -> None:
        self._presenter, self.agreement, self.by_hand = presenter, agreement, by_hand
        self.voice, self.view = presenter.voice, presenter.handle.view()
        self.humans, self.guided = presenter.handle.humans, presenter.guided
        assert self.view.actor is not None
        self.actor = self.view.actor

    def allows(self, action: DuelAction) -> bool:
        return self._presenter.handle.why_not(action) is None

    def choice(self, label: str, action: DuelAction, target: Hashable = None) -> Choice:
        choice = SharedAsker(self._presenter.handle, self.voice).offer(label, action, target=target)
        if choice.inactive:
            return choice
        detail, danger = text.forecast(self.voice, self.view, action)
        return evolve(choice, detail=detail, warning=danger)

    def question(
        self,
        topic: str,
        choices: Sequence[Choice],
        focus: int | None = None,
        facing: int | None = None,
        **arguments: Argument,
    ) -> TypedQuestion:
        """Its text and its box's example are the topic's, and both get the arguments."""
        worded = partial(self.voice, player=Who(self.actor), **arguments)
        return TypedQuestion(
            topic,
            worded(f"duel-table-ask-{topic}"),
            choices,
            focus=focus,
            read=partial(self.read, facing),
            preview=partial(self._preview, facing),
            example=worded(f"duel-table-type-{topic}"),
            target=Facing(facing),
            notes=tuple(text.blows_in_air(self.voice, self.view)),
        )

    def teaching(self, question: TypedQuestion, *options: str) -> TypedQuestion:
        """With a lesson for each of those options that is on."""
        rules = tuple(name for name in options if getattr(self.view.rules.options, name))
        return evolve(question, lessons=(*question.lessons, *rules))

    def read(self, facing: int | None, typed: str) -> tuple[DuelAction, ...]:
        actions = understand_line(typed, self.view, self.voice.names, facing, self.humans)
        if self.by_hand.on and any(isinstance(it, SayPieces | PickParity) for it in actions[1:]):
            raise IllegalAction(say("duel-table-resolo-waits"))
        return actions

    def change_roles(self, again: Callable[[], Question]) -> list[Choice]:
        """A way to ask for the line of roles, once it has stopped coming up by itself."""
        if not self.agreement.is_made:
            return []

        def noted() -> Question:
            question = again()
            return evolve(question, text=f"{self.voice('duel-table-roles-noted')} {question.text}")

        label, detail = self.voice("duel-table-roles"), self.voice("duel-table-roles-detail")
        return [Choice(label, noted, detail, effect=self.agreement.reopen)]

    def _preview(self, facing: int | None, typed: str) -> str:
        first, *later = self.read(facing, typed)
        forecast = text.forecast(self.voice, self.view, first)
        more = f" {self.voice('duel-table-more-says', count=len(later))}" if later else ""
        return "▲ " * forecast.danger + forecast.text + more
