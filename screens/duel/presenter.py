"""What Five Parts tells the table. Everything in it is public, so no curtain ever falls."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from rules.core.actions import Action
from rules.core.events import Event, Moment
from rules.core.handle import Handle
from rules.core.phrase import Who
from rules.core.values import evolve
from rules.duel.state import HEAD_TO_FEET, ROLES, PhaseName, View, term
from screens.art.colours import SEAT_COLOURS
from screens.art.picture import art
from screens.duel import text
from screens.duel.art.body import standing_body
from screens.duel.art.roles import ROLE_COLOURS, role_portrait
from screens.duel.questions import fighting, reckoning, roles
from screens.duel.questions.agreement import Agreement
from screens.duel.questions.asker import Asker
from screens.duel.questions.by_hand import ByHand
from screens.duel.scenes import scenes_in
from screens.duel.targets import BoardNotes
from screens.play.looks import Face, Prop
from screens.play.presenter import Presenter
from screens.play.privacy import Privacy
from screens.play.question import Question, Scene, Toggle
from seeds.voice import Voice

_QUESTIONS: dict[PhaseName, Callable[[Asker], Question]] = {
    "attack": fighting.ask_opening,
    "answer": fighting.ask_answer,
    "counter": fighting.ask_counter,
    "roles": roles.ask_line,
    "alma-fria": reckoning.ask_numbers,
    "enigma": reckoning.ask_operation,
    "resolo": reckoning.ask_pieces,
    "extra": fighting.ask_extra,
}


class DuelPresenter(Presenter[View]):
    colour = "#45d6cf"
    typed = True
    # While the two bots fight, the learner is the onlooker, and gets each role in turn.
    guide_seats = (None, "easy", "easy")
    guide_seed = 65

    def __init__(self, handle: Handle[View], voice: Voice, privacy: Privacy) -> None:
        super().__init__(handle, voice, privacy)
        self._agreement, self._by_hand = Agreement(handle), ByHand()

    def ask(self) -> Question:
        asker = Asker(self, self._agreement, self._by_hand)
        return _QUESTIONS[asker.view.phase](asker)

    def automatic(self) -> Action | None:
        return self._agreement.choice()

    @classmethod
    def scenes(cls, voice: Voice, moments: Sequence[Moment[View]]) -> Iterable[Scene]:
        if not moments:
            return ()
        events = [event for moment in moments for event in moment.events]
        before, after = moments[0].before, moments[-1].after
        return scenes_in(voice, events, before, after)

    def scenes_in_play(self, moments: Sequence[Moment[View]]) -> Iterator[Scene]:
        slip, self._by_hand.slip = self._by_hand.slip, None
        for scene in self.scenes(self.voice, moments):
            if slip:  # It waits for a key, so that a late Enter is not the next player's move.
                why = self.voice.say(slip)
                told = evolve(scene, text=f"{why} {scene.text}", notes=(why, *scene.notes))
                yield evolve(told, waits=True, seats=())
            else:
                yield scene

    @classmethod
    def caption(cls, voice: Voice, view: View) -> str:
        parts = [voice("duel-table-lap", lap=view.lap)]
        if view.bouts_to_win > 1:
            first, second = view.bouts.count(0), view.bouts.count(1)
            parts.append(voice("duel-table-bouts", first=first, second=second))
        if exchange := view.exchange:
            attacker, rival = Who(exchange.attacker), Who(exchange.rival)
            parts.append(voice("duel-table-exchange", attacker=attacker, rival=rival))
        return " · ".join(parts)

    def describe(self, view: View) -> Iterable[str]:
        return text.table(self.voice, view)

    def chapter(self, view: View) -> str:
        if view.phase in ROLES:
            return "reckoning"
        return view.phase if view.phase in ("roles", "extra") else "exchange"

    @classmethod
    def props(cls, voice: Voice) -> Sequence[Prop]:
        """A body sheet in each player's colour, and a card for each role."""
        title = voice("duel-table-body-sheet")
        boxes = tuple(voice.say(term(part)) for part in HEAD_TO_FEET)
        sheets = (
            Prop(Face(title, colour, art(standing_body, seat)), boxes)
            for seat, colour in enumerate(SEAT_COLOURS)
        )
        cards = (
            Face(
                voice.say(term(role)),
                ROLE_COLOURS[role],
                art(role_portrait, role),
                text=text.job_of(voice, role),
            )
            for role in ROLES
        )
        return *sheets, *map(Prop, cards)

    def observe(self, events: Sequence[Event]) -> None:
        self._agreement.observe(events)

    def rewound(self) -> None:
        self._agreement.reopen()

    def board_notes(self, view: View) -> BoardNotes:
        return BoardNotes(self.handle.view(), self._by_hand.on)

    def toggles(self) -> Iterable[Toggle]:
        return self._by_hand.toggles(self.voice) if text.has_roles(self.handle.view()) else ()


PRESENTER = DuelPresenter
