"""Watching results and bots: going on, skipping ahead and seeing it again."""

from typing import Any

from screens.play.course import Result
from screens.play.presenter import Presenter
from screens.play.shown import Mode, Shown


class Watching:
    def __init__(self, presenter: Presenter[Any], shown: Shown, result: Result) -> None:
        self._presenter, self._shown, self._result = presenter, shown, result
        self._handle, self._privacy = presenter.handle, presenter.privacy
        self.skipping = False  # The bots are playing on to the end, unseen.

    @property
    def scene_passes(self) -> bool:
        """Whether the scene needs no key, once it has been read."""
        result = self._result
        if not (scene := self._shown.scene) or result.is_repeat or result.last_look:
            return False
        among_bots = bool(scene.seats) and set(scene.seats).isdisjoint(self._handle.humans)
        return among_bots or (len(result.to_come) > 1 and result.animated and not scene.waits)

    @property
    def only_bots_left(self) -> bool:
        handle = self._handle
        return handle.actor is not None and not any(map(handle.is_in, handle.humans))

    @property
    def can_hurry(self) -> bool:
        """Whether a lone person can skip on to their next decision."""
        shown = self._shown
        waiting = shown.stack is None and self._handle.actor is not None
        is_repeating = self._result.is_repeat and shown.scene
        return waiting and self._privacy.lone is not None and not (shown.guide or is_repeating)

    def go_on(self) -> None:
        """Finish an animation, or acknowledge whatever is waiting for a key."""
        shown = self._shown
        match shown.mode:
            case Mode.RECAP:
                self._presenter.hurried_from = None
            case Mode.LOOK:
                self._privacy.others_away = False
            case Mode.ANIMATION:
                self._result.progress = 1
            case Mode.LESSON if shown.guide:
                shown.guide.move_on(self._presenter.voice, shown.topics)
            case Mode.SCENE:
                self._result.advance()
                shown.settle()

    def skip(self) -> None:
        """Past the rest of a result, or as far as a lone person can hurry."""
        shown, result = self._shown, self._result
        if self.can_hurry:
            self._presenter.hurry(result.step.move if result.step else None)
            result.finish()
        elif shown.scene and not result.last_look and shown.mode is not Mode.LOOK:
            result.finish()
        shown.settle()

    def show_again(self) -> None:
        shown, result, voice = self._shown, self._result, self._presenter.voice
        if not result.steps:
            shown.remark = voice("table-nothing-to-repeat")
        elif shown.mode is Mode.LOOK or shown.steps_are_held or result.last_look:
            shown.remark = voice("table-not-shown-yet")
        else:
            result.repeat()
