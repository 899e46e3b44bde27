"""Text for the printed page: in a font that comes with ReportLab, and never read as markup."""

from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from screens.glyphs import in_ascii

PLAIN, BOLD = "Vera", "VeraBd"


class Lettering:
    def __init__(self) -> None:
        fonts = [TTFont(name, f"{name}.ttf") for name in (PLAIN, BOLD)]
        for font in fonts:
            registerFont(font)
        self._known = {"\n", *map(chr, fonts[0].face.charToGlyph)}

    def lacking(self, text: str) -> str:
        """The characters that cannot be printed as they are."""
        return "".join(dict.fromkeys(each for each in text if each not in self._known))

    def printable(self, text: str) -> str:
        return "".join(each if each in self._known else in_ascii(each, "ascii") for each in text)

    def size_to_fit(self, text: str, width: float, largest: float) -> float:
        return min(largest, width / max(0.1, stringWidth(self.printable(text), BOLD, 1)))

    def paragraph(
        self, text: str, size: float, *, lead: str = "", bold: bool = False, centred: bool = False
    ) -> Paragraph:
        """`lead` opens it, in bold. A bold paragraph is a heading, and stays with the next."""
        style = ParagraphStyle(
            "kit",
            fontName=BOLD if bold else PLAIN,
            fontSize=size,
            leading=size * 1.3,
            spaceBefore=size * bold,
            spaceAfter=size * 0.5,
            alignment=1 if centred else 0,
            keepWithNext=bold,
        )
        lead, text = (escape(self.printable(it)).replace("\n", "<br/>") for it in (lead, text))
        return Paragraph(f'<font name="{BOLD}">{lead}</font> {text}', style)
