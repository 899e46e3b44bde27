"""What every screen has: a banner, a line of keys, any warning, and a plea for room."""

from functools import partial
from typing import ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import Key
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer

from screens.gate import Verdict
from screens.shell import SMALLEST, Shell
from screens.widgets.bars import Banner, Heading, KeyBar, KeyHint, Notice, Press
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing, Picked
from screens.widgets.pane import Pane, paper
from screens.widgets.text import wrap
from seeds.voice import Voice


class TooSmall(Drawing[str]):
    def paint(self, canvas: Canvas, subject: str) -> None:
        lines = wrap(subject, canvas.width)
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.centre(y, line, "bold gold")


class Page(Screen[None]):
    """Opaque, so that nothing shows through from the table beneath."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back"),
        Binding("question_mark,f1", "help"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._banner, self._notice, self._keys = Banner(), Notice(), KeyBar()
        self._too_small = TooSmall()
        self._doubted: Timer | None = None  # A press that may turn out to be a held key.
        self.bar_rows = 2  # With the notice, if there is one.

    @property
    def shell(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def voice(self) -> Voice:
        return self.shell.voice

    def compose(self) -> ComposeResult:
        yield from (self._banner, self._notice)
        with Pane(id="body"):
            yield from self.compose_body()
        yield from (self._keys, self._too_small)

    def render_lines(self, crop: Region) -> list[Strip]:
        return paper(self, crop)

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def redraw(self) -> None:
        """Bring every widget up to date, in today's language."""
        raise NotImplementedError

    def press(self, key: Key) -> bool:
        """Take a key that is neither held nor doubled. False leaves it to the bindings."""
        return False

    def confirms(self, key: Key) -> bool:
        """Whether holding that key down must not repeat it."""
        return False

    def is_careful(self) -> bool:
        """Whether there is something new here, which a doubled key must not run through."""
        return False

    def show_bars(self, heading: Heading, keys: tuple[KeyHint, ...]) -> None:
        self._banner.show(heading)
        self._keys.show(keys)

    def key_hint(self, shown: str, label: str, key: str = "") -> KeyHint:
        return KeyHint(shown, self.voice(f"key-{label}"), key)

    def refit(self) -> None:
        width, height = self.app.size
        needed = {"columns": SMALLEST[0], "rows": SMALLEST[1], "width": width, "height": height}
        self._too_small.display = small = self.shell.too_small
        self._too_small.show(self.voice("menu-too-small", **needed) if small else None)
        warning = self.shell.warning()
        self._notice.show(text := self.voice.say(warning) if warning else "")
        self._notice.styles.height = notice_rows = len(wrap(text, width - 2))
        self.bar_rows = 2 + notice_rows
        self.redraw()

    def on_mount(self) -> None:
        self.refit()

    def on_resize(self) -> None:
        self.refit()

    def on_screen_resume(self) -> None:
        self.refit()

    async def on_key(self, key: Key) -> None:
        key.stop()
        if self._doubted:
            self._doubted.stop()
            self._doubted = None
        gate = self.shell.gate
        verdict = gate.judge(key.key, key.time, careful=self.is_careful())
        if verdict is Verdict.FRESH or not self.confirms(key):
            await self._take(key)
        elif verdict is Verdict.DOUBTFUL:
            self._doubted = self.set_timer(gate.repeat_gap, partial(self._take, key))

    def on_picked(self, picked: Picked) -> None:
        if isinstance(picked.spot, Press) and self.is_active:
            self.app.simulate_key(picked.spot.key)

    def go_to(self, page: "Page") -> None:
        if self.is_active:  # Or else a second key came before this screen was covered.
            self.app.push_screen(page)

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def action_help(self) -> None:
        """A screen that has a game at hand opens its rulebook."""

    async def _take(self, key: Key) -> None:
        # Left to Textual, a binding would run later, and the next key could overtake it.
        if self.is_active and not self.press(key) and (bound := self.active_bindings.get(key.key)):
            await self.app.run_action(bound.binding.action, bound.node)
