"""The steps of a move: each blow that is spoken or lands, and the reckoning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.events import Event, Moment
from rules.core.phrase import Who
from rules.core.values import evolve
from rules.duel import events as e
from rules.duel.play.exchange import why_not_defend
from rules.duel.state import Blow, Exchange, View, the
from screens.duel import text
from screens.play.question import Scene
from seeds.voice import Voice

# Each step's topic, and its seconds of animation.
_STEPS: dict[type[Event], tuple[str, float]] = {
    e.Attacked: ("blow", 0.25),
    e.Countered: ("blow", 0.25),
    e.PressedOn: ("blow", 0),
    e.AttackedAgain: ("blow", 0.25),
    e.Defended: ("defence", 0.3),
    e.CounterDefended: ("defence", 0.3),
    e.Unanswered: ("unanswered", 0),
    e.Posed: ("problem", 0),
    e.Reckoned: ("sum", 0.65),
    e.Voted: ("roles_vote", 0.5),
    e.Guarded: ("guard", 0.25),
    e.Healed: ("heal", 0.3),
    e.Landed: ("landing", 0.4),
    e.Died: ("death", 0.9),
    e.BoutWon: ("bouts", 0.3),
    e.CalledOff: ("called-off", 0),
}


@dataclass(frozen=True)
class Happening:
    event: Event
    before: View
    duellists: tuple[int, int]
    in_air: tuple[Blow, ...]  # What is still to land after it.


def left_to_right(view: View, attacker: int, rival: int) -> tuple[int, int]:
    """The last two keep their sides; among more, the attacker is left."""
    keep = len(view.living) <= 2 and rival < attacker
    return (rival, attacker) if keep else (attacker, rival)


def scenes_in(voice: Voice, moments: Sequence[Moment[View]]) -> Iterator[Scene]:
    events = [event for moment in moments for event in moment.events]
    steps = [(event, it) for it in moments for event in it.events if _is_a_step(event, events)]
    if not steps:
        return
    first, last, kinds = moments[0], moments[-1], set(map(type, events))
    exchange = first.before.exchange or first.after.exchange
    assert exchange is not None
    duellists = left_to_right(first.before, exchange.attacker, exchange.rival)
    landings = [Blow(it.seat, it.target, it.part) for it in events if isinstance(it, e.Landed)]
    # Until the blows land the board goes on showing all this, so only the next speaker must see it.
    seats = duellists if landings or last.after.actor is None else (last.after.actor,)
    landed = 0
    for event, moment in steps:
        view, words, (topic, seconds) = moment.after, voice.narrate([event]), _STEPS[type(event)]
        if isinstance(event, e.Landed):
            words = [voice("duel-table-lands", blow=_which(exchange, landed), told=words[0])]
            landed += 1
        elif isinstance(event, e.BoutWon):  # Both are whole again, but not before it is seen.
            view = evolve(view, bodies=moment.before.bodies)
        elif isinstance(event, e.Countered | e.Unanswered):
            words = [*_why_undefended(voice, moment.before, exchange), *words]
        elif _ends_reckoning(event):
            words = voice.narrate(it for it in events if isinstance(it, e.SidesTossed)) + words
        spoken = view.exchange.in_air if view.exchange else ()
        in_air = tuple(landings[landed:]) if landings else spoken
        is_grave = isinstance(event, e.BoutWon if e.BoutWon in kinds else e.Died)
        yield Scene(
            topic,
            Happening(event, moment.before, duellists, in_air),
            view,
            " ".join(words),
            seconds,
            waits=is_grave,
            seats=() if is_grave else seats,
            lessons=("no-reckoning",) if topic == "defence" and not view.exchange else (),
            notes=tuple(text.regrouping(voice, view)) if isinstance(event, e.Reckoned) else (),
        )


def _why_undefended(voice: Voice, view: View, exchange: Exchange) -> Iterator[str]:
    if why_not_defend(view, exchange):
        winded, part = exchange.rival in view.winded, the(exchange.part)
        yield voice("duel-table-undefended", player=Who(exchange.rival), winded=winded, part=part)


def _is_a_step(event: Event, events: Sequence[Event]) -> bool:
    """What chance works out at once is one step, and a sum that decides nothing is none."""
    if isinstance(event, e.Posed):
        return not any(isinstance(it, e.Reckoned) for it in events)
    return not event.moot if isinstance(event, e.Reckoned) else type(event) in _STEPS


def _ends_reckoning(event: Event) -> bool:
    return isinstance(event, e.Voted) or (isinstance(event, e.Reckoned) and not event.by_vote)


def _which(exchange: Exchange, landed: int) -> str:
    return ("opening", "counter")[landed] if landed < len(exchange.in_air) else "extra"
