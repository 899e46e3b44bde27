"""Names that stand for objects which are only imported on first use."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import TypeVar, cast

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """Maps a game's name to the object at `package.module:attribute`."""

    def __init__(self, **targets: str) -> None:
        self.targets = targets

    def __getitem__(self, name: str) -> T:
        return cast(T, resolve_name(self.targets[name]))

    def __contains__(self, name: object) -> bool:
        return name in self.targets

    def __iter__(self) -> Iterator[str]:
        return iter(self.targets)

    def __len__(self) -> int:
        return len(self.targets)
