"""The middle of the table: an attack, a card that has just been played, or else the piles."""

from rich.cells import cell_len

from rules.core.values import evolve
from screens.treari import charges
from screens.treari.art import draw_sky
from screens.treari.faces import card_face
from screens.treari.picture import Fray, Picture, Showing
from screens.widgets.canvas import DASHED, Canvas
from screens.widgets.card import CARD_HEIGHT, CARD_WIDTH, draw_card, draw_card_back
from screens.widgets.text import fit, wrap

_SHOWN_WIDTH = CARD_WIDTH + 2
_PILE_ROWS = 3


def rows_wanted(picture: Picture) -> int:
    match picture.middle:
        case Fray() as fray:
            return charges.rows_wanted(picture, fray)
        case Showing(sentences=sentences):
            return max(CARD_HEIGHT, len(sentences))
    return 0


def draw_middle(canvas: Canvas, picture: Picture) -> None:
    match picture.middle:
        case Fray() as fray:
            charges.draw_attack(canvas, picture, fray)
        case Showing() as showing:
            _draw_showing(canvas, picture, showing)
        case None if canvas.height >= _PILE_ROWS:
            _draw_piles(canvas, picture)
        case None:
            _draw_counts(canvas, picture)


def _draw_showing(canvas: Canvas, picture: Picture, showing: Showing) -> None:
    room = canvas.width - _SHOWN_WIDTH - 4
    lines = [line for sentence in showing.sentences for line in wrap(sentence, room)]
    if len(lines) > canvas.height:
        lines = [fit(sentence, room) for sentence in showing.sentences]
    if len(lines) > canvas.height:
        lines[canvas.height - 1 :] = ["…"]
    x = 1 + (room - max(map(cell_len, lines))) // 2
    height = min(canvas.height, CARD_HEIGHT)
    # It turns over: its back narrows to an edge, and its face widens from it.
    width = max(2, round(_SHOWN_WIDTH * abs(2 * picture.progress - 1)))
    card = canvas.area(
        x + (_SHOWN_WIDTH - width) // 2, (canvas.height - height) // 2, width, height
    )
    if 2 * picture.progress <= 1:
        draw_card_back(card, "violet")
    else:
        draw_card(card, card_face(picture.voice, showing.card), focused=True)
    if picture.progress == 1:
        for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
            canvas.put(x + _SHOWN_WIDTH + 2, y, line)


def _draw_piles(canvas: Canvas, picture: Picture) -> None:
    view, voice, centre = picture.view, picture.voice, canvas.width // 2
    draw_sky(canvas)
    deck = canvas.area(centre - CARD_WIDTH - 1, 0, CARD_WIDTH, canvas.height)
    discards = canvas.area(centre + 1, 0, CARD_WIDTH, canvas.height)
    draw_card_back(deck, "violet")
    if view.discards:
        face = card_face(voice, view.discards[-1])
        draw_card(discards, face if canvas.height >= CARD_HEIGHT - 1 else evolve(face, lines=()))
    else:
        discards.frame(DASHED, "faint")
    y = (canvas.height - 1) // 2
    before = canvas.area(0, 0, centre - CARD_WIDTH - 1, canvas.height)
    before.right(y, f" {voice('treari-table-deck', count=view.deck_size)} ", "faint")
    count = voice("treari-table-discards", count=len(view.discards))
    canvas.put(centre + CARD_WIDTH + 1, y, f" {count} ", "faint")


def _draw_counts(canvas: Canvas, picture: Picture) -> None:
    view, voice, y = picture.view, picture.voice, (canvas.height - 1) // 2
    deck = voice("treari-table-deck", count=view.deck_size)
    discards = voice("treari-table-discards", count=len(view.discards))
    canvas.put(1, y, "╌" * (canvas.width - 2), "faint")
    canvas.centre(y, f" ✦ {deck} · {discards} ✦ ", "violet")
