"""Does anyone answer? One public prompt, for an attack or for a card in the air."""

from collections.abc import Callable
from functools import partial

from rules.core.phrase import Named
from rules.core.values import evolve
from rules.treari.actions import PASS, Block
from rules.treari.play.combat import coming
from rules.treari.play.field import field_of, get
from rules.treari.previews import blocks, forecast, preview
from screens.play.asker import Asker as SharedAsker
from screens.play.question import Choice, Question
from screens.treari import lessons, text
from screens.treari.questions.answerers import Answerers, doomed, is_target
from screens.treari.questions.asker import Asker, leading_to
from screens.treari.questions.hand import card_choices
from screens.treari.targets import Target

_MOST_PAIRS = 4  # Up to this many blocks have a key each.


def ask_table(asker: Asker, answerers: Answerers) -> Question:
    """With no hand open. Whoever has just answered goes on, if they have more to do in public."""
    view, seat = asker.view, asker.seat
    if seat == answerers.speaker and (blocks(view, seat) or seat == doomed(view)):
        return _ask_person(asker, answerers, seat)
    return _ask_anyone(asker, answerers)


def ask_with_hand(
    asker: Asker,
    answerers: Answerers,
    *,
    in_turn: bool = True,
    hurry: Callable[[], None] | None = None,
) -> Question:
    view, voice, seat = asker.view, asker.voice, asker.seat
    cards = card_choices(asker)
    choices = [*cards, *_blocks(asker), _way_out(asker, answerers, in_turn=in_turn)]
    # Enter spends no card by accident, unless passing would be the end of the player.
    active = [index for index, choice in enumerate(choices) if not choice.inactive]
    focus = active[0 if seat == doomed(view) else -1]
    if hurry and seat != view.turn and not is_target(view, seat):
        note = voice("treari-table-hurry-note")
        choices.append(Choice(voice("table-hurry"), PASS, note, key="s", effect=hurry))
    defends = view.attack is not None and seat == view.attack.rival
    return Question(
        "shield" if view.threat else "defend" if defends else "meddle",
        _addressed(asker, answerers),
        choices,
        private=True,
        focus=focus,
        notes=text.clash_lines(voice, view),
        lessons=lessons.of_cards(view, (it.card for it in cards if it.card and not it.inactive)),
    )


def _ask_anyone(asker: Asker, answerers: Answerers) -> Question:
    view, voice, victim = asker.view, asker.voice, doomed(asker.view)
    shared = SharedAsker(asker.handle, voice)
    humans = (seat for seat in view.to_ask if seat in asker.handle.humans)
    people = [seat for seat in humans if answerers.asks(view, seat)]
    nobody = evolve(
        _pass(asker, voice("treari-table-nobody")),
        effect=partial(answerers.pass_for, [seat for seat in people if seat != victim]),
    )
    if victim == asker.seat:
        waiting = voice("treari-table-waiting", player=asker.player, digit=asker.seat + 1)
        nobody = evolve(nobody, inactive=waiting)
    return Question(
        "anyone",
        f"{_situation(asker)} {voice('treari-table-anyone', shield=bool(view.threat))}",
        [
            nobody,
            *(shared.that_is_me(it, partial(_ask_person, asker, answerers, it)) for it in people),
        ],
        notes=text.clash_lines(voice, view),
    )


def _ask_person(asker: Asker, answerers: Answerers, seat: int) -> Question:
    """That seat's blocks and the way to its hand, as if the seats before it had passed."""
    view, voice = asker.view, asker.voice
    passes = (PASS,) * view.to_ask.index(seat)
    asker = Asker(asker.handle.supposing(passes), voice)
    look = Choice(
        voice("treari-table-see-hand"),
        partial(ask_with_hand, asker, answerers, in_turn=not passes),
        inactive="" if view.hand_sizes[seat] else voice("treari-table-no-cards"),
        key=voice("treari-table-see-hand-key"),
    )
    choices = [*_blocks(asker), look, _way_out(asker, answerers, in_turn=not passes)]
    return Question("respond", _addressed(asker, answerers), choices, seat=seat, supposing=passes)


def _situation(asker: Asker) -> str:
    return text.threat_line(asker.voice, asker.view) or text.attack_line(asker.voice, asker.view)


def _addressed(asker: Asker, answerers: Answerers) -> str:
    again = _goes_on(asker, answerers)
    if asker.seat == asker.view.turn and not asker.view.threat:
        return asker.voice("treari-table-last-word", player=asker.player)
    words = asker.voice("treari-table-respond", player=asker.player, again=again)
    return words if again else f"{_situation(asker)} {words}"


def _goes_on(asker: Asker, answerers: Answerers) -> bool:
    return asker.seat == answerers.speaker and not asker.view.threat


def _way_out(asker: Asker, answerers: Answerers, *, in_turn: bool) -> Choice:
    """Only the seat being asked can pass: any other would be passing for those before it."""
    if not in_turn:
        return Choice(asker.voice("treari-table-back"), None)
    return _pass(asker, asker.voice("treari-table-pass", done=_goes_on(asker, answerers)))


def _pass(asker: Asker, label: str) -> Choice:
    view, voice = asker.view, asker.voice
    if view.threat:
        outcome, lethal = " ".join(text.foretold(voice, preview(view).events)), False
    else:
        result = forecast(view)
        assert result is not None
        outcome, lethal = text.summary(voice, result), result.lethal
    detail = voice("treari-table-unanswered", summary=outcome)
    return Choice(label, PASS, detail, warning=lethal, key=voice("treari-table-pass-key"))


def _blocks(asker: Asker) -> list[Choice]:
    """Each possible block, or where there are many, a way in for each attacker."""
    view, voice = asker.view, asker.voice
    possible = blocks(view, asker.seat)
    if len(possible) <= _MOST_PAIRS:
        return [_pair(asker, block) for block in possible]
    choices = []
    for attacker in (get(view, c.attacker) for c in coming(view) if c.blocker is None):
        name = text.label(voice, view, attacker)
        blockers = [
            asker.at_combatant(one, Block(blocker=one.id, attacker=attacker.id))
            for one in field_of(view, asker.seat)
        ]
        question = Question("blocker", voice("treari-table-blocker", attacker=name), blockers)
        choice = leading_to(voice("treari-table-block", attacker=name), question)
        choices.append(evolve(choice, target=choice.target or Target(attacker.id)))
    return choices


def _pair(asker: Asker, block: Block) -> Choice:
    blocker, attacker = (Named(get(asker.view, it).card) for it in (block.blocker, block.attacker))
    label = asker.voice("treari-table-block-with", blocker=blocker, attacker=attacker)
    return asker.offer(label, block, at=Target(block.blocker))
