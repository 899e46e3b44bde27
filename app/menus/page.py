"""The screens that are one list, with a note on the row in focus and a picture."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, get_args

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.events import Key
from textual.widgets import Static
from textual.worker import get_current_worker

from app.menus.sheet import Front, Layout, Line, Sheet
from rules import GAMES
from rules.core.errors import Refusal
from screens.art.picture import art
from screens.widgets.drawing import Illustration
from screens.widgets.graph import Graph
from screens.widgets.inputs import TextInput
from screens.widgets.menu import Menu
from screens.widgets.page import Heading, Page, Text
from screens.widgets.rows import Row
from screens.widgets.text import in_colours

_LONGEST_TYPED = 300


class MenuPage(Page):
    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "choose", key_display="↑↓ Enter", priority=True),
        Binding("right", "turn(1)", "change", key_display="←→"),
        Binding("left", "turn(-1)", show=False),
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", show=False, priority=True),
        Binding("question_mark,f1", "help", "rules"),
    ]
    label_width = 24
    app: Front  # type: ignore[assignment]

    def __init__(self, game: str | None = None) -> None:
        super().__init__()
        self.game = game or next(iter(GAMES))  # Whose picture and rulebook are at hand.
        self.menu, self.note = Menu(self.label_width), Static(markup=False, id="note")
        self.picture = Illustration(id="picture")
        self.complaint = ""  # Takes the note's place until the focus moves.
        self._complained_at: int | None = None
        self._just_shown = True

    def heading(self) -> Heading:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.menu, self.note, id="list")
        yield self.picture

    def redraw(self, focus: str = "") -> None:
        self.menu.show([self._watched(row) for row in self.rows()], focus)
        self.banner.show(self.heading())
        self.follow_focus()

    def follow_focus(self) -> None:
        if self.menu.highlighted != self._complained_at:
            self.complaint = ""
        note = self.menu.row.note if self.menu.row else ""
        complaint = Content.styled(self.complaint, "bold $red")
        self.note.update(complaint or Content(note), layout=False)
        self.show_picture()
        self.refresh_bindings()

    def show_picture(self) -> None:
        self.picture.show(art(GAMES.part(self.game, "screens", "art.emblem:emblem")))

    def complain(self, text: str) -> None:
        self.complaint, self._complained_at = text, self.menu.highlighted
        self.follow_focus()

    def attempt(self, deed: Callable[[], object]) -> None:
        """A refusal takes the note's place."""
        try:
            deed()
        except Refusal as refusal:
            self.complain(" ".join(map(self.voice.say, refusal.reasons)))

    def confirms(self, key: Key) -> bool:
        return key.key == "enter"

    def is_careful(self) -> bool:
        return self._just_shown

    def take_key(self, key: Key) -> bool:
        self._just_shown = False
        return False

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or any(row.turn for row in self.menu.rows)

    def on_screen_resume(self) -> None:
        self._just_shown = True

    def on_option_list_option_highlighted(self) -> None:
        self.follow_focus()

    def action_choose(self) -> None:
        self.menu.action_select()

    def action_turn(self, step: int) -> None:
        self.menu.action_turn(step)

    def action_move(self, step: int) -> None:
        (self.menu.action_cursor_down if step > 0 else self.menu.action_cursor_up)()
        self.follow_focus()

    def action_help(self) -> None:
        import seeds  # Only now, so that the main menu loads no game.

        self.app.show_rules(seeds.load(self.game))

    def carry_out(self, deed: Callable[..., object], *arguments: object) -> None:
        self.complaint = ""
        self.attempt(partial(deed, *arguments))
        if self.is_active:
            self.refit()

    def _watched(self, row: Row) -> Row:
        pick, turn = (deed and partial(self.carry_out, deed) for deed in (row.pick, row.turn))
        return replace(row, pick=pick, turn=turn)


