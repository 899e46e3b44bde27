"""Five Parts: a spoken duel in which a sum decides who gets the extra turn."""

from rules.duel.speech import reckon, understand, understand_line

__all__ = ["reckon", "understand", "understand_line"]
