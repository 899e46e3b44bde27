"""MMA at the table: the question of each phase, the scenes and the cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from rules.core.actions import Action
from rules.core.events import Event, Moment
from rules.core.handle import Handle
from rules.core.values import only
from rules.mma import actions as a
from rules.mma.events import Committed, FightEnded, Refused, TurnBegan
from rules.mma.state import View
from screens.art.colours import SEAT_COLOURS
from screens.mma import text
from screens.mma.faces import card_face, in_order
from screens.mma.memory import Memory, Seen
from screens.mma.paper import paper
from screens.mma.questions import fight, plan, turn
from screens.mma.questions.asker import Ask
from screens.mma.scenes import scenes_in
from screens.play.presenter import Presenter
from screens.play.privacy import Privacy
from screens.play.question import Question, Scene
from seeds.voice import Voice

# Each phase's question, and its chapter of the rulebook.
_PHASES: Mapping[str, tuple[Callable[[Ask], Question], str]] = {
    "speciality": (turn.ask_speciality, "start"),
    "draw": (turn.ask_draw, "turn"),
    "turn": (turn.ask_turn, "turn"),
    "answer": (fight.ask_answer, "challenges"),
    "commit": (plan.ask_commit, "round"),
    "spoils": (fight.ask_spoils, "after-round"),
    "keep": (fight.ask_keep, "after-round"),
    "position": (fight.ask_position, "modifiers"),
    "penalty": (turn.ask_penalty, "doping"),
    "shed": (turn.ask_shed, "doping"),
}


class MmaPresenter(Presenter[View]):
    colour = SEAT_COLOURS[0]
    commands = (
        *("fight", "end", "discard", "heal", "bulk", "trade"),
        *("test", "retire", "other", "later", "look"),
    )
    guide_seed = 103  # The learner holds every kind of attack, and a defence.
    scenes = staticmethod(scenes_in)
    caption = staticmethod(text.caption)
    face = staticmethod(card_face)
    paper = staticmethod(paper)

    def __init__(self, handle: Handle[View], voice: Voice, privacy: Privacy) -> None:
        super().__init__(handle, voice, privacy)
        self._memory, self._jokes = Memory(handle), set[str]()

    def ask(self) -> Question:
        ask = Ask(self, self._memory)
        question, _ = _PHASES[ask.view.phase]
        return question(ask)

    def scripted(self) -> Action | None:
        return _sparring_move(self.handle) if self.purpose == "guide" else None

    def scenes_in_play(self, moments: Sequence[Moment[View]]) -> Iterable[Scene]:
        return scenes_in(self.voice, moments, self._jokes)

    def describe(self, view: View) -> Iterable[str]:
        return text.table_lines(self.voice, view)

    def chapter(self, view: View) -> str:
        return _PHASES[view.phase][1] if view.phase in _PHASES else "start"

    @staticmethod
    def hand(view: View) -> Sequence[str]:
        return in_order(view.rules, view.hand)

    def observe(self, events: Sequence[Event]) -> None:
        if any(isinstance(event, Committed | TurnBegan) for event in events):
            self._memory.draft = None

    def rewound(self) -> None:
        self._memory = Memory(self.handle)

    def board_notes(self, view: View) -> tuple[Seen, ...]:
        return self._memory.seen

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


def _sparring_move(handle: Handle[View]) -> Action:
    """So that every lesson comes up, the guide's rival takes every fight, on one fuel card, and
    only attacks, with its weakest cards."""
    view, legal = handle.view(handle.actor), handle.legal()
    rules, picks = view.rules, only(a.Pick, legal)
    attacks = [it for it in picks if it.card in rules.attacks]
    wanted: list[Action] = [
        *(it for it in picks if it.card in rules.fuel - rules.strength and not view.plan.fuel),
        *sorted(attacks, key=lambda it: rules.attacks[it.card].value),
        *(it for it in legal if isinstance(it, a.SkipDraw | a.Challenge)),
    ]
    return (*wanted, *legal)[0]
