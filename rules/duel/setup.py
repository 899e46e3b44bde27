"""The opening state, and the one thing in a duel that is ever hidden: Alma fría's numbers."""

from collections import Counter
from collections.abc import Hashable

from rules.core.chance import Chance, derive
from rules.core.state import opening
from rules.core.values import projection
from rules.duel.ruleset import Rules
from rules.duel.state import NO_ROLES, Body, State, Table, View

_as_view, _as_state = projection(Table, View), projection(Table, State)


def deal(rules: Rules, seats: int, chance: Chance) -> State:
    return State(
        **opening(rules, seats),
        phase="attack",
        bodies=(Body(),) * seats,
        exchanges=0,
        exchange=None,
        choosers=(),
        roles=NO_ROLES,
        problem=None,
        calculation=None,
        whispered=None,
    )


def make_view(state: State, seat: int | None) -> View:
    return _as_view(state, seat=seat)


def imagine(view: View, seed: int) -> State:
    # Hidden numbers need no guess: without them, chance draws two when Enigma speaks.
    return _as_state(view, whispered=None, chance=derive("imagine", seed))


def secrets(state: State, seat: int) -> Counter[Hashable]:
    if state.whispered is None or seat == state.holder("alma-fria"):
        return Counter()
    return Counter([("whispered", state.whispered)])
