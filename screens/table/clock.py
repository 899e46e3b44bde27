"""What happens at the table without a key: animations, bots' moves, passing scenes, time limits.

Each is a worker that sleeps. Textual's timers would not do, since it skips one that is late.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from threading import Event
from time import monotonic

from rules.core.actions import Action
from rules.core.errors import BotFailed
from rules.core.handle import Thought
from screens.play.flow import Flow
from screens.play.shown import Mode
from screens.widgets.page import Page

FRAME_SECONDS = 1 / 30
# A step that passes by itself stays long enough to be read. The bots' pace scales this.
_GLANCE_SECONDS, _SECONDS_A_LETTER = 1.0, 0.04


class Clock:
    def __init__(
        self,
        page: Page,
        flow: Flow,
        on_step_over: Callable[[], None],
        on_time_up: Callable[[], None],
        on_bot_failed: Callable[[BotFailed], None],
    ) -> None:
        self._page, self._flow, self._on_bot_failed = page, flow, on_bot_failed
        self._shown, self._watching = flow.shown, flow.watching
        self._on_step_over, self._on_time_up = on_step_over, on_time_up
        self._plan: Hashable = None  # What the worker was started for.
        self._told = len(flow.course.log.entries)

    def wind(self) -> None:
        """Start whatever comes next by itself, unless it is already on its way."""
        flow, mode, skipping = self._flow, self._shown.mode, self._watching.skipping
        hurrying, timed = flow.presenter.hurrying, self._is_timed()
        plan = (mode, flow.handle.moves_made, flow.result.changes, skipping, hurrying, timed)
        if plan == self._plan or not self._page.is_active:
            return
        self.stop()
        self._plan, pause = plan, 0 if hurrying else self._page.host.settings.bot_pause
        told, self._told = self._told, len(flow.course.log.entries)
        if skipping:
            self._start(self._think, flow.handle.remaining_bot_moves(), flow.skip_to_end, 0)
        elif mode is Mode.ANIMATION:
            self._start(self._animate)
        elif mode is Mode.SCENE and (scene := self._shown.scene) and self._watching.scene_passes:
            reading = _GLANCE_SECONDS + _SECONDS_A_LETTER * len(scene.text)
            is_theirs = not set(scene.seats).isdisjoint(flow.handle.humans)
            self._start(self._pass_scene, reading * (max(pause, 1) if is_theirs else pause))
        elif timed:
            self._start(self._count_down)
        elif mode is Mode.BOT:
            # A bot waits while there is something new to read, not between its secret steps.
            wait = 0 if told == self._told else pause
            self._start(self._think, flow.handle.next_bot_move(), flow.submit, wait)

    def stop(self) -> None:
        self._page.workers.cancel_group(self._page, "clock")
        self._plan = None

    def _is_timed(self) -> bool:
        stack = self._shown.asking
        return bool(stack and stack.time_limit)

    def _start(self, work: Callable[..., Awaitable[None]], *arguments: object) -> None:
        self._page.run_worker(partial(work, *arguments), group="clock")

    async def _animate(self) -> None:
        result, drawn = self._flow.result, monotonic()
        while result.step and result.progress < 1:
            await asyncio.sleep(max(FRAME_SECONDS / 4, drawn + FRAME_SECONDS - monotonic()))
            before, drawn = drawn, monotonic()
            result.progress = min(1, result.progress + (drawn - before) / result.step.scene.seconds)
            (self._on_step_over if result.progress == 1 else self._page.redraw)()

    async def _pass_scene(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._watching.go_on()
        self._on_step_over()

    async def _count_down(self) -> None:
        while self._is_timed():
            await asyncio.sleep(1)
            if self._flow.answers.let_pass(1):
                self._on_time_up()
            self._page.redraw()

    async def _think(
        self, thought: Thought, play: Callable[[Sequence[Action]], None], pause: float
    ) -> None:
        await asyncio.sleep(pause)
        unwanted = Event()
        try:
            actions = await asyncio.to_thread(thought, unwanted.is_set)
        except BotFailed as failure:
            self._watching.skipping = False
            self._on_bot_failed(failure)
            return
        finally:
            unwanted.set()  # If this was cancelled, the thread must not think on.
        play(actions)
        self._page.redraw()
