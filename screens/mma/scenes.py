"""What everyone watches: rounds, verdicts, refusals that score, bulk rolls and doping tests."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.events import Event
from rules.core.phrase import Who
from rules.core.values import evolve
from rules.mma import events as e
from rules.mma.state import View
from screens.mma.round_sheet import round_sheet
from screens.table.question import Scene
from seeds.voice import Voice

_SUSPENSE = 8  # Frames of a roll or a test.
# What the scene of a verdict also tells.
_VERDICT = (e.Retired, e.Exhausted, e.FightEnded, e.Eliminated)


@dataclass(frozen=True)
class Sight:
    """A scene's subject. The scene's own view is the table before it, which spoils nothing."""

    event: Event
    settled: View


def scenes(voice: Voice, events: Sequence[Event], before: View, after: View) -> Iterator[Scene]:
    settled = _settled(events, before, after)
    corners = tuple(corner.seat for corner in before.fight.corners) if before.fight else ()

    def brief(topic: str, seats: tuple[int, ...], frames: int, *told: Event) -> Scene:
        text = " ".join(voice.narrate(told))
        return Scene(topic, Sight(event, settled), before, text, frames, yields=True, seats=seats)

    for event in events:
        match event:
            case e.RoundFought():
                yield Scene(
                    "defence" if event.victory == "defence" else "round",
                    Sight(event, settled),
                    before,
                    _round_text(voice, event),
                    round_sheet(voice, event).frames,
                    seats=corners,
                    lessons=("injury",) if event.injuries else (),
                )
            case e.FightEnded():
                yield brief(
                    "verdict", corners, 0, *(it for it in events if isinstance(it, _VERDICT))
                )
            case e.Refused() if event.gain:
                yield brief("refusal", corners, 0, event)
            case e.BulkRolled():
                yield brief("bulk", corners or (event.seat,), _SUSPENSE, event)
            case e.DopingTested():
                yield brief("tested", (event.seat, event.rival), _SUSPENSE, event)


def _settled(events: Sequence[Event], before: View, after: View) -> View:
    """The fighters as the move left them, in the fight that it may have ended."""
    fight = before.fight
    for event in events:
        if fight and isinstance(event, e.RoundFought):
            corner = fight.corner(event.winner)
            fight = fight.with_corner(evolve(corner, rounds_won=corner.rounds_won + 1))
    return evolve(before, fighters=after.fighters, actor=after.actor, fight=fight)


def _round_text(voice: Voice, event: e.RoundFought) -> str:
    return voice(
        "mma-table-round-won",
        winner=Who(event.winner),
        loser=Who(event.loser),
        victory=event.victory,
        high=event.side(event.winner).total,
        low=event.side(event.loser).total,
        margin=event.margin,
        injuries=event.injuries,
    )
