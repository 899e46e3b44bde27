"""What all the questions are built with, and the choices that both a turn and a fight offer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rules.core.actions import Action
from rules.core.phrase import Who
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.game import PHASES
from rules.mma.play.doping import clean_test_cost, is_doped
from rules.mma.play.injuries import bulk_bonus
from rules.mma.previews import bulk_odds
from rules.mma.state import View
from screens.mma import text
from screens.mma.faces import card_face, in_order
from screens.mma.memory import Memory
from screens.play.asker import Asker
from screens.play.presenter import Presenter
from screens.play.question import BACK, Choice, Question


class Ask(Asker[View]):
    """Its view holds the actor's hand only in the phases that are played behind the curtain."""

    def __init__(self, presenter: Presenter[View], memory: Memory) -> None:
        super().__init__(presenter.handle, presenter.voice)
        self.early, self.memory, self.lone = presenter.early, memory, presenter.privacy.lone
        self.suggests = presenter.purpose != "puzzle"
        self.private = PHASES[self.table.phase].private
        self.view = self.own_view if self.private else self.table
        self.options = self.table.rules.options

    def move(
        self, label: str, action: Action, detail: str = "", danger: str = "", **looks: Any
    ) -> Choice:
        """The action is also the target, for the board to preview. A danger is told first."""
        told = f"{danger} {detail}".strip()
        return self.offer(label, action, detail=told, warning=bool(danger), target=action, **looks)

    def stacks(self, cards: Sequence[str], choice_for: Callable[[str], Choice]) -> list[Choice]:
        ordered = in_order(self.view.rules, cards)
        return self.cards(ordered, choice_for, partial(card_face, self.voice))

    def question(self, topic: str, text: str, choices: Sequence[Choice], **more: Any) -> Question:
        return Question(topic, text, choices, private=self.private, **more)


def with_a_look(ask: Ask, question: Question) -> Question:
    """A public question, which its player may answer behind the curtain instead. There its cards
    become buttons, and leave their place to the hand."""
    voice = ask.voice
    if ask.lone is not None and not question.choices[0].card:
        return question  # Their hand is in sight already.
    buttons = [
        evolve(it, card=None, face=None, detail=voice.card_text(it.card)) if it.card else it
        for it in question.choices
    ]

    def behind_the_curtain() -> Question:
        hand = text.hand_line(voice, ask.own_view)
        return evolve(question, choices=buttons, private=True, notes=(hand,))

    label, detail = voice("mma-table-look"), voice("mma-table-look-detail")
    look = Choice(label, behind_the_curtain, detail, key=ask.key("look"), means=())
    return evolve(question, choices=[*question.choices, look])


def bulk_roll(ask: Ask) -> Choice:
    heals, loses = (round(100 * chance) for chance in bulk_odds(ask.view))
    odds = ask.voice("mma-table-bulk-detail", bonus=bulk_bonus(ask.view), heals=heals, loses=loses)
    return ask.move(ask.voice("mma-table-bulk"), a.RollBulk(), odds, key=ask.key("bulk"))


def doping_test(
    ask: Ask, rivals: Sequence[int], effect: Callable[[], None] | None = None
) -> Choice:
    """It may cost prestige, so its question opens on backing out."""
    voice, view = ask.voice, ask.view
    terms = {"limit": ask.options.hand_limit, "in_fight": view.fight is not None}
    wins = bool(view.fight) and text.wins_by_knockout(view, *text.prospects(view, ask.seat))
    asked = voice(
        "mma-table-test-which",
        player=ask.player,
        cost=clean_test_cost(view, ask.seat),
        wins=wins,
        **terms,
    )
    tests = [
        ask.move(
            voice("mma-table-test-rival", rival=Who(it)), a.DemandTest(rival=it), effect=effect
        )
        for it in rivals
    ]
    question = ask.question("test", asked, [Choice(voice("mma-table-test-nobody"), BACK), *tests])
    about = voice("mma-table-test-about", **terms)
    label = voice("mma-table-test")
    return Choice(label, question, about, inactive=tests[0].inactive, key=ask.key("test"))


def doping_danger(ask: Ask) -> str:
    count, limit = len(ask.view.hand), ask.options.hand_limit
    return ask.voice("mma-table-doped", count=count, limit=limit) if is_doped(ask.view) else ""
