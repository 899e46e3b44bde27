"""Does anyone answer? One public prompt for an attack or for a card in the air."""

from collections.abc import Callable
from functools import partial

from rules.core.phrase import Named, Who
from rules.core.values import evolve
from rules.treari import actions
from rules.treari.actions import PASS
from rules.treari.play.combat import coming
from rules.treari.play.field import field_of, get
from rules.treari.previews import blocks, forecast, preview
from rules.treari.state import View
from screens.table.question import Choice, Question
from screens.treari.ask_cards import hand_choices
from screens.treari.memory import Memory
from screens.treari.offers import AnyHost, leading_to, offer
from screens.treari.spot import Spot
from screens.treari.wording import label, summary


def answering(host: AnyHost, memory: Memory) -> Question:
    view, seat = host.handle.view(), host.handle.actor
    assert seat is not None
    if len(host.handle.humans) == 1:
        return _in_private(host, memory, in_turn=True)
    if view.phase == "answer" and seat == memory.visitor:
        if memory.hand_open and view.hand_sizes[seat]:
            return _in_private(host, memory, in_turn=True)
        if blocks(view, seat) or seat == _doomed(view):
            return _in_public(host, memory, seat)
    return _anyone(host, memory)


def _anyone(host: AnyHost, memory: Memory) -> Question:
    view, voice = host.handle.view(), host.voice
    people = [seat for seat in view.to_ask if seat in host.handle.humans]
    doomed = _doomed(view)
    nobody = evolve(
        _pass(host, voice("treari-table-nobody")),
        effect=partial(memory.pass_for, [seat for seat in people if seat != doomed]),
    )
    if doomed is not None and doomed == view.actor:
        waiting = voice("treari-table-waiting", player=Who(doomed), digit=doomed + 1)
        nobody = evolve(nobody, inactive=waiting)
    return Question(
        "anyone",
        f"{_threat(host)} {voice('treari-table-anyone')}".strip(),
        [nobody],
        digits={seat: partial(_in_public, host, memory, seat) for seat in people},
    )


def _in_public(host: AnyHost, memory: Memory, seat: int) -> Question:
    """That seat's blocks and the way to its hand, as if the seats before it had passed."""
    view, voice = host.handle.view(), host.voice
    passes = (PASS,) * view.to_ask.index(seat)
    host = type(host)(host.handle.supposing(passes), voice)
    look = Choice(
        voice("treari-table-see-hand"),
        partial(_in_private, host, memory, in_turn=not passes),
        inactive="" if view.hand_sizes[seat] else voice("treari-table-no-cards"),
    )
    visit = partial(memory.visit, seat, False)
    choices = [*_noting(visit, _blocks(host)), look, _way_out(host, memory, in_turn=not passes)]
    text = voice("treari-table-respond", player=Who(seat), again=seat == memory.visitor)
    return Question("respond", text, choices, seat=seat, supposing=passes)


def _in_private(host: AnyHost, memory: Memory, *, in_turn: bool) -> Question:
    view, voice, seat = host.handle.view(), host.voice, host.handle.actor
    assert seat is not None
    choices = [*hand_choices(host), *_blocks(host)]
    if not view.threat:
        choices = _noting(partial(memory.visit, seat, True), choices)
    choices.append(_way_out(host, memory, in_turn=in_turn))
    text = voice("treari-table-respond", player=Who(seat), again=seat == memory.visitor)
    defends = view.attack is not None and seat == view.attack.rival
    # Enter spends no card by accident, unless passing would be the end of the player.
    active = [index for index, choice in enumerate(choices) if not choice.inactive]
    return Question(
        "shield" if view.threat else "defend" if defends else "meddle",
        f"{_threat(host)} {text}".strip(),
        choices,
        private=True,
        focus=active[0] if seat == _doomed(view) else len(choices) - 1,
    )


def _way_out(host: AnyHost, memory: Memory, *, in_turn: bool) -> Choice:
    """Only the seat being asked can pass: any other would be passing for those before it."""
    if not in_turn:
        return Choice(host.voice("treari-table-back"), None)
    done = host.handle.actor == memory.visitor and not host.handle.view().threat
    return _pass(host, host.voice("treari-table-pass", done=done))


def _pass(host: AnyHost, name: str) -> Choice:
    view, voice = host.handle.view(), host.voice
    if view.threat:
        landing = " ".join(voice.narrate(preview(view).events))
        detail = voice("treari-table-unanswered", summary=landing)
        return Choice(name, PASS, detail, spot=Spot(view.threat.target))
    result = forecast(view)
    assert result is not None
    detail = voice("treari-table-unanswered", summary=summary(voice, result))
    return Choice(name, PASS, detail, warning=result.lethal)


def _blocks(host: AnyHost) -> list[Choice]:
    """A choice for each attacker still unblocked, if the actor can block any."""
    view, voice, seat = host.handle.view(), host.voice, host.handle.actor
    assert seat is not None
    if not blocks(view, seat):
        return []
    choices = []
    for attacker in (
        get(view, charge.attacker) for charge in coming(view) if charge.blocker is None
    ):
        name = label(voice, view, attacker)
        blockers = [
            offer(
                host,
                label(voice, view, one),
                actions.Block(blocker=one.id, attacker=attacker.id),
                combatant=one.id,
            )
            for one in field_of(view, seat)
        ]
        question = Question("blocker", voice("treari-table-blocker", attacker=name), blockers)
        choice = leading_to(voice("treari-table-block", attacker=name), question)
        choices.append(evolve(choice, spot=choice.spot or Spot(attacker.id)))
    return choices


def _noting(visit: Callable[[], None], choices: list[Choice]) -> list[Choice]:
    """The same choices, with `visit` called once an answer is confirmed at any depth."""
    return [
        evolve(choice, then=evolve(choice.then, choices=_noting(visit, list(choice.then.choices))))
        if isinstance(choice.then, Question)
        else evolve(choice, effect=visit)
        for choice in choices
    ]


def _doomed(view: View) -> int | None:
    """The seat that the attack would put out."""
    result = forecast(view) if view.phase == "answer" else None
    return result.rival if result and result.lethal else None


def _threat(host: AnyHost) -> str:
    view = host.handle.view()
    if not (threat := view.threat):
        return ""
    return host.voice(
        "treari-table-threat",
        player=Who(threat.seat),
        card=Named(threat.card),
        target=Named(get(view, threat.target).card),
    )
