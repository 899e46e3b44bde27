"""The screen that a match is played on: it turns keys and clicks into decisions."""

import gc
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.events import Key, Paste
from textual.geometry import Size

from rules.core.handle import Handle
from screens.page import Page
from screens.results import ResultsScreen
from screens.table.asides import LogScreen, PauseScreen, rulebook_for
from screens.table.board import Board
from screens.table.clock import Clock
from screens.table.curtain import CURTAIN_ROWS, Curtain
from screens.table.flow import Flow, Mode
from screens.table.host import Host
from screens.table.prompt import Pick, Prompt
from screens.table.staging import Staging
from screens.widgets.bars import Press
from screens.widgets.card import CARD_HEIGHT
from screens.widgets.drawing import Picked
from screens.widgets.hand import Hand
from screens.widgets.log import SideLog
from screens.widgets.pane import SideBySide
from screens.widgets.text import edited, pasted
from seeds import catalog
from seeds.voice import Voice

_LONGEST_TYPED = 70
_BOARD_ROWS = 12  # What a board can count on at 80×24, beside a hand and a usual question.
_SIDE_LOG_WIDTH, _SIDE_LOG_FROM = 34, 116
_TALL = 34
_DIGITS = tuple("12345678")
_SHORTCUTS = {"question_mark": "f1", "h": "f2", "l": "f3", "u": "f4", "ctrl+z": "f4"}


