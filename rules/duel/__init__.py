"""Five Parts: a spoken duel in which a sum decides who gets the extra turn."""

from rules.duel.speech import reckon, understand

__all__ = ["reckon", "understand"]
