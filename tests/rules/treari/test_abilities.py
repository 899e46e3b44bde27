import pytest

from rules.treari.actions import (
    block,
    deploy,
    strike,
    stun,
)
from rules.treari.game import GAME
from tests.rules.treari.scenario import (
    A1,
    ANA,
    L1,
    L2,
    L3,
    scenario,
    side,
)


def test_an_arrival_draws_through_events():
    table = scenario(side(hand="draw"), side(), deck="bolt explosion shot punch")
    assert (table.play(deploy(card="draw")).hands[ANA], table.lives) == (("bolt", "shot"), (11, 11))


@pytest.mark.parametrize(("hero", "lives"), [("heal", (5, 9, 0, 4)), ("drain", (3, 7, 0, 2))])
def test_an_arrival_heals_its_owner_or_hurts_every_rival(hero, lives):
    table = scenario(side(hand=hero, lives=3), side(lives=9), side(lives=0), side(lives=4))
    assert table.play(deploy(card=hero)).lives == lives


@pytest.mark.rule("T33")
def test_an_arrival_stuns_the_chosen_rival_and_nothing_answers_it():
    table = scenario(side("two", "stun"), side("two three steady", "shield")).play(
        deploy(card="stun")
    )
    assert GAME.legal(table.state) == [stun(target=L1), stun(target=L2)]
    assert [table.refusal(stun(target=one)) for one in (A1, L3)] == ["not-a-rivals", "steady"]
    assert (table.play(stun(target=L2)).stunned(), table.phase, table.actor) == ([L2], "main", ANA)


def test_an_arrival_with_nobody_to_stun_asks_nothing():
    assert scenario(side(hand="stun"), side("steady")).play(deploy(card="stun")).phase == "main"


def test_an_arrival_takes_one_militia_from_the_discards():
    table = scenario(side(hand="two"), side(), discards="militia bolt militia shot")
    assert table.play(deploy(card="two")).strengths() == [[3], []]
    assert table.discards == ("militia", "bolt", "shot")


@pytest.mark.parametrize(
    ("attacker", "defender", "left"),
    [
        ("attack", "two", [[2], []]),
        ("two", "attack", [[], []]),
        ("two", "defence", [[], [2]]),
        ("defence", "two", [[], []]),
        ("wins-ties", "two", [[2], []]),
        ("two", "wins-ties", [[], [2]]),
        ("wins-ties", "wins-ties", [[], []]),
        ("wins-ties", "three", [[], [3]]),
    ],
)
def test_abilities_count_in_combat_for_a_target_and_for_a_blocker(attacker, defender, left):
    sides = side(attacker), side(defender)
    assert scenario(*sides).launch((A1, L1)).all_pass().strengths() == left
    blocked = scenario(*sides).launch(A1).play(block(blocker=L1, attacker=A1))
    assert blocked.all_pass().strengths() == left


@pytest.mark.parametrize(("before", "after"), [(7, 5), (1, 0)])
def test_a_heavy_hero_takes_two_lives(before, after):
    assert scenario(side("heavy"), side(lives=before)).launch(A1).all_pass().lives == (12, after)


def test_an_elusive_hero_is_blocked_only_by_more_strength():
    table = scenario(side("elusive"), side("two two+militia")).launch(A1)
    assert table.refusal(block(blocker=L1, attacker=A1)) == "elusive"
    assert table.play(block(blocker=L2, attacker=A1)).all_pass().strengths() == [[], [2, 3]]


def test_each_immunity_covers_its_own_card_alone():
    table = scenario(side(hand="bolt punch"), side("bolt-proof steady"))
    assert table.refusal(strike(card="bolt", target=L1)) == "bolt-proof"
    assert table.refusal(strike(card="punch", target=L2)) == "steady"
    assert (table.strike("bolt", L2).strike("punch", L1).stunned(), len(table.combatants)) == (
        [L1],
        1,
    )
