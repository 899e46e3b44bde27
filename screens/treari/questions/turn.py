"""A player's own turn: their hand, an arriving hero's aim, and the end of the turn."""

from functools import partial

from rules.core.phrase import Named, Who
from rules.core.values import evolve
from rules.treari.actions import END_TURN, Aim, ChooseOmen
from rules.treari.legal import cannot_attack
from rules.treari.play.abilities import aimed_ability
from rules.treari.play.lives import still_in
from rules.treari.play.omens import strikes_now
from screens.play.question import Choice, Question
from screens.treari import lessons
from screens.treari.questions.asker import Asker, first_active
from screens.treari.questions.attack import attack_choices
from screens.treari.questions.hand import card_choices

_PLAYED_FIRST = ("hero", "militia", "weapon")


def ask_with_hand(asker: Asker) -> Question:
    """The focus goes through a usual turn: field, equip, attack, end."""
    view, cards = asker.view, card_choices(asker)
    kinds = [view.rules.kinds[choice.card] for choice in cards if choice.card]
    usual = [i for wanted in _PLAYED_FIRST for i, kind in enumerate(kinds) if kind == wanted]
    choices = [*cards, *attack_choices(asker), _end_turn(asker)]
    key = "treari-table-go-on" if view.attacked else "treari-table-turn"
    return Question(
        "turn",
        asker.voice(key, player=asker.player),
        choices,
        private=True,
        focus=first_active(choices, *usual, len(cards)),
        lessons=(
            *lessons.of_cards(view, (it.card for it in cards if it.card)),
            *lessons.of_turn(view),
        ),
    )


def ask_without_hand(asker: Asker) -> Question:
    """All that needs no hand, so that a turn can go on or end with no curtain."""
    view, voice = asker.view, asker.voice
    choices = [*([] if view.attacked else attack_choices(asker)), _end_turn(asker)]
    if view.hand_sizes[view.turn]:
        label, key = voice("treari-table-see-hand"), voice("treari-table-see-hand-key")
        look = Choice(label, partial(ask_with_hand, asker), key=key)
        choices.insert(len(choices) if view.attacked else 0, look)
    text = voice("treari-table-go-on", player=asker.player)
    return Question("go-on", text, choices, focus=first_active(choices, 0))


def ask_aim(asker: Asker, *, private: bool) -> Question:
    view, ability = asker.view, aimed_ability(asker.view)
    assert ability is not None
    side = (one for one in view.combatants if (one.owner == view.turn) == ability.nature.helps)
    choices = [asker.at_combatant(one, Aim(target=one.id)) for one in side]
    hero = Named(view.combatants[-1].card)
    text = asker.voice("treari-table-aim", player=asker.player, card=hero, what=ability.what)
    return Question("aim", text, choices, private=private)


def ask_omen(asker: Asker) -> Question:
    view, voice = asker.view, asker.voice
    choices = [
        evolve(asker.offer(voice.card(card), ChooseOmen(card=card)), card=card)
        for card in view.omens
    ]
    text = voice("treari-table-omen", player=asker.player, strikes=strikes_now(view))
    return Question("omen", text, choices)


def _end_turn(asker: Asker) -> Choice:
    view, voice = asker.view, asker.voice
    detail = voice(
        "treari-table-end-turn-detail",
        may_attack=not cannot_attack(view),
        fielded=view.deployed > 0 or view.attacked,
        next=Who(still_in(view, view.turn)[1]),
    )
    key = voice("treari-table-end-turn-key")
    return Choice(voice("treari-table-end-turn"), END_TURN, detail, key=key)
