"""The attacker's public choices: whom, who goes at what, and whether to fight a blocker."""

from functools import partial

from rules.core.phrase import Named, Who, say
from rules.core.values import evolve
from rules.treari.actions import CALL_OFF, FIGHT, LAUNCH, Declare, Send
from rules.treari.play.field import field_of, get, strength
from rules.treari.play.lives import still_in
from rules.treari.previews import forecast
from rules.treari.state import Combatant, View, charge_of, engaged, under_way
from screens.table.question import Choice, Hint, Question
from screens.table.stack import QuestionStack
from screens.treari import text
from screens.treari.questions.asker import Asker, leading_to
from screens.treari.targets import Target


def attack_choice(asker: Asker) -> Choice:
    view, voice = asker.view, asker.voice
    rivals = [_declare(asker, rival) for rival in still_in(view, view.turn)[1:]]
    question = Question("rival", voice("treari-table-rival"), rivals)
    choice = leading_to(voice("treari-table-attack"), question)
    return evolve(choice, key=voice("treari-table-attack-key"))


def ask_sends(asker: Asker) -> Question:
    view, voice = asker.view, asker.voice
    attack, options = under_way(view), view.rules.options
    choices = [_attacker(asker, one) for one in _at_home(view)]
    focus = next((index for index, choice in enumerate(choices) if not choice.inactive), None)
    if len(sends := _all_at_lives(view, attack.rival)) > 1:
        label = voice("treari-table-everyone", rival=Who(attack.rival), more=bool(attack.charges))
        everyone = asker.offer(label, *sends, LAUNCH, at=Target(seat=attack.rival))
        choices.append(evolve(everyone, key=voice("treari-table-everyone-key")))
    launch = asker.offer(voice("treari-table-launch"), LAUNCH)
    choices.append(evolve(launch, key=voice("treari-table-attack-key")))
    question = Question(
        "send",
        voice("treari-table-send", player=asker.player, more=bool(attack.charges)),
        choices,
        focus=focus,
        notes=text.attack_lines(voice, view),
        lessons=(f"targets-{options.targets}", *["most-attackers"] * bool(options.most_attackers)),
    )
    return evolve(question, hint=partial(_hint, asker, question))


def ask_call_off(asker: Asker) -> Question:
    view, voice = asker.view, asker.voice
    charge = charge_of(view, under_way(view).challenged)
    blocker = get(view, charge.blocker)
    words = voice(
        "treari-table-challenged",
        player=asker.player,
        other=Who(blocker.owner),
        blocker=Named(blocker.card),
        attacker=Named(charge.card),
    )
    choices = [
        asker.offer(voice("treari-table-fight"), FIGHT, at=Target(blocker.id)),
        asker.offer(voice("treari-table-call-off"), CALL_OFF, at=Target(charge.attacker)),
    ]
    return Question("call-off", words, choices, focus=0, notes=text.attack_lines(voice, view))


def _hint(asker: Asker, question: Question) -> Hint:
    """Sending everyone needs a reason of its own: the advice speaks only of the first."""
    run = asker.handle.advised_run()
    moves = [advice.action for advice in run]
    for index, choice in enumerate(question.choices):
        if isinstance(choice.then, tuple) and set(choice.then) == set(moves[: len(choice.then)]):
            return Hint(index, say("treari-table-everyone-hint"))
    singly = [
        evolve(it, then=None) if isinstance(it.then, tuple) else it for it in question.choices
    ]
    way = QuestionStack(evolve(question, choices=singly), asker.seat).way_to(moves)
    return Hint(way, run[0].reason)


def _at_home(view: View) -> list[Combatant]:
    sent = engaged(view)
    return [one for one in field_of(view, view.turn) if one.id not in sent]


def _all_at_lives(view: View, rival: int) -> list[Send]:
    """Everyone who can still go, if the rules let them all go for that rival's lives."""
    options, busy = view.rules.options, engaged(view)
    ready = [one for one in _at_home(view) if not (one.stunned or one.waiting)]
    guards = [one for one in field_of(view, rival) if not (one.stunned or one.id in busy)]
    sent = len(view.attack.charges) if view.attack else 0
    too_many = 0 < options.most_attackers < sent + len(ready)
    if too_many or (guards and options.targets == "field-first"):
        return []
    ready.sort(key=lambda one: -strength(view.rules, one))
    return [Send(attacker=one.id) for one in ready]


def _declare(asker: Asker, rival: int) -> Choice:
    view, move = asker.view, Declare(rival=rival)
    choice = asker.offer(asker.seat_label(rival), move, at=Target(seat=rival))
    if choice.inactive or not (sends := _all_at_lives(view, rival)):
        return choice
    result = forecast(view, move, *sends)
    assert result is not None
    detail = asker.voice("treari-table-at-most", summary=text.summary(asker.voice, result))
    return evolve(choice, detail=detail, warning=result.lethal, foresee=None)


def _attacker(asker: Asker, attacker: Combatant) -> Choice:
    view, voice = asker.view, asker.voice
    rival, name = under_way(view).rival, text.label(voice, view, attacker)
    lives = voice("treari-table-lives", rival=Who(rival))
    targets = [asker.offer(lives, Send(attacker=attacker.id), at=Target(seat=rival))]
    for one in field_of(view, rival) if view.rules.options.targets != "player" else ():
        targets.append(asker.at_combatant(one, Send(attacker=attacker.id, target=one.id)))
    words = voice("treari-table-target", player=asker.player, attacker=Named(attacker.card))
    choice = leading_to(name, Question("target", words, targets))
    aimed = choice.target if isinstance(choice.target, Target) else Target()
    return evolve(
        choice,
        detail=text.ability(voice, attacker),
        target=evolve(aimed, combatant=attacker.id, seat=None),
    )
