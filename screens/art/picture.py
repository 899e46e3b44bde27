"""A grid of pixels to draw on, and `Art`, a picture that can be had at any size."""

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from math import ceil, floor, hypot, sqrt
from typing import NamedTuple, TypeAlias

from screens.art.colours import NIGHT, mix
from seeds.folders import art_file

Pixel: TypeAlias = str | None  # None lets what is beneath show through.
Point: TypeAlias = tuple[float, float]

_GLOW_STEPS = 7  # Bands, not a smooth slope: a row of few colours is quick to paint.


class Picture:
    """Drawing outside it does nothing. Pixel (0, 0) is the top left, and covers 0 to 1."""

    def __init__(self, width: int, height: int, fill: Pixel = None) -> None:
        self.width, self.height = max(width, 0), max(height, 0)
        self.rows: list[list[Pixel]] = [[fill] * self.width for _ in range(self.height)]

    @classmethod
    def of(cls, rows: list[list[Pixel]]) -> "Picture":
        picture = cls(0, 0)
        picture.rows, picture.width, picture.height = rows, len(rows[0]) if rows else 0, len(rows)
        return picture

    @classmethod
    def from_grid(cls, grid: str, palette: Mapping[str, str]) -> "Picture":
        """From lines of letters. A letter that the palette lacks, such as ".", is clear."""
        lines = grid.split()
        width = max(map(len, lines), default=0)
        return cls.of([[palette.get(letter) for letter in line.ljust(width)] for line in lines])

    def copy(self) -> "Picture":
        return Picture.of([row.copy() for row in self.rows])

    def recoloured(self, change: Callable[[str], Pixel]) -> "Picture":
        return Picture.of([[pixel and change(pixel) for pixel in row] for row in self.rows])

    def resized(self, width: int, height: int) -> "Picture":
        columns = [int((x + 0.5) * self.width / width) for x in range(width)]
        rows = (self.rows[int((y + 0.5) * self.height / height)] for y in range(height))
        return Picture.of([[row[x] for x in columns] for row in rows])

    def centred(self, width: int, height: int) -> "Picture":
        """In the middle of a clear picture of that size."""
        frame = Picture(width, height)
        frame.paste(self, (width - self.width) // 2, (height - self.height) // 2)
        return frame

    def fitted(self, width: int, height: int) -> "Picture":
        """In the middle of that size, as large as fits. It grows by whole or half steps."""
        scale = min(width / self.width, height / self.height)
        scale = floor(scale * 2) / 2 if scale >= 1 else scale
        sized = self.resized(round(self.width * scale), round(self.height * scale))
        frame = Picture(width, height)
        frame.paste(sized, (width - sized.width) // 2, (height - sized.height + 1) // 2)
        return frame

    def paste(self, other: "Picture", x: float, y: float) -> None:
        left = round(x)
        first, stop = max(0, left), min(self.width, left + other.width)
        for at, row in enumerate(other.rows, round(y)):
            if 0 <= at < self.height and first < stop:
                pairs = zip(row[first - left : stop - left], self.rows[at][first:stop], strict=True)
                self.rows[at][first:stop] = [new or old for new, old in pairs]

    def dot(self, x: float, y: float, colour: Pixel) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[int(y)][int(x)] = colour

    def box(self, x: float, y: float, width: float, height: float, colour: Pixel) -> None:
        first, stop = max(0, round(x)), min(self.width, round(x + width))
        for row in self.rows[max(0, round(y)) : max(0, round(y + height))] if first < stop else ():
            row[first:stop] = [colour] * (stop - first)

    def disc(self, centre: Point, radius: float, colour: Pixel) -> None:
        x, y = centre
        self.dot(x, y, colour)
        for row in range(ceil(y - radius - 0.5), floor(y + radius - 0.5) + 1):
            half = sqrt(max(0.0, radius**2 - (row + 0.5 - y) ** 2))
            self.box(x - half, row, 2 * half, 1, colour)

    def line(self, start: Point, end: Point, colour: Pixel, thickness: float = 1) -> None:
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        steps = max(1, ceil(hypot(across, down) / max(1.0, thickness / 4)))
        for step in range(steps + 1):
            point = x + across * step / steps, y + down * step / steps
            if thickness > 1:
                self.disc(point, thickness / 2, colour)
            else:
                self.dot(*point, colour)


class Art(NamedTuple):
    """`draw(width, height, *arguments)`, kept in the cache: copy a picture before changing it."""

    draw: Callable[..., Picture]
    arguments: tuple[Hashable, ...] = ()

    def at(self, width: int, height: int) -> Picture:
        return _drawn(self, max(width, 1), max(height, 1))


def art(draw: Callable[..., Picture], *arguments: Hashable) -> Art:
    return Art(draw, arguments)


def glow(width: int, height: int, light: str, dark: str = NIGHT) -> Picture:
    """A backdrop lit from the middle."""
    bands = [mix(light, dark, step / _GLOW_STEPS) for step in range(_GLOW_STEPS + 1)]

    def band(x: int, y: int) -> str:
        distance = hypot((x + 0.5) / width - 0.5, ((y + 0.5) / height - 0.55) * 0.7)
        return bands[min(_GLOW_STEPS, int(distance * 2 * _GLOW_STEPS))]

    return Picture.of([[band(x, y) for x in range(width)] for y in range(height)])


@lru_cache(maxsize=256)
def _drawn(wanted: Art, width: int, height: int) -> Picture:
    return wanted.draw(width, height, *wanted.arguments)


def sprite(game: str | None, *layers: str, **colours: str) -> Picture:
    """Those `[grids]` of a game's `sprites.toml`, the last on top, such as a bust and a headpiece.
    Its `[palette]` has the letters whose colour never changes."""
    sprites = art_file(game, "sprites")
    palette = {**sprites.get("palette", {}), **colours}
    picture, *above = (Picture.from_grid(sprites["grids"][name], palette) for name in layers)
    for layer in above:
        picture.paste(layer, 0, 0)
    return picture
