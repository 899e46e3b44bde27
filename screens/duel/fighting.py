"""The duellists' questions: the attack, the answer and the extra turn.

Left and right move by one choice, and up and down by two. So any of five parts is one arrow away,
and any of the extra turn's nine moves is two.
"""

from functools import partial

from rules.core.errors import IllegalAction
from rules.core.phrase import Who
from rules.core.state import clockwise
from rules.core.values import evolve
from rules.duel.actions import Attack, Defend, DuelAction
from rules.duel.state import View, term, the, under_way
from screens.duel.asking import Asking
from screens.table.question import Choice, Question
from screens.widgets.body import HEAD_TO_FOOT

_LEAP = 2


def rivals_of(view: View, seat: int) -> list[int]:
    """The living, clockwise from that seat."""
    return [other for other in clockwise(seat, view.seats)[1:] if view.bodies[other].alive]


def ask_attack(asking: Asking, rival: int | None = None) -> Question:
    rivals = rivals_of(asking.view, asking.actor)
    rival = rivals[0] if rival is None else rival
    attacks = [attack for attack in _attacks(asking) if attack.rival == rival]
    middle = len(attacks) // 2
    choices = [
        *(_attack(asking, attack) for attack in attacks),
        *(_turn_on(asking, other) for other in rivals if other != rival),
        *asking.recast(partial(ask_attack, asking, rival)),
    ]
    question = asking.question(
        "attack",
        choices,
        middle,
        partial(_hear_against, asking, rival),
        rival=Who(rival),
        others=len(rivals) > 1,
        example=term(attacks[0].part),
    )
    return _with_leaps(evolve(question, spot=rival))


def ask_answer(asking: Asking) -> Question:
    _, exchange = under_way(asking.view)
    attacks = _attacks(asking)
    label = asking.voice("duel-table-defend", part=term(exchange.part))
    choices = [
        asking.choice(label, Defend(part=exchange.part)),
        *(_attack(asking, attack) for attack in attacks),
    ]
    question = asking.question(
        "answer",
        choices,
        attacker=Who(exchange.attacker),
        part=the(exchange.part),
        example=term(attacks[-1].part),
    )
    return _with_leaps(question)


def ask_extra(asking: Asking) -> Question:
    attacks = _attacks(asking)
    guards = sorted((move for move in asking.legal if isinstance(move, Defend)), key=_height)
    choices = [
        *(_attack(asking, attack) for attack in attacks),
        *(_guard(asking, guard) for guard in guards),
    ]
    middle = len(attacks) // 2
    safest = min(range(len(choices)), key=lambda at: (choices[at].warning, abs(at - middle)))
    question = asking.question("extra", choices, safest, example=term(attacks[0].part))
    return _with_leaps(question)


def _attacks(asking: Asking) -> list[Attack]:
    return sorted((move for move in asking.legal if isinstance(move, Attack)), key=_height)


def _height(move: Attack | Defend) -> int:
    return HEAD_TO_FOOT.index(move.part)


def _attack(asking: Asking, attack: Attack) -> Choice:
    return asking.choice(asking.voice("duel-table-attack", part=term(attack.part)), attack)


def _guard(asking: Asking, guard: Defend) -> Choice:
    return asking.choice(asking.voice("duel-table-guard", part=term(guard.part)), guard)


def _turn_on(asking: Asking, rival: int) -> Choice:
    voice, left = asking.voice, len(asking.view.bodies[rival].unhit)
    detail = voice("duel-table-turn-on", rival=Who(rival), left=left)
    return Choice(voice.names[rival], partial(ask_attack, asking, rival), detail, spot=rival)


def _hear_against(asking: Asking, rival: int, words: str) -> DuelAction:
    """Words that name nobody are meant for the rival who is on the stage."""
    try:
        return asking.hear(words)
    except IllegalAction as refusal:
        if refusal.reason.key != "duel-speech-which-rival":
            raise
        return asking.hear(f"{words} {rival + 1}")


def _with_leaps(question: Question) -> Question:
    def leap(index: int, step: int) -> Question:
        count = len(question.choices)
        return evolve(leaping, focus=(index + step * (_LEAP if count > _LEAP else 1)) % count)

    choices = [evolve(each, adjust=partial(leap, at)) for at, each in enumerate(question.choices)]
    leaping = evolve(question, choices=choices)
    return leaping
