"""States, actions and events as plain JSON data, and back through pydantic."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Union

from pydantic import Field, TypeAdapter

from rules.core.actions import Action, TableAction
from rules.core.events import Event, TableEvent
from rules.core.game import AnyGame
from rules.core.ruleset import RuleSet
from rules.core.state import State

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


@cache
def action_adapter(game: AnyGame) -> TypeAdapter[Action]:
    """Validates data as one of a game's actions, a union discriminated by `kind`."""
    union: Any = Union[(*game.action_types, *TableAction.__subclasses__())]
    return TypeAdapter(Annotated[union, Field(discriminator="kind")])


def dump_action(action: Action) -> dict[str, Any]:
    return action.model_dump(mode="json")


def dump_event(event: Event) -> dict[str, Any]:
    return {"event": event.tag, **_adapter(type(event)).dump_python(event, mode="json")}


def dump_state(state: State) -> Any:
    """Without the rule set, which a save holds once."""
    return _adapter(type(state)).dump_python(state, mode="json", exclude={"rules"})


class Reader:
    """Reads one match's data, and raises `ValueError` for what that match could not hold."""

    def __init__(self, game: AnyGame, rules: RuleSet, seats: int) -> None:
        self._game, self._rules, self._seats = game, rules, seats
        self._context = {"seats": seats, "cards": rules.cards}
        kinds: tuple[type[Event], ...] = (*game.event_types, *TableEvent.__subclasses__())
        self._events = {kind.tag: kind for kind in kinds}

    def action(self, data: dict[str, Any]) -> Action:
        return action_adapter(self._game).validate_python(data, context=self._context)

    def event(self, data: dict[str, Any]) -> Event:
        kind = self._events.get(str(data.get("event")))
        if kind is None:
            raise ValueError("an event is of no known kind")
        event: Event = _adapter(kind).validate_python(data, context=self._context)
        return event

    def state(self, data: dict[str, Any]) -> State:
        state: State = _adapter(self._game.state_type).validate_python(
            data | {"rules": self._rules}, context=self._context
        )
        if broken := self._broken_invariant(state):
            raise ValueError(broken)
        return state

    def _broken_invariant(self, state: State) -> str | None:
        outcome = state.outcome
        if state.seats != self._seats:
            return "the seats and the players differ"
        if not 1 <= state.lap <= state.last_lap <= self._rules.options.max_laps:
            return "the lap is out of range"
        if (state.actor is None) == (outcome is None):
            return "the match is neither over nor under way"
        if outcome and not (outcome.winners and outcome.reason in self._game.endings):
            return "the outcome is not one of this game's"
        if broken := next(iter(self._game.broken_invariants(state)), None):
            return broken
        return None if outcome or self._game.legal(state) else "there is no move to make"
