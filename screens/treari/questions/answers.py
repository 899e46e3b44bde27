"""Does anyone answer? One public prompt, for an attack or for a card in the air."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from rules.core.actions import Action
from rules.core.events import Event
from rules.core.phrase import Named
from rules.core.values import evolve
from rules.treari import events
from rules.treari.actions import PASS, Block
from rules.treari.play.field import get
from rules.treari.previews import blocks, forecast
from rules.treari.state import View
from screens.play.question import Choice, Question
from screens.treari.questions.asker import Ask, one_of
from screens.treari.questions.hand import card_choices, card_lessons
from screens.treari.scenes import Target
from screens.treari.text import situation

_MOST_PAIRS = 4  # Up to this many blocks have a key each.


class Answerers:
    """Which people are asked, from public facts and from what they have said in public."""

    def __init__(self, only_as_target: Iterable[int]) -> None:
        self.quiet = frozenset(only_as_target)  # They said "only ask me when I am the target".
        self.passing: frozenset[int] = frozenset()  # They said "nobody"; the rules have yet to ask.
        self.speaker: int | None = None  # Who has answered the attack, and may go on answering.

    def pass_for(self, seats: Iterable[int]) -> None:
        self.passing = frozenset(seats)

    def forget_round(self) -> None:
        self.passing, self.speaker = frozenset(), None

    def observe(self, told: Sequence[Event]) -> None:
        for event in told:
            if not isinstance(event, events.Passed):
                self.passing = frozenset()  # Something new: everyone is asked again.
            match event:
                case events.Launched() | events.AttackEnded() | events.Passed(seat=self.speaker):
                    self.speaker = None
                case events.Blocked() | events.AttackerShielded() | events.Boosted():
                    self.speaker = event.seat
                case events.Healed(giver=int(giver)) | events.Struck(seat=giver):
                    self.speaker = giver

    def asks(self, view: View, seat: int) -> bool:
        if seat in self.passing:
            return False
        if seat == _doomed(view):
            return True
        wanted = seat not in self.quiet or seat == self.speaker or is_target(view, seat)
        return wanted and _might_answer(view, seat)


def is_target(view: View, seat: int) -> bool:
    """Whether the attack is on that seat, or a card or a blocker is against a combatant of its."""
    if view.threat:
        return get(view, view.threat.target).owner == seat
    if not (attack := view.attack):
        return False
    blocked = any(charge.blocker is not None for charge in attack.charges)
    return seat == attack.rival or (seat == view.turn and blocked)


def ask_table(ask: Ask, answerers: Answerers) -> Question:
    """With no hand open. Whoever has just answered goes on, if they have more to do in public."""
    view, seat = ask.table, ask.seat
    if seat == answerers.speaker and (blocks(view, seat) or seat == _doomed(view)):
        return _ask_person(ask, answerers, seat)
    return _ask_anyone(ask, answerers)


def ask_with_hand(
    ask: Ask,
    answerers: Answerers,
    *,
    in_turn: bool = True,
    hurry: Callable[[], None] | None = None,
) -> Question:
    view, voice, seat = ask.table, ask.voice, ask.seat
    cards = card_choices(ask)
    choices = [*cards, *_blocks(ask), _way_out(ask, answerers, in_turn=in_turn)]
    # Enter spends no card by accident, unless passing would be the end of the player.
    active = [index for index, choice in enumerate(choices) if not choice.inactive]
    focus = active[0 if seat == _doomed(view) else -1]
    if hurry and seat != view.turn and not is_target(view, seat):
        note = voice("treari-table-hurry-note")
        choices.append(Choice(voice("table-hurry"), PASS, note, key="s", effect=hurry))
    defends = view.attack is not None and seat == view.attack.rival
    return Question(
        "shield" if view.threat else "defend" if defends else "meddle",
        _addressed(ask, answerers),
        choices,
        private=True,
        focus=focus,
        lessons=card_lessons(view, (it.card for it in cards if it.card and not it.inactive)),
    )


def _doomed(view: View) -> int | None:
    """The seat that the attack would put out."""
    result = forecast(view) if view.phase == "answer" else None
    return result.rival if result and result.lethal else None


def _might_answer(view: View, seat: int) -> bool:
    """For all that the table can see."""
    if not view.threat:
        return bool(view.hand_sizes[seat] or blocks(view, seat))
    kinds = view.rules.kinds
    shields = sum(card.copies for card in view.rules.cards.values() if card.kind == "shield")
    spent = sum(kinds[card] == "shield" for card in view.discards)
    return view.hand_sizes[seat] > 0 and spent < shields


def _ask_anyone(ask: Ask, answerers: Answerers) -> Question:
    view, voice, victim = ask.table, ask.voice, _doomed(ask.table)
    people = [it for it in view.to_ask if it in ask.handle.humans and answerers.asks(view, it)]
    nobody = evolve(
        _pass(ask, voice("treari-table-nobody")),
        effect=partial(answerers.pass_for, [seat for seat in people if seat != victim]),
    )
    if victim == ask.seat:
        waiting = voice("treari-table-waiting", player=ask.player, digit=ask.seat + 1)
        nobody = evolve(nobody, inactive=f"{nobody.detail} {waiting}")
    digits = (ask.that_is_me(it, partial(_ask_person, ask, answerers, it)) for it in people)
    text = f"{situation(voice, view)} {voice('treari-table-anyone', shield=bool(view.threat))}"
    return Question("anyone", text, [nobody, *digits])


def _ask_person(ask: Ask, answerers: Answerers, seat: int) -> Question:
    """That seat's blocks and the way to its hand, as if the seats before it had passed."""
    passes = (PASS,) * ask.table.to_ask.index(seat)
    ask = Ask(ask.handle.supposing(passes), ask.voice)
    choices = [*_blocks(ask), _way_out(ask, answerers, in_turn=not passes)]
    if ask.table.hand_sizes[seat]:
        hand = partial(ask_with_hand, ask, answerers, in_turn=not passes)
        label = ask.voice("treari-table-see-hand")
        choices.insert(-1, Choice(label, hand, choices[-1].detail, key=ask.key("see-hand")))
    question = Question("respond", _addressed(ask, answerers), choices, seat=seat)
    return _after(passes, ask, lambda: question)


