"""The panels beside the cage: the stakes, what is known of a fighter, their dice, or the basket."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from rules.core.phrase import Who
from rules.mma import events as e
from screens.art.colours import SEAT_COLOURS, STEEL, lighter
from screens.mma import scenes, text
from screens.mma.board.status import Status
from screens.mma.faces import card_face, in_order
from screens.play.looks import CardTarget, Face, SeatTarget, SymbolTarget, counted
from screens.widgets.canvas import Canvas, chip
from screens.widgets.card import Card, card_fit, draw_card
from screens.widgets.dice import die_width, draw_dice, rows_for_dice, tumbling
from screens.widgets.drawing import Drawing
from screens.widgets.text import first_fitting, wrap

_LARGEST_DIE, _TALLEST_CARD = 7, 12


class Line(NamedTuple):
    words: str
    ink: str = ""
    target: Hashable = None
    or_else: str = ""  # Sums up this line and the rest, if they have no room.


class Panel(NamedTuple):
    titles: tuple[str, ...]  # Ever shorter.
    colour: str
    target: Hashable
    lines: tuple[Line, ...] = ()  # The most telling first.
    dice: tuple[int, ...] = ()
    card: Face | None = None


class Corner(Drawing[Panel]):
    def paint(self, canvas: Canvas, subject: Panel) -> None:
        if canvas.height < 2:
            return
        canvas.fill("on shade")
        canvas.mark(subject.target)
        canvas.area(0, 0, canvas.width, 1).fill(ink := chip(subject.colour))
        canvas.put(1, 0, first_fitting(canvas.width - 1, *subject.titles), ink)
        inside, y = canvas.area(1, 1, canvas.width - 1, canvas.height - 1), 0
        for line, following in zip_longest(subject.lines, subject.lines[1:]):
            rows = len(wrap(line.words, inside.width))
            if y + rows + bool(following and following.or_else) > inside.height:
                inside.put(0, y, line.or_else, "faint on shade")
                return
            inside.area(0, y, inside.width, rows).mark(line.target)
            y = inside.paragraph(y, line.words, f"{line.ink} on shade")
        _draw_dice(inside.area(0, y, inside.width, inside.height - y), subject)
        place = canvas.area(0, 1, canvas.width, min(inside.height, _TALLEST_CARD))
        if subject.card and card_fit(subject.card, place.width, place.height):
            draw_card(place, Card(subject.card))


def _draw_dice(canvas: Canvas, panel: Panel) -> None:
    dice = [(die, lighter(panel.colour, 0.7)) for die in panel.dice]
    if rows := rows_for_dice(len(dice), canvas.width, min(canvas.height, _LARGEST_DIE)):
        left = (canvas.width - (die_width(rows) + 1) * len(dice)) // 2
        draw_dice(canvas.area(left, (canvas.height - rows) // 2, canvas.width, rows), dice)


def panels(status: Status) -> tuple[Panel | None, Panel | None]:
    """The left one and the right."""
    if isinstance(status.event, e.BulkRolled):
        return _bulk_roll(status, status.event)
    if status.view.fight is None:
        return None, _basket(status)
    left, right = (_corner(status, seat) for seat in scenes.left_to_right(status.view))
    return left, right


def _corner(status: Status, seat: int) -> Panel | None:
    voice, view, event = status.voice, status.view, status.event
    rolls = isinstance(event, e.RoundFought) and status.happening and status.happening.pair is None
    if (status.plan and seat == view.seat) or (event and not rolls):
        return None
    name, style = voice.names[seat], text.style_of(voice, view, seat)
    titled = voice("mma-table-specialist-in", player=Who(seat), style=style) if style else ""
    panel = Panel((titled, name), SEAT_COLOURS[seat], SeatTarget(seat))
    if isinstance(event, e.RoundFought):
        side = event.side(seat)
        burnt = voice("mma-table-burns", fuel=text.listed(voice, side.fuel), count=len(side.fuel))
        dice = _thrown(side.final_dice, seat, status.progress)
        return panel._replace(lines=(Line(burnt, "gold"),), dice=dice)
    known = tuple(_known(status, seat))
    if not status.is_weighing_up:
        titles = (voice(f"mma-table-{key}", player=Who(seat)) for key in ("known", "holds"))
        return panel._replace(titles=(*titles, name), lines=known) if known else panel
    cards = [it.target.card for it in known if isinstance(it.target, CardTarget)]
    held = [Line(voice("mma-table-seen-hand", cards=text.described(voice, cards)), "faint")]
    return panel._replace(lines=(*_stakes(status, seat), *(held if cards else ())))


def _stakes(status: Status, seat: int) -> Iterator[Line]:
    *gains, loss = text.stake_lines(status.voice, status.view, seat)
    yield from (Line(gain, "green", SymbolTarget("stakes")) for gain in gains)
    yield Line(loss, "red", SymbolTarget("stakes"))


def _known(status: Status, seat: int) -> Iterator[Line]:
    voice, view = status.voice, status.view
    if not status.seen:
        return
    seen = status.seen[seat].scouting
    held = Counter(in_order(view.rules, seen.in_hand)) - Counter(view.face_up)
    if not (left := held.total()):
        yield Line(voice("mma-table-seen-nothing"), "faint")
    for card, copies in held.items():
        shown, more = card_face(voice, card), voice("mma-table-more", count=left)
        name = counted(shown.name, copies)
        yield Line(f"{name}: {', '.join(shown.lines)}", "", CardTarget(card), more)
        left -= copies
    if seen.triads:
        yield Line(text.triad_line(voice, seen.triads[0]), "faint")


def _basket(status: Status) -> Panel:
    voice, top = status.voice, status.view.basket_top
    panel = Panel((voice("mma-table-basket"),), STEEL, SymbolTarget("basket"))
    if top is None:
        return panel._replace(lines=(Line(text.basket_line(voice, status.view), "faint"),))
    return panel._replace(card=card_face(voice, top), target=CardTarget(top))


def _bulk_roll(status: Status, rolled: e.BulkRolled) -> tuple[Panel, Panel]:
    voice, seat = status.voice, rolled.seat
    own, neutral = _thrown((rolled.die, rolled.neutral), seat, status.progress)
    bonus = Line(voice("mma-table-bulk-bonus", bonus=rolled.bonus), "green")
    return (
        Panel((voice.names[seat],), SEAT_COLOURS[seat], SeatTarget(seat), (bonus,), dice=(own,)),
        Panel((voice("mma-table-neutral"),), STEEL, None, dice=(neutral,)),
    )


def _thrown(dice: tuple[int, ...], seat: int, progress: float) -> tuple[int, ...]:
    if progress > 0.6:
        return dice
    return tuple(tumbling(progress, seat + place) for place in range(len(dice)))
