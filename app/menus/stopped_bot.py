"""What the table is asked when somebody's own bot cannot move."""

from collections.abc import Iterable, Sequence
from functools import partial

from app.menus.sheet import Front, Line, Sheet
from app.players import SEAT_KINDS
from rules.core.actions import Level
from rules.core.errors import BotFailed
from screens.play.flow import Flow
from screens.play.rows import Row


class StoppedBot(Sheet):
    """Going back to the table tries the bot again."""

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
        self._flow.stand_in(self._failure.seat, level)
        self.leave()
