"""A finished match in numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from rules.core.events import Event
from rules.core.figures import StoryLine
from rules.core.phrase import say
from rules.treari import events as told
from rules.treari.state import Table


def story(table: Table, events: Sequence[Event]) -> Iterator[StoryLine]:
    def line(label: str, seats: Iterable[int]) -> StoryLine:
        counts = Counter(seats)
        return StoryLine(
            say(f"treari-figure-{label}"), tuple(counts[seat] for seat in range(table.seats))
        )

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
