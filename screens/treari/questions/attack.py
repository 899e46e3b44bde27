"""The attacker's public choices: whom, who goes at what, and whether to fight a blocker."""

from functools import partial

from rules.core.phrase import Named, Who, say
from rules.core.values import evolve
from rules.treari.actions import CALL_OFF, FIGHT, LAUNCH, Declare, Send
from rules.treari.play.field import field_of, get, strength
from rules.treari.play.lives import still_in
from rules.treari.previews import forecast
from rules.treari.state import Combatant, View, charge_of, engaged, under_way
from screens.play.question import Choice, Hint, Question
from screens.treari import lessons, text
from screens.treari.questions.asker import Asker, first_active, leading_to
from screens.treari.targets import Target

_MOST_RIVALS_WITH_A_KEY = 3


def attack_choices(asker: Asker) -> list[Choice]:
    """One for each rival, or where there are many, one that asks which."""
    view, voice = asker.view, asker.voice
    rivals = still_in(view, view.turn)[1:]
    choices, keys = [_declare(asker, rival) for rival in rivals], voice("treari-table-attack-keys")
    if choices[0].inactive or len(choices) > _MOST_RIVALS_WITH_A_KEY:
        question = Question("rival", voice("treari-table-rival"), choices)
        return [evolve(leading_to(voice("treari-table-attack"), question), key=keys[0])]
    return [
        evolve(choice, label=voice("treari-table-attack-on", rival=Who(rival)), key=key)
        for choice, rival, key in zip(choices, rivals, keys, strict=False)
    ]


def ask_sends(asker: Asker) -> Question:
    """Of the weakest who can still go, since it has the fewest good targets. Or of another."""
    view, voice = asker.view, asker.voice
    attack, powers = under_way(view), view.rules.powers
    first, *others = sorted(
        _ready(view), key=lambda one: strength(view.rules, one) + powers[one.card].attack
    )
    question = _ask_target(asker, first)
    choices = [*question.choices, *(_other_attacker(asker, one) for one in others)]
    if len(sends := _all_at_lives(view, attack.rival)) > 1:
        label = voice("treari-table-everyone", rival=Who(attack.rival), more=bool(attack.charges))
        everyone = asker.offer(label, *sends, LAUNCH, at=Target(seat=attack.rival))
        choices.append(evolve(everyone, key=voice("treari-table-everyone-key")))
    if attack.charges:
        launch = asker.offer(voice("treari-table-launch"), LAUNCH)
        choices.append(evolve(launch, key=voice("treari-table-attack-keys")[0]))
    question = evolve(
        question,
        topic="send",
        choices=choices,
        focus=first_active(choices, *range(len(choices))),
        notes=text.clash_lines(voice, view),
        lessons=lessons.of_sending(view),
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
    return Question("call-off", words, choices, focus=0, notes=text.clash_lines(voice, view))


def _hint(asker: Asker, question: Question) -> Hint:
    """Sending everyone needs a reason of its own: the advice speaks only of the first."""
    moves = [advice.action for advice in asker.handle.advised_run()]
    singly = list(question.choices)
    for index, choice in enumerate(question.choices):
        if isinstance(choice.then, tuple):
            if set(choice.then) == set(moves[: len(choice.then)]):
                return Hint(index, say("treari-table-everyone-hint"))
            singly[index] = evolve(choice, then=None)
    return asker.hint(evolve(question, choices=singly))


def _ready(view: View) -> list[Combatant]:
    sent, own = engaged(view), field_of(view, view.turn)
    return [one for one in own if not (one.stunned or one.waiting or one.id in sent)]


def _all_at_lives(view: View, rival: int) -> list[Send]:
    """Everyone who can still go, if the rules let them all go for that rival's lives."""
    options, busy = view.rules.options, engaged(view)
    ready = _ready(view)
    guards = [one for one in field_of(view, rival) if not (one.stunned or one.id in busy)]
    sent = len(view.attack.charges) if view.attack else 0
    too_many = 0 < options.most_attackers < sent + len(ready)
    if too_many or (guards and options.targets == "field-first"):
        return []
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


def _ask_target(asker: Asker, attacker: Combatant) -> Question:
    view, voice = asker.view, asker.voice
    rival = under_way(view).rival
    lives = voice("treari-table-lives", rival=Who(rival))
    targets = [asker.offer(lives, Send(attacker=attacker.id), at=Target(seat=rival))]
    for one in field_of(view, rival) if view.rules.options.targets != "player" else ():
        targets.append(asker.at_combatant(one, Send(attacker=attacker.id, target=one.id)))
    words = voice("treari-table-target", player=asker.player, attacker=Named(attacker.card))
    return Question("target", words, [evolve(it, spent=bool(it.inactive)) for it in targets])


def _other_attacker(asker: Asker, attacker: Combatant) -> Choice:
    voice = asker.voice
    label = voice("treari-table-send-other", attacker=text.label(voice, asker.view, attacker))
    choice = leading_to(label, _ask_target(asker, attacker))
    aimed = choice.target if isinstance(choice.target, Target) else Target()
    target = evolve(aimed, combatant=attacker.id, seat=None)
    return evolve(choice, detail=text.ability(voice, attacker), target=target)
