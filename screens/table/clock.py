"""What happens at the table without a key: animation frames, bots' moves, passing scenes."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from textual.timer import Timer
from textual.worker import get_current_worker

from rules.core.actions import Action
from rules.core.handle import Thought
from screens.page import Page
from screens.table.flow import Flow, Mode

FRAME_SECONDS = 0.09
_SCENE_PAUSES = 3  # A scene among bots stays up for this many of their pauses.
_SOONEST = 0.001


class Clock:
    def __init__(self, page: Page, flow: Flow) -> None:
        self._page, self._flow = page, flow
        self._timer: Timer | None = None
        self._plan: Hashable = None  # What the timer or the bot's thread was started for.
        self._told = len(flow.journal.sentences)

    def wind(self) -> None:
        """Start whatever comes next by itself, unless it is already on its way."""
        flow, mode, scene = self._flow, self._flow.mode, self._flow.scene
        plan = (mode, flow.handle.moves_made, id(scene), flow.frame, flow.skipping)
        if plan == self._plan or not self._page.is_active:
            return
        self.stop()
        self._plan, pause = plan, self._page.shell.settings.bot_pause
        told, self._told = self._told, len(flow.journal.sentences)
        if flow.skipping:
            self._think(flow.handle.remaining_bot_moves(), flow.skip_to_end, 0)
        elif mode is Mode.ANIMATION:
            self._after(FRAME_SECONDS, flow.next_frame)
        elif mode is Mode.SCENE and scene and not flow.concerns_people(scene):
            self._after(pause * _SCENE_PAUSES, flow.go_on)
        elif mode is Mode.BOT:
            # A bot waits while there is something new to read, not between its secret steps.
            self._think(flow.handle.next_bot_move(), flow.submit, pause * (told != self._told))

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._page.workers.cancel_node(self._page)
        self._plan = self._timer = None

    def _after(self, seconds: float, happen: Callable[[], object]) -> None:
        due = partial(self._happen, self._plan, happen)
        self._timer = self._page.set_timer(max(seconds, _SOONEST), due)

    def _happen(self, plan: Hashable, happen: Callable[[], object]) -> None:
        if plan is not self._plan:  # A key got in first.
            return
        if self._page.is_active:
            happen()
            self._page.redraw()
        else:
            self.stop()

    def _think(
        self, thought: Thought, play: Callable[[Sequence[Action]], None], pause: float
    ) -> None:
        plan = self._plan

        def think() -> None:
            worker = get_current_worker()
            actions = thought(lambda: worker.is_cancelled)
            if not worker.is_cancelled:  # A hurried move must not be played.
                self._page.call_later(self._happen, plan, partial(play, actions))

        self._after(pause, partial(self._page.run_worker, think, thread=True))
