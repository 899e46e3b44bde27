"""A finished match in awards for its players, and in numbers for the lab."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from rules.core.events import Event
from rules.core.phrase import Named, Who, say
from rules.core.stats import Award, Stat, award_for_most
from rules.treari import events as told
from rules.treari.events import Result
from rules.treari.state import State, Table

# Every player gets this far, so a card among them is not a sign of having survived for longer.
EARLY_DRAWS = 3
_HEAVY_BLOW = 3  # Lives.


def awards(view: Table, events: Sequence[Event]) -> Iterator[Award]:
    attacks = [event.result for event in events if isinstance(event, told.AttackEnded)]
    combats = [clash.combat for attack in attacks for clash in attack.clashes if clash.combat]
    sides = [side for combat in combats for side in (combat.attacker, combat.defender)]
    if view.seats > 2:  # With two, helping the only rival is a slip.
        yield from _rescuer(events)
    for seat in view.outcome.winners if view.outcome else ():
        if any(attack.rival == seat and attack.after == 1 for attack in attacks):
            yield Award(seat, say("treari-award-comeback", player=Who(seat)))
    yield from award_for_most(
        "treari-award-knockouts", (one.seat for one in attacks if one.lethal), 2
    )
    hardest = max(attacks, key=lambda attack: attack.before - attack.after, default=None)
    if hardest and (count := hardest.before - hardest.after) >= _HEAVY_BLOW:
        names = {"player": Who(hardest.seat), "rival": Who(hardest.rival)}
        yield Award(hardest.seat, say("treari-award-blow", count=count, **names))
    victors = Counter((side.owner, side.card) for side in sides if side.fate == "survives")
    for (seat, card), count in victors.most_common(1):
        if count > 1:
            deed = say("treari-award-champion", player=Who(seat), card=Named(card), count=count)
            yield Award(seat, deed)
    defences = told.Blocked | told.AttackerShielded | told.ThreatShielded
    defenders = (event.seat for event in events if isinstance(event, defences))
    yield from award_for_most("treari-award-defences", defenders, 2)
    takers = (attack.seat for attack in attacks for _ in range(attack.before - attack.after))
    yield from award_for_most("treari-award-lives", takers)
    drawers = (event.seat for event in events if isinstance(event, told.EventDrawn))
    yield from award_for_most("treari-award-events", drawers, 3)


def _rescuer(events: Sequence[Event]) -> Iterator[Award]:
    """Who most often Shielded, blocked for or healed one other player."""
    rescues: Counter[tuple[int, int]] = Counter()
    rival = 0
    for event in events:
        match event:
            case told.Declared():
                rival = event.rival
            case told.ThreatShielded():
                rescues[event.seat, event.owner] += 1
            case told.AttackerShielded() | told.Blocked():
                rescues[event.seat, rival] += 1
            case told.Healed() if event.giver is not None and event.after > event.before:
                rescues[event.giver, event.seat] += 1
    for (seat, saved), count in rescues.most_common():
        if seat != saved:
            deed = say("treari-award-rescues", player=Who(seat), saved=Who(saved), count=count)
            yield Award(seat, deed)
            return


def stats(state: State, events: Sequence[Event]) -> Iterator[Stat]:
    yield from _attacks(events)
    drawn: list[list[str]] = [[] for _ in range(state.seats)]
    played: list[list[str]] = [[] for _ in range(state.seats)]
    left = list(state.hands)
    for event in events:
        if isinstance(event, told.Drew):
            drawn[event.seat].append(event.card)
        elif isinstance(event, told.Eliminated | told.Withdrew):
            left[event.seat] = event.hand
        elif play := _play_in(event):
            played[play[0]].append(play[1])
    for seat in range(state.seats):
        received = Counter([*played[seat], *left[seat]])
        early = received - Counter(drawn[seat][EARLY_DRAWS:])
        won = state.outcome is not None and state.outcome.winners == (seat,)
        for card, copies in early.items():
            table = "heroes" if state.rules.kinds[card] == "hero" else "cards"
            yield Stat(table, Named(card), copies if won else 0, copies)
        for card, copies in received.items():
            if state.rules.kinds[card] != "hero":
                yield Stat("played", Named(card), played[seat].count(card), copies)


def _attacks(events: Sequence[Event]) -> Iterator[Stat]:
    attacks = [event.result for event in events if isinstance(event, told.AttackEnded)]
    results = Counter(clash.result for attack in attacks for clash in attack.clashes)
    turns = 1 + sum(isinstance(event, told.TurnBegan) for event in events)
    drawn = sum(isinstance(event, told.EventDrawn) for event in events)
    drawn += sum(event.count for event in events if isinstance(event, told.EventsSkipped))
    yield Stat("pace", "attacks", len(attacks), turns, percent=False)
    yield Stat("pace", "attackers", results.total(), len(attacks), percent=False)
    yield Stat("pace", "events", drawn, turns, percent=False)
    for result in get_args(Result):
        yield Stat("attackers", result, results[result], results.total())


def _play_in(event: Event) -> tuple[int, str] | None:
    """The seat and the card, if the event is of a card that left a hand."""
    match event:
        case told.Equipped():
            return event.seat, event.gear
        case told.Healed() if event.giver is not None:
            return event.giver, event.card
        case (
            told.Deployed()
            | told.Played()
            | told.Struck()
            | told.Boosted()
            | told.ThreatShielded()
            | told.AttackerShielded()
        ):
            return event.seat, event.card
    return None
