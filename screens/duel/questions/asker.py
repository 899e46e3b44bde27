"""What all the duel's questions share: moves with their consequences, and a box to type them in."""

from collections.abc import Hashable, Sequence
from functools import partial

from rules.core.errors import IllegalAction
from rules.core.phrase import Argument, say
from rules.core.values import evolve
from rules.duel import understand_line
from rules.duel.actions import AnyAction, PickParity, SayPieces
from rules.duel.state import View
from screens.duel import text
from screens.play.asker import Asker
from screens.play.question import Choice, Then, TypedQuestion

# Words that are half a move, so the table asks for the rest.
_UNFINISHED = tuple(f"duel-speech-which-{what}" for what in ("verb", "part", "rival"))


class Ask(Asker[View]):
    """The shared asker, with an ear for typed words."""

    by_hand = False  # Resolo's, who must then speak alone.

    def move(self, label: str, action: AnyAction, target: Hashable = None) -> Choice:
        choice = self.offer(label, action, target=target)
        if choice.inactive:
            return choice
        detail, danger = text.forecast(self.voice, self.table, action)
        return evolve(choice, detail=detail, warning=danger)

    def question(
        self,
        topic: str,
        choices: Sequence[Choice],
        focus: int | None = None,
        facing: int | None = None,
        **arguments: Argument,
    ) -> TypedQuestion:
        """Its text and its box's example are the topic's, and both get the arguments. An attack
        that names nobody is for `facing`."""
        worded = partial(self.voice, player=self.player, **arguments)
        asked = [worded(f"duel-table-ask-{topic}")]
        if text.is_last_exchange(self.table):
            asked.append(self.voice("duel-table-last-exchange"))
        example = worded(f"duel-table-type-{topic}")

        def after(begun: str, words: str) -> TypedQuestion:
            def read(typed: str) -> Then:
                try:
                    return self._read(facing, begun, typed)
                except IllegalAction as refusal:
                    if begun or refusal.reason.key not in _UNFINISHED:
                        raise
                    rest = worded("duel-table-ask-rest", said=typed[:30], rest=refusal.reason)
                    return after(typed, rest)

            preview = partial(self._preview, facing, begun)
            return TypedQuestion(
                topic, words, choices, focus=focus, read=read, preview=preview, example=example
            )

        return after("", " ".join(asked))

    def teaching(self, question: TypedQuestion, *options: str) -> TypedQuestion:
        """With a lesson for each of those options that is on."""
        rules = tuple(name for name in options if getattr(self.table.rules.options, name))
        return evolve(question, lessons=(*question.lessons, *rules))

    def _read(self, facing: int | None, begun: str, typed: str) -> tuple[AnyAction, ...]:
        """A whole move stands by itself. Less than that may finish what was begun."""
        names, people = self.voice.names, self.handle.humans
        try:
            actions = understand_line(typed, self.table, names, facing, people)
        except IllegalAction:
            if not begun:
                raise
            actions = understand_line(f"{begun} {typed}", self.table, names, facing, people)
        if self.by_hand and any(isinstance(it, SayPieces | PickParity) for it in actions[1:]):
            raise IllegalAction(say("duel-table-resolo-waits"))
        return actions

    def _preview(self, facing: int | None, begun: str, typed: str) -> str:
        first, *later = self._read(facing, begun, typed)
        forecast = text.forecast(self.voice, self.table, first)
        more = f" {self.voice('duel-table-more-says', count=len(later))}" if later else ""
        return ("▲ " if forecast.danger else "") + forecast.text + more
