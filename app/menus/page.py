"""The base of the screens that are one list, with a note on the row in focus and a picture."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.events import Key
from textual.widgets import Static

from app.menus.front import Front
from rules import GAMES
from rules.core.errors import Refusal
from screens.art.picture import art
from screens.play.rows import Row
from screens.widgets.banner import Heading
from screens.widgets.drawing import Illustration
from screens.widgets.menu import Menu
from screens.widgets.page import Page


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
    label_width: ClassVar[int] = 24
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

    def row(self, key: str, pick: Callable[[], object]) -> Row:
        """The row whose texts are `key` and `key-note`, named by the key's tail."""
        name = key.partition("-")[2]
        return Row(self.voice(key), pick, note=self.voice(f"{key}-note"), name=name)

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.menu, self.note, id="list")
        yield self.picture

    def redraw(self, focus: str = "") -> None:
        self.menu.show(self.rows(), focus)
        self.banner.show(self.heading())
        self.follow_focus()

    def follow_focus(self) -> None:
        if self.menu.highlighted != self._complained_at:
            self.complaint = ""
        note = self.menu.row.note if self.menu.row else ""
        complaint = Content.styled(self.complaint, "bold $red")
        self.note.update(complaint or Content(note), layout=False)
        self.show_picture()
        self.update_footer(self.check_action("turn", ()))

    def show_picture(self) -> None:
        self.picture.show(art(GAMES.part(self.game, "screens", "art.emblem:emblem")))

    def complain(self, text: str) -> None:
        self.complaint, self._complained_at = text, self.menu.highlighted
        self.follow_focus()

    def attempt(self, deed: Callable[[], object]) -> bool:
        """Whether it was done. A refusal takes the note's place."""
        try:
            deed()
        except Refusal as refusal:
            self.complain(" ".join(map(self.voice.say, refusal.reasons)))
            return False
        return True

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
        from app.menus.rulebook import RulebookScreen

        self.go_to(RulebookScreen(seeds.load(self.game)))