def _after(passes: tuple[Action, ...], ask: Ask, asked: Callable[[], Question]) -> Question:
    """The passes are made with the answer, so looking and backing out passes for nobody."""
    question = asked()

    def routed(choice: Choice) -> Choice:
        if isinstance(choice.then, Action):
            return evolve(choice, then=(*passes, choice.then)) if passes else choice
        if callable(choice.then):
            return evolve(choice, then=partial(_after, passes, ask, choice.then))
        return choice

    hint = partial(ask.hint, question.choices)
    return evolve(question, choices=[*map(routed, question.choices)], hint=hint)


def _addressed(ask: Ask, answerers: Answerers) -> str:
    again = _goes_on(ask, answerers)
    if ask.seat == ask.table.turn and not ask.table.threat:
        return ask.voice("treari-table-last-word", player=ask.player)
    words = ask.voice("treari-table-respond", player=ask.player, again=again)
    return words if again else f"{situation(ask.voice, ask.table)} {words}"


def _goes_on(ask: Ask, answerers: Answerers) -> bool:
    return ask.seat == answerers.speaker and not ask.table.threat


def _way_out(ask: Ask, answerers: Answerers, *, in_turn: bool) -> Choice:
    """Only the seat being asked can pass: any other would be passing for those before it."""
    way = _pass(ask, ask.voice("treari-table-pass", done=_goes_on(ask, answerers)))
    return way if in_turn else evolve(way, label=ask.voice("treari-table-back"), then=None)


def _pass(ask: Ask, label: str) -> Choice:
    choice = ask.move(label, PASS, given="no-answer")
    return evolve(choice, key=ask.key("pass"), warning=_doomed(ask.table) is not None)


def _blocks(ask: Ask) -> list[Choice]:
    """Each possible block, or where there are many, a way in for each attacker."""
    view, voice = ask.table, ask.voice
    possible = blocks(view, ask.seat)
    if len(possible) <= _MOST_PAIRS:
        return [_pair(ask, block) for block in possible]
    choices, unblocked = [], _pass(ask, "").detail
    for attacker in dict.fromkeys(block.attacker for block in possible):
        name = Named(get(view, attacker).card)
        way = one_of(
            voice("treari-table-block", attacker=name),
            "blocker",
            voice("treari-table-blocker", attacker=name),
            [block for block in possible if block.attacker == attacker],
            lambda block: ask.at_combatant(block.blocker, block),
        )
        choices.append(
            way if way.target else evolve(way, target=Target(attacker), detail=unblocked)
        )
    return choices


def _pair(ask: Ask, block: Block) -> Choice:
    blocker, attacker = (Named(get(ask.table, it).card) for it in (block.blocker, block.attacker))
    label = ask.voice("treari-table-block-with", blocker=blocker, attacker=attacker)
    return ask.move(label, block, at=Target(block.blocker))
