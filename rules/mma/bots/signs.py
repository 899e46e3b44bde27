"""What tells how well a fighter stands. The review reads these, and no bot does."""

from math import log, sqrt

from rules.mma.play.fights import one_ko_from_out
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
_A_ROUND = 3  # What a round won is worth, in points on the die.


def signs(state: State, seat: int) -> dict[str, float]:
    rules, fighter, hand = state.rules, state.fighters[seat], state.hands[seat]
    options = rules.options
    missing = max(1, options.prestige_to_win - fighter.prestige)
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
        "missing": missing * urgency,
        "log-missing": log(missing),
        "knockouts": fighter.knockouts,
        "one-ko-from-out": one_ko_from_out(state, seat),
        **{name: value * urgency for name, value in form.items()},
    }


def _in_the_fight(state: State, seat: int) -> dict[str, float]:
    fight, options = state.fight, state.rules.options
    if fight is None or fight.decided or seat not in fight.seats:
        return {}
    corner, rival = fight.corner(seat), fight.rival(seat)
    if state.phase == "commit":
        edge = _edge_in_the_round(state, seat, rival.seat)
    else:
        position = min(fight.margin, position_bonus(options, "mount"))
        edge = position if fight.holder == seat else -position
    return {
        # One sign, because fitted apart the rounds and the edge that they bring trade weights.
        "lead-in-fight": _A_ROUND * (corner.rounds_won - rival.rounds_won) + edge,
        "stake": corner.stake - rival.stake,
        "doped": extra_dice(state, seat) > 0,
        "strong-in-fight": is_strong(state.rules, corner, state.hands[seat]),
    }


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
            return sign * _A_ROUND
        points = attack_points(state.rules.options, played)
        edge += sign * sum(it.amount for it in modifiers(state, who, plan, against, points, 1))
    return max(-_WIDEST_EDGE, min(_WIDEST_EDGE, edge))
