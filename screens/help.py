"""The rulebook of the rule set in play, with the keys and a gallery of the cards."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.events import Key
from textual.widgets import Static

from rules.core.ruleset import RuleSet
from screens import TABLES
from screens.listing import Note
from screens.page import Page
from screens.widgets.bars import Heading
from screens.widgets.canvas import Canvas
from screens.widgets.card import CARD_HEIGHT, CARD_WIDTH, Face, draw_card
from screens.widgets.drawing import Drawing, Picked
from screens.widgets.menu import Menu, Row
from seeds import rulebook
from seeds.voice import Voice

_KEYS, _CARDS = "_keys", "_cards"
_TURNS = {"pageup": -1, "pagedown": 1, "space": 1}  # The list of chapters would take the first two.
_SOURCE_INKS = {"author": "$green", "reading": "$blue", "added": "$orange"}


class Gallery(Drawing[tuple[tuple[Face, ...], int]]):
    """Every card, and which has the focus."""

    @property
    def columns(self) -> int:
        return max(1, self.size.width // CARD_WIDTH)

    def paint(self, canvas: Canvas, subject: tuple[tuple[Face, ...], int]) -> None:
        faces, focus = subject
        page = self.columns * max(1, canvas.height // CARD_HEIGHT)
        first = focus - focus % page
        for place, face in enumerate(faces[first : first + page]):
            row, column = divmod(place, self.columns)
            card = canvas.area(column * CARD_WIDTH, row * CARD_HEIGHT, CARD_WIDTH, CARD_HEIGHT)
            draw_card(card, face, focused=first + place == focus)
            card.mark(first + place)


class HelpScreen(Page):
    """Up and down choose a chapter; left and right turn its pages, or its cards."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "back")]

    def __init__(self, rules: RuleSet, chapter: str = "") -> None:
        super().__init__()
        self._book = Voice(self.shell.language, rules=rules)
        self._game, self._opening = rules.game, chapter
        self._chapters = {each.key: each for each in rulebook.chapters(self._book)}
        self._cards, self._card = rulebook.cards_in_play(rules), 0
        self._host = TABLES[rules.game].host_type
        self._contents, self._text = Menu(), Static(markup=False)
        self._page = VerticalScroll(self._text, can_focus=False)
        self._gallery, self._caption = Gallery(), Note()
        self._album = Vertical(self._gallery, self._caption)
        self._open = ""

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._contents, self._page, self._album)

    def redraw(self) -> None:
        titles = {_KEYS: self.voice("help-keys")}
        titles |= {key: chapter.title for key, chapter in self._chapters.items()}
        titles |= {_CARDS: self.voice("help-cards")} if self._cards else {}
        rows = [Row(title, turn=self.action_turn, name=key) for key, title in titles.items()]
        self._contents.show(rows, self._open or self._opening or next(iter(self._chapters)))
        self._show_part()

    def on_option_list_option_highlighted(self) -> None:
        self._show_part()

    def on_picked(self, picked: Picked) -> None:
        if isinstance(picked.spot, int):
            self.action_turn(picked.spot - self._card)

    def press(self, key: Key) -> bool:
        if step := _TURNS.get(key.key):
            self.action_turn(step)
        return bool(step)

    def action_turn(self, step: int) -> None:
        if self._contents.row and self._contents.row.name != self._open:
            self._show_part()  # The key before chose a chapter that is not yet open.
        if self._open == _CARDS:
            self._card = (self._card + step) % len(self._cards)
            self._show_card()
        else:
            rows = step * (self._page.size.height - 2)
            self._page.scroll_relative(y=rows, animate=False, immediate=True)

    def _show_part(self) -> None:
        assert self._contents.row
        part = self._contents.row.name
        self._album.display, self._page.display = part == _CARDS, part != _CARDS
        if part == _CARDS:
            self._show_card()
        elif part != self._open:
            self._text.update(Content("\n\n").join(self._paragraphs(part)))
            self._page.scroll_home(animate=False, immediate=True)
        self._open = part
        keys = (
            self.key_hint("↑↓", "chapter"),
            self.key_hint("←→", "card" if part == _CARDS else "page"),
            self.key_hint("Esc", "back", "escape"),
        )
        name = self.voice(f"{self._game}-about-name")
        self.show_bars(Heading(name, self._contents.row.label, ink=self._host.ink), keys)

    def _paragraphs(self, part: str) -> Iterator[Content]:
        voice = self.voice
        if part == _KEYS:
            yield from map(Content, (voice("help-keys-text"), voice("help-sources")))
            return
        for ruling in self._chapters[part].rulings:
            mark = f"{ruling.number} {voice(f'help-{ruling.source}')}"
            yield Content.assemble((mark, f"bold {_SOURCE_INKS[ruling.source]}"), "  ", ruling.text)

    def _show_card(self) -> None:
        faces = tuple(self._host.face(self._book, card) for card, _ in self._cards)
        self._gallery.show((faces, self._card))
        card, copies = self._cards[self._card]
        facts = {"name": self._book.card(card), "text": self._book.card_text(card)}
        place = {"number": self._card + 1, "total": len(faces), "copies": copies}
        self._caption.show((self.voice("help-card", **facts, **place), ""))
