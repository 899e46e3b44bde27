"""A player's own turn: their hand, the choice of a rival, and the end of the turn."""

from functools import partial

from rules.core.phrase import Who
from rules.core.values import evolve
from rules.treari import actions
from rules.treari.actions import END_TURN
from rules.treari.legal import cannot_attack
from rules.treari.play.lives import still_in
from rules.treari.previews import forecast
from screens.table.question import Choice, Question
from screens.treari.ask_attack import all_at_lives
from screens.treari.ask_cards import hand_choices
from screens.treari.faces import LIVES
from screens.treari.offers import AnyHost, first_active, leading_to, offer
from screens.treari.spot import Spot
from screens.treari.wording import label, summary

_PLAYED_FIRST = ("hero", "militia", "weapon")


def turn_in_private(host: AnyHost) -> Question:
    """The focus goes through a usual turn: field, equip, attack, end."""
    view, cards = host.handle.view(), hand_choices(host)
    kinds = [view.rules.kinds[choice.card] for choice in cards if choice.card]
    usual = [i for wanted in _PLAYED_FIRST for i, kind in enumerate(kinds) if kind == wanted]
    choices = [*cards, _attack(host), _end_turn(host)]
    return Question(
        "turn",
        host.voice("treari-table-turn", player=Who(view.turn)),
        choices,
        private=True,
        focus=first_active(choices, *usual, len(cards)),
        lessons=("colours",) if cannot_attack(view) else ("colours", "attack"),
    )


def turn_in_public(host: AnyHost) -> Question:
    """All that needs no hand, so that a turn can go on or end with no curtain."""
    view, voice = host.handle.view(), host.voice
    choices = [_end_turn(host)] if view.attacked else [_attack(host), _end_turn(host)]
    if view.hand_sizes[view.turn]:
        look = Choice(voice("treari-table-see-hand"), partial(turn_in_private, host))
        choices.insert(len(choices) if view.attacked else 0, look)
    text = voice("treari-table-go-on", player=Who(view.turn))
    return Question("go-on", text, choices, focus=first_active(choices, 0))


def stun(host: AnyHost, *, private: bool) -> Question:
    view = host.handle.view()
    choices = [
        offer(host, label(host.voice, view, one), actions.Aim(target=one.id), combatant=one.id)
        for one in view.combatants
        if one.owner != view.turn
    ]
    text = host.voice("treari-table-stun", player=Who(view.turn))
    return Question("stun", text, choices, private=private)


def _attack(host: AnyHost) -> Choice:
    view, voice = host.handle.view(), host.voice
    rivals = [_declare(host, rival) for rival in still_in(view, view.turn)[1:]]
    question = Question("rival", voice("treari-table-rival"), rivals)
    choice = leading_to(voice("treari-table-attack"), question)
    return evolve(choice, key=voice("treari-table-attack-key"))


def _declare(host: AnyHost, rival: int) -> Choice:
    view, voice, move = host.handle.view(), host.voice, actions.Declare(rival=rival)
    name = f"{voice.names[rival]} {LIVES}{view.lives[rival]}"
    choice = host.offer(name, move, spot=Spot(seat=rival))
    if choice.inactive:
        return choice
    result = forecast(view, move, *all_at_lives(view))
    assert result is not None
    detail = voice("treari-table-at-most", summary=summary(voice, result))
    return evolve(choice, detail=detail, warning=result.lethal)


def _end_turn(host: AnyHost) -> Choice:
    view, voice = host.handle.view(), host.voice
    detail = voice(
        "treari-table-end-turn-detail",
        may_attack=not cannot_attack(view),
        fielded=view.deployed > 0,
        next=Who(still_in(view, view.turn)[1]),
    )
    key = voice("treari-table-end-turn-key")
    return Choice(voice("treari-table-end-turn"), END_TURN, detail, key=key)
