"""The end of a match: who won and why, its story in figures, and the evening's score."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.containers import Center

from rules.core.handle import Handle
from screens import TABLES
from screens.listing import Listing
from screens.replay import ReplayScreen
from screens.replay_log import verdict
from screens.widgets.bars import Heading
from screens.widgets.menu import Row
from screens.widgets.scoreboard import Column, Scoreboard, Sheet
from seeds.voice import Voice


class ResultsScreen(Listing):
    def __init__(self, handle: Handle[Any]) -> None:
        super().__init__()
        self._handle, self._view = handle, handle.view()
        self._scoreboard = Scoreboard()
        self._names = tuple(player.name for player in handle.players)
        if len(winners := self._view.outcome.winners) == 1:
            self.shell.evening[self._names[winners[0]]] += 1

    def compose_body(self) -> ComposeResult:
        yield from (self._scoreboard, Center(self.menu))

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
        wins = tuple(self.shell.evening[name] for name in self._names)
        columns = (
            Column(voice(f"{rules.game}-about-standing"), self._handle.standings()),
            Column(voice("results-evening"), wins),
        )
        headline, reason = verdict(voice, outcome)
        ink = self.heading().ink
        self._scoreboard.show(Sheet(headline, reason, ink, self._names, outcome.winners, columns))

    def action_back(self) -> None:
        if self.is_active:
            self.shell.show_menu()

    def _rematch(self) -> None:
        first, *rest = self._handle.players
        self.shell.start_match(self._view.rules, [*rest, first])
