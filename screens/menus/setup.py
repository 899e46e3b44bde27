"""Setting the table: who plays, in which seat, and by which rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from rules.core.actions import Level
from rules.core.chance import Chance
from rules.core.errors import Refusal
from rules.core.game import check_seats
from rules.core.match import Player
from rules.core.phrase import Phrase
from rules.core.ruleset import RuleSet
from screens.menus.options import rules_rows
from screens.menus.page import MenuPage
from screens.menus.rulebook import RulebookScreen
from screens.table.presenter import presenter_of
from screens.widgets.banner import Heading
from screens.widgets.inputs import TextInput
from screens.widgets.menu import Row, turned
from seeds.house_rules import HouseRules
from seeds.pace import estimated_minutes
from seeds.players import (
    SEAT_KINDS,
    as_words,
    checked_players,
    parse_players,
    player_name,
    spare_name,
)

_LONGEST_TYPED = 40
_SEAT = "seat-"


class SetupScreen(MenuPage):
    label_width = 22

    def __init__(self, game: str, rules: RuleSet | None = None, seed: int | None = None) -> None:
        super().__init__(game)
        self._seed = seed
        self._house = HouseRules(game, self.shell.rules_folder(), rules)
        self._players = self._remembered()
        self._name_box = TextInput(_LONGEST_TYPED)
        self._naming: int | None = None  # The seat whose name is in the box.

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.menu, self._name_box, self.note, id="list")
        yield self.picture

    def heading(self) -> Heading:
        minutes = estimated_minutes(self._house.rules, self._players, self.shell.settings.bot_pause)
        caption = self.voice("setup-title", minutes=minutes)
        name = self.voice(f"{self.game}-about-name")
        return Heading(name, caption, colour=presenter_of(self.game).colour)

    def rows(self) -> Sequence[Row]:
        options = self._house.rules.options
        deeds = {
            "add": self._add if len(self._players) < options.max_players else None,
            "remove": self._remove if len(self._players) > options.min_players else None,
            "rotate": self._rotate,
            "shuffle": self._shuffle,
        }
        return [
            *map(self._seat_row, range(len(self._players))),
            *(self.row(f"setup-{name}", deed) for name, deed in deeds.items() if deed),
            *rules_rows(self, self._house),
            replace(self.row("setup-start", self._start), ruled=True),
            self.row("setup-guide", self._guide),
        ]

    def follow_focus(self) -> None:
        """On a seat's row the keys go to the box, whose first letter replaces the name."""
        seat, box = self._seat, self._name_box
        if seat is not None and (seat, self._players[seat].name) != (self._naming, box.value):
            box.value = self._players[seat].name
            box.select_all()
        self._naming, box.visible = seat, seat is not None
        self.set_focus(self.menu if seat is None else box)
        super().follow_focus()

    def after_key(self) -> None:
        seat, typed = self._naming, self._name_box.value
        if seat is not None and typed != self._players[seat].name:
            self._players[seat] = Player(typed, self._players[seat].bot)
            self.redraw()

    def on_mount(self) -> None:
        self.redraw(focus="start" if self.shell.settings.players else "")

    def action_help(self) -> None:
        self.go_to(RulebookScreen(self._house.rules, house=self._house))

    @property
    def _seat(self) -> int | None:
        """The seat whose row has the focus."""
        name = self.menu.row.name if self.menu.row else ""
        return int(name.removeprefix(_SEAT)) if name.startswith(_SEAT) else None

    def _remembered(self) -> list[Player]:
        try:
            players = parse_players(self.shell.settings.players, self.voice)
        except Refusal:
            players = []
        options = self._house.rules.options
        while len(players) < options.min_players:
            players.append(Player(self._spare_name(None, players)))
        return players[: options.max_players]

    def _spare_name(self, bot: Level | None, others: Sequence[Player]) -> str:
        key, first = ("name-bot", 1) if bot else ("name-player", len(others) + 1)
        return spare_name(self.voice, key, [player.name for player in others], first)

    def _seat_row(self, seat: int) -> Row:
        player, problem = self._players[seat], self._problem(seat)
        return Row(
            f"{seat + 1} {player.name}",
            partial(
                self.redraw, f"{_SEAT}{seat + 1}" if seat + 1 < len(self._players) else "start"
            ),
            value=self.voice(f"word-level-{player.bot or 'person'}"),
            turn=partial(self._turn_kind, seat),
            note=self.voice.say(problem) if problem else self.voice("setup-seat-note"),
            problem=self.voice(f"{problem.key}-short") if problem else "",
            name=f"{_SEAT}{seat}",
        )

    def _problem(self, seat: int) -> Phrase | None:
        try:
            player_name(self._players[seat].name, (p.name for p in self._players[:seat]))
        except Refusal as refusal:
            return refusal.reason
        return None

    def _turn_kind(self, seat: int, step: int) -> None:
        player, others = self._players[seat], self._players[:seat] + self._players[seat + 1 :]
        bot = turned(SEAT_KINDS, player.bot if player.bot in SEAT_KINDS else None, step)
        ours = player.name.rstrip("0123456789") == self._spare_name(player.bot, ()).rstrip("1")
        self._players[seat] = Player(self._spare_name(bot, others) if ours else player.name, bot)
        self.redraw()

    def _add(self) -> None:
        self._players.append(Player(self._spare_name(None, self._players)))
        self.redraw(focus=f"{_SEAT}{len(self._players) - 1}")

    def _remove(self) -> None:
        self._players.pop()
        self.redraw()

    def _rotate(self) -> None:
        self._players.append(self._players.pop(0))
        self.redraw()

    def _shuffle(self) -> None:
        self._players = list(Chance(self.shell.fresh_seed()).shuffled(self._players))
        self.redraw()

    def _start(self) -> None:
        faulty = [f"{_SEAT}{seat}" for seat in range(len(self._players)) if self._problem(seat)]
        if faulty or self._house.problems:
            self.redraw(focus=faulty[0] if faulty else "rules")
            return
        if not self.attempt(lambda: check_seats(self._house.rules, len(self._players))):
            return
        players = checked_players(self._players)
        self.shell.change_settings(players=as_words(players))
        self.shell.start_match(self._house.rules, players, self._seed)

    def _guide(self) -> None:
        named = not (self._problem(0) or self._players[0].bot)
        self.shell.start_guide(self.game, self._players[0].name if named else "")
