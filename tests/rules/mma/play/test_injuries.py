"""Healing and bulk rolls: M44 to M46."""

import pytest

from rules.mma import actions as a
from rules.mma.events import BulkRolled, Healed
from tests.rules.mma.scenario import ANA, LUIS, duel, scenario


@pytest.mark.rule("M44")
@pytest.mark.parametrize("card", ["stamina", "strength", "morale", "bulk"])
def test_a_sacrifice_heals_one_injury(card):
    table = scenario(f"{card} {card} {card} jab").set(ANA, injuries=2).do(a.Heal(card=card))
    assert (table.each("injuries"), table.state.basket) == ([1, 0], (card,))
    assert table.refusal(a.Heal(card="jab")) == "no-remedy"
    assert table.refusal(a.Heal(card="knee")) == "not-held"
    assert table.do(a.Heal(card=card)).refusal(a.Heal(card=card)) == "not-injured"


@pytest.mark.rule("M44")
def test_a_physio_doubles_it_and_is_kept_and_shown_only_when_it_helps():
    table = scenario("morale morale physio").set(ANA, injuries=3)
    assert table.refusal(a.Heal(card="physio")) == "no-remedy"
    table.do(a.Heal(card="morale"), a.Heal(card="morale"))
    assert table.events == [Healed(ANA, "morale", "physio", 2), Healed(ANA, "morale", None, 1)]
    assert (table.each("injuries"), table.hand(ANA)) == ([0, 0], "physio")
    assert table.state.known == (("physio",), ())


@pytest.mark.rule("M44")
def test_nobody_heals_by_sacrifice_in_a_fight():
    assert duel("", "").set(LUIS, injuries=1).refusal(a.Heal(card="stamina")) == "not-now"


@pytest.mark.rule("M45")
def test_a_bulk_roll_needs_an_injury_and_bulk():
    assert scenario("bulk").refusal(a.RollBulk()) == "not-injured"
    assert scenario("stamina").set(ANA, injuries=1).refusal(a.RollBulk()) == "no-bulk"


@pytest.mark.rule("M45")
def test_once_a_turn_each_bulk_card_adds_two():
    table = scenario("bulk bulk").set(ANA, injuries=3).do(a.RollBulk(), dice=(1, 4))
    assert table.events == [BulkRolled(ANA, ("bulk", "bulk"), 1, 4, 4, True, False)]
    assert table.refusal(a.RollBulk()) == "rolled-already"
    assert table.skip_to(ANA).allows(a.RollBulk())


@pytest.mark.rule("M45")
def test_once_before_each_round_each_bulk_card_adds_one():
    table = scenario("bulk stamina stamina jab", "bulk bulk stamina stamina jab")
    table.set(ANA, injuries=3).set(LUIS, injuries=3).do(a.RollBulk(), dice=(6, 1)).fight()
    assert table.do(a.RollBulk(), dice=(6, 1)).last(BulkRolled).bonus == 2
    assert table.refusal(a.RollBulk()) == "rolled-already"
    assert table.commit("jab").do(a.RollBulk(), dice=(6, 1)).last(BulkRolled).bonus == 1
    assert table.commit("jab", (1, 2)).on().allows(a.RollBulk())


@pytest.mark.rule("M45")
@pytest.mark.parametrize(
    ("old", "dice", "left"), [(1, (2, 1), {"fresh-injuries": -1}), (0, (4, 1), {})]
)
def test_old_injuries_heal_first(old, dice, left):
    table = duel("jab", "jab jab bulk").set(LUIS, injuries=old).round(dice=dice).on()
    assert table.do(a.RollBulk(), dice=(6, 1)).round().terms(LUIS) == left


@pytest.mark.rule("M46")
@pytest.mark.parametrize(
    ("neutral", "injuries", "hand"), [(6, 2, "bulk"), (5, 1, "bulk"), (4, 1, "bulk bulk")]
)
def test_the_difference_decides_the_injury_and_the_card(neutral, injuries, hand):
    table = scenario("bulk bulk").set(ANA, injuries=2).do(a.RollBulk(), dice=(1, neutral))
    assert (table.each("injuries"), table.hand(ANA)) == ([injuries, 0], hand)


@pytest.mark.rule("M45")
def test_a_bulk_roll_shows_the_cards_and_can_heal_the_challengers_fresh_injury():
    table = duel("jab cross bulk bulk", "jab").round(dice=(1, 4)).on().commit("jab")
    table.do(a.RollBulk(), dice=(4, 1))
    assert (table.each("injuries")[ANA], table.state.under_way.challenger.fresh_injuries) == (0, 0)
    assert table.view.known[ANA].count("bulk") == 2
