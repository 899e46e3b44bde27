"""The duellists' questions. Only the parts that can be chosen get a button."""

from collections.abc import Iterable, Sequence
from functools import partial

from rules.core.phrase import Phrase, Who
from rules.core.state import clockwise
from rules.core.text import folded
from rules.core.values import evolve
from rules.duel.actions import Attack, Defend, PressOn
from rules.duel.previews import is_wasted
from rules.duel.state import HEAD_TO_FEET, term, the
from screens.duel import text
from screens.duel.art.fight import PartTarget
from screens.duel.questions.asker import Ask
from screens.play.looks import SeatTarget
from screens.play.question import Choice, Question, Then


def ask_opening(ask: Ask) -> Question:
    view, voice = ask.table, ask.voice
    rivals = [seat for seat in clockwise(ask.seat, view.seats)[1:] if seat in view.living]
    if len(rivals) == 1:
        return _ask_part(ask, rivals[0])
    choices = [
        Choice(
            voice.names[rival],
            partial(_ask_part, ask, rival),
            text.condition(voice, view, rival),
            target=SeatTarget(rival),
        )
        for rival in rivals
    ]
    example = term(view.bodies[rivals[0]].unhit[0])
    question = ask.question("rival", choices, rival=Who(rivals[0]), example=example)

    def read(typed: str) -> Then:
        named = (choice.then for choice in choices if folded(choice.label) == folded(typed))
        return next(named, None) or question.read(typed)

    return evolve(question, read=read)


def ask_answer(ask: Ask) -> Question:
    exchange = ask.table.under_way
    attacks = _attacks(ask, "attack", exchange.attacker)
    defence = _on_part(ask, "defend", Defend(part=exchange.part))
    may = ("both" if attacks else "defend") if not defence.inactive else "counter"
    question = ask.question(
        "answer",
        _with_care(attacks if defence.inactive else [defence, *attacks]),
        _safest(ask, attacks) if defence.inactive else 0,
        rival=Who(exchange.attacker),
        part=the(exchange.part),
        example=_example([*attacks, defence]),
        may=may,
        winded=ask.seat in ask.table.winded,
    )
    return ask.teaching(question, "short_reach", "defence_tires", "defence_needs_neighbour")


def ask_counter(ask: Ask) -> Question:
    exchange = ask.table.under_way
    assert exchange.counter
    press_on = ask.move(ask.voice("duel-table-press-on"), PressOn())
    choices = _with_care([_on_part(ask, "defend", Defend(part=exchange.counter)), press_on])
    return ask.question("counter", choices, focus=0, part=the(exchange.counter))


def ask_extra(ask: Ask) -> Question:
    exchange = ask.table.under_way
    voice, kind = ask.voice, ask.table.rules.options.extra_defence
    attacks = _attacks(ask, "attack", exchange.other(ask.seat))
    # Only the blow in the air can be blocked, so then there is no part to pick.
    label = "block" if kind == "block" else "part"
    defences = _allowed(ask, label, (Defend(part=part) for part in HEAD_TO_FEET))
    choices = _with_care([*attacks, *defences])
    example = _example(choices)
    if defences and kind != "block":
        parts = choices[len(attacks) :]
        safest = _safest(ask, parts)
        which = ask.question(f"{kind}-where", parts, safest, example=_example(parts))
        label, detail = voice(f"duel-table-{kind}-menu"), voice(f"duel-table-{kind}-menu-detail")
        choices[len(attacks) :] = [Choice(label, which, detail, warning=parts[safest].warning)]
    question = ask.question(
        "extra",
        choices,
        _safest(ask, choices),
        kind=kind if defences else "none",
        verb="attack" if attacks else "defend",
        example=example,
    )
    return ask.teaching(question, "extra_attack_pierces")


def _ask_part(ask: Ask, rival: int) -> Question:
    attacks = _attacks(ask, "part", rival)
    focus, example = _safest(ask, attacks), _example(attacks)
    return ask.question("attack", attacks, focus, rival, rival=Who(rival), example=example)


def _attacks(ask: Ask, label: str, rival: int) -> list[Choice]:
    return _allowed(ask, label, (Attack(rival=rival, part=part) for part in HEAD_TO_FEET))


def _allowed(ask: Ask, label: str, moves: Iterable[Attack | Defend]) -> list[Choice]:
    return [_on_part(ask, label, move) for move in moves if not ask.why_not(move)]


def _on_part(ask: Ask, label: str, action: Attack | Defend) -> Choice:
    seat = action.rival if isinstance(action, Attack) else ask.seat
    words = ask.voice(f"duel-table-{label}", part=term(action.part))
    return ask.move(words, action, PartTarget(seat, action.part))


def _with_care(choices: Sequence[Choice]) -> list[Choice]:
    """What may cost a life is asked twice, unless everything may."""
    has_way_out = not all(choice.warning for choice in choices)
    return [evolve(choice, confirm=choice.warning and has_way_out) for choice in choices]


def _safest(ask: Ask, choices: Sequence[Choice]) -> int:
    """Where the focus starts, so that a bare Enter is neither fatal nor a wasted blow."""
    risks = [
        (it.warning, type(it.then) is Attack and is_wasted(ask.table, it.then)) for it in choices
    ]
    return risks.index(min(risks))


def _example(choices: Sequence[Choice]) -> Phrase:
    return term(next(it.target.part for it in choices if isinstance(it.target, PartTarget)))
