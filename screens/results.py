"""The end of a match: who won and why, its story in figures, and the evening's score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rich.cells import cell_len
from textual.app import ComposeResult

from rules.core.handle import Handle
from screens import TABLES
from screens.listing import Listing
from screens.replay import ReplayScreen
from screens.replay_log import verdict
from screens.widgets.bars import Heading
from screens.widgets.canvas import DOUBLE, Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.menu import Row
from screens.widgets.text import fit, wrap
from seeds.voice import Voice

_NAME_WIDTH, _WIDEST_COLUMN = 20, 14


@dataclass(frozen=True)
class Sheet:
    headline: str
    reason: str
    ink: str
    names: tuple[str, ...]
    winners: tuple[int, ...]
    columns: tuple[tuple[str, tuple[int, ...]], ...]  # A title, and a figure for each seat.


class Scoreboard(Drawing[Sheet]):
    def paint(self, canvas: Canvas, subject: Sheet) -> None:
        column = min(_WIDEST_COLUMN, (canvas.width - _NAME_WIDTH - 1) // len(subject.columns))
        titles = [wrap(title, column - 1)[:3] for title, _ in subject.columns]
        title_rows = max(map(len, titles))
        reason = wrap(subject.reason, canvas.width - 6)
        spare = canvas.height - 3 - len(reason) - title_rows - len(subject.names)
        top, gap = max(0, spare - 1) // 2, int(spare > 0)

        width = max(map(cell_len, (subject.headline, *reason))) + 12
        width = min(width, canvas.width - 2)
        plaque = canvas.area((canvas.width - width) // 2, top, width, 3 + len(reason))
        inside = plaque.frame(DOUBLE, subject.ink)
        inside.centre(0, f"★  {subject.headline}  ★", "bold gold")
        for y, line in enumerate(reason, 1):
            inside.centre(y, line)

        width = _NAME_WIDTH + column * len(titles)
        table = canvas.area((canvas.width - width) // 2, top + plaque.height + gap, width, 20)
        for seat, name in enumerate(subject.names):
            mark, ink = ("★", "bold gold") if seat in subject.winners else (" ", "")
            table.put(0, title_rows + seat, fit(f"{mark} {seat + 1} {name}", _NAME_WIDTH), ink)
        for index, (title, (_, figures)) in enumerate(zip(titles, subject.columns, strict=True)):
            cells = table.area(_NAME_WIDTH + index * column, 0, column, table.height)
            for y, line in enumerate(title, title_rows - len(title)):
                cells.right(y, line, "faint")
            for seat, figure in enumerate(figures):
                cells.right(title_rows + seat, str(figure), "bold gold" * (seat in subject.winners))


class ResultsScreen(Listing):
    def __init__(self, handle: Handle[Any]) -> None:
        super().__init__()
        self._handle, self._view = handle, handle.view()
        self._scoreboard = Scoreboard()
        self._names = tuple(player.name for player in handle.players)
        if len(winners := self._view.outcome.winners) == 1:
            self.shell.evening[self._names[winners[0]]] += 1

    def compose_body(self) -> ComposeResult:
        yield from (self._scoreboard, self.menu)

    def heading(self) -> Heading:
        game = self._view.rules.game
        caption = self.voice("results-title", laps=self._view.lap)
        return Heading(self.voice(f"{game}-about-name"), caption, ink=TABLES[game].host_type.ink)

    def rows(self) -> Sequence[Row]:
        voice = self.voice
        return [
            Row(voice("results-rematch", player=self._names[1]), self._rematch),
            Row(voice("results-replay"), lambda: self.go_to(ReplayScreen(self.shell.recording()))),
            Row(voice("results-menu"), self.action_back),
        ]

    def redraw(self, focus: str = "") -> None:
        super().redraw(focus)
        rules, outcome = self._view.rules, self._view.outcome
        voice = Voice(self.shell.language, self._names, rules)
        columns = {
            voice(f"{rules.game}-about-standing"): self._handle.standings(),
            **{voice.say(label): figures for label, figures in self._handle.story()},
            voice("results-evening"): tuple(self.shell.evening[name] for name in self._names),
        }
        headline, reason = verdict(voice, outcome)
        ink = self.heading().ink
        sheet = Sheet(headline, reason, ink, self._names, outcome.winners, tuple(columns.items()))
        self._scoreboard.show(sheet)

    def action_back(self) -> None:
        if self.is_active:
            self.shell.show_menu()

    def _rematch(self) -> None:
        first, *rest = self._handle.players
        self.shell.start_match(self._view.rules, [*rest, first])
