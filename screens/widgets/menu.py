"""A list of things to do or to set, for the arrows, Enter and the mouse."""

from collections.abc import Sequence
from itertools import chain
from typing import ClassVar

from rich.cells import set_cell_size
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Click, MouseMove
from textual.widgets import OptionList

from screens.widgets.rows import Row
from screens.widgets.text import fit


class Menu(OptionList, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("home", "first"),
        Binding("end", "last"),
        Binding("pageup", "page_up"),
        Binding("pagedown", "page_down"),
    ]

    def __init__(self, label_width: int = 24) -> None:
        super().__init__(markup=False, compact=True)
        self._label_width = label_width
        self.rows: Sequence[Row] = ()

    @property
    def row(self) -> Row | None:
        return None if self.highlighted is None else self.rows[self.highlighted]

    def show(self, rows: Sequence[Row], focus: str = "") -> None:
        names = [row.name for row in rows]
        focus = focus or (self.row.name if self.row else "")
        index = names.index(focus) if focus and focus in names else self.highlighted or 0
        scrolled = self.scroll_y
        self.rows = rows
        lines = ([None, self._line(row)] if row.ruled else [self._line(row)] for row in rows)
        self.set_options(chain.from_iterable(lines))
        self.scroll_y = scrolled
        self.highlighted = min(index, len(rows) - 1) if rows else None

    def on_click(self, click: Click) -> None:
        if click.chain > 1:  # The first click may have put another row under the pointer.
            click.prevent_default()

    def on_mouse_move(self, move: MouseMove) -> None:
        if (index := move.style.meta.get("option")) is not None:
            self.highlighted = index

    def action_turn(self, step: int) -> None:
        if self.row and self.row.turn:
            self.row.turn(step)

    def action_select(self) -> None:
        # At once and not by message, or a second Enter could pick from a screen that is gone.
        if self.row and self.screen.is_active:
            if self.row.pick:
                self.row.pick()
            else:
                self.action_turn(1)

    def _line(self, row: Row) -> Content:
        if not row.value:
            return Content(f" {row.label}")
        width = self._label_width
        label = set_cell_size(fit(row.label, width), width) if width else row.label
        title = (
            row.group and f" {row.group:<{self.app.size.width}}\n",
            "bold $gold on $background",
        )
        value = f"◂ {row.value} ▸" if row.turn else row.value
        problem = (row.problem and f" {row.problem} ", "bold $red on $background")
        return Content.assemble(title, f" {label} {value} ", problem)
