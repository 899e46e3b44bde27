"""The questions of a fight, from the answer to a challenge to the next round's position."""

from collections.abc import Sequence

from rules.core.phrase import Who
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.cards import word
from rules.mma.play.modifiers import plays_into_specialist
from rules.mma.play.pairs import power
from rules.mma.play.plans import fuel_needed, unpicked
from rules.mma.play.positions import POSITIONS, ZONES, position_bonus
from rules.mma.play.prestige import would_win_match
from rules.mma.previews import Prospect, stakes
from rules.mma.state import Position
from screens.mma.asking import Asking
from screens.table.question import Choice, Question


def answer(ask: Asking) -> Question:
    voice, view, at_stake = ask.voice, ask.view, stakes(ask.view)
    rival, own, gain = Who(view.turn), at_stake.challenged, at_stake.refusal_gain
    accepting = voice(
        "mma-table-accept-detail",
        points=own.gain_on_points,
        finish=own.gain_by_finish,
        loss=own.loss_by_finish,
    )
    refusing = voice("mma-table-refuse-detail", rival=rival, gain=gain)
    choices = [
        ask.offer(voice("mma-table-accept"), a.Accept(), accepting, ask.fight_dangers()),
        ask.offer(voice("mma-table-refuse"), a.Refuse(), refusing, _gives_match(ask, gain)),
    ]
    text = voice("mma-table-answer", player=ask.player, rival=rival)
    focus = 1 if choices[0].inactive else 0
    return ask.over_the_hand(ask.question("answer", text, choices, focus=focus))


def commit(ask: Asking) -> Question:
    voice, view = ask.voice, ask.view
    free = unpicked(view)
    # A picked card keeps its place in the fan, so that the others do not move.
    cards = [
        evolve(choice, copies=free.count(choice.card))
        for choice in ask.host.stacks(ask.host.hand(view), lambda card: _pick(ask, card))
    ]
    dangers = f"{_specialist_danger(ask, view.plan.triad)} {ask.knockout_danger()}".strip()
    buttons = [
        ask.offer(voice("mma-table-commit"), a.Commit(), voice("mma-table-commit-detail"), dangers),
        ask.bulk_roll(),
        ask.doping_test(voice("mma-table-test"), _rival(ask).seat),
        _retire(ask),
    ]
    step, focus = _next_step(ask, cards)
    text = voice("mma-table-plan", player=ask.player, step=step, place=len(view.plan.triad) + 1)
    return ask.question("commit", text, cards + buttons, focus=focus, lessons=(step,))


def spoils(ask: Asking) -> Question:
    choices = ask.host.stacks(ask.view.face_up, lambda card: ask.offer(card, a.Take(card=card)))
    text = ask.voice("mma-table-spoils", player=ask.player, rival=Who(_rival(ask).seat))
    return ask.question("spoils", text, choices)


def keep(ask: Asking) -> Question:
    choices = ask.host.stacks(ask.view.face_up, lambda card: ask.offer(card, a.Keep(card=card)))
    text = ask.voice("mma-table-keep", player=ask.player, count=ask.view.bout.keeps)
    return ask.question("keep", text, choices)


def position(ask: Asking) -> Question:
    def choice(where: Position) -> Choice:
        detail = ask.voice(
            "mma-table-position-detail",
            zone=ZONES[where],
            bonus=position_bonus(ask.options, where),
            home=ask.options.home_zone_bonus,
        )
        return ask.offer(
            ask.voice.say(word(where)).capitalize(), a.ChoosePosition(position=where), detail
        )

    choices = [*map(choice, POSITIONS)]
    allowed = [index for index, it in enumerate(choices) if not it.inactive]
    best = max(allowed, key=lambda index: position_bonus(ask.options, POSITIONS[index]))
    text = ask.voice("mma-table-position", player=ask.player, round=ask.view.bout.round + 1)
    return ask.question("position", text, choices, focus=best)


def _next_step(ask: Asking, cards: Sequence[Choice]) -> tuple[str, int]:
    """What the plan lacks, and the choice to focus, which avoids the rival's speciality."""
    view = ask.view

    def places(wanted: frozenset[str]) -> list[int]:
        return [index for index, it in enumerate(cards) if it.card in wanted and not it.inactive]

    if fuel_needed(view).isdisjoint(view.plan.fuel):
        return "fuel", places(fuel_needed(view))[0]
    techniques = places(view.rules.techniques)
    safe = [index for index in techniques if not cards[index].warning]
    if safe or (techniques and not view.plan.triad):
        return "triad", (safe or techniques)[0]
    return "ready", len(cards)


def _pick(ask: Asking, card: str) -> Choice:
    here = power(ask.view, ask.view.me, card)
    detail = "" if here is None else ask.voice("mma-table-power-here", power=here)
    return ask.offer(card, a.Pick(card=card), detail, _specialist_danger(ask, (card,)))


def _retire(ask: Asking) -> Choice:
    at_stake, rival = stakes(ask.view), _rival(ask)
    own = at_stake.challenged if rival == at_stake.challenger else at_stake.challenger
    danger = ask.voice(
        "mma-table-retire-detail",
        rival=Who(rival.seat),
        gain=rival.gain_by_finish,
        loss=own.loss_by_finish,
    )
    label = ask.voice("mma-table-retire")
    return ask.offer(label, a.Retire(), _gives_match(ask, rival.gain_by_finish), danger)


def _rival(ask: Asking) -> Prospect:
    at_stake = stakes(ask.view)
    return at_stake.challenged if ask.view.me == ask.view.turn else at_stake.challenger


def _specialist_danger(ask: Asking, triad: tuple[str, ...]) -> str:
    if not plays_into_specialist(ask.view, ask.view.me, triad):
        return ""
    rival, bonus = Who(_rival(ask).seat), ask.options.specialist_bonus
    return ask.voice("mma-table-specialist", rival=rival, bonus=bonus)


def _gives_match(ask: Asking, gain: int) -> str:
    rival = _rival(ask).seat
    wins = would_win_match(ask.view, rival, gain)
    return ask.voice("mma-table-gives-match", rival=Who(rival)) if wins else ""
