"""A seat's combatants: as cards if they fit, and otherwise as a line each, or less."""

from math import ceil

from rules.core.values import evolve
from rules.treari.play.field import strength
from rules.treari.state import Combatant
from screens.treari.art import ROBOT, draw_picture, hero_picture
from screens.treari.faces import DIES, burden, combatant_face
from screens.treari.picture import Fray, Picture
from screens.treari.spot import Spot
from screens.widgets.canvas import DASHED, ROUND, Canvas
from screens.widgets.card import CARD_HEIGHT, CARD_WIDTH, Face, draw_card
from screens.widgets.text import fit, wrap

_CARD_ROWS, _NARROWEST_CARD = 3, 9
_NARROWEST_CHIP, _NAMED_CHIP, _WIDEST_CHIP = 3, 7, 17
_ATTACKS, _MORE_WIDTH = "▶", 3


def draw_field(canvas: Canvas, picture: Picture, field: list[Combatant]) -> None:
    if not field:
        if canvas.height >= _CARD_ROWS:
            place = canvas.area(0, 0, _card_width(canvas.height), canvas.height)
            inside = place.frame(DASHED, "faint")
            inside.centre((inside.height - 1) // 2, picture.voice("treari-table-empty"), "faint")
        return
    rows = ceil(len(field) / max(1, canvas.width // _NARROWEST_CARD))
    if canvas.height >= rows * _CARD_ROWS:
        _draw_cards(canvas, picture, field, rows)
    else:
        _draw_chips(canvas, picture, field)


def _card_width(height: int) -> int:
    return CARD_WIDTH + max(0, height - CARD_HEIGHT)


def _draw_cards(canvas: Canvas, picture: Picture, field: list[Combatant], rows: int) -> None:
    columns, height = ceil(len(field) / rows), canvas.height // rows
    width = min(_card_width(height), canvas.width // columns)
    for index, combatant in enumerate(field):
        row, column = divmod(index, columns)
        card = canvas.area(column * width, row * height, width, height)
        face = combatant_face(picture.voice, picture.view.rules, combatant)
        face = evolve(face, lines=_whole_lines(face, width - 2, height - 2))
        focused = combatant.id == picture.spot.combatant
        blank = draw_card(card, face, focused=focused, faded=combatant.stunned and not focused)
        if blank.height >= len(ROBOT):
            is_hero = picture.view.rules.kinds[combatant.card] == "hero"
            art = hero_picture(combatant.card) if is_hero else ROBOT
            draw_picture(blank, 0, art, "faint" if combatant.stunned else face.ink)
        part = _part(picture, combatant)
        card.put(width - 1 - len(part), 0, part, "bold red")
        card.mark(Spot(combatant.id))


def _whole_lines(face: Face, width: int, rows: int) -> tuple[str, ...]:
    """Its ability if all of it fits under the name, since half of one would mislead."""
    lines = wrap(" ".join(face.lines), width)
    whole = all(len(word) <= width for line in face.lines for word in line.split())
    return lines if whole and len(wrap(face.name, width)) + len(lines) <= rows else ()


def _draw_chips(canvas: Canvas, picture: Picture, field: list[Combatant]) -> None:
    if canvas.height > 1:  # A bracket, to tell one seat's lines from the next one's.
        canvas.area(0, 0, canvas.width + 1, canvas.height).frame(ROUND, "faint")
        canvas = canvas.area(1, 0, canvas.width - 1, canvas.height)
        canvas.fill()
    if len(field) > canvas.width // _NARROWEST_CHIP * canvas.height:
        canvas, field = _window(canvas, picture, field)
    columns = max(1, ceil(len(field) / canvas.height))
    width = min(_WIDEST_CHIP, canvas.width // columns)
    for index, combatant in enumerate(field):
        row, column = divmod(index, columns)
        _draw_chip(canvas.area(column * width, row, width - 1, 1), picture, combatant)


def _window(
    canvas: Canvas, picture: Picture, field: list[Combatant]
) -> tuple[Canvas, list[Combatant]]:
    """As many as fit, the one pointed at among them, and a count of the rest."""
    inner = canvas.area(0, 0, canvas.width - _MORE_WIDTH, canvas.height)
    count = inner.width // _NARROWEST_CHIP * inner.height
    pointed = next((i for i, one in enumerate(field) if one.id == picture.spot.combatant), 0)
    first = max(0, pointed + 1 - count)
    canvas.right(canvas.height - 1, f"+{len(field) - count}", "faint")
    return inner, field[first : first + count]


def _draw_chip(canvas: Canvas, picture: Picture, combatant: Combatant) -> None:
    rules = picture.view.rules
    colour = "faint" if combatant.stunned else rules.cards[combatant.card].colour
    focused = combatant.id == picture.spot.combatant
    ink = f"{colour} reverse" if focused else f"{colour} on shade"
    part, carried = _part(picture, combatant), burden(combatant)
    canvas.fill(ink)
    x = canvas.put(0, 0, str(strength(rules, combatant)), f"bold {ink}")
    x = canvas.put(x, 0, part, f"bold {ink}" if focused else "bold red on shade")
    if canvas.width >= _NAMED_CHIP - 1:
        x += not part
        x = canvas.put(
            x, 0, fit(picture.voice.card(combatant.card), canvas.width - x - len(carried)), ink
        )
    canvas.put(x, 0, carried, f"bold {ink}")
    canvas.mark(Spot(combatant.id))


def _part(picture: Picture, combatant: Combatant) -> str:
    """Whether it attacks, and whether it would die."""
    fray = picture.middle
    if not isinstance(fray, Fray) or (fray.done and picture.progress == 1):
        return ""
    clashes = fray.result.clashes
    combats = [clash.combat for clash in clashes if clash.combat]
    sides = [side for combat in combats for side in (combat.attacker, combat.defender)]
    dies = any(side.combatant == combatant.id and side.fate == "dies" for side in sides)
    return DIES * dies + _ATTACKS * any(clash.attacker == combatant.id for clash in clashes)
