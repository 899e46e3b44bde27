"""What the coach needs to know about MMA. A decision in a round is the whole plan."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from math import exp, fsum, log, sqrt

from rules.coach import expert
from rules.coach.expert import Cause, Fact, Found, Line
from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.events import Event
from rules.core.phrase import Named, Phrase, Who, say
from rules.core.values import evolve, only, replaced
from rules.mma import actions as a
from rules.mma import events as e
from rules.mma.bots import hard
from rules.mma.bots.tactics import likely_plan, shown_attacks
from rules.mma.cards import style_word, word
from rules.mma.play.doping import cards_tested, is_doped
from rules.mma.play.fights import one_ko_from_out
from rules.mma.play.prestige import fight_prestige
from rules.mma.play.rounds import extra_dice, with_card
from rules.mma.play.scoring import (
    attack_points,
    defended,
    is_strong,
    modifiers,
    plays_into_specialist,
    position_bonus,
    turn_over,
)
from rules.mma.previews import why_cannot_work
from rules.mma.setup import committed_seat
from rules.mma.state import NO_PLAN, Plan, State, View, among

# One card more or less moves the chances by less than the coach could measure.
_CHORES = (a.Specialise, a.Draw, a.SkipDraw, a.Discard, a.Heal, a.RollBulk, a.Take, a.Keep)
_WIDEST_EDGE = 6  # Beyond it a roll is as good as won.
_A_ROUND = 1.1  # What a round's lead adds to the log of the odds: three fights in four.
_A_ROLL = 4  # So many points on the die are worth as much.
_FINISHES: tuple[e.Finish, ...] = ("points", "ko")  # Taken as equally likely.
_THERE = 0.2  # Stands for no prestige missing, which has no logarithm.


class Expert(expert.Expert[State, View]):
    laps_ahead = 0  # A turn holds a whole fight.
    contrasts = frozenset(
        f"mma-coach-why-{it}" for it in ("fight-on", "position", "specialist", "dead-card", "fuel")
    )

    def signs(self, state: State, seat: int) -> dict[str, float]:
        rules, fighter, hand = state.rules, state.fighters[seat], state.hands[seat]
        options = rules.options
        prospects = _prospects(state, seat)
        # Whatever may bring the next point counts for more, the fewer points are left to be won.
        nearest = min(options.prestige_to_win - it.prestige for it in state.fighters if not it.out)
        urgency = 1 / sqrt(max(1, nearest))
        attacks = sorted(rules.attacks[card].value for card in hand if card in rules.attacks)
        form = {
            "injuries": fighter.injuries,
            "fuel": min(len(among(hand, rules.fuel)), 6),
            "strength": not rules.strength.isdisjoint(hand),
            "attacks": sum(attacks[-options.triad_size :]),
            "defences": min(len(among(hand, rules.techniques)) - len(attacks), options.triad_size),
            **_in_the_fight(state, seat),
        }
        return {
            "missing": urgency * fsum(odds * missing for odds, missing in prospects),
            "log-missing": fsum(odds * log(missing) for odds, missing in prospects),
            "knockouts": fighter.knockouts,
            "one-ko-from-out": one_ko_from_out(state, seat),
            **{name: value * urgency for name, value in form.items()},
        }

    def progress(self, state: State) -> float:
        """How much of the way to the winning prestige the leader has come."""
        options = state.rules.options
        gained = max(fighter.prestige for fighter in state.fighters) - options.starting_prestige
        return gained / max(1, options.prestige_to_win - options.starting_prestige)

    def turn(self, state: State) -> Hashable:
        return state.lap, state.turn

    def goes_on(self, action: Action, after: State) -> bool:
        return isinstance(action, a.Pick)

    def is_slight(self, view: View, line: Line) -> bool:
        return isinstance(line[-1], _CHORES)

    def options(
        self, view: View, legal: Sequence[Action], finish: Callable[[Action], Line]
    ) -> Iterator[Line]:
        if view.phase == "commit" and (plan := hard.best_plan(view, Chance(view.lap))):
            yield line_of(view, plan)
        for action in legal:
            if isinstance(action, a.DemandTest):
                if cards_tested(view, action.rival) > view.rules.options.hand_limit:
                    yield (action,)
            elif not isinstance(action, (*_CHORES, a.Pick, a.Commit)):
                yield (action,)

    def needs_counting(self, line: Line) -> bool:
        return isinstance(line[-1], a.DemandTest)

    def uncounted(self, view: View) -> View:
        """As if no rival could be doped."""
        limit, fight = view.rules.options.hand_limit, view.fight
        sizes = [
            size if seat == view.seat else max(min(size, limit), len(view.known[seat]))
            for seat, size in enumerate(view.hand_sizes)
        ]
        for corner in fight.corners if fight else ():
            if fight and corner.seat != view.seat and corner.cards_at_start > limit:
                fight = fight.with_corner(evolve(corner, cards_at_start=limit))
        deck_size = view.deck_size + sum(view.hand_sizes) - sum(sizes)
        return evolve(view, hand_sizes=tuple(sizes), deck_size=deck_size, fight=fight)

    def imagine(self, view: View, seed: int) -> State:
        """A rival who has committed did so with a sound plan, and not with any."""
        world, rival = self.game.imagine(view, seed), committed_seat(view)
        if rival is None:
            return world
        plan = likely_plan(world, rival, world.hands[rival], Chance(seed))
        return evolve(world, plans=replaced(world.plans, rival, plan))

    def has_told(self, before: State, after: State) -> bool:
        """A plan's or a position's first result is its round."""
        if before.phase not in ("commit", "position") or after.fight is None:
            return False
        return _rounds_fought(after) > _rounds_fought(before)

    def facts(self, before: State, events: Sequence[Event], seat: int) -> Iterator[Found]:
        of_a_round = before.phase in ("commit", "position")
        for event in events:
            match event:
                case e.RoundFought() if of_a_round and event.winner == seat:
                    yield Fact("mma-coach-wins-round", 6), 1
                    for played in event.side(seat).triad:
                        if played.effect == "comes-off":
                            yield Fact("mma-coach-comes-off", 5, Named(played.card)), 1
                case e.FightEnded(winner=int(winner)) if winner == seat:
                    yield Fact("mma-coach-wins-fight", 5), 1
                    yield Fact("mma-coach-gains", 2, counted=True), event.gain
                case e.FightEnded(winner=int(winner)):
                    yield Fact("mma-coach-gives", -2, Who(winner), counted=True), event.gain
                    if event.finish in ("ko", "submission"):
                        yield Fact("mma-coach-knocked-out", -5), 1
                case e.Refused(challenger=challenger, gain=gain) if challenger != seat:
                    yield Fact("mma-coach-gives", -2, Who(challenger), counted=True), gain
                case e.Refused(gain=gain) | e.MoraleTraded(gain=gain):
                    yield Fact("mma-coach-gains", 2, counted=True), gain

    def remark(self, view: View, better: Line, other: Line) -> Phrase | None:
        limit = view.rules.options.hand_limit
        match better[-1], other[-1]:
            case a.DemandTest(rival=rival), _ if cards_tested(view, rival) > limit:
                cards = cards_tested(view, rival)
                return say("mma-coach-why-doped", rival=Who(rival), cards=cards, limit=limit)
            case _, a.DemandTest(rival=rival) if cards_tested(view, rival) <= limit:
                return say("mma-coach-why-clean", rival=Who(rival), cards=cards_tested(view, rival))
            case a.Discard(), _ if is_doped(view):
                return say("mma-coach-why-stay-clean", limit=limit)
            case _, a.Retire():
                ahead = (
                    view.under_way.corner(view.me).rounds_won
                    > view.under_way.rival(view.me).rounds_won
                )
                return say("mma-coach-why-fight-on", ahead=ahead)
            case a.ChoosePosition(position=one), a.ChoosePosition(position=another):
                more, less = (position_bonus(view.rules.options, it) for it in (one, another))
                if more > less:
                    return say("mma-coach-why-position", more=more, less=less)
            case a.Commit(), a.Commit():
                return _why_plan(view, plan_of(view, better), plan_of(view, other))
        return None

    def describe(self, view: View, line: Line) -> Phrase:
        match last := line[-1]:
            case a.Commit():
                plan = plan_of(view, line)
                fuel, triad = tuple(map(Named, plan.fuel)), tuple(map(Named, plan.triad))
                return say(
                    "mma-coach-plan", fuel=fuel, triad=triad, burnt=len(fuel), played=len(triad)
                )
            case a.Challenge(rival=rival) | a.DemandTest(rival=rival):
                return say(f"mma-coach-{last.kind}", rival=Who(rival))
            case a.Discard(card=card) | a.Heal(card=card) | a.Take(card=card) | a.Keep(card=card):
                return say(f"mma-coach-{last.kind}", card=Named(card))
            case a.ChoosePosition(position=position):
                return say("mma-coach-choose-position", position=word(position))
            case a.Specialise(style=style):
                return say("mma-coach-specialise", style=style_word(style))
            case a.Draw(source=source):
                return say("mma-coach-draw", source=source)
        return say(f"mma-coach-{last.kind}")

    def luck_in(self, events: Sequence[Event]) -> Cause | None:
        rolled = any(it.victory != "defence" for it in only(e.RoundFought, events))
        if rolled or only(e.BulkRolled, events):
            return "roll"
        return "draw" if only(e.Drew, events) else None

    def with_other_luck(self, state: State, seed: int) -> State:
        return evolve(state, chance=seed + 1, deck=Chance(seed * 2).shuffled(state.deck))


def _rounds_fought(state: State) -> int:
    return sum(corner.rounds_won for corner in state.under_way.corners)


def _in_the_fight(state: State, seat: int) -> dict[str, float]:
    fight = state.fight
    if fight is None or fight.decided or seat not in fight.seats:
        return {}
    return {
        "doped": extra_dice(state, seat) > 0,
        "strong-in-fight": is_strong(state.rules, fight.corner(seat), state.hands[seat]),
    }


def _prospects(state: State, seat: int) -> list[tuple[float, float]]:
    """The prestige still missing once any fight is over, each amount with its chance. Weighed as
    prestige, a lead in a fight is learnt far better than as a sign of its own."""
    fight, options = state.fight, state.rules.options
    missing = options.prestige_to_win - state.fighters[seat].prestige
    if fight is None or fight.decided or seat not in fight.seats or state.phase == "answer":
        return [(1, max(1, missing))]
    corner, rival = fight.corner(seat), fight.rival(seat)
    if state.phase == "commit":
        edge = _edge_in_the_round(state, seat, rival.seat)
    else:
        position = min(fight.margin, position_bonus(options, "mount"))
        edge = position if fight.holder == seat else -position
    wins = 1 / (1 + exp(-_A_ROUND * (corner.rounds_won - rival.rounds_won + edge / _A_ROLL)))
    prospects: list[tuple[float, float]] = []
    for finish in _FINISHES:
        gain = fight_prestige(state, fight, seat, finish)[0]
        loss = fight_prestige(state, fight, rival.seat, finish)[1]
        prospects += [(wins / 2, max(_THERE, missing - gain)), ((1 - wins) / 2, missing + loss)]
    return prospects


def _edge_in_the_round(state: State, seat: int, rival: int) -> int:
    """By the cards picked so far. Until both have begun to pick, the plans say nothing."""
    own, other = state.plans[seat], state.plans[rival]
    if not (own.triad and other.triad):
        own = other = NO_PLAN
    pairs = min(len(own.triad), len(other.triad))
    edge = 0
    for sign, who, plan, against in ((1, seat, own, other), (-1, rival, other, own)):
        played = turn_over(state, who, plan.triad[:pairs], against.triad)
        if defended(played):
            return sign * _A_ROLL
        points = attack_points(state.rules.options, played)
        edge += sign * sum(it.amount for it in modifiers(state, who, plan, against, points, 1))
    return max(-_WIDEST_EDGE, min(_WIDEST_EDGE, edge))


def plan_of(view: View, line: Line) -> Plan:
    plan = view.plan
    for pick in only(a.Pick, line):
        plan = with_card(view, plan, pick.card)
    return plan


def line_of(view: View, plan: Plan) -> Line:
    cards = plan.fuel[len(view.plan.fuel) :] + plan.triad[len(view.plan.triad) :]
    return *(a.Pick(card=card) for card in cards), a.Commit()


def _why_plan(view: View, better: Plan, other: Plan) -> Phrase | None:
    rules, seat = view.rules, view.me
    corner, rival = view.under_way.corner(seat), view.under_way.rival(seat).seat
    gifts = [card for card in other.triad if plays_into_specialist(view, seat, (card,))]
    if gifts and not plays_into_specialist(view, seat, better.triad):
        bonus = rules.options.specialist_bonus
        return say("mma-coach-why-specialist", card=Named(gifts[0]), rival=Who(rival), bonus=bonus)
    if is_strong(rules, corner, better.fuel) and not is_strong(rules, corner, other.fuel):
        return say("mma-coach-why-strength", bonus=rules.options.strength_bonus)
    for card in better.triad:
        face = rules.cards[card]
        shown = shown_attacks(view, [rival]).count(face.stops) if face.type == "defence" else 0
        if shown and card not in other.triad:
            return say("mma-coach-why-read", card=Named(card), rival=Who(rival), shown=shown)
    for card in other.triad:
        if card not in better.triad and (reason := why_cannot_work(view, card)):
            return say("mma-coach-why-dead-card", card=Named(card), reason=reason)
    if len(better.fuel) > len(other.fuel):
        return say("mma-coach-why-fuel", bonus=rules.options.double_fuel_bonus)
    return None
