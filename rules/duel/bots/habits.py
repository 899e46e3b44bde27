"""Fixed ways to play that a person can learn to read. None leaves the move to the bot's skill."""

from collections.abc import Callable, Sequence

from rules.core.bots import by_name
from rules.core.chance import Chance
from rules.core.values import only
from rules.duel.actions import AnyAction, Attack, Defend, PressOn
from rules.duel.bots.normal import against
from rules.duel.previews import finishes, is_suicide, is_wasted
from rules.duel.state import HEAD_TO_FEET, View

Legal = Sequence[AnyAction]


def reckless(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    if view.phase == "counter":
        return PressOn()
    if view.phase == "attack":
        middle = len(HEAD_TO_FEET) // 2
        return _opening(view, legal, chance, lambda it: -abs(HEAD_TO_FEET.index(it.part) - middle))
    return _strike(view, legal, chance) if view.phase == "answer" else None


def timid(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    return _defence(legal, chance) if view.phase in ("answer", "counter") else None


def vengeful(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    if view.exchange is None:
        return None
    seat, exchange = view.me, view.under_way
    if view.phase == "extra":
        return _strike(view, legal, chance) if seat == exchange.rival else None
    killer = view.bodies[seat].killer
    if killer not in (exchange.attacker, exchange.rival) or killer is None:
        return None
    return say if (say := against(view, killer)) in legal else None


def hoarder(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    if view.phase != "extra" or any(finishes(view, it) for it in only(Attack, legal)):
        return None
    seat, exchange = view.me, view.under_way
    at_risk = exchange.aimed_at(seat)
    if at_risk and Defend(part=at_risk) in legal:
        return Defend(part=at_risk)
    # Two who went on piling up guards, or healing, would never finish.
    options, own = view.rules.options, view.bodies[seat]
    return _defence(legal, chance) if options.extra_defence == "guard" and not own.guards else None


def show_off(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    return _strike(view, legal, chance) if view.phase == "extra" else None


def stubborn(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    return _opening(view, legal, chance, lambda it: -HEAD_TO_FEET.index(it.part))


def bully(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    return _pick_on(view, legal, chance, -1)


def giant_killer(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    return _pick_on(view, legal, chance, +1)


HABITS = by_name(reckless, timid, vengeful, hoarder, show_off, stubborn, bully, giant_killer)


def _pick_on(view: View, legal: Legal, chance: Chance, size: int) -> AnyAction | None:
    """Seeks out the bigger rival, or with a `size` of -1 the smaller, and trades hits with them."""
    parts = view.parts_left
    if view.phase == "answer":
        seat, exchange = view.me, view.under_way
        tempted = size * (parts[exchange.attacker] - parts[seat]) > 0
        return _strike(view, legal, chance) if tempted else None
    if len({parts[seat] for seat in view.living if seat != view.actor}) < 2:
        return None
    return _opening(view, legal, chance, lambda it: size * parts[it.rival])


def _opening(
    view: View, legal: Legal, chance: Chance, appeal: Callable[[Attack], int]
) -> Attack | None:
    return max(_attacks(view, legal, chance), key=appeal) if view.phase == "attack" else None


def _attacks(view: View, legal: Legal, chance: Chance) -> list[Attack]:
    """In any order, but for guarded parts coming last."""
    attacks = (it for it in only(Attack, legal) if not is_wasted(view, it))
    return sorted(chance.shuffled(attacks), key=lambda it: it.part in view.bodies[it.rival].guards)


def _strike(view: View, legal: Legal, chance: Chance) -> Attack | None:
    return next((it for it in _attacks(view, legal, chance) if not is_suicide(view, it)), None)


def _defence(legal: Legal, chance: Chance) -> Defend | None:
    return next((it for it in chance.shuffled(legal) if isinstance(it, Defend)), None)
