"""Five Parts: a spoken duel in which a sum decides who gets the extra turn."""

from rules.duel.speech.lines import understand, understand_line
from rules.duel.speech.sums import reckon

__all__ = ["reckon", "understand", "understand_line"]
