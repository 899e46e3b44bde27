"""The base of the screens that say who plays: a row for each seat, with a box for its name."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from app.menus.page import MenuPage
from app.players import (
    SEAT_KINDS,
    as_words,
    checked_players,
    parse_players,
    player_name,
    spare_name,
)
from rules.core.actions import Level
from rules.core.chance import Chance
from rules.core.errors import Refusal
from rules.core.match import Player
from rules.core.phrase import Phrase
from screens.art.rivals import portrait_of
from screens.play.rows import Row, turned
from screens.widgets.inputs import TextInput
from seeds.rivals import habit_line, rivals

_LONGEST_TYPED = 40
_SEAT = "seat-"


class SeatsPage(MenuPage):
    """It opens with the last table. Its list must have a row named "start"."""

    label_width = 22

    def __init__(self, game: str | None, seats: range) -> None:
        super().__init__(game)
        self.players = self._remembered(seats)
        self._name_box = TextInput(_LONGEST_TYPED)
        self._naming: int | None = None  # The seat whose name is in the box.

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.menu, self._name_box, self.note, id="list")
        yield self.picture

    def seat_rows(self, seats: range) -> list[Row]:
        deeds = {
            "add": self._add if len(self.players) < seats[-1] else None,
            "remove": self._remove if len(self.players) > seats[0] else None,
            "rotate": self._rotate,
            "shuffle": self._shuffle,
        }
        return [
            *map(self._seat_row, range(len(self.players))),
            *(self.row(f"setup-{name}", deed) for name, deed in deeds.items() if deed),
        ]

    def confirmed_players(self) -> list[Player] | None:
        """They become the last table. If a name will not do, the focus goes to it instead."""
        for seat in filter(self.problem, range(len(self.players))):
            self.redraw(focus=f"{_SEAT}{seat}")
            return None
        players = checked_players(self.players)
        self.app.change_settings(players=as_words(players))
        return players

    def problem(self, seat: int) -> Phrase | None:
        try:
            player_name(self.players[seat].name, (p.name for p in self.players[:seat]))
        except Refusal as refusal:
            return refusal.reason
        return None

    def follow_focus(self) -> None:
        """On a seat's row the keys go to the box, whose first letter replaces the name."""
        box = self._name_box
        seat = None if self._seat is None or self.players[self._seat].style else self._seat
        if seat is not None and (seat, self.players[seat].name) != (self._naming, box.value):
            box.value = self.players[seat].name
            box.select_all()
            if self.problem(seat):  # It is to be mended, not replaced.
                box.action_end()
        self._naming, box.visible = seat, seat is not None
        self.set_focus(self.menu if seat is None else box)
        super().follow_focus()

    def show_picture(self) -> None:
        if self._seat is not None and (face := portrait_of(self.players[self._seat])):
            self.picture.show(face)
        else:
            super().show_picture()

    def after_key(self) -> None:
        seat, typed = self._naming, self._name_box.value
        if seat is not None and typed != self.players[seat].name:
            self.players[seat] = replace(self.players[seat], name=typed)
            self.redraw()

    def on_mount(self) -> None:
        self.redraw(focus="start" if self.app.store.settings.players else "")

    @property
    def _seat(self) -> int | None:
        """The seat whose row has the focus."""
        name = self.menu.row.name if self.menu.row else ""
        return int(name.removeprefix(_SEAT)) if name.startswith(_SEAT) else None

    def _remembered(self, seats: range) -> list[Player]:
        try:
            players = parse_players(self.app.store.settings.players, self.voice, self.game)
        except Refusal:
            players = []
        while len(players) < seats[0]:
            players.append(Player(self._spare_name(None, players)))
        return players[: seats[-1]]

    def _spare_name(self, bot: Level | None, others: Sequence[Player]) -> str:
        key, first = ("name-bot", 1) if bot else ("name-player", len(others) + 1)
        return spare_name(self.voice, key, [player.name for player in others], first)

    def _seat_row(self, seat: int) -> Row:
        voice, player, problem = self.voice, self.players[seat], self.problem(seat)
        onward = f"{_SEAT}{seat + 1}" if seat + 1 < len(self.players) else "start"
        if player.style:
            rank = list(rivals(self.game)).index(player.style.rival) + 1
            kind = voice("setup-rival", rank=rank, rivals=len(rivals(self.game)))
        else:
            kind = voice(f"word-level-{player.bot or 'person'}")
        note = habit_line(voice, self.game, player) or voice("setup-seat-note")
        return Row(
            f"{seat + 1} {player.name}",
            partial(self.redraw, onward),
            value=kind,
            turn=partial(self._turn_kind, seat),
            note=voice.say(problem) if problem else note,
            problem=voice(f"{problem.key}-short") if problem else "",
            name=f"{_SEAT}{seat}",
        )

    def _turn_kind(self, seat: int, step: int) -> None:
        player, others = self.players[seat], self.players[:seat] + self.players[seat + 1 :]
        kinds: list[Player | Level | None] = [*SEAT_KINDS]
        kinds += (rival for rival in rivals(self.game).values() if rival not in others)
        kind = turned(kinds, next(it for it in (player, player.bot, None) if it in kinds), step)
        spare = self._spare_name(player.bot, ()).rstrip("1")
        is_ours = player.style or player.name.rstrip("0123456789") == spare
        if not isinstance(kind, Player):
            kind = Player(self._spare_name(kind, others) if is_ours else player.name, kind)
        self.players[seat] = kind
        self.redraw()

    def _add(self) -> None:
        self.players.append(Player(self._spare_name(None, self.players)))
        self.redraw(focus=f"{_SEAT}{len(self.players) - 1}")

    def _remove(self) -> None:
        self.players.pop()
        self.redraw()

    def _rotate(self) -> None:
        self.players.append(self.players.pop(0))
        self.redraw()

    def _shuffle(self) -> None:
        self.players = list(Chance(self.app.fresh_seed()).shuffled(self.players))
        self.redraw()
