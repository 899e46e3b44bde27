"""How to play, the keys, the rulings of the rule set in play, and a gallery of its cards."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from rules.core.ruleset import RuleSet
from screens.play.looks import Face
from screens.play.presenter import presenter_of
from screens.table.screen import table_screen_of
from screens.widgets.canvas import Canvas
from screens.widgets.card import Card, card_width, draw_card
from screens.widgets.drawing import Clicked, Drawing, Hovered
from screens.widgets.menu import Menu
from screens.widgets.page import Heading, Page, Text
from screens.widgets.rows import Row
from seeds import rulebook
from seeds.voice import Voice

_HOW, _KEYS, _CARDS = "_how", "_keys", "_cards"
_SOURCE_INKS = {"author": "$green", "reading": "$blue", "added": "$orange", "changed": "$violet"}


class Gallery(Drawing[tuple[tuple[Face, ...], int]]):
    """Every card, and which has the focus."""

    def paint(self, canvas: Canvas, subject: tuple[tuple[Face, ...], int]) -> None:
        faces, focus = subject
        rows = min(3, max(1, (canvas.height + 1) // 9))
        height = (canvas.height + 1) // rows
        width = max(14, card_width(height - 1)) + 1
        columns = max(1, canvas.width // width)
        first = focus - focus % (rows * columns)
        for place, face in enumerate(faces[first : first + rows * columns]):
            row, column = divmod(place, columns)
            card = canvas.area(column * width, row * height, width - 1, height - 1)
            draw_card(card, Card(face, "", focused=first + place == focus))
            card.mark(first + place)


class RulebookScreen(Page):
    """It opens at how to play. `chapter` is the part in play, which is marked and one key away."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "chapter(1)", "chapter", key_display="↑↓"),
        Binding("up", "chapter(-1)", show=False),
        Binding("right,pagedown,space", "turn(1)", "page", key_display="←→"),
        Binding("left,pageup", "turn(-1)", show=False),
        Binding("enter", "in_play", "in-play"),
        Binding("question_mark,f1", "back", show=False),
    ]

    def __init__(self, rules: RuleSet, chapter: str = "") -> None:
        super().__init__()
        self._book, self._game = Voice(self.voice.language, rules=rules), rules.game
        self._in_play, self._rules = chapter, rules
        self._chapters = {each.key: each for each in rulebook.chapters(self._book)}
        self._cards, self._card = rulebook.cards_in_play(rules), 0
        self._presenter = presenter_of(rules.game)
        self._table_keys = table_screen_of(rules.game).BINDINGS
        self._contents = Menu()
        self._contents.can_focus = False
        longest = max(len(each.rulings) for each in self._chapters.values())
        count = max(longest, len(rulebook.how_to_play(self._book)) + 2)
        self._paragraph_widgets = [Text() for _ in range(count)]
        self._page = VerticalScroll(*self._paragraph_widgets, can_focus=False)
        self._gallery, self._caption = Gallery(), Static(markup=False, id="note")
        self._album = Vertical(self._gallery, self._caption)
        self._open = ""

    def compose_body(self) -> ComposeResult:
        yield from (self._contents, self._page, self._album)

    def redraw(self, focus: str = "") -> None:
        rows = [Row(self.voice("help-how"), name=_HOW), Row(self.voice("help-keys"), name=_KEYS)]
        rows += [Row(self.voice("help-cards"), name=_CARDS)] if self._cards else []
        rows += [
            Row(("▸ " if key == self._in_play else "") + chapter.title, name=key, ruled=not index)
            for index, (key, chapter) in enumerate(self._chapters.items())
        ]
        self._contents.show(rows, focus)
        self._show_part()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "in_play" or bool(self._in_play)

    def on_option_list_option_highlighted(self) -> None:
        self._show_part()

    def on_clicked(self, event: Clicked | Hovered) -> None:
        if isinstance(event.target, int):
            self.action_turn(event.target - self._card)

    on_hovered = on_clicked

    def action_in_play(self) -> None:
        self.redraw(focus=self._in_play)

    def action_chapter(self, step: int) -> None:
        (self._contents.action_cursor_down if step > 0 else self._contents.action_cursor_up)()
        self._show_part()

    def action_turn(self, step: int) -> None:
        if self._open == _CARDS:
            self._card = (self._card + step) % len(self._cards)
            self._show_card()
        else:
            rows = step * (self._page.size.height - 2)
            self._page.scroll_relative(y=rows, animate=False, immediate=True)

    def _show_part(self) -> None:
        assert self._contents.row
        part, name = self._contents.row.name, self.voice(f"{self._game}-about-name")
        self._album.display, self._page.display = part == _CARDS, part != _CARDS
        if part == _CARDS:
            self._show_card()
        elif part != self._open:
            self._open = part
            self._write_page()
            self._page.scroll_home(animate=False, immediate=True)
        self._open = part
        self.banner.show(Heading(name, self._contents.row.label, colour=self._presenter.colour))

    def _write_page(self) -> None:
        paragraphs = list(self._paragraphs(self._open))
        for widget, text in zip_longest(self._paragraph_widgets, paragraphs):
            widget.show(text or "")

    def _ruling(self, ruling: rulebook.Ruling) -> Content:
        mark = f"{ruling.number} {self.voice(f'help-{ruling.source}')}"
        text = Content.assemble((mark, f"bold {_SOURCE_INKS[ruling.source]}"), "  ", ruling.text)
        for option in ruling.options:
            if line := rulebook.alternatives_line(self.voice, self._rules, option):
                text += Content.styled(f"\n{line}", "$grey")
        return text

    def _paragraphs(self, part: str) -> Iterator[Content]:
        voice = self.voice
        if part == _HOW:
            for title, text in rulebook.how_to_play(self._book):
                yield Content.assemble((title, "bold $gold"), "\n", text)
            yield Content.styled(voice("help-sources"), "$faint")
        elif part == _KEYS:
            yield Content(voice("help-keys-text"))
            yield Content("\n").join(self._key_lines())
        else:
            yield from map(self._ruling, self._chapters[part].rulings)

    def _key_lines(self) -> Iterator[Content]:
        for binding in (*self._table_keys, *self.app.BINDINGS):
            if isinstance(binding, Binding) and binding.description:
                each = map(self.app.get_key_display, Binding.make_bindings([binding]))
                keys = ", ".join(dict.fromkeys(each))
                text = self.voice(f"key-{binding.description}-help")
                yield Content.assemble((f"{keys}  ", "bold $gold"), text)

    def _show_card(self) -> None:
        faces = tuple(self._presenter.face(self._book, card) for card, _ in self._cards)
        self._gallery.show((faces, self._card))
        card, copies = self._cards[self._card]
        facts = {"name": self._book.card(card), "text": self._book.card_text(card)}
        place = {"number": self._card + 1, "total": len(faces), "copies": copies}
        self._caption.update(Content(self.voice("help-card", **facts, **place)), layout=False)
