"""What is added to the die: M27 to M33."""

import pytest

from rules.mma import actions as a
from rules.mma.clash import Term
from rules.mma.game import GAME
from rules.mma.previews import Forecast, forecast
from rules.mma.state import Plan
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


@pytest.mark.rule("M29")
@pytest.mark.parametrize(
    ("margin", "more"),
    [(1, []), (2, []), (3, ["side-control"]), (4, ["side-control", "mount"])],
)
def test_a_wider_win_opens_better_positions(margin, more):
    table = duel("jab", "jab").round(dice=(1, 1 + margin))
    assert table.asked == (LUIS, "position")
    offered = [action.position for action in GAME.legal(table.state)]
    assert offered == ["distance", "clinch", "guard", *more]
    for position in {"side-control", "mount"} - set(more):
        assert table.refusal(a.choose_position(position=position)) == "margin-too-small"
    assert table.on(offered[-1]).state.fight.position == offered[-1]


@pytest.mark.rule("M30")
@pytest.mark.parametrize(
    ("position", "bonus"),
    [("distance", 0), ("clinch", 1), ("guard", 1), ("side-control", 2), ("mount", 3)],
)
def test_a_position_favours_whoever_picked_it(position, bonus):
    table = duel("jab", "jab jab").round(dice=(5, 1)).on(position).round()
    assert table.terms(ANA).get("position", 0) == bonus
    assert "position" not in table.terms(LUIS)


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


def test_the_forecast_gives_the_terms_that_a_plan_will_have():
    table = duel("", "hip-throw block strength").set(LUIS, injuries=1)
    plan = Plan(("strength", "stamina"), ("hip-throw", "block"))
    own = (Term("strength", 2), Term("double-fuel", 2), Term("old-injuries", -2))
    assert forecast(table.view, plan) == Forecast((3, None), own, (Term("specialist", 2),), True)
    assert forecast(table.view, Plan()) == Forecast((), own[2:], (), False)


def test_the_challengers_forecast_counts_a_triad_that_has_no_fuel_yet():
    table = duel("hip-throw", "jab").set(ANA, speciality="boxing").commit("jab")
    ahead = forecast(table.view, Plan(triad=("hip-throw",)))
    assert ahead == Forecast((2,), (), (Term("specialist", 2),), plays_into_specialist=True)
