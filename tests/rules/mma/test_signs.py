"""The review's chances move the way that a player would expect."""

import pytest

from rules.coach.chances import chances
from rules.mma.game import GAME
from seeds.editions import chance_weights
from tests.rules.mma.scenario import ANA, KIT, LUIS, duel, scenario


def anas_chance(table):
    return chances(GAME, table.state, chance_weights(table.state.rules))[ANA]


def test_equals_have_even_chances():
    assert anas_chance(scenario()) == pytest.approx(0.5)


def test_prestige_a_better_hand_and_a_hurt_rival_each_count():
    ahead = [anas_chance(scenario().set(ANA, prestige=it)) for it in (5, 8, 14)]
    assert ahead[0] < ahead[1] < ahead[2] > 0.9
    assert anas_chance(scenario(f"{KIT} strength")) > 0.5
    assert anas_chance(scenario().set(LUIS, injuries=2)) > 0.5


def test_a_round_counts_for_whoever_won_it():
    won, lost = (anas_chance(duel("jab", "jab").round(dice=it).on()) for it in ((2, 1), (1, 2)))
    assert lost < 0.5 < won
