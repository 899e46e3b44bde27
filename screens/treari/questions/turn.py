"""A player's own turn: their hand, an arriving hero's aim, its end, and a fallen player's omens."""

from functools import partial

from rules.core.phrase import Named, Who
from rules.treari.actions import END_TURN, Aim, ChooseOmen
from rules.treari.legal import cannot_attack
from rules.treari.play.abilities import aimed_ability, candidates
from rules.treari.play.turn import next_to_play, strikes_now
from screens.play.question import Choice, Question
from screens.treari.faces import PLAYED_FIRST, card_face
from screens.treari.questions.asker import Ask
from screens.treari.questions.attack import attack_choices
from screens.treari.questions.hand import card_choices, card_lessons


def ask_with_hand(ask: Ask) -> Question:
    """The focus goes through a usual turn: field, equip, attack, end. It never rests on the end
    of a turn that has done nothing, while a card could be played."""
    view, cards = ask.table, card_choices(ask)
    held = [choice.card for choice in cards if choice.card]
    usual = [index for index, card in enumerate(held) if view.rules.kinds[card] in PLAYED_FIRST]
    rest = () if view.deployed or view.attacked else range(len(cards))
    attacks = attack_choices(ask)
    choices = [*cards, *attacks, _end_turn(ask)]
    preferred = (*usual, *([len(cards)] if attacks else []), *rest)
    return Question(
        "turn",
        ask.voice("treari-table-turn", player=ask.player, attack=bool(attacks)),
        choices,
        private=True,
        focus=next((at for at in preferred if not choices[at].inactive), len(choices) - 1),
        lessons=card_lessons(view, held),
    )


def ask_without_hand(ask: Ask) -> Question:
    """All that needs no hand, so that a turn can go on or end with no curtain."""
    view, voice = ask.table, ask.voice
    choices = [*attack_choices(ask), _end_turn(ask)]
    if view.hand_sizes[view.turn]:
        label = voice("treari-table-see-hand")
        look = Choice(label, partial(ask_with_hand, ask), key=ask.key("see-hand"))
        choices.insert(len(choices) if view.attacked else 0, look)
    return Question("go-on", voice("treari-table-go-on", player=ask.player), choices, focus=0)


def ask_aim(ask: Ask, *, private: bool) -> Question:
    view, ability = ask.table, aimed_ability(ask.table)
    assert ability is not None
    choices = [ask.at_combatant(one.id, Aim(target=one.id)) for one in candidates(view)]
    hero = Named(view.combatants[-1].card)
    text = ask.voice("treari-table-aim", player=ask.player, card=hero, what=ability.what)
    return Question("aim", text, choices, private=private)


def ask_omen(ask: Ask) -> Question:
    choices = ask.cards(
        ask.table.omens,
        lambda card: ask.move("", ChooseOmen(card=card)),
        partial(card_face, ask.voice),
    )
    text = ask.voice("treari-table-omen", player=ask.player, strikes=strikes_now(ask.table))
    return Question("omen", text, choices)


def _end_turn(ask: Ask) -> Choice:
    view, voice = ask.table, ask.voice
    following = next_to_play(view)
    ends = view.lap == view.last_lap and following < view.turn
    detail = voice(
        "treari-table-end-turn-detail",
        may_attack=not cannot_attack(view),
        fielded=view.deployed > 0 or view.attacked,
        next=Who(following),
        ends=ends,
    )
    label = voice("treari-table-end-turn")
    return Choice(label, END_TURN, detail, warning=ends, key=ask.key("end-turn"))
