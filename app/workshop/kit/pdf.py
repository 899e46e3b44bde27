"""The kit's pages in order: how to play, the rulebook, the sheets, the cards and their backs."""

import io
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
)

from app.store.files import write_for_user
from app.workshop.kit import booklet
from app.workshop.kit.cards import CARDS_PER_PAGE, SHEETS_PER_PAGE, Press
from app.workshop.kit.contents import Contents, Edition, Order, PrintedCard
from app.workshop.kit.lettering import font, lacking, paragraph, printable
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from screens.art.picture import art

T = TypeVar("T")
_MARGIN, _GUTTER = 14 * mm, 4 * mm
_PAGES = {"a4": A4, "letter": LETTER}


def write_kit(edition: Edition, language: str, path: Path, order: Order) -> list[Phrase]:
    """It returns a word about whatever is not printed as its author meant."""
    if path.suffix.lower() != ".pdf":
        raise Refusal(say("file-bad-ending", file=path.name, endings=(".pdf",)))
    kit, file, page = Contents(edition, language), io.BytesIO(), _PAGES[order.paper]
    old = Contents(order.changed_from, language) if order.changed_from else None
    cut_outs = _CutOuts(kit, old, order)
    story = [*booklet.guide(kit), *booklet.rules(kit), *booklet.assembly(kit, old, order)]
    if cut_outs.sheets or cut_outs.cards:
        story += [NextPageTemplate("bare"), PageBreak(), cut_outs]
    templates = [_two_columns(page, kit.title), PageTemplate("bare", [Frame(0, 0, *page)])]
    BaseDocTemplate(
        file,
        pagesize=page,
        pageTemplates=templates,
        title=kit.title,
        lang=language,
        initialFontName=font("Regular"),
    ).build(story)
    write_for_user(path, file.getvalue())
    return list(_notices(kit, cut_outs.cards, order))


class _CutOuts(Flowable):
    """The last pages, which draw themselves in the page's own coordinates."""

    def __init__(self, kit: Contents, old: Contents | None, order: Order) -> None:
        super().__init__()
        self._order = order
        self.cards = list((kit.cards - old.cards if old else kit.cards).elements())
        self.sheets = [it for it in kit.paper.props if it.tracks for _ in range(it.face.copies)]
        emblem = art(GAMES.part(kit.rules.game, "screens", "art.emblem:emblem"))
        # New cards join an old deck, where another back would give them away.
        self._back = PrintedCard((old or kit).title, kit.colour, "", emblem)

    def drawOn(self, canvas: Canvas, x: float, y: float, _sW: float = 0) -> None:  # noqa: N802, N803
        press = Press(canvas, _PAGES[self._order.paper], low_ink=self._order.low_ink)
        for number, draw in enumerate(self._pages(press, canvas.getPageNumber())):
            if number:
                canvas.showPage()
            if draw:
                draw()

    def _pages(self, press: Press, first: int) -> Iterator[Callable[[], None] | None]:
        """None is a blank page: on both sides, whatever is cut out needs its leaf to itself."""
        two_sided = self._order.two_sided
        if two_sided and first % 2 == 0:
            yield None
        for sheets in _batches(self.sheets, SHEETS_PER_PAGE):
            yield partial(press.sheets, sheets)
            if two_sided:
                yield None
        for cards in _batches(self.cards, CARDS_PER_PAGE):
            yield partial(press.fronts, cards)
            if two_sided:
                yield partial(press.backs, self._back, len(cards))
        if self.cards and not two_sided:
            yield partial(press.backs, self._back, CARDS_PER_PAGE)


def _batches(things: Sequence[T], each: int) -> Iterator[Sequence[T]]:
    return (things[first : first + each] for first in range(0, len(things), each))


def _two_columns(page: tuple[float, float], title: str) -> PageTemplate:
    def footer(canvas: Canvas, document: BaseDocTemplate) -> None:
        line = paragraph(f"{title} · {canvas.getPageNumber()}", 8, alignment=1)
        line.wrap(*page)
        line.drawOn(canvas, 0, _MARGIN - 4 * mm)

    width, height = (page[0] - 2 * _MARGIN - _GUTTER) / 2, page[1] - 2 * _MARGIN
    frames = [Frame(left, _MARGIN, width, height) for left in (_MARGIN, _MARGIN + width + _GUTTER)]
    return PageTemplate("text", frames, onPageEnd=footer)


def _notices(kit: Contents, cards: Sequence[PrintedCard], order: Order) -> Iterator[Phrase]:
    if order.changed_from and not cards:
        yield say("kit-no-changes")
    if lost := kit.without_picture():
        yield say("kit-no-picture", cards=lost)
    texts = {it.name: it.name + it.kind + it.text + it.flavour for it in cards}
    for name, text in ({kit.title: kit.title} | texts).items():
        if letters := lacking(text):
            yield say("kit-lacking", name=name, letters=letters, printed=printable(letters))
