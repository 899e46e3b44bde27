"""The look of Treari's cards: a colour, a shape and a word for each kind."""

from rules.treari.play.field import strength
from rules.treari.ruleset import Rules
from rules.treari.state import Combatant
from screens.widgets.card import CARD_WIDTH, Face
from screens.widgets.text import signed, wrap
from seeds.voice import Voice

HERO, MILITIA, WEAPON, STUNNED, DIES, LIVES = "★", "■", "†", "zZ", "✗", "♥"
_SHAPES = {"grey": HERO, "orange": MILITIA, "blue": "»", "green": "✦"}
_MOST_REPEATED = 3


def card_face(voice: Voice, card: str) -> Face:
    rules = voice.rules
    assert isinstance(rules, Rules)
    data = rules.cards[card]
    printed = rules.strengths[card] if data.kind in ("hero", "militia") else ""
    corner = f"{_SHAPES[data.colour]}{printed} {voice('treari-table-kind', colour=data.colour)}"
    return Face(
        voice.card(card),
        data.colour,
        corner,
        wrap(" ".join(map(voice.say, data.face(rules))), CARD_WIDTH - 2),
    )


def combatant_face(voice: Voice, rules: Rules, combatant: Combatant) -> Face:
    """Its strength as it stands, and on the bottom edge what it carries."""
    face, data = card_face(voice, combatant.card), rules.cards[combatant.card]
    lines = face.lines if data.kind == "hero" else ()
    if combatant.stunned:
        lines = (voice("treari-table-stunned"),)
    corner = f"{_SHAPES[data.colour]}{strength(rules, combatant)}"
    return Face(face.name, face.ink, corner, lines, burden(combatant))


def burden(combatant: Combatant) -> str:
    """Its stun, militia, weapons and this turn's Shots, in a few cells."""
    shots = combatant.boost - combatant.wounds
    return (
        STUNNED * combatant.stunned
        + tally(MILITIA, len(combatant.militia))
        + tally(WEAPON, len(combatant.weapons))
        + (signed(shots) if shots else "")
    )


def tally(shape: str, count: int) -> str:
    return shape * count if count <= _MOST_REPEATED else f"{shape}×{count}"
