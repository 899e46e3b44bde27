"""The list of games. A game's name finds its folder in `rules/`, `seeds/` and `screens/`."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Literal

from rules.core.errors import Refusal
from rules.core.phrase import say
from rules.core.text import suggestion

if TYPE_CHECKING:
    from rules.core.game import AnyGame

Layer = Literal["rules", "seeds", "screens"]


class UnknownGame(Refusal, KeyError):
    """A `ValueError` like any mistake, and the `KeyError` that a mapping raises."""


class Registry(Mapping[str, "AnyGame"]):
    """The games by name. None is imported until it is used, so the menu starts quickly."""

    def __init__(self, *names: str) -> None:
        self._packages = {name: f"{{layer}}.{name}" for name in names}

    def register(self, name: str, package: str) -> None:
        """Add a game that lives elsewhere, such as in `mygame.{layer}`."""
        self._packages[name] = package

    def package(self, name: str, layer: Layer) -> str:
        if name not in self._packages:
            given, hint = str(name)[:30], suggestion(str(name), self)
            raise UnknownGame(say("file-unknown-game", given=given, games=tuple(self), hint=hint))
        return self._packages[name].format(layer=layer)

    def part(self, name: str, layer: Layer, target: str) -> Any:
        """The `module:attribute` in that game's folder of that layer."""
        return resolve_name(f"{self.package(name, layer)}.{target}")

    def __getitem__(self, name: str) -> "AnyGame":
        game: AnyGame = self.part(name, "rules", "game:GAME")
        return game

    def __contains__(self, name: object) -> bool:
        return name in self._packages

    def __iter__(self) -> Iterator[str]:
        return iter(self._packages)

    def __len__(self) -> int:
        return len(self._packages)


GAMES = Registry("mma", "treari", "duel")
