"""A question's buttons, in rows that follow the focus when they do not all fit."""

from rich.cells import cell_len

from screens.art.colours import GOLD
from screens.table.tray_model import Button
from screens.widgets.canvas import Canvas, chip, seat_chip

_USUAL_ROWS = 2


def buttons_height(buttons: tuple[Button, ...], width: int, spare_rows: int) -> int:
    return min(max(_USUAL_ROWS, spare_rows), len(_rows(buttons, width)))


def draw_buttons(canvas: Canvas, buttons: tuple[Button, ...]) -> None:
    rows = _rows(buttons, canvas.width)
    focus = next((i for i, row in enumerate(rows) if any(each.focused for each in row)), 0)
    first = max(0, focus - canvas.height + 1)
    for y, row in enumerate(rows[first : first + canvas.height]):
        x = 0
        for button in row:
            x = _draw_button(canvas, x, y, button) + 1
    if first:
        canvas.right(0, "▴", "gold")
    if first + canvas.height < len(rows):
        canvas.right(canvas.height - 1, "▾", "gold")


def _rows(buttons: tuple[Button, ...], width: int) -> list[list[Button]]:
    rows: list[list[Button]] = []
    room = 0
    for button in buttons:
        if cell_len(button.text) > room:
            rows.append([])
            room = width - 1  # The last column is for the arrows that show more rows.
        rows[-1].append(button)
        room -= cell_len(button.text) + 1
    return rows


def _draw_button(canvas: Canvas, x: int, y: int, button: Button) -> int:
    usual = "on shade" if button.seat is None else seat_chip(button.seat)
    ink = chip(GOLD) if button.focused else "faint" if button.inactive else usual
    end = canvas.put(x, y, button.text, ink)
    if ink == "on shade":
        canvas.put(x + 1, y, button.key, "bold gold on shade")
    canvas.area(x, y, end - x, 1).mark(button.target)
    return end
