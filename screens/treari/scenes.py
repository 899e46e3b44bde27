"""The steps of a move: one for each cause that does something to the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.events import Event, Moment, TableEvent
from rules.core.phrase import Who
from rules.treari import events
from rules.treari.play.field import find
from rules.treari.state import Combatant, View
from screens.play.question import Scene
from screens.treari import story
from screens.treari.targets import Target
from seeds.voice import Voice

_SECONDS = 0.7
# A player's own choices, which stay on the board for all to see, and the dealer's chores.
_NO_STEP = (
    events.Deployed, events.Equipped, events.Struck, events.Declared, events.Sent, events.Blocked,
    events.PressedOn, events.CalledOff, events.TurnBegan, events.Reshuffled, events.OmensRose,
    events.Withdrew, TableEvent,
)  # fmt: skip


@dataclass(frozen=True)
class Happening:
    before: View
    events: tuple[Event, ...]
    card: str | None  # The one that acts,
    actors: tuple[Target, ...]  # and where: its combatants, or else the seat that plays it.
    gone: tuple[Combatant, ...]  # Who have left the field in this move. They keep their places.


def scenes_in(voice: Voice, moments: Sequence[Moment[View]]) -> Iterator[Scene]:
    seen: dict[int, Combatant] = {}
    steps = [run for run in story.runs_of(moments) if _told(run)]
    for run in steps:
        # The last step stays on show, so its table must be the one that play goes on from.
        view, told = moments[-1].after if run is steps[-1] else run.after, _told(run)
        seen |= {one.id: one for one in run.before.combatants}
        gone = tuple(one for one in seen.values() if not find(view, one.id))
        card, actors = _who_acts(told)
        is_event = story.event_card(told[0]) is not None
        yield Scene(
            "event" if is_event else _topic(told[0]),
            Happening(run.before, run.events, card, actors, gone),
            view,
            story.sentence(voice, told),
            _SECONDS,
            seats=tuple(range(view.seats)) if is_event else _concerned(told),
            notes=(voice.card_text(card),) if is_event and card else (),
        )


def _told(run: Moment[View]) -> list[Event]:
    return [it for it in run.events if not isinstance(it, _NO_STEP) and it.phrase("treari")]


def _topic(first: Event) -> str:
    if isinstance(first, events.Fought):
        return "combat"
    return f"when-{first.trigger}" if isinstance(first, events.Effect) else first.tag


def _who_acts(told: Sequence[Event]) -> tuple[str | None, tuple[Target, ...]]:
    first = told[0]
    if isinstance(first, events.Fought) and first.combat:
        return first.attacker, (Target(first.combat.attacker.combatant),)
    if isinstance(first, events.Effect):
        sources = dict.fromkeys(it.source for it in story.effects_in(told))
        return first.cause, tuple(Target(it, first.by if it is None else None) for it in sources)
    card, seat = getattr(first, "card", None), getattr(first, "seat", None)
    return card, () if story.event_card(first) or card is None else (Target(seat=seat),)


def _concerned(told: Sequence[Event]) -> tuple[int, ...]:
    roles = ("seat", "by", "owner", "to", "rival")
    named = (event.arguments().get(role) for event in told for role in roles)
    return tuple({who.seat for who in named if isinstance(who, Who)})
