"""Treari's board: each seat's dice and field, around the middle of the table."""

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Size

from rules.treari.play.field import field_of
from rules.treari.play.lives import dice, still_in
from rules.treari.state import View
from screens.table.board import Board, Moment
from screens.treari import middle
from screens.treari.art import draw_sky
from screens.treari.faces import LIVES, tally
from screens.treari.fields import draw_field
from screens.treari.layout import Layout, Needs, Place, arrange
from screens.treari.picture import Fray, Picture, picture_of
from screens.treari.spot import Spot
from screens.widgets.canvas import Canvas
from screens.widgets.dice_lives import DiceLives, Lives
from screens.widgets.drawing import Drawing
from screens.widgets.text import fit

_HELD = "▮"


class Felt(Drawing[tuple[Picture, Layout]]):
    """Everything but the dice, which lie on it."""

    def paint(self, canvas: Canvas, subject: tuple[Picture, Layout]) -> None:
        picture, layout = subject
        draw_sky(canvas)
        for box in (layout.middle, *(place.field for place in layout.places)):
            canvas.area(0, box.y, canvas.width, box.height).fill()
        middle.draw_middle(canvas.area(*layout.middle), picture)
        for seat, place in enumerate(layout.places):
            _draw_seat(canvas, picture, seat, place)


class TreariBoard(Board[View]):
    DEFAULT_CSS = """
    TreariBoard { layers: felt dice; }
    TreariBoard Felt { layer: felt; width: 100%; height: 100%; }
    TreariBoard DiceLives { layer: dice; position: absolute; width: 0; height: 0; }
    """

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._felt, self._dice = Felt(), [DiceLives() for _ in range(seats)]

    def compose(self) -> ComposeResult:
        yield self._felt
        yield from self._dice

    def draw(self, moment: Moment[View], room: Size) -> None:
        picture = picture_of(moment)
        needs = needs_of(picture)
        layout = arrange(*room, needs)
        self._felt.show((picture, layout))
        for seat, (widget, place) in enumerate(zip(self._dice, layout.places, strict=True)):
            faces = dice(picture.view.lives[seat])
            faces += (0,) * (needs.dice - len(faces))
            widget.show(Lives(faces, "red" if _is_hit(picture, seat) else "ink", Spot(seat=seat)))
            widget.styles.offset = place.dice.x, place.dice.y
            widget.styles.width, widget.styles.height = place.dice.width, place.dice.height


def needs_of(picture: Picture) -> Needs:
    view, fray = picture.view, picture.middle
    first = (view.seat, view.turn, fray.result.rival if isinstance(fray, Fray) else None)
    return Needs(
        view.seats,
        sorted(still_in(view, view.turn), key=lambda seat: seat not in first),
        middle.rows_wanted(picture),
        max(map(cell_len, picture.voice.names)),
        view.rules.options.dice_for(view.seats),
    )


def _is_hit(picture: Picture, seat: int) -> bool:
    fray = picture.middle
    return (
        isinstance(fray, Fray)
        and fray.result.rival == seat
        and fray.result.after < fray.result.before
    )


def _draw_seat(canvas: Canvas, picture: Picture, seat: int, place: Place) -> None:
    view, voice = picture.view, picture.voice
    name, counts = canvas.area(*place.name), canvas.area(*place.counts)
    # While anyone may answer, the seat that the rules happen to be asking means nothing.
    acts = seat == view.turn and view.actor is not None
    ink = "faint" if not view.lives[seat] else "bold violet" if acts else "bold"
    name.put(0, 0, "▸" * acts, ink)
    name.put(1, 0, str(seat + 1), f"{ink} reverse" if acts else "bold violet")
    pointed = " reverse" * (seat == picture.spot.seat)
    name.put(3, 0, fit(voice.names[seat], name.width - 4), ink + pointed)
    name.mark(Spot(seat=seat))
    if not view.lives[seat]:
        canvas.put(place.counts.x + 1, place.counts.y, voice("treari-table-out"), "faint")
        return
    if counts.height > 1:
        counts.put(1, 0, f"{LIVES}{view.lives[seat]}", "bold red")
    counts.put(1, counts.height - 1, _held(view.hand_sizes[seat], counts), "violet")
    draw_field(canvas.area(*place.field), picture, field_of(view, seat))


def _held(cards: int, room: Canvas) -> str:
    return tally(_HELD, cards) if room.height > 1 else f"{_HELD}{cards}"
