"""Who wins a round, and by how much."""

import pytest

from rules.mma.events import FightEnded
from tests.rules.mma.scenario import ANA, LUIS, duel


@pytest.mark.rule("M16")
def test_a_fight_starts_at_distance_and_two_wins_end_it():
    table = duel("jab", "jab jab").round()
    assert (table.result.position, table.terms(ANA), table.finish) == ("distance", {}, None)
    assert table.on().round().finish == "points"
    assert table.asked == (LUIS, "draw")


@pytest.mark.rule("M16")
def test_a_level_fight_goes_to_a_third_round():
    table = duel("jab", "jab jab").round().on().round(dice=(1, 2))
    assert table.finish is None
    assert table.on().round(dice=(4, 1)).result.round == 3
    assert table.last(FightEnded).winner == ANA


@pytest.mark.rule("M23", "M24")
def test_a_defence_wins_the_round_by_one_with_no_roll_injury_or_spoils():
    table = duel("overhand strength", "block").round("strength overhand", "block", (6, 1))
    result = table.result
    assert (result.winner, result.victory, result.margin, result.injuries) == (
        LUIS,
        "defence",
        1,
        0,
    )
    assert [(side.dice, side.terms) for side in result.sides] == [((), ()), ((), ())]
    assert (table.hand(LUIS), table.asked) == ("block stamina stamina", (LUIS, "position"))


@pytest.mark.rule("M24")
def test_a_roll_won_with_no_attack_counts_as_a_defence():
    table = duel("sprawl strength", "jab").round("strength stamina sprawl", "jab", (6, 1))
    result = table.result
    assert (result.winner, result.victory, result.margin, result.injuries) == (
        ANA,
        "harmless",
        1,
        0,
    )
    assert (table.hand(LUIS), table.finish) == ("jab stamina stamina", None)


@pytest.mark.rule("M25")
@pytest.mark.parametrize(
    ("dice", "totals", "winner", "margin"), [((3, 2), [4, 2], ANA, 2), ((1, 3), [2, 3], LUIS, 1)]
)
def test_the_higher_total_wins_by_the_difference(dice, totals, winner, margin):
    result = duel("cross", "jab").round("cross", "jab", dice).result
    assert [side.total for side in result.sides] == totals
    assert (result.winner, result.margin) == (winner, margin)


@pytest.mark.rule("M26")
def test_equal_totals_are_rolled_again():
    result = duel("cross", "jab").round("cross", "jab", (3, 4, 1, 4)).result
    assert [side.dice for side in result.sides] == [(3, 1), (4, 4)]
    assert (result.winner, result.margin) == (LUIS, 2)


@pytest.mark.rule("M24")
def test_a_win_by_defence_has_no_terms_and_no_injury_however_small_a_margin_injures():
    table = duel("block", "jab strength", injury_margin=1).round("block", "strength jab")
    assert (table.terms(ANA), table.terms(LUIS), table.each("injuries")) == ({}, {}, [0, 0])
