"""Text for the printed page: in the fonts of `fonts/`, and never read as markup."""

import unicodedata
from collections.abc import Container
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, Literal
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

Weight = Literal["Regular", "Bold", "Italic"]
_SYMBOLS = "NotoSansSymbols2-Regular"


def font(weight: Weight) -> str:
    """Its name, ready to use."""
    _characters(name := f"NotoSans-{weight}")
    return name


def lacking(text: str) -> str:
    """The characters that cannot be printed as they are."""
    return "".join(dict.fromkeys(each for each in text if not _font_with(each, "Regular")))


def printable(text: str) -> str:
    """A character that the fonts lack is printed in its plain form, if it has one."""

    def stand_in(character: str) -> str:
        plain = unicodedata.normalize("NFKC", character)
        return "?" if lacking(plain) else plain

    return "".join(stand_in(each) if lacking(each) else each for each in text)


def paragraph(
    text: str,
    size: float,
    weight: Weight = "Regular",
    *,
    lead: str = "",
    bullet: str | None = None,
    **style: Any,
) -> Paragraph:
    """`lead` opens it, in bold. `style` is that of ReportLab's paragraphs."""
    usual: dict[str, Any] = {"fontName": font(weight), "fontSize": size, "leading": size * 1.3}
    usual |= {"bulletFontName": font("Bold"), "bulletFontSize": size}
    marked = f"{_marked(lead, 'Bold')} {_marked(text, weight)}"
    return Paragraph(marked, ParagraphStyle("kit", **usual | style), bulletText=bullet)


def _marked(text: str, weight: Weight) -> str:
    text = text.replace(" ★", "\N{NO-BREAK SPACE}★")  # It stays with its number.
    runs = groupby(printable(text), lambda each: _font_with(each, weight))
    return "".join(f'<font name="{name}">{escape("".join(run))}</font>' for name, run in runs)


@cache
def _font_with(character: str, weight: Weight) -> str | None:
    names = (font(weight), font("Regular"), _SYMBOLS)
    return next((name for name in names if ord(character) in _characters(name)), None)


@cache
def _characters(name: str) -> Container[int]:
    loaded = TTFont(name, Path(__file__).parent / "fonts" / f"{name}.ttf")
    registerFont(loaded)
    return frozenset(loaded.face.charToGlyph)
