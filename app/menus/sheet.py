"""A menu as data, which the full screen draws and text mode reads out. It needs no Textual."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Protocol, TypeAlias, TypeVar

from rich.cells import cell_len, set_cell_size

from app.store.store import Store
from rules import GAMES
from screens.art.colours import GOLD, NIGHT, SEAT_COLOURS
from screens.art.picture import Art, art
from screens.widgets.rows import Plot, Row
from seeds.voice import Voice

# Whatever needs pydantic is imported on first use, so that the main menu does not wait for it.
if TYPE_CHECKING:
    from rules.core.actions import Action
    from rules.core.match import Match
    from rules.core.recording import Recording
    from rules.core.ruleset import RuleSet
    from screens.play.flow import Flow

T = TypeVar("T")
Span: TypeAlias = tuple[str, str]  # Text, and a style that carries no meaning of its own.
Line: TypeAlias = str | list[Span]
Layout: TypeAlias = Literal["list", "wide", "beside", "aside", "podium", "explained", "quoted"]
TITLE, FAINT = "bold $gold", "$grey"


class Front(Protocol):
    """What the sheets need of the program that shows them."""

    store: Store

    @property
    def language(self) -> str: ...

    def open(self, sheet: "Sheet") -> None: ...

    def go_back(self) -> None: ...

    def show_menu(self) -> None:
        """Back to the main menu, leaving any match."""

    def ask(
        self, key: str, read: Callable[[str], T], then: Callable[[T], object], typed: str = ""
    ) -> None:
        """For one line, with the texts `key` and `key-ask`, until `read` does not refuse it."""

    def confirm(self, question: str, yes: str, deed: Callable[[], object]) -> None: ...

    def seat_match(
        self, match: "Match", path: Path | None = None, on_disk: bytes | None = None
    ) -> None: ...

    def show_puzzle(self, flow: "Flow | None") -> None:
        """In place of any that is on show. Nothing of it is saved."""

    def play_on(self, match: "Match", moves: "Sequence[Action]") -> None:
        """Seat a match, and make those moves at its table."""

    def show_replay(self, recording: "Recording") -> None: ...

    def show_review(self, recording: "Recording") -> None: ...

    def show_log(self, flow: "Flow") -> None: ...

    def show_rules(self, rules: "RuleSet", chapter: str = "") -> None: ...

    def change_settings(self, **changes: Any) -> None: ...

    def fresh_seed(self) -> int: ...

    def hide_secrets(self) -> None: ...

    def exit(self) -> None: ...


class Sheet:
    """It is shown anew after each thing that a row does. A row that cannot be done raises a
    `Refusal`, whose reason takes the note's place."""

    # Where its parts go on the screen: the style sheet has a class for each.
    layout: Layout = "list"
    label_width: ClassVar[int] = 24  # With 0, each label is as wide as it comes.
    is_slow: ClassVar[bool] = False  # The screen calls `load` on another thread.

    def __init__(self, front: Front, game: str | None = None) -> None:
        self.front, self.store = front, front.store
        self.game = game or next(iter(GAMES))  # Whose picture and rulebook are at hand.
        self.focus = ""  # The name of the row that is to take the focus next.
        self.names: Sequence[str] = ()  # By seat. Plain lines have them in their colours.
        self.colour = GOLD

    @property
    def voice(self) -> Voice:
        return Voice(self.front.language)

    def title(self) -> str:
        raise NotImplementedError

    def caption(self) -> str:
        return ""

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def load(self, stopped: Callable[[], bool]) -> None:
        """Read from the store, each time that it comes into view. It may raise a `Refusal`."""

    # `row` is the name of the one in focus. Text mode has none.

    def lines(self, row: str) -> Iterable[Line]:
        return ()

    def footnotes(self) -> Iterable[Line]:
        return ()

    def plot(self, row: str) -> Plot | None:
        return None

    def picture(self, row: str) -> Art | None:
        return art(GAMES.part(self.game, "screens", "art.emblem:emblem"))

    def take_letter(self, row: str, letter: str) -> bool:
        """Whether a letter that was typed did something."""
        return False

    def show_rules(self) -> None:
        import seeds

        self.front.show_rules(seeds.load(self.game))

    def leave(self) -> None:
        self.front.go_back()

    def row(self, key: str, pick: Callable[[], object] | None = None, **more: Any) -> Row:
        return worded_row(self.voice, key, pick, **more)

    def game_row(self, game: str, pick: Callable[[], object]) -> Row:
        note = "\n".join(self.voice(f"{game}-about-{text}") for text in ("facts", "blurb"))
        return Row(self.game_name(game), pick, note=note, name=game)

    def game_name(self, game: str = "") -> str:
        return self.voice(f"{game or self.game}-about-name")


def worded_row(voice: Voice, key: str, pick: Callable[[], object] | None, **more: Any) -> Row:
    """The row whose texts are `key` and `key-note`, named by the key's tail."""
    return Row(voice(key), pick, note=voice(f"{key}-note"), name=key.partition("-")[2], **more)


def plain(line: Line) -> str:
    return line if isinstance(line, str) else "".join(text for text, _ in line).rstrip()


def seat_chip(seat: int, name: str) -> Span:
    return f" {seat + 1} {name} ", f"bold {NIGHT} on {SEAT_COLOURS[seat]}"


def in_columns(headings: Sequence[str], rows: Iterable[Sequence[Span]]) -> Iterator[Line]:
    """A table. A column with nothing in it is left out."""
    body = list(rows)
    table = [[(heading, FAINT) for heading in headings], *body] if headings else body
    used = [
        column
        for column, cells in enumerate(zip(*body, strict=True))
        if any(text for text, _ in cells)
    ]
    widths = {column: max(cell_len(row[column][0]) for row in table) for column in used}
    for row in table:
        cells = ((set_cell_size(row[it][0], widths[it]), row[it][1]) for it in used)
        yield [span for cell in cells for span in (cell, ("  ", ""))][:-1]
