"""Searches the decisions that matter: whether to fight, and what to bring to each round."""

from collections.abc import Callable, Iterable, Sequence
from itertools import permutations

from rules.core.actions import Action
from rules.core.chance import Chance
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.bots import normal
from rules.mma.bots.plans import fuel_in_order, ranked_techniques, sound_triad
from rules.mma.bots.race import after_gain, chance_to_win
from rules.mma.bots.sparring import Sparring, imagined_hands
from rules.mma.challenge import can_fight, fight_with
from rules.mma.planning import fuel_needed, unpicked
from rules.mma.prestige import refusal_gain
from rules.mma.state import NO_PLAN, Cards, Plan, View

HANDS = 32  # Imagined for each decision.
SHORTLIST = 5  # Techniques to make triads from.


def choose(view: View, legal: Sequence[Action], chance: Chance, stop: Callable[[], bool]) -> Action:
    action = None if stop() else _searched(view, legal, chance)
    return action or normal.advise(view, legal, chance).action


def _searched(view: View, legal: Sequence[Action], chance: Chance) -> Action | None:
    if view.phase == "turn":
        chore = normal.chore(view)
        return chore.action if chore else _challenge(view, legal, chance)
    if view.phase == "answer" and can_fight(view) and not normal.faces_a_cheat(view):
        return _answer(view, chance)
    if view.phase == "commit" and not normal.before_the_plan(view):
        return _prepare(view, chance)
    return None


def _rival_hands(view: View, chance: Chance) -> list[Cards]:
    return list(imagined_hands(view, view.bout.rival(view.me).seat, HANDS, chance))


def _sparring(view: View, chance: Chance) -> Sparring | None:
    """Against a rival who has shown that they can fight this round."""
    hands = [hand for hand in _rival_hands(view, chance) if not fuel_needed(view).isdisjoint(hand)]
    return Sparring(view, hands, chance) if hands else None


def _if_refused(view: View) -> float:
    gain = refusal_gain(view, view.turn, view.bout.challenged.seat)
    return after_gain(view, view.me, view.turn, gain)


def _challenge(view: View, legal: Sequence[Action], chance: Chance) -> Action:
    prospects: dict[Action, float] = {a.END_TURN: chance_to_win(view, view.me, view.fighters)}
    for rival in normal.targets(view, legal):
        called = evolve(view, fight=fight_with(view, rival, view.hand_sizes))
        willing = [
            hand
            for hand in _rival_hands(called, chance)
            if not view.rules.openers.isdisjoint(hand) and normal.would_accept(called, rival, hand)
        ]
        share = len(willing) / HANDS
        fought = _fight_worth(called, Sparring(called, willing, chance)) if willing else 0
        prospects[a.challenge(rival)] = share * fought + (1 - share) * _if_refused(called)
    return max(prospects, key=prospects.__getitem__)


def _answer(view: View, chance: Chance) -> Action | None:
    if (sparring := _sparring(view, chance)) is None:
        return None
    return a.ACCEPT if _fight_worth(view, sparring) > _if_refused(view) else a.REFUSE


def _fight_worth(view: View, sparring: Sparring) -> float:
    return max(map(sparring.rate, _fuellings(view)))


def _prepare(view: View, chance: Chance) -> Action | None:
    """The triad first, and then the fuel. With no memory, it searches again after each card."""
    picked = view.plan
    if len(picked.fuel) == view.rules.options.most_fuel:
        return None if fuel_needed(view).isdisjoint(picked.fuel) or not picked.triad else a.COMMIT
    if (sparring := _sparring(view, chance)) is None:
        return None
    plan = max(_fuellings(view), key=sparring.rate)
    if not (picked.fuel and picked.triad):
        plan = max((Plan(plan.fuel, triad) for triad in _triads(view)), key=sparring.rate)
    if picked == NO_PLAN and view.bout.round > 1 and sparring.rate_retiring() > sparring.rate(plan):
        return a.RETIRE
    if len(plan.triad) > len(picked.triad):
        return a.pick(plan.triad[len(picked.triad)])
    return a.pick(plan.fuel[len(picked.fuel)]) if len(plan.fuel) > len(picked.fuel) else a.COMMIT


def _fuellings(view: View) -> list[Plan]:
    """Each way to complete the fuel, with the triad picked so far or else a sound one."""
    picked, spare = view.plan, fuel_in_order(view, view.me, unpicked(view))
    triad = picked.triad or sound_triad(view, view.me, view.hand)
    room = view.rules.options.most_fuel - len(picked.fuel)
    fuels = (picked.fuel + spare[:more] for more in range(room + 1))
    return [
        Plan(fuel, triad) for fuel in dict.fromkeys(fuels) if not fuel_needed(view).isdisjoint(fuel)
    ]


def _triads(view: View) -> Iterable[Cards]:
    picked, spare = view.plan.triad, ranked_techniques(view, view.me, unpicked(view))[:SHORTLIST]
    room = view.rules.options.triad_size - len(picked)
    triads = (picked + more for size in range(room + 1) for more in permutations(spare, size))
    return [triad for triad in dict.fromkeys(triads) if triad] or [()]
