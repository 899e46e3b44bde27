"""The hard bot plays a duel of two perfectly, and searches the endgame of a larger one."""

from collections.abc import Callable, Hashable, Sequence

from rules.core.chance import Chance
from rules.core.search import Search
from rules.duel.actions import Attack, Defend, DuelAction, FightAction, PickParity
from rules.duel.bots import forks, house
from rules.duel.bots.solver import winning_chance
from rules.duel.previews import is_wasted
from rules.duel.state import View

SEARCH_BUDGET = 3000
# With more parts than this on the table, the end is too far off for a search to see.
ENDGAME_PARTS = 10


def choose(
    search: Search[View, DuelAction],
    view: View,
    legal: Sequence[DuelAction],
    chance: Chance,
    stop: Callable[[], bool],
) -> DuelAction:
    if isinstance(legal[0], Attack | Defend) and forks.covers(view.rules.options):
        return house.master(view, legal, chance)
    usual = search.policy(view, legal, chance)
    if view.actor not in view.living:
        return usual
    sensible = (it for it in legal if not (isinstance(it, Attack) and is_wasted(view, it)))
    fighting = [action for action in (usual, *sensible) if isinstance(action, FightAction)]
    if fighting and _is_solved(view):
        return max(fighting, key=lambda action: winning_chance(view, action))
    if sum(view.parts_left) > ENDGAME_PARTS:
        return usual
    sides = [action for action in legal if isinstance(action, PickParity)]
    options = view.rules.options
    if not fighting and (len(sides) < 2 or options.sealed_sides or options.roles_vote):
        return usual
    return search.best(view, _distinct(view, [usual, *fighting, *sides]), chance, stop)


def _is_solved(view: View) -> bool:
    """Whether two are left, one part is like another, and nobody can tilt the extra turn."""
    options = view.rules.options
    if options.short_reach or options.defence_tires or options.defence_needs_neighbour:
        return False
    present = sum(not body.conceded for body in view.bodies)
    impartial = present == 2 or options.roles == "chance" or options.sealed_sides
    return impartial and len(view.living) == 2


def _distinct(view: View, actions: Sequence[DuelAction]) -> list[DuelAction]:
    """The first of each set of actions that differ only in the name of a part."""
    threatened = {(b.target, b.part) for b in view.exchange.in_air} if view.exchange else set()

    def gist(action: DuelAction) -> Hashable:
        if isinstance(action, Attack):
            rival, part = action.rival, action.part
            return "attack", rival, part in view.bodies[rival].guards, (rival, part) in threatened
        if isinstance(action, Defend):
            return "defend", (view.actor, action.part) in threatened
        return action

    firsts: dict[Hashable, DuelAction] = {}
    for action in actions:
        firsts.setdefault(gist(action), action)
    return list(firsts.values())
