"""Reasons for the hint key."""

from rules.core.bots import Advice
from rules.core.phrase import Argument, Named, Phrase
from rules.treari.actions import Move, card_of


def because(move: Move, reason: str, **names: Argument) -> Advice[Move]:
    """A move with its hint, which may name the `card` that it plays."""
    if card := card_of(move):
        names["card"] = Named(card)
    return Advice(move, Phrase(f"treari-hint-{reason}", names))
