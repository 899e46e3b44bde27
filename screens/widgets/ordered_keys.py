"""Carries out keys one after another, in the app's own queue.

Left to Textual, each key would wait in some widget's queue, and a later one could overtake it.
"""

import asyncio

from textual.app import App
from textual.binding import Binding
from textual.events import Event, Key, MouseEvent, Paste

from rules.core.text import is_printable
from screens.widgets.inputs import TextInput
from screens.widgets.keys import Press, RepeatFilter, plain_key
from screens.widgets.page import Page, is_too_small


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
        if (key := plain_key(sent)) is None:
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
