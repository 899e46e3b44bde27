"""The duellists' questions. All five parts are always listed, so each keeps its key."""

from collections.abc import Sequence
from functools import partial

from rules.core.phrase import Phrase, Who
from rules.core.state import clockwise
from rules.core.text import folded
from rules.core.values import evolve
from rules.duel.actions import Attack, Defend, PressOn
from rules.duel.previews import is_wasted
from rules.duel.state import HEAD_TO_FEET, Part, term, the, under_way
from screens.duel import text
from screens.duel.questions.asker import Asker
from screens.duel.targets import PartTarget
from screens.play.looks import SeatTarget
from screens.play.question import Choice, Question, Then


def ask_opening(asker: Asker) -> Question:
    view, voice = asker.view, asker.voice
    rivals = [seat for seat in clockwise(asker.actor, view.seats)[1:] if seat in view.living]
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
        return next(named, None) or asker.read(None, typed)

    return evolve(question, read=read)


def ask_answer(asker: Asker) -> Question:
    _, exchange = under_way(asker.view)
    attacks, defence = _attacks(asker, exchange.attacker), _defence(asker, exchange.part)
    can_counter = not all(choice.inactive for choice in attacks)
    question = asker.question(
        "answer",
        _with_care([*attacks, defence]),
        focus=_safest(asker, attacks) if defence.inactive else len(attacks),
        part=the(exchange.part),
        example=_example([*attacks, defence]),
        may="counter" if defence.inactive else "both" if can_counter else "defend",
    )
    return asker.teaching(question, "short_reach", "defence_tires", "defence_needs_neighbour")


def ask_counter(asker: Asker) -> Question:
    _, exchange = under_way(asker.view)
    assert exchange.counter
    press_on = asker.choice(asker.voice("duel-table-press-on"), PressOn())
    choices = _with_care([_defence(asker, exchange.counter), press_on])
    return asker.question("counter", choices, focus=0, part=the(exchange.counter))


def ask_extra(asker: Asker) -> Question:
    _, exchange = under_way(asker.view)
    voice, kind = asker.voice, asker.view.rules.options.extra_defence
    attacks = _attacks(asker, exchange.other(asker.actor))
    if kind == "block":  # Only the blow in the air can be blocked, so there is no part to pick.
        aimed = exchange.aimed_at(asker.actor)
        blocks = [_on_part(asker, "duel-table-block", Defend(part=aimed))] if aimed else []
        return _ask_extra(asker, _with_care([*attacks, *blocks]), _example([*attacks, *blocks]))
    defences = [_on_part(asker, f"duel-table-{kind}", Defend(part=it)) for it in HEAD_TO_FEET]
    careful = _with_care([*attacks, *defences])
    attacks, defences = careful[: len(attacks)], careful[len(attacks) :]
    if not all(choice.inactive for choice in defences):
        which = asker.question(
            f"{kind}-where", defences, _safest(asker, defences), example=_example(defences)
        )
        label, detail = voice(f"duel-table-{kind}-menu"), voice(f"duel-table-{kind}-menu-detail")
        attacks.append(
            Choice(label, which, detail, warning=defences[_safest(asker, defences)].warning)
        )
    return _ask_extra(asker, attacks, _example(careful))


def _ask_extra(asker: Asker, choices: Sequence[Choice], example: Phrase) -> Question:
    kind = asker.view.rules.options.extra_defence if len(choices) > len(HEAD_TO_FEET) else "none"
    verb = "defend" if all(it.inactive for it in choices[: len(HEAD_TO_FEET)]) else "attack"
    question = asker.question(
        "extra", choices, _safest(asker, choices), kind=kind, verb=verb, example=example
    )
    return asker.teaching(question, "short_reach", "extra_attack_pierces")


def _ask_part(asker: Asker, rival: int) -> Question:
    attacks = _attacks(asker, rival)
    choices = [*attacks, *asker.change_roles(partial(_ask_part, asker, rival))]
    example = _example(attacks)
    question = asker.question(
        "attack", choices, _safest(asker, attacks), facing=rival, rival=Who(rival), example=example
    )
    question = evolve(question, lessons=("bouts",) * (asker.view.bouts_to_win > 1))
    return asker.teaching(question, "short_reach")


def _attacks(asker: Asker, rival: int) -> list[Choice]:
    attacks = (Attack(rival=rival, part=part) for part in HEAD_TO_FEET)
    return [_on_part(asker, "duel-table-attack", attack) for attack in attacks]


def _defence(asker: Asker, part: Part) -> Choice:
    return _on_part(asker, "duel-table-defend", Defend(part=part))


def _on_part(asker: Asker, key: str, action: Attack | Defend) -> Choice:
    seat = action.rival if isinstance(action, Attack) else asker.actor
    label = asker.voice(key, part=term(action.part))
    choice = asker.choice(label, action, PartTarget(seat, action.part))
    is_hit = action.part in asker.view.bodies[seat].hits
    return evolve(choice, spent=is_hit and bool(choice.inactive))


def _with_care(choices: Sequence[Choice]) -> list[Choice]:
    """What may cost a life is asked twice, unless everything may."""
    has_way_out = any(not (choice.inactive or choice.warning) for choice in choices)
    return [evolve(choice, confirm=choice.warning and has_way_out) for choice in choices]


def _safest(asker: Asker, choices: Sequence[Choice]) -> int:
    """Where the focus starts, so that a bare Enter is neither fatal nor a wasted blow."""
    risks = [
        (bool(it.inactive), it.warning, type(it.then) is Attack and is_wasted(asker.view, it.then))
        for it in choices
    ]
    return risks.index(min(risks))


def _example(choices: Sequence[Choice]) -> Phrase:
    allowed = (choice.then for choice in choices if not choice.inactive)
    return term(next(it.part for it in allowed if isinstance(it, Attack | Defend)))
