"""Keys as people mean them: one after another, and a fresh press told from a held one.

Left to Textual, each key would wait in some widget's queue, and a later one could overtake it.
"""

import asyncio
from dataclasses import dataclass
from enum import Enum, auto

from textual.app import App
from textual.binding import Binding
from textual.events import Event, Key, MouseEvent, Paste

from rules.core.text import is_printable
from screens.widgets.inputs import TextInput
from screens.widgets.page import Page, is_too_small

_LOCKS_AND_MODIFIERS = ("_lock", "_shift", "_control", "_alt", "_super", "_hyper", "_meta")
_SAME_WITH_SHIFT = {"space": " ", "backspace": None, "enter": None, "escape": None}


class Press(Enum):
    FRESH = auto()
    DOUBTFUL = auto()  # Perhaps a held key's first repeat: fresh only if no other follows at once.
    REPEAT = auto()


@dataclass
class RepeatFilter:
    """Terminals send a held key as so many presses, so only their timing can tell."""

    fastest_press: float = 0.12  # Seconds. No finger is quicker.
    slowest_repeat: float = 0.24  # A doubled press or a held key's repeat comes sooner than this.
    first_repeat: float = 1.1  # A held key waits up to this long before it starts repeating.
    _key: str = ""
    _time: float = 0.0

    def judge(self, key: str, time: float, *, careful: bool) -> Press:
        """Every key passes through here. `careful` is for one that would leave something behind."""
        gap = time - self._time if key == self._key else float("inf")
        self._key, self._time = key, time
        if gap < (self.slowest_repeat if careful else self.fastest_press):
            return Press.REPEAT
        return Press.DOUBTFUL if careful and gap < self.first_repeat else Press.FRESH


class OrderedKeys:
    def __init__(self, app: App[None]) -> None:
        self.repeats = RepeatFilter()
        self._app = app
        # The app's own keys, such as Ctrl+C, work on every page and at any size.
        self._everywhere = {it.key: it.action for it in Binding.make_bindings(app.BINDINGS)}
        self._doubted: Key | None = None  # A press that may turn out to be a held key.

    async def take(self, event: Event) -> bool:
        """False if the event is left to Textual."""
        app = self._app
        if isinstance(event, Key):
            await self._filter(event)
            return True
        if isinstance(event, Paste):
            if isinstance(app.focused, TextInput) and not is_too_small(app.size):
                app.focused.paste(event)
                (await self._page()).after_key()
            return True
        return isinstance(event, MouseEvent) and is_too_small(app.size)

    def press(self, key: str) -> None:
        """A click on something that stands for a key. It is never a held one."""
        self._app.call_later(self._carry_out, Key(key, None))

    async def _filter(self, sent: Key) -> None:
        if (key := _plain_key(sent)) is None:
            return
        self._app.app_focus = True
        if (doubted := self._doubted) and doubted.key != key.key:
            await self._take_doubted(doubted)
        self._doubted, page = None, await self._page()
        press = self.repeats.judge(key.key, key.time, careful=page.is_careful())
        if press is Press.FRESH or not page.confirms(key):
            await self._carry_out(key)
        elif press is Press.DOUBTFUL:
            self._doubted = key
            asyncio.get_running_loop().call_later(
                self.repeats.slowest_repeat, self._app.call_later, self._take_doubted, key
            )

    async def _take_doubted(self, key: Key) -> None:
        if key is self._doubted:
            self._doubted = None
            await self._carry_out(key)

    async def _carry_out(self, key: Key) -> None:
        page = await self._page()
        if action := self._everywhere.get(key.key):
            await self._app.run_action(action)
        elif not is_too_small(self._app.size):  # Nobody should decide what they cannot see.
            if not page.take_key(key):
                await self._type_or_act(page, key)
            if page.is_active:
                page.after_key()

    async def _type_or_act(self, page: Page, key: Key) -> None:
        box = page.focused
        if isinstance(box, TextInput) and box.check_consume_key(key.key, key.character):
            box.enter_text("".join(filter(is_printable, key.character or "")))
        elif bound := page.active_bindings.get(key.key):
            await self._app.run_action(bound.binding.action, bound.node)

    async def _page(self) -> Page:
        """The page on top, once it is mounted."""
        while True:
            page = self._app.screen
            assert isinstance(page, Page)
            if page.ready.is_set():
                return page
            await page.ready.wait()


def _plain_key(key: Key) -> Key | None:
    """Undoes what the kitty protocol adds. None for a bare Shift or Caps Lock, which is no key."""
    name = key.key.removeprefix("shift+")
    if name.endswith(_LOCKS_AND_MODIFIERS):
        return None
    if name in _SAME_WITH_SHIFT:
        key.key, key.character = name, _SAME_WITH_SHIFT[name]
    elif len(key.key) == 1:
        key.key = key.key.lower()
    return key
