"""Setting the table: who plays, in which seat, and by which rules."""

from collections.abc import Sequence
from dataclasses import replace

import seeds
from app.menus.guides import start_guide
from app.menus.options import rules_rows
from app.menus.pace import estimated_minutes
from app.menus.rulebook import RulebookScreen
from app.menus.seats import SeatsPage
from app.store.files import rules_folder
from app.workshop.house_rules import HouseRules
from rules.core.game import check_seats
from rules.core.ruleset import RuleSet
from screens.play.presenter import presenter_of
from screens.play.rows import Row
from screens.widgets.banner import Heading
from seeds.folders import GUIDE, HOUSE


class SetupScreen(SeatsPage):
    def __init__(self, game: str, rules: RuleSet | None = None, seed: int | None = None) -> None:
        super().__init__(game, (rules or seeds.load(game)).options.seats)
        self._seed = seed
        self._house = HouseRules(game, rules_folder(), rules)

    def heading(self) -> Heading:
        minutes = estimated_minutes(
            self._house.rules, self.players, self.app.store.settings.bot_pause
        )
        caption = self.voice("setup-title", minutes=minutes)
        name = self.voice(f"{self.game}-about-name")
        return Heading(name, caption, colour=presenter_of(self.game).colour)

    def rows(self) -> Sequence[Row]:
        return [
            *self.seat_rows(self._house.rules.options.seats),
            *rules_rows(self, self._house),
            replace(self.row("setup-start", self._start), ruled=True),
            self.row("setup-guide", self._guide),
        ]

    def action_help(self) -> None:
        self.go_to(RulebookScreen(self._house.rules, house=self._house))

    def _start(self) -> None:
        rules = self._house.rules
        if self._house.problems:
            self.redraw(focus="rules")
        elif self.attempt(lambda: check_seats(rules, len(self.players))) and (
            players := self.confirmed_players()
        ):
            self.app.start_match(rules, players, self._seed)

    def _guide(self) -> None:
        named = not (self.problem(0) or self.players[0].bot)
        preset = HOUSE if self._house.source == HOUSE else GUIDE
        start_guide(self.app, self.game, self.players[0].name if named else "", preset)
