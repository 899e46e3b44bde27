"""The review's chances follow what a player would call doing well."""

import pytest

import seeds
from rules.coach.chances import chances, signs_by_seat
from rules.core.bots import playout
from rules.treari.actions import Shield, Strike
from rules.treari.game import GAME
from seeds.editions import chance_weights
from tests.rules.treari.scenario import A1, ANA, L1, scenario, side

WEIGHTS = chance_weights(seeds.load("treari", "house"))


def anas_chance(table):
    return chances(GAME, table.state, WEIGHTS)[ANA]


@pytest.mark.parametrize("rivals", [1, 3])
@pytest.mark.parametrize(
    "better",
    [side("three"), side("four", lives=8), side("three two", lives=8), side("three", "bolt", 8)],
)
def test_more_lives_combatants_or_answers_are_a_better_chance(better, rivals):
    others = [side("three")] * rivals
    plain = side("three", lives=8)
    assert anas_chance(scenario(better, *others)) > anas_chance(scenario(plain, *others))


def test_a_blow_counts_while_it_is_in_the_air_and_not_once_it_is_stopped():
    table = scenario(side("three", "bolt"), side("four+weapon-2", "shield"))
    in_the_air = anas_chance(table.play(Strike(card="bolt", target=L1)))
    assert anas_chance(table.play(Shield(card="shield"))) < in_the_air
    table = scenario(side("four"), side("two"))
    assert anas_chance(table.send()) < anas_chance(
        scenario(side("four"), side("two")).send((A1, L1))
    )


def test_the_weights_are_for_the_signs_that_matches_show():
    noticed = set()
    for seed, seats in enumerate((2, 2, 2, 3, 8)):
        start = GAME.start(seeds.load("treari", "house"), seats, seed)
        for *_, state, _ in playout(GAME, start, ["normal"] * seats, seed):
            if not state.outcome:
                noticed.update(*signs_by_seat(GAME, state).values())
    assert noticed == set(WEIGHTS.signs)
