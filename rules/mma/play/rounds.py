"""A round: picking its cards in private, the reveal, the injuries, and whether the fight ends."""

from rules.core.chance import Chance
from rules.core.events import Step
from rules.core.values import evolve, replaced, without
from rules.mma.actions import Commit, Pick
from rules.mma.events import Committed, Finish, Forfeited, Injured, RoundFought, Side, Victory
from rules.mma.play import abilities, injuries, piles, spoils
from rules.mma.play.fights import decide
from rules.mma.play.scoring import attack_points, defended, is_strong, modifiers, turn_over
from rules.mma.ruleset import Options, Rules
from rules.mma.state import NO_PLAN, Cards, Known, Plan, State, Table


def unpicked(known: Known) -> Cards:
    plan = known.plan
    return without(known.hand, *plan.fuel, *plan.triad)


def fuel_needed(table: Table) -> frozenset[str]:
    """The first round needs stamina or strength; later ones can run on morale, as a rule."""
    return table.rules.openers if table.under_way.round == 1 else table.rules.sustainers


def lacks_fuel(table: Table, cards: Cards) -> bool:
    """Whether the round cannot be fought on those cards."""
    return not table.rules.options.fuel_optional and fuel_needed(table).isdisjoint(cards)


def with_card(table: Table, plan: Plan, card: str) -> Plan:
    if card in table.rules.fuel:
        return Plan((*plan.fuel, card), plan.triad)
    return Plan(plan.fuel, (*plan.triad, card))


def pick(state: State, action: Pick, step: Step) -> State:
    plan = with_card(state, state.plan, action.card)
    return evolve(state, plans=replaced(state.plans, state.me, plan))


def commit(state: State, action: Commit, step: Step) -> State:
    """The challenged fighter commits first."""
    step.tell(Committed(state.me, state.under_way.round))
    if state.me == state.turn:
        return _fight_round(step.show(state), step)
    return evolve(state, actor=state.turn, used=())


def _fight_round(state: State, step: Step) -> State:
    fight, options = state.under_way, state.rules.options
    result = _resolve(
        state, state.plans[fight.challenger.seat], state.plans[fight.challenged.seat], step
    )
    step.tell(result)
    beaten_triad = state.plans[result.loser].triad
    state = step.show(_record(state, result))
    if result.injuries:
        state = _injure(state, result, step)
    state = abilities.take_effect(state, result, step)
    if options.defences_spent:
        state = _spend_defence(state, result.side(result.winner), step)
    if finish := _finish(state, result, step):
        brutal = result.margin >= options.brutal_margin
        state = decide(state, result.winner, finish, step, brutal=brutal)
    else:
        state = abilities.carried(state, result, step)
    return state if state.outcome else spoils.offer(state, result, beaten_triad, step)


def _resolve(table: Table, challenger: Plan, challenged: Plan, chance: Chance) -> RoundFought:
    fight, options = table.under_way, table.rules.options
    rolls = rolls_for(options, challenger.triad, challenged.triad)
    sides = (
        _side(table, fight.challenger.seat, challenger, challenged, rolls),
        _side(table, fight.challenged.seat, challenged, challenger, rolls),
    )
    victory: Victory
    if defended(sides[0].triad) or defended(sides[1].triad):
        sides = evolve(sides[0], terms=()), evolve(sides[1], terms=())
        loser, winner = sorted(sides, key=lambda side: defended(side.triad))
        victory = "defence"
    else:
        sides = _rolled(table, *sides, rolls, chance)
        loser, winner = sorted(sides, key=lambda side: side.total)
        victory = "roll" if any(played.power for played in winner.triad) else "harmless"
    margin = winner.total - loser.total if victory == "roll" else 1
    return RoundFought(
        round=fight.round,
        position=fight.position,
        holder=fight.holder,
        sides=sides,
        winner=winner.seat,
        loser=loser.seat,
        victory=victory,
        margin=margin,
        injuries=margin // options.injury_margin if victory == "roll" else 0,
    )


def rolls_for(options: Options, triad: Cards, other: Cards) -> int:
    """How often each fighter rolls in a round. A card with none against it is a pair too."""
    return max(len(triad), len(other), 1) if options.roll == "pair" else 1


