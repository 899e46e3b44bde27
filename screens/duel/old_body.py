"""A figure in five parts, with its wounds, its guards and the attacks on their way to it."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing

HEAD_TO_FOOT = ("head", "arms", "centre", "legs", "feet")
WOUND, GUARD = "×", "◆"
WOUND_INK, GUARD_INK, THREAT_INK, AIM_INK = "red", "blue", "orange", "gold"

_BY_INITIAL = {part[0]: part for part in HEAD_TO_FOOT}
_LIMBS = ("arms", "legs")
_EYE = "•"
_ARMOUR = str.maketrans("█▐▌", "▓▓▓")


@dataclass(frozen=True)
class Figure:
    """Each row of `art` opens with the initial of its part. Beside the `trunk` hang the arms."""

    trunk: range
    art: tuple[str, ...]
    toes: tuple[int, ...] = ()  # The columns of the feet, if they share a row with the legs.

    @property
    def width(self) -> int:
        return len(self.art[0]) - 1

    @property
    def height(self) -> int:
        return len(self.art)

    def row_of(self, part: str) -> int:
        """The row to point at. In the smallest figure, some parts share another's."""
        rows = [y for y, row in enumerate(self.art) if row[0] == part[0]]
        rows = rows or [y for y in range(self.height) if part in (run[1] for run in self.runs(y))]
        return rows[len(rows) // 2]

    def runs(self, y: int) -> list[tuple[int, str, str]]:
        """A row's unbroken stretches: the column, the part and the glyphs of each."""
        band, glyphs = _BY_INITIAL[self.art[y][0]], self.art[y][1:]

        def part_at(x: int) -> str:
            if glyphs[x] == " ":
                return ""
            if band in ("arms", "centre"):
                return "centre" if x in self.trunk else "arms"
            return "feet" if band == "legs" and x in self.toes else band

        groups = ((part, list(xs)) for part, xs in groupby(range(self.width), part_at))
        return [(xs[0], part, glyphs[xs[0] : xs[-1] + 1]) for part, xs in groups if part]


# fmt: off
TINY = Figure(range(2, 3), (
    "h  ●  ",
    "c ━█━ ",
    "l▄╱ ╲▄",
), toes=(0, 4))
SMALL = Figure(range(3, 5), (
    "h  ▐••▌  ",
    "a█▀▀██▀▀█",
    "c   ██   ",
    "l  █▀▀█  ",
    "f ▄█  █▄ ",
))
MEDIUM = Figure(range(3, 8), (
    "h   ▄███▄   ",
    "h   █•█•█   ",
    "a ▄▄▄▄█▄▄▄▄ ",
    "a██ █████ ██",
    "c▀▀ █████ ▀▀",
    "l   ██▀██   ",
    "l   ██ ██   ",
    "f ▄███ ███▄ ",
))
LARGE = Figure(range(3, 10), (
    "h    ▄███▄    ",
    "h   ▐█•█•█▌   ",
    "h    ▀███▀    ",
    "a ▄▄▄▄███▄▄▄▄ ",
    "a██▀███████▀██",
    "c██ ███████ ██",
    "c██  █████  ██",
    "c▀▀ ▄█████▄ ▀▀",
    "l   ███▀███   ",
    "l   ███ ███   ",
    "l   ███ ███   ",
    "f ▄████ ████▄ ",
))
HUGE = Figure(range(5, 16), (
    "h       ▄█████▄       ",
    "h      ███•█•███      ",
    "h      ▀███████▀      ",
    "h        ▀███▀        ",
    "a  ▄███████████████▄  ",
    "a ███▀███████████▀███ ",
    "a███  ███████████  ███",
    "c███   █████████   ███",
    "c███    ███████    ███",
    "c▀██▀  █████████  ▀██▀",
    "l      ████▀████      ",
    "l     ████   ████     ",
    "l     ████   ████     ",
    "l     ███     ███     ",
    "f   ▄████     ████▄   ",
    "f  ██████     ██████  ",
))
_GRAVE = (
    "╭───╮",
    "│ ┼ │",
    "┴───┴",
)
# fmt: on


@dataclass(frozen=True)
class Look:
    """Parts go by their names in `HEAD_TO_FOOT`."""

    title: str = ""
    title_ink: str = "bold"
    hits: Collection[str] = ()
    guards: Collection[str] = ()
    threatened: Collection[str] = ()
    aimed: str | None = None
    spots: Mapping[str, Hashable] = field(default_factory=dict)  # What a click on a part picks.

    @property
    def dead(self) -> bool:
        return len(self.hits) == len(HEAD_TO_FOOT)

    def ink(self, part: str) -> str:
        if self.dead:
            return "faint"
        if part == self.aimed:
            return AIM_INK
        if part in self.hits:
            return WOUND_INK
        if part in self.guards:
            return GUARD_INK
        if part in self.threatened:
            return THREAT_INK
        return "faint" if part in _LIMBS else "grey"


class Body(Drawing[Look]):
    """A title over the largest figure that there is room for, or over a grave."""

    def paint(self, canvas: Canvas, subject: Look) -> None:
        canvas.mark(subject.spots.get("centre"))
        canvas = canvas.area(1, 0, canvas.width - 1, canvas.height)  # Titles must not touch.
        canvas.centre(0, subject.title, subject.title_ink)
        figure = figure_for(canvas.width, canvas.height - 1)
        if subject.dead:
            for y, row in enumerate(_GRAVE, 1 + figure.height - len(_GRAVE)):
                canvas.centre(y, row, "faint")
            return
        left = (canvas.width - figure.width) // 2
        draw_body(canvas.area(left, 1, figure.width, figure.height), figure, subject)


def figure_for(width: int, height: int) -> Figure:
    sizes = (HUGE, LARGE, MEDIUM, SMALL)
    return next((each for each in sizes if each.width <= width and each.height <= height), TINY)


def draw_body(canvas: Canvas, figure: Figure, look: Look) -> None:
    for y in range(figure.height):
        for x, part, glyphs in figure.runs(y):
            shown, ink = _textured(glyphs, part, look, figure), look.ink(part)
            canvas.put(x, y, shown, ink)
            for offset, glyph in enumerate(shown):
                if glyph == _EYE:
                    canvas.put(x + offset, y, glyph, f"{ink} reverse")
            canvas.area(x, y, len(glyphs), 1).mark(look.spots.get(part))


def _textured(glyphs: str, part: str, look: Look, figure: Figure) -> str:
    """Wounds and guards differ in texture too, so that colour is never needed."""
    if part in look.hits:
        if figure is TINY:
            return WOUND * len(glyphs)
        return "".join(WOUND if glyph == _EYE else "░" for glyph in glyphs)
    if part in look.guards:
        return GUARD * len(glyphs) if figure is TINY else glyphs.translate(_ARMOUR)
    return glyphs
