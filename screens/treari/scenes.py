"""The steps of a move, one for each cause, and a forecast of the same steps.

An event reads as its clause, `treari-step-TAG`, or else as its line in the log.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from rules.core.events import Event, Moment, TableEvent
from rules.core.phrase import Argument, Named, Who, say
from rules.core.values import only
from rules.treari import events
from rules.treari.actions import AnyAction
from rules.treari.events import Combat, Effect, Side
from rules.treari.play.field import find
from rules.treari.state import Combatant, View
from screens.play.looks import signed
from screens.play.question import Scene
from seeds.voice import Voice

_SECONDS = 0.7
# A player's own choices, which stay on the board for all to see, and the dealer's chores.
_NO_STEP = (
    events.Deployed, events.Equipped, events.Struck, events.Declared, events.Sent, events.Blocked,
    events.PressedOn, events.CalledOff, events.TurnBegan, events.Reshuffled, events.OmensRose,
    events.Withdrew, TableEvent,
)  # fmt: skip
_MOST_NAMED, _MOST_CLAUSES = 4, 6
_PLAIN_TO_SEE = ("combat", "played", "drawn")  # A forecast need not name these causes.


@dataclass(frozen=True)
class Target:
    """A combatant or a seat, with the moves of `mover` whose result the board foretells.

    Those are not compared, so that a click on a combatant finds the choice that points at it.
    """

    combatant: int | None = None
    seat: int | None = None
    moves: tuple[AnyAction, ...] = field(default=(), compare=False)
    mover: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Happening:
    before: View
    events: tuple[Event, ...]
    card: str | None  # The one that acts,
    actors: tuple[Target, ...]  # and where: its combatants, or else the seat that plays it.
    gone: tuple[Combatant, ...]  # Who have left the field in this move. They keep their places.


def scenes_in(voice: Voice, moments: Sequence[Moment[View]]) -> Iterator[Scene]:
    seen: dict[int, Combatant] = {}
    steps = [run for run in _runs_of(moments) if _told(run)]
    for run in steps:
        # The last step stays on show, so its table must be the one that play goes on from.
        view, told = moments[-1].after if run is steps[-1] else run.after, _told(run)
        seen |= {one.id: one for one in run.before.combatants}
        gone = tuple(one for one in seen.values() if not find(view, one.id))
        card, actors = _who_acts(told)
        is_event = _event_card(told[0]) is not None
        yield Scene(
            "event" if is_event else _topic(told[0]),
            Happening(run.before, run.events, card, actors, gone),
            view,
            _sentence(voice, told),
            _SECONDS,
            seats=tuple(range(view.seats)) if is_event else _concerned(told),
            notes=(voice.card_text(card),) if is_event and card else (),
        )


def foretold(voice: Voice, moments: Sequence[Moment[View]]) -> str:
    """All that a forecast comes to, as the end of a sentence. What ends a player comes first."""
    told = [event for moment in moments for event in moment.events]
    plain = [it for it in told if not isinstance(it, Effect) or it.trigger in _PLAIN_TO_SEE]
    clauses = _clauses(voice, sorted(plain, key=lambda it: not isinstance(it, events.Eliminated)))
    if moments and (outcome := moments[-1].after.outcome):
        clauses.insert(1, voice("treari-step-wins", player=Who(outcome.winners[0])))
    for effects in (_effects_in(run.events) for run in _runs_of(moments)):
        if effects and effects[0].trigger not in _PLAIN_TO_SEE:
            what = tuple(_clauses(voice, effects))
            clauses.append(voice("treari-step-through", **effects[0].arguments(), what=what))
    if not clauses and any(isinstance(event, events.AttackEnded) for event in told):
        clauses.append(voice("treari-step-attack-fails"))
    return _joined(voice, clauses)


def touched(event: Event) -> int | None:
    """The combatant that it happens to."""
    return None if isinstance(event, events.Scouted) else getattr(event, "combatant", None)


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
        sources = dict.fromkeys(it.source for it in _effects_in(told))
        return first.cause, tuple(Target(it, first.by if it is None else None) for it in sources)
    card, seat = getattr(first, "card", None), getattr(first, "seat", None)
    return card, () if _event_card(first) or card is None else (Target(seat=seat),)


def _concerned(told: Sequence[Event]) -> tuple[int, ...]:
    roles = ("seat", "by", "owner", "to", "rival")
    named = (event.arguments().get(role) for event in told for role in roles)
    return tuple({who.seat for who in named if isinstance(who, Who)})


def _effects_in(told: Iterable[Event]) -> list[Effect]:
    return [event for event in told if isinstance(event, Effect)]


def _runs_of(moments: Iterable[Moment[View]]) -> list[Moment[View]]:
    """The moments, joined for as long as they have one cause."""
    runs: list[Moment[View]] = []
    for moment in moments:
        if runs and _goes_on(runs[-1].events, moment.events):
            last = runs.pop()
            moment = Moment(last.events + moment.events, last.before, moment.after)
        runs.append(moment)
    return runs


def _sentence(voice: Voice, told: Sequence[Event]) -> str:
    """For one run: its cause, and then what comes of it."""
    first = next(event for event in told if event.phrase("treari"))
    effects = _effects_in(told)
    if isinstance(first, events.Fought) and first.combat:
        cause = _combat_line(voice, first.combat)
    elif isinstance(first, events.Hit):
        cards = tuple(Named(hit.card) for hit in effects if isinstance(hit, events.Hit))
        who = cards if len(cards) <= _MOST_NAMED else say("treari-step-many", n=len(cards))
        cause = voice("treari-step-hits", **first.arguments(), who=who)
    elif card := _event_card(first):
        fallen, arguments = isinstance(first, events.OmenChosen), first.arguments()
        cause = voice("treari-step-event", seat=arguments["seat"], card=Named(card), fallen=fallen)
    elif isinstance(first, events.Played):
        by, played = Who(first.seat), Named(first.card)
        cause = voice("treari-step-cause", trigger="played", by=by, cause=played)
    elif isinstance(first, Effect):
        cause = voice("treari-step-cause", **first.arguments())
    else:
        return " ".join(voice.narrate(told))
    clauses = _clauses(voice, effects) or [voice("treari-step-nothing")]
    return f"{cause}: {_joined(voice, clauses)}."


def _combat_line(voice: Voice, combat: Combat) -> str:
    """Who beats whom, with the sum behind each strength."""
    first, second = combat.attacker, combat.defender
    if second.fate == "survives":
        first, second = second, first
    one, other = (f"{voice.card(side.card)} ({_sum(voice, side)})" for side in (first, second))
    tie, level = first.fate != "survives", first.total == second.total
    return voice("treari-step-combat", one=one, other=other, tie=tie, level=level)


def _event_card(event: Event) -> str | None:
    """The event card that this sets off, if it does."""
    strikes = isinstance(event, events.OmenChosen) and event.strikes
    return vars(event)["card"] if strikes or isinstance(event, events.EventDrawn) else None


def _goes_on(earlier: Sequence[Event], later: Sequence[Event]) -> bool:
    if not (effects := _effects_in(later)):
        return False
    new, before = effects[0], _effects_in(earlier)
    if isinstance(new, events.Hit):
        return any(isinstance(event, events.Hit) for event in before)
    if new.trigger == "combat":
        return any(isinstance(event, events.Fought) for event in earlier)
    if new.trigger == "played" and any(isinstance(it, events.Played) for it in earlier):
        return True
    if new.trigger == "drawn":
        return new.cause in map(_event_card, earlier)
    return any(_cause(it) == _cause(new) for it in before)


def _cause(effect: Effect) -> tuple[object, ...]:
    return effect.cause, effect.source, effect.trigger


def _clauses(voice: Voice, told: Sequence[Event]) -> list[str]:
    """Those to whom the same thing happens share a clause."""
    groups: dict[str, list[Event]] = {}
    unworded: list[str] = []
    for event in _summed_up(told):
        if voice.knows(key := f"treari-step-{event.tag}"):
            groups.setdefault(voice(key, **event.arguments(), who="", n=1), []).append(event)
        elif isinstance(event, Effect):
            unworded += (line.removesuffix(".") for line in voice.narrate([event]))
    worded = (
        voice(f"treari-step-{it[0].tag}", **it[0].arguments(), who=_subjects(it, place), n=len(it))
        for place, it in enumerate(groups.values())
    )
    return [*map(str.strip, worded), *unworded]


def _summed_up(told: Sequence[Event]) -> Iterator[Event]:
    """An attack's hits are one loss, and what a death or an elimination implies is left out."""
    hits = only(events.Hit, told)
    is_lethal = any(isinstance(event, events.Eliminated) for event in told)
    for event in told:
        if isinstance(event, events.Hit):
            if event is hits[0] and not is_lethal:
                yield events.Hit(event.seat, event.card, event.before, hits[-1].after)
        elif not isinstance(event, events.Weakened) or event.strength:
            yield event


