"""Cards of 63×88 mm, nine to a page between cut marks, and the sheets that players write on."""

import io
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from PIL import Image
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, HRFlowable, Paragraph

from app.workshop.kit.contents import PrintedCard
from app.workshop.kit.lettering import Weight, paragraph
from screens.art.colours import NIGHT, darker, lighter
from screens.art.picture import Art
from screens.play.looks import Prop, Track

WIDTH, HEIGHT = 63 * mm, 88 * mm
CARDS_PER_PAGE, SHEETS_PER_PAGE = 9, 4
_EDGE, _BAND, _KIND, _WINDOW = 3 * mm, 9 * mm, 5.5 * mm, 34 * mm
_PIXEL = 1.2 * mm
_DOTS_A_PIXEL = 8  # A reader would blur a picture of one dot to a pixel.
_WHITE, _GREY = "#ffffff", "#555555"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Press:
    """Draws on one PDF's canvas. A card is drawn once, and stamped for each of its copies."""

    def __init__(self, canvas: Canvas, page: tuple[float, float], *, low_ink: bool) -> None:
        self._canvas, self._page, self._low_ink = canvas, page, low_ink
        self._left, self._bottom = (page[0] - 3 * WIDTH) / 2, (page[1] - 3 * HEIGHT) / 2
        self._stamps: dict[PrintedCard, str] = {}

    def fronts(self, cards: Sequence[PrintedCard]) -> None:
        canvas = self._canvas
        for place, card in enumerate(cards):
            self._stamp(card, self._front, place % 3, place // 3)
        canvas.setStrokeColor(NIGHT)
        canvas.setLineWidth(0.3)
        for line, (side, out) in product(range(4), ((0, -1), (3, 1))):
            x, y = self._left + line * WIDTH, self._bottom + side * HEIGHT
            canvas.line(x, y + out * mm, x, y + out * 6 * mm)
            x, y = self._left + side * WIDTH, self._bottom + line * HEIGHT
            canvas.line(x + out * mm, y, x + out * 6 * mm, y)

    def backs(self, back: PrintedCard, count: int) -> None:
        """From the right, so that each is behind a front when the page turns on its long edge."""
        for place in range(count):
            self._stamp(back, self._back, 2 - place % 3, place // 3)

    def sheets(self, props: Sequence[Prop]) -> None:
        canvas, margin = self._canvas, 10 * mm
        width, height = ((side - 2 * margin) / 2 for side in self._page)
        for place, prop in enumerate(props):
            canvas.saveState()
            canvas.translate(margin + place % 2 * width, margin + (1 - place // 2) * height)
            self._sheet(prop, width, height)
            canvas.restoreState()

    def _stamp(
        self, card: PrintedCard, draw: Callable[[PrintedCard], None], column: int, row: int
    ) -> None:
        canvas = self._canvas
        if card not in self._stamps:
            self._stamps[card] = f"card{len(self._stamps)}"
            canvas.beginForm(self._stamps[card], 0, 0, WIDTH, HEIGHT)
            draw(card)
            canvas.endForm()
        canvas.saveState()
        canvas.translate(self._left + column * WIDTH, self._bottom + (2 - row) * HEIGHT)
        canvas.doForm(self._stamps[card])
        canvas.restoreState()

    def _front(self, card: PrintedCard) -> None:
        inner, top = WIDTH - 2 * _EDGE, HEIGHT - _EDGE - _BAND
        left, width, corner = _EDGE + 2 * mm, inner - 4 * mm, 9 * mm if card.corner else 0
        self._panel(Box(_EDGE, _EDGE, inner, HEIGHT - 2 * _EDGE), card.colour, 0.88)
        self._panel(Box(_EDGE, top, inner, _BAND), card.colour, 0.2)
        self._line(card.corner, Box(WIDTH - _EDGE - corner, top, corner, _BAND), 16, centred=True)
        self._line(card.name, Box(left, top, width - corner, _BAND), 12)
        if not self._low_ink and (card.picture or card.art):
            # A long text takes room from the picture, before it grows too small to read.
            window = _WINDOW if len(card.text + card.flavour) < 260 else _WINDOW * 0.6
            top -= window
            self._window(card, Box(_EDGE, top, inner, window))
        if card.kind:
            top -= _KIND
            self._line(card.kind, Box(left, top, width, _KIND), 8.5, centred=True)

        def texts(scale: float) -> Iterator[Flowable]:
            size = (11 if self._low_ink else 9.5) * scale
            yield paragraph(card.text, size, alignment=1)
            if card.flavour:
                yield HRFlowable(width="40%", thickness=0.4, spaceBefore=4, spaceAfter=3)
                yield paragraph(card.flavour, size * 0.85, "Italic", alignment=1, textColor=_GREY)

        self._fit(texts, Box(left, _EDGE + 1.5 * mm, width, top - _EDGE - 2 * mm))

    def _back(self, card: PrintedCard) -> None:
        inner = WIDTH - 4 * _EDGE
        self._panel(Box(_EDGE, _EDGE, WIDTH - 2 * _EDGE, HEIGHT - 2 * _EDGE), card.colour, 0.6)
        self._art(card.art, Box(2 * _EDGE, 30 * mm, inner, 44 * mm), NIGHT)
        title = Box(2 * _EDGE, (35 if self._low_ink else 8) * mm, inner, 18 * mm)
        self._line(card.name, title, 20, centred=True)

    def _sheet(self, prop: Prop, width: float, height: float) -> None:
        face, left, inner = prop.face, 6 * mm, width - 12 * mm
        self._canvas.setStrokeColor(NIGHT if self._low_ink else darker(face.colour))
        self._canvas.roundRect(2 * mm, 2 * mm, width - 4 * mm, height - 4 * mm, 3 * mm)
        self._line(face.name, Box(left, height - 13 * mm, inner, 9 * mm), 12)
        self._line(prop.text, Box(left, 4 * mm, inner, 16 * mm), 8, "Regular")
        room = Box(left, 21 * mm, inner, height - 35 * mm)
        if face.art and not self._low_ink:
            self._art(face.art, room._replace(width=inner * 0.45), _WHITE)
            room = room._replace(x=left + inner * 0.48, width=inner * 0.52)

        self._fit(lambda scale: (_Boxes(track, scale) for track in prop.tracks), room)

    def _panel(self, box: Box, colour: str, paleness: float) -> None:
        self._canvas.setFillColor(lighter(colour, paleness))
        self._canvas.setStrokeColor(NIGHT if self._low_ink else colour)
        self._canvas.setLineWidth(0.4 if self._low_ink else 1)
        self._canvas.rect(*box, fill=not self._low_ink)

    def _line(
        self, text: str, box: Box, size: float, weight: Weight = "Bold", *, centred: bool = False
    ) -> None:
        if text:
            align = int(centred)
            self._fit(
                lambda scale: iter([paragraph(text, size * scale, weight, alignment=align)]), box
            )

    def _fit(self, parts_at: Callable[[float], Iterator[Flowable]], box: Box) -> None:
        """One under another, at the largest scale that fits, in the middle of the box."""
        for step in range(60):
            parts = list(parts_at(0.95**step))
            heights = [part.wrapOn(self._canvas, box.width, box.height)[1] for part in parts]
            used = sum(heights) + sum(it.getSpaceBefore() + it.getSpaceAfter() for it in parts)
            if used <= box.height:
                break
        y = box.y + (box.height + used) / 2
        for part, height in zip(parts, heights, strict=True):
            y -= part.getSpaceBefore() + height
            spare = box.width - part.wrapOn(self._canvas, box.width, box.height)[0]
            part.drawOn(self._canvas, box.x + spare / 2, y)
            y -= part.getSpaceAfter()

    def _window(self, card: PrintedCard, box: Box) -> None:
        if card.picture:
            picture = ImageReader(io.BytesIO(card.picture))
            self._canvas.drawImage(picture, *box, preserveAspectRatio=True)
        else:
            self._art(card.art, box, darker(card.colour, 0.78))

    def _art(self, art: Art | None, box: Box, ground: str) -> None:
        if art is None or self._low_ink:
            return
        picture = art.at(round(box.width / _PIXEL), round(box.height / _PIXEL))
        pixels = "".join((pixel or ground)[1:] for row in picture.rows for pixel in row)
        image = Image.frombytes("RGB", (picture.width, picture.height), bytes.fromhex(pixels))
        size = picture.width * _DOTS_A_PIXEL, picture.height * _DOTS_A_PIXEL
        self._canvas.drawImage(ImageReader(image.resize(size, Image.Resampling.NEAREST)), *box)


class _Boxes(Flowable):
    """A track's boxes: beside its label if they fit there, or else in rows under it."""

    def __init__(self, track: Track, scale: float) -> None:
        super().__init__()
        self._label = paragraph(track.label, 9 * scale, "Bold")
        self._texts = [paragraph(text, 8.5 * scale, alignment=1) for text in track.boxes]
        self._side, self.spaceAfter = 7 * mm * scale, 2.5 * mm * scale
        self._boxes: list[Box] = []  # From the top down.
        self._label_depth = 0.0

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:  # noqa: N803
        widths = [max(self._side, min(aW, _natural_width(it) + 7)) for it in self._texts]
        self._label_depth = self._label.wrap(aW, aH)[1]
        x = max(aW * 0.55, _natural_width(self._label) + 4)
        if widths and x + sum(widths) <= aW:
            y, self._label_depth = -self._side, (self._side + self._label_depth) / 2
        else:
            x, y = 0, -self._label_depth - 1.5 - self._side
        self._boxes = []
        for width in widths:
            if x + width > aW + 0.01:
                x, y = 0, y - self._side
            self._boxes.append(Box(x, y, width, self._side))
            x += width
        self.width, self.height = aW, -y
        return self.width, self.height

    def draw(self) -> None:
        self.canv.setStrokeColor(_GREY)
        self.canv.setLineWidth(0.5)
        if not self._texts:
            self.canv.line(0, 0, self.width, 0)
        self.canv.translate(0, self.height)
        self._label.wrap(self.width, self.height)
        self._label.drawOn(self.canv, 0, -self._label_depth)
        for text, box in zip(self._texts, self._boxes, strict=True):
            self.canv.rect(*box)
            height = text.wrap(box.width, box.height)[1]
            text.drawOn(self.canv, box.x, box.y + (box.height - height) / 2)


def _natural_width(text: Paragraph) -> float:
    text.wrap(10 * WIDTH, HEIGHT)
    return float(max(text.getActualLineWidths0(), default=0))
