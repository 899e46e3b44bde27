"""Where each game's seeds are."""

from pathlib import Path

STANDARD = "standard"
GUIDE = "guide"  # The short rules of the guided game, which the set-up screen does not offer.

_HERE = Path(__file__).parent
COMMON = _HERE / "common"
FOLDERS = {
    "mma": _HERE / "mma",
    "treari": _HERE / "treari",
    "duel": _HERE / "duel",
}


def preset_path(game: str, preset: str) -> Path:
    return FOLDERS[game] / "presets" / f"{preset}.toml"


def presets(game: str) -> list[str]:
    """A game's presets by name, the standard one first."""
    names = {path.stem for path in preset_path(game, STANDARD).parent.glob("*.toml")}
    return [STANDARD, *sorted(names - {STANDARD, GUIDE})]
