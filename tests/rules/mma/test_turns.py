"""The start, the end and a turn: M1 to M9."""

from collections import Counter
from dataclasses import replace

import pytest

from rules.core.events import Step
from rules.core.state import Outcome
from rules.mma import actions as a
from rules.mma import piles
from rules.mma.events import Drew, Reshuffled, Specialised, TurnBegan
from rules.mma.game import GAME
from rules.mma.previews import draw_would_dope
from tests.rules.mma.scenario import (
    ANA,
    INIGO,
    KIT,
    LUIS,
    Scenario,
    cards,
    duel,
    filler,
    rules_with,
    scenario,
)

MORALE = "morale morale morale"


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
    assert table.refusal(a.DRAW_DECK) == "not-now"
    assert table.do(a.specialise(style="boxing")).asked == (ANA, "draw")
    assert table.events == [Specialised(ANA, "boxing")]
    assert table.do(a.SKIP_DRAW, a.END_TURN).asked == (LUIS, "speciality")
    assert table.do(a.specialise(style="judo"), a.SKIP_DRAW, a.END_TURN).asked == (ANA, "draw")
    assert table.each("speciality") == ["boxing", "judo"]


@pytest.mark.rule("M2")
def test_a_fighter_challenged_before_their_first_turn_picks_and_then_answers():
    table = scenario().set(LUIS, speciality=None).do(a.challenge(rival=LUIS))
    assert table.asked == (LUIS, "speciality")
    assert table.do(a.specialise(style="boxing")).asked == (LUIS, "answer")


@pytest.mark.rule("M3")
@pytest.mark.parametrize(("before", "outcome"), [(13, None), (14, Outcome((ANA,), "prestige"))])
def test_fifteen_prestige_wins_at_once_however_it_comes(before, outcome):
    def table():
        return scenario(f"{MORALE} {KIT}", f"{KIT} jab").set(ANA, prestige=before)

    assert table().do(a.TRADE_MORALE).state.outcome == outcome
    assert table().do(a.challenge(rival=LUIS), a.REFUSE).state.outcome == outcome
    assert table().fight().round().on().round().state.outcome == outcome


@pytest.mark.rule("M4")
def test_the_last_fighter_left_wins():
    table = scenario().set(LUIS, knockouts=2, prestige=9).fight().round("jab", "jab", (6, 1))
    table.on("mount").round("jab", "", (6, 1))
    assert table.state.outcome == Outcome((ANA,), "last-standing")


@pytest.mark.rule("M4")
@pytest.mark.parametrize(("luis", "winners"), [(4, (ANA,)), (5, (ANA, LUIS)), (6, (LUIS,))])
def test_the_lap_limit_goes_to_the_highest_prestige_still_in(luis, winners):
    table = scenario(KIT, KIT, "", max_laps=2).set(LUIS, prestige=luis)
    table.set(INIGO, prestige=9, out=True).skip_to(ANA).skip_to(LUIS)
    assert (table.state.lap, table.last(TurnBegan)) == (2, TurnBegan(LUIS, 2))
    assert table.do(a.END_TURN).state.outcome == Outcome(winners, "lap-limit")


@pytest.mark.rule("M4")
def test_prestige_never_falls_below_zero():
    assert scenario().set(ANA, prestige=0).do(a.demand_test(rival=LUIS)).prestige == [0, 5]
    assert scenario().set(LUIS, prestige=0).fight().round().on().do(a.RETIRE).prestige == [7, 0]


@pytest.mark.rule("M5")
@pytest.mark.parametrize(
    ("action", "hand", "deck", "basket"),
    [
        (a.DRAW_DECK, "cross jab", "knee", "bulk morale"),
        (a.DRAW_BASKET, "bulk jab", "cross knee", "morale"),
        (a.SKIP_DRAW, "jab", "cross knee", "bulk morale"),
    ],
)
def test_one_card_may_be_drawn_from_either_pile(action, hand, deck, basket):
    table = scenario("jab", deck="cross knee", basket="bulk morale", phase="draw").do(action)
    assert (table.hand(ANA), table.asked) == (hand, (ANA, "turn"))
    assert (table.state.deck, table.state.basket) == (cards(deck), cards(basket))
    assert table.refusal(a.DRAW_DECK) == "not-now"


