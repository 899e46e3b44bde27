"""The attacker's public choices: whom, who goes at what, and whether to fight a blocker."""

from functools import partial

from rules.core.phrase import Named, Who, say
from rules.core.values import evolve
from rules.treari.actions import CALL_OFF, FIGHT, LAUNCH, Declare, Send
from rules.treari.legal import cannot_attack, sending
from rules.treari.play.field import get, strength
from rules.treari.play.lives import still_in
from rules.treari.previews import preview
from rules.treari.state import Table, charge_of
from screens.play.question import Choice, Hint, Question
from screens.treari.questions.asker import Ask, one_of
from screens.treari.scenes import Target

ATTACKS = ("attack", "attack-second", "attack-third")  # The commands, by seat from the attacker.


def attack_choices(ask: Ask) -> list[Choice]:
    """One for each rival, or at a large table one that asks which."""
    view, voice = ask.table, ask.voice
    if cannot_attack(view):
        return []
    moves = [Declare(rival=rival) for rival in still_in(view, view.turn)[1:]]
    if view.seats - 1 > len(ATTACKS):
        label, text = voice("treari-table-attack"), voice("treari-table-rival")
        way = one_of(label, "rival", text, moves, partial(_declare, ask))
        return [evolve(way, key=ask.key("attack"))]
    return [
        evolve(
            _declare(ask, move),
            label=voice("treari-table-attack-on", rival=Who(move.rival)),
            key=ask.key(ATTACKS[(move.rival - view.turn) % view.seats - 1]),
        )
        for move in moves
    ]


def ask_sends(ask: Ask) -> Question:
    """Of the weakest who can still go, since it has the fewest good targets. Or of another."""
    view, voice, sends = ask.table, ask.voice, _sends(ask.table)
    attack = view.under_way
    ready = (get(view, attacker) for attacker in dict.fromkeys(it.attacker for it in sends))
    first, *others = sorted(ready, key=partial(strength, view.rules))
    choices = [_send(ask, move) for move in sends if move.attacker == first.id]
    for one in others:
        label = voice("treari-table-send-other", attacker=Named(one.card))
        moves = [move for move in sends if move.attacker == one.id]
        way = one_of(label, "target", _where(ask, one.card), moves, partial(_send, ask))
        aimed = way.target if isinstance(way.target, Target) else Target()
        choices.append(evolve(way, target=evolve(aimed, combatant=one.id, seat=None)))
    if len(at_lives := _all_at_lives(view)) > 1:
        label = voice("treari-table-everyone", rival=Who(attack.rival), more=bool(attack.charges))
        everyone = ask.move(label, *at_lives, LAUNCH, at=Target(seat=attack.rival))
        choices.append(evolve(everyone, key=ask.key("everyone")))
    if attack.charges:
        launch = ask.move(voice("treari-table-launch"), LAUNCH)
        choices.append(evolve(launch, key=ask.key("attack")))
    hint = partial(_hint, ask, choices)
    return Question("send", _where(ask, first.card), choices, focus=0, hint=hint)


def ask_call_off(ask: Ask) -> Question:
    view, voice = ask.table, ask.voice
    charge = charge_of(view, view.under_way.challenged)
    blocker = get(view, charge.blocker)
    words = voice(
        "treari-table-challenged",
        player=ask.player,
        other=Who(blocker.owner),
        blocker=Named(blocker.card),
        attacker=Named(charge.card),
    )
    choices = [
        ask.move(voice("treari-table-fight"), FIGHT, at=Target(blocker.id)),
        ask.move(voice("treari-table-call-off"), CALL_OFF, at=Target(charge.attacker)),
    ]
    return Question("call-off", words, choices, focus=0)


def _hint(ask: Ask, choices: list[Choice]) -> Hint:
    """Sending everyone is as good in any order, and needs a reason of its own."""
    moves = [advice.action for advice in ask.handle.advised_run()]
    for index, choice in enumerate(choices):
        if isinstance(choice.then, tuple) and set(choice.then) == set(moves[: len(choice.then)]):
            return Hint(index, say("treari-table-everyone-hint"))
    return ask.hint([evolve(it, then=None) if isinstance(it.then, tuple) else it for it in choices])


def _sends(table: Table) -> list[Send]:
    return [move for move, reason in sending(table) if isinstance(move, Send) and not reason]


def _all_at_lives(table: Table) -> list[Send]:
    """Everyone who can still go, if the rules let them all go for the rival's lives."""
    sends = [move for move in _sends(table) if move.target is None]
    most = table.rules.options.most_attackers
    return [] if 0 < most < len(table.under_way.charges) + len(sends) else sends


def _declare(ask: Ask, move: Declare) -> Choice:
    sends = _all_at_lives(preview(ask.table, move).table)
    label, at = ask.seat_label(move.rival), Target(seat=move.rival)
    return evolve(ask.move(label, move, *sends, at=at, given="all-out"), then=move)


def _where(ask: Ask, attacker: str) -> str:
    return ask.voice("treari-table-target", player=ask.player, attacker=Named(attacker))


def _send(ask: Ask, move: Send) -> Choice:
    if move.target is not None:
        return ask.at_combatant(move.target, move)
    rival = ask.table.under_way.rival
    label = ask.voice("treari-table-lives", rival=Who(rival))
    return ask.move(label, move, at=Target(seat=rival))
