"""The questions for Alma fría, Enigma and Resolo. A bare Enter leaves each say to chance."""

from functools import partial

from rules.core.phrase import Who, say
from rules.core.values import evolve
from rules.duel.actions import LeaveToChance, PickParity, SayNumbers, SayOperation
from rules.duel.previews import reckoning
from rules.duel.state import OPERATIONS, PARITIES, SIGNS, term
from screens.duel.questions import by_hand
from screens.duel.questions.by_hand import ByHand
from screens.duel.questions.listener import Listener
from screens.play.question import BACK, Choice, Hint, Question, TimeLimit


def ask_numbers(asker: Listener) -> Question:
    """An Alma fría who would rather not type has a keypad, or two ready votes."""
    voice, options, enigma = asker.voice, asker.table.rules.options, asker.table.holder("enigma")
    votes = [
        asker.choice(voice("duel-table-vote", parity=term(each)), PickParity(parity=each))
        for each in (PARITIES if options.roles_vote else ())
    ]
    label, detail = voice("duel-table-keypad"), voice("duel-table-keypad-detail")
    keypad = Choice(label, partial(_ask_digit, asker, ("",)), detail, means=())
    question = asker.question(
        "alma-fria",
        [_chance(asker), *(votes or [keypad])],
        above=options.numbers_above,
        watched=enigma in asker.handle.humans,
        enigma=None if enigma is None else Who(enigma),
        mixed=options.mixed_digits,
    )

    def preview(typed: str) -> str:
        question.preview(typed)  # It refuses what is no say. Its forecast would tell the numbers.
        return voice("duel-table-would-whisper")

    return evolve(asker.teaching(question, "mixed_digits"), masked=True, preview=preview)


def _ask_digit(asker: Listener, numbers: tuple[str, ...]) -> Question:
    voice, (*done, last) = asker.voice, numbers
    has_room = len(last) < asker.table.rules.options.most_digits
    choices = [
        Choice(digit, partial(_ask_digit, asker, (*done, last + digit)))
        for digit in ("0123456789" if has_room else "")
    ]
    if last and done:
        said = SayNumbers(numbers=(int(done[0]), int(last)))
        choices.append(asker.offer(voice("duel-table-keypad-say"), said))
    elif last:
        choices.append(
            Choice(voice("duel-table-keypad-next"), partial(_ask_digit, asker, (last, "")))
        )
    choices.append(Choice(voice("duel-table-keypad-back"), BACK))
    dots = " ".join("•" * len(number) for number in numbers)
    words = voice("duel-table-ask-digit", player=asker.player, second=bool(done), dots=dots)
    hint = Hint(len(choices) - 1, say("duel-hint-numbers"))
    return Question("digit", words.strip(), choices, hint=lambda: hint)


def ask_operation(asker: Listener) -> Question:
    choices = [
        asker.choice(f"{SIGNS[each]} {asker.voice.say(term(each))}", SayOperation(operation=each))
        for each in OPERATIONS
    ]
    return asker.question("enigma", [_chance(asker), *choices])


def ask_pieces(asker: Listener, hand: ByHand) -> Question:
    voice, view, problem = asker.voice, asker.table, asker.table.problem
    assert problem is not None
    first, second = map(str, problem.numbers)
    choices = [_chance(asker)]
    for parity in () if hand.on else PARITIES:
        pick = PickParity(parity=parity)
        ready = None if asker.why_not(pick) else reckoning(view, pick).calculation
        choices.append(asker.choice(voice("duel-table-parity", parity=term(parity)), pick, ready))
    question = asker.question(
        "by-hand" if hand.on else "resolo",
        choices,
        first=first,
        second=second,
        operation=term(problem.operation),
        reorder=view.rules.options.reorder_digits,
    )
    question = asker.teaching(question, "sealed_sides")
    if not hand.on:
        return question
    too_late = evolve(_chance(asker), effect=partial(hand.run_out, asker.seat))
    return evolve(
        question,
        read=partial(hand.read, view),
        preview=partial(by_hand.preview, voice, view),
        hint=lambda: Hint(0, say("duel-table-hint-by-hand")),
        time_limit=TimeLimit(by_hand.SECONDS, too_late) if hand.timed else None,
    )


def _chance(asker: Listener) -> Choice:
    return asker.choice(asker.voice("duel-table-leave"), LeaveToChance())
