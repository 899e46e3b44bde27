"""Rules of thumb: how the normal bot plays, and what the hint key says."""

from collections.abc import Sequence

from rules.core.bots import Advice
from rules.core.chance import Chance
from rules.core.phrase import Who
from rules.duel.actions import Attack, Defend, DuelAction, PressOn
from rules.duel.bots import house, lookahead, onlooking
from rules.duel.bots.onlooking import because, clearly_leads
from rules.duel.play.exchange import counter_targets, why_not_defend
from rules.duel.previews import Aftermath, aftermath, left_in_air
from rules.duel.state import PARTS, Body, Part, Table, the, under_way

# With fewer lives than this, two attacks in one exchange would be the end.
SAFE_LIVES = 3


def advise(table: Table, legal: Sequence[DuelAction], chance: Chance) -> Advice[DuelAction]:
    if lookahead.covers(table.rules.options) and table.phase in ("attack", "answer", "extra"):
        return house.advise(table, legal, chance)
    match table.phase:
        case "attack":
            return _opening(table, chance)
        case "answer":
            return _answer(table, chance)
        case "counter":
            return _answer_to_counter(table)
        case "roles":
            return onlooking.role(table)
        case "extra":
            return _extra_turn(table, legal, chance)
        case _:
            return onlooking.have_a_say(table, legal, chance)


def _opening(table: Table, chance: Chance) -> Advice[DuelAction]:
    rivals = chance.shuffled(seat for seat in table.living if seat != table.actor)
    rival = max(rivals, key=lambda seat: len(table.bodies[seat].unhit))
    part = _soft_spot(table.bodies[rival], PARTS, chance)
    reason = "leader" if len(rivals) > 1 else "open"
    return because(Attack(rival=rival, part=part), reason, rival=Who(rival), part=the(part))


def _answer(table: Table, chance: Chance) -> Advice[DuelAction]:
    seat, exchange = under_way(table)
    own, attacker = table.bodies[seat], table.bodies[exchange.attacker]
    defence = Defend(part=exchange.part)
    if not counter_targets(table, exchange):
        return because(defence, "only-defence")
    if why_not_defend(table, exchange):
        return _counter(table, "only-counter", chance)
    if table.rules.options.reckoning == "after-counter":
        return _answer_at_no_risk(table, chance)
    if len(table.living) > 2:
        return because(defence, "defend-crowd")
    if own.lives < max(SAFE_LIVES, attacker.lives):
        return because(defence, "defend-weak")
    return _counter(table, "trade", chance)


def _answer_at_no_risk(table: Table, chance: Chance) -> Advice[DuelAction]:
    """A defence that ends the exchange is safe, but only whoever leads can win by it."""
    seat, exchange = under_way(table)
    others = [parts for other, parts in enumerate(table.parts_left) if other != seat]
    if table.parts_left[seat] > max(others):
        return because(Defend(part=exchange.part), "defend-lead")
    return _counter(table, "must-trade", chance)


def _counter(table: Table, reason: str, chance: Chance) -> Advice[DuelAction]:
    _, exchange = under_way(table)
    part = _soft_spot(table.bodies[exchange.attacker], counter_targets(table, exchange), chance)
    return because(Attack(rival=exchange.attacker, part=part), reason, part=the(part))


def _answer_to_counter(table: Table) -> Advice[DuelAction]:
    seat, exchange = under_way(table)
    assert exchange.counter is not None
    rival = exchange.rival
    if not left_in_air(table, PressOn()).bodies[rival].alive:
        return because(PressOn(), "press-on-first", rival=Who(rival))
    if table.bodies[seat].lives < max(2, table.bodies[rival].lives):
        return because(Defend(part=exchange.counter), "defend-weak")
    return because(PressOn(), "press-on")


def _soft_spot(body: Body, within: tuple[Part, ...], chance: Chance) -> Part:
    exposed = [part for part in body.exposed if part in within]
    return chance.pick(exposed or [part for part in body.unhit if part in within])


def _extra_turn(table: Table, legal: Sequence[DuelAction], chance: Chance) -> Advice[DuelAction]:
    seat, exchange = under_way(table)
    other = exchange.other(seat)
    far_behind = clearly_leads(table, other, seat)

    def merit(action: Attack | Defend) -> tuple[int, ...]:
        after = aftermath(table, action)
        own, rival = after.bodies[seat], after.bodies[other]
        # With both alive, a void blow was aimed at a part that the one before it hit.
        wasted = own.alive and rival.alive and any(it.effect == "void" for it in after.landings)
        in_style = isinstance(action, Defend) == far_behind
        return own.alive, not rival.alive, not wasted, in_style, len(own.unhit) - len(rival.unhit)

    actions = chance.shuffled(action for action in legal if isinstance(action, Attack | Defend))
    best = max(actions, key=merit)
    reason = _what_it_does(table, best, aftermath(table, best))
    return because(best, reason, rival=Who(other), part=the(best.part))


def _what_it_does(table: Table, action: Attack | Defend, after: Aftermath) -> str:
    """The name of the hint that is true of that extra turn."""
    seat, exchange = under_way(table)
    if not after.bodies[seat].alive:
        return "doomed"
    if isinstance(action, Attack):
        if not after.bodies[action.rival].alive:
            return "finish"
        return "break-guard" if after.landings[-1].effect == "absorbed" else "press"
    if table.rules.options.extra_defence == "heal":
        return "heal"
    threatened = any((blow.target, blow.part) == (seat, action.part) for blow in exchange.in_air)
    return "guard-now" if threatened else "guard"
