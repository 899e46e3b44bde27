import pytest

from rules.treari import events
from rules.treari.actions import (
    PASS,
    Boost,
    Heal,
    Shield,
)
from tests.rules.treari.scenario import (
    A1,
    A2,
    ANA,
    EVA,
    L1,
    LUIS,
    MARTA,
    scenario,
    side,
)


def results(table):
    return [clash.result for clash in table.told(events.AttackEnded)[-1].result.clashes]


@pytest.mark.rule("T28")
@pytest.mark.parametrize(
    "answer", [Heal(card="healing-1", seat=LUIS), Shield(card="shield", attacker=A1)]
)
def test_a_third_player_saves_a_last_life(answer):
    table = scenario(side("two"), side(lives=1), side(hand="healing-1 shield")).launch(A1)
    assert table.ask(EVA).play(answer).all_pass().lives == (12, 1, 12)


@pytest.mark.rule("T28")
def test_the_attacker_answers_too():
    table = scenario(side("two", "shot"), side("two")).launch((A1, L1)).ask(ANA)
    assert table.play(Boost(card="shot", target=A1)).all_pass().strengths() == [[3], []]


@pytest.mark.rule("T31")
def test_the_defender_is_asked_first_and_the_attacker_last_even_with_empty_hands():
    table = scenario(side("two"), side(), side(), side()).launch(A1, rival=EVA).all_pass()
    assert [event.seat for event in table.told(events.Passed)] == [EVA, MARTA, LUIS, ANA]


@pytest.mark.rule("T31")
def test_after_an_answer_its_player_goes_on_and_then_everyone_is_asked_again():
    table = scenario(side("two"), side(), side(), side(hand="healing-1")).launch(A1).ask(MARTA)
    assert table.play(Heal(card="healing-1", seat=MARTA)).to_ask == (MARTA, LUIS, EVA, ANA)
    assert (table.play(PASS, PASS, PASS).lives[LUIS], table.play(PASS).lives[LUIS]) == (12, 11)


@pytest.mark.rule("T31")
def test_whoever_struck_may_go_on_answering_and_the_turn_is_the_attackers_again_after():
    table = scenario(side("two four", "shot"), side("three"), side("", "punch")).launch(A1, A2)
    assert table.ask(EVA).strike("punch", A1).to_ask == (EVA, LUIS, ANA)
    table.ask(ANA).play(Boost(card="shot", target=A2)).all_pass()
    assert (table.actor, table.phase, table.attack) == (ANA, "main", None)
    assert table.told(events.Hit) == [events.Hit(LUIS, "four", 12, 11)]
