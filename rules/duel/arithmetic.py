"""Resolo's arithmetic: which numbers and pieces are allowed, and what they come to."""

from collections import Counter
from dataclasses import dataclass
from math import prod
from typing import Annotated, Literal, get_args

from pydantic import StringConstraints

from rules.core.phrase import Phrase, say

Operation = Literal["add", "subtract", "multiply", "divide"]
OPERATIONS: tuple[Operation, ...] = get_args(Operation)
SIGNS: dict[Operation, str] = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷"}

Parity = Literal["even", "odd"]
PARITIES: tuple[Parity, ...] = get_args(Parity)

Numbers = tuple[int, int]
# A piece keeps its digits, because "05" spends a zero that 5 does not.
Piece = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,18}$")]
Pieces = tuple[Piece, ...]


@dataclass(frozen=True)
class Calculation:
    operation: Operation
    pieces: Pieces
    result: int
    # Of a quotient before it was rounded up: "55", "33…", or none.
    decimals: Annotated[str, StringConstraints(pattern=r"^[0-9]{0,2}…?$")]

    @property
    def parity(self) -> Parity:
        return PARITIES[self.result % 2]

    def phrase(self) -> Phrase:
        """Term by term: "111 ÷ 20 = 5.55, rounded up to 6"."""
        terms = f" {SIGNS[self.operation]} ".join(self.pieces)
        if not self.decimals:
            return say("duel-word-exact", terms=terms, result=self.result)
        return say(
            "duel-word-rounded",
            terms=terms,
            units=self.result - 1,
            decimals=self.decimals,
            result=self.result,
        )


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


def divides_by_zero(operation: Operation, pieces: Pieces) -> bool:
    return operation == "divide" and not all(map(int, pieces[1:]))


def why_not_numbers(numbers: Numbers, above: int, most_digits: int) -> Phrase | None:
    # The reasons never repeat the numbers, which are still a secret.
    if min(numbers) <= above:
        return say("duel-illegal-number-low", above=above)
    if max(numbers) >= 10**most_digits:
        return say("duel-illegal-number-long", digits=most_digits)
    return None


def why_not_pieces(numbers: Numbers, operation: Operation, pieces: Pieces) -> Phrase | None:
    given, used = Counter(f"{numbers[0]}{numbers[1]}"), Counter("".join(pieces))
    if spare := used - given:
        return say("duel-illegal-digits-spare", digits=tuple(sorted(spare)), count=len(spare))
    if missing := tuple(sorted((given - used).elements())):
        return say("duel-illegal-digits-missing", digits=missing, count=len(missing))
    if len(pieces) < 2:
        return say("duel-illegal-one-piece")
    if divides_by_zero(operation, pieces):
        return say("duel-illegal-zero-divisor")
    return None
