"""The questions around the rounds: the answer to a challenge, the spoils and the position."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from rules.core.actions import Action
from rules.core.phrase import Who
from rules.core.values import evolve, without
from rules.mma import actions as a
from rules.mma import legal
from rules.mma.events import PositionChosen, TurnBegan
from rules.mma.play.prestige import would_win_match
from rules.mma.play.scoring import POSITIONS, ZONES, position_bonus
from rules.mma.previews import stakes
from rules.mma.state import Position
from screens.mma import text
from screens.mma.questions.asker import Ask, doping_danger, with_a_look
from screens.play.question import Choice, Hint, Question


def ask_answer(ask: Ask) -> Question:
    voice, view, at_stake = ask.voice, ask.view, stakes(ask.view)
    rival, own, gain = Who(view.turn), at_stake.challenged, at_stake.refusal_gain
    accepting = voice(
        "mma-table-accept-detail",
        points=own.gain_on_points,
        finish=own.gain_by_finish,
        loss=own.loss_by_finish,
    )
    cost, fatal = voice("mma-table-refuse-detail", rival=rival, gain=gain), _gives_match(ask, gain)
    accept, danger = voice("mma-table-accept"), doping_danger(ask)
    choices = [
        ask.move(accept, a.Accept(), accepting, danger, key=ask.key("fight")),
        ask.move(voice("mma-table-refuse"), a.Refuse(), cost, fatal, confirm=bool(fatal)),
    ]
    asked = voice("mma-table-answer", player=ask.player, rival=rival)
    notes = text.stakes_line(voice, view), text.hand_line(voice, view)
    return ask.question("answer", asked, choices, notes=notes)


def retire(ask: Ask) -> Choice:
    voice, (own, rival) = ask.voice, text.prospects(ask.view, ask.seat)
    gain = rival.gain_by_finish
    cost = voice(
        "mma-table-retire-detail", rival=Who(rival.seat), gain=gain, loss=own.loss_by_finish
    )
    label, fatal = voice("mma-table-retire"), _gives_match(ask, gain)
    return ask.move(label, a.Retire(), cost, fatal, confirm=True, key=ask.key("retire"))


def ask_spoils(ask: Ask) -> Question:
    loser = ask.view.under_way.rival(ask.seat).seat

    def choice(card: str) -> Choice:
        take = a.Take(card=card)
        offer = ask.move(card, take)
        if ask.view.under_way.decided or loser not in ask.handle.humans:
            return offer
        if ask.handle.supposing([take]).view().phase != "keep":
            return offer
        return evolve(offer, then=partial(_early_position, ask, take), means=(take,))

    asked = ask.voice("mma-table-spoils", player=ask.player, rival=Who(loser))
    return with_a_look(ask, ask.question("spoils", asked, ask.stacks(ask.view.face_up, choice)))


def ask_keep(ask: Ask) -> Question:
    """Keeping two of three is one choice: the card that goes."""
    voice, cards = ask.voice, ask.view.face_up
    if ask.view.under_way.keeps == 1:
        choices = ask.stacks(cards, lambda card: ask.move(card, a.Keep(card=card)))
        asked = voice("mma-table-keep", player=ask.player)
        return with_a_look(ask, ask.question("keep", asked, choices))

    def giving_up(card: str) -> Choice:
        first, second = (a.Keep(card=kept) for kept in without(cards, card))
        asked_again = ask.handle.supposing([first]).view().phase == "keep"
        return ask.offer(card, first, second) if asked_again else ask.offer(card, first)

    def hint() -> Hint:
        run = [it for it in ask.handle.advised_run() if isinstance(it.action, a.Keep)]
        left = Counter(cards) - Counter(it.action.card for it in run)
        return Hint([it.card for it in choices].index(next(iter(left))), run[0].reason)

    choices, asked = ask.stacks(cards, giving_up), voice("mma-table-give-up", player=ask.player)
    return with_a_look(ask, ask.question("keep", asked, choices, hint=hint))


def ask_position(ask: Ask) -> Question:
    return with_a_look(ask, _where(ask, [_position(ask, where) for where in _open_positions(ask)]))


def _early_position(ask: Ask, take: a.Take) -> Question:
    """Asked along with the spoils, so that the keyboard need not come back for it."""

    def remember(move: Action) -> None:
        ask.early.keep(ask.seat, [move], lambda it: isinstance(it, PositionChosen | TurnBegan))

    def hint() -> Hint:
        ahead = ask.handle.supposing([take])
        while ahead.view().phase == "keep":
            ahead.submit(ahead.legal()[0])
        advice = ahead.advice()
        return Hint([it.target for it in choices].index(advice.action), advice.reason)

    choices = [
        evolve(
            _position(ask, where),
            then=take,
            effect=partial(remember, a.ChoosePosition(position=where)),
        )
        for where in _open_positions(ask)
    ]
    loser = Who(ask.view.under_way.rival(ask.seat).seat)
    later = ask.voice("mma-table-position-later-detail", rival=loser)
    choices.append(Choice(ask.voice("mma-table-position-later"), take, later, key=ask.key("later")))
    return with_a_look(ask, evolve(_where(ask, choices), hint=hint))


def _open_positions(ask: Ask) -> list[Position]:
    reasons = dict(legal.positions(ask.view))
    return [where for where in POSITIONS if not reasons[a.ChoosePosition(position=where)]]


def _where(ask: Ask, choices: Sequence[Choice]) -> Question:
    bonuses = [position_bonus(ask.options, where) for where in _open_positions(ask)]
    asked = ask.voice("mma-table-position", player=ask.player, round=ask.view.under_way.round + 1)
    return ask.question("position", asked, choices, focus=bonuses.index(max(bonuses)))


def _position(ask: Ask, where: Position) -> Choice:
    action, bonus = a.ChoosePosition(position=where), position_bonus(ask.options, where)
    label = ask.voice("mma-table-position-name", position=where)
    home = ask.options.home_zone_bonus
    detail = ask.voice("mma-table-position-detail", zone=ZONES[where], bonus=bonus, home=home)
    return Choice(label, action, detail, target=action)


def _gives_match(ask: Ask, gain: int) -> str:
    rival = ask.view.under_way.rival(ask.seat).seat
    wins = would_win_match(ask.view, rival, gain)
    return ask.voice("mma-table-gives-match", rival=Who(rival)) if wins else ""
