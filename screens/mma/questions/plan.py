"""One picker for a round's fuel and triad. Nothing is submitted until the plan is committed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rules.core.chance import Chance, derive
from rules.core.phrase import Who, say
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.bots.normal import sound_plan
from rules.mma.game import GAME
from rules.mma.play.fights import fight_with
from rules.mma.play.rounds import with_card
from rules.mma.play.scoring import plays_into_specialist
from rules.mma.previews import card_power, why_cannot_work
from rules.mma.state import NO_PLAN, Cards, Plan, View
from screens.mma import text
from screens.mma.art.faces import face_in_plan
from screens.mma.memory import moves_for
from screens.mma.questions import fight
from screens.mma.questions.asker import Asker, hint_among
from screens.play.question import Choice, Hint, Question


@dataclass(frozen=True)
class Draft:
    """The picker's target: what the board shows of the round being planned."""

    rival: int
    plan: Plan


def planning_view(view: View, rival: int) -> View:
    """The round being planned, which for a challenge that is not made yet is the first."""
    if view.fight:
        return view
    return evolve(view, phase="commit", fight=fight_with(view, rival, view.hand_sizes), used=())


def commit(ask: Asker) -> Question:
    picker = _Picker(ask, ask.view.bout.rival(ask.view.me).seat)
    draft = ask.prepared.draft
    return picker.question(draft or picker.suggested, fresh=draft in (None, picker.suggested))


def opening(ask: Asker, rival: int) -> Question:
    """The challenger's first round, planned in the same visit as the challenge."""
    picker = _Picker(ask, rival)
    return picker.question(picker.suggested, fresh=True)


