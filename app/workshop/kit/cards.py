"""Cards of 63×88 mm, nine to a page between cut marks, and the sheets that players write on."""

from collections.abc import Sequence
from itertools import product

from PIL import Image
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from app.workshop.kit.lettering import BOLD, Lettering
from screens.art.colours import NIGHT, darker, lighter
from screens.art.picture import Art
from screens.play.looks import Face, Prop

WIDTH, HEIGHT = 63 * mm, 88 * mm
PER_PAGE = 9
_EDGE, _BAND, _WINDOW = 3 * mm, 9 * mm, 38 * mm
_PIXEL = 1.2 * mm
_DOTS_A_PIXEL = 8  # A reader would blur a picture of one dot to a pixel.


class Press:
    """Draws on one PDF's canvas. A card is drawn once, and stamped for each of its copies."""

    _canvas: Canvas

    def __init__(self, page: tuple[float, float], lettering: Lettering) -> None:
        self._page, self._lettering = page, lettering
        self._stamps: dict[Face, str] = {}

    def cards(self, faces: Sequence[Face], canvas: Canvas) -> None:
        """Up to nine, on this page. A face with no text is a back."""
        self._canvas, (width, height) = canvas, self._page
        left, bottom = (width - 3 * WIDTH) / 2, (height - 3 * HEIGHT) / 2
        for place, face in enumerate(faces):
            stamp = self._stamp(face)
            canvas.saveState()
            canvas.translate(left + place % 3 * WIDTH, bottom + (2 - place // 3) * HEIGHT)
            canvas.doForm(stamp)
            canvas.restoreState()
        canvas.setStrokeColor(NIGHT)
        canvas.setLineWidth(0.3)
        for line, (side, out) in product(range(4), ((0, -1), (3, 1))):
            x, y = left + line * WIDTH, bottom + side * HEIGHT
            canvas.line(x, y + out * mm, x, y + out * 6 * mm)
            x, y = left + side * WIDTH, bottom + line * HEIGHT
            canvas.line(x + out * mm, y, x + out * 6 * mm, y)

    def sheets(self, props: Sequence[Prop], canvas: Canvas) -> None:
        """Up to four, each with a picture and boxes to tick."""
        self._canvas, margin = canvas, 12 * mm
        width, height = ((side - 2 * margin) / 2 for side in self._page)
        for place, prop in enumerate(props):
            canvas.saveState()
            canvas.translate(margin + place % 2 * width, margin + (1 - place // 2) * height)
            canvas.setStrokeColor(darker(prop.face.colour))
            canvas.roundRect(2 * mm, 2 * mm, width - 4 * mm, height - 4 * mm, 3 * mm)
            self._words(f"{prop.face.name} " + "_" * 22, 7 * mm, height - 13 * mm, width - 14 * mm)
            self._picture(prop.face.art, 5 * mm, 26 * mm, width * 0.48, height - 44 * mm, "#ffffff")
            for row, label in enumerate(prop.boxes):
                y = height - 32 * mm - row * (height - 50 * mm) / len(prop.boxes)
                canvas.rect(width * 0.56, y, 7 * mm, 7 * mm)
                self._words(label, width * 0.56 + 9 * mm, y + 2 * mm, width * 0.44 - 14 * mm)
            self._text(prop.face.text, 6 * mm, 4 * mm, width - 12 * mm, 20 * mm)
            canvas.restoreState()

    def _stamp(self, face: Face) -> str:
        if face not in self._stamps:
            self._stamps[face] = f"card{len(self._stamps)}"
            self._canvas.beginForm(self._stamps[face], 0, 0, WIDTH, HEIGHT)
            (self._front if face.text else self._back)(face)
            self._canvas.endForm()
        return self._stamps[face]

    def _front(self, face: Face) -> None:
        canvas, inner, top = self._canvas, WIDTH - 2 * _EDGE, HEIGHT - _EDGE - _BAND
        self._frame(lighter(face.colour, 0.88), face.colour)
        canvas.setFillColor(lighter(face.colour, 0.2))
        canvas.rect(_EDGE, top, inner, _BAND, stroke=0, fill=1)
        corner = 9 * mm if face.corner else 0
        self._words(face.corner, WIDTH - _EDGE - corner, top + 2.4 * mm, 8 * mm, 16)
        self._words(face.name, _EDGE + 2 * mm, top + 3 * mm, inner - corner - 4 * mm)
        self._picture(face.art, _EDGE, top - _WINDOW, inner, _WINDOW, darker(face.colour, 0.78))
        room = top - _WINDOW - _EDGE - 3 * mm
        self._text(face.text, _EDGE + 2 * mm, _EDGE + 1.5 * mm, inner - 4 * mm, room)

    def _back(self, face: Face) -> None:
        inner, paper = WIDTH - 4 * _EDGE, lighter(face.colour, 0.6)
        self._frame(paper, darker(face.colour))
        self._picture(face.art, 2 * _EDGE, 30 * mm, inner, 44 * mm, NIGHT)
        self._text(face.name, 2 * _EDGE, 8 * mm, inner, 18 * mm, largest=20, bold=True)

    def _frame(self, fill: str, line: str) -> None:
        self._canvas.setFillColor(fill)
        self._canvas.setStrokeColor(line)
        self._canvas.rect(_EDGE, _EDGE, WIDTH - 2 * _EDGE, HEIGHT - 2 * _EDGE, fill=1)

    def _words(self, text: str, x: float, y: float, width: float, largest: float = 12) -> None:
        self._canvas.setFillColor(NIGHT)
        self._canvas.setFont(BOLD, self._lettering.size_to_fit(text, width, largest))
        self._canvas.drawString(x, y, self._lettering.printable(text))

    def _text(
        self, text: str, x: float, y: float, width: float, height: float,
        largest: float = 9.5, bold: bool = False,
    ) -> None:  # fmt: skip
        """As large as fits, in the middle of that box."""
        for step in range(40):
            size = largest * 0.95**step
            paragraph = self._lettering.paragraph(text, size, bold=bold, centred=True)
            if (used := paragraph.wrap(width, height)[1]) <= height:
                break
        paragraph.drawOn(self._canvas, x, y + (height - used) / 2)

    def _picture(
        self, art: Art | None, x: float, y: float, width: float, height: float, paper: str
    ) -> None:
        if art is None:
            return
        picture = art.at(round(width / _PIXEL), round(height / _PIXEL))
        pixels = "".join((pixel or paper)[1:] for row in picture.rows for pixel in row)
        image = Image.frombytes("RGB", (picture.width, picture.height), bytes.fromhex(pixels))
        size = picture.width * _DOTS_A_PIXEL, picture.height * _DOTS_A_PIXEL
        sharp = image.resize(size, Image.Resampling.NEAREST)
        self._canvas.drawImage(ImageReader(sharp), x, y, width, height)