def _side(table: Table, seat: int, own: Plan, other: Plan, rolls: int) -> Side:
    """A fighter's half of the round, before any dice."""
    triad = turn_over(table, seat, own.triad, other.triad)
    terms = modifiers(table, seat, own, other, attack_points(table.rules.options, triad), rolls)
    if table.rules.abilities:
        theirs = turn_over(table, table.under_way.rival(seat).seat, other.triad, own.triad)
        terms += abilities.roll_terms(table.rules, triad, theirs)
    return Side(seat, own.fuel, triad, terms, ())


def extra_dice(table: Table, seat: int) -> int:
    """What a cheat rolls in secret beside each die. Only the best of them is shown."""
    options = table.rules.options
    return (
        options.doping_dice
        if table.under_way.corner(seat).cards_at_start > options.hand_limit
        else 0
    )


def _rolled(
    table: Table, first: Side, second: Side, rolls: int, chance: Chance
) -> tuple[Side, Side]:
    """Equal totals are rolled again."""
    dice = table.rules.options.dice_per_roll
    lead, counted = first.total - second.total, rolls * dice
    own: list[int] = []
    other: list[int] = []
    while not own or sum(own[-counted:]) + lead == sum(other[-counted:]):
        for faces, seat in ((own, first.seat), (other, second.seat)) * rolls:
            tries = range(1 + extra_dice(table, seat))
            faces += [max(chance.roll() for _ in tries) for _ in range(dice)]
    return (
        evolve(first, dice=tuple(own), counted=counted),
        evolve(second, dice=tuple(other), counted=counted),
    )


def _record(state: State, result: RoundFought) -> State:
    """Burns the fuel, and marks the win."""
    fight = evolve(state.under_way, holder=result.winner, margin=result.margin)
    for side in result.sides:
        seat, corner = side.seat, fight.corner(side.seat)
        corner = evolve(
            corner,
            rounds_won=corner.rounds_won + 1 if seat == result.winner else corner.rounds_won,
            burnt_strength=is_strong(state.rules, corner, side.fuel),
            bonuses=(),
        )
        if state.rules.options.fuel_burns:
            state = piles.spend(state, seat, *side.fuel)
        else:
            state = piles.give_up(state, seat, *side.fuel)
            corner = evolve(corner, set_aside=corner.set_aside + side.fuel)
        fight = fight.with_corner(corner)
        state = piles.show(state, seat, *state.plans[seat].triad)
    return evolve(state, fight=fight, plans=(NO_PLAN,) * state.seats)


def _injure(state: State, result: RoundFought, step: Step) -> State:
    state = injuries.injure(state, result.loser, result.injuries)
    total = state.fighters[result.loser].injuries
    step.tell(Injured(result.loser, result.winner, result.margin, result.injuries, total))
    return step.show(state)


def _spend_defence(state: State, winner: Side, step: Step) -> State:
    for played in winner.triad:
        if played.effect == "comes-off":
            step.tell(Forfeited(winner.seat, played.card))
            state = step.show(piles.spend(state, winner.seat, played.card))
    return state


def _finish(table: Table, result: RoundFought, step: Step) -> Finish | None:
    options = table.rules.options
    too_injured = table.fighters[result.loser].injuries >= options.ko_injuries
    if too_injured or result.margin >= min(options.ko_margin, options.brutal_margin):
        return "submission" if _submitted(table.rules, result.side(result.winner)) else "ko"
    if use := abilities.finisher(table.rules, result):
        step.tell(use.told(result.margin))
        step.show(table)
        attack = table.rules.attacks.get(use.card) if use.by == result.winner else None
        return "submission" if attack and attack.kind == "submission" else "ko"
    won = table.under_way.corner(result.winner).rounds_won
    return "points" if won >= options.rounds_to_win else None


def _submitted(rules: Rules, winner: Side) -> bool:
    scoring = [played.card for played in winner.triad if played.effect == "scores"]
    return bool(scoring) and rules.attacks[scoring[-1]].kind == "submission"
