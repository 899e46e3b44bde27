"""MMA's table: the seats, the cage between its corners, the cards in play, and the stakes."""

from collections.abc import Hashable, Iterator

from textual.app import ComposeResult
from textual.containers import Grid

from rules.core.phrase import Who
from rules.core.values import evolve
from rules.mma.state import UNANSWERED, View
from screens.art.colours import SEAT_COLOURS
from screens.art.picture import art
from screens.mma import text
from screens.mma.art.cage import portrait
from screens.mma.board.cage import Cage, spectacle
from screens.mma.board.corners import Corner, panels
from screens.mma.board.seats import Seat, sitter
from screens.mma.board.status import Status
from screens.mma.board.triads import PlayedTarget, planned, revealed
from screens.play.looks import CardTarget, Closeup, SeatTarget
from screens.table.board import Board, BoardModel
from screens.table.screen import TableScreen
from screens.widgets.card import Card
from screens.widgets.drawing import Across
from screens.widgets.page import Text
from screens.widgets.round_result import RoundResult, Triad
from screens.widgets.text import in_colours


class MmaBoard(Board[View]):
    SCOPED_CSS = False  # Its rules depend on the screen's size.
    DEFAULT_CSS = """
    MmaBoard { max-height: 12; }
    MmaBoard.-busy { max-height: 17; }
    MmaBoard > Grid { height: 99fr; max-height: 2; grid-gutter: 0 1; padding-left: 1; }
    MmaBoard > .-of-2 { grid-size: 2; }
    MmaBoard > .-of-3 { grid-size: 3; }
    MmaBoard > .-of-4 { grid-size: 4; }
    MmaBoard > .-many { grid-size: 3; max-height: 4; }
    MmaBoard #arena { height: 1fr; }
    MmaBoard #standing { height: auto; padding: 0 1; color: $grey; background: $shade; }
    MmaBoard Cage { width: 1fr; }
    MmaBoard Corner { width: 28; }
    MmaBoard Corner.-alone { width: 40; }
    MmaBoard Corner.-slim { width: 24; }

    .-narrow MmaBoard > .-of-4 { max-height: 3; }
    .-narrow MmaBoard #standing { min-height: 2; }  /* A challenge's stakes take two rows. */
    .-narrow MmaBoard #standing.-busy { min-height: 0; }

    .-wide MmaBoard Corner, .-vast MmaBoard Corner { width: 36; }
    .-wide MmaBoard Corner.-alone, .-vast MmaBoard Corner.-alone { width: 44; }
    .-wide MmaBoard Corner.-slim, .-vast MmaBoard Corner.-slim { width: 24; }

    .-tall MmaBoard { max-height: 16; }
    .-tall MmaBoard.-busy { max-height: 23; }
    .-tall MmaBoard Triad > Across { height: 3; }
    .-tall MmaBoard RoundResult Triad > Across { height: 4; }
    .-towering MmaBoard, .-towering MmaBoard.-busy { max-height: 80%; }
    .-towering MmaBoard Triad > Across { height: 7; }
    """

    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._seats = [Seat() for _ in range(seats)]
        self._corners, self._cage = (Corner(), Corner()), Cage()
        self._plan, self.result, self._standing = Triad(), RoundResult(), Text(id="standing")

    def compose(self) -> ComposeResult:
        yield Grid(*self._seats, classes="-many" if self.seats > 4 else f"-of-{self.seats}")
        yield Across(self._corners[0], self._cage, self._corners[1], id="arena")
        yield from (self._standing, self._plan, self.result)

    def draw(self, model: BoardModel[View]) -> None:
        status, voice = Status(model), model.voice
        for part in (self, self._standing):
            part.set_own_class(bool(status.happening or status.plan), "-busy")
        for seat, view in enumerate(self._seats):
            view.show(sitter(status, seat))
        for corner, panel in zip(self._corners, both := panels(status), strict=True):
            corner.display = panel is not None
            corner.set_class(None in both, "-alone")
            corner.set_class(bool(status.happening or not status.view.fight), "-slim")
            corner.show(panel)
        self._cage.show(spectacle(status))
        self._standing.show(in_colours(" ".join(_standing(status)), voice.names))
        self._plan.show(planned(status))
        self.result.show(*revealed(status))

    def closeup(self, model: BoardModel[View], target: Hashable) -> Closeup | None:
        status, voice = Status(model), model.voice
        view = status.view
        if isinstance(target, SeatTarget):
            seat = target.seat
            lines = [text.fighter_line(voice, view, seat)]
            if status.seen:
                lines += text.seen_lines(voice, status.seen[seat].scouting)
            picture = art(portrait, status.bodies[seat])
            return Closeup(voice.names[seat], tuple(lines), SEAT_COLOURS[seat], picture)
        closeup, power = super().closeup(model, target), ""
        if isinstance(target, PlayedTarget) and status.fought:
            own = evolve(view, seat=target.seat)
            power = text.power_line(voice, own, target.card, status.fought.position)
        elif isinstance(target, CardTarget) and target.card in view.hand:
            power = text.power_line(voice, view, target.card)
        return closeup and evolve(closeup, paragraphs=(*closeup.paragraphs, power))


class MmaScreen(TableScreen):
    DEFAULT_CSS = """
    MmaScreen Hand { min-height: 4; max-height: 8; }
    MmaScreen.-tall Hand { min-height: 7; max-height: 12; }
    MmaScreen.-towering Hand { min-height: 11; max-height: 12; }
    MmaScreen #body Hand.-away { min-height: 0; }
    """
    board_type = MmaBoard

    def cards_in_sight(self) -> list[Card]:
        """Even a lone person's hand makes way for a result."""
        is_watching = bool(self._models.board.scene and not self._models.board.asked_on)
        self.hand.set_own_class(is_watching, "-away")
        return [] if is_watching else list(map(_ticked, super().cards_in_sight()))


SCREEN = MmaScreen


def _ticked(card: Card) -> Card:
    """The tick takes the gap after the letter, so that picking a card moves none."""
    return card._replace(key=f"{card.key:1}{card.face.corner}", face=evolve(card.face, corner=""))


def _standing(status: Status) -> Iterator[str]:
    model, voice, view = status.model, status.voice, status.view
    if view.fight is None or (status.happening and status.is_weighing_up):
        yield text.goal_line(voice, view)
        return
    standing, *at_stake = text.fight_lines(voice, view)
    if (model.asked_on or model.view).fight is None:
        standing = voice("mma-table-if-challenged", rival=Who(view.under_way.challenged.seat))
    if not (status.plan and view.under_way.round == 1):
        yield standing
    if status.seen and not status.fought and (last := status.seen[0].last_round):
        yield voice("mma-table-last-round", **last.arguments())
    if not status.happening and view.phase in (*UNANSWERED, "commit"):
        yield from at_stake
    for seat, backed in model.calls if view.seat is None else ():
        yield voice("mma-table-backs", player=Who(seat), backed=Who(backed))
    silent = [seat for seat in model.callers if seat not in dict(model.calls)]
    if silent and not status.happening:
        keys = tuple(voice("mma-table-call-key", player=Who(it), digit=it + 1) for it in silent)
        yield voice("mma-table-calls", keys=keys)
