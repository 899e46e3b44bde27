"""A finished match in numbers, for the results screen and for the simulator."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar, get_args

from rules.core.events import Event
from rules.core.stats import Stat, StoryLine
from rules.mma.cards import STYLES
from rules.mma.clash import Victory
from rules.mma.events import Eliminated, FightEnded, Finish, Refused, RoundFought, TurnBegan
from rules.mma.fights import KNOCKOUTS
from rules.mma.state import Table

E = TypeVar("E", bound=Event)


def _all(kind: type[E], events: Sequence[Event]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def story(view: Table, events: Sequence[Event]) -> Iterator[StoryLine]:
    def line(label: str, seats: Iterable[int | None]) -> StoryLine:
        return StoryLine.counting(f"mma-stat-{label}", view.seats, seats)

    fights, rounds = _all(FightEnded, events), _all(RoundFought, events)
    yield line("fights-won", (fight.winner for fight in fights))
    yield line("knockouts", (fight.winner for fight in fights if fight.finish in KNOCKOUTS))
    yield line("rounds-won", (it.winner for it in rounds))
    yield line("defences", (it.winner for it in rounds if it.victory == "defence"))
    yield line("refusals", (refusal.seat for refusal in _all(Refused, events)))


def figures(state: Table, events: Sequence[Event]) -> Iterator[Stat]:
    yield from _specialities(state)
    fights, rounds = _all(FightEnded, events), _all(RoundFought, events)
    refusals, turns = _all(Refused, events), 1 + len(_all(TurnBegan, events))
    scoring = sum(refusal.gain > 0 for refusal in refusals)
    yield Stat("pace", "turns-per-fight", turns, len(fights), percent=False)
    yield Stat("pace", "fights", len(fights), 1, percent=False)
    yield Stat("pace", "scoring-refusals", scoring, 1, percent=False)
    yield Stat("pace", "other-refusals", len(refusals) - scoring, 1, percent=False)
    for finish in get_args(Finish):
        yield Stat("finishes", finish, sum(it.finish == finish for it in fights), len(fights))
    causes = [event.cause for event in _all(Eliminated, events)]
    for cause in ("brutal", "knockouts"):
        yield Stat("exits", cause, causes.count(cause), len(fights))
    for victory in get_args(Victory):
        yield Stat("rounds", victory, sum(it.victory == victory for it in rounds), len(rounds))


def _specialities(table: Table) -> Iterator[Stat]:
    """How often each was picked, and how often its fighter won. A draw is nobody's win."""
    winners = table.outcome.winners if table.outcome else ()
    for style in STYLES:
        seats = [seat for seat, it in enumerate(table.fighters) if it.speciality == style]
        yield Stat("specialities", style, sum(winners == (seat,) for seat in seats), len(seats))
        yield Stat("picks", style, len(seats), table.seats)
