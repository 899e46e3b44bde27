"""The menus and the table in plain lines. It shows the same sheets as the full screen."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from app.cli.output import Output
from app.cli.reviewing import tell_review
from app.menus.main import Main
from app.menus.pause import Pause, StoppedBot
from app.menus.results import Results
from app.menus.sheet import Sheet, plain
from app.store.save_index import fresh_seed
from app.store.store import Store
from rules.core.actions import Action
from rules.core.bots import Program
from rules.core.errors import BotFailed, Refusal
from rules.core.handle import Handle
from rules.core.match import Match
from rules.core.recording import Recording
from rules.core.ruleset import RuleSet
from rules.core.text import folded
from screens.play.flow import Flow
from screens.play.log import transcript
from screens.play.text_play import Terminal, TextPlay, command_words
from screens.widgets.rows import Row
from seeds import rulebook
from seeds.voice import Voice

T = TypeVar("T")
_LOG_LINES = 40


class TextFront:
    """With no menu beneath it, a match is the whole program, and that ends when it does."""

    def __init__(self, output: Output, terminal: Terminal, store: Store) -> None:
        self.store, self._output, self._terminal = store, output, terminal
        self.own_bots: Mapping[str, Program] = {}
        self._sheets: list[Sheet] = []
        self._waiting: Match | None = None  # For its turn at the table.
        self._opening: Sequence[Action] = ()  # Its first moves there.
        self._puzzle: Flow | None = None
        self._table: TextPlay | None = None
        self._shown: Sheet | None = None
        self._told: list[str] = []  # The lines of the sheet on show.
        self._commands = command_words(("back", "help", "rules", "quit"))

    @property
    def language(self) -> str:
        return self._output.language

    def run(self) -> None:
        """Until the input ends, or `quit`."""
        with suppress(EOFError):
            while self._waiting or self._puzzle or self._sheets:
                if self._waiting:
                    self._play(self._waiting)
                elif self._puzzle:
                    self._solve(self._puzzle)
                else:
                    self._visit(self._sheets[-1])

    # What the sheets ask

    def open(self, sheet: Sheet) -> None:
        self._sheets.append(sheet)

    def go_back(self) -> None:
        self._sheets.pop()

    def show_menu(self) -> None:
        self.store.leave_table()
        self._sheets = [Main(self)]

    def ask(
        self, key: str, read: Callable[[str], T], then: Callable[[T], object], typed: str = ""
    ) -> None:
        self._write(self._voice(f"{key}-ask"), self._voice("text-menu-cancel"))
        while line := self._terminal.read().strip():
            try:
                answer = read(line)
            except Refusal as refusal:
                self._write(*map(self._voice.say, refusal.reasons))
            else:
                then(answer)
                return

    def confirm(self, question: str, yes: str, deed: Callable[[], object]) -> None:
        self._write(question, f"1. {self._voice('confirm-no')}", f"2. {yes}")
        if folded(self._terminal.read().strip()) in ("2", folded(self._voice("text-yes"))):
            deed()

    def seat_match(
        self, match: Match, path: Path | None = None, on_disk: bytes | None = None
    ) -> None:
        self.store.put_in_play(match, path, on_disk)
        self._waiting, self._sheets = match, self._sheets[:1]

    def show_puzzle(self, flow: Flow | None) -> None:
        shown, self._puzzle = self._puzzle, flow
        if shown:
            self.exit()  # Only its table hears this.

    def play_on(self, match: Match, moves: Sequence[Action]) -> None:
        self.seat_match(match)
        self._opening = moves
        self.show_puzzle(None)

    def show_replay(self, recording: Recording) -> None:
        self._write(*transcript(recording, self.language))

    def show_review(self, recording: Recording) -> None:
        tell_review(self._output, recording, self.store)

    def show_log(self, flow: Flow) -> None:
        entries = [entry.text for entry in flow.shown.log[-_LOG_LINES:]]
        self._write(*entries or [self._voice("pause-log-empty")])

    def show_rules(self, rules: RuleSet, chapter: str = "") -> None:
        parts = rulebook.how_to_play(Voice(self.language, rules=rules), on_paper=True)
        self._write(*(f"{title}. {text}" for title, text in parts))

    def change_settings(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        self._output.speak(changes.get("language"))

    def fresh_seed(self) -> int:
        return fresh_seed()

    def hide_secrets(self) -> None:
        if self._table:
            self._table.hide_hand()

    def exit(self) -> None:
        raise EOFError

    # The table

    def _play(self, match: Match) -> None:
        self._waiting = self._shown = None
        flow = Flow(Handle(match, self.own_bots), self.language, guided=match.occasion.guided)
        flow.course.talk.is_on = self.store.settings.table_talk
        flow.shown.tips.is_news = partial(self.store.is_news, match)
        self._table = TextPlay(
            flow, self._terminal, partial(self._pause, flow), partial(self._bot_failed, flow)
        )
        if opening := self._opening:
            self._opening = ()
            flow.submit(opening)
        try:
            self._table.run(tells_ending=not self._sheets)
        finally:
            self._table = None
        if self.store.saves.match is not match:  # It was left for the menu.
            return
        if not (match.state.outcome and self._sheets):
            self.exit()
        self.open(Results(self, match, flow))

    def _solve(self, flow: Flow) -> None:
        self._shown = None
        TextPlay(flow, self._terminal).run()
        if self._puzzle is flow:  # It was not left: the input ended.
            self.exit()

    def _pause(self, flow: Flow) -> None:
        self._step_aside(flow, Pause(self, flow))

    def _bot_failed(self, flow: Flow, failure: BotFailed) -> None:
        self._step_aside(flow, StoppedBot(self, flow, failure))

    def _step_aside(self, flow: Flow, sheet: Sheet) -> None:
        self.open(sheet)
        while sheet in self._sheets:
            self._visit(self._sheets[-1])
        if self.store.saves.match is None:
            self.exit()  # Only the table hears this.
        if flow.voice.language != self.language:
            flow.speak(self.language)

    # A sheet

    def _visit(self, sheet: Sheet) -> None:
        """It is told whole when it comes into view, and after that only what has changed."""
        is_new, self._shown = sheet is not self._shown, sheet
        if is_new:
            self._attempt(partial(sheet.load, lambda: False))
        rows, before = sheet.rows(), [] if is_new else self._told
        self._told = [
            " · ".join(filter(None, (sheet.title(), sheet.caption()))),
            *filter(None, map(plain, (*sheet.lines(""), *sheet.footnotes()))),
            *(line for number, row in enumerate(rows, 1) for line in self._listed(number, row)),
        ]
        self._write(*[""] if is_new else [], *(it for it in self._told if it not in before))
        if is_new and isinstance(sheet, Main):
            self._write(self._voice("text-menu-help"))
        self._attempt(partial(self._answer, sheet, rows, self._terminal.read().strip()))

    def _answer(self, sheet: Sheet, rows: Sequence[Row], line: str) -> None:
        deeds = {"back": sheet.leave, "help": self._help, "rules": sheet.show_rules}
        if command := self._commands.get(folded(line)):
            deeds.get(command, self.exit)()
            return
        sign = line[-1:] if line.endswith(("+", "-", "?")) else ""
        if not (row := self._row_called(line.removesuffix(sign).strip(), rows)):
            return
        if sign == "?" or not (row.pick or row.turn):
            self._write(row.note or row.label)
        elif row.turn and (sign or not row.pick):
            row.turn(-1 if sign == "-" else 1)
        elif row.pick:
            row.pick()

    def _row_called(self, words: str, rows: Sequence[Row]) -> Row | None:
        voice = self._voice
        if re.fullmatch("[0-9]{1,4}", words):
            if 1 <= int(words) <= len(rows):
                return rows[int(words) - 1]
            self._write(voice("text-no-number", given=int(words), last=len(rows)))
            return None
        exact = [row for row in rows if folded(row.label) == folded(words)]
        near = exact or [row for row in rows if f" {folded(words)}" in f" {folded(row.label)}"]
        if not words:
            self._write(voice("text-empty"))
        elif len(near) == 1:
            return near[0]
        else:
            labels = tuple(row.label.strip() for row in near)
            key = "text-ambiguous" if near else "text-no-word"
            self._write(voice(key, given=words[:40], labels=labels))
        return None

    def _listed(self, number: int, row: Row) -> list[str]:
        return [*([row.group] if row.group else []), f"{number}. {self._worded(row)}"]

    def _worded(self, row: Row) -> str:
        label = ": ".join(filter(None, (row.label.strip(), row.value)))
        return " ".join(filter(None, (label, row.problem, "(+/-)" if row.turn else "")))

    def _help(self) -> None:
        self._told = []
        self._write(self._voice("text-menu-help"))

    def _attempt(self, deed: Callable[[], object]) -> None:
        try:
            deed()
        except Refusal as refusal:
            self._write(*map(self._voice.say, refusal.reasons))

    @property
    def _voice(self) -> Voice:
        return self._output.voice

    def _write(self, *lines: str) -> None:
        self._terminal.write(*lines)
