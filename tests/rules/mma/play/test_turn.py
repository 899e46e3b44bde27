"""The start, and a fighter's own turn."""

from collections import Counter

import pytest

from rules.mma import actions as a
from rules.mma.events import Specialised
from rules.mma.game import GAME
from tests.rules.mma.scenario import (
    ANA,
    KIT,
    LUIS,
    MORALE,
    Scenario,
    cards,
    filler,
    rules_with,
    scenario,
)


def new_match(seats=3):
    return Scenario(GAME.start(rules_with(), seats, seed=1))


def test_the_deck_is_the_listed_one():
    rules = rules_with()
    assert Counter(rules.cards[card].type for card in rules.deck) == {
        "attack": 40,
        "defence": 10,
        "escape": 4,
        "stamina": 38,
        "strength": 8,
        "morale": 12,
        "bulk": 6,
        "physio": 3,
    }


@pytest.mark.rule("M1")
def test_everyone_starts_with_ten_secret_cards_and_five_prestige():
    table = new_match()
    assert [len(hand) for hand in table.state.hands] == [10, 10, 10]
    assert table.prestige == [5, 5, 5]
    assert GAME.view(table.state, LUIS).hand == table.state.hands[LUIS]
    assert GAME.view(table.state, None).hand == ()


@pytest.mark.rule("M2")
def test_a_speciality_is_picked_once_before_the_first_draw():
    table = new_match(2)
    assert table.refusal(a.Draw(source="deck")) == "not-now"
    assert table.do(a.Specialise(style="boxing")).asked == (ANA, "draw")
    assert table.events == [Specialised(ANA, "boxing")]
    assert table.do(a.SkipDraw(), a.EndTurn()).asked == (LUIS, "speciality")
    assert table.do(a.Specialise(style="judo"), a.SkipDraw(), a.EndTurn()).asked == (ANA, "draw")
    assert table.each("speciality") == ["boxing", "judo"]


@pytest.mark.rule("M2")
def test_a_fighter_challenged_before_their_first_turn_picks_and_then_answers():
    table = scenario().set(LUIS, speciality=None).do(a.Challenge(rival=LUIS))
    assert table.asked == (LUIS, "speciality")
    assert table.do(a.Specialise(style="boxing")).asked == (LUIS, "answer")


@pytest.mark.rule("M5")
@pytest.mark.parametrize(
    ("action", "hand", "deck", "basket"),
    [
        (a.Draw(source="deck"), "cross jab", "knee", "bulk morale"),
        (a.Draw(source="basket"), "bulk jab", "cross knee", "morale"),
        (a.SkipDraw(), "jab", "cross knee", "bulk morale"),
    ],
)
def test_one_card_may_be_drawn_from_either_pile(action, hand, deck, basket):
    table = scenario("jab", deck="cross knee", basket="bulk morale", phase="draw").do(action)
    assert (table.hand(ANA), table.asked) == (hand, (ANA, "turn"))
    assert (table.state.deck, table.state.basket) == (cards(deck), cards(basket))
    assert table.refusal(a.Draw(source="deck")) == "not-now"


@pytest.mark.rule("M6")
def test_the_next_player_can_take_a_discard():
    table = scenario("jab cross", "knee", basket="bulk").do(a.Discard(card="cross"), a.EndTurn())
    assert table.view.basket_top == "cross"
    table.do(a.Draw(source="basket"))
    assert (table.hand(ANA), table.hand(LUIS)) == ("jab", "cross knee")


@pytest.mark.rule("M7")
@pytest.mark.parametrize(("held", "discards"), [(5, 1), (12, 1), (13, 1), (14, 2), (15, 3)])
def test_one_discard_or_as_many_as_reach_twelve(held, discards):
    table = scenario(filler(held)).do(*[a.Discard(card="stamina")] * discards)
    assert table.refusal(a.Discard(card="stamina")) == "discarded-already"
    assert table.refusal(a.Discard(card="knee")) == "not-held"
    assert table.skip_to(ANA).allows(a.Discard(card="stamina"))


@pytest.mark.rule("M7")
def test_chores_come_in_any_order_and_a_challenge_ends_the_turn():
    table = scenario(f"{MORALE} bulk {KIT}").set(ANA, injuries=2)
    table.do(a.DemandTest(rival=LUIS), a.TradeMorale(), a.Discard(card="jab"))
    table.do(a.Heal(card="stamina")).do(a.RollBulk(), dice=(6, 1))
    assert table.asked == (ANA, "turn")
    assert table.do(a.Challenge(rival=LUIS), a.Refuse()).asked == (LUIS, "draw")


@pytest.mark.rule("M9")
def test_three_morale_buy_one_prestige():
    table = scenario(f"{MORALE} {MORALE} morale morale").do(a.TradeMorale())
    assert table.prestige == [6, 5]
    assert table.do(a.TradeMorale()).prestige == [7, 5]
    assert table.hand(ANA) == "morale morale"
    assert table.refusal(a.TradeMorale()) == "too-little-morale"
