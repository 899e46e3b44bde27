"""The questions for Alma fría, Enigma and Resolo. A bare Enter leaves each say to chance."""

import re
from contextlib import suppress
from functools import partial

from rules.core.errors import IllegalAction, Refusal, UnreadableAction
from rules.core.phrase import Phrase, Who, say
from rules.core.values import evolve
from rules.duel import understand
from rules.duel.actions import (
    AnyAction,
    LeaveToChance,
    PickParity,
    SayNumbers,
    SayOperation,
    SayPieces,
)
from rules.duel.previews import reckoning
from rules.duel.speech.lexer import RESULT_WORDS, plain
from rules.duel.state import OPERATIONS, PARITIES, SIGNS, Calculation, View, term
from screens.duel.questions.asker import Ask
from screens.play.presenter import Presenter
from screens.play.question import BACK, Choice, Hint, Question, TimeLimit, Toggle
from seeds.voice import Voice

SECONDS = 30
_AGREED = "resolo"
_BEFORE_RESULT = re.compile(rf"(?<=[0-9])[ ,)]*(?:{'|'.join(RESULT_WORDS.split())})")


class ByHand:
    """Resolo by hand: no ready pieces and no preview, and the result has to be said too.

    A wrong result, or none in time, leaves the say to chance, which takes no side. So nobody can
    help a friend by getting it wrong on purpose. The rules see only ordinary moves.
    """

    def __init__(self, presenter: Presenter[View]) -> None:
        self._presenter = presenter
        self.slip: Phrase | None = None  # Why chance is about to speak, for the scene to tell.

    @property
    def on(self) -> bool:
        return self._presenter.agreed(_AGREED, str, "") in ("by-hand", "clock")

    @property
    def timed(self) -> bool:
        return self._presenter.agreed(_AGREED, str, "") == "clock"

    def toggles(self) -> list[Toggle]:
        voice, agree = self._presenter.voice, self._presenter.handle.agree

        def toggle(key: str, on: bool, without: str) -> Toggle:
            flip = partial(agree, _AGREED, without if on else key)
            note = voice(f"duel-table-{key}-note", seconds=SECONDS)
            return Toggle(voice(f"duel-table-{key}"), note, on, flip)

        return [toggle("by-hand", self.on, ""), toggle("clock", self.timed, "by-hand")]

    def read(self, view: View, typed: str) -> AnyAction:
        if isinstance(action := _without_result(view, typed), LeaveToChance):
            return action
        if not re.search("[0-9]", _working_and_result(typed)[1]):
            raise UnreadableAction(say("duel-table-result-missing"))
        try:
            return understand(typed, view)
        except IllegalAction as refusal:
            if refusal.reason.key != "duel-illegal-wrong-result":
                raise
            player = Who(view.me)
            self.slip = say("duel-table-slipped", player=player, **refusal.reason.arguments)
            return LeaveToChance()

    def run_out(self, seat: int) -> None:
        self.slip = say("duel-table-out-of-time", player=Who(seat))


def ask_numbers(ask: Ask) -> Question:
    """An Alma fría who would rather not type has a keypad, or two ready votes."""
    voice, options, enigma = ask.voice, ask.table.rules.options, ask.table.holder("enigma")
    votes = [
        ask.move(voice("duel-table-vote", parity=term(each)), PickParity(parity=each))
        for each in (PARITIES if options.roles_vote else ())
    ]
    label, detail = voice("duel-table-keypad"), voice("duel-table-keypad-detail")
    keypad = Choice(label, partial(_ask_digit, ask, ("",)), detail, means=())
    question = ask.question(
        "alma-fria",
        [_chance(ask), *(votes or [keypad])],
        above=options.numbers_above,
        watched=enigma in ask.handle.humans,
        enigma=None if enigma is None else Who(enigma),
        mixed=options.mixed_digits,
    )

    def preview(typed: str) -> str:
        question.preview(typed)  # It refuses what is no say. Its forecast would tell the numbers.
        return voice("duel-table-would-whisper")

    return evolve(ask.teaching(question, "mixed_digits"), masked=True, preview=preview)


