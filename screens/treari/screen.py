"""Treari's table: a seat for each player, before the planet, over a line of news."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.layout import Layout

from rules.core.phrase import Named
from rules.treari.play.field import field_of
from rules.treari.previews import Role, strength_terms
from rules.treari.state import Combatant, View
from screens.art.colours import SEAT_COLOURS, darker
from screens.art.motion import between, during, scatter
from screens.art.people import portrait_of
from screens.art.picture import Art, art
from screens.play.looks import Closeup, SeatTarget, SymbolTarget, signed
from screens.table.board import Board, BoardModel
from screens.table.screen import TableScreen
from screens.treari import text
from screens.treari.art.planet import planet, stricken
from screens.treari.board.layout import Place, Shapes, is_crowded, seat_places
from screens.treari.board.seats import Seat, sitter
from screens.treari.board.status import IMPACT, Status, Tag
from screens.treari.faces import card_art, card_face, icon_of
from screens.treari.scenes import Target
from screens.treari.text import whose
from screens.widgets.canvas import Canvas, chip
from screens.widgets.drawing import Drawing, Illustration
from screens.widgets.pool import ByPlaces
from seeds.voice import Voice

_USUAL_HEIGHT = 57  # In hundredths of the window. A crowded table takes the log's rows too.
_CELLS_A_STAR = 70
_FLYER = Size(12, 5)
_ROLES: tuple[Role, ...] = ("attacker", "target", "blocker")
_DISCARDS_NAMED = 6


class Weather(NamedTuple):
    event: str | None = None  # The picture of the event card that strikes the planet.
    progress: float = 1


class Sky(Drawing[Weather]):
    def paint(self, canvas: Canvas, subject: Weather) -> None:
        if canvas.plain:
            return
        for star in range(canvas.width * canvas.height // _CELLS_A_STAR):
            x, y = scatter(star, "x") * canvas.width, scatter("y", star) * canvas.height
            canvas.put(int(x), int(y), "·", "faint")
        side = min(canvas.width // 2, round(2.3 * canvas.height))
        globe = art(stricken, *subject) if subject.event else art(planet)
        picture = globe.at(side, 2 * canvas.height)
        dimmed = picture if subject.event else picture.recoloured(lambda it: darker(it, 0.45))
        canvas.picture(dimmed, canvas.width - side)


class News(Drawing[tuple[Tag, ...]]):
    """As many as fit whole."""

    def paint(self, canvas: Canvas, subject: tuple[Tag, ...]) -> None:
        x = 1
        for words, colour, _ in subject:
            words = f" {words} " if colour else words
            if x + cell_len(words) <= canvas.width:
                x = canvas.put(x, 0, words, chip(colour) if colour else "grey") + 3
        canvas.mark(SymbolTarget("piles"))


class TreariBoard(Board[View]):
    def __init__(self, seats: int) -> None:
        super().__init__(seats)
        self._sky, self._news, self._flyer = Sky(), News(), Illustration()
        self._seats = [Seat() for _ in range(seats)]
        self._flight = Region()  # Where the card that acts is, on its way to what it acts on.
        self._name_cells = self._dice = 1

    @property
    def layout(self) -> Layout:
        return ByPlaces(self._places)

    def compose(self) -> ComposeResult:
        yield from (self._sky, *self._seats, self._news, self._flyer)

    def draw(self, model: BoardModel[View]) -> None:
        status, rules = Status(model), model.view.rules
        self._name_cells = max(map(cell_len, model.voice.names))
        self._dice = rules.options.dice_for(self.seats)
        shapes = self._fields
        for number, seat in enumerate(self._seats):
            seat.lives.show(status.lives(number))
            seat.field.show(status.pieces(number))
            seat.show(sitter(status, number))
        usual = self.app.size.height * _USUAL_HEIGHT // 100 - 1
        places = self._seat_places(Size(self.size.width or self.app.size.width, usual), usual)
        self.set_own_class(is_crowded(places, self._fields), "-crowded")
        self._news.show(tuple(status.news()))
        card = status.happening.card if status.happening else None
        if card in rules.event_cards and model.scene and model.scene.topic == "event":
            self._sky.show(Weather(icon_of(rules.cards[card]), round(model.progress, 2)))
        else:
            self._sky.show(Weather())
        before, self._flight = self._flight, self._on_the_way(status)
        self._flyer.show(card_art(rules, card) if card and self._flight else None)
        # A container only lays itself out again when one of its children asks.
        if shapes != self._fields:
            for seat in self._seats:
                seat.lives.refresh(layout=True)
        elif self._flight == before:
            return
        self._flyer.refresh(layout=True)

    def closeup(self, model: BoardModel[View], target: Hashable) -> Closeup | None:
        voice, view = model.voice, model.view
        match target:
            case Target(combatant=int(wanted)):
                found = (one for one in Status(model).combatants if one.id == wanted)
                return next((_combatant_closeup(voice, view, one) for one in found), None)
            case SeatTarget(seat):
                return _seat_closeup(voice, view, seat, portrait_of(model.players[seat]))
            case SymbolTarget("piles"):
                return _piles_closeup(voice, view)
        return super().closeup(model, target)

    @property
    def _fields(self) -> list[Shapes]:
        return [seat.field.shapes for seat in self._seats]

    def _seat_places(self, room: Size, usual_rows: int) -> list[Place]:
        return seat_places(room, usual_rows, self._fields, self._name_cells, self._dice)

    def _places(self, room: Size) -> list[Region]:
        """The news gives up its row to a long question before any seat moves."""
        tallest = self.styles.max_height
        usual = (int(tallest.resolve(room, self.app.size)) if tallest else room.height) - 1
        rows = min(room.height, usual)
        places = self._seat_places(Size(room.width, rows), usual)
        return [
            Region(0, 0, room.width, rows),
            *(seat.take(place) for seat, place in zip(self._seats, places, strict=True)),
            Region(0, rows, room.width, min(1, room.height - rows)),
            self._flight,
        ]

    def _on_the_way(self, status: Status) -> Region:
        happening, share = status.happening, during(status.model.progress, 0, IMPACT)
        if not (happening and happening.card and share < 1):
            return Region()
        spots = {it: at.center for part in self.query(Drawing) for at, it in part.marks}
        ends: Iterator[Target | None] = (
            next(iter(it), None) for it in (happening.actors, status.goals())
        )
        start, goal = map(spots.get, ends)
        if not (start and goal) or start == goal:
            return Region()
        x, y = between(start, goal, share**2)
        corner = round(x - _FLYER.width / 2), round(y - _FLYER.height / 2)
        return Region(*corner, *_FLYER).translate(-self.region.offset)


class TreariScreen(TableScreen):
    DEFAULT_CSS = f"""
    TreariScreen Board {{ max-height: {_USUAL_HEIGHT}vh; }}
    TreariScreen Board.-crowded {{ max-height: 72vh; }}
    TreariScreen.-tall Hand {{ min-height: 6; }}
    TreariScreen.-towering Hand {{ min-height: 12; max-height: 12; }}
    """
    board_type = TreariBoard


SCREEN = TreariScreen


def _combatant_closeup(voice: Voice, view: View, one: Combatant) -> Closeup:
    face, standing = card_face(voice, one.card), _sum(voice, view, one, None)
    sums = {role: _sum(voice, view, one, role) for role in _ROLES}
    state = ", ".join(text.states(voice, view, one))
    paragraphs = (
        voice("treari-table-strength", role=None, sum=standing),
        *(
            voice("treari-table-strength", role=role, sum=it)
            for role, it in sums.items()
            if it != standing
        ),
        voice.card_text(one.card),
        state and voice("treari-table-now", state=state),
        voice("treari-tip-stunned") if one.stunned else "",
        *(f"{voice.card(gear)}: {voice.card_text(gear)}" for gear in dict.fromkeys(one.cards[:-1])),
        getattr(view.rules.cards[one.card].flavour, voice.language, ""),
    )
    return Closeup(voice.say(whose(one.owner, one.card)), paragraphs, face.colour, face.art)


def _seat_closeup(voice: Voice, view: View, seat: int, portrait: Art) -> Closeup:
    fielded = tuple(Named(one.card) for one in field_of(view, seat))
    paragraphs = (
        text.seat_line(voice, view, seat),
        voice("treari-table-fielded", count=len(fielded), combatants=fielded),
        voice("treari-table-dice"),
    )
    return Closeup(voice.names[seat], paragraphs, SEAT_COLOURS[seat], portrait)


def _piles_closeup(voice: Voice, view: View) -> Closeup:
    top = view.discards[::-1][:_DISCARDS_NAMED]
    latest = voice("treari-table-discards", count=len(top), cards=tuple(map(Named, top)))
    picture = card_art(view.rules, top[0]) if top else None
    return Closeup(text.piles(voice, view), (voice("treari-table-reshuffle"), latest), art=picture)


def _sum(voice: Voice, view: View, one: Combatant, role: Role | None) -> str:
    printed, *added = strength_terms(view, one, role)
    terms = [
        f"{signed(it.amount)} {voice.card(it.card)}"
        if it.card
        else voice("treari-state-shots", amount=signed(it.amount))
        for it in added
    ]
    total = printed.amount + sum(term.amount for term in added)
    return f"{printed.amount} {' '.join(terms)} = {total}" if terms else str(total)
