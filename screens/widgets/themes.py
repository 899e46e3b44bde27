"""The themes. Their variables colour the style sheet, and are the inks that drawings name."""

from functools import lru_cache

from rich.color import Color as RichColor
from rich.style import Style
from textual.color import Color
from textual.theme import BUILTIN_THEMES, Theme

from screens.art.colours import SEAT_COLOURS, darker, lighter

# Every ink keeps its contrast with the paper in grey too, for NO_COLOR.
_INKS = {
    #          dark       light      contrast   terminal
    "paper":  ("#14151b", "#faf6ec", "#000000", "ansi_default"),
    "shade":  ("#262830", "#eae3d2", "#1c1c1c", "ansi_default"),
    "ink":    ("#e9e4d8", "#26221c", "#ffffff", "ansi_default"),
    "faint":  ("#9a9dab", "#6f6858", "#c6c6c6", "ansi_default"),
    "gold":   ("#f6c445", "#855c00", "#ffff00", "ansi_yellow"),
    "red":    ("#ff8272", "#b3261e", "#ff9d9d", "ansi_bright_red"),
    "orange": ("#ffa552", "#a84a00", "#ffb347", "ansi_yellow"),
    "green":  ("#7fd48a", "#1d6b2f", "#5fff5f", "ansi_green"),
    "blue":   ("#74b6ff", "#1558b0", "#7fd4ff", "ansi_bright_blue"),
    "violet": ("#c9a2ff", "#6b35b5", "#ffa8ff", "ansi_magenta"),
    "teal":   ("#5fd7d0", "#00696b", "#00ffff", "ansi_cyan"),
    "grey":   ("#c3c7d1", "#4d515c", "#e4e4e4", "ansi_default"),
}  # fmt: skip
_STYLE_WORDS = frozenset({"bold", "italic", "reverse", "strike", "underline"})


def seat_ink(seat: int) -> str:
    """A player's colour, for text on the theme's paper."""
    return f"seat{seat}"


def _theme(name: str, column: int) -> Theme:
    inks = {ink: colours[column] for ink, colours in _INKS.items()}
    for seat, colour in enumerate(SEAT_COLOURS):
        shades = (lighter(colour, 0.1), darker(colour, 0.5), lighter(colour), darker(colour, 0.2))
        inks[seat_ink(seat)] = shades[column]
    own_background = name == "terminal"
    return Theme(
        name,
        primary=inks["gold"],
        foreground=inks["ink"],
        background=inks["paper"],
        surface=inks["paper"],
        panel=inks["shade"],
        dark=name != "light",
        ansi=own_background,
        variables=(BUILTIN_THEMES["ansi-dark"].variables if own_background else {}) | inks,
    )


_COLUMNS = ("dark", "light", "contrast", "terminal")
THEMES = {name: _theme(name, column) for column, name in enumerate(_COLUMNS)}


@lru_cache(maxsize=4096)
def style_of(theme: str, ink: str, paper: str) -> Style:
    """`ink` is such as "bold red": style words, and a theme's variable or a "#rrggbb"."""
    words = ink.split()
    colour = next((word for word in reversed(words) if word not in _STYLE_WORDS), "ink")
    flags = dict.fromkeys(_STYLE_WORDS.intersection(words), True)
    return Style(color=_colour(theme, colour), bgcolor=_colour(theme, paper), **flags)  # type: ignore[arg-type]


@lru_cache(maxsize=2048)
def _colour(theme: str, name: str) -> RichColor:
    return Color.parse(THEMES[theme].variables.get(name, name)).rich_color