class TableScreen(Page):
    host_type: ClassVar[type[Host[Any]]]
    board_type: ClassVar[type[Board[Any]]]

    def __init__(self, handle: Handle[Any], *, guided: bool = False) -> None:
        super().__init__()
        names = tuple(player.name for player in handle.players)
        voice = Voice(self.shell.language, names, handle.view().rules)
        self.flow = Flow(self.host_type(handle, voice), guided=guided)
        self.board = self.board_type(len(names))
        self._hand, self._prompt, self._log = Hand(), Prompt(), SideLog()
        self._curtain = Curtain()
        self._log.styles.width = _SIDE_LOG_WIDTH
        self._clock = Clock(self, self.flow)
        self._asked: Hashable = None  # Whom the last Enter answered for.

    def compose_body(self) -> ComposeResult:
        yield SideBySide(self.board, self._log)
        yield from (self._hand, self._prompt, self._curtain)

    def redraw(self) -> None:
        if self.flow.voice.language != self.shell.language:
            self.flow.speak(self.shell.language)
        self.flow.animated = self.shell.settings.animations
        if not self.flow.animated and self.flow.mode is Mode.ANIMATION:
            self.flow.go_on()
        if self.flow.mode is Mode.BOT:
            self._asked = None
        staging = Staging(self.flow)
        width, height = self.app.size
        self._log.display = side_log = width >= _SIDE_LOG_FROM
        self._log.show(self.flow.log if side_log else None)
        cards = staging.cards()
        hand_rows = CARD_HEIGHT + 2 * (height >= _TALL) if cards else 0
        handover = staging.handover()
        curtain_rows = CURTAIN_ROWS if handover else 0
        taken = self.bar_rows + hand_rows + curtain_rows
        cue = staging.cue(width, rows=height - taken - _BOARD_ROWS)
        self._curtain.show(handover)
        self._curtain.styles.height = curtain_rows
        self._hand.show(cards or None)
        self._hand.styles.height = hand_rows
        self._prompt.show(cue)
        self._prompt.styles.height = cue_rows = cue.height(width)
        room = Size(width - _SIDE_LOG_WIDTH * side_log, max(0, height - taken - cue_rows))
        self.board.draw(staging.moment(), room)
        self.show_bars(staging.heading(), staging.keys())
        self._clock.wind()

    def on_mount(self) -> None:
        self.call_after_refresh(self._warm_up)

    def on_screen_suspend(self) -> None:
        self._clock.stop()

    def on_paste(self, paste: Paste) -> None:
        if (trail := self.flow.trail) and trail.question.box and self.flow.mode is Mode.QUESTION:
            trail.typed = (trail.typed + pasted(paste.text))[:_LONGEST_TYPED]
            self.redraw()

    def on_picked(self, picked: Picked) -> None:
        trail, spot = self.flow.trail, picked.spot
        if isinstance(spot, Press) or not (trail and self.flow.mode is Mode.QUESTION):
            return
        for index, choice in enumerate(trail.question.choices):
            if spot in (Pick(index), choice.spot):
                # With consequences to read, the first click shows them and the second decides.
                decided = index == trail.focus or not (choice.detail or choice.card)
                trail.focus, trail.typed, self.flow.remark = index, "", ""
                if decided:
                    self.flow.pick(choice)
                self.redraw()
                return

    def confirms(self, key: Key) -> bool:
        return key.key == "enter" or (self.flow.mode is Mode.CURTAIN and key.key in _DIGITS)

    def is_careful(self) -> bool:
        return self.flow.mode is not Mode.QUESTION or self._asked != self._occasion()

    def press(self, key: Key) -> bool:
        flow = self.flow
        flow.remark = ""
        if not (flow.mode is Mode.QUESTION and self._answer(key)):
            if key.key in _DIGITS:
                flow.claim(int(key.key) - 1)
            elif command := self._commands().get(_SHORTCUTS.get(key.key.lower(), key.key)):
                command()
        self.redraw()
        return True

    def _warm_up(self) -> None:
        """While the players take in the table, do what would otherwise hold up a key."""
        catalog.read_ahead(self.shell.language, self.flow.handle.view().rules.game)
        gc.collect(1)  # All that was just imported joins the generation that is seldom scanned.

    def _commands(self) -> dict[str, Callable[[], object]]:
        return {
            "enter": self._go_on,
            "escape": self._escape,
            "space": self.flow.privacy.close,
            "f1": partial(self._step_aside, rulebook_for),
            "f2": self.flow.hint,
            "f3": partial(self._step_aside, LogScreen),
            "f4": self.flow.undo,
        }

    def _answer(self, key: Key) -> bool:
        """Give a key to the question; False if it has no use for it."""
        flow, trail = self.flow, self.flow.trail
        assert trail
        typed = edited(trail.typed, key) if trail.question.box and key.character != "?" else None
        shortcut = next((c for c in trail.question.choices if c.key == key.key.lower()), None)
        if typed is not None:
            trail.typed = typed.lstrip()[:_LONGEST_TYPED]
        elif key.key in ("left", "right", "tab", "shift+tab"):
            trail.typed = ""
            trail.focus += 1 if key.key in ("right", "tab") else -1
        elif key.key in ("up", "down"):
            trail.move_vertically(1 if key.key == "down" else -1)
        elif key.key == "enter" and trail.typed:
            flow.pick_typed()
        elif choice := trail.choice if key.key == "enter" else shortcut:
            self._asked = self._occasion()
            flow.pick(choice)
        else:
            return False
        return True

    def _occasion(self) -> Hashable:
        """The same for as long as one player goes on deciding with nothing new to look at."""
        trail = self.flow.trail
        return trail and (trail.seat, trail.root.topic, self.flow.scene is None)

    def _go_on(self) -> None:
        self._asked = None
        if self.flow.mode is Mode.OVER:
            self.app.switch_screen(ResultsScreen(self.flow.handle))
        elif self.flow.mode is Mode.BOT and self.flow.only_bots_left:
            self.flow.start_skipping()
        else:
            self.flow.go_on()

    def _escape(self) -> None:
        if not self.flow.step_back():
            self._step_aside(PauseScreen)

    def _step_aside(self, aside: Callable[[Flow], Page]) -> None:
        """Anyone may be at the keyboard on the way back, so the hand closes."""
        self.flow.privacy.close()
        self.go_to(aside(self.flow))
