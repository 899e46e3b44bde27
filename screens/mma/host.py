"""MMA's host: the question of each phase, the scenes and the cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from rules.core.events import Event
from rules.core.phrase import Who
from rules.mma.state import PhaseName, View
from screens.mma import faces, fight_questions, scenes, turn_questions
from screens.mma.asking import Asking
from screens.table.host import Host
from screens.table.question import Question, Scene
from screens.widgets.card import Face
from seeds.voice import Voice

_QUESTIONS: Mapping[PhaseName, Callable[[Asking], Question]] = {
    "speciality": turn_questions.speciality,
    "draw": turn_questions.draw,
    "turn": turn_questions.turn,
    "answer": fight_questions.answer,
    "commit": fight_questions.commit,
    "spoils": fight_questions.spoils,
    "keep": fight_questions.keep,
    "position": fight_questions.position,
    "penalty": turn_questions.penalty,
    "shed": turn_questions.shed,
}
_CHAPTERS: Mapping[PhaseName, str] = {
    "speciality": "start",
    "draw": "turn",
    "turn": "turn",
    "answer": "challenges",
    "commit": "round",
    "spoils": "after-round",
    "keep": "after-round",
    "position": "modifiers",
    "penalty": "doping",
    "shed": "doping",
    "over": "start",
}


class MmaHost(Host[View]):
    ink = "red"
    # By the hints, the player meets defences and rolls, and wins the second fight by a KO.
    guide_seed = 117

    def ask(self) -> Question:
        asking = Asking(self)
        return _QUESTIONS[asking.view.phase](asking)

    @classmethod
    def caption(cls, voice: Voice, view: View) -> str:
        if view.fight is None:
            goal = view.rules.options.prestige_to_win
            return voice("mma-table-caption", lap=view.lap, goal=goal)
        challenger, challenged = (Who(corner.seat) for corner in view.fight.corners)
        return voice("mma-table-caption-fight", lap=view.lap, one=challenger, other=challenged)

    def chapter(self, view: View) -> str:
        return _CHAPTERS[view.phase]

    @classmethod
    def scenes(
        cls, voice: Voice, events: Sequence[Event], before: View, after: View
    ) -> Iterable[Scene]:
        return scenes.scenes(voice, events, before, after)

    @classmethod
    def hand(cls, view: View) -> Sequence[str]:
        return faces.in_order(view.rules, view.hand)

    @classmethod
    def face(cls, voice: Voice, card: str) -> Face:
        return faces.face(voice, card)
