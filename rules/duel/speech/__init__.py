"""The spoken moves: typed words, in either language, read as actions (D23, D24)."""

from rules.duel.speech.lines import understand, understand_line
from rules.duel.speech.sums import reckon

__all__ = ["reckon", "understand", "understand_line"]
