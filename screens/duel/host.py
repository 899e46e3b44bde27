"""What Five Parts tells the table. Everything in it is public, so no curtain ever falls."""

from collections.abc import Iterable, Sequence

from rules.core.actions import Action
from rules.core.events import Event
from rules.core.handle import Handle
from rules.core.phrase import Who
from rules.duel.state import View
from screens.duel import fighting, roles, says
from screens.duel.asking import Asking
from screens.duel.casting import Casting
from screens.duel.scenes import scenes_in
from screens.table.host import Host
from screens.table.question import Question, Scene
from seeds.voice import Voice

INK = "teal"

_QUESTIONS = {
    "attack": fighting.ask_attack,
    "answer": fighting.ask_answer,
    "roles": roles.ask_line,
    "alma-fria": says.ask_numbers,
    "enigma": says.ask_operation,
    "resolo": says.ask_pieces,
    "extra": fighting.ask_extra,
}
_CHAPTERS = {"attack": "exchange", "answer": "exchange", "roles": "roles", "extra": "extra"}


class DuelHost(Host[View]):
    ink = INK
    # By the hints, the player defends, strikes back, guards, sees a guard hold, and wins narrowly.
    guide_seed = 147

    def __init__(self, handle: Handle[View], voice: Voice) -> None:
        super().__init__(handle, voice)
        self._casting = Casting(handle)

    def ask(self) -> Question:
        asking = Asking(self, self._casting)
        return _QUESTIONS[asking.view.phase](asking)

    @classmethod
    def caption(cls, voice: Voice, view: View) -> str:
        if not (exchange := view.exchange):
            return voice("duel-table-lap", lap=view.lap)
        attacker, rival = Who(exchange.attacker), Who(exchange.rival)
        return voice("duel-table-exchange", lap=view.lap, attacker=attacker, rival=rival)

    def chapter(self, view: View) -> str:
        return _CHAPTERS.get(view.phase, "reckoning")

    @classmethod
    def scenes(
        cls, voice: Voice, events: Sequence[Event], before: View, after: View
    ) -> Iterable[Scene]:
        return scenes_in(voice, events, before, after)

    def observe(self, events: Sequence[Event]) -> None:
        self._casting.observe(events)

    def automatic(self) -> Action | None:
        return self._casting.choice()

    def rewound(self) -> None:
        self._casting.reopen()
