"""The table's keys. The footer and the rulebook's page of keys are both made from these lists."""

from textual.binding import Binding

DIGITS = tuple("12345678")

# Each command's letter, and its key in a game whose moves are typed.
_COMMANDS = {
    "inspect": ("i,ctrl+o", "ctrl+o"),
    "hint": ("h,f2", "ctrl+t,f2"),
    "undo": ("u,f4", "ctrl+u,f4"),
    "again": ("r", "ctrl+r"),
    "log": ("l,f3", "ctrl+l,f3"),
    "skip": ("s", "ctrl+s"),
}


def table_keys(*, typed: bool) -> list[Binding]:
    unlisted = ("skip", "inspect", "log") if typed else ("skip",)  # "Ctrl+" fills a footer.
    return [
        Binding("left", "point(-1, 0)", show=False),
        Binding("right", "point(1, 0)", "move", show=False, key_display="← → ↑ ↓"),
        Binding("up", "point(0, -1)", show=False),
        Binding("down", "point(0, 1)", show=False),
        Binding("tab", "move(1)", show=False),
        Binding("shift+tab", "move(-1)", show=False),
        Binding("enter", "confirm", "confirm", show=False),
        Binding("question_mark,f1", "help", "rules"),
        *(
            Binding(keys[typed], command, command, show=command not in unlisted, priority=True)
            for command, keys in _COMMANDS.items()
        ),
        Binding("escape", "back", "escape"),
        Binding("space", "hide", "" if typed else "hide", show=False),
        *(Binding(digit, f"claim({seat})", show=False) for seat, digit in enumerate(DIGITS)),
    ]
