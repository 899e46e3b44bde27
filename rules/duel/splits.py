"""Ready pieces of each parity, for chance, for bots and for a Resolo who would rather not type."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import permutations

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
    for pieces in _candidates(str(numbers[0]), str(numbers[1]), operation):
        if not divides_by_zero(operation, pieces):
            found.setdefault(PARITIES[result_of(operation, pieces) % 2], pieces)
            if len(found) == 2:
                break
    return found


def _candidates(first: str, second: str, operation: Operation) -> Iterator[Pieces]:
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
