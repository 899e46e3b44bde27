"""What everyone watches: an attack's result, a card that lands or is stopped, and event cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from rules.core.events import Event
from rules.core.phrase import Named, Who
from rules.core.values import evolve, replaced
from rules.treari import events
from rules.treari.events import Forecast
from rules.treari.play.field import get
from rules.treari.play.lives import still_in
from rules.treari.state import View
from screens.table.question import Scene
from screens.treari.wording import summary
from seeds.voice import Voice

_CHARGE_FRAMES, _FLIP_FRAMES = 5, 4
_EFFECTS = (
    events.Hurt,
    events.Healed,
    events.Defected,
    events.Summoned,
    events.Died,
    events.MilitiaFell,
    events.MilitiaWrecked,
)


@dataclass(frozen=True)
class Battle:
    result: Forecast
    before: View  # The attack, and those who fell in it, are still on this table.


@dataclass(frozen=True)
class Played:
    """A card in the middle of the table, with what it does."""

    card: str
    effects: tuple[Event, ...]
    before: View


def scenes_in(voice: Voice, told: Sequence[Event], before: View, after: View) -> Iterator[Scene]:
    if before.threat and not (after.threat or before.attack):
        yield _strike(voice, told, before, after)
    for index, event in enumerate(told):
        if isinstance(event, events.AttackEnded):
            yield _battle(voice, event.result, before, after)
        elif isinstance(event, events.EventDrawn):
            scene = _event_card(voice, event, told[index + 1 :], before, after)
            before = scene.view if isinstance(scene.view, View) else before
            yield scene


def _battle(voice: Voice, result: Forecast, before: View, after: View) -> Scene:
    combats = [clash.combat for clash in result.clashes if clash.combat]
    return Scene(
        "result",
        Battle(result, before),
        after,
        summary(voice, result, done=True),
        _CHARGE_FRAMES,
        yields=True,
        seats=(result.seat, result.rival, *(combat.defender.owner for combat in combats)),
        lessons=("combat",) if combats else (),
    )


def _strike(voice: Voice, told: Sequence[Event], before: View, after: View) -> Scene:
    threat = before.threat
    assert threat is not None
    target = get(before, threat.target)
    text = voice(
        "treari-table-struck",
        card=Named(threat.card),
        target=Named(target.card),
        stopped=any(isinstance(event, events.ThreatShielded) for event in told),
    )
    played = Played(threat.card, tuple(told), before)
    return Scene("strike", played, after, text, yields=True, seats=(threat.seat, target.owner))


def _event_card(
    voice: Voice, drawn: events.EventDrawn, rest: Sequence[Event], before: View, after: View
) -> Scene:
    effects = tuple(takewhile(lambda event: isinstance(event, _EFFECTS), rest))
    # One move can draw several events, and the dice must not run ahead of the card on show.
    lives = after.lives
    for event in reversed(rest[len(effects) :]):
        if isinstance(event, events.Hurt | events.Healed):
            lives = replaced(lives, event.seat, event.before)
    text = voice(
        "treari-table-event",
        player=Who(drawn.seat),
        card=Named(drawn.card),
        text=voice.card_text(drawn.card),
    )
    played = Played(drawn.card, effects, before)
    view = evolve(after, lives=lives)
    return Scene("event", played, view, text, _FLIP_FRAMES, seats=still_in(after, drawn.seat))
