"""The main menu and its settings. It imports no game's rules, so that it paints at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from app.menus.matches import resume, summary
from app.menus.sheet import Front, Sheet
from app.store.save_index import Saved, first_unfinished
from app.store.settings import CHOICES
from rules import GAMES
from screens.art.picture import Art
from screens.widgets.rows import Row, turned
from seeds.voice import Voice


class Main(Sheet):
    label_width, is_slow = 9, True

    def __init__(self, front: Front, workshop: Callable[[], object] | None = None) -> None:
        """Text mode has commands in place of the Workshop."""
        super().__init__(front)
        self._workshop = workshop
        self._latest: Saved | None = None

    def title(self) -> str:
        return "Sobremesa"

    def load(self, stopped: Callable[[], bool]) -> None:
        latest = first_unfinished(takewhile(lambda _: not stopped(), self.store.saves.listed()))
        if latest != self._latest and not stopped():
            self._latest, self.focus = latest, "continue" if latest else ""

    def rows(self) -> Sequence[Row]:
        voice, rows = self.voice, []
        if latest := self._latest:
            going_on = partial(resume, self.front, latest.path)
            label, note = voice("menu-continue"), summary(voice, latest)
            rows.append(Row(label, going_on, note=note, name="continue"))
        rows += (self.game_row(game, partial(self._set_up, game)) for game in GAMES)
        rows += [
            self.row("menu-learn", self._learn, ruled=True),
            self.row("menu-puzzles", self._puzzles),
            self.row("menu-circuit", self.open_circuit),
            self.row("menu-cup", self._cup),
        ]
        if self.store.has_played():  # A newcomer's menu is shorter.
            rows.append(self.row("menu-history", self._history))
        if self._workshop:
            rows.append(self.row("menu-workshop", self._workshop))
        return [
            *rows,
            replace(setting_row(self.front, "language"), ruled=True),
            self.row("menu-settings", lambda: self.front.open(SettingsSheet(self.front))),
            self.row("menu-quit", self.front.exit),
        ]

    def picture(self, row: str) -> Art | None:
        if row == "continue" and self._latest:
            self.game = self._latest.game
        else:
            self.game = row if row in GAMES else next(iter(GAMES))
        return super().picture(row)

    def leave(self) -> None:
        self.focus = "quit"

    def open_circuit(self) -> None:
        from app.menus.circuit import Circuit

        self.front.open(Circuit(self.front, self.game))

    def _set_up(self, game: str) -> None:
        from app.menus.setup import Setup

        self.front.open(Setup(self.front, game))

    def _learn(self) -> None:
        from app.menus.learning import Learn

        self.front.open(Learn(self.front))

    def _puzzles(self) -> None:
        from app.menus.puzzles import Puzzles

        self.front.open(Puzzles(self.front))

    def _cup(self) -> None:
        from app.menus.cup import open_latest_cup

        open_latest_cup(self.front)

    def _history(self) -> None:
        from app.menus.history import History

        self.front.open(History(self.front))


def setting_row(front: Front, name: str) -> Row:
    voice = Voice(front.language)
    value = front.language if name == "language" else getattr(front.store.settings, name)
    return Row(
        voice(f"settings-{name}"),
        value=voice(f"settings-{name}-value", value=value),
        turn=lambda step: front.change_settings(**{name: turned(CHOICES[name], value, step)}),
        note=voice(f"settings-{name}-note"),
        name=name,
    )


class SettingsSheet(Sheet):
    def title(self) -> str:
        return self.voice("menu-settings")

    def rows(self) -> Sequence[Row]:
        return [setting_row(self.front, name) for name in CHOICES]
