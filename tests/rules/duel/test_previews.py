import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.duel import previews
from rules.duel.actions import (
    Attack,
)
from rules.duel.events import Landed
from tests.rules.duel.scenario import (
    ANA,
    LUIS,
    Duel,
    body,
)


def test_the_preview_of_an_extra_turn_is_what_then_happens():
    duel = Duel(body("feet legs"), body(guards="head")).play("attack head", "attack feet")
    preview = previews.aftermath(duel.extra_for(LUIS).view, duel.read("attack legs"))
    assert preview == (duel.play("attack legs").state.bodies, duel.told(Landed))
    assert not preview.bodies[ANA].alive


@pytest.mark.parametrize(
    ("rival", "lethal"),
    [(body("head"), True), (body("head", "head"), False), (body("head feet", "feet"), False)],
)
def test_an_attack_is_lethal_only_on_the_last_part_with_no_guard(rival, lethal):
    assert previews.is_lethal(Duel(body(), rival).view, Attack(rival=LUIS, part="head")) == lethal


def test_a_piercing_attack_is_lethal_through_a_guard_only_in_the_extra_turn():
    duel = Duel(body(), body("head", "head"), extra_attack_pierces=True)
    attack = duel.read("attack head")
    assert not previews.is_lethal(duel.view, attack)
    assert previews.is_lethal(duel.play(attack, "defend").extra_for(ANA).view, attack)


def test_an_answer_shows_what_it_leaves_in_the_air():
    duel = Duel(counters_answered=True, reckoning="after-counter").play("attack head")

    def outlook(words):
        answer = duel.read(words)
        parts = [landed.part for landed in previews.left_in_air(duel.view, answer).landings]
        return parts, previews.ends_exchange(duel.view, answer)

    assert (outlook("defend"), outlook("attack feet")) == (([], True), (["head", "feet"], False))
    duel.play("attack feet")
    assert (outlook("defend"), outlook("press on")) == (([], True), (["head", "feet"], False))


def test_each_digit_is_seen_to_move_to_its_piece():
    assert previews.digit_paths((86, 21), ("218", "6")) == [
        ("2", (1, 0), (0, 0)),
        ("1", (1, 1), (0, 1)),
        ("8", (0, 0), (0, 2)),
        ("6", (0, 1), (1, 0)),
    ]


def test_digits_that_keep_their_order_do_not_cross():
    sources = [path.source for path in previews.digit_paths((111, 21), ("1", "11", "2", "1"))]
    assert sources == sorted(sources)


@given(st.tuples(*[st.integers(11, 999_999_999)] * 2), st.randoms(use_true_random=False))
def test_every_digit_goes_to_one_place(numbers, random):
    digits = [*f"{numbers[0]}{numbers[1]}"]
    random.shuffle(digits)
    cut = random.randrange(1, len(digits))
    pieces = "".join(digits[:cut]), "".join(digits[cut:])
    paths = previews.digit_paths(numbers, pieces)
    assert (
        len({path.source for path in paths}) == len({path.target for path in paths}) == len(digits)
    )
    for digit, (number, old_place), (piece, new_place) in paths:
        assert str(numbers[number])[old_place] == digit == pieces[piece][new_place]
