"""Sharing out a beaten triad: M38 and M39."""

import pytest

from rules.mma import actions as a
from rules.mma.events import Forfeited, Kept, Took
from tests.rules.mma.scenario import ANA, INIGO, LUIS, TRIAD, beating, cards, duel


@pytest.mark.rule("M38")
def test_the_winner_takes_one_the_loser_keeps_one_and_the_basket_gets_one():
    table = duel("overhand", TRIAD).round("overhand", TRIAD, (4, 1))
    assert table.asked == (ANA, "spoils")
    assert table.refusal(a.Take(card="stamina")) == "not-on-offer"
    assert table.do(a.Take(card="cross")).asked == (LUIS, "keep")
    assert table.refusal(a.Keep(card="cross")) == "not-on-offer"
    table.do(a.Keep(card="knee"))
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
    assert table.do(a.Keep(card="knee")).asked == (LUIS, "keep")
    assert table.do(a.Keep(card="jab")).hand(LUIS) == "jab knee stamina stamina"
    assert table.view.basket_top == "cross"
    assert duel("block", "jab knee").round("block", "jab knee").hand(LUIS) == table.hand(LUIS)


@pytest.mark.rule("M39")
def test_the_cards_of_a_fighter_who_is_out_go_to_the_basket():
    table = beating(10)
    assert (table.hand(LUIS), table.last(Took), table.asked) == ("", None, (INIGO, "draw"))
    assert sorted(table.state.basket) == ["hip-escape", *["stamina"] * 3, "strength"]


@pytest.mark.rule("M39")
def test_nobody_is_asked_to_keep_one_of_two_like_cards():
    table = duel("overhand", "cross jab jab").round("overhand", "cross jab jab", (4, 1))
    assert table.do(a.Take(card="cross")).asked == (ANA, "position")
