"""The questions around the rounds: the answer to a challenge, the spoils and the position."""

from collections.abc import Sequence
from functools import partial

from rules.core.phrase import Who
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma import legal
from rules.mma.cards import word
from rules.mma.play.prestige import would_win_match
from rules.mma.play.scoring import POSITIONS, ZONES, position_bonus
from rules.mma.previews import stakes
from rules.mma.state import Position
from screens.mma import text
from screens.mma.questions.asker import Asker, hint_among
from screens.play.question import Choice, Question


def answer(ask: Asker) -> Question:
    voice, view, at_stake = ask.voice, ask.view, stakes(ask.view)
    rival, own, gain = Who(view.turn), at_stake.challenged, at_stake.refusal_gain
    accepting = voice(
        "mma-table-accept-detail",
        points=own.gain_on_points,
        finish=own.gain_by_finish,
        loss=own.loss_by_finish,
    )
    refusing, fatal = (
        voice("mma-table-refuse-detail", rival=rival, gain=gain),
        _gives_match(ask, gain),
    )
    choices = [
        ask.offer(voice("mma-table-accept"), a.Accept(), accepting, ask.fight_dangers()),
        ask.offer(voice("mma-table-refuse"), a.Refuse(), refusing, fatal, confirm=bool(fatal)),
    ]
    asked = voice("mma-table-answer", player=ask.player, rival=rival)
    return ask.question(
        "answer",
        asked,
        choices,
        notes=(text.hand_line(voice, view),),
        lessons=("always-scores",) * ask.options.refusals_always_score,
    )


def retire(ask: Asker) -> Choice:
    at_stake = stakes(ask.view)
    own, rival = at_stake.challenger, at_stake.challenged
    if own.seat != ask.view.me:
        own, rival = rival, own
    cost = ask.voice(
        "mma-table-retire-detail",
        rival=Who(rival.seat),
        gain=rival.gain_by_finish,
        loss=own.loss_by_finish,
    )
    fatal = _gives_match(ask, rival.gain_by_finish)
    return ask.offer(ask.voice("mma-table-retire"), a.Retire(), fatal, cost, confirm=True)


def spoils(ask: Asker) -> Question:
    loser = ask.view.bout.rival(ask.view.me).seat

    def choice(card: str) -> Choice:
        take = a.Take(card=card)
        offer = ask.offer(card, take)
        if ask.view.bout.decided or loser not in ask.handle.humans:
            return offer
        interrupted = ask.handle.supposing([take]).view().phase == "keep"
        return evolve(offer, then=partial(_early_position, ask, take)) if interrupted else offer

    asked = ask.voice("mma-table-spoils", player=ask.player, rival=Who(loser))
    choices = ask.stacks(ask.view.face_up, choice)
    return ask.with_a_look(ask.question("spoils", asked, choices))


def keep(ask: Asker) -> Question:
    choices = ask.stacks(ask.view.face_up, lambda it: ask.offer(it, a.Keep(card=it)))
    asked = ask.voice("mma-table-keep", player=ask.player, count=ask.view.bout.keeps)
    return ask.with_a_look(ask.question("keep", asked, choices))


def position(ask: Asker) -> Question:
    return ask.with_a_look(_where(ask, [_position(ask, where) for where in POSITIONS]))


def _early_position(ask: Asker, take: a.Take) -> Question:
    """Asked along with the spoils, so that the keyboard need not come back for it."""
    choices = [
        evolve(
            _position(ask, where),
            then=take,
            effect=partial(setattr, ask.prepared, "position", where),
        )
        for where in POSITIONS
    ]
    loser = Who(ask.view.bout.rival(ask.view.me).seat)
    later = ask.voice("mma-table-position-later-detail", rival=loser)
    choices.append(Choice(ask.voice("mma-table-position-later"), take, later))
    ahead = ask.handle.supposing([take])
    while ahead.view().phase == "keep":
        ahead.submit(ahead.legal()[0])
    question = evolve(_where(ask, choices), hint=lambda: hint_among(choices, ahead.advice()))
    return ask.with_a_look(question)


def _where(ask: Asker, choices: Sequence[Choice]) -> Question:
    allowed = [index for index in range(len(POSITIONS)) if not choices[index].inactive]
    best = max(allowed, key=lambda index: position_bonus(ask.options, POSITIONS[index]))
    asked = ask.voice("mma-table-position", player=ask.player, round=ask.view.bout.round + 1)
    return ask.question("position", asked, choices, focus=best)


def _position(ask: Asker, where: Position) -> Choice:
    voice, action = ask.voice, a.ChoosePosition(position=where)
    reason = dict(legal.positions(ask.view))[action]
    return Choice(
        voice.say(word(where)).capitalize(),
        action,
        voice(
            "mma-table-position-detail",
            zone=ZONES[where],
            bonus=position_bonus(ask.options, where),
            home=ask.options.home_zone_bonus,
        ),
        inactive=voice.say(reason) if reason else "",
        target=action,
    )


def _gives_match(ask: Asker, gain: int) -> str:
    rival = ask.view.bout.rival(ask.view.me).seat
    wins = would_win_match(ask.view, rival, gain)
    return ask.voice("mma-table-gives-match", rival=Who(rival)) if wins else ""