def ask_operation(ask: Ask) -> Question:
    choices = [
        ask.move(f"{SIGNS[each]} {ask.voice.say(term(each))}", SayOperation(operation=each))
        for each in OPERATIONS
    ]
    return ask.question("enigma", [_chance(ask), *choices])


def ask_pieces(ask: Ask, hand: ByHand) -> Question:
    voice, view, problem = ask.voice, ask.table, ask.table.problem
    assert problem is not None
    first, second = map(str, problem.numbers)
    choices = [_chance(ask)]
    for parity in () if hand.on else PARITIES:
        pick = PickParity(parity=parity)
        ready = None if ask.why_not(pick) else reckoning(view, pick).calculation
        choices.append(ask.move(voice("duel-table-parity", parity=term(parity)), pick, ready))
    question = ask.question(
        "by-hand" if hand.on else "resolo",
        choices,
        first=first,
        second=second,
        operation=term(problem.operation),
        reorder=view.rules.options.reorder_digits,
    )
    question = ask.teaching(question, "sealed_sides")
    if not hand.on:
        return evolve(question, aim=partial(_calculation_in, view))
    too_late = evolve(_chance(ask), effect=partial(hand.run_out, ask.seat))
    return evolve(
        question,
        read=partial(hand.read, view),
        preview=partial(_preview_by_hand, voice, view),
        hint=lambda: Hint(0, say("duel-table-hint-by-hand")),
        time_limit=TimeLimit(SECONDS, too_late) if hand.timed else None,
    )


def _calculation_in(view: View, typed: str) -> Calculation | None:
    with suppress(Refusal):
        if isinstance(action := understand(typed, view), SayPieces | PickParity):
            return reckoning(view, action).calculation
    return None


def _working_and_result(typed: str) -> tuple[str, str]:
    """The two sides of "1 11 2 0 = 14"."""
    working, *result = _BEFORE_RESULT.split(plain(typed), maxsplit=1)
    return working, "".join(result)


def _preview_by_hand(voice: Voice, view: View, typed: str) -> str:
    """It reads the same whether the result is right or wrong."""
    action = _without_result(view, typed)
    if not (isinstance(action, SayPieces) and view.problem):
        return voice("duel-table-would-leave")
    terms = f" {SIGNS[view.problem.operation]} ".join(action.pieces)
    return voice("duel-table-would-work-out", terms=terms)


def _without_result(view: View, typed: str) -> AnyAction:
    """The refusal of a parity must not tell whether any pieces give it."""
    refused = IllegalAction(say("duel-table-no-ready-pieces"))
    try:
        action = understand(_working_and_result(typed)[0], view)
    except IllegalAction as refusal:
        if refusal.reason.key == "duel-illegal-no-split":
            raise refused from refusal
        raise
    if isinstance(action, PickParity):
        raise refused
    return action


def _ask_digit(ask: Ask, numbers: tuple[str, ...]) -> Question:
    voice, (*done, last) = ask.voice, numbers
    has_room = len(last) < ask.table.rules.options.most_digits
    choices = [
        Choice(digit, partial(_ask_digit, ask, (*done, last + digit)))
        for digit in ("0123456789" if has_room else "")
    ]
    if last and done:
        said = SayNumbers(numbers=(int(done[0]), int(last)))
        choices.append(ask.offer(voice("duel-table-keypad-say"), said))
    elif last:
        choices.append(
            Choice(voice("duel-table-keypad-next"), partial(_ask_digit, ask, (last, "")))
        )
    choices.append(Choice(voice("duel-table-keypad-back"), BACK))
    dots = " ".join("•" * len(number) for number in numbers)
    words = voice("duel-table-ask-digit", player=ask.player, second=bool(done), dots=dots)
    hint = Hint(len(choices) - 1, say("duel-hint-numbers"))
    return Question("digit", words.strip(), choices, hint=lambda: hint)


def _chance(ask: Ask) -> Choice:
    return ask.move(ask.voice("duel-table-leave"), LeaveToChance())
