"""What the menus need of the program that shows them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from app.store.store import Store

if TYPE_CHECKING:
    from rules.core.match import Match, Occasion, Player
    from rules.core.ruleset import RuleSet


class Front(Protocol):
    store: Store
    language: str

    def change_settings(self, **changes: Any) -> None: ...

    def fresh_seed(self) -> int: ...

    def show_menu(self) -> None:
        """Back to the main menu, leaving any match."""

    def start_match(
        self,
        rules: "RuleSet",
        players: "Sequence[Player]",
        seed: int | None = None,
        occasion: "Occasion | None" = None,
        path: Path | None = None,
    ) -> None: ...

    def seat_match(
        self, match: "Match", path: Path | None = None, on_disk: bytes | None = None
    ) -> None: ...

    def hide_secrets(self) -> None: ...

    def push_screen(self, screen: Any) -> object: ...

    def exit(self) -> None: ...
