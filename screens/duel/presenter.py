"""What Five Parts tells the table. Everything in it is public, so no curtain ever falls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rules.core.actions import Action
from rules.core.events import Moment
from rules.core.handle import Handle
from rules.core.phrase import say
from rules.core.values import evolve
from rules.duel.actions import LeaveToChance
from rules.duel.events import LeftToChance
from rules.duel.play.reckoning import is_settled
from rules.duel.state import ROLES, Role, View
from screens.duel import text
from screens.duel.paper import paper
from screens.duel.questions import fight, reckoning
from screens.duel.questions.asker import Ask
from screens.duel.questions.reckoning import ByHand
from screens.duel.questions.roles import Casting
from screens.duel.scenes import scenes_in
from screens.play.presenter import Presenter
from screens.play.privacy import Privacy
from screens.play.question import Hint, Question, Scene, Toggle
from seeds.voice import Voice

_QUESTIONS = {
    "attack": fight.ask_opening,
    "answer": fight.ask_answer,
    "counter": fight.ask_counter,
    "alma-fria": reckoning.ask_numbers,
    "enigma": reckoning.ask_operation,
    "extra": fight.ask_extra,
}


@dataclass(frozen=True)
class BoardNotes:
    by_hand: bool = False  # Resolo gets no help with the sum.
    waived: tuple[Role, ...] = ()  # Their players left this reckoning's say to chance.


class DuelPresenter(Presenter[View]):
    colour = "#45d6cf"
    letters = ""  # They all belong to the text box.
    # With a third player there are onlookers, and so somebody to play the roles.
    guide_seats = (None, "easy", "easy")
    guide_seed = 65
    scenes = staticmethod(scenes_in)
    caption = staticmethod(text.caption)
    paper = staticmethod(paper)

    def __init__(self, handle: Handle[View], voice: Voice, privacy: Privacy) -> None:
        super().__init__(handle, voice, privacy)
        self._casting, self._by_hand = Casting(self), ByHand(self)

    def ask(self) -> Question:
        ask = Ask(self.handle, self.voice)
        ask.by_hand = self._by_hand.on
        match ask.table.phase:
            case "roles":
                question = self._casting.ask(ask, self._by_hand)
            case "resolo":
                question = reckoning.ask_pieces(ask, self._by_hand)
            case phase:
                question = _QUESTIONS[phase](ask)
        if self.purpose == "guide" and question.topic in ("enigma", "resolo"):
            # The usual hint leaves these says to chance, which would teach a learner nothing.
            first = next(at for at, it in enumerate(question.choices) if at and not it.inactive)
            hint = Hint(first, say(f"duel-table-hint-{question.topic}"))
            return evolve(question, hint=lambda: hint)
        return question

    def automatic(self) -> Action | None:
        view = self.handle.view()
        if view.phase == "resolo" and is_settled(view):
            return LeaveToChance()
        return self._casting.due()

    def scenes_in_play(self, moments: Sequence[Moment[View]]) -> Iterator[Scene]:
        for scene in self.scenes(self.voice, moments):
            slip, self._by_hand.slip = self._by_hand.slip, None
            if slip:  # It waits for a key, so that a late Enter is not the next player's move.
                why = self.voice.say(slip)
                told = evolve(scene, text=f"{why} {scene.text}", notes=(why, *scene.notes))
                yield evolve(told, waits=True, seats=())
            else:
                yield scene

    def describe(self, view: View) -> Iterable[str]:
        return text.table_lines(self.voice, view)

    def chapter(self, view: View) -> str:
        if view.phase in ROLES:
            return "reckoning"
        return view.phase if view.phase in ("roles", "extra") else "exchange"

    def rewound(self) -> None:
        if self.handle.view().phase == "roles":  # Or they would be shared out again at once.
            self._casting.reopen()

    def board_notes(self, view: View) -> BoardNotes:
        says = self.handle.events(since=max(0, self.handle.moves_made - len(ROLES)))
        waived = tuple(event.role for event in says if isinstance(event, LeftToChance))
        return BoardNotes(self._by_hand.on, waived)

    def toggles(self) -> Iterable[Toggle]:
        has_roles = text.has_roles(self.handle.view())
        return (self._casting.toggle(), *self._by_hand.toggles()) if has_roles else ()


PRESENTER = DuelPresenter
