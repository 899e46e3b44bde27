"""What the coach needs to know about Five Parts. With two duellists it is solved."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from math import log

from rules.coach import expert
from rules.coach.expert import Cause, Fact, Found, Line, Worth
from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.events import Event
from rules.core.phrase import Argument, Phrase, Who, say
from rules.core.values import only
from rules.duel import actions as a
from rules.duel import events as e
from rules.duel.bots import hard, house
from rules.duel.play.arithmetic import calculate
from rules.duel.play.blows import land
from rules.duel.previews import aftermath, answers_to, finishes, is_lethal, is_suicide, is_wasted
from rules.duel.setup import deal
from rules.duel.state import NEIGHBOURS, PARTS, Part, State, Table, View, term, the

_LAPS_A_BOUT = 12  # Enough for any bout under the house rules, where each exchange wears somebody.
# Keeps a bout that perfect play has decided short of certain, since players slip.
_DOUBT = 0.03


class Expert(expert.Expert[State, View]):
    contrasts = frozenset(f"duel-coach-why-{it}" for it in ("guarded", "survive", "wasted"))

    def signs(self, state: State, seat: int) -> dict[str, float]:
        """A duel of two, a final before the dead, and a crowd are each weighed apart."""
        options, final = state.rules.options, len(state.living) == 2
        kind = "crowd" if not final else "two" if state.seats == 2 else "final"
        exchange = state.exchange
        bodies = land(state.bodies, exchange.in_air)[0] if exchange else state.bodies
        found = {
            "lives": log(state.bodies[seat].lives),
            "lives-after": log(bodies[seat].lives + 1),
            "extra-turn": state.phase == "extra" and state.actor == seat,
            "winded": seat in state.winded,
        }
        if options.roles == "players" and not options.sealed_sides:
            # The dead side against their killers, and the first of them to choose is Resolo.
            found["grudges"] = sum(body.killer == seat for body in state.bodies) / (state.seats - 1)
        if final and house.covers(options):
            bout = house.chance_as_it_stands(state, seat)
            found["solved"] = log(_of_the_match(state, seat, bout, opener=0.5) + _DOUBT)
        if state.bouts_to_win > 1:
            found["bouts"] = state.bouts.count(seat)
        return {f"{kind}-{name}": float(value) for name, value in found.items()}

    def progress(self, state: State) -> float:
        """The share of their parts that the living have lost in this bout."""
        return 1 - sum(state.parts_left) / (len(PARTS) * len(state.living))

    def turn(self, state: State) -> Hashable:
        return state.exchanges

    def is_slight(self, view: View, line: Line) -> bool:
        return view.phase in ("roles", "alma-fria", "enigma")

    def options(
        self, view: View, legal: Sequence[a.AnyAction], finish: Callable[[Action], Line]
    ) -> Iterator[Line]:
        options = view.rules.options
        if not (options.short_reach or options.defence_needs_neighbour):
            legal = hard.distinct(view, legal)
        return ((action,) for action in legal if not isinstance(action, a.LeaveToChance))

    def solved(self, view: View, line: Line) -> Worth | None:
        bout = chance_of_the_bout(view, line[0])
        if bout is None:
            return None
        facts = {Fact("duel-coach-wins-bout", 1): bout}
        if view.bouts_to_win == 1:
            return Worth(bout, facts)
        return Worth(_of_the_match(view, view.me, bout, _openers_chance(view)), facts)

    def facts(self, before: State, events: Sequence[Event], seat: int) -> Iterator[Found]:
        for event in events:
            match event:
                case e.Landed(effect="hit") if event.target == seat:
                    yield Fact("duel-coach-loses-parts", -2, counted=True), 1
                case e.Landed(effect="hit"):
                    target = Who(event.target)
                    yield Fact("duel-coach-takes-parts", 1, target, True, is_plain=True), 1
                case e.Died() if event.seat != seat:
                    yield Fact("duel-coach-kills", 4, Who(event.seat)), 1

    def remark(self, view: View, better: Line, other: Line) -> Phrase | None:
        best, worse = better[0], other[0]
        if view.phase == "attack" and isinstance(best, a.Attack) and isinstance(worse, a.Attack):
            return _why_open(view, best, worse) or _why_that_part(view, best, worse)
        if view.phase == "answer":
            return _why_answer(view, best, worse)
        if view.phase == "extra" and isinstance(best, a.Attack | a.Defend):
            return _why_extra(view, best, worse)
        return None

    def describe(self, view: View, line: Line) -> Phrase:
        match action := line[0]:
            case a.Attack(rival=rival, part=part):
                return say("duel-coach-attack", phase=view.phase, rival=Who(rival), part=the(part))
            case a.Defend(part=part):
                how = view.rules.options.extra_defence if view.phase == "extra" else "defend"
                return say("duel-coach-defend", how=how, part=the(part))
            case a.PickParity(parity=parity):
                return say("duel-coach-pick-parity", parity=term(parity))
            case a.SayPieces(pieces=pieces):
                assert view.problem is not None
                calculation = calculate(view.problem.operation, pieces)
                return say("duel-coach-say-pieces", sum=calculation.phrase())
            case a.SayOperation(operation=operation):
                return say("duel-coach-say-operation", operation=term(operation))
            case a.TakeRole(role=role):
                return say("duel-coach-take-role", role=term(role))
        return say(f"duel-coach-{action.kind}")

    def luck_in(self, events: Sequence[Event]) -> Cause | None:
        return "roll" if only(e.Reckoned, events) else None


def chance_of_the_bout(view: View, action: Action) -> float | None:
    """The actor's after that action, with best play; None where that is not known."""
    options = view.rules.options
    if not isinstance(action, a.FightAction) or len(view.living) != 2:
        return None
    if hard.is_solved(view):
        # The solver counts the laps that are left, but only for one bout.
        return hard.winning_chance(view, action) if _has_time(view, after_this=True) else None
    if not (house.covers(options) and hard.is_impartial(view) and _has_time(view)):
        return None
    assert isinstance(action, a.Attack | a.Defend)
    return house.winning_chance(view, action)


