"""What is won and lost, and how the match ends: M3, M4, M40 and M41."""

import pytest

from rules.core.state import Outcome
from rules.mma import actions as a
from rules.mma.events import FightEnded, TurnBegan
from tests.rules.mma.scenario import ANA, INIGO, KIT, LUIS, MORALE, beating, duel, scenario


@pytest.mark.rule("M3")
@pytest.mark.parametrize(("before", "outcome"), [(13, None), (14, Outcome((ANA,), "prestige"))])
def test_fifteen_prestige_wins_at_once_however_it_comes(before, outcome):
    def table():
        return scenario(f"{MORALE} {KIT}", f"{KIT} jab").set(ANA, prestige=before)

    assert table().do(a.TradeMorale()).state.outcome == outcome
    assert table().do(a.Challenge(rival=LUIS), a.Refuse()).state.outcome == outcome
    assert table().fight().round().on().round().state.outcome == outcome


@pytest.mark.rule("M4")
def test_the_last_fighter_left_wins():
    table = scenario().set(LUIS, knockouts=2, prestige=9).fight().round("jab", "jab", (6, 1))
    table.on("mount").round("jab", "", (6, 1))
    assert table.state.outcome == Outcome((ANA,), "last-standing")


@pytest.mark.rule("M4")
@pytest.mark.parametrize(("luis", "winners"), [(4, (ANA,)), (5, (ANA, LUIS)), (6, (LUIS,))])
def test_the_lap_limit_goes_to_the_highest_prestige_still_in(luis, winners):
    table = scenario(KIT, KIT, "", max_laps=2).set(LUIS, prestige=luis)
    table.set(INIGO, prestige=9, out=True).skip_to(ANA).skip_to(LUIS)
    assert (table.state.lap, table.last(TurnBegan)) == (2, TurnBegan(LUIS, 2))
    assert table.do(a.EndTurn()).state.outcome == Outcome(winners, "lap-limit")


@pytest.mark.rule("M4")
def test_prestige_never_falls_below_zero():
    assert scenario().set(ANA, prestige=0).do(a.DemandTest(rival=LUIS)).prestige == [0, 5]
    assert scenario().set(LUIS, prestige=0).fight().round().on().do(a.Retire()).prestige == [7, 0]


@pytest.mark.rule("M40")
def test_a_win_on_points_gives_one_whatever_the_stake_and_costs_nothing():
    table = duel("jab", "jab jab").round().on().round()
    assert (table.last(FightEnded), table.prestige) == (
        FightEnded("points", ANA, LUIS, 1, 0),
        [6, 5],
    )
    favourite = scenario(KIT, f"{KIT} jab").set(LUIS, prestige=10).fight().round().on().round()
    assert favourite.prestige == [6, 10]


@pytest.mark.rule("M41")
@pytest.mark.parametrize(("luis", "prestige"), [(5, [7, 4, 5]), (10, [8, 8, 5])])
def test_a_ko_gives_one_and_the_losers_stake(luis, prestige):
    assert beating(6, prestige=luis).prestige == prestige


@pytest.mark.rule("M41")
def test_so_does_a_retirement():
    table = scenario().set(ANA, prestige=3).set(LUIS, prestige=10).fight().round().on()
    assert table.do(a.Retire()).prestige == [7, 7]
