"""Steps through a saved match, with all hands open if it is finished."""

from collections import Counter
from itertools import accumulate
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size

from rules.core.events import seen_by
from rules.core.recording import Recording
from rules.core.state import View
from screens import TABLES
from screens.help import HelpScreen
from screens.page import Page
from screens.replay_log import verdict, voice_for
from screens.table.board import Moment
from screens.widgets.bars import Heading
from screens.widgets.canvas import Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.log import Log
from screens.widgets.text import fit, wrap

_BOARD_ROWS, _LOG_ROWS = 12, 2
_LEAP = 10


class OpenHands(Drawing[tuple[str, ...]]):
    """A line or more for each hand; if they do not all fit, one each."""

    def paint(self, canvas: Canvas, subject: tuple[str, ...]) -> None:
        canvas.fill("on shade")
        width = canvas.width - 2
        lines = [line for hand in subject for line in wrap(hand, width)]
        if len(lines) > canvas.height:
            lines = [fit(hand, width) for hand in subject]
        for y, line in enumerate(lines):
            canvas.put(1, y, line, "on shade")


class ReplayScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,enter,space", "step(1)"),
        Binding("left", "step(-1)"),
        Binding("down,pagedown", f"step({_LEAP})"),
        Binding("up,pageup", f"step({-_LEAP})"),
        Binding("home", "step(-1000000)"),
        Binding("end", "step(1000000)"),
    ]

    def __init__(self, recording: Recording) -> None:
        super().__init__()
        self._recording, self._teller = recording, voice_for(recording, self.shell.language)
        table = TABLES[recording.rules.game]
        self._host, self._board = table.host_type, table.board_type(len(recording.players))
        self._hands, self._log = OpenHands(), Log()
        told = [self._teller.narrate(recording.events(n)) for n in range(recording.length + 1)]
        self._sentences = [sentence for step in told for sentence in step]
        self._told_by = list(accumulate(map(len, told)))
        # It stops only where there is something to read.
        self._stops = sorted({0, recording.length, *(n for n, step in enumerate(told) if step)})
        self.stop = 0

    def compose_body(self) -> ComposeResult:
        yield from (self._board, self._hands, self._log)

    def redraw(self) -> None:
        recording, voice, step = self._recording, self._teller, self._stops[self.stop]
        width, height = self.app.size
        moment = self._moment(step)
        hands = self._open_hands(step)
        room = height - self.bar_rows - _BOARD_ROWS - _LOG_ROWS
        rows = sum(len(wrap(hand, width - 2)) for hand in hands)
        self._hands.show(hands)
        self._hands.styles.height = rows = rows if rows <= room else len(hands)
        self._log.styles.height = log_rows = _LOG_ROWS + max(0, room - rows) // 3
        self._board.draw(moment, Size(width, max(0, height - self.bar_rows - rows - log_rows)))
        sentences = self._sentences[: self._told_by[step]]
        if not recording.is_faithful:
            sentences.insert(0, voice("replay-other-version"))
        if step == recording.length:
            outcome = recording.outcome
            sentences.append(
                " ".join(verdict(voice, outcome)) if outcome else voice("replay-unfinished")
            )
        self._log.show(sentences)
        heading = Heading(
            voice(f"{recording.rules.game}-about-name"),
            self._host.caption(voice, moment.view),
            voice("replay-step", step=self.stop, steps=len(self._stops) - 1),
            self._host.ink,
        )
        keys = (
            self.key_hint("←→", "step", "right"),
            self.key_hint("↑↓", "leap", "down"),
            self.key_hint("?", "rules", "f1"),
            self.key_hint("Esc", "back", "escape"),
        )
        self.show_bars(heading, keys)

    def action_step(self, stops: int) -> None:
        self.stop = max(0, min(self.stop + stops, len(self._stops) - 1))
        self.redraw()

    def action_help(self) -> None:
        self.go_to(HelpScreen(self._recording.rules))

    def _moment(self, step: int) -> Moment[View]:
        recording, view = self._recording, self._recording.view(step)
        scenes = []
        if step and recording.is_faithful:
            events, before = seen_by(None, recording.events(step)), recording.view(step - 1)
            scenes = list(self._host.scenes(self._teller, events, before, view))
        if not scenes:
            return Moment(view, self._teller, recording.players)
        scene = scenes[0]
        return Moment(scene.view, self._teller, recording.players, scene, scene.frames)

    def _open_hands(self, step: int) -> tuple[str, ...]:
        voice, hands = self._teller, []
        for seat, name in enumerate(voice.names):
            held = Counter(self._host.hand(self._recording.view(step, seat)))
            cards = (
                voice.card(card) + f" ×{copies}" * (copies > 1) for card, copies in held.items()
            )
            hands += [f"{name}: {', '.join(cards)}"] if held else []
        return tuple(hands)
