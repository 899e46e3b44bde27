"""The kit's pages in order: cards, their backs, sheets, a player aid and the rulebook."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate

from app.store.files import write_for_user
from app.workshop.differences import card_line
from app.workshop.kit.cards import PER_PAGE, Press
from app.workshop.kit.lettering import Lettering
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.ruleset import RuleSet
from screens.art.picture import art
from screens.play.looks import Face
from screens.play.presenter import presenter_of
from seeds import rulebook
from seeds.voice import Voice

T = TypeVar("T")
_MARGIN, _GUTTER = 14 * mm, 4 * mm
_SHEETS_PER_PAGE = 4


def write_kit(rules: RuleSet, language: str, path: Path, paper: str) -> list[Phrase]:
    """It returns a word about each card with letters that the font lacks."""
    if path.suffix.lower() != ".pdf":
        raise Refusal(say("file-bad-ending", file=path.name, endings=(".pdf",)))
    voice, lettering, file = Voice(language, rules=rules), Lettering(), io.BytesIO()
    page, presenter = {"a4": A4, "letter": LETTER}[paper], presenter_of(rules.game)
    name, props = voice(f"{rules.game}-about-name"), presenter.props(voice)
    press = Press(page, lettering)
    deck = [
        replace(
            presenter.face(voice, card),
            name=voice.card(card),
            text=card_line(voice, card, on_paper=True),
        )
        for card, copies in rulebook.cards_in_play(rules)
        for _ in range(copies)
    ]
    fronts = deck + [prop.face for prop in props if not prop.boxes]
    emblem = art(GAMES.part(rules.game, "screens", "art.emblem:emblem"))
    backs = [Face(name, presenter.colour, emblem)] * PER_PAGE * bool(fronts)
    story = [
        *_pages(fronts, PER_PAGE, press.cards),
        *_pages(backs, PER_PAGE, press.cards),
        *_pages([prop for prop in props if prop.boxes], _SHEETS_PER_PAGE, press.sheets),
        *_player_aid(voice, lettering, len(deck)),
        PageBreak(),
        *_rulebook(voice, lettering),
    ]
    BaseDocTemplate(file, pagesize=page, pageTemplates=[_two_columns(page)], title=name).build(
        story
    )
    write_for_user(path, file.getvalue())
    return list(_lacking(rules, language, lettering))


def _player_aid(voice: Voice, lettering: Lettering, cards: int) -> Iterator[Flowable]:
    assert voice.rules is not None
    game = voice.rules.game
    yield lettering.paragraph(voice("kit-aid", game=voice(f"{game}-about-name")), 15, bold=True)
    yield lettering.paragraph(voice(f"{game}-about-blurb"), 9)
    yield lettering.paragraph(voice("kit-advice", cards=cards), 9)
    for title, text in rulebook.how_to_play(voice, on_paper=True):
        yield lettering.paragraph(title, 10.5, bold=True)
        yield lettering.paragraph(text, 9)


def _rulebook(voice: Voice, lettering: Lettering) -> Iterator[Flowable]:
    yield lettering.paragraph(voice("kit-rulebook"), 15, bold=True)
    yield lettering.paragraph(voice("help-sources"), 8.5)
    for chapter in rulebook.chapters(voice):
        yield lettering.paragraph(chapter.title, 11, bold=True)
        for ruling in chapter.rulings:
            lead = f"{ruling.number} · {voice(f'help-{ruling.source}')}."
            yield lettering.paragraph(ruling.text, 8.5, lead=lead)


class _DrawnPage(Flowable):
    """A page that draws itself, in the page's own coordinates."""

    def __init__(self, draw: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._draw = draw

    def drawOn(self, canvas: Canvas, x: float, y: float, _sW: float = 0) -> None:  # noqa: N802, N803
        self._draw(canvas)


def _pages(
    things: Sequence[T], each: int, draw: Callable[[Sequence[T], Canvas], None]
) -> Iterator[Flowable]:
    for first in range(0, len(things), each):
        yield _DrawnPage(partial(draw, things[first : first + each]))
        yield PageBreak()


def _two_columns(page: tuple[float, float]) -> PageTemplate:
    width, height = (page[0] - 2 * _MARGIN - _GUTTER) / 2, page[1] - 2 * _MARGIN
    lefts = (_MARGIN, _MARGIN + width + _GUTTER)
    return PageTemplate(frames=[Frame(left, _MARGIN, width, height) for left in lefts])


def _lacking(rules: RuleSet, language: str, lettering: Lettering) -> Iterator[Phrase]:
    for key, _ in rulebook.cards_in_play(rules):
        card = rules.cards[key]
        texts = [getattr(it, language) for it in (card.name, card.flavour) if it]
        if letters := lettering.lacking("".join(texts)):
            printed = lettering.printable(letters)
            yield say("kit-lacking", name=texts[0], letters=letters, printed=printed)
