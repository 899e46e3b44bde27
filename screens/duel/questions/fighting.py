"""The duellists' questions. Only the parts that can be chosen get a button."""

from collections.abc import Iterable, Sequence
from functools import partial

from rules.core.phrase import Phrase, Who
from rules.core.state import clockwise
from rules.core.text import folded
from rules.core.values import evolve
from rules.duel.actions import Attack, Defend, PressOn
from rules.duel.previews import is_wasted
from rules.duel.state import HEAD_TO_FEET, term, the, under_way
from screens.duel import text
from screens.duel.art.fight import PartTarget
from screens.duel.questions.asker import Listener
from screens.play.looks import SeatTarget
from screens.play.question import Choice, Question, Then


def ask_opening(asker: Listener) -> Question:
    view, voice = asker.table, asker.voice
    rivals = [seat for seat in clockwise(asker.seat, view.seats)[1:] if seat in view.living]
    if len(rivals) == 1:
        return _ask_part(asker, rivals[0])
    choices = [
        Choice(
            voice.names[rival],
            partial(_ask_part, asker, rival),
            text.condition(voice, view, rival),
            target=SeatTarget(rival),
        )
        for rival in rivals
    ]
    example = term(view.bodies[rivals[0]].unhit[0])
    question = asker.question("rival", choices, rival=Who(rivals[0]), example=example)

    def read(typed: str) -> Then:
        named = (choice.then for choice in choices if folded(choice.label) == folded(typed))
        return next(named, None) or question.read(typed)

    return evolve(question, read=read)


def ask_answer(asker: Listener) -> Question:
    _, exchange = under_way(asker.table)
    attacks = _attacks(asker, "attack", exchange.attacker)
    defence = _on_part(asker, "defend", Defend(part=exchange.part))
    may = ("both" if attacks else "defend") if not defence.inactive else "counter"
    question = asker.question(
        "answer",
        _with_care(attacks if defence.inactive else [defence, *attacks]),
        _safest(asker, attacks) if defence.inactive else 0,
        rival=Who(exchange.attacker),
        part=the(exchange.part),
        example=_example([*attacks, defence]),
        may=may,
        winded=asker.seat in asker.table.winded,
    )
    return asker.teaching(question, "short_reach", "defence_tires", "defence_needs_neighbour")


def ask_counter(asker: Listener) -> Question:
    _, exchange = under_way(asker.table)
    assert exchange.counter
    press_on = asker.choice(asker.voice("duel-table-press-on"), PressOn())
    choices = _with_care([_on_part(asker, "defend", Defend(part=exchange.counter)), press_on])
    return asker.question("counter", choices, focus=0, part=the(exchange.counter))


def ask_extra(asker: Listener) -> Question:
    _, exchange = under_way(asker.table)
    voice, kind = asker.voice, asker.table.rules.options.extra_defence
    attacks = _attacks(asker, "attack", exchange.other(asker.seat))
    # Only the blow in the air can be blocked, so then there is no part to pick.
    label = "block" if kind == "block" else "part"
    defences = _allowed(asker, label, (Defend(part=part) for part in HEAD_TO_FEET))
    choices = _with_care([*attacks, *defences])
    example = _example(choices)
    if defences and kind != "block":
        parts = choices[len(attacks) :]
        safest = _safest(asker, parts)
        which = asker.question(f"{kind}-where", parts, safest, example=_example(parts))
        label, detail = voice(f"duel-table-{kind}-menu"), voice(f"duel-table-{kind}-menu-detail")
        choices[len(attacks) :] = [Choice(label, which, detail, warning=parts[safest].warning)]
    question = asker.question(
        "extra",
        choices,
        _safest(asker, choices),
        kind=kind if defences else "none",
        verb="attack" if attacks else "defend",
        example=example,
    )
    return asker.teaching(question, "extra_attack_pierces")


def _ask_part(asker: Listener, rival: int) -> Question:
    attacks = _attacks(asker, "part", rival)
    focus, example = _safest(asker, attacks), _example(attacks)
    return asker.question("attack", attacks, focus, rival, rival=Who(rival), example=example)


def _attacks(asker: Listener, label: str, rival: int) -> list[Choice]:
    return _allowed(asker, label, (Attack(rival=rival, part=part) for part in HEAD_TO_FEET))


def _allowed(asker: Listener, label: str, moves: Iterable[Attack | Defend]) -> list[Choice]:
    return [_on_part(asker, label, move) for move in moves if not asker.why_not(move)]


def _on_part(asker: Listener, label: str, action: Attack | Defend) -> Choice:
    seat = action.rival if isinstance(action, Attack) else asker.seat
    words = asker.voice(f"duel-table-{label}", part=term(action.part))
    return asker.choice(words, action, PartTarget(seat, action.part))


def _with_care(choices: Sequence[Choice]) -> list[Choice]:
    """What may cost a life is asked twice, unless everything may."""
    has_way_out = not all(choice.warning for choice in choices)
    return [evolve(choice, confirm=choice.warning and has_way_out) for choice in choices]


def _safest(asker: Listener, choices: Sequence[Choice]) -> int:
    """Where the focus starts, so that a bare Enter is neither fatal nor a wasted blow."""
    risks = [
        (it.warning, type(it.then) is Attack and is_wasted(asker.table, it.then)) for it in choices
    ]
    return risks.index(min(risks))


def _example(choices: Sequence[Choice]) -> Phrase:
    return term(next(it.target.part for it in choices if isinstance(it.target, PartTarget)))
