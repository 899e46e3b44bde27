"""Ready pieces of each parity, for chance, for bots and for a Resolo who would rather not type."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import combinations, permutations

from rules.duel.arithmetic import (
    PARITIES,
    Numbers,
    Operation,
    Parity,
    Pieces,
    divides_by_zero,
    result_of,
)


@lru_cache(maxsize=256)
def ready_splits(numbers: Numbers, operation: Operation) -> Mapping[Parity, Pieces]:
    """The plainest pieces for each parity that a brief look finds. There is always one."""
    found: dict[Parity, Pieces] = {}
    for pieces in _candidates(str(numbers[0]), str(numbers[1])):
        if not divides_by_zero(operation, pieces):
            found.setdefault(PARITIES[result_of(operation, pieces) % 2], pieces)
            if len(found) == len(PARITIES):
                break
    return found


def _candidates(first: str, second: str) -> Iterator[Pieces]:
    digits = first + second
    yield first, second
    yield tuple(digits)
    for cut in range(1, len(digits)):
        yield digits[:cut], digits[cut:]
    # Last digits alone settle the parity of a sum, a difference or a product.
    for one, other in dict.fromkeys(permutations(digits, 2)):
        rest = digits.replace(one, "", 1).replace(other, "", 1)
        yield rest + one, other
        yield other, rest + one
        yield rest, one, other
    for left, right in combinations(range(1, len(digits)), 2):
        yield digits[:left], digits[left:right], digits[right:]
