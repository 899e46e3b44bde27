"""The extra turn, after which the attacks land (D9 to D12)."""

from collections.abc import Sequence

from rules.core.events import Step
from rules.core.values import evolve, replaced
from rules.duel.actions import Attack, Defend
from rules.duel.events import AttackedAgain, Guarded, Healed, Landed
from rules.duel.play import turns
from rules.duel.play.bodies import guarded, healed, land
from rules.duel.ruleset import Options
from rules.duel.state import Blow, Body, Exchange, State, under_way


def spend(state: State, action: Attack | Defend, step: Step) -> State:
    (seat, exchange), options = under_way(state), state.rules.options
    bodies, landings = resolve(options, state.bodies, exchange, seat, action)
    if type(action) is Attack:
        step.tell(AttackedAgain(action.part, seat, action.rival))
    elif options.extra_defence == "heal":
        step.tell(Healed(action.part, seat))
    else:
        step.tell(Guarded(action.part, seat, _spared(state, exchange, seat, bodies)))
    if type(action) is Defend:
        state = evolve(state, bodies=_defended(options, state.bodies, seat, action))
    return turns.settle(step.show(state), bodies, landings, step)


def _defended(
    options: Options, bodies: Sequence[Body], seat: int, action: Defend
) -> tuple[Body, ...]:
    defend = healed if options.extra_defence == "heal" else guarded
    return replaced(tuple(bodies), seat, defend(bodies[seat], action.part))


def _spared(state: State, exchange: Exchange, seat: int, after: Sequence[Body]) -> int | None:
    """The rival, if an attack would have safely killed them and so given them a role."""
    rival, options = exchange.other(seat), state.rules.options
    if len(after[rival].unhit) != 1 or len(state.living) < 3 or options.roles != "players":
        return None
    finish = Attack(rival=rival, part=after[rival].unhit[0])
    instead, _ = resolve(options, state.bodies, exchange, seat, finish)
    return rival if instead[seat].alive and not instead[rival].alive else None


def resolve(
    options: Options, bodies: Sequence[Body], exchange: Exchange, seat: int, action: Attack | Defend
) -> tuple[tuple[Body, ...], list[Landed]]:
    """The bodies once `seat` has spent the extra turn on `action`, and how each attack lands."""
    if isinstance(action, Attack):
        extra = Blow(seat, action.rival, action.part, options.extra_attack_pierces)
        return land(bodies, (*exchange.in_air, extra))
    after, landings = land(_defended(options, bodies, seat, action), exchange.in_air)
    if options.extra_defence == "block":  # It does not outlast a blow that came too late.
        after = replaced(after, seat, evolve(after[seat], guards=()))
    return after, landings
