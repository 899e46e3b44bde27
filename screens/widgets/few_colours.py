"""Pictures on a terminal of 256 or 16 colours.

Rich's own rounding turns a dim tint into a loud one, and most of a scene into one grey.
"""

from collections.abc import Callable
from colorsys import rgb_to_hsv
from functools import cache, lru_cache
from math import dist

from rich.color import Color as RichColor
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, SILVER, GREY, WHITE = *range(9), 15
_BRIGHT = 8
_HUES = ((14, RED), (70, YELLOW), (160, GREEN), (195, CYAN), (255, BLUE), (335, MAGENTA))  # Up to.
_GREYS = ((0.45, BLACK), (0.65, GREY), (0.85, SILVER))  # Up to that brightness.
_DARK = frozenset({BLACK, BLUE, BLUE + _BRIGHT})
_BLOCKS = " ▀▄█"


class FewColours(LineFilter):
    def __init__(self, number_for: Callable[[ColorTriplet], int]) -> None:
        super().__init__()
        self._number_for, self._style = number_for, lru_cache(maxsize=8192)(self._restyle)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and self._style(style, bool(text.strip(_BLOCKS))))
            for text, style, _ in segments
        ]

    def _restyle(self, style: Style, is_text: bool) -> Style:
        ink, paper = (
            self._number_for(colour.triplet) if colour and colour.triplet else None
            for colour in (style.color, style.bgcolor)
        )
        if is_text and ink is not None and paper is not None:
            ink = readable(ink, paper)
        colours = (None if it is None else RichColor.from_ansi(it) for it in (ink, paper))
        return style + Style.from_color(*colours)


def filters_for(colour_system: str | None) -> list[LineFilter]:
    """By Rich's name for what the terminal can show."""
    if colour_system == "256":
        return [FewColours(nearest_of_256)]
    return [FewColours(same_hue_of_16)] if colour_system == "standard" else []


def readable(ink: int, paper: int) -> int:
    """Many terminals' blue is nearly as dark as their black."""
    if ink in _DARK and paper in _DARK:
        return WHITE if ink == BLACK else CYAN
    return BLACK if ink == paper else ink


@lru_cache(maxsize=4096)
def nearest_of_256(colour: ColorTriplet) -> int:
    """The first 16 are left out, since each terminal has its own."""
    distances = [dist(colour, each) for each in _fixed_palette()]
    return 16 + distances.index(min(distances))


def same_hue_of_16(colour: ColorTriplet) -> int:
    """A dim background becomes black, so that the figures stand out."""
    hue, saturation, brightness = rgb_to_hsv(*colour.normalized)
    if saturation < 0.1 and 0.22 < brightness < 0.5:  # A card that is greyed out.
        return GREY
    if saturation < 0.25 or brightness < (0.4 if saturation > 0.6 else 0.5):
        return next((grey for most, grey in _GREYS if brightness < most), WHITE)
    plain = next((number for most, number in _HUES if 360 * hue < most), RED)
    is_skin = plain == YELLOW and saturation < 0.5
    return plain + _BRIGHT if brightness > 0.8 and not is_skin else plain


@cache
def _fixed_palette() -> list[ColorTriplet]:
    return [RichColor.from_ansi(number).get_truecolor() for number in range(16, 256)]
