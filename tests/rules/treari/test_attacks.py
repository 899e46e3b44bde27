import pytest

from rules.treari import events
from rules.treari.actions import (
    CALL_OFF,
    FIGHT,
    LAUNCH,
    PASS,
    block,
    boost,
    declare,
    heal,
    send,
    shield,
)
from rules.treari.game import GAME
from tests.rules.treari.scenario import (
    A1,
    A2,
    A3,
    ANA,
    E1,
    EVA,
    L1,
    L2,
    L3,
    LUIS,
    MARTA,
    scenario,
    side,
)


def results(table):
    return [clash.result for clash in table.told(events.AttackEnded)[-1].result.clashes]


@pytest.mark.rule("T25")
def test_attackers_go_once_each_for_different_combatants_of_one_rival():
    table = scenario(side("two two two"), side("two two"), side("two")).send((A1, L1), A3)
    assert GAME.legal(table.state) == [
        LAUNCH,
        send(attacker=A2, target=None),
        send(attacker=A2, target=L2),
    ]
    assert table.refusal(send(attacker=A1)) == "engaged"
    assert table.refusal(send(attacker=L2)) == "not-yours"
    assert table.refusal(send(attacker=A2, target=L1)) == "targeted"
    assert table.refusal(send(attacker=A2, target=E1)) == "not-the-defenders"


@pytest.mark.rule("T25")
def test_an_attack_needs_a_rival_and_an_attacker():
    assert scenario(side(), side()).refusal(declare(rival=LUIS)) == "no-attackers"
    table = scenario(side("two"), side())
    assert table.refusal(declare(rival=ANA)) == "yourself"
    assert table.send().refusal(LAUNCH) == "nobody-sent"


@pytest.mark.rule("T26")
@pytest.mark.parametrize("field", ["", "four"])
def test_each_attacker_that_gets_through_takes_one_life(field):
    assert scenario(side("four militia two"), side(field)).launch(A1, A2).all_pass().lives == (
        12,
        10,
    )


@pytest.mark.rule("T27", "T34")
@pytest.mark.parametrize(
    ("target", "left"), [("two", [[3], []]), ("three", [[], []]), ("four", [[], [4]])]
)
def test_the_higher_strength_destroys_the_lower_and_a_tie_both(target, left):
    table = scenario(side("three"), side(target)).launch((A1, L1)).all_pass()
    assert (table.strengths(), table.lives) == (left, (12, 12))


@pytest.mark.rule("T36")
@pytest.mark.parametrize(("shots", "left"), [(1, [[], []]), (2, [[], [4]])])
def test_shots_turn_a_combat_around(shots, left):
    table = scenario(side("three"), side("two", "shot shot")).launch((A1, L1))
    assert table.play(*[boost(card="shot", target=L1)] * shots).all_pass().strengths() == left


@pytest.mark.rule("T28")
@pytest.mark.parametrize(
    "answer", [heal(card="healing-1", seat=LUIS), shield(card="shield", attacker=A1)]
)
def test_a_third_player_saves_a_last_life(answer):
    table = scenario(side("two"), side(lives=1), side(hand="healing-1 shield")).launch(A1)
    assert table.ask(EVA).play(answer).all_pass().lives == (12, 1, 12)


@pytest.mark.rule("T28")
def test_the_attacker_answers_too():
    table = scenario(side("two", "shot"), side("two")).launch((A1, L1)).ask(ANA)
    assert table.play(boost(card="shot", target=A1)).all_pass().strengths() == [[3], []]


@pytest.mark.rule("T29")
@pytest.mark.parametrize("charge", [A1, (A1, L1)])
def test_a_blocker_fights_in_the_targets_place(charge):
    table = (
        scenario(side("three"), side("two four"))
        .launch(charge)
        .play(block(blocker=L2, attacker=A1))
    )
    assert (table.all_pass().strengths(), table.lives) == ([[], [2, 4]], (12, 12))


@pytest.mark.rule("T29")
def test_a_combatant_takes_one_part_and_an_attacker_one_blocker():
    table = scenario(side("two two two"), side("two two two")).launch((A1, L1), A2)
    table.play(block(blocker=L2, attacker=A1))
    assert GAME.legal(table.state) == [PASS, block(blocker=L3, attacker=A2)]
    assert [table.refusal(block(blocker=one, attacker=A2)) for one in (L1, L2)] == ["engaged"] * 2
    assert table.refusal(block(blocker=L3, attacker=A1)) == "blocked"
    assert table.refusal(block(blocker=L3, attacker=A3)) == "not-an-attacker"
    assert table.ask(ANA).refusal(block(blocker=A3, attacker=A2)) == "own-attack"


