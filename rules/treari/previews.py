"""Consequences before the choice, from a view and by the same code as the result."""

from collections.abc import Callable, Mapping, Sequence
from inspect import unwrap
from typing import Any, Literal, NamedTuple

from rules.core.actions import Action
from rules.core.events import Event, Moment, Step
from rules.core.values import evolve
from rules.treari.actions import AnyAction, Block, ChooseOmen, EndTurn, Launch, Pass, Shield
from rules.treari.events import Forecast
from rules.treari.game import PHASES
from rules.treari.legal import blocking
from rules.treari.play.action_cards import land
from rules.treari.play.combat import reckon, resolve
from rules.treari.play.field import field_of
from rules.treari.play.turn import chosen_omen
from rules.treari.state import AnyTable, Combatant, Table, View, as_table

Role = Literal["attacker", "target", "blocker"]

_FORESEEN: Mapping[type[Action], Callable[[Any, Any, Step], Any]] = {
    kind: unwrap(play)
    for phase in PHASES.values()
    for kind, play in phase.plays.items()
    if kind not in (Pass, EndTurn)
} | {ChooseOmen: chosen_omen}


class Preview(NamedTuple):
    table: Table  # For its lives, combatants and attack; it does not say who is asked next.
    events: tuple[Event, ...]


class Term(NamedTuple):
    source: Literal["printed", "militia", "weapon", "boost", "wounds", "ability"]
    amount: int
    card: str | None  # Where it comes from; None for what lasts only this turn.


def preview(table: Table, *actions: AnyAction, seat: int | None = None) -> Preview:
    """What allowed actions would do if nobody replied. They are the actor's, or else `seat`'s.

    A card in the air lands, unless one of them Shields it. No draw or end of turn is foreseen.
    """
    step = Step(0)
    return Preview(_foresee(as_table(table), actions, seat, step), tuple(step.events))


def whole_result(
    view: View, *actions: AnyAction, seat: int | None = None
) -> tuple[Moment[View], ...]:
    """All that follows if nobody replies to those actions: an attack is launched and lands, and
    sets off its abilities. Nobody can foresee what a draw brings, or the hand of one who falls."""
    first, step = evolve(view, seat=None, hand=()), Step(0)
    last = _foresee(first, actions, seat, step)
    if last.attack and last.attack.charges:
        if last.phase == "send" and Launch() not in actions:
            last = _foresee(last, [Launch()], None, step)
        last = resolve(last, step)
    return step.moments(view.rules.game, first, last, lambda shown: shown)


def _foresee(
    table: AnyTable, actions: Sequence[AnyAction], seat: int | None, step: Step
) -> AnyTable:
    if seat is not None:
        table = evolve(table, actor=seat)
    for action in actions:
        if table.threat and not isinstance(action, Shield):
            table = land(table, step)
        if play := _FORESEEN.get(type(action)):
            table = play(table, action, step)
    return land(table, step) if table.threat else table


def forecast(table: Table, *actions: AnyAction, seat: int | None = None) -> Forecast | None:
    """How the attack would end after those actions and no others. None without an attack."""
    table = preview(table, *actions, seat=seat).table
    return reckon(table) if table.attack else None


def blocks(table: Table, seat: int) -> list[Block]:
    """The blocks that a seat could set against the attack, whoever is being asked."""
    verdicts = blocking(table, seat) if table.phase == "answer" else ()
    return [action for action, reason in verdicts if isinstance(action, Block) and not reason]


def strength_terms(table: Table, combatant: Combatant, role: Role | None = None) -> list[Term]:
    """The sum behind a combatant's strength: as it stands, or with its part in a combat.

    Matching an opponent's strength needs that opponent, so only a `Combat` has it.
    """
    printed, powers, card = table.rules.strengths, table.rules.powers, combatant.card
    terms = [
        Term("printed", printed[card], card),
        *(Term("militia", printed[militia], militia) for militia in combatant.militia),
        *(Term("weapon", printed[weapon], weapon) for weapon in combatant.weapons),
        Term("boost", combatant.boost, None),
        Term("wounds", -combatant.wounds, None),
    ]
    if role:
        for source in (card, *combatant.weapons):
            own = powers[source]
            bonus = {
                "attacker": own.attack,
                "target": own.defence,
                "blocker": own.defence + own.blocking,
            }
            terms.append(Term("ability", bonus[role], source))
        allied = (one for ally in field_of(table, combatant.owner) for one in ally.cards)
        terms += (Term("ability", powers[one].support, one) for one in allied)
    return [term for term in terms if term.amount]