class SheetPage(MenuPage):
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.label_width = sheet, sheet.label_width
        super().__init__(sheet.game)
        self._lines, self._footnotes, self._graph = Text(id="lines"), Text(id="footnotes"), Graph()

    def compose_body(self) -> ComposeResult:
        story = self._lines, self._graph, self._footnotes
        if self.sheet.layout == "podium":
            yield from (Vertical(self.picture, self.menu, id="list"), Vertical(*story, id="story"))
        elif self.sheet.layout == "aside":
            yield Vertical(self.menu, self.picture, self.note, id="list")
            yield Vertical(*story, id="story")
        else:
            yield from (Vertical(self._lines, self.menu, self.note, id="list"), self.picture)

    def heading(self) -> Heading:
        return Heading(self.sheet.title(), self.sheet.caption(), colour=self.sheet.colour)

    def rows(self) -> Sequence[Row]:
        return self.sheet.rows()

    def redraw(self, focus: str = "") -> None:
        focus, self.sheet.focus = focus or self.sheet.focus, ""
        super().redraw(focus)
        for layout in get_args(Layout):
            self.set_class(layout == self.sheet.layout, f"-{layout}-sheet")
        self.call_after_refresh(self.menu.scroll_to_highlight)  # The lines may have taken its room.

    def show_picture(self) -> None:
        sheet, row = self.sheet, self._row_name
        self.picture.show(sheet.picture(row))
        self._lines.show(lines := self._joined(sheet.lines(row)))
        self._footnotes.show(self._joined(sheet.footnotes()))
        self._graph.show(sheet.plot(row))
        self.set_class(bool(lines), "-told")

    def take_key(self, key: Key) -> bool:
        super().take_key(key)
        letter = key.character or ""
        return letter.isalpha() and self.sheet.take_letter(self._row_name, letter)

    def on_mount(self) -> None:
        if not self.sheet.is_slow:  # Or its first frame would be of an empty sheet.
            self.attempt(partial(self.sheet.load, lambda: False))

    def on_screen_resume(self) -> None:
        if self.sheet.is_slow:
            self.call_after_refresh(self.run_worker, self._load, thread=True, exclusive=True)
        else:
            self.attempt(partial(self.sheet.load, lambda: False))

    def action_back(self) -> None:
        if self.is_active:
            self.carry_out(self.sheet.leave)

    def action_help(self) -> None:
        self.sheet.show_rules()

    def loaded(self, trouble: str) -> None:
        self.refit()
        if trouble:
            self.complain(trouble)

    @property
    def _row_name(self) -> str:
        return self.menu.row.name if self.menu.row else ""

    def _load(self) -> None:
        worker, trouble = get_current_worker(), ""
        try:
            self.sheet.load(lambda: worker.is_cancelled)
        except Refusal as refusal:
            trouble = self.voice.say(refusal.reason)
        if not worker.is_cancelled:
            self.call_later(self.loaded, trouble)

    def _joined(self, lines: Iterable[Line]) -> Content:
        names = self.sheet.names
        return Content("\n").join(
            in_colours(line, names) if isinstance(line, str) else Content.assemble(*line)
            for line in lines
        )


class PromptScreen(MenuPage):
    """Asks for one line, with the texts `key` and `key-ask`. It stays, with the reason, if `take`
    refuses the line. Once it has closed, `then` gets what `take` returned."""

    AUTO_FOCUS = "TextInput"

    def __init__(
        self, key: str, take: Callable[[str], object], typed: str, then: Callable[[Any], object]
    ) -> None:
        super().__init__()
        self._then = then
        self._key, self._take, self._box = key, take, TextInput(_LONGEST_TYPED)
        self._box.enter_text(typed)

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.note, self._box, self.menu, id="list")

    def heading(self) -> Heading:
        return Heading(self.voice(self._key))

    def rows(self) -> Sequence[Row]:
        accept = self.voice("workshop-accept")
        return [Row(accept, self._accept, note=self.voice(f"{self._key}-ask"), name="accept")]

    def show_picture(self) -> None:
        pass

    def _accept(self) -> None:
        taken = self._take(self._box.value)
        self.action_back()
        self._then(taken)
