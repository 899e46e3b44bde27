"""Treari's host: which question goes with each phase."""

from collections.abc import Iterable, Sequence

from rules.core.actions import Action
from rules.core.events import Event
from rules.core.handle import Handle
from rules.core.phrase import Who
from rules.treari.actions import PASS
from rules.treari.events import AttackEnded, Deployed, Passed, ThreatShielded
from rules.treari.state import View
from screens.table.host import Host
from screens.table.question import Question, Scene
from screens.treari import ask_answer, ask_attack, ask_turn
from screens.treari.faces import card_face
from screens.treari.memory import Memory
from screens.treari.scenes import scenes_in
from screens.widgets.card import Face
from seeds.voice import Voice

_HAND_ORDER = ("hero", "militia", "weapon", "bolt", "punch", "shot", "healing", "shield")


class TreariHost(Host[View]):
    ink = "violet"
    guide_seed = 27

    def __init__(self, handle: Handle[View], voice: Voice) -> None:
        super().__init__(handle, voice)
        self._memory = Memory()

    def ask(self) -> Question:
        view, memory = self.handle.view(), self._memory
        has_cards = view.hand_sizes[view.turn] > 0
        match view.phase:
            case "main" if has_cards and not memory.just_saw(AttackEnded, Passed, ThreatShielded):
                return ask_turn.turn_in_private(self)
            case "main":
                return ask_turn.turn_in_public(self)
            case "stun":  # It is no secret, but closing the hand would cost another curtain.
                return ask_turn.stun(self, private=has_cards and memory.just_saw(Deployed))
            case "send":
                return ask_attack.sending(self)
            case "call-off":
                return ask_attack.fight_or_call_off(self)
        return ask_answer.answering(self, memory)

    def automatic(self) -> Action | None:
        phase, legal = self.handle.view().phase, self.handle.legal()
        answers = phase in ("answer", "shield")
        if answers and self.handle.actor in self._memory.passing:
            return PASS
        # Skipping a player with no answer would tell the others so; a lone one has no others.
        no_secret = phase in ("stun", "send") or (answers and len(self.handle.humans) == 1)
        return legal[0] if no_secret and len(legal) == 1 else None

    def observe(self, events: Sequence[Event]) -> None:
        self._memory.observe(events)

    def rewound(self) -> None:
        self._memory = Memory()

    def chapter(self, view: View) -> str:
        return "actions" if view.threat else "attacks" if view.attack else "turn"

    @classmethod
    def caption(cls, voice: Voice, view: View) -> str:
        return voice("treari-table-caption", lap=view.lap, player=Who(view.turn))

    @classmethod
    def scenes(
        cls, voice: Voice, events: Sequence[Event], before: View, after: View
    ) -> Iterable[Scene]:
        return scenes_in(voice, events, before, after)

    @classmethod
    def hand(cls, view: View) -> Sequence[str]:
        kinds, strengths = view.rules.kinds, view.rules.strengths
        return sorted(
            view.hand, key=lambda card: (_HAND_ORDER.index(kinds[card]), -strengths.get(card, 0))
        )

    @classmethod
    def face(cls, voice: Voice, card: str) -> Face:
        return card_face(voice, card)
