"""A finished match in awards for its players, and in numbers for the lab."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from rules.core.events import Event
from rules.core.phrase import Named, Who
from rules.core.stats import Award, Stat, award, award_for_most, shares
from rules.core.values import only
from rules.treari import events as e
from rules.treari.state import State, Table

# Every player gets this far, so a card among them is not a sign of having survived for longer.
EARLY_DRAWS = 3
_HEAVY_BLOW = 3  # Lives.


def awards(view: Table, events: Sequence[Event]) -> Iterator[Award]:
    attacks = [event.result for event in only(e.AttackEnded, events)]
    sides = [side for attack in attacks for side in attack.sides]
    if view.seats > 2:  # With two, helping the only rival is a slip.
        yield from _rescuer(events)
    for seat in view.winners:
        if any(attack.rival == seat and attack.after == 1 for attack in attacks):
            yield award("treari-award-comeback", seat)
    yield from award_for_most(
        "treari-award-knockouts", (one.seat for one in attacks if one.lethal), 2
    )
    hardest = max(attacks, key=lambda attack: attack.before - attack.after, default=None)
    if hardest and (count := hardest.before - hardest.after) >= _HEAVY_BLOW:
        yield award("treari-award-blow", hardest.seat, rival=Who(hardest.rival), count=count)
    victors = Counter((side.owner, side.card) for side in sides if side.fate == "survives")
    for (seat, card), count in victors.most_common(1):
        if count > 1:
            yield award("treari-award-champion", seat, card=Named(card), count=count)
    defences = e.Blocked | e.AttackerShielded | e.ThreatShielded
    defenders = (event.seat for event in events if isinstance(event, defences))
    yield from award_for_most("treari-award-defences", defenders, 2)
    takers = (attack.seat for attack in attacks for _ in range(attack.before - attack.after))
    yield from award_for_most("treari-award-lives", takers)
    drawers = (event.seat for event in only(e.EventDrawn, events))
    yield from award_for_most("treari-award-events", drawers, 3)


def _rescuer(events: Sequence[Event]) -> Iterator[Award]:
    """Who most often Shielded, blocked for or healed one other player."""
    rescues: Counter[tuple[int, int]] = Counter()
    rival = 0
    for event in events:
        match event:
            case e.Declared():
                rival = event.rival
            case e.ThreatShielded():
                rescues[event.seat, event.owner] += 1
            case e.AttackerShielded() | e.Blocked():
                rescues[event.seat, rival] += 1
            case e.Healed() if event.giver is not None and event.after > event.before:
                rescues[event.giver, event.seat] += 1
    for (seat, saved), count in rescues.most_common():
        if seat != saved:
            yield award("treari-award-rescues", seat, saved=Who(saved), count=count)
            return


def stats(state: State, events: Sequence[Event]) -> Iterator[Stat]:
    yield from _attacks(events)
    drawn: list[list[str]] = [[] for _ in range(state.seats)]
    played: list[list[str]] = [[] for _ in range(state.seats)]
    left = list(state.hands)
    for event in events:
        if isinstance(event, e.Drew):
            drawn[event.seat].append(event.card)
        elif isinstance(event, e.Eliminated | e.Withdrew):
            left[event.seat] = event.hand
        elif play := _play_in(event):
            played[play[0]].append(play[1])
    for seat in range(state.seats):
        received = Counter([*played[seat], *left[seat]])
        early = received - Counter(drawn[seat][EARLY_DRAWS:])
        for card, copies in early.items():
            table = "heroes" if state.rules.kinds[card] == "hero" else "cards"
            yield Stat(table, Named(card), copies if state.winners == (seat,) else 0, copies)
        for card, copies in received.items():
            if state.rules.kinds[card] != "hero":
                yield Stat("played", Named(card), played[seat].count(card), copies)


def _attacks(events: Sequence[Event]) -> Iterator[Stat]:
    attacks = [event.result for event in only(e.AttackEnded, events)]
    results = [clash.result for attack in attacks for clash in attack.clashes]
    turns = 1 + len(only(e.TurnBegan, events))
    drawn = len(only(e.EventDrawn, events))
    drawn += sum(event.count for event in only(e.EventsSkipped, events))
    yield Stat("pace", "attacks", len(attacks), turns, percent=False)
    yield Stat("pace", "attackers", len(results), len(attacks), percent=False)
    yield Stat("pace", "events", drawn, turns, percent=False)
    yield from shares("attackers", get_args(e.Result), results)


def _play_in(event: Event) -> tuple[int, str] | None:
    """The seat and the card, if the event is of a card that left a hand."""
    match event:
        case e.Equipped():
            return event.seat, event.gear
        case e.Healed() if event.giver is not None:
            return event.giver, event.card
        case (
            e.Deployed()
            | e.Played()
            | e.Struck()
            | e.Boosted()
            | e.ThreatShielded()
            | e.AttackerShielded()
        ):
            return event.seat, event.card
    return None
