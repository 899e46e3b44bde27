"""One picker for a round's fuel and triad. Nothing is submitted until the plan is committed."""

from dataclasses import dataclass
from functools import partial

from rules.core.actions import Action
from rules.core.chance import Chance, derive
from rules.core.phrase import Who, say
from rules.core.values import evolve, without
from rules.mma import actions as a
from rules.mma.bots.normal import sound_plan
from rules.mma.events import RoundFought, TurnBegan
from rules.mma.game import GAME
from rules.mma.play.fights import fight_with
from rules.mma.play.rounds import with_card
from rules.mma.play.scoring import plays_into_specialist
from rules.mma.previews import why_cannot_work
from rules.mma.state import NO_PLAN, Cards, Plan, View
from screens.mma import text
from screens.mma.faces import face_in_plan, in_order
from screens.mma.questions import fight
from screens.mma.questions.asker import Ask, bulk_roll, doping_test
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


def challenge_view(view: View, rival: int) -> View:
    """The table if that challenge were made."""
    return evolve(planning_view(view, rival), phase="answer")


def ask_commit(ask: Ask) -> Question:
    picker = _Picker(ask, ask.view.under_way.rival(ask.seat).seat)
    draft = ask.memory.draft
    if not ask.suggests:
        return picker.question(draft or ask.view.plan, fresh=False)
    return picker.question(draft or picker.suggested, fresh=draft in (None, picker.suggested))


def ask_opening(ask: Ask, rival: int) -> Question:
    """The challenger's first round, planned in the same visit as the challenge."""
    picker = _Picker(ask, rival)
    return picker.question(picker.suggested, fresh=True)


class _Picker:
    def __init__(self, ask: Ask, rival: int) -> None:
        self._ask, self._voice, self._rival = ask, ask.voice, rival
        self._view, self._early = planning_view(ask.view, rival), ask.view.fight is None
        self._picked = ask.view.plan  # A save may hold picks, and they stand.
        advised = sound_plan(self._view, Chance(derive("plan", ask.handle.moves_made)))
        self.suggested = self._filled((*advised.fuel, *advised.triad))

    def question(self, plan: Plan, *, fresh: bool, focus_on_fight: bool = True) -> Question:
        """While the triad is `fresh`, not of the player's making, a technique starts a new one."""
        ask, voice, view = self._ask, self._voice, self._view
        cards = ask.cards(
            in_order(view.rules, view.hand),
            lambda card: self._card(plan, card, fresh),
            lambda card: face_in_plan(voice, view, plan, card),
        )
        choices = [*cards, self._fight(plan), *self._other_moves(plan), *self._other_plan(plan)]
        seen = text.seen_lines(voice, ask.memory.seen[self._rival].scouting)
        notes = (
            *(f"{voice.names[self._rival]}. {line}" for line in seen),
            text.plan_heading(voice, view, plan),
            voice("mma-table-own-triad", cards=text.named(voice, plan.triad)),
        )
        return ask.question(
            "commit",
            voice("mma-table-plan", player=ask.player, fresh=fresh),
            choices,
            focus=len(cards) if focus_on_fight else None,
            target=Draft(self._rival, plan),
            notes=notes,
            lessons=("kinds", "fuel", *(["scouting"] if view.under_way.round > 1 else [])),
            hint=lambda: self._hint(plan, choices, len(cards)),
        )

    def _card(self, plan: Plan, card: str, fresh: bool) -> Choice:
        voice, view = self._voice, self._view
        reason = GAME.why_not(evolve(view, plan=NO_PLAN), a.Pick(card=card))
        if reason and card not in view.rules.fuel:  # Morale may still go beside other fuel.
            return Choice(card, None, inactive=voice.say(reason), spent=True)
        after, fresh = self._with(plan, card, fresh), fresh and card in view.rules.fuel
        danger = self._dangers((card,))
        then = partial(self.question, after, fresh=fresh, focus_on_fight=False)
        return Choice(card, then, danger or text.power_line(voice, view, card), bool(danger))

    def _with(self, plan: Plan, card: str, fresh: bool) -> Plan:
        """One more if it fits; or else none of it; or else it takes the last one's place."""
        fuel, triad = plan.fuel[len(self._picked.fuel) :], self._own_triad(plan)
        is_fuel = card in self._view.rules.fuel
        if fresh and not is_fuel:
            return self._filled((*fuel, card))
        if self._fits(plan, card):
            return with_card(self._view, plan, card)
        own = fuel if is_fuel else triad
        kept = [it for it in own if it != card] if card in own else [*own[:-1], card]
        return self._filled((*kept, *triad) if is_fuel else (*fuel, *kept))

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

    def _moves(self, plan: Plan) -> tuple[Action, ...]:
        cards = without(plan.fuel, *self._picked.fuel) + self._own_triad(plan)
        return (*(a.Pick(card=card) for card in cards), a.Commit())

    def _fight(self, plan: Plan) -> Choice:
        ask, voice, moves = self._ask, self._voice, self._moves(plan)
        reason = GAME.why_not(evolve(self._view, plan=plan), a.Commit())
        danger = self._dangers(plan.triad)
        choice = Choice(
            voice("mma-table-commit", early=self._early),
            moves,
            danger or voice("mma-table-commit-detail", early=self._early),
            warning=bool(danger),
            inactive=voice.say(reason) if reason else "",
            key=ask.key("fight"),
        )
        if not self._early:
            return choice

        def remember() -> None:
            ask.early.keep(ask.seat, moves, lambda it: isinstance(it, RoundFought | TurnBegan))

        return evolve(choice, then=a.Challenge(rival=self._rival), effect=remember)

    def _other_plan(self, plan: Plan) -> list[Choice]:
        """Back to the suggestion or, from there, the last round's triad."""
        if not self._ask.suggests:
            return []
        name, other = "suggested", self.suggested
        triads = self._ask.memory.seen[self._ask.seat].scouting.triads
        if plan == other and triads and (last := self._filled((*plan.fuel, *triads[0]))).triad:
            name, other = "last", last
        elif plan == other:
            return []
        label = self._voice(f"mma-table-plan-{name}")
        then = partial(self.question, other, fresh=True)
        return [
            Choice(label, then, text.named(self._voice, other.triad), key=self._ask.key("other"))
        ]

    def _other_moves(self, plan: Plan) -> list[Choice]:
        ask, voice = self._ask, self._voice
        if self._early:
            detail = voice("mma-table-plan-later-detail", rival=Who(self._rival))
            challenge = a.Challenge(rival=self._rival)
            return [Choice(voice("mma-table-plan-later"), challenge, detail, key=ask.key("later"))]

        def remember() -> None:
            ask.memory.draft = plan

        bulk = evolve(bulk_roll(ask), effect=remember)
        moves = (bulk, doping_test(ask, [self._rival], remember), fight.retire(ask))
        # With no target of their own, the board keeps showing the plan.
        return [evolve(choice, target=None) for choice in moves if not choice.inactive]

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
            advice = self._ask.handle.advice()
            if not isinstance(advice.action, a.Pick | a.Commit):
                others = {self._ask.key(command) for command in ("bulk", "test", "retire")}
                # A search through every plan would be slow.
                return self._ask.hint(
                    [it if it.key in others else evolve(it, means=()) for it in choices]
                )
        followed = plan == self.suggested
        reason = say("mma-table-hint-plan", followed=followed)
        if not followed:
            return Hint(len(choices) - 1, reason)
        return Hint(fight_index, reason, () if self._early else self._moves(plan))
