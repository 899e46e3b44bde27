"""The review: everyone's chance of winning over a finished match, and what the coach found."""

from collections.abc import Sequence
from functools import partial
from string import ascii_uppercase
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.worker import get_current_worker

from app.menus.findings import Finding, findings, graph_title
from app.menus.page import MenuPage
from app.menus.puzzles import try_again
from app.menus.replay import ReplayScreen
from app.store.progress import keep_mistakes
from rules.coach.review import Review
from rules.core.errors import Refusal
from rules.core.recording import Recording
from screens.play.log import voice_for
from screens.play.presenter import presenter_of
from screens.widgets.graph import Graph
from screens.widgets.page import Heading
from screens.widgets.rows import Plot, Row
from seeds.editions import chance_weights


class ReviewScreen(MenuPage):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("p", "try", "try")]

    def __init__(self, recording: Recording) -> None:
        super().__init__(recording.rules.game)
        self._recording, self._teller = recording, voice_for(recording, self.voice.language)
        self._graph, self._review = Graph(), None
        self._found: list[Finding] = []
        self._status = self.voice("review-working", percent=0)  # Empty once all is found.
        try:
            self._review = Review(recording, chance_weights(recording.rules))
        except Refusal as refusal:
            self._status = self.voice("review-none")
            self._status_note = self.voice.say(refusal.reason)
        else:
            self._status_note = self.voice("review-working-note")

    def compose_body(self) -> ComposeResult:
        yield from (self._graph, self.menu, self.note)

    def heading(self) -> Heading:
        return Heading(self.voice("review-title"), colour=presenter_of(self.game).colour)

    def rows(self) -> Sequence[Row]:
        letters = self._letters()
        rows = [
            Row(
                f"{' ' if it.move is None else letters.get(it.move, ' ')}  {it.title}",
                None if it.move is None else partial(self._watch, it, it.move),
                note=it.text,
                name=_name(it),
            )
            for it in self._found
        ]
        return [Row(self._status, note=self._status_note), *rows] if self._status else rows

    def show_picture(self) -> None:
        if review := self._review:
            chances = [tuple(round(100 * it) for it in row) for row in review.chances]
            marks = list(self._letters().items())
            self._graph.show(Plot(graph_title(self.voice, review), chances, marks))

    def on_mount(self) -> None:
        if self._review:
            self.call_after_refresh(
                self.run_worker, partial(self._judge, self._review), thread=True
            )

    def action_try(self) -> None:
        row = self.menu.row
        moves = (it.move for it in self._found if row and _name(it) == row.name)
        if self._review and (move := next(moves, None)) is not None:
            self.carry_out(try_again, self.app, self._review, move)
        else:
            self.complain(self.voice("review-pick-a-move"))

    def _judge(self, review: Review) -> None:
        worker, shown = get_current_worker(), 0
        for done in review.judge():
            if worker.is_cancelled:
                return
            if (percent := 5 * int(20 * done)) != shown:
                shown, status = percent, self.voice("review-working", percent=percent)
                self.call_later(self._show, list(findings(self._teller, review)), status)
        keep_mistakes(self.app.store.records.people, review)
        found = list(findings(self._teller, review))
        self.call_later(self._show, found, "" if found else self.voice("review-steady"))

    def _show(self, found: list[Finding], status: str) -> None:
        self._found, self._status = found, status
        self.redraw()

    def _letters(self) -> dict[int, str]:
        """By move. They mark the graph."""
        placed = sorted({it.move for it in self._found if it.move is not None})
        return dict(zip(placed, ascii_uppercase, strict=False))

    def _watch(self, finding: Finding, move: int) -> None:
        """A decision from just before it, and luck once it has struck."""
        step = move if finding.lesson else move + 1
        self.go_to(ReplayScreen(self._recording, (step, finding.title), self._review))


def _name(finding: Finding) -> str:
    return f"{finding.move} {finding.title}"
