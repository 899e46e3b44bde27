"""A move as a choice: what it points at, and its whole result."""

from collections.abc import Callable, Sequence

from rules.core.phrase import Who
from rules.core.values import evolve, only
from rules.treari import events
from rules.treari.actions import AnyAction
from rules.treari.play.field import get
from rules.treari.previews import whole_result
from rules.treari.state import View
from screens.play.asker import Asker
from screens.play.question import Choice, Question
from screens.treari.scenes import Target, foretold
from screens.treari.text import whose


class Ask(Asker[View]):
    def move(
        self, label: str, *moves: AnyAction, at: Target | None = None, given: str = "move"
    ) -> Choice:
        """Legal moves, made together. `given` is what the forecast takes for granted."""
        moments = whole_result(self.table, *moves)
        told = [event for moment in moments for event in moment.events]
        harmed = (it.seat for it in told if isinstance(it, events.Harm))
        danger = self.seat in harmed or bool(only(events.Eliminated, told))
        result = foretold(self.voice, moments)
        detail = result and self.voice("treari-table-forecast", given=given, result=result)
        target = evolve(at or Target(), moves=moves, mover=self.seat)
        return self.offer(label, *moves, detail=detail, warning=danger, target=target)

    def at_combatant(self, combatant: int, move: AnyAction) -> Choice:
        one = get(self.table, combatant)
        return self.move(self.voice.say(whose(one.owner, one.card)), move, at=Target(combatant))

    def seat_label(self, seat: int) -> str:
        return self.voice("treari-table-player", player=Who(seat), lives=self.table.lives[seat])


def one_of(
    label: str,
    topic: str,
    text: str,
    moves: Sequence[AnyAction],
    choice_for: Callable[..., Choice],
) -> Choice:
    """The way into a question among those moves, or the move itself if there is only one."""
    if len(moves) == 1:
        return evolve(choice_for(moves[0]), label=label)
    return Choice(label, lambda: Question(topic, text, [choice_for(move) for move in moves]))
