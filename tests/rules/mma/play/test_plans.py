"""Picking and committing a round: M17."""

import pytest

from rules.mma import actions as a
from rules.mma.events import Accepted, Committed
from rules.mma.game import GAME
from tests.rules.mma.scenario import ANA, KIT, LUIS, duel, scenario


@pytest.mark.rule("M17")
def test_the_challenged_commits_first_in_secret_and_fuel_burns_at_the_reveal():
    table = scenario("stamina jab", "stamina strength cross").fight()
    assert table.asked == (LUIS, "commit")
    assert table.commit("stamina strength cross").asked == (ANA, "commit")
    assert table.events[1:] == [Accepted(LUIS), Committed(LUIS, 1)]
    assert (table.view.hand_sizes, table.state.basket) == ((2, 3), ())
    assert table.commit("jab", (1, 1)).hand(LUIS) == "cross jab"
    assert sorted(table.state.basket) == ["stamina", "stamina", "strength"]


@pytest.mark.rule("M17")
def test_a_plan_takes_two_fuel_and_three_techniques_at_most():
    table = duel("", "jab jab cross knee bulk").pick("stamina stamina jab cross")
    assert table.refusal(a.Pick(card="stamina")) == "fuel-full"
    assert table.refusal(a.Pick(card="cross")) == "picked-already"
    assert table.refusal(a.Pick(card="bulk")) == "not-for-a-round"
    assert table.refusal(a.Pick(card="suplex")) == "not-held"
    assert table.pick("jab").refusal(a.Pick(card="knee")) == "triad-full"
    assert table.view.plan.triad == ("jab", "cross", "jab")


@pytest.mark.rule("M17")
def test_a_plan_needs_a_technique_from_whoever_holds_one():
    assert duel("", "block").pick("stamina").refusal(a.Commit()) == "no-technique"
    assert duel("", "bulk").pick("stamina").allows(a.Commit())


@pytest.mark.rule("M17")
def test_morale_alone_runs_any_round_but_the_first():
    table = scenario(KIT, "stamina morale morale").fight().pick("morale")
    assert table.refusal(a.Commit()) == table.refusal(a.Pick(card="morale")) == "first-round-fuel"
    table.commit("").commit("jab", (1, 1)).on()
    assert table.refusal(a.Commit()) == "no-fuel"
    assert table.pick("morale").allows(a.Commit())


def test_a_rival_cannot_tell_how_much_was_picked():
    few, many = (
        duel("", "jab cross").pick(picks) for picks in ("jab", "stamina stamina jab cross")
    )
    assert GAME.view(few.state, ANA) == GAME.view(many.state, ANA)


@pytest.mark.rule("M17")
def test_fuel_can_be_picked_after_the_triad():
    plan = duel("jab", "jab cross").pick("jab cross stamina").state.plan
    assert (plan.fuel, plan.triad) == (("stamina",), ("jab", "cross"))
