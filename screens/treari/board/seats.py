"""A player's part of the table: their name, their dice and their field."""

from collections.abc import Hashable
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import NULL_REGION, Region
from textual.layout import Layout

from screens.art.colours import SNOW
from screens.art.people import portrait_of
from screens.art.picture import Art
from screens.play.looks import SeatTarget
from screens.treari.board.combatant import CombatantView
from screens.treari.board.layout import PORTRAIT, Place, Shapes, field_places
from screens.treari.board.status import Piece, Status
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.dice import DiceLives
from screens.widgets.drawing import Drawing, Steady
from screens.widgets.pool import ByPlaces, Pool
from screens.widgets.text import first_fitting
from seeds.rivals import habit_word


class Sitter(NamedTuple):
    seat: int
    name: str
    sign: str  # Of the focus, or of the turn.
    is_in: bool
    cards: str
    notes: tuple[str, ...]
    portrait: Art
    lives: Region = NULL_REGION  # Where the seat's dice lie on its plate.
    unseen: int = 0  # Combatants for whom the field has no room at all.


class Plate(Drawing[Sitter]):
    def paint(self, canvas: Canvas, subject: Sitter) -> None:
        canvas.mark(SeatTarget(subject.seat))
        in_a_row = not subject.lives.y
        left = 1 if in_a_row else subject.lives.x
        if left > PORTRAIT.width:
            canvas.area(1, 0, *PORTRAIT).illustrate(subject.portrait)
        ink = chip(SNOW) if subject.sign == "▸" else seat_chip(subject.seat)
        name = f"{subject.sign}{subject.seat + 1} {subject.name}"
        if not in_a_row:
            name += " " * (canvas.width - left - 1 - cell_len(name) - cell_len(subject.cards) - 1)
        end = canvas.put(left, 0, name, ink if subject.is_in else "strike faint on shade")
        aside = f"+{subject.unseen}" if subject.unseen else subject.cards
        end = subject.lives.right if in_a_row else end
        canvas.put(end + 1, 0, first_fitting(canvas.width - end - 1, aside), "grey")
        room = canvas.width - left - 1
        notes = (note for note in subject.notes if cell_len(note) <= room)
        for y, note in zip(range(subject.lives.bottom, canvas.height), notes, strict=False):
            canvas.put(left, y, note, "italic faint")


class Field(Pool[Piece]):
    member = CombatantView

    @property
    def layout(self) -> Layout:
        return ByPlaces(lambda room: field_places(self.shapes, room))

    @property
    def shapes(self) -> Shapes:
        return tuple((piece.face, piece.tags) for piece in self.subjects)

    def shape(self, subject: Piece) -> Hashable:
        return subject.face, subject.tags


class Seat(Steady):
    # Only what is on it shows, so the planet is seen behind.
    DEFAULT_CSS = """
    Seat, Seat Field { visibility: hidden; }
    Seat Drawing { visibility: visible; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.plate, self.lives, self.field = Plate(), DiceLives(), Field()
        self._place = Place(*[NULL_REGION] * 4)

    @property
    def layout(self) -> Layout:
        return ByPlaces(lambda _: self._place[1:])

    def compose(self) -> ComposeResult:
        yield from (self.plate, self.lives, self.field)

    def show(self, subject: Sitter) -> None:
        shapes, place = self.field.shapes, self._place
        unseen = len(shapes) - len(field_places(shapes, place.field.size))
        self.plate.show(subject._replace(lives=place.lives, unseen=unseen))

    def take(self, place: Place) -> Region:
        self._place = place
        if self.plate.subject:
            self.show(self.plate.subject)
        return place.seat


def sitter(status: Status, seat: int) -> Sitter:
    model, voice, view = status.model, status.voice, status.view
    player, is_in = model.players[seat], view.lives[seat] > 0
    notes = (
        voice("treari-state-fallen") if seat in view.fallen else "",
        habit_word(voice, player),
    )
    return Sitter(
        seat,
        voice.names[seat],
        "▸" if seat == status.pointed.seat else "★" if seat == view.turn else " ",
        is_in,
        voice("treari-state-cards", cards=view.hand_sizes[seat]) if is_in else "",
        tuple(filter(None, notes)),
        portrait_of(player),
    )
