"""What Treari tells the table: which question goes with each phase, and which scenes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from rules.core.actions import Action
from rules.core.events import Event, Moment
from rules.core.handle import Handle
from rules.core.phrase import Who
from rules.core.values import evolve
from rules.treari.actions import PASS
from rules.treari.events import AttackEnded, Drew, Passed, Reshuffled, TurnEnded
from rules.treari.state import View
from screens.play.presenter import Presenter
from screens.play.privacy import Privacy
from screens.play.question import LastLook, Question, Scene, Toggle
from screens.treari import text
from screens.treari.faces import card_face, in_order
from screens.treari.paper import paper
from screens.treari.questions import answers, attack, turn
from screens.treari.questions.answers import Answerers, is_target
from screens.treari.questions.asker import Ask
from screens.treari.scenes import scenes_in
from seeds.voice import Voice

_ONLY_AS_TARGET = "only-as-target"  # In a save.


class TreariPresenter(Presenter[View]):
    colour = "#c58cff"
    commands = (*attack.ATTACKS, "everyone", "end-turn", "see-hand", "pass")
    guide_seed = 30
    scenes = staticmethod(scenes_in)
    caption = staticmethod(text.caption)
    hand = staticmethod(in_order)
    face = staticmethod(card_face)
    paper = staticmethod(paper)

    def __init__(self, handle: Handle[View], voice: Voice, privacy: Privacy) -> None:
        super().__init__(handle, voice, privacy)
        self._answerers = Answerers(self.agreed(_ONLY_AS_TARGET, list[int], []))
        self._latest: set[type[Event]] = set()  # The kinds of event in the last move.

    def ask(self) -> Question:
        question = self._question()
        return evolve(question, lessons=question.lessons + _lessons(self.handle.view()))

    def automatic(self) -> Action | None:
        view, legal = self.handle.view(), self.handle.legal()
        if view.phase not in ("answer", "shield"):
            return legal[0] if view.phase in ("aim", "send") and len(legal) == 1 else None
        seat = view.me
        if self.privacy.lone is not None:
            # Skipping a person who has no answer would tell the others so; here there are none.
            if len(legal) == 1 or (self.hurrying and not is_target(view, seat)):
                return PASS
        elif self.privacy.viewer == seat and view.hand_sizes[seat]:
            return None  # A scene may be keeping this hand open, so nobody else is asked yet.
        return None if self._answerers.asks(view, seat) else PASS

    def waiting_hand(self) -> int | None:
        """While only bots are asked to Shield a card, its player has nothing to put away."""
        threat = self.handle.view().threat
        return threat.seat if threat else None

    def scenes_in_play(self, moments: Sequence[Moment[View]]) -> Iterator[Scene]:
        hand = self.privacy.open
        if moments and hand == moments[0].before.turn:
            yield from self._refill(hand, moments[0].before)
        yield from self.scenes(self.voice, moments)

    def contest(self, view: View) -> tuple[int, int] | None:
        """Once it is launched, an onlooker's digit is their way to answer it."""
        return (view.turn, view.attack.rival) if view.attack and view.phase == "send" else None

    def victors(self, event: Event) -> tuple[int, ...] | None:
        """The attacker, if they take a life or win a combat."""
        if not isinstance(event, AttackEnded):
            return None
        result = event.result
        fates = (clash.combat.attacker.fate for clash in result.clashes if clash.combat)
        return (
            result.seat if result.after < result.before or "survives" in fates else result.rival,
        )

    def describe(self, view: View) -> Iterable[str]:
        wishes = text.wishes(self.voice, self.board_notes(view))
        return filter(None, (*text.table_lines(self.voice, view), wishes))

    def chapter(self, view: View) -> str:
        return "actions" if view.threat else "attacks" if view.attack else "turn"

    def board_notes(self, view: View) -> frozenset[int]:
        """The seats that are asked only as the target, for all to see."""
        return self._answerers.quiet.intersection(self.handle.humans)

    def observe(self, events: Sequence[Event]) -> None:
        self._answerers.observe(events)
        self._latest = set(map(type, events))

    def rewound(self) -> None:
        self._answerers.forget_round()
        self._latest = set()

    def toggles(self) -> Iterator[Toggle]:
        for seat in self.handle.humans:
            if self.handle.view().lives[seat]:
                yield Toggle(
                    self.voice("treari-table-only-target", player=Who(seat)),
                    self.voice("treari-table-only-target-note"),
                    seat in self._answerers.quiet,
                    partial(self._flip_wish, seat),
                )

    def _flip_wish(self, seat: int) -> None:
        self._answerers.quiet ^= {seat}
        self.handle.agree(_ONLY_AS_TARGET, [*sorted(self._answerers.quiet)])

    def _question(self) -> Question:
        ask, alone = Ask(self.handle, self.voice), self.privacy.lone is not None
        is_open = self.privacy.viewer == ask.seat
        match ask.table.phase:
            case "main" if alone or self._wants_hand(ask.table, is_open):
                return turn.ask_with_hand(ask)
            case "main":
                return turn.ask_without_hand(ask)
            case "aim":  # It is no secret, but closing the hand would cost another curtain.
                return turn.ask_aim(ask, private=is_open)
            case "omen":
                return turn.ask_omen(ask)
            case "send":
                return attack.ask_sends(ask)
            case "call-off":
                return attack.ask_call_off(ask)
        if is_open:
            hurry = self.hurry if alone and self.purpose != "guide" else None
            return answers.ask_with_hand(ask, self._answerers, hurry=hurry)
        return answers.ask_table(ask, self._answerers)

    def _wants_hand(self, view: View, is_open: bool) -> bool:
        """Whether a turn goes on behind the curtain. Otherwise the hand is only offered."""
        if is_open:
            return AttackEnded not in self._latest
        has_played = view.deployed or view.attacked or Passed in self._latest
        return view.hand_sizes[view.turn] > 0 and not has_played

    def _refill(self, seat: int, before: View) -> Iterator[Scene]:
        """The cards drawn on ending a turn, unless one came after something not yet on show."""
        first, *rest = self.handle.events(seat, since=self.handle.moves_made - 1) or (None,)
        at_once = takewhile(lambda event: isinstance(event, Drew | Reshuffled), rest)
        drawn = sum(isinstance(event, Drew) for event in at_once)
        if first == TurnEnded(seat) and 0 < drawn == sum(isinstance(it, Drew) for it in rest):
            words = self.voice("treari-table-refill", player=Who(seat), count=drawn)
            yield LastLook("refill", None, before, words, seats=(seat,))


PRESENTER = TreariPresenter


def _lessons(view: View) -> tuple[str, ...]:
    """The topics that the table brings up, beside the question's own."""
    options, sending = view.rules.options, view.phase == "send"
    due = {
        "stunned": any(one.stunned for one in view.combatants),
        "waiting": any(one.waiting for one in view.combatants),
        "extra-field": options.last_seat_fields and (view.lap, view.turn) == (1, view.seats - 1),
        f"targets-{options.targets}": sending,
        "most-attackers": sending and options.most_attackers,
    }
    return tuple(topic for topic, is_due in due.items() if is_due)
