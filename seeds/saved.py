"""A save as the menu lists it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from rules.core.phrase import Phrase


@dataclass(frozen=True)
class Saved:
    path: Path
    modified: float
    game: str = ""
    standings: tuple[tuple[str, int], ...] = ()  # Each player's name and score.
    lap: int = 0
    over: bool = False
    problem: Phrase | None = None  # Why it cannot be opened; then only its path and date are known.


def first_unfinished(saves: Iterable[Saved]) -> Saved | None:
    return next((saved for saved in saves if not (saved.problem or saved.over)), None)