@pytest.mark.rule("T30")
@pytest.mark.parametrize(("choice", "left"), [(FIGHT, [2]), (CALL_OFF, [3, 2])])
def test_the_attacker_may_call_off_what_a_third_player_blocks(choice, left):
    table = scenario(side("three two"), side(), side("four")).launch(A1, A2).ask(EVA)
    table.play(block(blocker=E1, attacker=A1))
    assert (table.actor, GAME.legal(table.state)) == (ANA, [FIGHT, CALL_OFF])
    assert table.play(choice).to_ask == (EVA, LUIS, ANA)
    assert (table.all_pass().strengths(), table.lives) == ([left, [], [4]], (12, 11, 12))


@pytest.mark.rule("T30")
def test_the_defenders_own_block_cannot_be_called_off():
    table = scenario(side("two"), side("four")).launch(A1).play(block(blocker=L1, attacker=A1))
    assert table.ask(ANA).refusal(CALL_OFF) == "not-in-answer"


@pytest.mark.rule("T31")
def test_the_defender_is_asked_first_and_the_attacker_last_even_with_empty_hands():
    table = scenario(side("two"), side(), side(), side()).launch(A1, rival=EVA).all_pass()
    assert [event.seat for event in table.told(events.Passed)] == [EVA, MARTA, LUIS, ANA]


@pytest.mark.rule("T31")
def test_after_an_answer_its_player_goes_on_and_then_everyone_is_asked_again():
    table = scenario(side("two"), side(), side(), side(hand="healing-1")).launch(A1).ask(MARTA)
    assert table.play(heal(card="healing-1", seat=MARTA)).to_ask == (MARTA, LUIS, EVA, ANA)
    assert (table.play(PASS, PASS, PASS).lives[LUIS], table.play(PASS).lives[LUIS]) == (12, 11)


@pytest.mark.rule("T31")
@pytest.mark.parametrize(
    ("charges", "happened"),
    [([A1, (A2, L1), A3], ["hit", "no-target", "no-target"]), ([(A2, L1), A1], ["combat", "hit"])],
)
def test_attackers_resolve_in_the_order_sent(charges, happened):
    table = scenario(side("two two two"), side("four", lives=1), side()).launch(*charges).all_pass()
    assert results(table) == happened


def test_a_third_players_blocker_still_fights_once_the_defender_is_out():
    table = scenario(side("two two"), side(lives=1), side("four")).launch(A1, A2).ask(EVA)
    assert table.play(block(blocker=E1, attacker=A2), FIGHT).all_pass().strengths() == [
        [2],
        [],
        [4],
    ]


@pytest.mark.rule("T32")
def test_one_shield_stops_one_attacker():
    table = scenario(side("two two"), side("two", "shield shield")).launch(A1, A2)
    table.play(shield(card="shield", attacker=A1))
    assert table.refusal(shield(card="shield", attacker=A1)) == "harmless"
    assert table.refusal(block(blocker=L1, attacker=A1)) == "harmless"
    assert (table.all_pass().lives, results(table)) == ((12, 11), ["shielded", "hit"])


@pytest.mark.rule("T32")
@pytest.mark.parametrize(("card", "result"), [("bolt", "destroyed"), ("punch", "stunned")])
def test_a_stopped_attacker_does_nothing_and_the_attack_is_spent(card, result):
    table = scenario(side("two two"), side(hand=card)).launch(A1).strike(card, A1)
    assert (table.lives, results(table)) == ((12, 12), [result])
    assert table.refusal(declare(rival=LUIS)) == "attack-spent"


@pytest.mark.rule("T32")
@pytest.mark.parametrize("card", ["bolt", "punch"])
def test_an_attacker_goes_on_when_its_blocker_is_removed(card):
    table = (
        scenario(side("two", card), side("four four"))
        .launch(A1)
        .play(block(blocker=L1, attacker=A1))
    )
    table.ask(ANA).strike(card, L1).ask(LUIS)
    assert table.refusal(block(blocker=L2, attacker=A1)) == "blocked"
    assert (table.all_pass().lives, table.strengths()[ANA]) == ((12, 11), [2])


@pytest.mark.rule("T32")
def test_nothing_happens_when_the_target_is_gone():
    table = scenario(side("two", "bolt"), side("four")).launch((A1, L1)).ask(ANA).strike("bolt", L1)
    assert (table.lives, results(table), table.log()[-1]) == (
        (12, 12),
        ["no-target"],
        "The attack comes to nothing.",
    )


@pytest.mark.rule("T31")
def test_whoever_struck_may_go_on_answering_and_the_turn_is_the_attackers_again_after():
    table = scenario(side("two four", "shot"), side("three"), side("", "punch")).launch(A1, A2)
    assert table.ask(EVA).strike("punch", A1).to_ask == (EVA, LUIS, ANA)
    table.ask(ANA).play(boost(card="shot", target=A2)).all_pass()
    assert (table.actor, table.phase, table.attack) == (ANA, "main", None)
    assert table.told(events.Hit) == [events.Hit(LUIS, "four", 12, 11)]
