"""The table's keys. The footer and the rulebook's page of keys are both made from this list.

A second key stands in for a letter while a text box takes the letters.
"""

from textual.binding import Binding

TABLE_KEYS = [
    Binding("left,shift+tab", "move(-1)", show=False),
    Binding("right,tab", "move(1)", "move", show=False, key_display="← →"),
    Binding("up", "jump(-1)", show=False),
    Binding("down", "jump(1)", "jump", show=False, key_display="↑ ↓"),
    Binding("enter", "confirm", "confirm", show=False),
    Binding("question_mark,f1", "help", "rules"),
    Binding("i,ctrl+o", "inspect", "inspect"),
    Binding("h,f2", "hint", "hint"),
    Binding("u,f4", "undo", "undo"),
    Binding("l,f3", "log", "log"),
    Binding("escape", "back", "escape"),
    Binding("space", "hide", "hide", show=False),
    Binding("s", "hurry", "hurry", show=False),
]
