"""What Treari tells the table: which question goes with each phase, and which scenes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from rules.core.actions import Action
from rules.core.events import Event, Moment
from rules.core.handle import Handle
from rules.core.phrase import Who
from rules.core.values import evolve
from rules.treari.actions import PASS, AnyAction
from rules.treari.events import AttackEnded, Drew, Passed, Reshuffled, ThreatShielded, TurnEnded
from rules.treari.state import View, actor_of
from screens.play.looks import Face
from screens.play.presenter import Presenter
from screens.play.privacy import Privacy
from screens.play.question import Question, Scene, Toggle
from screens.treari import lessons, text
from screens.treari.art.cards import card_face
from screens.treari.questions import answers, attack, hand, turn
from screens.treari.questions.ahead import Ahead
from screens.treari.questions.answerers import Answerers, is_target
from screens.treari.questions.asker import Asker
from screens.treari.scenes import scenes_in
from seeds.voice import Voice


class TreariPresenter(Presenter[View]):
    colour = "#c58cff"
    guide_seed = 30

    def __init__(self, handle: Handle[View], voice: Voice, privacy: Privacy) -> None:
        super().__init__(handle, voice, privacy)
        self._answerers = Answerers()
        self._latest: set[type[Event]] = set()  # The kinds of event in the last move.
        self._queued: list[AnyAction] = []  # Chosen ahead, to follow a card in the air.

    def ask(self) -> Question:
        question = self._question()
        return evolve(question, lessons=question.lessons + lessons.of_table(self.handle.view()))

    def _question(self) -> Question:
        asker, alone = Asker(self.handle, self.voice), self.privacy.lone is not None
        view, is_open = asker.view, self.privacy.viewer == asker.seat
        match view.phase:
            case "main":
                if alone:
                    return turn.ask_with_hand(asker)
                if self._wants_hand(view, is_open):
                    return Ahead(asker, self._answerers, self._queued.extend).ask()
                return turn.ask_without_hand(asker)
            case "aim":  # It is no secret, but closing the hand would cost another curtain.
                return turn.ask_aim(asker, private=is_open)
            case "omen":
                return turn.ask_omen(asker)
            case "send":
                return attack.ask_sends(asker)
            case "call-off":
                return attack.ask_call_off(asker)
        if is_open:
            may_hurry = alone and not self.guided
            return answers.ask_with_hand(
                asker, self._answerers, hurry=self.hurry if may_hurry else None
            )
        return answers.ask_table(asker, self._answerers)

    def automatic(self) -> Action | None:
        view, legal = self.handle.view(), self.handle.legal()
        if view.phase == "main" and self._queued:
            return self._queued.pop(0)
        if view.phase not in ("answer", "shield"):
            return legal[0] if view.phase in ("aim", "send") and len(legal) == 1 else None
        seat = actor_of(view)
        if self.privacy.lone is not None:
            # Skipping a person who has no answer would tell the others so; here there are none.
            if len(legal) == 1 or (self.hurrying and not is_target(view, seat)):
                return PASS
        elif self.privacy.viewer == seat and view.hand_sizes[seat]:
            return None  # A scene may be keeping this hand open, so nobody else is asked yet.
        return None if self._answerers.asks(view, seat) else PASS

    @classmethod
    def scenes(cls, voice: Voice, moments: Sequence[Moment[View]]) -> Iterable[Scene]:
        if not moments:
            return ()
        events = [event for moment in moments for event in moment.events]
        before, after = moments[0].before, moments[-1].after
        return scenes_in(voice, events, before, after)

    def scenes_in_play(self, moments: Sequence[Moment[View]]) -> Iterator[Scene]:
        if not moments:
            return
        before, after, hand = moments[0].before, moments[-1].after, self.privacy.open
        if hand == before.turn and (refill := self._refill(hand, before)):
            yield refill
        for scene in self.scenes(self.voice, moments):
            due = scene.lessons + lessons.of_table(before) + lessons.of_table(after)
            yield evolve(scene, lessons=due)

    def waiting_hand(self) -> int | None:
        """While only bots are asked to Shield a card, its player has nothing to put away."""
        threat = self.handle.view().threat
        return threat.seat if threat else None

    @classmethod
    def caption(cls, voice: Voice, view: View) -> str:
        return voice("treari-table-caption", lap=view.lap, player=Who(view.turn))

    def describe(self, view: View) -> Iterable[str]:
        return text.table_lines(self.voice, view)

    def chapter(self, view: View) -> str:
        return "actions" if view.threat else "attacks" if view.attack else "turn"

    @classmethod
    def hand(cls, view: View) -> Sequence[str]:
        return hand.in_order(view)

    @classmethod
    def face(cls, voice: Voice, card: str) -> Face:
        return card_face(voice, card)

    def observe(self, events: Sequence[Event]) -> None:
        self._answerers.observe(events)
        self._latest = set(map(type, events))
        if ThreatShielded in self._latest:
            self._queued.clear()

    def rewound(self) -> None:
        self._queued.clear()
        self._answerers.forget_round()
        self._latest = set()

    def board_notes(self, view: View) -> frozenset[int]:
        """The seats that are asked only as the target, for all to see."""
        return frozenset(self._answerers.only_as_target.intersection(self.handle.humans))

    def toggles(self) -> Iterator[Toggle]:
        for seat in filter(self.handle.is_in, self.handle.humans):
            yield Toggle(
                self.voice("treari-table-only-target", player=Who(seat)),
                self.voice("treari-table-only-target-note"),
                seat in self._answerers.only_as_target,
                partial(self._answerers.flip_wish, seat),
            )

    def _wants_hand(self, view: View, is_open: bool) -> bool:
        """Whether a turn goes on behind the curtain. Otherwise the hand is only offered."""
        if is_open:
            return AttackEnded not in self._latest
        has_played = view.deployed or view.attacked or Passed in self._latest
        return view.hand_sizes[view.turn] > 0 and not has_played

    def _refill(self, seat: int, before: View) -> Scene | None:
        """The cards drawn on ending a turn, unless one came after something not yet on show."""
        first, *rest = self.handle.events(seat, since=self.handle.moves_made - 1) or (None,)
        at_once = takewhile(lambda event: isinstance(event, Drew | Reshuffled), rest)
        drawn = sum(isinstance(event, Drew) for event in at_once)
        if first != TurnEnded(seat) or not 0 < drawn == sum(isinstance(e, Drew) for e in rest):
            return None
        words = self.voice("treari-table-refill", player=Who(seat), count=drawn)
        return Scene("refill", None, before, words, seats=(seat,), hand_of=seat)


PRESENTER = TreariPresenter
