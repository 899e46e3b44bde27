"""Five Parts on the main menu: two duellists, their attacks in the air, and a reckoning."""

from screens.widgets.body import MEDIUM, THREAT_INK, Look, draw_body
from screens.widgets.canvas import Canvas


def paint(canvas: Canvas) -> None:
    width = MEDIUM.width
    left = Look(hits=("arms",), threatened=("feet",))
    right = Look(guards=("centre",), hits=("legs",), threatened=("head",))
    draw_body(canvas.area(1, 0, width, MEDIUM.height), MEDIUM, left)
    draw_body(canvas.area(canvas.width - width - 1, 0, width, MEDIUM.height), MEDIUM, right)
    canvas.centre(MEDIUM.row_of("head"), "╌╌╌━━━━━━━━━━━━━━▶", THREAT_INK)
    canvas.centre(MEDIUM.row_of("centre"), "+  −  ×  ÷", "bold teal")
    canvas.centre(MEDIUM.row_of("feet"), "◀━━━━━━━━━━━━━━╌╌╌", THREAT_INK)
    canvas.centre(MEDIUM.height + 1, "111  20  →  1 + 11 + 2 + 0 = 14", "teal")
