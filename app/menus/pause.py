"""What a match steps aside for: the pause menu, conceding, changing seats and a stopped bot."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from app.menus.main import SettingsSheet
from app.menus.sheet import Front, Line, Sheet
from app.players import SEAT_KINDS
from rules.core.actions import CallLastLap, ChangeSeat, Concede, Level
from rules.core.errors import BotFailed
from rules.core.phrase import Who
from rules.core.text import one_line
from screens.play.flow import Flow
from screens.play.question import Toggle
from screens.widgets.rows import Row, turned


class _BesideTheTable(Sheet):
    label_width = 42

    def __init__(self, front: Front, flow: Flow) -> None:
        super().__init__(front, flow.handle.view().rules.game)
        self.flow = flow

    def show_rules(self) -> None:
        view = self.flow.shown.scene.view if self.flow.shown.scene else self.flow.handle.view()
        self.front.show_rules(view.rules, self.flow.presenter.chapter(view))

    def return_to(self, deed: Callable[[], object]) -> None:
        deed()
        self.leave()


class Pause(_BesideTheTable):
    def title(self) -> str:
        return self.voice("pause-title")

    def caption(self) -> str:
        return self.voice("pause-caption")

    def rows(self) -> Sequence[Row]:
        front, flow, handle = self.front, self.flow, self.flow.handle
        view = handle.view()
        playing = view.outcome is None
        # A step of the circuit is played to its end, by those who began it.
        is_free = playing and handle.occasion.circuit is None
        deeds: dict[str, Callable[[], object] | bool] = {
            "resume": self.leave,
            "undo": partial(self.return_to, flow.undo),
            "hint": partial(self.return_to, flow.ask_for_hint),
            "log": partial(front.show_log, flow),
            "rules": self.show_rules,
            "seats": is_free and (lambda: front.open(ChangeSeats(front, flow))),
            "settings": lambda: front.open(SettingsSheet(front, self.game)),
            "last-lap": is_free and view.lap < view.last_lap and self._last_lap,
            "concede": playing and any(map(handle.is_in, handle.humans)) and self._concede,
            "skip": flow.watching.only_bots_left and partial(self.return_to, self._skip),
            "menu": front.show_menu,
            "quit": front.exit,
        }
        return [self.row(f"pause-{name}", deed) for name, deed in deeds.items() if callable(deed)]

    def _last_lap(self) -> None:
        call = partial(self.return_to, partial(self.flow.decide_for_table, CallLastLap()))
        self.front.confirm(self.voice("pause-end-ask"), self.voice("pause-end"), call)

    def _concede(self) -> None:
        self.front.open(Conceding(self.front, self.flow))

    def _skip(self) -> None:
        self.flow.watching.skipping = True


class Conceding(_BesideTheTable):
    def title(self) -> str:
        return self.voice("pause-concede")

    def rows(self) -> Sequence[Row]:
        handle = self.flow.handle
        return [
            Row(
                self.flow.voice("pause-concedes", player=Who(seat)),
                partial(self._ask, seat),
                note=self.voice("pause-concede-note"),
                name=f"concede-{seat}",
            )
            for seat in filter(handle.is_in, handle.humans)
        ]

    def _ask(self, seat: int) -> None:
        def concede() -> None:
            self.return_to(partial(self.flow.decide_for_table, Concede(seat=seat)))
            self.front.go_back()  # Past the pause menu.

        voice, player = self.flow.voice, Who(seat)
        question = voice("pause-concede-ask", player=player)
        self.front.confirm(question, voice("pause-concedes", player=player), concede)


class ChangeSeats(_BesideTheTable):
    """Who plays each seat, and each person's standing wishes. Seats change on leaving."""

    def __init__(self, front: Front, flow: Flow) -> None:
        super().__init__(front, flow)
        self._bots = [player.bot for player in flow.handle.players]

    def title(self) -> str:
        return self.voice("pause-seats")

    def rows(self) -> Sequence[Row]:
        seats = (
            Row(
                f"{seat + 1} {player.name}",
                value=self._holder(seat),
                turn=partial(self._turn, seat),
                note=self.voice("pause-seats-note"),
            )
            for seat, player in enumerate(self.flow.handle.players)
        )
        wishes = (
            Row(
                toggle.label,
                value=self.voice("option-switch", on=toggle.on),
                turn=partial(self._flip, toggle),
                note=toggle.note,
                ruled=not index,
            )
            for index, toggle in enumerate(self.flow.presenter.toggles())
        )
        return [*seats, *wishes]

    def leave(self) -> None:
        self.flow.reseat(self._bots)
        self.front.hide_secrets()  # The table beneath may hold the hand of a lone person.
        super().leave()

    def _holder(self, seat: int) -> str:
        player, bot = self.flow.handle.players[seat], self._bots[seat]
        if player.program and bot == player.bot:
            return one_line(player.program)
        return self.voice(f"word-level-{bot or 'person'}")

    def _turn(self, seat: int, step: int) -> None:
        bot = self._bots[seat]
        self._bots[seat] = turned(SEAT_KINDS, bot if bot in SEAT_KINDS else None, step)

    def _flip(self, toggle: Toggle, _: int) -> None:
        toggle.flip()
        self.flow.resume()


class StoppedBot(Sheet):
    """Somebody's own bot cannot move. Going back to the table tries it again."""

    layout = "wide"

    def __init__(self, front: Front, flow: Flow, failure: BotFailed) -> None:
        super().__init__(front, flow.handle.view().rules.game)
        self._flow, self._failure = flow, failure
        self._name = flow.handle.players[failure.seat].name

    def title(self) -> str:
        return self.voice("bot-stopped", name=self._name)

    def lines(self, row: str) -> Iterable[Line]:
        return map(self.voice.say, self._failure.reasons)

    def rows(self) -> Sequence[Row]:
        can_retry = self._name in self._flow.handle.programs
        return [
            *([self.row("bot-retry", self.leave)] if can_retry else []),
            *map(self._stand_in_row, filter(None, SEAT_KINDS)),
            self.row("pause-quit", self.front.exit),
        ]

    def _stand_in_row(self, level: Level) -> Row:
        label = self.voice("bot-stand-in", bot=self.voice(f"word-level-{level}"))
        return Row(label, partial(self._stand_in, level), name=level)

    def _stand_in(self, level: Level) -> None:
        self._flow.decide_for_table(ChangeSeat(seat=self._failure.seat, bot=level))
        self.leave()
