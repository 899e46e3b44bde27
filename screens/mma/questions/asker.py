"""What all the questions are built with, and the choices that both a turn and a fight offer."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.core.actions import Action
from rules.core.bots import Advice
from rules.core.phrase import Who, say
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.events import DopingTested, RoundFought
from rules.mma.game import PHASES
from rules.mma.play.doping import clean_test_cost, is_doped
from rules.mma.play.fights import one_ko_from_out
from rules.mma.play.injuries import bulk_bonus
from rules.mma.previews import Scouting, bulk_odds
from rules.mma.state import View
from screens.mma.memory import Prepared
from screens.mma.text import hand_line
from screens.play import asker
from screens.play.looks import Face
from screens.play.presenter import Presenter
from screens.play.question import Choice, Hint, Question


class Asker:
    """Its view holds the actor's hand only in the phases that are played behind the curtain."""

    def __init__(
        self, presenter: Presenter[View], prepared: Prepared, scouting: Sequence[Scouting]
    ) -> None:
        self.presenter, self.prepared, self.scouting = presenter, prepared, scouting
        self.handle, self.voice = presenter.handle, presenter.voice
        self._shared = asker.Asker(self.handle, self.voice)
        table = self.handle.view()
        self.private = PHASES[table.phase].private
        self.view = self.handle.view(table.me) if self.private else table
        self.options, self.player = table.rules.options, Who(table.me)

    @property
    def shares_keyboard(self) -> bool:
        return len(self.handle.humans) > 1

    def offer(
        self, label: str, action: Action, detail: str = "", danger: str = "", **looks: Any
    ) -> Choice:
        """The action is also the target, for the board to preview. A danger is told first."""
        told = f"{danger} {detail}".strip()
        return self._shared.offer(
            label, action, detail=told, warning=bool(danger), target=action, **looks
        )

    def stacks(self, cards: Sequence[str], choice_for: Callable[[str], Choice]) -> list[Choice]:
        def face_of(card: str) -> Face:
            return choice_for(card).face or self.presenter.face(self.voice, card)

        return self._shared.cards(cards, choice_for, face_of)

    def hand_as(self, choice_for: Callable[[str], Choice]) -> list[Choice]:
        return self.stacks(self.presenter.hand(self.view), choice_for)

    def question(self, topic: str, text: str, choices: Sequence[Choice], **more: Any) -> Question:
        more.setdefault("hint", lambda: hint_among(choices, self.advice()))
        return Question(topic, text, choices, private=self.private, **more)

    def with_a_look(self, question: Question) -> Question:
        """A public question, which its player may answer behind the curtain instead. There its
        cards become buttons, and leave their place to the hand."""
        voice, seat = self.voice, self.view.me
        if self.presenter.privacy.lone is not None and not question.choices[0].card:
            return question  # Their hand is in sight already.
        buttons = [
            evolve(it, card=None, face=None, detail=voice.card_text(it.card)) if it.card else it
            for it in question.choices
        ]

        def behind_the_curtain() -> Question:
            hand = hand_line(voice, self.handle.view(seat))
            return evolve(question, choices=buttons, private=True, notes=(hand,))

        look = Choice(voice("mma-table-look"), behind_the_curtain, voice("mma-table-look-detail"))
        return evolve(question, choices=[*question.choices, look])

    def advice(self) -> Advice[Any]:
        """The hint's, except that the guided game has its learner try doping after a fight."""
        if self.presenter.guided and self.view.phase == "turn" and is_doped(self.view):
            happened = set(map(type, self.handle.events()))
            if RoundFought in happened and DopingTested not in happened:
                return Advice(a.EndTurn(), say("mma-table-hint-try-doping"))
        return self.handle.advice()

    def bulk_roll(self) -> Choice:
        heals, loses = (round(100 * chance) for chance in bulk_odds(self.view))
        detail = self.voice(
            "mma-table-bulk-detail", bonus=bulk_bonus(self.view), heals=heals, loses=loses
        )
        return self.offer(self.voice("mma-table-bulk"), a.RollBulk(), detail)

    def doping_test(self, label: str, rival: int) -> Choice:
        detail = self.voice(
            "mma-table-test-detail",
            rival=Who(rival),
            in_fight=self.view.fight is not None,
            limit=self.options.hand_limit,
            cost=clean_test_cost(self.view, self.view.me),
        )
        return self.offer(label, a.DemandTest(rival=rival), detail, confirm=True)

    def doping_danger(self) -> str:
        if not is_doped(self.view):
            return ""
        count, limit = len(self.view.hand), self.options.hand_limit
        return self.voice("mma-table-doped", count=count, limit=limit)

    def knockout_danger(self) -> str:
        return self.voice("mma-table-last-legs") if one_ko_from_out(self.view, self.view.me) else ""

    def fight_dangers(self) -> str:
        return f"{self.knockout_danger()} {self.doping_danger()}".strip()


def hint_among(choices: Sequence[Choice], advice: Advice[Any]) -> Hint:
    """By the choices' targets, since a search through every plan would be slow."""
    found = (index for index, choice in enumerate(choices) if _leads_to(choice, advice.action))
    return Hint(next(found, None), advice.reason)


def _leads_to(choice: Choice, action: Action) -> bool:
    within = choice.then.choices if isinstance(choice.then, Question) else ()
    return choice.target == action or any(_leads_to(each, action) for each in within)
