"""The choices that both a turn and a fight offer, and what all the questions are built with."""

from collections.abc import Sequence
from typing import Any

from rules.core.actions import Action
from rules.core.phrase import Who
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.game import PHASES
from rules.mma.play.doping import clean_test_cost, is_doped
from rules.mma.play.fights import one_ko_from_out
from rules.mma.play.injuries import bulk_bonus
from rules.mma.previews import bulk_odds
from rules.mma.state import View
from screens.table.host import Host
from screens.table.question import Choice, Question


class Asking:
    """Its view holds the actor's hand only in the phases that are played behind the curtain."""

    def __init__(self, host: Host[View]) -> None:
        table = host.handle.view()
        self.host, self.voice = host, host.voice
        self.private = PHASES[table.phase].private
        self.view = host.handle.view(table.me) if self.private else table
        self.options, self.player = table.rules.options, Who(table.me)

    def offer(self, label: str, action: Action, detail: str = "", danger: str = "") -> Choice:
        """The action is also the spot, so the board can preview it. A danger is told first."""
        told = f"{danger} {detail}".strip()
        return self.host.offer(label, action, detail=told, warning=bool(danger), spot=action)

    def question(self, topic: str, text: str, choices: Sequence[Choice], **more: Any) -> Question:
        return Question(topic, text, choices, private=self.private, **more)

    def over_the_hand(self, question: Question) -> Question:
        """Lets the arrows go on from the buttons to read the cards. Enter on one comes back."""
        hand = self.host.hand(self.view)
        cards = self.host.stacks(hand, lambda card: Choice(card, lambda: readable))
        readable: Question = evolve(question, choices=(*question.choices, *cards))
        return readable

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
        return self.offer(label, a.DemandTest(rival=rival), detail)

    def doping_danger(self) -> str:
        if not is_doped(self.view):
            return ""
        count, limit = len(self.view.hand), self.options.hand_limit
        return self.voice("mma-table-doped", count=count, limit=limit)

    def knockout_danger(self) -> str:
        return self.voice("mma-table-last-legs") if one_ko_from_out(self.view, self.view.me) else ""

    def fight_dangers(self) -> str:
        return f"{self.knockout_danger()} {self.doping_danger()}".strip()
