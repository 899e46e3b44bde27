"""The spectators, who fill whatever rows a tall screen has to spare."""

from screens.widgets.canvas import Canvas

_SPECTATOR_WIDTH, _ROW_HEIGHT, _MOST_ROWS = 5, 2, 3
_SHIRTS = ("faint", "faint", "teal", "faint", "faint", "gold", "faint")
STANDS_HEIGHT = _ROW_HEIGHT * _MOST_ROWS


def draw_stands(canvas: Canvas, *, cheering: bool) -> None:
    """Staggered rows of heads and shoulders, from the bottom edge up."""
    for row in range(min(_MOST_ROWS, canvas.height // _ROW_HEIGHT)):
        y, left = canvas.height - _ROW_HEIGHT * (row + 1), 1 + 2 * (row % 2)
        for seat, x in enumerate(range(left, canvas.width - 3, _SPECTATOR_WIDTH), 3 * row):
            canvas.put(x, y, "╲●╱" if cheering and seat % 3 else " ● ", "faint")
            canvas.put(x, y + 1, "▟█▙", _SHIRTS[seat % len(_SHIRTS)])
