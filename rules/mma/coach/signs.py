"""What tells how well a fighter stands. It reads every hand, so no bot may use it."""

from math import exp, fsum, log, sqrt

from rules.mma.events import Finish
from rules.mma.play.fights import one_ko_from_out
from rules.mma.play.prestige import fight_prestige
from rules.mma.play.rounds import extra_dice
from rules.mma.play.scoring import (
    attack_points,
    defended,
    is_strong,
    modifiers,
    position_bonus,
    turn_over,
)
from rules.mma.state import NO_PLAN, State, among

_WIDEST_EDGE = 6  # Beyond it a roll is as good as won.
_A_ROUND = 1.1  # What a round's lead adds to the log of the odds: three fights in four.
_A_ROLL = 4  # So many points on the die are worth as much.
_FINISHES: tuple[Finish, ...] = ("points", "ko")  # Taken as equally likely.
_THERE = 0.2  # Stands for no prestige missing, which has no logarithm.


def progress(state: State) -> float:
    """How much of the way to the winning prestige the leader has come."""
    options = state.rules.options
    gained = max(fighter.prestige for fighter in state.fighters) - options.starting_prestige
    return gained / max(1, options.prestige_to_win - options.starting_prestige)


def signs(state: State, seat: int) -> dict[str, float]:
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
