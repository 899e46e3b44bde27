"""The screen that a match is played on: it turns keys and clicks into decisions."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from time import monotonic
from typing import Any, ClassVar, Literal

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import Key, MouseEvent, MouseScrollDown, MouseScrollUp
from textual.geometry import Region
from textual.message import Message

from rules import GAMES
from rules.core.errors import BotFailed
from rules.core.handle import Handle
from rules.core.phrase import Who
from screens.art.people import portrait_of
from screens.play.flow import Flow
from screens.play.looks import CardTarget, Closeup, SeatTarget
from screens.play.question import Choice
from screens.play.shown import Mode
from screens.table.board import Board
from screens.table.clock import Clock
from screens.table.inspector import Inspector
from screens.table.keys import DIGITS, table_keys
from screens.table.prompt import Prompt
from screens.table.view_models import KeyTarget, Pick, ViewModels
from screens.widgets.card import Card
from screens.widgets.drawing import Clicked, Drawing, Hovered
from screens.widgets.hand import Hand
from screens.widgets.log import Log
from screens.widgets.page import Page
from seeds import catalog
from seeds.rivals import habit_line

_DWELL_SECONDS = 0.6  # The pointer rests this long on something before it is inspected.


PageName = Literal["pause", "log", "rules", "results"]


class TableScreen(Page):
    @dataclass
    class PageWanted(Message):
        """The table knows none of the menus, so it asks the app for one."""

        table: "TableScreen"
        page: PageName

    @dataclass
    class BotStopped(Message):
        table: "TableScreen"
        failure: BotFailed

    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [*table_keys(typed=False)]
    # Enter makes no move until it has rested this many seconds from moving something else on.
    rest_after_skipping: ClassVar[float] = 0.6
    board_type: ClassVar[type[Board[Any]]]

    def __init__(
        self, handle: Handle[Any], *, guided: bool = False, flow: Flow | None = None
    ) -> None:
        super().__init__()
        self.flow = flow or Flow(handle, self.host.language, guided=guided)
        self._shown = self.flow.shown
        self.board = self.board_type(len(handle.players))
        self.prompt, self.hand, self.inspector = Prompt(), Hand(), Inspector()
        self._log = Log()
        self._log.can_focus = False
        self._clock = Clock(self, self.flow, self.moved_on, self.prompt.box.clear, self._bot_failed)
        self._models = ViewModels(self.flow)
        bindings = Binding.make_bindings(self.BINDINGS)
        self._skip_key = next(it.key for it in bindings if it.action == "skip")
        self._answered: Hashable = None  # The occasion that the last key answered for.
        self._skipped_at = -inf  # When Enter could last have been meant to move something on.

    def compose_body(self) -> ComposeResult:
        yield from (self.board, self._log, self.prompt, self.hand, self.inspector)

    def redraw(self) -> None:
        flow = self.flow
        if flow.voice.language != self.host.language:
            flow.speak(self.host.language)
            self.refresh_bindings()
        flow.result.animated = self.host.settings.animations
        flow.course.talk.is_on = self.host.settings.table_talk
        if not flow.result.animated and self._shown.mode is Mode.ANIMATION:
            flow.watching.go_on()
        if self._shown.mode is Mode.BOT:
            self._answered = None
        self._models = models = ViewModels(flow, self.prompt.box.value.strip(), self._skip_key)
        self.banner.show(models.heading())
        self.board.draw(models.board)
        self._log.show(models.log(), flow.voice.names)
        self.prompt.show(models.prompt(), tuple(flow.voice.names))
        self.hand.show(cards := self.cards_in_sight())
        # Where the log is beside the table, it has no use for a closed hand's room.
        self.hand.display = bool(cards) or (flow.has_secrets and self.has_class("-vast"))
        keys = self.voice("table-inspect-keys")
        self.inspector.show(self._marks, self._closeup, flow.voice.names, keys)
        self._clock.wind()

    def cards_in_sight(self) -> list[Card]:
        return self._models.hand()

    def moved_on(self) -> None:
        """The clock has ended a step, which an Enter on its way was meant to end."""
        self._skipped_at = monotonic()
        self.redraw()

    def hide_secrets(self) -> None:
        self._shown.hide_hand()
        self.redraw()

    def on_mount(self) -> None:
        # While the players take in the table, parse what would otherwise hold up a key.
        game = self.flow.handle.view().rules.game
        self.call_after_refresh(catalog.read_ahead, self.host.language, game)

    def on_screen_suspend(self) -> None:
        self._clock.stop()

    # Keys

    def confirms(self, key: Key) -> bool:
        at_curtain = self._shown.mode is Mode.CURTAIN and key.key in DIGITS
        return key.key == "enter" or at_curtain or self._choice_with(key) is not None

    def is_careful(self) -> bool:
        return self._shown.mode is not Mode.QUESTION or self._answered != self._occasion()

    def take_key(self, key: Key) -> bool:
        shown = self._shown
        shown.remark = ""
        if key.key != "enter":
            self._skipped_at = -inf
        taken = self.inspector.by_keys and self._inspect_by(key.key)
        taken = taken or (self._skips_animation() and key.key == "enter")
        if not taken and (index := self._choice_with(key)) is not None:
            self._pick(index)
            taken = True
        if not (taken and self.inspector.by_keys):
            self.inspector.close()
        if not taken and shown.mode is Mode.CURTAIN and shown.stack and self._misses_curtain(key):
            seat, voice = shown.stack.seat, self.flow.voice
            shown.remark = voice("table-curtain-which-key", player=Who(seat), digit=seat + 1)
        return taken

    def after_key(self) -> None:
        self.redraw()

    def action_move(self, step: int) -> None:
        if stack := self._shown.asking:
            stack.move_focus(step)

    def action_point(self, right: int, down: int) -> None:
        """To the nearest choice that way on the screen, or else to the next in order."""
        if not ((stack := self._shown.asking) and stack.choice):
            return
        places = {it.index: area for area, it in self._marks() if isinstance(it, Pick)}
        here = places.pop(stack.focus, None)
        ahead = [
            (distance, index)
            for index, there in places.items()
            if here and not stack.question.choices[index].spent
            if (distance := _distance(here, there, right, down))
        ]
        if ahead:
            stack.focus = min(ahead)[1]
        else:
            stack.move_focus(right + down)

    def action_confirm(self) -> None:
        flow, box = self.flow, self.prompt.box
        if stack := self._shown.asking:
            self._answered = self._occasion()
            if box.value.strip():
                if flow.answers.pick_typed(box.value.strip()):
                    box.clear()
                else:  # It can be mended, but a new answer takes its place.
                    box.select_all()
            elif monotonic() - self._skipped_at < self.rest_after_skipping:
                self._shown.remark = flow.voice("table-enter-skipped")
                self._skipped_at = monotonic()
            elif stack.choice:
                self._pick(stack.focus)
            return
        self._answered, self._skipped_at = None, monotonic()
        if self._shown.mode is Mode.OVER:
            self._clock.stop()
            self._ask_for("results")
        elif self._shown.mode is Mode.BOT and flow.watching.only_bots_left:
            flow.watching.skipping = True
        else:
            flow.watching.go_on()

    def action_claim(self, seat: int) -> None:
        self.flow.answers.claim(seat)

    def action_back(self) -> None:
        if self.prompt.box.value:
            self.prompt.box.clear()
        elif not self.flow.step_back():
            self._step_aside("pause")

    def action_hide(self) -> None:
        self._shown.hide_hand()

    def action_hint(self) -> None:
        self.flow.ask_for_hint()

    def action_undo(self) -> None:
        self.flow.undo()

    def action_skip(self) -> None:
        self.flow.watching.skip()

    def action_again(self) -> None:
        self.flow.watching.show_again()

    def action_log(self) -> None:
        self._step_aside("log")

    def action_help(self) -> None:
        self._step_aside("rules")

    def action_inspect(self) -> None:
        if (stack := self._shown.asking) and (choice := stack.choice):
            self.inspector.target = Pick(stack.focus) if choice.card else choice.target
        self.inspector.step(self._inspectable(), 0)

    # The mouse

    def on_clicked(self, clicked: Clicked) -> None:
        if not self.is_active:
            return
        self.inspector.close()
        self._shown.remark = ""
        if isinstance(clicked.target, KeyTarget):
            self.host.press_button(clicked.target.key)
        elif found := self._choice_at(clicked.target):
            # A terminal may not tell of hovering. Then the first click shows the consequences.
            index, choice = found
            if not (self._focus(index) and (choice.detail or choice.card)):
                self._pick(index)
        else:
            self.inspector.target = clicked.target
        self.redraw()

    def on_hovered(self, hovered: Hovered) -> None:
        if self.inspector.by_keys or not self.is_active:
            return
        self.inspector.close()
        if found := self._choice_at(hovered.target):
            self._focus(found[0])
        dwell: Callable[[], Awaitable[None]] = partial(self._dwell_on, hovered.target)
        self.run_worker(dwell, group="dwell", exclusive=True)
        self.redraw()

    def on_mouse_scroll_down(self, wheel: MouseScrollDown) -> None:
        self._turn_wheel(wheel, 1)

    def on_mouse_scroll_up(self, wheel: MouseScrollUp) -> None:
        self._turn_wheel(wheel, -1)

    def _turn_wheel(self, wheel: MouseEvent, step: int) -> None:
        if not self._log.region.contains_point(wheel.screen_offset):
            self.action_move(step)
            self.redraw()

    async def _dwell_on(self, target: Hashable) -> None:
        occasion = self._shown.stack and self._shown.stack.question, self.flow.privacy.viewer
        await asyncio.sleep(_DWELL_SECONDS)
        now = self._shown.stack and self._shown.stack.question, self.flow.privacy.viewer
        if target is not None and now == occasion and not self.inspector.by_keys:
            self.inspector.target = target
            self.redraw()

    # Choices

    def _choices(self) -> list[tuple[int, Choice]]:
        stack = self._shown.asking
        return list(enumerate(stack.question.choices)) if stack else []

    def _choice_with(self, key: Key) -> int | None:
        found = (index for index, it in self._choices() if it.key == key.key and it.seat is None)
        return next(found, None)

    def _choice_at(self, target: Hashable) -> tuple[int, Choice] | None:
        found = (each for each in self._choices() if target in (Pick(each[0]), each[1].target))
        return None if target is None else next(found, None)

    def _focus(self, index: int) -> bool:
        """True if that moved it."""
        assert self._shown.stack
        before, self._shown.stack.focus = self._shown.stack.focus, index
        return before != index

    def _pick(self, index: int) -> None:
        assert self._shown.stack
        self._focus(index)
        self._answered = self._occasion()
        self.prompt.box.clear()
        self.flow.answers.pick(self._shown.stack.question.choices[index])

    def _occasion(self) -> Hashable:
        """The same for as long as one player goes on deciding with nothing new to look at."""
        stack = self._shown.stack
        sure = stack and stack.question.topic == "confirm"
        return stack and (stack.seat, stack.root.topic, self._shown.scene is None, sure)

    def _skips_animation(self) -> bool:
        """Any key does, and any but Enter then has its usual effect too."""
        if is_playing := self._shown.mode is Mode.ANIMATION:
            self.flow.watching.go_on()
            self._skipped_at = monotonic()
        return is_playing

    def _misses_curtain(self, key: Key) -> bool:
        """Such as é, where a French keyboard has the 2."""
        return key.is_printable and key.key not in self.active_bindings

    def _step_aside(self, page: PageName) -> None:
        """Anyone may be at the keyboard on the way back, so the hand closes."""
        self.hide_secrets()
        self._clock.stop()
        self._ask_for(page)

    def _bot_failed(self, failure: BotFailed) -> None:
        self.host.tell(self.BotStopped(self, failure))

    def _ask_for(self, page: PageName) -> None:
        self.host.tell(self.PageWanted(self, page))

    # Inspect

    def _marks(self) -> list[tuple[Region, Hashable]]:
        drawings = (
            each for part in (self.hand, self.prompt, self.board) for each in part.query(Drawing)
        )
        return [mark for drawing in drawings if drawing.region.area for mark in drawing.marks]

    def _closeup(self, target: Hashable) -> Closeup | None:
        if isinstance(target, Pick):
            found = self._choice_at(target)
            target = CardTarget(found[1].card) if found and found[1].card else None
        closeup = self.board.closeup(self._models.board, target)
        if closeup and isinstance(target, SeatTarget):
            player, game = self.flow.handle.players[target.seat], self.flow.handle.view().rules.game
            if habit := habit_line(self.voice, game, player):
                return replace(
                    closeup, paragraphs=(*closeup.paragraphs, habit), art=portrait_of(player)
                )
        return closeup

    def _inspectable(self) -> list[Hashable]:
        return [it for it in dict.fromkeys(it for _, it in self._marks()) if self._closeup(it)]

    def _inspect_by(self, key: str) -> bool:
        """The arrows move on, and Esc, Enter or I only close. Any other key is the table's."""
        steps = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}
        if key in steps:
            self.inspector.step(self._inspectable(), steps[key])
            return True
        self.inspector.close()
        return key in ("escape", "enter", "i", "ctrl+o")


def _distance(here: Region, there: Region, right: int, down: int) -> tuple[int, int] | None:
    """Along that way, and then across it. None if `there` does not lie that way."""
    along = (there.x - here.x) * right + (there.y - here.y) * down
    across = abs(there.y - here.y) if right else abs(there.x - here.x)
    return (along, across) if along > 0 and not (right and across) else None


def table_screen_of(game: str) -> type[TableScreen]:
    screen: type[TableScreen] = GAMES.part(game, "screens", "screen:SCREEN")
    return screen
