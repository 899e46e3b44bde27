"""Steps through a saved match, with all hands open if it is finished."""

from bisect import bisect_left, bisect_right
from collections import Counter
from typing import Any, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content

from app.menus.puzzles import try_again
from app.menus.rulebook import RulebookScreen
from app.menus.sheet import Front
from rules import GAMES
from rules.coach.review import Review
from rules.core.errors import Refusal
from rules.core.events import Section
from rules.core.recording import Recording
from rules.core.state import View
from screens.play.log import Entry, entries_for, verdict, voice_for
from screens.play.presenter import presenter_of
from screens.table.board import Board, BoardModel
from screens.widgets.banner import Heading
from screens.widgets.log import Log
from screens.widgets.page import Page, Text
from screens.widgets.text import in_colours
from seeds.weights import chance_weights


class ReplayScreen(Page):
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

    def compose_body(self) -> ComposeResult:
        hands = VerticalScroll(self._hands, id="hands")
        yield self._board
        yield Vertical(self._remark_line, Horizontal(self._log, hands), id="record")

    def redraw(self) -> None:
        recording, voice, step = self._recording, self._teller, self._stops[self.stop]
        model = self._model(step)
        self._board.draw(model)
        self._remark_line.show(self._remark[1] if self._remark and self._remark[0] == step else "")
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
        self.stop = max(0, min(self.stop + stops, len(self._stops) - 1))
        self.redraw()

    def action_jump(self, section: Section, direction: int) -> None:
        starts = {bisect_left(self._stops, it.move) for it in self._entries if it.opens == section}
        ahead = [stop - self.stop for stop in starts if (stop - self.stop) * direction > 0]
        self.action_step(min(ahead, key=abs, default=direction * len(self._stops)))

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

    def _model(self, step: int) -> BoardModel[View]:
        recording, view = self._recording, self._recording.view(step)
        scene = None
        if step and recording.is_faithful:
            scene = next(iter(self._presenter.scenes(self._teller, recording.moments(step))), None)
        return BoardModel(scene.view if scene else view, self._teller, recording.players, scene)

    def _open_hands(self, step: int) -> list[Content]:
        voice, hands = self._teller, []
        for seat, name in enumerate(voice.names):
            held = Counter(self._presenter.hand(self._recording.view(step, seat)))
            cards = (voice.card(card) + f" ×{n}" * (n > 1) for card, n in held.items())
            hands += [in_colours(f"{name}: {', '.join(cards)}", voice.names)] if held else []
        return hands
