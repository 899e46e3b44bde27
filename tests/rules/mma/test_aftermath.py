"""After a round and after a fight: M34 to M43."""

import pytest

from rules.mma import actions as a
from rules.mma.events import Eliminated, FightEnded, Forfeited, Kept, Took
from tests.rules.mma.scenario import ANA, INIGO, KIT, LUIS, cards, duel, filler, scenario

TRIAD = "jab cross knee"


def beating(margin, triad=TRIAD, **record):
    """At a table of three, Ana adds 7 to her die and wins round 1 by that margin."""
    table = scenario(f"strength stamina stamina {triad}", "stamina stamina hip-escape", "")
    lead = margin - 7 - 2 * record.get("injuries", 0)
    dice = (1 + max(lead, 0), 1 - min(lead, 0))
    return table.set(LUIS, **record).fight().round(f"strength stamina {triad}", "hip-escape", dice)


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


@pytest.mark.rule("M38")
def test_the_winner_takes_one_the_loser_keeps_one_and_the_basket_gets_one():
    table = duel("overhand", TRIAD).round("overhand", TRIAD, (4, 1))
    assert table.asked == (ANA, "spoils")
    assert table.refusal(a.take(card="stamina")) == "not-on-offer"
    assert table.do(a.take(card="cross")).asked == (LUIS, "keep")
    assert table.refusal(a.keep(card="cross")) == "not-on-offer"
    table.do(a.keep(card="knee"))
    assert table.events[-3:] == [
        Took(ANA, "cross", LUIS),
        Kept(LUIS, ("knee",)),
        Forfeited(LUIS, "jab"),
    ]
    assert table.hand(ANA) == "cross overhand stamina stamina"
    assert (table.hand(LUIS), table.view.basket_top) == ("knee stamina stamina", "jab")


@pytest.mark.rule("M38")
def test_the_round_that_ends_a_fight_has_its_spoils_too():
    assert Took(ANA, "hip-escape", LUIS) in beating(6).events


@pytest.mark.rule("M39")
@pytest.mark.parametrize(
    ("triad", "taken", "kept"),
    [
        ("", "", ""),
        ("jab", "jab", ""),
        ("jab knee", "jab", "knee"),
        ("jab jab jab", "jab", "jab"),
    ],
)
def test_a_short_triad_is_shared_in_order_and_the_winners_returns(triad, taken, kept):
    table = duel("overhand", triad).round("overhand", triad, (3, 1))
    assert (table.state.phase == "spoils") == (len(set(cards(triad))) > 1)
    table.share()
    assert cards(table.hand(ANA)) == cards(f"{taken} overhand stamina stamina")
    assert cards(table.hand(LUIS)) == cards(f"{kept} stamina stamina")


@pytest.mark.rule("M39")
def test_after_a_defence_the_loser_keeps_two():
    table = duel("block", TRIAD).round("block", TRIAD)
    assert table.do(a.keep(card="knee")).asked == (LUIS, "keep")
    assert table.do(a.keep(card="jab")).hand(LUIS) == "jab knee stamina stamina"
    assert table.view.basket_top == "cross"
    assert duel("block", "jab knee").round("block", "jab knee").hand(LUIS) == table.hand(LUIS)


@pytest.mark.rule("M39")
def test_the_cards_of_a_fighter_who_is_out_go_to_the_basket():
    table = beating(10)
    assert (table.hand(LUIS), table.last(Took), table.asked) == ("", None, (INIGO, "draw"))
    assert sorted(table.state.basket) == ["hip-escape", *["stamina"] * 3, "strength"]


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
    assert table.do(a.RETIRE).prestige == [7, 7]


@pytest.mark.rule("M42")
@pytest.mark.parametrize(
    ("held", "refill", "sizes"), [(4, 10, [10, 10, 0]), (12, 10, [12, 10, 0]), (4, 0, [4, 2, 0])]
)
def test_both_fighters_draw_back_up_to_ten(held, refill, sizes):
    table = scenario(filler(held), KIT, "", refill_after_fight=refill).fight().round().on()
    assert [len(hand) for hand in table.do(a.RETIRE).state.hands] == sizes


@pytest.mark.rule("M43")
def test_injuries_stay_and_add_up():
    table = duel("jab", "jab").set(LUIS, injuries=1).round().on().do(a.RETIRE)
    assert table.skip_to(ANA).each("injuries") == [0, 2]


@pytest.mark.rule("M39")
def test_nobody_is_asked_to_keep_one_of_two_like_cards():
    table = duel("overhand", "cross jab jab").round("overhand", "cross jab jab", (4, 1))
    assert table.do(a.take("cross")).asked == (ANA, "position")
