"""A move as a choice: what it points at, and its whole result."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core.phrase import Who
from rules.core.values import evolve
from rules.treari import events
from rules.treari.actions import AnyAction
from rules.treari.play.field import get
from rules.treari.previews import whole_result
from rules.treari.state import View
from screens.play.asker import Asker
from screens.play.question import Choice, Question
from screens.treari.scenes import Target, foretold
from screens.treari.text import whose

_HARM = (events.Died, events.Stunned, events.Weakened, events.MilitiaFell)


def foreseen(
    ask: Asker[View], label: str, *moves: AnyAction, at: Target | None = None, given: str = "move"
) -> Choice:
    """Legal moves, made together. `given` is what the forecast takes for granted."""
    moments = whole_result(ask.table, *moves)
    told = [event for moment in moments for event in moment.events]
    danger = any(
        isinstance(it, events.Eliminated) or (isinstance(it, _HARM) and it.seat == ask.seat)
        for it in told
    )
    result = foretold(ask.voice, moments)
    detail = result and ask.voice("treari-table-forecast", given=given, result=result)
    target = evolve(at or Target(), moves=moves, mover=ask.seat)
    return ask.offer(label, *moves, detail=detail, warning=danger, target=target)


def name_of(ask: Asker[View], combatant: int) -> str:
    one = get(ask.table, combatant)
    return ask.voice.say(whose(one.owner, one.card))


def at_combatant(ask: Asker[View], combatant: int, move: AnyAction) -> Choice:
    return foreseen(ask, name_of(ask, combatant), move, at=Target(combatant))


def seat_label(ask: Asker[View], seat: int) -> str:
    return ask.voice("treari-table-player", player=Who(seat), lives=ask.table.lives[seat])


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
    return Choice(label, partial(_among, topic, text, moves, choice_for))


def first_active(choices: Sequence[Choice], *preferred: int) -> int:
    """The first of those indices whose choice is active, or else the last choice."""
    return next((index for index in preferred if not choices[index].inactive), len(choices) - 1)


def _among(
    topic: str, text: str, moves: Sequence[AnyAction], choice_for: Callable[..., Choice]
) -> Question:
    return Question(topic, text, [choice_for(move) for move in moves])
