"""A finished duel summed up: awards for the results screen, and numbers for the simulator."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.core.events import Event
from rules.core.phrase import Who
from rules.core.stats import Award, Stat, award, award_for_most, shares
from rules.core.values import only
from rules.duel import events as e
from rules.duel.state import OPERATIONS, PARITIES, Table


def awards(view: Table, events: Sequence[Event]) -> Iterator[Award]:
    landings = only(e.Landed, events)
    hits = [landed for landed in landings if landed.effect == "hit"]
    yield from _for_the_winner(view, hits)
    yield from award_for_most("duel-award-revenge", _avengers(events))
    doers = {
        "kills": [] if view.bouts else [event.killer for event in only(e.Died, events)],
        "unanswered": _unanswered(events),
        "absorbed": [landed.target for landed in landings if landed.effect == "absorbed"],
        "healed": [event.seat for event in only(e.Healed, events)],
        "hits": [hit.seat for hit in hits],
        "counters": [event.seat for event in only(e.Countered, events)],
        "defences": [event.seat for event in only(e.Defended, events)],
        "extra": [event.gainer for event in only(e.Reckoned, events)],
    }
    for name, seats in doers.items():
        yield from award_for_most(f"duel-award-{name}", seats, least=2)
    if hits:
        yield award("duel-award-first-hit", hits[0].seat, rival=Who(hits[0].target))


def _for_the_winner(table: Table, hits: Sequence[e.Landed]) -> Iterator[Award]:
    if len(table.winners) != 1:
        return
    (winner,) = table.winners
    if table.bouts and table.bouts[0] != winner == table.bouts[-1]:
        yield award("duel-award-comeback", winner)
    if hits and all(hit.target != winner for hit in hits):
        yield award("duel-award-untouched", winner)
    elif table.parts_left[winner] == 1:
        yield award("duel-award-last-part", winner)


def _unanswered(events: Sequence[Event]) -> list[int]:
    """The attacker, each time that the rival was left with no answer."""
    pairs = pairwise(events)
    return [
        one.seat
        for one, other in pairs
        if isinstance(one, e.Attacked) and isinstance(other, e.Unanswered)
    ]


def _avengers(events: Sequence[Event]) -> list[int]:
    """A dead Resolo, each time that their result kept the extra turn from their killer."""
    killers: dict[int, int] = {}
    avengers, duellists = [], set[int]()
    for event in events:
        match event:
            case e.Died(seat=seat, killer=killer):
                killers[seat] = killer
            case e.Attacked(seat=seat, target=target):
                duellists = {seat, target}
            case e.Reckoned(resolo=int(resolo), gainer=gainer):
                if killers.get(resolo) in duellists - {gainer}:
                    avengers.append(resolo)
    return avengers


def stats(state: Table, events: Sequence[Event]) -> Iterator[Stat]:
    exchanges = list(_reckoned_exchanges(events))
    yield from _parity([reckoned for _, reckoned in exchanges])
    yield from _gains(state, exchanges)
    kinds = Counter(map(type, events))
    yield Stat("play", "exchanges", kinds[e.Attacked], 1, percent=False)
    yield Stat("play", "countered", kinds[e.Countered], kinds[e.Attacked])
    yield Stat("play", "guarded", kinds[e.Guarded] + kinds[e.Healed], kinds[e.Reckoned])
    options = state.rules.options
    if options.short_reach:
        yield Stat("play", "unanswered", kinds[e.Unanswered], kinds[e.Attacked])
    if state.bouts_to_win > 1:
        yield Stat("play", "bouts", kinds[e.BoutWon], 1, percent=False)
    if options.roles_vote:
        upsets = sum(it.gainer != it.favourite for it in only(e.Voted, events))
        yield Stat("play", "upsets", upsets, kinds[e.Voted])


def _reckoned_exchanges(events: Sequence[Event]) -> Iterator[tuple[e.Attacked, e.Reckoned]]:
    """Each reckoning with the attack that led to it. Not every attack leads to one."""
    attack = None
    for event in events:
        if isinstance(event, e.Attacked):
            attack = event
        elif attack and isinstance(event, e.Reckoned):
            yield attack, event


def _parity(reckonings: Sequence[e.Reckoned]) -> Iterator[Stat]:
    results = [reckoned.calculation for reckoned in reckonings]
    yield from shares("parity", PARITIES, [result.parity for result in results])
    for operation in OPERATIONS:
        parities = [result.parity for result in results if result.operation == operation]
        yield Stat("even", operation, parities.count("even"), len(parities))


def _gains(table: Table, exchanges: Sequence[tuple[e.Attacked, e.Reckoned]]) -> Iterator[Stat]:
    winners = table.winners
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
