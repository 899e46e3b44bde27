"""MMA at the table: the question of each phase, the scenes and the cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from rules.core.actions import Action
from rules.core.events import Event, Moment
from rules.core.handle import Handle
from rules.mma.events import FightEnded, Refused
from rules.mma.state import View
from screens.art.colours import SEAT_COLOURS
from screens.mma import scenes, text
from screens.mma.art import faces
from screens.mma.memory import Observed, Prepared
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
        self._prepared, self._observed = Prepared(), Observed(handle)

    def ask(self) -> Question:
        asker = Asker(self, self._prepared, self._observed.catch_up().scouting)
        question, _ = _PHASES[asker.view.phase]
        return question(asker)

    def automatic(self) -> Action | None:
        action = self._prepared.due(self.handle.view(self.handle.actor))
        return action if action and not self.handle.why_not(action) else None

    @classmethod
    def scenes(cls, voice: Voice, moments: Sequence[Moment[View]]) -> Iterable[Scene]:
        if not moments:
            return ()
        events = [event for moment in moments for event in moment.events]
        before, after = moments[0].before, moments[-1].after
        return scenes.scenes(voice, events, before, after, lambda: events)

    def scenes_in_play(self, moments: Sequence[Moment[View]]) -> Iterable[Scene]:
        if not moments:
            return ()
        events = [event for moment in moments for event in moment.events]
        before, after = moments[0].before, moments[-1].after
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

    def rewound(self) -> None:
        self._prepared, self._observed = Prepared(), Observed(self.handle)

    def board_notes(self, view: View) -> text.Notes:
        seen = self._observed.catch_up()
        return text.Notes(seen.scouting, (), seen.card_moves)

    def contest(self, view: View) -> tuple[int, int] | None:
        """Until the second round is fought."""
        fight = view.fight
        is_open = fight and not fight.decided and sum(c.rounds_won for c in fight.corners) < 2
        return fight.seats if fight and is_open else None

    def victors(self, event: Event) -> tuple[int, ...] | None:
        if isinstance(event, FightEnded) and event.winner is not None:
            return (event.winner,)
        return () if isinstance(event, FightEnded | Refused) else None


PRESENTER = MmaPresenter
