"""Figures and terms as the table writes them."""

from rules.mma.cards import word
from rules.mma.events import Term
from rules.mma.state import Position
from screens.widgets.text import signed
from seeds.voice import Voice


def term_text(voice: Voice, term: Term, position: Position) -> str:
    """A modifier, with the position's under the name of that position."""
    name = word(position if term.modifier == "position" else term.modifier)
    return f"{signed(term.amount)} {voice.say(name)}"


def seat_name(voice: Voice, seat: int) -> str:
    return f"{seat + 1} {voice.names[seat]}"


def pips(count: int, most: int, full: str = "●", empty: str = "○") -> str:
    return full * count + empty * (most - count)
