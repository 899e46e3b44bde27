"""How a fight ends, and what it leaves behind."""

import pytest

from rules.mma import actions as a
from rules.mma.events import Eliminated, Exhausted
from tests.rules.mma.scenario import ANA, KIT, LUIS, beating, duel, filler, scenario


@pytest.mark.rule("M34", "M35")
@pytest.mark.parametrize(
    ("margin", "injuries", "finish"),
    [(2, 0, None), (3, 1, None), (5, 1, None), (6, 2, "ko"), (8, 2, "ko"), (9, 3, "ko")],
)
def test_each_three_of_margin_injure_and_six_knock_out(margin, injuries, finish):
    table = beating(margin)
    assert (table.result.margin, table.finish) == (margin, finish)
    assert table.each("injuries") == [0, injuries, 0]
    assert table.each("knockouts") == [0, int(finish == "ko"), 0]


@pytest.mark.rule("M36")
@pytest.mark.parametrize(("old", "dice", "finish"), [(2, (1, 2), None), (3, (1, 4), "ko")])
def test_the_fourth_injury_is_a_ko(old, dice, finish):
    table = duel("jab", "jab").set(LUIS, injuries=old).round(dice=dice)
    assert (table.result.margin, table.finish) == (3, finish)


@pytest.mark.rule("M36")
@pytest.mark.parametrize(
    ("triad", "finish"), [("jab cross kimura", "submission"), ("kimura triangle jab", "ko")]
)
def test_a_ko_is_a_submission_if_that_scored_last_and_counts_the_same(triad, finish):
    table = beating(6, triad)
    assert (table.finish, table.prestige) == (finish, [7, 4, 5])
    assert table.each("knockouts") == [0, 1, 0]


@pytest.mark.rule("M36")
@pytest.mark.parametrize(
    ("ana", "luis", "finish"),
    [("kimura jab", "sprawl knee", "submission"), ("kimura", "cross", "ko")],
)
def test_an_attack_that_did_not_score_does_not_name_the_ko(ana, luis, finish):
    table = duel(ana, luis).set(LUIS, injuries=1).round(ana, luis, (6, 1))
    assert table.finish == finish


@pytest.mark.rule("M37")
@pytest.mark.parametrize(
    ("margin", "knockouts", "cause"),
    [(9, 1, None), (10, 0, "brutal"), (6, 2, "knockouts"), (5, 2, None)],
)
def test_a_brutal_ko_or_a_third_puts_a_fighter_out(margin, knockouts, cause):
    table = beating(margin, knockouts=knockouts)
    assert table.each("out") == [False, cause is not None, False]
    assert table.last(Eliminated) == (cause and Eliminated(LUIS, cause))


@pytest.mark.rule("M42")
@pytest.mark.parametrize(
    ("held", "refill", "sizes"), [(4, 10, [10, 10, 0]), (12, 10, [12, 10, 0]), (4, 0, [4, 2, 0])]
)
def test_both_fighters_draw_back_up_to_ten(held, refill, sizes):
    table = scenario(filler(held), KIT, "", refill_after_fight=refill).fight().round().on()
    assert [len(hand) for hand in table.do(a.Retire()).state.hands] == sizes


@pytest.mark.rule("M43")
def test_injuries_stay_and_add_up():
    table = duel("jab", "jab").set(LUIS, injuries=1).round().on().do(a.Retire())
    assert table.skip_to(ANA).each("injuries") == [0, 2]


@pytest.mark.rule("M18")
@pytest.mark.parametrize(
    ("hands", "spent", "prestige"),
    [(("stamina jab", KIT), ANA, [4, 7]), ((KIT, "stamina jab"), LUIS, [7, 4])],
)
def test_no_fuel_means_retiring_but_only_once_the_round_is_due(hands, spent, prestige):
    table = scenario(*hands).fight().round()
    assert (table.asked, table.last(Exhausted)) == ((ANA, "position"), None)
    assert table.on().last(Exhausted) == Exhausted(spent)
    assert (table.finish, table.prestige) == ("exhaustion", prestige)
    assert table.each("knockouts") == [0, 0]


@pytest.mark.rule("M19")
def test_with_no_fuel_on_either_side_the_rounds_won_decide():
    ahead = scenario("stamina jab", "stamina jab").fight().round(dice=(1, 2)).on()
    assert (ahead.finish, ahead.prestige) == ("points", [5, 6])
    level = scenario("stamina stamina jab", "stamina stamina jab jab").set(ANA, cowed=LUIS)
    level.fight().round().on().round(dice=(1, 2)).on()
    assert (level.finish, level.prestige, level.asked) == ("draw", [5, 5], (LUIS, "draw"))
    assert level.each("cowed") == [None, None]


@pytest.mark.rule("M19")
def test_a_fighter_may_retire_after_the_first_round_and_it_is_no_ko():
    table = scenario().fight()
    assert table.refusal(a.Retire()) == "retire-too-soon"
    table.round().on().commit("").do(a.Retire())
    assert (table.finish, table.prestige, table.each("knockouts")) == ("retirement", [4, 7], [0, 0])
    assert table.state.hands[LUIS][:2] == ("stamina", "stamina")
