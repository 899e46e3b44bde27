"""A seat's chance of winning as a turn ends, which is where the hard bot's playouts stop.

The weights are log-odds, rounded from a logistic fit to simulated two-player matches.
"""

from math import exp, fsum, log

from rules.core.search import share_of_win
from rules.core.values import evolve
from rules.treari.bots.plans import best_plan
from rules.treari.bots.units import Unit, unit
from rules.treari.lives import still_in
from rules.treari.state import State

LIVES = 0.22  # For each time that they grow by a factor of e.
BODY, STRENGTH, MILITIA, STEADY = 0.13, 0.12, 0.1, 0.09
PLAIN_STRENGTH, PLAIN_WORTH = 3, 4.0  # Of the hero that anyone may field next.
BOLT_PROOF = 0.12  # For each point of worth above that.
CHAMPION = 0.15  # For a combatant that tops all of the rivals' by more than a Shot.
NEXT_TO_PLAY = 0.4
# For each point that the next player's best attack would gain, and for attackers that match the
# rival's lives. The player who has just played must wait, so theirs count for less.
THREAT, RACE, WAITING = 0.09, 0.8, 0.45
MOST_THREAT, MOST_RACE = 12, 2
# A card kept is one that the refill does not bring, so a poor one counts against its holder.
KEPT = {
    "bolt": 0.33,
    "shield": 0.17,
    "militia": 0.12,
    "shot": 0.06,
    "weapon": 0.06,
    "punch": -0.12,
    "healing": -0.17,
}
FIRST_HERO, HERO_STRENGTH, SPARE_HERO = -0.5, 0.15, -0.5

Fields = dict[int, list[Unit]]


def outlook(state: State, seat: int) -> float:
    if state.outcome or not state.lives[seat]:
        return share_of_win(state, seat)
    seats = still_in(state, state.turn)
    fields: Fields = {one: [] for one in seats}
    scores = {one: LIVES * log(state.lives[one]) + _hand(state, one) for one in seats}
    for combatant in state.combatants:
        stunned = combatant.stunned and combatant.owner != state.turn
        one = unit(state.rules, evolve(combatant, boost=0, wounds=0, stunned=stunned))
        fields[one.owner].append(one)
        scores[one.owner] += (
            BODY
            + STRENGTH * (one.attack + one.defence) / 2
            + MILITIA * len(combatant.militia)
            + STEADY * state.rules.ability(one.card, "steady")
            + BOLT_PROOF * one.bolt_proof * max(one.worth - PLAIN_WORTH, 0)
        )
    for owner in seats:
        scores[owner] += CHAMPION * _has_champion(fields, owner)
    mover, following = seats[:2]
    scores[following] += NEXT_TO_PLAY + _menace(state, fields, following, mover)
    scores[mover] += WAITING * _menace(state, fields, mover, following)
    best = max(scores.values())
    return exp(scores[seat] - best) / fsum(exp(score - best) for score in scores.values())


def _has_champion(fields: Fields, seat: int) -> bool:
    rivals = [one.defence for owner in fields if owner != seat for one in fields[owner]]
    return any(one.attack > max([PLAIN_STRENGTH, *rivals]) + 1 for one in fields[seat])


def _menace(state: State, fields: Fields, seat: int, rival: int) -> float:
    attackers = tuple(one for one in fields[seat] if not one.stunned)
    defenders = tuple(one._replace(stunned=False) if one.stunned else one for one in fields[rival])
    gain = best_plan(attackers, defenders, state.lives[rival]).gain
    race = len(fields[seat]) / state.lives[rival]
    return THREAT * min(gain, MOST_THREAT) + RACE * min(race, MOST_RACE)


def _hand(state: State, seat: int) -> float:
    rules, hand = state.rules, state.hands[seat]
    score = fsum(KEPT.get(rules.kinds[card], 0.0) for card in hand)
    if heroes := [rules.strengths[card] for card in hand if rules.kinds[card] == "hero"]:
        score += FIRST_HERO + HERO_STRENGTH * max(heroes) + SPARE_HERO * (len(heroes) - 1)
    return score
