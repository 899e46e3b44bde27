"""Setting the table: who plays, in which seat, and by which rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.events import Key, Paste

import seeds
from rules.core.actions import Level
from rules.core.errors import Refusal
from rules.core.game import check_seats
from rules.core.match import Player
from rules.core.phrase import Phrase
from rules.core.ruleset import RuleSet
from screens import TABLES
from screens.help import HelpScreen
from screens.house_rules import HouseRules, OptionsScreen
from screens.listing import Listing
from screens.seating import (
    SEAT_KINDS,
    as_words,
    checked_players,
    parse_players,
    player_name,
    spare_name,
)
from screens.widgets.bars import Heading, KeyHint
from screens.widgets.menu import Row, turned
from screens.widgets.showcase import Showcase
from screens.widgets.text import edited, pasted
from seeds.folders import GUIDE

_BOX_WIDTH = 18
_LONGEST_TYPED = 40
_TALL = 36  # Rows that leave room for the emblem above a full table.
_SEAT = "seat-"


class SetupScreen(Listing):
    label_width = 22

    def __init__(self, game: str, rules: RuleSet | None = None, seed: int | None = None) -> None:
        super().__init__()
        self._game, self._seed = game, seed
        self._house = HouseRules(game, self.shell.rules_folder(), rules)
        self._players = self._remembered()
        self._showcase = Showcase()
        self._typing_in: int | None = None  # The first key in a box replaces what it held.

    def compose_body(self) -> ComposeResult:
        yield from (self._showcase, self.menu, self.note)

    def redraw(self, focus: str = "") -> None:
        self._showcase.display = self.app.size.height >= _TALL
        self._showcase.show((self._game, self.voice(f"{self._game}-about-facts")))
        super().redraw(focus)

    def heading(self) -> Heading:
        name, ink = self.voice(f"{self._game}-about-name"), TABLES[self._game].host_type.ink
        return Heading(name, self.voice("setup-title"), ink=ink)

    def keys(self) -> tuple[KeyHint, ...]:
        return (
            *super().keys(),
            self.key_hint("F1" if self._seat is not None else "?", "rules", "f1"),
        )

    def rows(self) -> Sequence[Row]:
        voice, house, options = self.voice, self._house, self._house.rules.options
        deeds = {
            "add": self._add if len(self._players) < options.max_players else None,
            "remove": self._remove if len(self._players) > options.min_players else None,
            "rotate": self._rotate,
        }
        return [
            *map(self._seat_row, range(len(self._players))),
            *(self.row(f"setup-{name}", deed) for name, deed in deeds.items() if deed),
            Row(
                voice("setup-rules"),
                value=house.label(voice),
                turn=self._turn_rules,
                note=house.note(voice),
                problem=voice("setup-rules-broken") if house.problems else "",
                name="rules",
                ruled=True,
            ),
            Row(
                voice("setup-options"),
                lambda: self.go_to(OptionsScreen(house)),
                value=voice("setup-options-changed", count=len(house.changes)),
                note=voice("setup-options-note", folder=str(house.folder)),
                name="options",
            ),
            replace(self.row("setup-start", self._start), ruled=True),
            self.row("setup-guide", self._guide),
        ]

    def follow_focus(self) -> None:
        if self._typing_in not in (None, self._seat):
            self._typing_in = None
            self.menu.show(self.rows())
        super().follow_focus()

    def on_mount(self) -> None:
        self.redraw(focus="start" if self.shell.settings.players else "")

    def press(self, key: Key) -> bool:
        if self._seat is not None:
            name = edited(self._text_so_far(erasing=not key.is_printable), key)
            if name is not None:
                self._type(self._seat, name)
                return True
        return super().press(key)

    def on_paste(self, paste: Paste) -> None:
        if self._seat is not None:
            paste.stop()
            self._type(self._seat, self._text_so_far(erasing=False) + pasted(paste.text))

    def action_help(self) -> None:
        self.go_to(HelpScreen(self._house.rules))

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
        box = (player.name + "_" * (seat == self._typing_in))[-_BOX_WIDTH:]
        return Row(
            f"{seat + 1} [{set_cell_size(box, _BOX_WIDTH)}]",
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

    def _text_so_far(self, *, erasing: bool) -> str:
        assert self._seat is not None
        return self._players[self._seat].name if erasing or self._typing_in == self._seat else ""

    def _type(self, seat: int, name: str) -> None:
        self._players[seat] = Player(name[:_LONGEST_TYPED], self._players[seat].bot)
        self._typing_in = seat
        self.redraw()

    def _turn_kind(self, seat: int, step: int) -> None:
        player, others = self._players[seat], self._players[:seat] + self._players[seat + 1 :]
        bot = turned(SEAT_KINDS, player.bot if player.bot in SEAT_KINDS else None, step)
        ours = player.name.rstrip("0123456789") == self._spare_name(player.bot, ()).rstrip("1")
        self._players[seat] = Player(self._spare_name(bot, others) if ours else player.name, bot)
        self.redraw()

    def _turn_rules(self, step: int) -> None:
        self._house.turn_source(step)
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

    def _start(self) -> None:
        faulty = [f"{_SEAT}{seat}" for seat in range(len(self._players)) if self._problem(seat)]
        if faulty or self._house.problems:
            self.redraw(focus=faulty[0] if faulty else "rules")
            return
        try:
            check_seats(self._house.rules, len(self._players))
        except Refusal as refusal:
            self.complain(self.voice.say(refusal.reason))
            return
        players = checked_players(self._players)
        self.shell.change_settings(players=as_words(players))
        self.shell.start_match(self._house.rules, players, self._seed)

    def _guide(self) -> None:
        named = not (self._problem(0) or self._players[0].bot)
        pupil = Player(self._players[0].name if named else self._spare_name(None, ()))
        players = checked_players([pupil, Player(self._spare_name("easy", [pupil]), "easy")])
        seed = TABLES[self._game].host_type.guide_seed
        self.shell.start_match(seeds.load(self._game, GUIDE), players, seed, guided=True)
