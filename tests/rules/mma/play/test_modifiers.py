"""What is added to the die: M27 to M33."""

import pytest

from tests.rules.mma.scenario import ANA, LUIS, duel


@pytest.mark.rule("M27")
def test_strength_lasts_until_the_rival_burns_some():
    table = duel("jab strength", "jab jab strength").round("strength jab", "jab", (1, 2))
    assert (table.terms(ANA), table.terms(LUIS)) == ({"strength": 2}, {})
    assert table.on().round(dice=(1, 4)).terms(ANA) == {"strength": 2}
    table.on().round("jab", "strength jab")
    assert (table.terms(ANA), table.terms(LUIS)) == ({}, {"comeback": 2})


@pytest.mark.rule("M27")
def test_strength_burnt_together_gives_neither_anything():
    table = duel("jab strength", "jab strength").round("strength jab", "strength jab")
    assert table.terms(ANA) == table.terms(LUIS) == {}


@pytest.mark.rule("M28")
@pytest.mark.parametrize(
    ("ana", "luis", "terms"),
    [
        ("stamina stamina", "stamina", {"double-fuel": 2}),
        ("stamina morale", "stamina", {"double-fuel": 2}),
        ("stamina stamina", "stamina stamina", {}),
    ],
)
def test_two_fuel_cards_against_one_give_two(ana, luis, terms):
    table = duel("jab morale", "jab jab").round(f"{ana} jab", f"{luis} jab")
    assert (table.terms(ANA), table.terms(LUIS)) == (terms, {})
    assert "double-fuel" not in table.on().round().terms(ANA)


@pytest.mark.rule("M31")
def test_whoever_levels_the_fight_has_two_in_the_last_round():
    table = duel("jab", "jab jab").round().on().round(dice=(1, 2))
    assert table.terms(ANA) == table.terms(LUIS) == {}
    table.on().round()
    assert (table.terms(ANA), table.terms(LUIS)) == ({}, {"comeback": 2})


@pytest.mark.rule("M32")
@pytest.mark.parametrize(("triad", "bonus"), [("knee", None), ("knee jab", 2), ("jab cross", 2)])
def test_attacking_a_specialist_in_their_style_gives_them_two_once(triad, bonus):
    table = duel(triad, "low-kick").set(LUIS, speciality="boxing").round(triad, "low-kick")
    assert table.terms(LUIS).get("specialist") == bonus
    assert "specialist" not in table.terms(ANA)


@pytest.mark.rule("M33")
def test_a_fresh_injury_costs_one_and_an_old_one_two():
    table = duel("jab", "jab jab").set(LUIS, injuries=2).round(dice=(1, 2))
    assert table.terms(LUIS) == {"old-injuries": -4}
    assert table.on().round().terms(LUIS) == {"fresh-injuries": -1, "old-injuries": -4}


@pytest.mark.rule("M33")
def test_the_price_of_injuries_is_an_option():
    table = duel("jab", "jab jab", fresh_injury_penalty=2, old_injury_penalty=1)
    table.set(LUIS, injuries=1).round(dice=(3, 1)).on().round()
    assert table.terms(LUIS) == {"fresh-injuries": -2, "old-injuries": -1}
