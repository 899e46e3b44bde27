"""A finished duel in numbers, for the results screen and the simulator."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.core.events import Event
from rules.core.stats import Stat, StoryLine
from rules.duel.arithmetic import OPERATIONS, PARITIES
from rules.duel.events import Attacked, Countered, Defended, Guarded, Landed, Reckoned
from rules.duel.state import Table


def story(view: Table, events: Sequence[Event]) -> Iterator[StoryLine]:
    def line(label: str, seats: Iterable[int | None]) -> StoryLine:
        return StoryLine.counting(f"duel-stat-story-{label}", view.seats, seats)

    landings = [event for event in events if isinstance(event, Landed)]
    yield line("hits", (landed.seat for landed in landings if landed.effect == "hit"))
    yield line("defences", (event.seat for event in events if isinstance(event, Defended)))
    yield line("absorbed", (landed.target for landed in landings if landed.effect == "absorbed"))
    yield line("extra", (event.gainer for event in events if isinstance(event, Reckoned)))
    yield line("kills", (body.killer for body in view.bodies))


def figures(state: Table, events: Sequence[Event]) -> Iterator[Stat]:
    reckonings = [event for event in events if isinstance(event, Reckoned)]
    attacks = [event for event in events if isinstance(event, Attacked)]
    yield from _parity(reckonings)
    yield from _gains(state, attacks, reckonings)
    kinds = Counter(map(type, events))
    yield Stat("play", "exchanges", len(attacks), 1, percent=False)
    yield Stat("play", "countered", kinds[Countered], len(attacks))
    yield Stat("play", "guarded", kinds[Guarded], len(attacks))


def _parity(reckonings: Sequence[Reckoned]) -> Iterator[Stat]:
    results = [reckoned.calculation for reckoned in reckonings]
    for parity in PARITIES:
        yield Stat("parity", parity, sum(r.parity == parity for r in results), len(results))
    for operation in OPERATIONS:
        parities = [result.parity for result in results if result.operation == operation]
        yield Stat("even", operation, parities.count("even"), len(parities))


def _gains(
    table: Table, attacks: Sequence[Attacked], reckonings: Sequence[Reckoned]
) -> Iterator[Stat]:
    winners = table.outcome.winners if table.outcome else ()
    exchanges = list(zip(attacks, reckonings, strict=True))
    groups = {
        "attacker": exchanges,
        "attacker-by-chance": [pair for pair in exchanges if pair[1].resolo is None],
        "attacker-by-player": [pair for pair in exchanges if pair[1].resolo is not None],
    }
    for row, group in groups.items():
        gained = sum(reckoned.gainer == attack.seat for attack, reckoned in group)
        yield Stat("gains", row, gained, len(group))
    to_winner = [
        reckoned.gainer in winners
        for attack, reckoned in exchanges
        if (attack.seat in winners) != (attack.target in winners)
    ]
    yield Stat("gains", "winner", sum(to_winner), len(to_winner))
