import pytest

from rules.treari.actions import (
    PASS,
    Block,
    Boost,
    Equip,
    Heal,
    Send,
    Shield,
    Strike,
)
from rules.treari.game import GAME
from tests.rules.treari.scenario import (
    A1,
    ANA,
    E1,
    EVA,
    L1,
    LUIS,
    MARTA,
    scenario,
    side,
)


@pytest.mark.rule("T18")
def test_a_bolt_destroys_a_rivals_combatant_with_its_militia():
    table = scenario(side("two", "bolt"), side("four+militia+militia"))
    assert table.refusal(Strike(card="bolt", target=A1)) == "not-a-rivals"
    assert table.strike("bolt", L1).strengths() == [[2], []]
    assert table.discards == ("bolt", "militia", "militia", "four")


@pytest.mark.rule("T19")
@pytest.mark.parametrize("card", ["bolt", "shot", "punch"])
def test_a_shield_stops_a_harmful_card(card):
    table = scenario(side(hand=card), side("two", "shield"))
    table.play(Strike(card=card, target=L1), Shield(card="shield"))
    assert (table.strengths(), table.stunned(), table.discards) == ([[], [2]], [], (card, "shield"))


@pytest.mark.rule("T19", "T35")
def test_a_shield_stops_an_attacker_and_leaves_it_unharmed():
    table = scenario(side("four"), side("four", "shield")).launch((A1, L1))
    table.play(Shield(card="shield", attacker=A1))
    assert (table.strengths(), table.phase) == ([[4], [4]], "main")


@pytest.mark.rule("T35")
def test_a_bolt_kills_an_attacker_and_stops_its_attack():
    table = scenario(side("four"), side("two", "bolt")).launch((A1, L1)).strike("bolt", A1)
    assert (table.strengths(), table.phase) == ([[], [2]], "main")


@pytest.mark.rule("T20")
def test_shots_add_up_until_the_turn_ends():
    table = scenario(side("two", "shot " * 4), side("four")).strike("shot", L1).strike("shot", L1)
    assert table.play(*[Boost(card="shot", target=A1)] * 2).strengths() == [[4], [2]]
    assert table.end_turn().strengths() == [[2], [4]]


@pytest.mark.rule("T21")
def test_a_combatant_brought_to_zero_dies():
    table = scenario(side(hand="shot shot"), side("two"))
    assert table.strike("shot", L1).strengths() == [[], [1]]
    assert table.strike("shot", L1).strengths() == [[], []]


@pytest.mark.rule("T21")
def test_a_militia_that_dies_in_its_place_ends_only_the_shots_against_it():
    table = scenario(side(hand="shot " * 5), side("two+militia")).play(
        Boost(card="shot", target=L1)
    )
    for _ in range(4):
        table.strike("shot", L1)
    assert (table.strengths(), table.discards[-1]) == ([[], [3]], "militia")


@pytest.mark.rule("T21")
def test_a_militia_lost_in_combat_ends_the_shots_too():
    table = scenario(side("four", "shot shot"), side("two+militia")).strike("shot", L1)
    assert table.strike("shot", L1).launch((A1, L1)).all_pass().strengths() == [[4], [2]]


@pytest.mark.rule("T22")
@pytest.mark.parametrize("lives", [1, 2, 3])
def test_a_healing_gives_its_lives_to_the_chosen_player(lives):
    table = scenario(side(hand=f"healing-{lives}", lives=1), side(lives=1))
    assert table.play(Heal(card=f"healing-{lives}", seat=LUIS)).lives == (1, 1 + lives)
    assert table.discards == (f"healing-{lives}",)


@pytest.mark.rule("T23")
def test_a_stun_lasts_to_the_end_of_its_owners_next_turn():
    table = scenario(side(hand="punch punch"), side(), side("two two")).strike("punch", E1)
    assert table.refusal(Strike(card="punch", target=E1)) == "already-stunned"
    assert [table.end_turn().stunned() for _ in range(3)] == [[E1], [E1], []]


@pytest.mark.rule("T23")
def test_a_stun_in_its_owners_turn_ends_with_that_turn():
    table = scenario(side("two"), side(hand="punch")).launch(A1).strike("punch", A1)
    assert (table.stunned(), table.end_turn().stunned()) == ([A1], [])


@pytest.mark.rule("T23")
def test_a_stunned_combatant_neither_blocks_nor_attacks():
    table = scenario(side("two", "punch"), side("two two")).strike("punch", L1).launch(A1)
    assert table.refusal(Block(blocker=L1, attacker=A1)) == "stunned"
    assert table.all_pass().end_turn().send(rival=ANA).refusal(Send(attacker=L1)) == "stunned"


@pytest.mark.rule("T23")
def test_a_stunned_combatant_that_is_attacked_fights_as_usual():
    table = scenario(side("two", "punch"), side("three")).strike("punch", L1)
    assert table.launch((A1, L1)).all_pass().strengths() == [[], [3]]


@pytest.mark.rule("T24")
def test_weapons_add_their_strength_and_are_lost_with_their_bearer():
    table = scenario(side("two", "weapon-1 weapon-2"), side("four+weapon-2"))
    table.play(Equip(card="weapon-1", target=A1), Equip(card="weapon-2", target=A1))
    assert table.strengths() == [[5], [6]]
    assert table.launch((A1, L1)).all_pass().discards == ("weapon-1", "weapon-2", "two")


@pytest.mark.rule("T33")
@pytest.mark.parametrize("card", ["bolt", "shot", "punch"])
def test_everyone_else_may_shield_and_the_targets_owner_first(card):
    table = scenario(side(hand=card), side(hand="shield"), side("two"), side())
    assert table.play(Strike(card=card, target=E1)).to_ask == (EVA, MARTA, LUIS)
    table.play(PASS, PASS, Shield(card="shield"))
    assert (table.strengths()[EVA], table.stunned(), table.actor) == ([2], [], ANA)


@pytest.mark.rule("T33")
def test_only_a_shield_answers_a_card_and_nothing_answers_the_shield():
    table = scenario(side("two", "shield shield"), side(hand="bolt")).launch(A1)
    table.play(Strike(card="bolt", target=A1))
    assert (table.to_ask, GAME.legal(table.state)) == ((ANA,), [PASS, Shield(card="shield")])
    assert table.refusal(Shield(card="shield", attacker=A1)) == "threat-first"
    assert (table.play(Shield(card="shield")).phase, table.to_ask) == ("answer", (LUIS, ANA))


@pytest.mark.rule("T33")
def test_a_shot_that_helps_cannot_be_shielded():
    table = scenario(side("two", "shot"), side(hand="shield")).play(Boost(card="shot", target=A1))
    assert (table.phase, table.actor) == ("main", ANA)
