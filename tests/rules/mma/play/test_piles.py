"""The deck and the basket: M8."""

from dataclasses import replace

import pytest

from rules.core.events import Step
from rules.mma import actions as a
from rules.mma.events import Drew, Reshuffled
from rules.mma.play import piles
from tests.rules.mma.scenario import ANA, cards, duel, scenario


@pytest.mark.rule("M8")
def test_spent_cards_go_under_the_top_and_a_beaten_triads_last_card_on_it():
    table = duel("overhand", "jab cross knee", basket="bulk physio")
    table.round("overhand", "jab cross knee", (6, 1))
    assert table.state.basket == cards("bulk stamina stamina physio")
    assert table.share().state.basket == cards("knee bulk stamina stamina physio")


@pytest.mark.rule("M8")
def test_an_empty_deck_is_refilled_from_the_basket_less_its_top_card():
    table = scenario("", deck="", basket="bulk knee knee", phase="draw").do(a.Draw(source="deck"))
    assert (table.hand(ANA), table.state.deck, table.state.basket) == ("knee", ("knee",), ("bulk",))
    assert table.last(Reshuffled)
    last_card = scenario("", deck="jab", basket="bulk knee", phase="draw").do(a.Draw(source="deck"))
    assert not last_card.last(Reshuffled)


@pytest.mark.rule("M8")
def test_with_nothing_left_nobody_draws():
    assert scenario(deck="", basket="bulk knee", phase="draw").allows(a.Draw(source="deck"))
    assert (
        scenario(deck="", basket="bulk", phase="draw").refusal(a.Draw(source="deck"))
        == "deck-empty"
    )
    assert scenario(deck="", phase="draw").refusal(a.Draw(source="basket")) == "basket-empty"
    table = scenario(deck="").fight().round(dice=(2, 1)).on()
    table.state = replace(table.state, basket=("stamina",))
    assert table.do(a.Retire()).last(Drew) is None


@pytest.mark.rule("M8")
def test_a_single_card_under_the_baskets_top_is_enough_to_refill_the_deck():
    table = scenario(basket="cross knee", deck="", phase="draw").do(a.Draw(source="deck"))
    assert (table.state.hands[ANA][-1], table.state.basket) == ("knee", ("cross",))


@pytest.mark.rule("M8", "M42")
def test_the_baskets_top_card_alone_is_not_reshuffled():
    table = scenario(basket="cross", deck="knee")
    step = Step(0)
    assert piles.draw(table.state, ANA, 3, step).hands[ANA][-1] == "knee"
    assert Reshuffled() not in step.events


@pytest.mark.rule("M20")
def test_the_table_remembers_the_cards_that_it_saw_stay_in_a_hand():
    table = duel("overhand cross", "jab knee").round("overhand", "jab knee", (3, 1))
    assert table.do(a.Take(card="knee")).view.known == (("overhand", "knee"), ("jab",))
