"""What every screen has: a banner, a footer of keys, any warning, and a plea for room."""

import asyncio
from dataclasses import dataclass, replace
from typing import ClassVar, Protocol, cast

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.events import Event, Key, Resize
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Footer, Static

from rules.core.phrase import Phrase
from screens.art.colours import GOLD
from screens.widgets.canvas import Canvas, chip
from screens.widgets.drawing import Drawing, Steady
from screens.widgets.text import first_fitting, fit
from seeds.voice import Voice

SMALLEST = (80, 24)


def is_too_small(window: Size) -> bool:
    return window.width < SMALLEST[0] or window.height < SMALLEST[1]


class Preferences(Protocol):
    """The settings that the table heeds."""

    @property
    def animations(self) -> bool: ...

    @property
    def table_talk(self) -> bool: ...

    @property
    def bot_pause(self) -> float: ...


class Host(Protocol):
    """All that a page knows of the app."""

    language: str
    voice: Voice
    settings: Preferences

    def warning(self) -> Phrase | None:
        """What every page should be warning of, such as a full disk."""

    def press_button(self, key: str) -> None:
        """A click on something that stands for a key."""

    def tell(self, message: Message) -> None:
        """Handled at once. Posted, it would wait behind keys that were typed after it."""


class Text(Static, Steady):
    """A paragraph that takes no room while it is empty, and is never read as markup."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(markup=False, id=id)
        self.display = False

    def show(self, text: Content | str) -> None:
        content = Content(text) if isinstance(text, str) else text
        if not (isinstance(self.content, Content) and content.is_same(self.content)):
            self.update(content)
            self.display = bool(content)


@dataclass(frozen=True)
class Heading:
    title: str
    caption: str = ""
    badge: str = ""  # Who may look.
    colour: str = GOLD
    badge_colour: str = "#7fd48a"
    badge_note: str = ""  # Added to the badge where there is room.


class Banner(Drawing[Heading]):
    """The line along the top."""

    def paint(self, canvas: Canvas, subject: Heading) -> None:
        canvas.fill("on shade")
        x = canvas.put(0, 0, f" {subject.title} ", chip(subject.colour)) + 1
        badge = f" {subject.badge} " if subject.badge else ""
        room, parts = canvas.width - x - cell_len(badge) - 1, subject.caption.split(" · ")
        whole_parts = (" · ".join(parts[:count]) for count in range(len(parts), 0, -1))
        caption = first_fitting(room, *whole_parts) or fit(subject.caption, room)
        if subject.badge_note:
            badge += first_fitting(room - cell_len(caption), f"· {subject.badge_note} ")
        canvas.put(x, 0, caption)
        canvas.right(0, badge, chip(subject.badge_colour))


class KeyFooter(Footer):
    """Textual would rebuild it, over several frames, each time that a text box comes or goes."""

    _built_for: object = None

    async def recompose(self) -> None:
        bindings = self.screen.active_bindings.values() if self.is_attached else ()
        shown = [it for it in bindings if it.binding.show]
        if shown != self._built_for:
            self._built_for = shown
            await super().recompose()


class Page(Screen[None], inherit_bindings=False):
    """Opaque, so that nothing shows through from the table beneath.

    A binding's description is the tail of its text's key: "back" reads as `key-back`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "back")]

    def __init__(self) -> None:
        super().__init__()
        self.banner, self._notice, self._too_small = Banner(), Text(id="notice"), Text(id="small")
        self.ready = asyncio.Event()  # Keys wait for it.

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def voice(self) -> Voice:
        return self.host.voice

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """In today's language. Textual's own widgets keep their keys out of the footer."""
        return {
            key: active._replace(binding=self._translated(active))
            for key, active in super().active_bindings.items()
        }

    def compose(self) -> ComposeResult:
        yield from (self.banner, self._notice)
        with Container(id="body"):
            yield from self.compose_body()
        yield from (KeyFooter(compact=True), self._too_small)

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def redraw(self) -> None:
        """Bring every widget up to date, in today's language."""
        raise NotImplementedError

    def take_key(self, key: Key) -> bool:
        """Every key comes here first. False leaves it to the text box and the bindings."""
        return False

    def after_key(self) -> None:
        """The key has had its effect, whoever took it."""

    def confirms(self, key: Key) -> bool:
        """Whether holding that key down must not repeat it."""
        return False

    def is_careful(self) -> bool:
        """Whether there is something new here, which a doubled key must not run through."""
        return False

    def hide_secrets(self) -> None:
        """The program is about to leave the terminal, for a while or for good."""

    def refit(self) -> None:
        width, height = self.app.size
        needed = {"columns": SMALLEST[0], "rows": SMALLEST[1], "width": width, "height": height}
        plea = self.voice("menu-too-small", **needed) if is_too_small(self.app.size) else ""
        self._too_small.show(plea)
        warning = self.host.warning()
        self._notice.show(self.voice.say(warning) if warning else "")
        self.redraw()

    async def on_event(self, event: Event) -> None:
        """A page is only ever laid out at the window's present size.

        A screen that Textual lays out at a new size sends itself a `Resize`, and obeys that too.
        With two old sizes in its queue, each would bring the other back for ever.
        """
        if isinstance(event, Resize) and event.size != self.app.size:
            event = Resize(self.app.size, self.app.size)
        await super().on_event(event)

    def on_mount(self) -> None:
        self.refit()
        self.ready.set()

    def on_resize(self) -> None:
        self.refit()

    def on_screen_resume(self) -> None:
        self.refit()

    def go_to(self, page: "Page") -> None:
        if self.is_active:  # Or else a second click came before this screen was covered.
            self.app.push_screen(page)

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def _translated(self, active: ActiveBinding) -> Binding:
        binding = active.binding
        if not binding.show:
            return binding
        if active.node is not self or not binding.description:
            return replace(binding, show=False)
        return replace(binding, description=self.voice(f"key-{binding.description}"))
