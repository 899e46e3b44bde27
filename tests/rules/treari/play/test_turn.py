import pytest

from rules.treari.actions import (
    Boost,
    Declare,
    Deploy,
    Equip,
    Shield,
    Strike,
)
from tests.rules.treari.scenario import (
    A1,
    A2,
    ANA,
    EVA,
    L1,
    LUIS,
    NEW,
    scenario,
    side,
)


@pytest.mark.rule("T12")
def test_one_combatant_arrives_each_turn():
    table = scenario(side(hand="two three"), side()).play(Deploy(card="two"))
    assert table.refusal(Deploy(card="three")) == "deployed"
    assert table.end_turn(2).play(Deploy(card="three")).strengths() == [[2, 3], []]


@pytest.mark.rule("T12")
def test_there_is_one_attack_each_turn():
    table = scenario(side("two two"), side(), side()).launch(A1).all_pass()
    assert table.refusal(Declare(rival=EVA)) == "attack-spent"
    assert table.end_turn(3).launch(A1).all_pass().lives == (12, 10, 12)


@pytest.mark.rule("T12")
def test_any_number_of_actions_are_played():
    table = scenario(side("two", "shot " * 5), side()).play(*[Boost(card="shot", target=A1)] * 5)
    assert (table.strengths(), table.hands[ANA], table.discards) == ([[7], []], (), ("shot",) * 5)


@pytest.mark.rule("T13")
def test_a_combatant_attacks_as_it_arrives():
    table = scenario(side(hand="two"), side()).play(Deploy(card="two"))
    assert table.launch(NEW).all_pass().lives == (12, 11)


@pytest.mark.rule("T13")
def test_cards_are_still_played_after_the_attack():
    table = scenario(side("two", "three bolt"), side("four")).launch(A1).all_pass()
    assert table.play(Deploy(card="three")).strike("bolt", L1).strengths() == [[2, 3], []]


@pytest.mark.rule("T14")
def test_the_first_lap_has_action_cards_but_no_attack():
    table = scenario(side("two two"), side("two", "bolt"), lap=1).end_turn().strike("bolt", A2)
    assert table.refusal(Declare(rival=ANA)) == "first-lap"
    assert table.end_turn().launch(A1).phase == "answer"


@pytest.mark.rule("T16")
def test_a_militia_fights_alone_with_strength_one():
    table = scenario(side(hand="militia"), side()).play(Deploy(card="militia"))
    assert (table.strengths(), table.launch(NEW).all_pass().lives) == ([[1], []], (12, 11))


@pytest.mark.rule("T17")
def test_any_number_of_militia_attach_and_one_dies_per_death():
    table = scenario(side(hand="two militia militia"), side("four")).play(Deploy(card="two"))
    table.play(*[Equip(card="militia", target=NEW)] * 2).launch((NEW, L1)).all_pass()
    assert table.strengths() == [[3], []]


@pytest.mark.rule("T17")
def test_a_lone_militia_is_the_turns_combatant_and_carries_only_weapons():
    table = scenario(side(hand="militia militia two weapon-1"), side()).play(Deploy(card="militia"))
    assert table.refusal(Deploy(card="two")) == "deployed"
    assert table.refusal(Equip(card="militia", target=NEW)) == "militia-on-militia"
    assert table.play(Equip(card="weapon-1", target=NEW)).strengths() == [[2], []]


@pytest.mark.rule("T17", "T24")
@pytest.mark.parametrize("gear", ["militia", "weapon-1"])
def test_gear_goes_on_ones_own_combatant_in_ones_own_turn(gear):
    table = scenario(side("two", gear), side("two", gear))
    assert table.refusal(Equip(card=gear, target=L1)) == "not-yours"
    assert table.launch(A1).refusal(Equip(card=gear, target=L1)) == "not-in-answer"


def test_a_card_must_be_held_and_played_in_its_own_way():
    table = scenario(side("two", "bolt shot shield"), side())
    assert table.refusal(Deploy(card="no-such-card")) == "not-held"
    assert table.refusal(Deploy(card="bolt")) == "wrong-card"
    assert table.refusal(Shield(card="shield")) == "not-in-main"
    assert table.refusal(Boost(card="shot", target=99)) == "not-on-field"
    assert table.refusal(Strike(card="shot", target=99)) == "not-on-field"


def test_the_options_change_the_turn():
    options = {"combatants_per_turn": 2, "lives_per_hit": 3, "turn_draw": 2, "refill_to": 0}
    table = scenario(side(hand="two heavy two"), side(), deck="shot " * 5, **options)
    table.play(Deploy(card="two"), Deploy(card="heavy"))
    assert table.refusal(Deploy(card="two")) == "deployed"
    assert table.launch(NEW, NEW + 1).all_pass().lives == (12, 5)
    assert table.end_turn().hands[LUIS] == ("shot", "shot")
