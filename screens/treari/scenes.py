"""What everyone watches: an attack's result, a card that lands or is stopped, and event cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.events import Event
from rules.core.phrase import Named, Who
from rules.core.values import evolve, replaced
from rules.treari import events
from rules.treari.events import Forecast
from rules.treari.play import field
from rules.treari.play.lives import still_in
from rules.treari.state import Combatant, Threat, View, actor_of
from screens.play.question import Scene
from screens.treari import text
from seeds.voice import Voice

_LONG, _SHORT = 0.9, 0.6  # Seconds.
_MOST_TOLD = 2
_EFFECTS = (
    events.Hurt, events.Healed, events.Defected, events.Summoned, events.Died, events.MilitiaFell,
    events.MilitiaWrecked, events.Recruited, events.Stunned, events.Weakened, events.Strengthened,
    events.Boosted, events.ThreatShielded, events.AttackerShielded, events.EventsSkipped,
)  # fmt: skip
_WATCHED = (*_EFFECTS, events.EventDrawn, events.AttackEnded)
_OF_THE_ATTACK = (events.Hit, events.Fought)


@dataclass(frozen=True)
class Happening:
    """A scene's subject: the table as it was, and what befalls it."""

    before: View
    effects: tuple[Event, ...]
    threat: Threat | None = None  # The card in the air that lands or is stopped.
    result: Forecast | None = None
    event_card: str | None = None


def scenes_in(voice: Voice, told: Sequence[Event], before: View, after: View) -> list[Scene]:
    if not any(isinstance(event, _WATCHED) for event in told):
        return []
    scenes = []
    for part in _parts(told):
        # One move can draw several events, and the table must not run ahead of the card on show.
        view = _moved_on(before, part, after)
        if scene := _scene(voice, part, before, view):
            scenes.append(scene)
        before = view
    # Moves that were chosen ahead are made beneath the last scene, and a question previews them.
    return [*scenes[:-1], evolve(scenes[-1], view=after)]


def _parts(told: Sequence[Event]) -> list[list[Event]]:
    """A move's events, cut before each event card and each new turn."""
    parts: list[list[Event]] = [[]]
    for event in told:
        if isinstance(event, events.EventDrawn | events.TurnBegan):
            parts.append([])
        parts[-1].append(event)
    return parts


def _scene(voice: Voice, part: list[Event], before: View, after: View) -> Scene | None:
    effects = tuple(event for event in part if isinstance(event, _EFFECTS))
    if part and isinstance(part[0], events.EventDrawn):
        return _event_card(voice, part[0], Happening(before, effects), after)
    answered = any(isinstance(event, events.Passed | events.ThreatShielded) for event in part)
    happening = Happening(before, effects, before.threat if answered and not after.threat else None)
    for index, event in enumerate(part):
        if isinstance(event, events.AttackEnded):
            fought = next((i for i, e in enumerate(part) if isinstance(e, _OF_THE_ATTACK)), index)
            happening = evolve(happening, result=event.result)
            return _result(voice, happening, part[:fought], part[index + 1 :], after)
    if not effects:
        return None
    seats: tuple[int, ...] = (actor_of(before) if before.attack else after.turn,)
    if threat := happening.threat:
        seats = threat.seat, field.get(before, threat.target).owner
    return Scene(
        "strike" if threat else "effect",
        happening,
        after,
        " ".join(_told(voice, effects)),
        _LONG if threat else _SHORT,
        seats=seats,
    )


def _result(
    voice: Voice, happening: Happening, ahead: list[Event], behind: list[Event], after: View
) -> Scene:
    """`ahead` and `behind` are the events on either side of the blows themselves."""
    result = happening.result
    assert result is not None
    combats = text.combats_in(result)
    helpers = tuple(dict.fromkeys(c.defender.owner for c in combats))
    rescuers = tuple(Who(seat) for seat in helpers if seat != result.rival)
    sentences = _told(voice, ahead)
    if rescuers:
        rival, count = Who(result.rival), len(rescuers)
        sentences.append(voice("treari-table-rescue", players=rescuers, count=count, rival=rival))
    if len(combats) <= _MOST_TOLD:
        brief = len(combats) > 1
        sentences += (text.combat_line(voice, one, done=True, brief=brief) for one in combats)
    sentences += (text.summary(voice, result, done=True), *_told(voice, behind))
    return Scene(
        "result",
        happening,
        after,
        " ".join(sentences),
        _LONG,
        seats=(result.seat, result.rival, *helpers),
        lessons=("combat",) * bool(combats),
    )


def _event_card(voice: Voice, drawn: events.EventDrawn, happening: Happening, after: View) -> Scene:
    card, effects = drawn.card, happening.effects
    sentences = [
        voice("treari-table-event", player=Who(drawn.seat), card=Named(card)),
        voice.card_text(card),
        *voice.narrate(event for event in effects if isinstance(event, events.EventsSkipped)),
    ]
    abilities = after.rules.cards[card].abilities
    if not effects and all(ability.what != "draw" for ability in abilities):
        sentences.append(voice("treari-table-no-effect"))
    return Scene(
        "event",
        evolve(happening, event_card=card),
        after,
        " ".join(sentences),
        _LONG,
        seats=still_in(after, drawn.seat),
        notes=(voice.card_text(card),),
    )


def _told(voice: Voice, told: Sequence[Event]) -> list[str]:
    sentences = voice.narrate(event for event in told if isinstance(event, _EFFECTS))
    return text.at_most(voice, sentences, _MOST_TOLD)


def _moved_on(view: View, part: Sequence[Event], last: View) -> View:
    """The table in the middle of a move, as far as its public events tell."""
    for event in part:
        match event:
            case events.Hurt() | events.Healed() | events.Hit():
                view = evolve(view, lives=replaced(view.lives, event.seat, event.after))
            case events.EventsSkipped():
                view = evolve(view, lives=last.lives, combatants=last.combatants)
            case events.TurnBegan():
                view = evolve(view, turn=event.seat, lap=event.lap)
            case _:
                view = evolve(view, combatants=tuple(_field_after(view, event)))
    return evolve(view, attack=last.attack, threat=last.threat)


def _field_after(view: View, event: Event) -> Iterator[Combatant]:
    for one in view.combatants:
        match event:
            case events.Died(combatant=one.id) | events.MilitiaFell(lone=one.id):
                pass
            case events.Eliminated(seat=one.owner):
                pass
            case _:
                yield _changed(view, one, event)
    if isinstance(event, events.Deployed | events.Summoned):
        yield Combatant(event.combatant, event.seat, event.card)


def _changed(view: View, one: Combatant, event: Event) -> Combatant:
    match event:
        case events.Defected(combatant=one.id):
            return evolve(one, owner=event.to)
        case events.MilitiaFell(combatant=one.id):
            return evolve(one, militia=one.militia[:-1], wounds=0)
        case events.MilitiaWrecked(combatant=one.id):
            return evolve(one, militia=())
        case events.Recruited(combatant=one.id):
            return evolve(one, militia=(*one.militia, event.militia))
        case events.Stunned(combatant=one.id):
            return evolve(one, stunned=True)
        case events.Weakened(combatant=one.id) | events.Strengthened(combatant=one.id):
            gain = event.strength - field.strength(view.rules, one)
            return evolve(one, boost=one.boost + max(gain, 0), wounds=one.wounds - min(gain, 0))
        case events.TurnEnded():
            stunned = one.stunned and one.owner != event.seat
            return evolve(one, boost=0, wounds=0, stunned=stunned, waiting=False)
    return one
