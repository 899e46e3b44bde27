"""The three themes, and the inks that drawings are painted in."""

from functools import cache

from rich.style import Style
from textual.theme import Theme

# Every ink keeps its contrast with the paper in grey too, for NO_COLOR.
_INKS = {
    #          dark       light      contrast
    "paper":  ("#17181c", "#faf6ec", "#000000"),
    "shade":  ("#262830", "#eae3d2", "#1c1c1c"),
    "ink":    ("#e9e4d8", "#26221c", "#ffffff"),
    "faint":  ("#8f929e", "#6f6858", "#c6c6c6"),
    "gold":   ("#f2c14e", "#855c00", "#ffff00"),
    "red":    ("#ff8272", "#b3261e", "#ff9d9d"),
    "orange": ("#ffa552", "#a84a00", "#ffb347"),
    "green":  ("#7fd48a", "#1d6b2f", "#5fff5f"),
    "blue":   ("#74b6ff", "#1558b0", "#7fd4ff"),
    "violet": ("#c9a2ff", "#6b35b5", "#ffa8ff"),
    "teal":   ("#5fd7d0", "#00696b", "#00ffff"),
    "grey":   ("#c3c7d1", "#4d515c", "#e4e4e4"),
}  # fmt: skip


def _theme(name: str, column: int) -> Theme:
    inks = {ink: colours[column] for ink, colours in _INKS.items()}
    return Theme(
        name,
        primary=inks["gold"],
        foreground=inks["ink"],
        background=inks["paper"],
        surface=inks["paper"],
        panel=inks["shade"],
        dark=name != "light",
        variables=inks,
    )


THEMES = {name: _theme(name, column) for column, name in enumerate(("dark", "light", "contrast"))}


@cache
def style_of(theme: str, ink: str) -> Style:
    """An ink is a rich style whose colours are ours: "bold red", "gold reverse", "ink on shade"."""
    colours = THEMES[theme].variables
    return Style.parse(" ".join(colours.get(word, word) for word in f"ink on paper {ink}".split()))
