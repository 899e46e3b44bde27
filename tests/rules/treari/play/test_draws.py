from collections import Counter
from dataclasses import replace

import pytest

import seeds
from rules.core.chance import Chance, derive
from rules.treari import events
from rules.treari.game import GAME
from rules.treari.play.abilities import MOST_EVENTS_TOLD
from rules.treari.setup import share_out
from tests.rules.treari.scenario import (
    ANA,
    LUIS,
    scenario,
    side,
)


@pytest.mark.rule("T6")
def test_three_cards_each_are_dealt_before_the_events_go_in():
    rules = seeds.load("treari")
    deals = [GAME.start(rules, 8, seed) for seed in range(30)]
    assert {len(hand) for state in deals for hand in state.hands} == {3}
    assert {sum(card in rules.event_cards for card in state.deck) for state in deals} == {10}
    for end in (0, -1):
        assert {state.deck[end] in rules.event_cards for state in deals} == {True, False}


@pytest.mark.rule("T7")
def test_every_turn_but_the_first_begins_with_a_draw():
    table = scenario(side(hand="two two"), side(hand="two two"), deck="bolt shot punch", lap=1)
    assert table.end_turn().told(events.Drew) == []
    assert table.end_turn(2).told(events.Drew) == [
        events.Drew(ANA, "bolt"),
        events.Drew(LUIS, "shot"),
    ]


@pytest.mark.rule("T8")
def test_everyone_refills_clockwise_from_whoever_played_the_turn():
    table = scenario(side(), side(), side(), deck="two three four", lap=1, refill_to=1)
    table.state = replace(table.state, turn=LUIS, actor=LUIS)
    assert table.end_turn().hands == (("four",), ("two",), ("three",))


@pytest.mark.rule("T9")
@pytest.mark.parametrize(("preset", "size"), [("standard", 2), ("big-hands", 3)])
def test_hands_refill_and_nobody_discards_down(preset, size):
    refill_to = seeds.load("treari", preset).options.refill_to
    sides = side(), side(hand="two"), side(hand="two " * 5)
    table = scenario(*sides, deck="shot " * 9, refill_to=refill_to).end_turn()
    assert table.view.hand_sizes == (size, size + 1, 5)


@pytest.mark.rule("T10")
def test_an_event_is_shown_applied_and_followed_by_another_draw():
    table = scenario(side(hand="two"), side(hand="two two"), deck="explosion bolt shot", lap=1)
    table.end_turn()
    assert (table.hands[ANA], table.lives, table.discards) == (
        ("two", "bolt"),
        (11, 11),
        ("explosion",),
    )
    assert table.told(events.EventDrawn) == [events.EventDrawn(ANA, "explosion")]


@pytest.mark.rule("T11")
def test_an_empty_deck_is_refilled_by_shuffling_the_discards():
    pile = "two three four bolt shot punch shield militia"
    table = scenario(side(), side(hand="two two"), deck="heal", discards=pile, lap=1).end_turn()
    first, second = table.hands[ANA]
    assert (first, table.discards, table.told(events.Reshuffled)) == (
        "heal",
        (),
        [events.Reshuffled(8)],
    )
    assert sorted([*table.deck, second]) == sorted(pile.split())
    assert [*table.deck, second] != pile.split()


@pytest.mark.rule("T11")
@pytest.mark.parametrize(("deck", "discards"), [("", ""), ("explosion", "truce")])
def test_nobody_draws_when_only_events_are_left(deck, discards):
    table = scenario(side(), side(), deck=deck, discards=discards).end_turn()
    assert (table.hands, table.lives) == (((), ()), (12, 12))


@pytest.mark.rule("T11")
def test_events_are_drawn_through_to_reach_a_card_in_the_discards():
    table = scenario(side(), side(), deck="meteor", discards="bolt").end_turn()
    assert table.hands == (("bolt",), ())


@pytest.mark.rule("T11")
def test_drawing_stops_when_an_event_takes_the_last_card():
    table = scenario(side(), side(), deck="heroic-call", discards="two").end_turn()
    assert (table.hands, table.strengths()) == (((), ()), [[2], []])


@pytest.mark.rule("T7")
def test_a_house_rule_lets_the_last_seat_alone_draw_in_its_first_turn():
    table = scenario(*[side("", "bolt bolt")] * 3, deck="shot " * 5, lap=1, last_seat_draw=2)
    assert [len(hand) for hand in table.end_turn(2).hands] == [2, 2, 4]


@pytest.mark.rule("T6")
def test_an_event_is_as_likely_anywhere_in_the_deck():
    rules, cards = seeds.load("treari"), ("meteor", "bolt", "bolt")
    decks = (share_out(rules, cards, [], Chance(derive(seed)))[1] for seed in range(900))
    places = Counter(deck.index("meteor") for deck in decks)
    assert all(260 < places[place] < 340 for place in range(3))


def test_a_long_run_of_events_all_happens_and_is_told_in_few():
    deck = f"{'truce ' * 500}{'explosion ' * 3}{'shot ' * 5}"
    table = scenario(side(lives=1), side(), deck=deck).end_turn()
    assert table.lives == (3, 9)
    assert table.told(events.EventsSkipped) == [
        events.EventsSkipped(503 - MOST_EVENTS_TOLD, (3, 9))
    ]
    assert (len(table.told(events.Drew)), len(table.told(events.TurnBegan))) == (5, 1)
    assert len(table.events) < 40
    assert "493 more events happen, and the lives come to 3 and 9." in table.log()
