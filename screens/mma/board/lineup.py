"""Between fights: everyone in a row with their hand as a fan, and the two piles."""

from rich.cells import cell_len

from rules.mma import actions as a
from rules.mma.events import DopingTested
from rules.mma.play.doping import is_doped
from rules.mma.state import View
from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS, SNOW
from screens.art.picture import art
from screens.mma import text
from screens.mma.art.cage import Stand, line_up
from screens.mma.art.faces import face
from screens.mma.board.panel import BAD
from screens.mma.board.stage import Stage
from screens.play.looks import CardTarget, SeatTarget, SymbolTarget
from screens.widgets.canvas import Canvas, chip, seat_chip
from screens.widgets.card import Card, draw_card, draw_card_back, draw_fan
from screens.widgets.text import first_fitting


def draw_line_up(canvas: Canvas, stage: Stage) -> None:
    view, card = stage.view, 11 if canvas.width < 110 else 13 if canvas.height < 24 else 20
    stacked = canvas.height >= 24
    piles = card + 2 if stacked else card + 8
    span = canvas.width - piles
    canvas.illustrate(art(line_up, span, tuple(_stand(stage, seat) for seat in range(view.seats))))
    for seat in range(view.seats):
        left, right = (span * edge // view.seats for edge in (seat, seat + 1))
        _draw_place(canvas.area(left, 0, right - left, canvas.height), stage, seat)
    _draw_piles(canvas.area(span, 0, piles, canvas.height - 1), stage, card, stacked=stacked)
    draw_own_count(canvas.area(span - 1, canvas.height - 1, piles + 1, 1), stage)


def draw_own_count(canvas: Canvas, stage: Stage) -> None:
    view = stage.view
    if view.seat is not None and not view.fighters[view.seat].out:
        count, limit, doped = len(view.hand), view.rules.options.hand_limit, is_doped(view)
        words = stage.voice("mma-table-own-count", count=count, limit=limit, doped=doped)
        canvas.right(0, f" {words} ", chip(BAD) if doped else f"{SNOW} on {NIGHT}")


def _stand(stage: Stage, seat: int) -> Stand:
    view, event = stage.view, stage.sight and stage.sight.event
    fighter = view.fighters[seat]
    aim = event if isinstance(event, DopingTested) else stage.target
    aimed = isinstance(aim, a.DemandTest | DopingTested) and aim.rival == seat
    wins = bool(view.outcome and seat in view.outcome.winners)
    pose = "stance" if seat == stage.actor else "waiting"
    pose = "cheering" if wins else "sitting" if fighter.out or seat == view.cheat else pose
    return Stand(pose, fighter.injuries, lit=wins or aimed or seat == stage.actor)


def _draw_place(place: Canvas, stage: Stage, seat: int) -> None:
    view, voice, foot = stage.view, stage.voice, place.height - 1
    place.mark(SeatTarget(seat))
    moves = stage.notes.card_moves[seat] if stage.notes else ()
    dealt = " ".join(f"{move:+}" for move in moves).replace("-", "−")
    style = text.style_of(voice, view, seat)
    speciality = view.fighters[seat].speciality
    short = voice("mma-table-face-style", style=speciality) if speciality else ""
    both = (f"{name} {dealt}".strip() for name in (style, short))
    words = first_fitting(place.width - 4, *both, dealt, short)
    x = (place.width - 3 - cell_len(words) - bool(words)) // 2
    place.put(place.put(x, foot, f" {seat + 1} ", seat_chip(seat)) + 1, foot, words, SNOW)
    if not view.fighters[seat].out:
        rows = 1 if place.width < 24 or place.height < 13 else 3 if place.width < 44 else 4
        width, top = 3 * rows + 2, foot - rows - (place.height > 12)
        left = max(0, place.width // 2 - width - place.height // 4 - (rows == 1))
        draw_hand(place.area(left, top, width, rows), view, seat)


def draw_hand(canvas: Canvas, view: View, seat: int) -> None:
    """A fan, which in a single row is the cards' edges."""
    if canvas.height > 1:
        draw_fan(canvas, view.hand_sizes[seat], SEAT_COLOURS[seat])
    else:
        canvas.put(0, 0, "▐" * text.fan_size(view, seat), f"{SEAT_COLOURS[seat]} on {NIGHT}")
    canvas.mark(SymbolTarget("fan"))


def _draw_piles(canvas: Canvas, stage: Stage, width: int, *, stacked: bool) -> None:
    voice, top = stage.voice, stage.view.basket_top
    rows = min(canvas.height - 2, width * 2 // 3 + 1)
    y = canvas.height - rows - 2
    if stacked:
        deck, basket = (canvas.area(0, at, width, rows + 1) for at in (y - rows - 2, y))
    else:
        deck, basket = canvas.area(0, y, 6, rows + 1), canvas.area(7, y, width, rows + 1)
    for pile, name in ((deck, "deck"), (basket, "basket")):
        chosen = isinstance(stage.target, a.Draw) and stage.target.source == name
        ink = chip(GOLD) if chosen else f"bold {SNOW} on {NIGHT}"
        pile.fill(f"on {NIGHT}")
        pile.area(0, 0, pile.width, 1).fill(ink)
        pile.centre(0, voice(f"mma-table-{name}"), ink)
        pile.mark(SymbolTarget(name))
    draw_card_back(deck.area(0, 1, deck.width, rows))
    slot = basket.area(0, 1, width, rows)
    if top:
        draw_card(slot, Card(face(voice, top)))
        slot.mark(CardTarget(top))
    else:
        slot.centre(rows // 2, voice("mma-table-empty"), f"{SNOW} on {NIGHT}")
