"""What a seat cannot see, from which undo follows."""

import pytest

from rules.mma import actions as a
from rules.mma.game import GAME
from tests.rules.mma.scenario import ANA, KIT, LUIS, TRIAD, duel, filler, scenario


def reveals(table, action, to):
    before = GAME.secrets(table.state, to)
    return bool(before - GAME.secrets(table.do(action).state, to))


@pytest.mark.parametrize("held", [12, 13])
def test_a_doping_test_reveals_its_result_to_the_accuser(held):
    assert reveals(scenario(KIT, filler(held)), a.DemandTest(rival=LUIS), to=ANA)
    fight = scenario(filler(held), KIT, refill_after_fight=0).fight()
    assert reveals(fight, a.DemandTest(rival=ANA), to=LUIS)


@pytest.mark.parametrize("luis", [KIT, "stamina jab"])
def test_picking_a_position_reveals_whether_the_rival_has_fuel(luis):
    table = scenario(KIT, luis, refill_after_fight=0).fight().round()
    assert reveals(table, a.ChoosePosition(position="clinch"), to=ANA)


def test_taking_the_top_of_the_basket_reveals_the_card_under_it():
    assert reveals(scenario(basket="knee cross", phase="draw"), a.Draw(source="basket"), to=ANA)
    assert not reveals(scenario(basket="knee", phase="draw"), a.Draw(source="basket"), to=ANA)


@pytest.mark.parametrize("action", [a.Discard(card="jab"), a.Challenge(rival=LUIS)])
def test_a_move_can_give_away_ones_own_hand_and_nothing_else(action):
    assert reveals(scenario(), action, to=LUIS)
    assert not reveals(scenario(), action, to=ANA)


def test_picks_and_spoils_reveal_nothing():
    for seat in (ANA, LUIS):
        assert not reveals(scenario().fight(), a.Pick(card="jab"), to=seat)
        table = duel("overhand", TRIAD).round("overhand", TRIAD, (4, 1))
        assert not reveals(table, a.Take(card="jab"), to=seat)
        assert not reveals(table, a.Keep(card="knee"), to=seat)