@pytest.mark.rule("M6")
def test_the_next_player_can_take_a_discard():
    table = scenario("jab cross", "knee", basket="bulk").do(a.discard(card="cross"), a.END_TURN)
    assert table.view.basket_top == "cross"
    table.do(a.DRAW_BASKET)
    assert (table.hand(ANA), table.hand(LUIS)) == ("jab", "cross knee")


@pytest.mark.rule("M7")
@pytest.mark.parametrize(("held", "discards"), [(5, 1), (12, 1), (13, 1), (14, 2), (15, 3)])
def test_one_discard_or_as_many_as_reach_twelve(held, discards):
    table = scenario(filler(held)).do(*[a.discard(card="stamina")] * discards)
    assert table.refusal(a.discard(card="stamina")) == "discarded-already"
    assert table.refusal(a.discard(card="knee")) == "not-held"
    assert table.skip_to(ANA).allows(a.discard(card="stamina"))


@pytest.mark.rule("M7")
def test_chores_come_in_any_order_and_a_challenge_ends_the_turn():
    table = scenario(f"{MORALE} bulk {KIT}").set(ANA, injuries=2)
    table.do(a.demand_test(rival=LUIS), a.TRADE_MORALE, a.discard(card="jab"))
    table.do(a.heal(card="stamina")).do(a.ROLL_BULK, dice=(6, 1))
    assert table.asked == (ANA, "turn")
    assert table.do(a.challenge(rival=LUIS), a.REFUSE).asked == (LUIS, "draw")


@pytest.mark.rule("M8")
def test_spent_cards_go_under_the_top_and_a_beaten_triads_last_card_on_it():
    table = duel("overhand", "jab cross knee", basket="bulk physio")
    table.round("overhand", "jab cross knee", (6, 1))
    assert table.state.basket == cards("bulk stamina stamina physio")
    assert table.share().state.basket == cards("knee bulk stamina stamina physio")


@pytest.mark.rule("M8")
def test_an_empty_deck_is_refilled_from_the_basket_less_its_top_card():
    table = scenario("", deck="", basket="bulk knee knee", phase="draw").do(a.DRAW_DECK)
    assert (table.hand(ANA), table.state.deck, table.state.basket) == ("knee", ("knee",), ("bulk",))
    assert table.last(Reshuffled)
    last_card = scenario("", deck="jab", basket="bulk knee", phase="draw").do(a.DRAW_DECK)
    assert not last_card.last(Reshuffled)


@pytest.mark.rule("M8")
def test_with_nothing_left_nobody_draws():
    assert scenario(deck="", basket="bulk knee", phase="draw").allows(a.DRAW_DECK)
    assert scenario(deck="", basket="bulk", phase="draw").refusal(a.DRAW_DECK) == "deck-empty"
    assert scenario(deck="", phase="draw").refusal(a.DRAW_BASKET) == "basket-empty"
    table = scenario(deck="").fight().round(dice=(2, 1)).on()
    table.state = replace(table.state, basket=("stamina",))
    assert table.do(a.RETIRE).last(Drew) is None


@pytest.mark.rule("M9")
def test_three_morale_buy_one_prestige():
    table = scenario(f"{MORALE} {MORALE} morale morale").do(a.TRADE_MORALE)
    assert table.prestige == [6, 5]
    assert table.do(a.TRADE_MORALE).prestige == [7, 5]
    assert table.hand(ANA) == "morale morale"
    assert table.refusal(a.TRADE_MORALE) == "too-little-morale"


@pytest.mark.rule("M8")
def test_a_single_card_under_the_baskets_top_is_enough_to_refill_the_deck():
    table = scenario(basket="cross knee", deck="", phase="draw").do(a.DRAW_DECK)
    assert (table.state.hands[ANA][-1], table.state.basket) == ("knee", ("cross",))


@pytest.mark.rule("M8", "M42")
def test_the_baskets_top_card_alone_is_not_reshuffled():
    table = scenario(basket="cross", deck="knee")
    step = Step(0)
    assert piles.draw(table.state, ANA, 3, step).hands[ANA][-1] == "knee"
    assert Reshuffled() not in step.events


@pytest.mark.rule("M48")
def test_the_draw_that_would_dope_is_known_beforehand():
    assert [draw_would_dope(scenario(filler(size)).view) for size in (11, 12)] == [False, True]
