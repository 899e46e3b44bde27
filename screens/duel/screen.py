"""The duel's table: the seats along the top, and two bodies that a reckoning comes between."""

from collections.abc import Hashable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType

from rules.core.phrase import Who
from rules.duel.state import NEIGHBOURS, Part, View, term
from screens.art.colours import SEAT_COLOURS
from screens.art.people import body_of
from screens.art.picture import art
from screens.duel import text
from screens.duel.art.fight import PartTarget
from screens.duel.art.players import ROLE_COLOURS, role_portrait, standing_body
from screens.duel.board.figures import figures_of
from screens.duel.board.reckoning import Reckoning, RoleTarget, thoughts_of
from screens.duel.board.seats import Seats, sitter
from screens.duel.board.status import Status, state_of
from screens.play.looks import Closeup, SeatTarget
from screens.table.board import Board, BoardModel
from screens.table.keys import table_keys
from screens.table.screen import TableScreen
from screens.widgets.body import Body
from screens.widgets.drawing import Across


class DuelBoard(Board[View]):
    SCOPED_CSS = False  # Its height goes by the screen's size.
    DEFAULT_CSS = """
    DuelBoard {
        max-height: 13;
        Seats { height: auto; }
        Across { height: 1fr; }
        Body { width: 1fr; height: 100%; }
        Reckoning { width: 40%; min-width: 34; max-width: 56; height: 100%; }
    }
    .-tall DuelBoard { max-height: 19; }
    .-towering DuelBoard { max-height: 76%; }
    """

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._seats, self._bodies, self._reckoning = Seats(), (Body(), Body()), Reckoning()

    def compose(self) -> ComposeResult:
        yield self._seats
        yield Across(self._bodies[0], self._reckoning, self._bodies[1])

    def draw(self, model: BoardModel[View]) -> None:
        status = Status(model)
        if self.seats > 2:  # Two are always in the courtyard.
            self._seats.show([sitter(status, seat) for seat in range(self.seats)])
        for body, figure in zip(self._bodies, figures_of(status), strict=True):
            body.show(figure)
        self._reckoning.show(thoughts := thoughts_of(status))
        self._reckoning.display = thoughts is not None

    def closeup(self, model: BoardModel[View], target: Hashable) -> Closeup | None:
        status = Status(model)
        voice, view = model.voice, status.view
        match target:
            case SeatTarget(seat):
                condition = text.condition(voice, view, seat)
                return _of_a_body(status, seat, voice.names[seat], condition)
            case PartTarget(seat, part):
                title = voice("duel-table-part-of", player=Who(seat), part=term(part))
                return _of_a_body(status, seat, title, *_about_a_part(status, seat, part))
            case RoleTarget(role):
                holder = view.holder(role)
                paragraphs = text.about_role(voice, role, holder)
                alive = holder is None or view.bodies[holder].alive
                portrait = art(role_portrait, role, holder, alive)
                return Closeup(voice.say(term(role)), paragraphs, ROLE_COLOURS[role], portrait)
        return super().closeup(model, target)


class DuelScreen(TableScreen, inherit_bindings=False):
    """Its moves are typed, so every letter belongs to the text box."""

    BINDINGS: ClassVar[list[BindingType]] = [*table_keys(typed=True)]
    board_type = DuelBoard


SCREEN = DuelScreen


def _of_a_body(status: Status, seat: int, title: str, *paragraphs: str) -> Closeup:
    picture = art(standing_body, seat, status.bodies[seat], body_of(status.model.players[seat]))
    return Closeup(title, paragraphs, SEAT_COLOURS[seat], picture)


def _about_a_part(status: Status, seat: int, part: Part) -> list[str]:
    voice, options = status.voice, status.view.rules.options
    paragraphs = [voice("duel-table-part-is", state=state_of(status.bodies[seat], part))]
    if options.short_reach or options.defence_needs_neighbour:
        neighbours = tuple(map(term, NEIGHBOURS[part]))
        paragraphs.append(voice("duel-table-part-touches", parts=neighbours))
    aimed = (blow for blow in status.in_air if (blow.target, blow.part) == (seat, part))
    return [*paragraphs, *text.blows_in_air(voice, aimed)]
