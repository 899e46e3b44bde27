"""Top Card, a tiny fourth game. It shows all that a game must bring."""

from pathlib import Path

SEEDS = Path(__file__).parent / "seeds"
