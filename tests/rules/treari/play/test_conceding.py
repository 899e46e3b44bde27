import pytest

from rules.core.state import Outcome
from rules.treari.actions import PASS, Block, Deploy, Strike
from tests.rules.treari.scenario import A1, ANA, E1, EVA, L1, LUIS, scenario, side

pytestmark = pytest.mark.rule("T39")


def three(**more):
    return scenario(side("two", "bolt stun"), side("two", "shot"), side("four"), **more)


def test_the_last_player_left_wins():
    table = scenario(side("two"), side("four+militia", "bolt")).launch(A1).concede(LUIS)
    assert table.outcome == Outcome((ANA,), "last-standing")
    assert table.discards == ("bolt", "militia", "four")


def test_the_turn_passes_on_and_its_attack_is_dropped():
    table = three().launch(A1).concede(ANA)
    assert (table.turn, table.phase, table.attack, table.lives) == (LUIS, "main", None, (0, 12, 12))


def test_conceding_the_last_turn_ends_the_match():
    assert three(lap=100).end_turn(2).concede(EVA).outcome == Outcome((ANA, LUIS), "lap-limit")


def test_an_attack_on_whoever_concedes_is_spent_only_if_it_was_launched():
    tables = three().send(A1).concede(LUIS), three().launch(A1).concede(LUIS)
    assert [(one.phase, one.attacked) for one in tables] == [("main", False), ("main", True)]


def test_an_attack_lands_when_the_last_to_be_asked_concedes():
    table = three().launch(A1).play(PASS).concede(EVA)
    assert table.to_ask == (ANA,)
    table = three().play(Strike(card="bolt", target=L1), PASS).concede(EVA)
    assert (table.phase, table.strengths()) == ("main", [[2], [], []])


def test_a_card_in_the_air_is_dropped_with_its_player_or_its_target():
    table = three().launch(A1, rival=EVA).ask(LUIS).play(Strike(card="shot", target=A1))
    assert (table.concede(LUIS).phase, table.strengths()) == ("answer", [[2], [], [4]])
    assert three().play(Strike(card="bolt", target=L1)).concede(LUIS).phase == "main"


def test_a_block_goes_with_its_player():
    table = three().launch(A1).ask(EVA).play(Block(blocker=E1, attacker=A1)).concede(EVA)
    assert table.all_pass().lives == (12, 11, 0)


def test_an_ability_with_nobody_left_to_choose_asks_no_more():
    table = scenario(side(hand="stun"), side("two"), side()).play(Deploy(card="stun"))
    assert table.concede(LUIS).phase == "main"
