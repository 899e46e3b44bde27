"""A finished duel summed up: awards for the results screen, and numbers for the simulator."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.core.events import Event
from rules.core.phrase import Who, say
from rules.core.stats import Award, Stat, award_for_most
from rules.duel.events import (
    Attacked,
    BoutWon,
    Countered,
    Defended,
    Died,
    Guarded,
    Healed,
    Landed,
    Reckoned,
    Unanswered,
    Voted,
)
from rules.duel.state import OPERATIONS, PARITIES, Table


def awards(view: Table, events: Sequence[Event]) -> Iterator[Award]:
    landings = [event for event in events if isinstance(event, Landed)]
    yield from _for_the_winner(view, landings)
    counted = {
        "revenge": (1, _avengers(events)),
        "kills": (
            2,
            [event.killer for event in events if isinstance(event, Died) and not view.bouts],
        ),
        "unanswered": (2, _unanswered(events)),
        "absorbed": (2, [landed.target for landed in landings if landed.effect == "absorbed"]),
        "healed": (2, [event.seat for event in events if isinstance(event, Healed)]),
        "hits": (2, [landed.seat for landed in landings if landed.effect == "hit"]),
        "counters": (2, [event.seat for event in events if isinstance(event, Countered)]),
        "defences": (2, [event.seat for event in events if isinstance(event, Defended)]),
        "extra": (2, [event.gainer for event in events if isinstance(event, Reckoned)]),
    }
    for name, (least, doers) in counted.items():
        yield from award_for_most(f"duel-stat-award-{name}", doers, least)
    for first in [landed for landed in landings if landed.effect == "hit"][:1]:
        deed = say("duel-stat-award-first-hit", player=Who(first.seat), rival=Who(first.target))
        yield Award(first.seat, deed)


def _for_the_winner(table: Table, landings: Sequence[Landed]) -> Iterator[Award]:
    if not table.outcome or len(table.outcome.winners) > 1:
        return
    (winner,) = table.outcome.winners
    if table.bouts and table.bouts[0] != winner == table.bouts[-1]:
        yield Award(winner, say("duel-stat-award-comeback", player=Who(winner)))
    wounded = {landed.target for landed in landings if landed.effect == "hit"}
    if wounded and winner not in wounded:
        yield Award(winner, say("duel-stat-award-untouched", player=Who(winner)))
    elif table.parts_left[winner] == 1:
        yield Award(winner, say("duel-stat-award-last-part", player=Who(winner)))


def _unanswered(events: Sequence[Event]) -> list[int]:
    """The attacker, each time that the rival was left with no answer."""
    pairs = pairwise(events)
    return [
        one.seat
        for one, other in pairs
        if isinstance(one, Attacked) and isinstance(other, Unanswered)
    ]


def _avengers(events: Sequence[Event]) -> list[int]:
    """A dead Resolo, each time that their result kept the extra turn from their killer."""
    killers: dict[int, int] = {}
    avengers, duellists = [], set[int]()
    for event in events:
        match event:
            case Died(seat=seat, killer=killer):
                killers[seat] = killer
            case Attacked(seat=seat, target=target):
                duellists = {seat, target}
            case Reckoned(resolo=int(resolo), gainer=gainer):
                if killers.get(resolo) in duellists - {gainer}:
                    avengers.append(resolo)
    return avengers


def stats(state: Table, events: Sequence[Event]) -> Iterator[Stat]:
    exchanges = list(_reckoned_exchanges(events))
    yield from _parity([reckoned for _, reckoned in exchanges])
    yield from _gains(state, exchanges)
    kinds = Counter(map(type, events))
    yield Stat("play", "exchanges", kinds[Attacked], 1, percent=False)
    yield Stat("play", "countered", kinds[Countered], kinds[Attacked])
    yield Stat("play", "guarded", kinds[Guarded] + kinds[Healed], kinds[Reckoned])
    options = state.rules.options
    if options.short_reach:
        yield Stat("play", "unanswered", kinds[Unanswered], kinds[Attacked])
    if state.bouts_to_win > 1:
        yield Stat("play", "bouts", kinds[BoutWon], 1, percent=False)
    if options.roles_vote:
        upsets = sum(it.gainer != it.favourite for it in events if isinstance(it, Voted))
        yield Stat("play", "upsets", upsets, kinds[Voted])


def _reckoned_exchanges(events: Sequence[Event]) -> Iterator[tuple[Attacked, Reckoned]]:
    """Each reckoning with the attack that led to it. Not every attack leads to one."""
    attack = None
    for event in events:
        if isinstance(event, Attacked):
            attack = event
        elif attack and isinstance(event, Reckoned):
            yield attack, event


def _parity(reckonings: Sequence[Reckoned]) -> Iterator[Stat]:
    results = [reckoned.calculation for reckoned in reckonings]
    for parity in PARITIES:
        yield Stat("parity", parity, sum(r.parity == parity for r in results), len(results))
    for operation in OPERATIONS:
        parities = [result.parity for result in results if result.operation == operation]
        yield Stat("even", operation, parities.count("even"), len(parities))


def _gains(table: Table, exchanges: Sequence[tuple[Attacked, Reckoned]]) -> Iterator[Stat]:
    winners = table.outcome.winners if table.outcome else ()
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
