"""MMA at the table: the question of each phase, the scenes and the cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from rules.core.actions import Action
from rules.core.events import Event
from rules.core.handle import Handle
from rules.core.phrase import Who
from rules.core.stats import Award
from rules.mma.state import View
from screens.art.colours import SEAT_COLOURS
from screens.mma import scenes, text
from screens.mma.art import faces
from screens.mma.memory import Calls, Observed, Prepared
from screens.mma.questions import fight, plan, turn
from screens.mma.questions.asker import Asker
from screens.play.looks import Face
from screens.play.presenter import Presenter
from screens.play.privacy import Privacy
from screens.play.question import Question, Scene
from seeds.voice import Voice

# Each phase's question, and its chapter of the rulebook.
_PHASES: Mapping[str, tuple[Callable[[Asker], Question], str]] = {
    "speciality": (turn.speciality, "start"),
    "draw": (turn.draw, "turn"),
    "turn": (turn.turn, "turn"),
    "answer": (fight.answer, "challenges"),
    "commit": (plan.commit, "round"),
    "spoils": (fight.spoils, "after-round"),
    "keep": (fight.keep, "after-round"),
    "position": (fight.position, "modifiers"),
    "penalty": (turn.penalty, "doping"),
    "shed": (turn.shed, "doping"),
}


class MmaPresenter(Presenter[View]):
    colour = SEAT_COLOURS[0]
    guide_seed = 103  # A plain round comes first, and every lesson of a fight follows.
    guide_seats = (None, "normal")  # The easy bot never demands a test.

    def __init__(self, handle: Handle[View], voice: Voice, privacy: Privacy) -> None:
        super().__init__(handle, voice, privacy)
        self._prepared, self._calls, self._observed = Prepared(), Calls(), Observed(handle)

    def ask(self) -> Question:
        asker = Asker(self, self._prepared, self._observed.catch_up().scouting)
        question, _ = _PHASES[asker.view.phase]
        return question(asker)

    def automatic(self) -> Action | None:
        action = self._prepared.due(self.handle.view(self.handle.actor))
        return action if action and not self.handle.why_not(action) else None

    @classmethod
    def scenes(
        cls, voice: Voice, events: Sequence[Event], before: View, after: View
    ) -> Iterable[Scene]:
        return scenes.scenes(voice, events, before, after, lambda: events)

    def scenes_in_play(self, events: Sequence[Event], before: View, after: View) -> Iterable[Scene]:
        return scenes.scenes(self.voice, events, before, after, self.handle.events)

    @classmethod
    def caption(cls, voice: Voice, view: View) -> str:
        return text.caption(voice, view)

    def describe(self, view: View) -> Iterable[str]:
        return text.table_lines(self.voice, view)

    def chapter(self, view: View) -> str:
        return _PHASES[view.phase][1] if view.phase in _PHASES else "start"

    @classmethod
    def hand(cls, view: View) -> Sequence[str]:
        return faces.in_order(view.rules, view.hand)

    @classmethod
    def face(cls, voice: Voice, card: str) -> Face:
        return faces.face(voice, card)

    def observe(self, events: Sequence[Event]) -> None:
        self._prepared.observe(events)
        self._calls.observe(events)

    def rewound(self) -> None:
        refusing = self._prepared.refusing - {self.handle.view().turn}
        self._prepared, self._observed = Prepared(refusing=refusing), Observed(self.handle)

    def board_notes(self, view: View) -> text.Notes:
        seen = self._observed.catch_up()
        return text.Notes(seen.scouting, tuple(self._calls.backing.items()), seen.card_moves)

    def on_digit(self, seat: int) -> str:
        view = self.handle.view()
        if view.fight is None or seat in view.fight.seats:
            return ""
        if not Calls.are_open(view):
            return self.voice("mma-table-calls-closed")
        backed = self._calls.switch(seat, view.fight.seats)
        return self.voice("mma-table-called", player=Who(seat), fighter=Who(backed), digit=seat + 1)

    def digit_offer(self) -> str:
        anyone = text.onlookers(self.handle.view(), self.handle.humans)
        return self.voice("mma-table-calls-typed") if anyone else ""

    def awards(self) -> list[Award]:
        return [*self._calls.awards(), *super().awards()]


PRESENTER = MmaPresenter
