"""Treari's small pictures. It imports no rules, so that the menu can draw them too."""

from screens.widgets.canvas import Canvas

ROBOT = ("╭─┴─╮", "┤● ●├", "╰┬─┬╯")
HEROES = (
    ("╲ ● ╱", " ███ ", "░▌ ▐░"),
    ("  ●  ", "╱███╲", "░▌ ▐░"),
    ("  ● ╱", "░███ ", "░▌ ▐ "),
    ("╲ ●  ", " ███░", " ▌ ▐░"),
)
_SKY_SPACING, _SKY_SHIFT = 23, 37


def hero_picture(card: str) -> tuple[str, ...]:
    """The same pose for a hero in every match."""
    return HEROES[sum(map(ord, card)) % len(HEROES)]


def draw_picture(canvas: Canvas, top: int, rows: tuple[str, ...], ink: str) -> None:
    for y, row in enumerate(rows, top):
        canvas.centre(y, row, ink)


def draw_sky(canvas: Canvas) -> None:
    for y in range(canvas.height):
        for x in range((y * y + 1) * _SKY_SHIFT % _SKY_SPACING, canvas.width, _SKY_SPACING + y % 5):
            canvas.put(x, y, "·" if (x + y) % 4 else "✦", "violet")
