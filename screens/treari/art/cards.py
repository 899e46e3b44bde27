"""The look of Treari's cards."""

from screens.table.looks import Face
from seeds.voice import Voice


def card_face(voice: Voice, card: str) -> Face:
    return Face(voice.card(card))
