"""Resolo's arithmetic: which numbers and pieces are allowed, and what they come to (D13 to D18)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, combinations, pairwise, permutations
from math import prod

from rules.core.phrase import Phrase, say
from rules.duel.state import PARITIES, Calculation, Numbers, Operation, Parity, Pieces, Problem


def result_of(operation: Operation, pieces: Pieces) -> int:
    """From left to right, exactly, and rounded up once at the end."""
    rest = map(int, pieces)
    first = next(rest)
    if operation == "add":
        return first + sum(rest)
    if operation == "subtract":
        return first - sum(rest)
    if operation == "multiply":
        return first * prod(rest)
    return -(-first // prod(rest))


def calculate(operation: Operation, pieces: Pieces) -> Calculation:
    decimals = _decimals(pieces) if operation == "divide" else ""
    return Calculation(operation, pieces, result_of(operation, pieces), decimals)


def _decimals(pieces: Pieces) -> str:
    first, *rest = map(int, pieces)
    divisor = prod(rest)
    hundredths, more = divmod(100 * (first % divisor), divisor)
    return f"{hundredths:02}…" if more else f"{hundredths:02}".rstrip("0")


def _divides_by_zero(operation: Operation, pieces: Pieces) -> bool:
    return operation == "divide" and not all(map(int, pieces[1:]))


def why_not_numbers(numbers: Numbers, above: int, most_digits: int) -> Phrase | None:
    # The reasons never repeat the numbers, which are still a secret.
    if min(numbers) <= above:
        return say("duel-illegal-number-low", above=above)
    if max(numbers) >= 10**most_digits:
        return say("duel-illegal-number-long", digits=most_digits)
    return None


def why_not_mixed(numbers: Numbers) -> Phrase | None:
    """Digits all of one kind would force Resolo's vote, and so give Alma fría two (D31)."""
    mixed = all(len({int(digit) % 2 for digit in str(number)}) == 2 for number in numbers)
    return None if mixed else say("duel-illegal-number-unmixed")


def why_not_pieces(problem: Problem, pieces: Pieces, reorder: bool) -> Phrase | None:
    first, second = map(str, problem.numbers)
    given, used = Counter(first + second), Counter("".join(pieces))
    if spare := used - given:
        return say("duel-illegal-digits-spare", digits=tuple(sorted(spare)), count=len(spare))
    if missing := tuple(sorted((given - used).elements())):
        return say("duel-illegal-digits-missing", digits=missing, count=len(missing))
    if len(pieces) < 2:
        return say("duel-illegal-one-piece")
    if not reorder and "".join(pieces) != first + second:
        return say("duel-illegal-reordered", first=first, second=second)
    if not reorder and len(first) not in accumulate(map(len, pieces)):
        return say("duel-illegal-joined", first=first, second=second)
    if _divides_by_zero(problem.operation, pieces):
        return say("duel-illegal-zero-divisor", reorder=reorder)
    return None


@lru_cache(maxsize=256)
def ready_pieces(numbers: Numbers, operation: Operation, reorder: bool) -> Mapping[Parity, Pieces]:
    """The plainest pieces for each parity that a brief look finds. There is always one.

    They serve chance, the bots, and a Resolo who would rather not type.
    """
    first, second = str(numbers[0]), str(numbers[1])
    found: dict[Parity, Pieces] = {}
    for pieces in _regroupings(first, second, operation) if reorder else _cuts(first, second):
        if not _divides_by_zero(operation, pieces):
            found.setdefault(PARITIES[result_of(operation, pieces) % 2], pieces)
            if len(found) == 2:
                break
    return found


def _regroupings(first: str, second: str, operation: Operation) -> Iterator[Pieces]:
    digits = first + second
    yield first, second
    yield tuple(digits)
    # Last digits alone settle the parity of a sum, a difference or a product. In a ring of the
    # even digits and then the odd ones, every kind of pair is side by side somewhere.
    ring = "".join(sorted(digits, key="13579".__contains__))
    for start in range(len(ring)):
        turned = ring[start:] + ring[:start]
        yield turned[:-1], turned[-1]
    yield digits[:-2], digits[-2], digits[-1]
    if operation == "divide":
        for one, other in dict.fromkeys(permutations(digits, 2)):
            rest = digits.replace(one, "", 1).replace(other, "", 1)
            yield one, other + rest
            yield rest + one, other
            yield rest, one + other
            yield rest, one, other


def _cuts(first: str, second: str) -> Iterator[Pieces]:
    """With up to two cuts. If any can change the parity of a sum, a difference or a product,
    a single one can."""
    digits = first + second
    places = [place for place in range(1, len(digits)) if place != len(first)]
    for count in range(3):
        for cuts in combinations(places, count):
            edges = sorted((0, len(first), len(digits), *cuts))
            yield tuple(digits[start:end] for start, end in pairwise(edges))
