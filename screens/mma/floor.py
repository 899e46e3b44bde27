"""What lies on the floor of the cage between scenes: the piles, the stakes, the fight's score."""

from collections.abc import Hashable

from rules.core.phrase import Who
from rules.mma import actions as a
from rules.mma.cards import STYLES, word
from rules.mma.play.doping import is_doped
from rules.mma.play.positions import POSITIONS, margin_needed, position_bonus
from rules.mma.previews import Stakes
from rules.mma.setup import committed_seat
from rules.mma.state import View
from screens.mma.faces import STYLE_INKS, face
from screens.mma.wording import pips, seat_name
from screens.widgets.canvas import DASHED, DOUBLE, Canvas
from screens.widgets.card import CARD_HEIGHT, CARD_WIDTH, draw_card, draw_card_back
from screens.widgets.text import fit, signed, wrap
from seeds.voice import Voice

_WIDEST_LIST = 26
_BACK_WIDTH, _BACK_HEIGHT = 5, 3
SCORE_ROWS = 3


def middle(canvas: Canvas, height: int, width: int = _WIDEST_LIST) -> Canvas:
    """An area of that size in the middle, or as much of it as there is room for."""
    width, height = min(width, canvas.width), min(height, canvas.height)
    return canvas.area((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)


def draw_piles(floor: Canvas, voice: Voice, view: View, spot: Hashable) -> None:
    width = min(CARD_WIDTH + 4, floor.width // 2)
    height = min(CARD_HEIGHT + 2 * (floor.height > 2 * CARD_HEIGHT), floor.height - 2)
    area = middle(floor, height + 2, 2 * width)
    deck, basket = (area.area(x, 1, width, height) for x in (0, width))
    for x, key, action in (
        (0, "deck", a.Draw(source="deck")),
        (width, "basket", a.Draw(source="basket")),
    ):
        label = voice(f"mma-table-{key}")
        pile, chosen = area.area(x, 0, width, height + 1), spot == action
        pile.centre(0, f"▾ {label} ▾" if chosen else label, "bold" if chosen else "faint")
        pile.mark(action)
    draw_card_back(deck, "red")
    if view.basket_top:
        draw_card(basket, face(voice, view.basket_top), focused=spot == a.Draw(source="basket"))
    else:
        basket.frame(DASHED, "faint").centre((height - 3) // 2, voice("mma-table-empty"), "faint")
    if view.seat is not None:
        count, limit, doped = len(view.hand), view.rules.options.hand_limit, is_doped(view)
        text = voice("mma-table-own-count", count=count, limit=limit, doped=doped)
        area.centre(height + 1, text, "bold red" if doped else "")


def draw_styles(floor: Canvas, voice: Voice, view: View, spot: Hashable) -> None:
    """The values of the viewer's attacks, style by style."""
    area = middle(floor, len(STYLES) + 2, 22)
    area.centre(0, voice("mma-table-your-attacks"), "bold")
    held = [view.rules.attacks[card] for card in view.hand if card in view.rules.attacks]
    for y, style in enumerate(STYLES, area.height - len(STYLES)):
        values = sorted((attack.value for attack in held if attack.style == style), reverse=True)
        figures = "".join(f"[{value}]" for value in values) or "·"
        row = area.area(0, y, area.width, 1)
        _draw_row(
            row, voice.say(word(style)), figures, STYLE_INKS[style], a.Specialise(style=style), spot
        )


def draw_positions(floor: Canvas, voice: Voice, view: View, spot: Hashable) -> None:
    options, area = view.rules.options, middle(floor, SCORE_ROWS + len(POSITIONS), 22)
    _draw_rounds(area, voice, view)
    for y, position in enumerate(POSITIONS, area.height - len(POSITIONS)):
        allowed = view.bout.margin >= margin_needed(options, position)
        bonus = signed(position_bonus(options, position))
        _draw_row(
            area.area(0, y, area.width, 1),
            voice.say(word(position)),
            bonus if allowed else f"✗ {bonus}",
            "" if allowed else "faint",
            a.ChoosePosition(position=position),
            spot,
        )


def draw_stakes(floor: Canvas, voice: Voice, stakes: Stakes) -> None:
    one, other = stakes.challenger, stakes.challenged
    rows = (
        ("points", one.gain_on_points, other.gain_on_points, "green"),
        ("finish", one.gain_by_finish, other.gain_by_finish, "green"),
        ("loss", -one.loss_by_finish, -other.loss_by_finish, "red"),
    )
    area = middle(floor, len(rows) + 4, floor.width - 2)
    half = area.width // 2
    area.centre(0, voice("mma-table-at-stake"), "bold gold")
    area.put(0, 1, fit(seat_name(voice, one.seat), half - 1), "bold")
    area.right(1, fit(seat_name(voice, other.seat), half - 1), "bold")
    for y, (key, left, right, ink) in enumerate(rows, 2):
        area.centre(y, voice(f"mma-table-stake-{key}"))
        area.put(0, y, signed(left), f"bold {ink}")
        area.right(y, signed(right), f"bold {ink}")
    y = area.height - 1
    area.centre(y, voice("mma-table-stake-refusal"), "faint")
    area.put(0, y, signed(stakes.refusal_gain), "bold green")


def draw_score(canvas: Canvas, voice: Voice, view: View) -> None:
    """The round, the rounds won, and where it is fought."""
    fight = view.bout
    _draw_rounds(canvas, voice, view)
    where = voice.say(word(fight.position))
    if fight.holder is not None and fight.position != "distance" and view.phase == "commit":
        left = fight.holder == fight.challenger.seat
        where += f" {signed(position_bonus(view.rules.options, fight.position))}"
        where = f"◂ {where}" if left else f"{where} ▸"
    canvas.centre(2, where)


def draw_fight(floor: Canvas, voice: Voice, view: View) -> None:
    """The score, and under it the cards on the floor: face down, or being shared out."""
    area = middle(floor, SCORE_ROWS + 1 + _BACK_HEIGHT)
    draw_score(area, voice, view)
    cards = area.area(0, area.height - _BACK_HEIGHT, area.width, _BACK_HEIGHT)
    for y, card in enumerate(view.face_up):
        cards.centre(y, voice.card(card), f"bold {face(voice, card).ink}")
    if view.phase != "commit":
        return
    for x, corner in zip((1, cards.width - 2 * _BACK_WIDTH - 1), view.bout.corners, strict=True):
        # One pile, whatever it holds: the size of a triad is a secret.
        place = cards.area(x, 0, 2 * _BACK_WIDTH, _BACK_HEIGHT)
        if corner.seat == committed_seat(view):
            draw_card_back(place, STYLE_INKS[view.fighters[corner.seat].speciality])
        else:
            place.frame(DASHED, "faint").centre(0, "?", "faint")


def draw_stamp(floor: Canvas, title: str, ink: str, *lines: tuple[str, str]) -> None:
    """A word in a box, over a few lines of text, each with its ink."""
    rows = [(row, line_ink) for text, line_ink in lines for row in wrap(text, floor.width)]
    area = middle(floor, 3 + len(rows), floor.width)
    box = middle(area.area(0, 0, area.width, 3), 3, 22)
    box.frame(DOUBLE, ink).centre(0, title.upper(), f"bold {ink}")
    for y, (text, line_ink) in enumerate(rows, 3):
        area.centre(y, text, line_ink)


def draw_ending(floor: Canvas, voice: Voice, winners: tuple[int, ...]) -> None:
    names = voice.say(tuple(map(Who, winners)))
    draw_stamp(floor, voice("mma-table-belt", winners=len(winners)), "gold", (names, "bold"))


def _draw_rounds(canvas: Canvas, voice: Voice, view: View) -> None:
    fight, needed = view.bout, view.rules.options.rounds_to_win
    left, right = (pips(corner.rounds_won, needed) for corner in fight.corners)
    canvas.centre(0, voice("mma-table-round", round=fight.round).upper(), "bold")
    score = f"{fight.challenger.rounds_won} - {fight.challenged.rounds_won}"
    canvas.centre(1, f"{left}  {score}  {right[::-1]}", "bold gold")


def _draw_row(
    row: Canvas, name: str, figure: str, ink: str, action: Hashable, spot: Hashable
) -> None:
    """A line of a list that follows the focus, and that can be clicked."""
    ink = f"bold {ink} reverse" if spot == action else ink
    row.fill(ink)
    x = row.put(0, 0, f"{'▸' if spot == action else ' '}{name} ", ink)
    row.right(0, f"{fit(figure, row.width - x - 1)} ", ink)
    row.mark(action)