def _has_time(view: View, after_this: bool = False) -> bool:
    """Whether the lap limit is too far off to cut short the bouts that may be left."""
    bouts = 2 * view.bouts_to_win - 1 - len(view.bouts)
    return (after_this and bouts == 1) or view.last_lap - view.lap >= _LAPS_A_BOUT * bouts


def _of_the_match(table: Table, seat: int, bout: float, opener: float) -> float:
    """From the seat's chance in this bout, and the opener's in any other. The loser opens."""

    @cache
    def after(own: int, other: int, chance: float) -> float:
        """With so many bouts still to win, and that chance in the next."""
        if not (own and other):
            return float(not own)
        won, lost = after(own - 1, other, 1 - opener), after(own, other - 1, opener)
        return chance * won + (1 - chance) * lost

    wins = table.bouts.count(seat)
    return after(table.bouts_to_win - wins, table.bouts_to_win - len(table.bouts) + wins, bout)


def _openers_chance(view: View) -> float:
    opening = deal(view.rules, 2, Chance(0))
    if house.covers(view.rules.options):
        return house.chance_as_it_stands(opening, 0)
    return hard.winning_chance(opening, a.Attack(rival=1, part="head"))


def _why(reason: str, **arguments: Argument) -> Phrase:
    return say(f"duel-coach-why-{reason}", **arguments)


def _why_open(view: View, best: a.Attack, worse: a.Attack) -> Phrase | None:
    ours, theirs, rival = answers_to(view, best), answers_to(view, worse), Who(best.rival)
    if theirs.counters and not ours.counters:
        return _why("no-counter" if ours.can_defend else "no-answer", rival=rival)
    if theirs.can_defend and not ours.can_defend:
        return _why("no-defence", rival=rival)
    if set(ours.counters) != set(theirs.counters) and ours.counters:
        reached = tuple(map(the, ours.counters))
        return _why_that_part(view, best, worse) or _why("reach", rival=rival, parts=reached)
    return None


def _why_answer(view: View, best: Action, worse: Action) -> Phrase | None:
    exchange = view.under_way
    if isinstance(best, a.Defend):
        return _why("defend", part=the(exchange.part))
    if not isinstance(best, a.Attack):
        return None
    if isinstance(worse, a.Attack):
        return _why_that_part(view, best, worse)
    if is_lethal(view, best):
        return _why("last-part", rival=Who(best.rival))
    return _why("winded" if view.rules.options.defence_tires else "hit-back")


def _why_extra(view: View, best: a.Attack | a.Defend, worse: Action) -> Phrase | None:
    seat, exchange = view.me, view.under_way
    rival = exchange.other(seat)
    if finishes(view, best):
        return _why("finish", rival=Who(rival))
    if isinstance(worse, a.Attack | a.Defend) and is_suicide(view, worse):
        return _why("survive", rival=Who(rival))
    if isinstance(worse, a.Attack) and is_wasted(view, worse):
        return _why("wasted", part=the(worse.part))
    if isinstance(best, a.Defend):
        return _why("keep", part=the(best.part))
    if isinstance(worse, a.Attack):
        return _why_that_part(view, best, worse)
    return _why("press", rival=Who(rival), left=len(aftermath(view, best).bodies[rival].unhit))


def _why_that_part(view: View, best: a.Attack, worse: a.Attack) -> Phrase | None:
    if worse.part in view.bodies[worse.rival].guards:
        return _why("guarded", part=the(worse.part))
    alone = _left_alone(view, best)
    if view.rules.options.defence_needs_neighbour and len(alone) > len(_left_alone(view, worse)):
        return _why("cuts-off", rival=Who(best.rival), parts=tuple(map(the, alone)))
    return None


def _left_alone(view: View, attack: a.Attack) -> list[Part]:
    """The rival's parts with no unhit neighbour, once that attack and any in the air have hit."""
    in_air = view.exchange.aimed_at(attack.rival) if view.exchange else None
    left = [part for part in view.bodies[attack.rival].unhit if part not in (attack.part, in_air)]
    return [part for part in left if not any(beside in left for beside in NEIGHBOURS[part])]
