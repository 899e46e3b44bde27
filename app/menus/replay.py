"""Looking back over a match: a saved one step by step, and the log of the one in play."""

from bisect import bisect_left, bisect_right
from collections import Counter
from typing import Any, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content

from app.menus.pause import Pause
from app.menus.puzzles import try_again
from app.menus.rulebook import RulebookScreen
from app.menus.sheet import Front
from rules import GAMES
from rules.coach.review import Review
from rules.core.errors import Refusal
from rules.core.events import Section
from rules.core.recording import Recording
from screens.play.flow import Flow
from screens.play.log import Entry, entries_for, verdict, voice_for
from screens.play.looks import counted
from screens.play.presenter import presenter_of
from screens.play.question import Scene
from screens.table.board import Board, BoardModel
from screens.widgets.log import Log
from screens.widgets.page import Heading, Page, Text
from screens.widgets.text import in_colours
from seeds.editions import chance_weights

_LAST = 1_000_000


class ReplayScreen(Page):
    """All hands are open if the match is finished."""

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,enter,space", "step(1)", "step", key_display="←→"),
        Binding("left", "step(-1)", show=False),
        Binding("down", "jump('turn', 1)", "turn", key_display="↑↓"),
        Binding("up", "jump('turn', -1)", show=False),
        Binding("f,pagedown", "jump('fight', 1)", "next-fight", key_display="B F"),
        Binding("b,pageup", "jump('fight', -1)", show=False),
        Binding("p", "try", "try"),
        Binding("home", "step(-1000000)", show=False),
        Binding("end", "step(1000000)", show=False),
        Binding("question_mark,f1", "help", show=False),
    ]

    def __init__(
        self,
        recording: Recording,
        remark: tuple[int, str] | None = None,
        review: Review | None = None,
    ) -> None:
        """It opens at the step that `remark` is about. A review knows the better moves."""
        super().__init__()
        self._review = review
        self._remark, self._remark_line = remark, Text(id="remark")
        self._recording, self._teller = recording, voice_for(recording, self.voice.language)
        game = recording.rules.game
        self._presenter = presenter_of(game)
        board_type = GAMES.part(game, "screens", "screen:SCREEN").board_type
        self._board: Board[Any] = board_type(len(recording.players))
        self._hands, self._log = Text(), Log()
        self._entries = tuple(
            entry
            for step in range(recording.length + 1)
            for entry in entries_for(self._teller, recording.events(step), step)
        )
        # It stops only where there is something to read.
        first = remark[0] if remark else 0
        self._stops = sorted({0, first, recording.length, *(it.move for it in self._entries)})
        self.stop = self._stops.index(first)
        self._place = _LAST  # Among the steps of that stop's move.

    def compose_body(self) -> ComposeResult:
        hands = VerticalScroll(self._hands, id="hands")
        yield self._board
        yield Vertical(self._remark_line, Horizontal(self._log, hands), id="record")

    def redraw(self) -> None:
        recording, voice, step = self._recording, self._teller, self._stops[self.stop]
        scenes = self._scenes()
        self._place = min(self._place, max(0, len(scenes) - 1))
        scene = scenes[self._place] if scenes else None
        model = BoardModel(
            scene.view if scene else recording.view(step), voice, recording.players, scene
        )
        self._board.draw(model)
        self._remark_line.show(self._caption(step, scenes))
        self._hands.show(Content("\n").join(self._open_hands(step)))
        self.query_one("#hands").display = bool(recording.outcome and recording.rules.cards)
        entries = self._entries[: bisect_right(self._entries, step, key=lambda it: it.move)]
        if not recording.is_faithful:
            entries = (Entry(voice("replay-other-version")), *entries)
        if step == recording.length:
            outcome = recording.outcome
            end = " ".join(verdict(voice, outcome)) if outcome else voice("replay-unfinished")
            entries = (*entries, Entry(end, step, "turn"))
        self._log.show(entries, voice.names)
        place = voice("replay-step", step=self.stop, steps=len(self._stops) - 1)
        name, caption = voice(f"{recording.rules.game}-about-name"), self._presenter.caption
        self.banner.show(Heading(name, caption(voice, model.view), place, self._presenter.colour))

    def action_step(self, stops: int) -> None:
        """One stop goes by way of each step of a result."""
        if abs(stops) == 1 and 0 <= self._place + stops < len(self._scenes()):
            self._place += stops
            self.redraw()
        else:
            self._go_to_stop(self.stop + stops, 0 if stops == 1 else _LAST)

    def _go_to_stop(self, stop: int, place: int) -> None:
        if (stop := max(0, min(stop, len(self._stops) - 1))) != self.stop:
            self.stop, self._place = stop, place
        self.redraw()

    def action_jump(self, section: Section, direction: int) -> None:
        starts = {bisect_left(self._stops, it.move) for it in self._entries if it.opens == section}
        ahead = [stop - self.stop for stop in starts if (stop - self.stop) * direction > 0]
        self._go_to_stop(
            self.stop + min(ahead, key=abs, default=direction * len(self._stops)), _LAST
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "try" or bool(self._recording.outcome and self._recording.is_faithful)

    def action_try(self) -> None:
        recording = self._recording
        self._review = self._review or Review(recording, chance_weights(recording.rules))
        try:
            try_again(cast(Front, self.app), self._review, self._stops[self.stop])
        except Refusal as refusal:
            self._remark_line.show(self.voice.say(refusal.reason))

    def action_help(self) -> None:
        self.go_to(RulebookScreen(self._recording.rules))

    def _scenes(self) -> list[Scene]:
        """The steps of the move that led to this stop."""
        recording, step = self._recording, self._stops[self.stop]
        if not (step and recording.is_faithful):
            return []
        return list(self._presenter.scenes(self._teller, recording.moments(step)))

    def _caption(self, step: int, scenes: list[Scene]) -> str:
        remark = self._remark[1] if self._remark and self._remark[0] == step else ""
        if len(scenes) < 2:
            return remark
        count = self.voice("table-step", step=self._place + 1, steps=len(scenes), again=False)
        return "\n".join(filter(None, (remark, f"{count} {scenes[self._place].text}")))

    def _open_hands(self, step: int) -> list[Content]:
        voice, hands = self._teller, []
        for seat, name in enumerate(voice.names):
            held = Counter(self._presenter.hand(self._recording.view(step, seat)))
            cards = (counted(voice.card(card), copies) for card, copies in held.items())
            hands += [in_colours(f"{name}: {', '.join(cards)}", voice.names)] if held else []
        return hands


class LogScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "help", "rules"),
        Binding("l,f3,enter", "back", show=False),
    ]
    app: Front  # type: ignore[assignment]

    def __init__(self, flow: Flow) -> None:
        super().__init__()
        self._flow, self._log = flow, Log()

    def compose_body(self) -> ComposeResult:
        yield self._log

    def redraw(self) -> None:
        self.banner.show(Heading(self.voice("pause-log"), self.voice("pause-log-caption")))
        entries = self._flow.shown.log or (Entry(self.voice("pause-log-empty")),)
        self._log.show(entries, self._flow.voice.names)

    def action_help(self) -> None:
        Pause(self.app, self._flow).show_rules()
