"""The normal bot uses the whole game, and the hard one sees further."""

from dataclasses import replace

import pytest

from rules.core.bots import choose
from rules.mma import actions as a
from rules.mma.game import GAME
from tests.rules.mma.scenario import ANA, KIT, LUIS, duel, filler, scenario


def move(table, level="normal", **more):
    return choose(GAME, level, table.view, GAME.legal(table.state), seed=1, **more)


def plan_of(table, level):
    while (action := move(table, level)) != a.Commit():
        table.do(action)
    return table.state.plan


def challenged(hand):
    return scenario(KIT, hand).do(a.Challenge(rival=LUIS))


def test_it_heals_and_tries_its_bulk_first():
    assert move(scenario(KIT).set(ANA, injuries=1)) == a.Heal(card="stamina")
    assert move(scenario(f"{KIT} bulk").set(ANA, injuries=1)) == a.RollBulk()


def test_it_challenges_only_with_fuel_for_a_whole_fight():
    assert move(scenario(KIT)) == a.Challenge(rival=LUIS)
    assert move(scenario("stamina stamina jab")) == a.EndTurn()


def test_it_refuses_when_hurt_or_short_of_fuel_unless_that_loses_the_match():
    assert move(challenged(KIT)) == a.Accept()
    assert move(challenged(KIT).set(LUIS, injuries=1)) == a.Refuse()
    assert move(challenged("stamina jab")) == a.Refuse()
    assert move(challenged("stamina jab").set(ANA, prestige=14)) == a.Accept()


def test_the_hard_bot_tests_a_rival_who_is_doped_and_no_other():
    assert move(scenario(KIT, filler(13)), "hard") == a.DemandTest(rival=LUIS)
    assert move(scenario(KIT, filler(12)), "hard") != a.DemandTest(rival=LUIS)
    assert move(scenario(filler(13), KIT).fight(), "hard") == a.DemandTest(rival=ANA)


def laps_with_a_test(level, held, seed=1):
    table = scenario(filler(held), KIT).fight()
    legal = GAME.legal(table.state)
    views = (replace(table.view, lap=lap) for lap in range(1, 101))
    return {it.lap for it in views if choose(GAME, level, it, legal, seed).kind == "demand-test"}


@pytest.mark.rule("M48")
def test_easy_and_normal_lose_count_but_notice_a_fatter_hand_more_often():
    easy, normal = (
        [len(laps_with_a_test(level, held)) for held in (11, 12, 13, 15)]
        for level in ("easy", "normal")
    )
    assert 0 == normal[0] < normal[1] < 10 < normal[2] < 50 < normal[3] == 100
    assert 0 < easy[2] < normal[2]
    assert easy[2] < easy[3] < normal[3]


def test_a_bot_does_not_count_afresh_at_each_decision():
    assert laps_with_a_test("normal", 13, seed=1) == laps_with_a_test("normal", 13, seed=2)


def test_normal_dopes_only_when_far_behind_and_where_it_helps():
    def table(behind, dice):
        return scenario(filler(13), doping_dice=dice).set(LUIS, prestige=5 + behind)

    assert move(table(behind=3, dice=2)) == a.Challenge(rival=LUIS)
    assert move(table(behind=2, dice=2)).kind == move(table(behind=3, dice=0)).kind == "discard"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_stays_clean_and_trades_morale_for_the_match(level):
    assert move(scenario(filler(13)), level).kind == "discard"
    assert move(scenario("morale " * 3).set(ANA, prestige=14), level) == a.TradeMorale()


def test_it_keeps_out_of_the_rivals_speciality():
    assert plan_of(duel("jab", "uchi-mata jab"), "normal").triad == ("jab",)


def test_it_plays_into_a_speciality_when_that_gains_more_than_it_gives():
    triad = plan_of(duel("jab", "uchi-mata hip-throw armbar jab"), "normal").triad
    assert sorted(triad) == ["armbar", "hip-throw", "uchi-mata"]


def test_it_plays_no_escape_that_cannot_work():
    assert plan_of(duel("jab", "jab hip-escape"), "normal").triad == ("jab",)
    assert plan_of(duel("jab", "uchi-mata hip-escape"), "normal").triad == ("uchi-mata",)


def test_hard_stays_injured_until_it_could_fight():
    assert move(scenario(KIT).set(ANA, injuries=1), "hard") == a.EndTurn()
    assert move(scenario(f"{KIT} stamina").set(ANA, injuries=1), "hard") == a.Heal(card="stamina")


def test_hard_brings_the_defence_for_the_attacks_that_it_has_seen():
    table = duel("jab cross overhand", "low-kick kimura triangle guillotine block")
    table.round("jab cross overhand", "low-kick", dice=(2, 3)).on()
    assert "block" in plan_of(table, "hard").triad


def test_hard_falls_back_on_rules_of_thumb_when_told_to_stop():
    table = duel("jab", "cross block")
    assert move(table, "hard", stop=lambda: True) == move(table)
