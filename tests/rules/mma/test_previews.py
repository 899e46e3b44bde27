"""What a fighter is told before choosing."""

import pytest

from rules.mma import actions as a
from rules.mma.events import Term
from rules.mma.previews import (
    Forecast,
    Prospect,
    Stakes,
    bulk_odds,
    draw_would_dope,
    forecast,
    stakes,
)
from rules.mma.state import Plan
from tests.rules.mma.scenario import ANA, LUIS, duel, filler, scenario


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


def test_the_odds_of_a_bulk_roll():
    assert bulk_odds(scenario("bulk").view) == (30 / 36, 10 / 36)
    assert bulk_odds(duel("", "bulk").view) == (26 / 36, 15 / 36)


@pytest.mark.rule("M48")
def test_the_draw_that_would_dope_is_known_beforehand():
    assert [draw_would_dope(scenario(filler(size)).view) for size in (11, 12)] == [False, True]


@pytest.mark.rule("M15")
def test_both_see_the_stakes_before_the_answer():
    table = scenario().set(LUIS, prestige=10, knockouts=2).set(ANA, knockouts=1)
    expected = Stakes(Prospect(ANA, 1, 1, 3, 1, False), Prospect(LUIS, 2, 1, 2, 2, True), 1)
    assert stakes(table.view, LUIS) == expected
    assert stakes(table.do(a.Challenge(rival=LUIS)).view) == expected
