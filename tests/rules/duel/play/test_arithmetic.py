from fractions import Fraction
from functools import reduce
from itertools import combinations, permutations
from math import ceil
from operator import add, mul, sub, truediv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import IllegalAction
from rules.duel import reckon
from rules.duel.actions import SayNumbers, SayPieces
from rules.duel.events import Reckoned
from rules.duel.play.arithmetic import calculate, ready_pieces, result_of, why_not_pieces
from rules.duel.state import OPERATIONS, Problem
from seeds.voice import Voice
from tests.rules.duel.scenario import (
    ANA,
    GAME,
    LUIS,
    MARTA,
    full_cast,
    in_english,
    named,
)

numbers = st.tuples(*[st.integers(11, 999_999_999)] * 2)


def refusal(*words):
    with pytest.raises(IllegalAction) as refused:
        reckon(*words)
    return refused.value.reason


@pytest.mark.rule("D15")
def test_the_originals_sum():
    assert reckon((111, 20), "sumar", "1 11 2 0") == 14
    [reckoned] = full_cast("111 y 20", "sumar", "1, 11, 2, 0").told(Reckoned)
    assert (reckoned.resolo, reckoned.gainer) == (MARTA, ANA)
    assert in_english(reckoned.calculation.phrase()) == "1 + 11 + 2 + 0 = 14"


@pytest.mark.rule("D15", "D16")
@pytest.mark.parametrize(
    ("operation", "pieces", "result"),
    [("+", "111 20", 131), ("+", "101 21", 122), ("-", "21 1 01", 19), ("*", "02 11 1", 22)],
)
def test_digits_go_in_any_grouping_and_order(operation, pieces, result):
    assert reckon((111, 20), operation, pieces) == result


@pytest.mark.rule("D16")
@pytest.mark.parametrize(
    ("pieces", "reason"),
    [
        ("111 2", "You have yet to use the digit 0."),
        ("1 20", "You have yet to use the digits 1 and 1."),
        ("111 020", "Too many of the digit 0: use each digit of the numbers once."),
        ("117 230", "Too many of the digits 3 and 7: use each digit of the numbers once."),
        ("11120", "Make at least two pieces."),
    ],
)
def test_every_digit_is_used_once_in_at_least_two_pieces(pieces, reason):
    assert in_english(refusal((111, 20), "+", pieces)) == reason
    move = SayPieces(pieces=tuple(pieces.split()))
    assert in_english(GAME.why_not(full_cast("111 20", "+").view, move)) == reason


@pytest.mark.rule("D16")
def test_a_number_has_at_most_nine_digits():
    assert full_cast("999999999 11").state.phase == "enigma"
    assert full_cast().refusal("11 1000000000") == "number-long"
    assert full_cast().refusal(SayNumbers(numbers=(10**5000, 11))) == "number-long"
    assert full_cast(most_digits=3).refusal("1000 11") == "number-long"
    assert named(refusal((10**9, 11), "+", "1000000000 11")) == "number-long"


@pytest.mark.rule("D17")
@pytest.mark.parametrize(("first", "result"), [(91, 10), (1009, 101), (90, 9)])
def test_decimals_are_rounded_up(first, result):
    assert reckon((first, 100), "/", f"{first} 010") == result


@pytest.mark.rule("D17")
@pytest.mark.parametrize(
    ("pieces", "line"),
    [
        ("91 10", "91 ÷ 10 = 9,1, que sube a 10"),
        ("101 20", "101 ÷ 20 = 5,05, que sube a 6"),
        ("10 3 1", "10 ÷ 3 ÷ 1 = 3,33…, que sube a 4"),
        ("90 10", "90 ÷ 10 = 9"),
    ],
)
def test_the_rounding_is_shown(pieces, line):
    assert Voice("es").say(calculate("divide", tuple(pieces.split())).phrase()) == line


@pytest.mark.rule("D18")
@given(st.lists(st.integers(1, 10**9), min_size=2, max_size=6))
def test_the_work_goes_from_left_to_right_and_is_rounded_once(values):
    for operation, step in zip(OPERATIONS, (add, sub, mul, truediv), strict=True):
        exact = reduce(step, map(Fraction, values))
        assert result_of(operation, tuple(map(str, values))) == ceil(exact)


@pytest.mark.rule("D18")
@pytest.mark.parametrize(
    ("operation", "pieces", "result", "gainer"),
    [("-", "20 111", -91, LUIS), ("-", "1 11 20", -30, ANA), ("/", "0 2111", 0, ANA)],
)
def test_a_result_can_be_negative_and_zero_is_even(operation, pieces, result, gainer):
    duel = full_cast("111 20", operation, pieces)
    assert (duel.state.calculation.result, duel.state.actor) == (result, gainer)


@pytest.mark.rule("D18")
def test_resolo_tries_again_after_dividing_by_zero():
    duel = full_cast("111 200", "/")
    assert duel.refusal("111 0 20") == duel.refusal("1112 00") == "zero-divisor"
    assert duel.play("111 002").state.calculation.result == 56
    assert reckon((111, 20), "*", "111 2 0") == 0


@given(numbers, st.sampled_from(OPERATIONS))
def test_ready_pieces_are_allowed_and_have_their_parity(numbers, operation):
    splits = ready_pieces(numbers, operation, True)
    assert splits
    for parity, pieces in splits.items():
        assert why_not_pieces(Problem(numbers, operation), pieces, True) is None
        assert calculate(operation, pieces).parity == parity


@pytest.mark.parametrize("operation", ["add", "subtract", "multiply"])
def test_ready_pieces_miss_no_parity_of_a_sum_a_difference_or_a_product(operation):
    def every_split(digits):
        for row in map("".join, permutations(digits)):
            for cuts in (c for count in (1, 2, 3) for c in combinations((1, 2, 3), count)):
                yield tuple(row[a:b] for a, b in zip((0, *cuts), (*cuts, 4), strict=True))

    for first, second in permutations((11, 12, 21, 22, 13, 24), 2):
        possible = {calculate(operation, p).parity for p in every_split(f"{first}{second}")}
        assert set(ready_pieces((first, second), operation, True)) == possible


@pytest.mark.rule("D18")
def test_pieces_that_divide_by_zero_are_refused_as_an_action_too():
    assert full_cast("111 20", "divide").refusal(SayPieces(pieces=("1112", "0"))) == "zero-divisor"
