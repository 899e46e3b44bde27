"""A finished match in numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from rules.core.events import Event
from rules.core.phrase import Named
from rules.core.stats import Stat, StoryLine
from rules.treari import events as told
from rules.treari.results import Result
from rules.treari.state import State, Table

# Every player gets this far, so a card among them is not a sign of having survived for longer.
EARLY_DRAWS = 3


def story(view: Table, events: Sequence[Event]) -> Iterator[StoryLine]:
    def line(label: str, seats: Iterable[int | None]) -> StoryLine:
        return StoryLine.counting(f"treari-stat-{label}", view.seats, seats)

    results = [event.result for event in events if isinstance(event, told.AttackEnded)]
    combats = [clash.combat for result in results for clash in result.clashes if clash.combat]
    arrivals = told.Deployed | told.Summoned
    yield line("fielded", (event.seat for event in events if isinstance(event, arrivals)))
    yield line("taken", (one.seat for one in results for _ in range(one.before - one.after)))
    yield line(
        "combats",
        (
            side.owner
            for combat in combats
            for side in (combat.attacker, combat.defender)
            if side.fate == "survives"
        ),
    )
    defences = told.Blocked | told.AttackerShielded | told.ThreatShielded
    yield line("defences", (event.seat for event in events if isinstance(event, defences)))
    yield line("knockouts", (result.seat for result in results if result.lethal))


def figures(state: State, events: Sequence[Event]) -> Iterator[Stat]:
    yield from _attacks(events)
    drawn: list[list[str]] = [[] for _ in range(state.seats)]
    played: list[list[str]] = [[] for _ in range(state.seats)]
    left = list(state.hands)
    for event in events:
        if isinstance(event, told.Drew):
            drawn[event.seat].append(event.card)
        elif isinstance(event, told.Eliminated):
            left[event.seat] = event.hand
        elif play := _play_in(event):
            played[play[0]].append(play[1])
    for seat in range(state.seats):
        received = Counter([*played[seat], *left[seat]])
        early = received - Counter(drawn[seat][EARLY_DRAWS:])
        won = state.outcome is not None and state.outcome.winners == (seat,)
        for card, copies in early.items():
            table = "heroes" if state.rules.kinds[card] == "hero" else "cards"
            yield Stat(table, Named(card), copies * won, copies)
        for card, copies in received.items():
            if state.rules.kinds[card] != "hero":
                yield Stat("played", Named(card), played[seat].count(card), copies)


def _attacks(events: Sequence[Event]) -> Iterator[Stat]:
    attacks = [event.result for event in events if isinstance(event, told.AttackEnded)]
    results = Counter(clash.result for attack in attacks for clash in attack.clashes)
    turns = 1 + sum(isinstance(event, told.TurnBegan) for event in events)
    drawn = sum(isinstance(event, told.EventDrawn) for event in events)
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
            | told.Struck()
            | told.Boosted()
            | told.ThreatShielded()
            | told.AttackerShielded()
        ):
            return event.seat, event.card
    return None
