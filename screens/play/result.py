"""The steps of the latest result, and how far they have been shown."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.core.state import View
from screens.play.question import Scene


class Step(NamedTuple):
    scene: Scene
    move: int  # The number of the move that it shows.
    before: View  # The public table as that move found it.


class Result:
    """Steps that come while others still wait to be shown join them, as one result."""

    def __init__(self) -> None:
        self.animated = False
        self.progress = 1.0  # Of the animation of the step on show.
        self.is_repeat = False
        self.changes = 0  # How often another step has come on show.
        self.steps: list[Step] = []
        self.place = 0  # Of the step on show, or past the last.
        self.last_look: Step | None = None  # At an open hand, before it closes for the steps.

    @property
    def step(self) -> Step | None:
        return self.last_look or next(iter(self.to_come), None)

    @property
    def to_come(self) -> list[Step]:
        """From the step on show."""
        return self.steps[self.place :]

    def add(self, scenes: Iterable[Scene], move: int, before: View) -> None:
        shown = self.step
        for scene in scenes:
            if scene.hand_of is not None:
                self.last_look = Step(scene, move, before)
                continue
            if not self.to_come:
                self.steps, self.place, self.is_repeat = [], 0, False
            self.steps.append(Step(scene, move, before))
        if self.step is not shown:
            self._begin()

    def advance(self) -> None:
        if self.last_look:
            self.last_look = None
        else:
            self.place += 1
        self._begin()

    def finish(self) -> None:
        self.last_look, self.place = None, len(self.steps)
        self._begin()

    def repeat(self) -> None:
        self.last_look, self.place, self.is_repeat = None, 0, True
        self._begin()

    def take_back(self, move: int) -> None:
        """Forget the steps of that move and of any later one."""
        self.steps = [step for step in self.steps if step.move < move]
        self.last_look, self.place = None, min(self.place, len(self.steps))
        self._begin()

    def forget(self) -> None:
        self.take_back(0)

    def _begin(self) -> None:
        self.changes += 1
        self.progress = 0 if self.animated and self.step and self.step.scene.seconds else 1
