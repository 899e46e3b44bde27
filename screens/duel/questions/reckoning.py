"""The questions for Alma fría, Enigma and Resolo. A bare Enter leaves each say to chance."""

from functools import partial
from itertools import count, takewhile

from rules.core.phrase import Who, say
from rules.core.values import evolve, replaced
from rules.duel.actions import LeaveToChance, PickParity, SayNumbers, SayOperation
from rules.duel.play.reckoning import pieces_on_offer
from rules.duel.state import OPERATIONS, PARITIES, SIGNS, Numbers, term
from screens.duel.questions import by_hand
from screens.duel.questions.asker import Asker
from screens.duel.targets import ReadyPieces
from screens.play.question import Choice, Hint, Question, TimeLimit, TypedQuestion

_FIRST_DIALLED = 2, 7  # Counted from the least that may be said.


def ask_numbers(asker: Asker, dialled: Numbers | None = None) -> Question:
    """For an Alma fría who would rather not type there are two dials, or two ready votes."""
    options, enigma = asker.view.rules.options, asker.view.holder("enigma")
    sayable = range(options.numbers_above + 1, 10**options.most_digits)

    def next_allowed(start: int, step: int) -> int:
        onward = takewhile(sayable.__contains__, count(start + step, step))
        return next((it for it in onward if asker.allows(SayNumbers(numbers=(it, it)))), start)

    low, high = (next_allowed(options.numbers_above + ahead, 1) for ahead in _FIRST_DIALLED)
    numbers = dialled or (low, high)

    def dial(index: int, step: int) -> Question:
        turned = next_allowed(numbers[index], -step)  # Up is a step of -1.
        first, second = replaced(numbers, index, turned)
        return ask_numbers(asker, (first, second))

    dials = [
        evolve(asker.choice(f"↑↓ {number}", SayNumbers(numbers=numbers)), adjust=partial(dial, at))
        for at, number in enumerate(numbers)
    ]
    votes = [
        asker.choice(asker.voice("duel-table-vote", parity=term(each)), PickParity(parity=each))
        for each in (PARITIES if options.roles_vote else ())
    ]
    question = asker.question(
        "alma-fria",
        [_chance(asker), *(votes or dials), *asker.change_roles(partial(ask_numbers, asker))],
        above=options.numbers_above,
        watched=enigma in asker.humans,
        enigma=None if enigma is None else Who(enigma),
        mixed=options.mixed_digits,
    )
    return _to_be_tried(asker, asker.teaching(question, "mixed_digits"))


def ask_operation(asker: Asker) -> Question:
    choices = [
        asker.choice(f"{SIGNS[each]} {asker.voice.say(term(each))}", SayOperation(operation=each))
        for each in OPERATIONS
    ]
    change_roles = asker.change_roles(partial(ask_operation, asker))
    return _to_be_tried(asker, asker.question("enigma", [_chance(asker), *choices, *change_roles]))


def ask_pieces(asker: Asker) -> Question:
    voice, problem = asker.voice, asker.view.problem
    assert problem is not None
    first, second = map(str, problem.numbers)
    ready = {parity: ReadyPieces(it) for parity, it in pieces_on_offer(asker.view).items()}
    parities = [
        asker.choice(
            voice("duel-table-parity", parity=term(each)), PickParity(parity=each), ready.get(each)
        )
        for each in (() if asker.by_hand.on else PARITIES)
    ]
    question = asker.question(
        "by-hand" if asker.by_hand.on else "resolo",
        [_chance(asker), *parities, *asker.change_roles(partial(ask_pieces, asker))],
        first=first,
        second=second,
        operation=term(problem.operation),
        reorder=asker.view.rules.options.reorder_digits,
    )
    question = asker.teaching(question, "roles_vote", "sealed_sides")
    return _by_hand(asker, question) if asker.by_hand.on else _to_be_tried(asker, question)


def _by_hand(asker: Asker, question: TypedQuestion) -> Question:
    read, preview = partial(asker.by_hand.read, asker.view), by_hand.preview
    too_late = evolve(_chance(asker), effect=partial(asker.by_hand.run_out, asker.actor))
    return evolve(
        question,
        read=read,
        preview=partial(preview, asker.voice, asker.view),
        hint=lambda: Hint(0, say("duel-table-hint-by-hand")),
        time_limit=TimeLimit(by_hand.SECONDS, too_late) if asker.by_hand.timed else None,
    )


def _to_be_tried(asker: Asker, question: Question) -> Question:
    """The usual hint leaves these says to chance, which would teach a learner nothing."""
    first = next(at for at, choice in enumerate(question.choices) if at and not choice.inactive)
    hint = Hint(first, say(f"duel-table-hint-{question.topic}"))
    return evolve(question, hint=lambda: hint) if asker.guided else question


def _chance(asker: Asker) -> Choice:
    return asker.choice(asker.voice("duel-table-leave"), LeaveToChance())
