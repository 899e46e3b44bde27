"""A match in plain lines, for a screen reader, a braille display or a pipe.

It drives the same `Flow` as the table's screen, so the questions and the privacy are the same.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from math import ceil
from time import monotonic
from typing import Protocol

from rules.core.errors import BotFailed
from rules.core.phrase import Who
from rules.core.text import folded
from rules.core.values import evolve
from screens.play.flow import Flow
from screens.play.log import Entry, verdict
from screens.play.looks import Face
from screens.play.question import Choice, Question, QuestionStack, Scene, TypedQuestion
from screens.play.shown import Mode
from seeds import rulebook
from seeds.catalog import LANGUAGES
from seeds.voice import Voice

_COMMANDS = ("table", "hand", "log", "rules", "undo", "hint", "back", "pause", "help", "quit")
_LOG_LINES = 40
_MOST_ADVISED_PICKS = 30


class Terminal(Protocol):
    def write(self, *lines: str) -> None: ...

    def read(self) -> str:
        """The next line, or `EOFError`."""

    def read_unseen(self) -> str:
        """The same, but it does not show as it is typed."""

    def wipe(self) -> None:
        """Clear the screen and its scrollback."""


def command_words(names: Sequence[str]) -> dict[str, str]:
    """Those commands, by what is typed for them in any language."""
    voices = [Voice(language) for language in LANGUAGES]
    words = {folded(voice(f"text-command-{name}")): name for voice in voices for name in names}
    return words | {"?": "help"}


class TextPlay:
    def __init__(
        self,
        flow: Flow,
        terminal: Terminal,
        pause: Callable[[], object] = lambda: None,
        bot_failed: Callable[[BotFailed], object] = lambda failure: None,
    ) -> None:
        self._bot_failed = bot_failed
        self._flow, self._terminal, self._pause_menu = flow, terminal, pause
        self._shown, self._write = flow.shown, terminal.write
        self._told = max(0, len(self._shown.log) - 5)  # A resumed match opens on its latest news.
        self._table_told: list[str] = []
        self._told_to_all = self._told, self._table_told  # When the open hand was opened.
        self._on_screen: int | None = None  # Whose secrets the screen holds, among several people.
        self._asked: Question | None = None  # Its choices are on the screen already.
        self._scene: Scene | None = None  # Its notes are told already.
        self._commands = command_words(_COMMANDS)

    @property
    def _voice(self) -> Voice:
        return self._flow.voice

    def run(self, *, tells_ending: bool = True) -> None:
        """Until the match or the input ends, or `quit`."""
        self._write(self._voice(f"{self._flow.handle.view().rules.game}-about-name"))
        self._help()
        self._table()
        try:
            with suppress(EOFError):
                if missing := self._flow.handle.missing_program():
                    self._bot_failed(missing)
                while self._step():
                    pass
                if tells_ending:
                    self._write(*self._ending())
        finally:
            self.hide_hand()

    def hide_hand(self) -> None:
        self._shown.hide_hand()
        self._catch_up()

    def _step(self) -> bool:
        flow = self._flow
        self._catch_up()
        match self._shown.mode:
            case Mode.BOT:
                try:
                    flow.submit(flow.handle.next_bot_move()(lambda: False))
                except BotFailed as failure:
                    self.hide_hand()
                    self._bot_failed(failure)
            case Mode.CURTAIN | Mode.QUESTION if self._shown.stack:
                self._ask(self._shown.stack)
                question, terminal = self._shown.stack.question, self._terminal
                masked = isinstance(question, TypedQuestion) and question.masked
                asked = monotonic()
                line = (terminal.read_unseen() if masked else terminal.read()).strip()
                if not flow.answers.let_pass(monotonic() - asked):
                    self._answer(self._shown.stack, line)
            case Mode.OVER:
                return False
            case Mode.SCENE if flow.result.last_look:
                self._hand()
                self._write(self._voice("text-hide"))
                if not self._command(self._terminal.read().strip()):
                    flow.watching.go_on()
            case _:
                if self._shown.lesson:
                    self._write(self._shown.lesson)
                flow.watching.go_on()
        return True

    def _catch_up(self) -> None:
        flow = self._flow
        if self._on_screen != flow.privacy.open:
            self._change_hands()
        step = flow.result.step if self._shown.scene and self._shown.mode is not Mode.LOOK else None
        entries = flow.course.log.entries
        if step and step.scene.notes and step.scene is not self._scene:
            self._scene = step.scene
            self._tell(flow.course.log.before(step.move + 1))
            self._write(*filter(None, step.scene.notes))
        elif self._shown.mode not in (Mode.LOOK, Mode.SCENE):
            self._tell(entries)
        if self._shown.remark:
            self._write(self._shown.remark)
            self._shown.remark = ""

    def _tell(self, entries: Sequence[Entry]) -> None:
        for entry in entries[self._told :]:
            self._write(entry.text)
        self._told = min(max(self._told, len(entries)), len(self._flow.course.log.entries))

    def _change_hands(self) -> None:
        """What was told while a hand was open goes with the screen, so it is told again."""
        if self._on_screen is not None:
            self._terminal.wipe()
            self._write(self._voice("table-everyone-look"))
            self._told, self._table_told = self._told_to_all
            self._asked = None
        self._on_screen, self._told_to_all = self._flow.privacy.open, (self._told, self._table_told)

    def _ask(self, stack: QuestionStack) -> None:
        flow, voice, question = self._flow, self._voice, stack.question
        if self._shown.mode is Mode.CURTAIN:
            callers = tuple(map(Who, flow.course.calls.callers))
            if callers:
                self._write(voice("text-calls", players=callers))
            self._write(voice("text-curtain", player=Who(stack.seat), digit=stack.seat + 1))
            return
        if question is not self._asked:
            self._write("", *self._table_news(), *self._question_news(question))
            self._asked = question
        if limit := stack.time_limit:
            self._write(voice("table-seconds-left", seconds=ceil(limit.seconds)))
        if hint := self._shown.adviser.hint:
            self._write(voice("text-hint", reason=hint.reason))

    def _table_news(self) -> list[str]:
        before = self._table_told
        self._table_told = list(self._flow.presenter.describe(self._flow.handle.view()))
        return [line for line in self._table_told if line not in before]

    def _question_news(self, question: Question) -> list[str]:
        """All of a new question. Of one that has only been changed, the lines that differ."""
        lines, before = self._lines_of(question), self._asked
        same = before and (before.topic, before.seat) == (question.topic, question.seat)
        if before and same and len(before.choices) <= len(question.choices):
            told = self._lines_of(before)
            return [line for line in lines if line not in told] or [question.text]
        tip = self._shown.tip
        return [self._voice("table-tip", tip=tip), *lines] if tip else lines

    def _lines_of(self, question: Question) -> list[str]:
        numbered = enumerate(question.choices, 1)
        lines = [
            *filter(None, [self._shown.task]),
            *question.notes,
            question.text,
            *(f"{n}. {self._worded(it)}" for n, it in numbered),
        ]
        if isinstance(question, TypedQuestion):
            lines.append(self._voice("text-or-type", example=question.example))
        return lines

    def _worded(self, choice: Choice) -> str:
        voice = self._voice
        if choice.seat is not None:
            return voice("text-i-am", player=choice.label)
        parts = (
            voice.card_text(choice.card) if choice.card else "",
            voice("text-inactive", reason=choice.inactive) if choice.inactive else choice.detail,
        )
        label = self._card(choice.face) if choice.face else choice.label
        return f"{label}: {' '.join(filter(None, parts))}".removesuffix(": ")

    def _card(self, face: Face) -> str:
        name = f"{face.name} ({face.copies})" if face.copies > 1 else face.name
        key = f"{self._flow.handle.view().rules.game}-table-corner"  # What it stands for.
        worded = face.corner and self._voice.knows(key)
        corner = self._voice(key, corner=face.corner) if worded else face.corner
        return ", ".join(filter(None, (name, corner, *face.lines)))

    def _answer(self, stack: QuestionStack, line: str) -> None:
        flow = self._flow
        if self._command(line):
            return
        if self._shown.mode is Mode.CURTAIN:
            for seat, name in enumerate(self._voice.names):
                if folded(line) in (str(seat + 1), folded(name)):
                    flow.answers.claim(seat)
                    break
        elif not line and self._shown.adviser.hint:
            self._take_advice(stack)
        elif not line:
            self._shown.remark = self._voice("text-empty")
        elif re.fullmatch("[0-9]{1,3}", line):
            self._pick_number(stack, int(line))
        else:
            self._pick_words(stack, line)

    def _pick_number(self, stack: QuestionStack, number: int) -> None:
        choices = stack.question.choices
        if not 1 <= number <= len(choices):
            self._shown.remark = self._voice("text-no-number", given=number, last=len(choices))
        else:
            self._flow.answers.pick(choices[number - 1])

    def _pick_words(self, stack: QuestionStack, line: str) -> None:
        flow, words, choices = self._flow, folded(line), stack.question.choices
        exact = [each for each in choices if folded(each.label) == words]
        near = exact or [each for each in choices if f" {words}" in f" {folded(each.label)}"]
        may_type = not exact and isinstance(stack.question, TypedQuestion)
        if may_type and (flow.answers.pick_typed(line) or len(near) != 1):
            return
        self._shown.remark = ""
        if len(near) == 1:
            flow.answers.pick(near[0])
        else:
            labels = tuple(each.label for each in near)
            key = "text-ambiguous" if near else "text-no-word"
            self._shown.remark = self._voice(key, given=line[:40], labels=labels)

    def _take_advice(self, stack: QuestionStack) -> None:
        """Through as many questions as the advised move takes."""
        flow = self._flow
        for _ in range(_MOST_ADVISED_PICKS):
            if self._shown.asking is not stack or not (hint := self._shown.adviser.hint):
                return
            if hint.choice is None:
                self._shown.remark = "" if flow.step_back() else self._voice("text-empty")
                return
            flow.answers.pick(stack.question.choices[hint.choice])

    def _command(self, line: str) -> bool:
        deeds: dict[str, Callable[[], object]] = {
            "table": self._table,
            "hand": self._hand,
            "log": self._log,
            "rules": self._rules,
            "undo": self._flow.undo,
            "hint": self._flow.ask_for_hint,
            "back": self._flow.step_back,
            "pause": self._pause,
            "help": self._help,
        }
        name = self._commands.get(folded(line))
        if name == "quit":
            raise EOFError
        if name:
            deeds[name]()
        return name is not None

    def _pause(self) -> None:
        self.hide_hand()
        self._pause_menu()
        self._asked = None

    def _help(self) -> None:
        self._asked = None
        words = tuple(self._voice(f"text-command-{name}") for name in _COMMANDS)
        self._write(self._voice("text-help", commands=words))

    def _table(self) -> None:
        caption = self._flow.presenter.caption(self._voice, self._flow.handle.view())
        self._table_told = []
        edition = self._voice("table-edition", edition=self._flow.edition)
        self._write(f"{edition} · {caption}", *self._table_news())

    def _hand(self) -> None:
        flow, voice = self._flow, self._voice
        if not flow.has_secrets:
            self._write(voice("text-no-hands"))
        elif (viewer := flow.privacy.viewer) is None:
            flow.answers.look_at_hand()
        else:
            hand = Counter(flow.presenter.hand(flow.handle.view(viewer)))
            self._write(voice("text-hand", player=Who(viewer), count=hand.total()))
            for card, copies in hand.items():
                face = evolve(flow.presenter.face(voice, card), copies=copies)
                self._write(f"{self._card(face)}: {voice.card_text(card)}")

    def _log(self) -> None:
        entries = [entry.text for entry in self._flow.course.log.entries[-_LOG_LINES:]]
        self._write(*entries or [self._voice("pause-log-empty")])

    def _rules(self) -> None:
        in_play = self._flow.presenter.chapter(self._flow.handle.view())
        for title, text in rulebook.how_to_play(self._voice):
            self._write(f"{title}. {text}")
        for chapter in rulebook.chapters(self._voice):
            for ruling in chapter.rulings if chapter.key == in_play else ():
                self._write(f"{ruling.number}. {ruling.text}")

    def _ending(self) -> Iterator[str]:
        flow, voice, view = self._flow, self._voice, self._flow.handle.view()
        yield " ".join(verdict(voice, view.outcome))
        scores = (
            f"{name} {n}" for name, n in zip(voice.names, flow.handle.standings(), strict=True)
        )
        yield f"{voice(f'{view.rules.game}-about-standing')}: {', '.join(scores)}."
        yield from (voice.say(award.deed) for award in flow.course.awards())