class _Picker:
    def __init__(self, ask: Asker, rival: int) -> None:
        self._ask, self._voice, self._rival = ask, ask.voice, rival
        self._view, self._early = planning_view(ask.view, rival), ask.view.fight is None
        self._picked = ask.view.plan  # A save may hold picks, and they stand.
        advised = sound_plan(self._view, Chance(derive("plan", ask.handle.moves_made)))
        self.suggested = self._filled((*advised.fuel, *advised.triad))

    def question(self, plan: Plan, *, fresh: bool, focus_on_fight: bool = True) -> Question:
        """While the triad is `fresh`, not of the player's making, a technique starts a new one."""
        ask, voice, view = self._ask, self._voice, self._view
        cards = ask.hand_as(lambda card: self._card(plan, card, fresh))
        choices = [*cards, self._fight(plan), *self._other_plans(plan), *self._other_moves(plan)]
        scouted = text.scouting_lines(voice, ask.scouting[self._rival])
        return ask.question(
            "commit",
            voice("mma-table-plan", player=ask.player, round=view.bout.round, fresh=fresh),
            choices,
            focus=len(cards) if focus_on_fight else None,
            target=Draft(self._rival, plan),
            notes=(
                " ".join((voice("mma-table-scouting", rival=Who(self._rival)) + ".", *scouted)),
                *text.plan_lines(voice, view, plan),
            ),
            lessons=(
                "fuel-optional" if ask.options.fuel_optional else "fuel",
                "triad",
                "picker",
                *("scouting",) * (view.bout.round > 1),
            ),
            hint=lambda: self._hint(plan, choices, len(cards)),
        )

    def _card(self, plan: Plan, card: str, fresh: bool) -> Choice:
        voice, view = self._voice, self._view
        face = face_in_plan(voice, view, plan, card)
        if card not in view.rules.fuel | view.rules.techniques:
            reason = GAME.why_not(view, a.Pick(card=card))
            return Choice(card, None, inactive=voice.say(reason), spent=True, face=face)
        if card in view.rules.fuel:
            change, after = self._with_fuel(plan, card)
        else:
            (change, after), fresh = self._with_technique(plan, card, fresh), False
        power, danger = card_power(view, card), self._dangers((card,))
        detail = danger or voice(
            "mma-table-pick", change=change, power=power.total if power else None
        )
        then = partial(self.question, after, fresh=fresh, focus_on_fight=False)
        return Choice(card, then, detail, warning=bool(danger), face=face)

    def _with_fuel(self, plan: Plan, card: str) -> tuple[str, Plan]:
        own = plan.fuel[len(self._picked.fuel) :]
        if self._fits(plan, card):
            return "adds", with_card(self._view, plan, card)
        if card in own:
            return "removes", self._filled(
                (*(it for it in own if it != card), *self._own_triad(plan))
            )
        return "replaces", self._filled((*own[:-1], card, *self._own_triad(plan)))

    def _with_technique(self, plan: Plan, card: str, fresh: bool) -> tuple[str, Plan]:
        fuel, own = plan.fuel[len(self._picked.fuel) :], self._own_triad(plan)
        if fresh:
            return "starts", self._filled((*fuel, card))
        if self._fits(plan, card):
            return "adds", with_card(self._view, plan, card)
        if card in own:
            return "removes", self._filled((*fuel, *(it for it in own if it != card)))
        return "replaces", self._filled((*fuel, *own[:-1], card))

    def _own_triad(self, plan: Plan) -> Cards:
        return plan.triad[len(self._picked.triad) :]

    def _fits(self, plan: Plan, card: str) -> bool:
        return GAME.why_not(evolve(self._view, plan=plan), a.Pick(card=card)) is None

    def _filled(self, cards: Cards) -> Plan:
        """The plan that those cards make, less any that the rules do not let in."""
        plan = self._picked
        for card in cards:
            plan = with_card(self._view, plan, card) if self._fits(plan, card) else plan
        return plan

    def _fight(self, plan: Plan) -> Choice:
        ask, voice = self._ask, self._voice
        reason = GAME.why_not(evolve(self._view, plan=plan), a.Commit())
        danger = f"{self._dangers(plan.triad)} {ask.knockout_danger()}".strip()
        choice = Choice(
            voice("mma-table-commit", early=self._early),
            moves_for(plan, self._picked),
            danger or voice("mma-table-commit-detail", early=self._early),
            warning=bool(danger),
            inactive=voice.say(reason) if reason else "",
            key="f",
        )
        if not self._early:
            return choice
        remember = partial(setattr, ask.prepared, "opening", plan)
        return evolve(choice, then=a.Challenge(rival=self._rival), effect=remember)

    def _other_plans(self, plan: Plan) -> list[Choice]:
        """The suggestion comes first, where the hint looks for it."""
        triads = self._ask.scouting[self._view.me].triads
        last = self._filled((*plan.fuel, *triads[0])) if triads else NO_PLAN
        offers = [("suggested", self.suggested, "g"), ("last", last, "a")][: 1 + bool(last.triad)]
        return [
            Choice(
                self._voice(f"mma-table-plan-{name}"),
                partial(self.question, other, fresh=True),
                text.plan_line(self._voice, other),
                key=key,
            )
            for name, other, key in offers
        ]

    def _other_moves(self, plan: Plan) -> list[Choice]:
        ask, voice = self._ask, self._voice
        if self._early:
            blind = self._view.fighters[self._rival].speciality is None
            detail = voice("mma-table-plan-later-detail", rival=Who(self._rival), blind=blind)
            return [Choice(voice("mma-table-plan-later"), a.Challenge(rival=self._rival), detail)]
        remember: Callable[[], None] = partial(setattr, ask.prepared, "draft", plan)
        test = ask.doping_test(voice("mma-table-test"), self._rival)
        # With no target of their own, the board keeps showing the plan.
        moves = (ask.bulk_roll(), test, fight.retire(ask))
        return [evolve(choice, effect=remember, target=None) for choice in moves]

    def _dangers(self, cards: Cards) -> str:
        voice, view = self._voice, self._view
        reasons = filter(None, (why_cannot_work(view, card) for card in cards))
        dangers = list(dict.fromkeys(map(voice.say, reasons)))
        if plays_into_specialist(view, view.me, cards):
            bonus = view.rules.options.specialist_bonus
            dangers.append(voice("mma-table-specialist", rival=Who(self._rival), bonus=bonus))
        return " ".join(dangers)

    def _hint(self, plan: Plan, choices: list[Choice], fight_index: int) -> Hint:
        if not self._early:
            advice = self._ask.advice()
            if not isinstance(advice.action, a.Pick | a.Commit):
                return hint_among([evolve(it, target=it.then) for it in choices], advice)
        followed = plan == self.suggested
        return Hint(fight_index + (not followed), say("mma-table-hint-plan", followed=followed))
