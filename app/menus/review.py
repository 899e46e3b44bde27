"""The review: each player's chance of winning over a finished match, and its turning points."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.events import Key

from app.menus.page import MenuPage
from app.menus.replay import ReplayScreen
from app.menus.turning_points import LETTERS, advice, headline, what_happened
from rules.core.errors import Refusal
from rules.core.recording import Recording
from rules.core.review import Review, TurningPoint
from screens.play.log import voice_for
from screens.play.presenter import presenter_of
from screens.play.rows import Row
from screens.widgets.banner import Heading
from screens.widgets.graph import Graph, Plot
from seeds.folders import chance_weights


class ReviewScreen(MenuPage):
    def __init__(self, recording: Recording) -> None:
        super().__init__(recording.rules.game)
        self._recording, self._teller = recording, voice_for(recording, self.voice.language)
        self._graph, self._review = Graph(), Review((), ())
        self._instead = self.voice("review-working")  # Of the turning points.

    def compose_body(self) -> ComposeResult:
        yield from (self._graph, self.menu, self.note)

    def heading(self) -> Heading:
        names = "  ".join(f"{seat} {name}" for seat, name in enumerate(self._teller.names, 1))
        return Heading(self.voice("review-title"), names, colour=presenter_of(self.game).colour)

    def rows(self) -> Sequence[Row]:
        voice, recording = self._teller, self._recording
        return [
            Row(
                f"{letter.upper()}  {headline(voice, recording, point)}",
                partial(self._watch, point),
                note=f"{what_happened(voice, recording, point)}\n{advice(voice, point)}",
                name=letter,
            )
            for letter, point in zip(LETTERS, self._review.turning_points, strict=False)
        ] or [Row(self._instead, self.action_back)]

    def show_picture(self) -> None:
        chances = [tuple(round(100 * it) for it in row) for row in self._review.chances]
        marks = [
            (it.move, key.upper())
            for it, key in zip(self._review.turning_points, LETTERS, strict=False)
        ]
        self._graph.show(Plot(self.voice("review-graph"), chances, marks) if chances else None)

    def take_key(self, key: Key) -> bool:
        row = next((row for row in self.menu.rows if row.name == key.key), None)
        if row and row.pick:
            self.redraw(focus=row.name)
            row.pick()
        return super().take_key(key) or row is not None

    def on_mount(self) -> None:
        self.run_worker(self._work, thread=True)

    def _work(self) -> None:
        try:
            self._review = self._recording.review(chance_weights(self.game))
            self._instead = self.voice("review-steady")
        except Refusal as refusal:
            self._instead = self.voice.say(refusal.reason)
        self.call_later(self.redraw)

    def _watch(self, point: TurningPoint) -> None:
        self.go_to(ReplayScreen(self._recording, (point.move + 1, advice(self._teller, point))))
