"""The questions for Alma fría, Enigma and Resolo. A bare Enter leaves each say to chance."""

from functools import partial

from rules.core.phrase import Who
from rules.core.values import evolve
from rules.duel.actions import LeaveToChance, PickParity, SayNumbers, SayOperation
from rules.duel.state import OPERATIONS, PARITIES, SIGNS, Numbers, term
from screens.duel.asking import Asking
from screens.table.question import Choice, Question


def ask_numbers(asking: Asking, numbers: Numbers | None = None, focus: int = 0) -> Question:
    """Besides the box there are two dials, for an Alma fría who would rather not type."""
    options, enigma = asking.view.rules.options, asking.view.holder("enigma")
    sayable = range(options.numbers_above + 1, 10**options.most_digits)
    first, second = numbers or (sayable[0], sayable[1])

    def dial(index: int, step: int) -> Question:
        turned = [first, second]
        if turned[index] - step in sayable:
            turned[index] -= step  # Up is a step of -1.
        return ask_numbers(asking, (turned[0], turned[1]), focus=1 + index)

    move = SayNumbers(numbers=(first, second))
    dials = [
        evolve(asking.choice(f"↑↓ {number}", move), adjust=partial(dial, index), spot=None)
        for index, number in enumerate(move.numbers)
    ]
    return asking.question(
        "alma-fria",
        [_chance(asking), *dials, *asking.recast(partial(ask_numbers, asking))],
        focus,
        above=options.numbers_above,
        watched=enigma in asking.humans,
        enigma=None if enigma is None else Who(enigma),
    )


def ask_operation(asking: Asking) -> Question:
    choices = [
        asking.choice(f"{SIGNS[each]} {asking.voice.say(term(each))}", SayOperation(operation=each))
        for each in OPERATIONS
    ]
    recast = asking.recast(partial(ask_operation, asking))
    return asking.question("enigma", [_chance(asking), *choices, *recast])


def ask_pieces(asking: Asking) -> Question:
    problem = asking.view.problem
    assert problem is not None
    first, second = problem.numbers
    choices = [
        asking.choice(asking.voice("duel-table-parity", parity=term(each)), PickParity(parity=each))
        for each in PARITIES
    ]
    return asking.question(
        "resolo",
        [_chance(asking), *choices, *asking.recast(partial(ask_pieces, asking))],
        first=str(first),
        second=str(second),
        operation=term(problem.operation),
    )


def _chance(asking: Asking) -> Choice:
    return asking.choice(asking.voice("duel-table-leave"), LeaveToChance())
