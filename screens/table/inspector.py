"""Inspect: a card, a combatant, a player or a symbol, large and with its whole text."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Region

from screens.art.colours import NIGHT, darker
from screens.art.picture import Art, Picture, art
from screens.play.looks import Closeup
from screens.widgets.drawing import Illustration
from screens.widgets.page import Text
from screens.widgets.text import in_colours


class Inspector(Horizontal):
    """It lies over the table, on the side away from what it shows. It is handed what is on show
    at each redraw, so it cannot outlive a hand."""

    def __init__(self) -> None:
        super().__init__()
        self.target: Hashable = None
        self.by_keys = False  # The arrows are its own, until it is closed.
        self._picture, self._text = Illustration(), Text()
        self.display = False

    def compose(self) -> ComposeResult:
        yield from (self._picture, self._text)

    def close(self) -> None:
        self.target, self.by_keys = None, False

    def step(self, targets: Sequence[Hashable], step: int) -> None:
        place = targets.index(self.target) + step if self.target in targets else 0
        self.target, self.by_keys = (
            (targets[place % len(targets)], True) if targets else (None, False)
        )

    def show(
        self,
        marks: Callable[[], Iterable[tuple[Region, Hashable]]],
        closeup_of: Callable[[Hashable], Closeup | None],
        names: Sequence[str],
        keys: str,
    ) -> None:
        areas = () if self.target is None else (at for at, it in marks() if it == self.target)
        area = next(iter(areas), None)
        closeup = closeup_of(self.target) if area is not None else None
        self.display = closeup is not None
        if area is None or closeup is None:
            self.close()
            self._picture.show(None)
            self._text.show("")
            return
        self.set_class(area.center[0] >= self.app.size.width / 2, "-left")
        self.styles.border = ("round", closeup.colour)
        self.border_subtitle = Content(keys if self.by_keys else "")
        self._picture.display = closeup.art is not None
        self._picture.show(closeup.art and art(_backed, closeup.art, closeup.colour))
        title = Content.styled(f" {closeup.title} ", f"bold {NIGHT} on {closeup.colour}")
        paragraphs = (in_colours(text, names) for text in closeup.paragraphs if text)
        self._text.show(Content("\n").join([title, *paragraphs]))


def _backed(width: int, height: int, subject: Art, colour: str) -> Picture:
    picture = Picture(width, height, darker(colour, 0.78))
    picture.paste(subject.at(width, height), 0, 0)
    return picture
