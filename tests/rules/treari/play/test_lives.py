from dataclasses import replace

import pytest

import seeds
from rules.core.state import Outcome
from rules.treari import events
from rules.treari.actions import (
    Declare,
    Deploy,
    Heal,
)
from rules.treari.game import GAME
from rules.treari.play.lives import dice
from tests.rules.treari.scenario import (
    A1,
    ANA,
    EVA,
    LUIS,
    scenario,
    side,
)


@pytest.mark.rule("T1")
@pytest.mark.parametrize(
    ("option", "seats", "lives"), [(0, 2, 12), (0, 4, 12), (0, 5, 6), (1, 2, 6), (2, 8, 12)]
)
def test_two_dice_each_or_one_at_a_large_table(option, seats, lives):
    assert GAME.start(seeds.load("treari", dice=option), seats, seed=1).lives == (lives,) * seats


@pytest.mark.rule("T2")
def test_lives_leave_the_lower_die_until_it_is_gone():
    assert [dice(lives) for lives in (12, 11, 7, 6, 1, 0)] == [
        (6, 6),
        (6, 5),
        (6, 1),
        (6,),
        (1,),
        (),
    ]


@pytest.mark.rule("T2", "T4")
@pytest.mark.parametrize(
    ("before", "after"), [(1, 4), (3, 6), (4, 6), (6, 6), (7, 10), (10, 12), (12, 12)]
)
def test_healing_fills_no_die_past_six_and_brings_none_back(before, after):
    table = scenario(side(hand="healing-3", lives=before), side())
    assert table.play(Heal(card="healing-3", seat=ANA)).lives == (after, 12)


@pytest.mark.rule("T3")
def test_the_last_player_left_wins():
    table = scenario(side("two"), side(lives=1), side(lives=0)).launch(A1).all_pass()
    assert (table.outcome, table.actor) == (Outcome((ANA,), "last-standing"), None)


@pytest.mark.rule("T3")
def test_a_player_who_is_out_is_skipped_and_cannot_be_attacked():
    table = scenario(side("two"), side(lives=1), side("two"), deck="shot " * 9)
    table.launch(A1).all_pass().end_turn()
    assert (table.outcome, table.turn, table.hands[LUIS]) == (None, EVA, ())
    assert table.refusal(Declare(rival=LUIS)) == "player-out"


@pytest.mark.rule("T4")
@pytest.mark.parametrize("seat", [LUIS, 3])
def test_only_a_player_who_is_in_can_be_healed(seat):
    table = scenario(side(hand="healing-1"), side(lives=0), side())
    assert table.refusal(Heal(card="healing-1", seat=seat)) == "player-out"


@pytest.mark.rule("T5")
def test_neither_an_event_nor_an_ability_takes_a_last_life():
    table = scenario(
        side(hand="drain", lives=1), side(lives=2), side(lives=5), deck="explosion two"
    )
    assert table.play(Deploy(card="drain")).lives == (1, 1, 3)
    assert table.end_turn().lives == (1, 1, 2)


@pytest.mark.rule("T5")
def test_the_cards_of_a_player_who_is_out_are_discarded():
    table = scenario(side("two"), side("three+militia", "bolt", lives=1), side("four"))
    table.launch(A1).all_pass()
    assert (table.discards, table.strengths()) == (("bolt", "militia", "three"), [[2], [], [4]])
    assert table.told(events.Eliminated) == [events.Eliminated(LUIS, ANA, ("bolt",))]


@pytest.mark.rule("T5")
@pytest.mark.parametrize(("lives", "winners"), [(4, (ANA,)), (5, (ANA, LUIS)), (6, (LUIS,))])
def test_the_most_lives_win_when_the_last_lap_ends(lives, winners):
    table = scenario(side(lives=5), side(lives=lives), lap=1, max_laps=2)
    assert table.end_turn(3).outcome is None
    assert table.end_turn().outcome == Outcome(winners, "lap-limit")


def test_a_lap_is_counted_with_the_first_seat_out():
    table = scenario(side(), side("two"), side(), lap=2).end_turn()
    table.state = replace(table.state, lives=(0, 12, 12))
    assert (table.end_turn().lap, table.end_turn().lap, table.turn) == (2, 3, LUIS)


@pytest.mark.rule("T5")
def test_a_player_who_is_out_holds_nothing_and_the_lap_limit_leaves_no_actor():
    table = scenario(side("two"), side("", "bolt", lives=1), side(), max_laps=2)
    assert table.launch(A1).all_pass().hands[LUIS] == ()
    assert table.end_turn(2).actor is None


@pytest.mark.rule("T3")
def test_one_life_is_enough_to_be_in():
    view = scenario(side(), side(lives=1), side(lives=0), deck="bolt shot").view
    assert [GAME.is_in(view, seat) for seat in range(3)] == [True, True, False]
    assert view.deck_size == 2
