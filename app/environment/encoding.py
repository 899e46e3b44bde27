"""One rule set's moves and views as numbers. Nothing here names a game, a card or an action."""

from collections.abc import Iterable
from math import prod
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from app.environment.domains import Domain, Domains, Frame, hints_of
from app.environment.features import Row, record_features
from rules import GAMES
from rules.core.actions import Action, Unlisted
from rules.core.ruleset import RuleSet
from rules.core.state import View

A = TypeVar("A", bound=Action)


class _Block(NamedTuple):
    """The numbers of one kind of action: one for each way to fill in its fields."""

    first: int
    fields: dict[str, Domain]

    @property
    def size(self) -> int:
        return prod(len(domain.labels) for domain in self.fields.values())

    def number(self, action: Action, frame: Frame) -> int:
        number = 0
        for name, (labels, number_of) in self.fields.items():
            number = number * len(labels) + number_of(getattr(action, name), frame)
        return self.first + number


class Encoding:
    """Seats are counted from the viewer, so one policy can play them all."""

    def __init__(self, rules: RuleSet, seats: int) -> None:
        game = GAMES[rules.game]
        view_type = type(game.view(game.start(rules, seats, 0), None))
        self._domains = Domains(view_type, rules, seats)
        self._features = record_features(view_type, self._domains)
        self.features = [name.removeprefix(".") for name in self._features.names]
        self.actions = 0
        self._blocks: dict[type[Action], _Block] = {}
        for kind in game.action_types:
            if not issubclass(kind, Unlisted):
                self._blocks[kind] = block = _Block(self.actions, self._fields(kind))
                self.actions += block.size

    def __reduce__(self) -> tuple[Any, ...]:
        """It is made of closures, so another process works it out again."""
        return Encoding, (self._domains.rules, self._domains.seats)

    def observation(self, view: View) -> NDArray[np.float32]:
        row = np.zeros(len(self.features), np.float32)
        self._features.write(view, self._domains.frame(view), cast(Row, row.data), 0)
        return row

    def moves(self, view: View, legal: Iterable[A]) -> dict[int, A]:
        """The legal moves by their numbers."""
        frame = self._domains.frame(view)
        return {self._blocks[type(action)].number(action, frame): action for action in legal}

    def meaning(self, number: int) -> str:
        """Such as `challenge rival=+1`."""
        for kind, block in self._blocks.items():
            if 0 <= (rest := number - block.first) < block.size:
                words: list[str] = []
                for name, domain in reversed(block.fields.items()):
                    rest, place = divmod(rest, len(domain.labels))
                    words.insert(0, f"{name}={domain.labels[place]}")
                return " ".join([kind.model_fields["kind"].default, *words])
        raise ValueError(f"There is no action {number}. They are 0 to {self.actions - 1}.")

    def _fields(self, kind: type[Action]) -> dict[str, Domain]:
        hints, fields = hints_of(kind), {}
        _, *names = kind.model_fields
        for name in names:
            if not (domain := self._domains.of(hints[name])):
                raise TypeError(f"the values of {kind.__name__}.{name} cannot be listed")
            fields[name] = domain
        return fields