def _subjects(alike: Sequence[Event], place: int) -> Argument:
    """After another clause, "it" would be that clause's subject."""
    first, fields = alike[0], [vars(event) for event in alike]
    if touched(first) is None:
        return tuple(Who(it["seat"]) for it in fields)
    if len(alike) == 1 and not place and touched(first) == fields[0].get("source"):
        return say("treari-step-itself")
    if len(alike) > _MOST_NAMED:
        return say("treari-step-many", n=len(alike))
    by_owner: dict[int, list[Named]] = {}
    for it in fields:
        owner, card = it.get("owner", it["seat"]), it.get("target", it["card"])
        by_owner.setdefault(owner, []).append(Named(card))
    owned = by_owner.items()
    return tuple(say("treari-table-whose", owner=Who(seat), card=tuple(it)) for seat, it in owned)


def _joined(voice: Voice, clauses: list[str]) -> str:
    if (more := len(clauses) - _MOST_CLAUSES) > 1:
        clauses = [*clauses[:_MOST_CLAUSES], voice("treari-step-more", n=more)]
    return "; ".join(clauses)


def _sum(voice: Voice, side: Side) -> str:
    added = " ".join(
        voice("treari-step-term", source=source, amount=signed(amount))
        for source in ("militia", "weapons", "shots", "ability")
        if (amount := getattr(side, source))
    )
    return f"{side.printed} {added} = {side.total}" if added else str(side.total)
