"""The attacker's public choices: who goes at what, and whether to fight a third player."""

from rules.core.phrase import Named, Who
from rules.core.values import evolve
from rules.treari import actions
from rules.treari.actions import CALL_OFF, FIGHT, LAUNCH, Send
from rules.treari.play.field import field_of, get
from rules.treari.previews import forecast
from rules.treari.state import Combatant, View, charge_of, engaged, under_way
from screens.table.question import Choice, Question
from screens.treari.offers import AnyHost, leading_to, offer
from screens.treari.spot import Spot
from screens.treari.wording import ability, label, summary


def sending(host: AnyHost) -> Question:
    view, voice = host.handle.view(), host.voice
    choices = [_attacker(host, one) for one in _at_home(view)]
    focus = next((index for index, choice in enumerate(choices) if not choice.inactive), None)
    if len(all_at_lives(view)) > 1:
        choices.append(_everyone(host))
    choices.append(offer(host, voice("treari-table-launch"), LAUNCH))
    text = voice("treari-table-send", player=Who(view.turn), more=bool(under_way(view).charges))
    return Question("send", text, choices, focus=focus)


def fight_or_call_off(host: AnyHost) -> Question:
    view, voice = host.handle.view(), host.voice
    charge = charge_of(view, under_way(view).challenged)
    assert charge is not None
    blocker = get(view, charge.blocker)
    text = voice(
        "treari-table-challenged",
        player=Who(view.turn),
        other=Who(blocker.owner),
        attacker=Named(charge.card),
    )
    choices = [
        offer(host, voice("treari-table-fight"), FIGHT, combatant=blocker.id),
        offer(host, voice("treari-table-call-off"), CALL_OFF, combatant=charge.attacker),
    ]
    return Question("call-off", text, choices, focus=0)


def all_at_lives(view: View) -> tuple[Send, ...]:
    return tuple(actions.Send(attacker=one.id) for one in _at_home(view) if not one.stunned)


def _at_home(view: View) -> list[Combatant]:
    sent = engaged(view) if view.attack else set()
    return [one for one in field_of(view, view.turn) if one.id not in sent]


def _attacker(host: AnyHost, attacker: Combatant) -> Choice:
    view, voice = host.handle.view(), host.voice
    rival, name = under_way(view).rival, label(voice, view, attacker)
    at_lives = actions.Send(attacker=attacker.id)
    targets = [offer(host, voice("treari-table-lives"), at_lives, seat=rival)]
    for target in field_of(view, rival):
        move = actions.Send(attacker=attacker.id, target=target.id)
        targets.append(offer(host, label(voice, view, target), move, combatant=target.id))
    text = voice("treari-table-target", attacker=name)
    choice = leading_to(name, Question("target", text, targets))
    moves = (at_lives,) if choice.then == at_lives else ()
    detail = choice.detail or ability(voice, attacker)
    return evolve(choice, detail=detail, spot=Spot(attacker.id, moves=moves))


def _everyone(host: AnyHost) -> Choice:
    """It asks again, as it commits the whole field at once."""
    view, voice = host.handle.view(), host.voice
    sends = all_at_lives(view)
    result = forecast(view, *sends)
    assert result is not None
    launch = Choice(
        voice("treari-table-launch"),
        (*sends, LAUNCH),
        summary(voice, result),
        warning=result.lethal,
        spot=Spot(seat=result.rival, moves=sends),
    )
    text = voice("treari-table-everyone-sure", rival=Who(result.rival))
    question = Question("everyone", text, [launch])
    return evolve(launch, label=voice("treari-table-everyone"), then=question)
