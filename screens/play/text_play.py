"""A match in plain lines, for a screen reader, a braille display or a pipe.

It drives the same `Flow` as the table's screen, so the questions and the privacy are the same.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic
from typing import NamedTuple, Protocol

from rules.core.phrase import Who
from rules.core.text import folded
from screens.play.flow import Flow, Mode
from screens.play.log import verdict
from screens.play.question import Choice, Question, Scene
from screens.play.stack import QuestionStack
from seeds import rulebook
from seeds.catalog import LANGUAGES
from seeds.voice import Voice

_COMMANDS = ("table", "hand", "log", "rules", "undo", "hint", "back", "help", "quit")
_LOG_LINES = 40
_MOST_ADVISED_PICKS = 30


class Terminal(Protocol):
    def write(self, *lines: str) -> None: ...

    def read(self) -> str:
        """The next line, or `EOFError`."""

    def wipe(self) -> None:
        """Clear the screen and its scrollback."""


class Option(NamedTuple):
    label: str
    choice: Choice | None = None
    seat: int | None = None  # "I am that player".


def _counted(name: str, copies: int) -> str:
    return f"{name} ({copies})" if copies > 1 else name


class TextPlay:
    def __init__(self, flow: Flow, terminal: Terminal) -> None:
        self._flow, self._voice, self._terminal = flow, flow.voice, terminal
        self._write = terminal.write
        self._told = max(0, len(flow.log) - 5)  # A resumed match begins with its latest news.
        self._on_screen: int | None = None  # Whose secrets the screen holds, among several people.
        self._asked: Question | None = None  # Its choices are on the screen already.
        self._scene: Scene | None = None  # Its notes are told already.
        self._commands = {
            folded(Voice(language)(f"text-command-{name}")): name
            for language in LANGUAGES
            for name in _COMMANDS
        } | {"?": "help"}

    def run(self) -> None:
        """Until the match or the input ends, or `quit`."""
        self._write(self._voice(f"{self._flow.handle.view().rules.game}-about-name"))
        self._help()
        self._table()
        try:
            with suppress(EOFError):
                while self._step():
                    pass
        finally:
            self.hide_hand()

    def hide_hand(self) -> None:
        self._flow.hide_hand()
        self._catch_up()

    def _step(self) -> bool:
        flow = self._flow
        self._catch_up()
        match flow.mode:
            case Mode.BOT:
                flow.submit(flow.handle.next_bot_move()(lambda: False))
            case Mode.CURTAIN | Mode.QUESTION if flow.stack:
                self._ask(flow.stack)
                asked, line = monotonic(), self._terminal.read().strip()
                if not flow.let_pass(monotonic() - asked):
                    self._answer(flow.stack, line)
            case Mode.OVER:
                self._write(*self._ending())
                return False
            case Mode.SCENE if self._on_screen is not None and not self._stays_open():
                self._hand()
                self._write(self._voice("text-hide"))
                if not self._command(self._terminal.read().strip()):
                    flow.go_on()
            case _:
                if flow.lesson:
                    self._write(flow.lesson)
                flow.go_on()
        return True

    def _stays_open(self) -> bool:
        stack = self._flow.stack
        return bool(stack and stack.question.private and stack.seat == self._on_screen)

    def _catch_up(self) -> None:
        flow = self._flow
        viewer = None if flow.privacy.lone is not None else flow.privacy.viewer
        if self._on_screen not in (None, viewer):
            self._terminal.wipe()
            self._asked = None
        self._on_screen = viewer
        for entry in flow.log[self._told :]:
            self._write(entry.text)
        self._told = len(flow.log)
        if flow.scene and flow.scene.notes and flow.scene is not self._scene:
            self._scene = flow.scene
            self._write(*filter(None, flow.scene.notes))
        if flow.remark:
            self._write(flow.remark)
            flow.remark = ""

    def _ask(self, stack: QuestionStack) -> None:
        flow, voice, question = self._flow, self._voice, stack.question
        if flow.mode is Mode.CURTAIN:
            curtain = voice("text-curtain", player=Who(stack.seat), digit=stack.seat + 1)
            self._write(*filter(None, (flow.presenter.digit_offer(), curtain)))
            return
        if question is not self._asked:
            self._asked = question
            self._write("", *question.notes, question.text)
            for number, option in enumerate(self._options(stack), 1):
                self._write(f"{number}. {self._worded(option)}")
            if question.box:
                self._write(voice("text-or-type", example=question.box.example))
        if flow.seconds_left is not None:
            self._write(voice("table-seconds-left", seconds=flow.seconds_left))
        if flow.hint:
            self._write(voice("text-hint", reason=flow.hint.reason))

    def _options(self, stack: QuestionStack) -> list[Option]:
        question, names = stack.question, self._voice.names
        choices = (each for each in question.choices if not (each.adjust and question.box))
        return [
            *(Option(choice.label, choice) for choice in choices),
            *(Option(names[seat], seat=seat) for seat in question.digits),
        ]

    def _worded(self, option: Option) -> str:
        voice, choice = self._voice, option.choice
        if choice is None:
            return voice("text-i-am", player=option.label)
        label = _counted(choice.label, choice.copies)
        parts = (
            voice.card_text(choice.card) if choice.card else "",
            voice("text-inactive", reason=choice.inactive) if choice.inactive else choice.detail,
            voice("text-adjust") if choice.adjust else "",
        )
        return f"{label}: {' '.join(filter(None, parts))}".removesuffix(": ")

    def _answer(self, stack: QuestionStack, line: str) -> None:
        flow = self._flow
        if self._command(line):
            return
        if flow.mode is Mode.CURTAIN:
            for seat, name in enumerate(self._voice.names):
                if folded(line) in (str(seat + 1), folded(name)):
                    flow.claim(seat)
                    break
        elif not line and flow.hint:
            self._take_advice(stack)
        elif not line:
            flow.remark = self._voice("text-empty")
        elif found := re.fullmatch(r"([0-9]{1,3}) ?([+-]?)", line):
            self._pick_number(stack, int(found[1]), found[2])
        else:
            self._pick_words(stack, line)

    def _pick_number(self, stack: QuestionStack, number: int, sign: str) -> None:
        options = self._options(stack)
        if not 1 <= number <= len(options):
            self._flow.remark = self._voice("text-no-number", given=number, last=len(options))
        elif sign and (choice := options[number - 1].choice) and choice.adjust:
            stack.enter(choice.adjust(1 if sign == "+" else -1))
        else:
            self._pick(options[number - 1])

    def _pick_words(self, stack: QuestionStack, line: str) -> None:
        flow, words, options = self._flow, folded(line), self._options(stack)
        exact = [each for each in options if folded(each.label) == words]
        near = exact or [each for each in options if f" {words}" in f" {folded(each.label)}"]
        if not exact and stack.question.box and (flow.pick_typed(line) or len(near) != 1):
            return
        flow.remark = ""
        if len(near) == 1:
            self._pick(near[0])
        else:
            labels = tuple(each.label for each in near)
            key = "text-ambiguous" if near else "text-no-word"
            flow.remark = self._voice(key, given=line[:40], labels=labels)

    def _pick(self, option: Option) -> None:
        if option.choice:
            self._flow.pick(option.choice)
        elif option.seat is not None:
            self._flow.claim(option.seat)

    def _take_advice(self, stack: QuestionStack) -> None:
        """Through as many questions as the advised move takes."""
        flow = self._flow
        for _ in range(_MOST_ADVISED_PICKS):
            if flow.stack is not stack or flow.mode is not Mode.QUESTION or not flow.hint:
                return
            if flow.hint.choice is None:
                flow.remark = "" if flow.step_back() else self._voice("text-empty")
                return
            flow.pick(stack.question.choices[flow.hint.choice])

    def _command(self, line: str) -> bool:
        deeds: dict[str, Callable[[], object]] = {
            "table": self._table,
            "hand": self._hand,
            "log": self._log,
            "rules": self._rules,
            "undo": self._flow.undo,
            "hint": self._flow.ask_for_hint,
            "back": self._flow.step_back,
            "help": self._help,
        }
        name = self._commands.get(folded(line))
        if name == "quit":
            raise EOFError
        if name:
            deeds[name]()
        return name is not None

    def _help(self) -> None:
        self._asked = None
        words = tuple(self._voice(f"text-command-{name}") for name in _COMMANDS)
        self._write(self._voice("text-help", commands=words))

    def _table(self) -> None:
        presenter, view = self._flow.presenter, self._flow.handle.view()
        self._write(presenter.caption(self._voice, view), *presenter.describe(view))

    def _hand(self) -> None:
        flow, voice = self._flow, self._voice
        if not flow.has_secrets:
            self._write(voice("text-no-hands"))
        elif (viewer := flow.privacy.viewer) is None:
            flow.look_at_hand()
        else:
            hand = Counter(flow.presenter.hand(flow.handle.view(viewer)))
            self._write(voice("text-hand", player=Who(viewer), count=hand.total()))
            for card, copies in hand.items():
                self._write(f"{_counted(voice.card(card), copies)}: {voice.card_text(card)}")

    def _log(self) -> None:
        entries = [entry.text for entry in self._flow.log[-_LOG_LINES:]]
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
        yield from (voice.say(award.deed) for award in flow.presenter.awards())
