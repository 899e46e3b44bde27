"""How the hard bot judges the end of a turn."""

import pytest

import seeds
from rules.core.bots import playout
from rules.treari.bots import outlook as judging
from rules.treari.bots.outlook import outlook
from rules.treari.bots.traits import traits
from rules.treari.bots.weights import WEIGHTS
from rules.treari.game import GAME
from tests.rules.treari.scenario import ANA, LUIS, scenario, side


def test_the_weights_are_for_the_traits_that_matches_show():
    noticed = set()
    for seed in range(6):
        start = GAME.start(seeds.load("treari"), 3, seed)
        for *_, state, _ in playout(GAME, start, ["normal"] * 3, seed):
            if not state.outcome and state.phase == "main":
                noticed.update(*(found for _, found in traits(state)))
    assert noticed == set(WEIGHTS)


def test_two_players_share_the_whole_chance():
    state = scenario(side("two four", "bolt"), side("three", "shield", lives=5)).state
    assert outlook(state, ANA) + outlook(state, LUIS) == pytest.approx(1)


@pytest.mark.parametrize("bystanders", [0, 2])
@pytest.mark.parametrize(
    "better",
    [side("four"), side("three two"), side("three+militia"), side("three", "bolt")],
)
def test_more_is_better_for_its_owner(better, bystanders):
    def chance(own):
        return outlook(scenario(own, *[side("three")] * (1 + bystanders)).state, ANA)

    assert chance(better) > chance(side("three"))


def test_haste_makes_a_rivals_life_worth_more_only_in_a_crowd(monkeypatch):
    def gain(seats):
        before, after = (
            scenario(side(), side(lives=lives), *[side()] * (seats - 2)).state for lives in (12, 11)
        )
        return outlook(after, ANA) / outlook(before, ANA)

    in_a_duel, in_a_crowd = gain(2), gain(4)
    monkeypatch.setattr(judging, "HASTE", 0)
    assert gain(2) == in_a_duel
    assert in_a_crowd > gain(4) > 1
