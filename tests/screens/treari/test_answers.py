"""Does anyone answer?"""

import pytest

from rules.treari import actions
from screens.table.flow import Mode
from screens.table.staging import Staging
from tests.rules.treari.scenario import side
from tests.screens.treari.tables import (
    attack,
    choice,
    flow_at,
    let_bots_play,
    match_at,
    moves_of,
    pick,
)

ANA = side("four three", "bolt shot")
LUIS = side("two", "shield shot")
EVA = side("four", "shield healing-1")
BOLT = [actions.Strike(card="bolt", target=2)]


def on_show(flow):
    staging = Staging(flow)
    return staging.cue(80, 10), staging.cards(), staging.moment().view


@pytest.mark.parametrize("moves", [attack(0), BOLT])
def test_the_prompt_is_the_same_whatever_anyone_holds(moves):
    armed = flow_at(match_at(ANA, LUIS, EVA, moves=moves))
    unarmed = flow_at(match_at(ANA, side("two", "two two"), side("four", "two two"), moves=moves))
    assert on_show(armed) == on_show(unarmed)
    for flow in (armed, unarmed):
        pick(flow, 3)
    assert on_show(armed) == on_show(unarmed)


def test_enter_passes_for_the_people_but_a_bot_between_them_is_asked():
    match = match_at(ANA, LUIS, side(), EVA, players="Ana,Luis,bot:easy,Eva", moves=attack(0))
    flow, sent = flow_at(match), len(match.moves)
    assert list(flow.trail.question.digits) == [1, 3, 0]
    pick(flow, "Nobody")
    assert (flow.mode, match.state.actor) == (Mode.BOT, 2)
    let_bots_play(flow)
    assert moves_of(match, sent) == [(1, "pass"), (2, "pass"), (3, "pass"), (0, "pass")]


def test_a_bots_answer_has_everyone_asked_again():
    flow = flow_at(match_at(ANA, LUIS, EVA, players="Ana,Luis,bot:easy", moves=attack(0, 1)))
    pick(flow, "Nobody")
    flow.submit([actions.Shield(card="shield", attacker=0), actions.PASS])
    assert list(flow.trail.question.digits) == [1, 0]


def test_a_lethal_attack_waits_for_its_victims_digit():
    match = match_at(ANA, side("two", "shot", lives=1), EVA, moves=attack(0))
    flow, sent = flow_at(match), len(match.moves)
    pick(flow, "Nobody")
    assert len(match.moves) == sent
    assert flow.remark == "This attack puts Luis out, so they must press 2 and decide."
    pick(flow, 2)
    assert choice(flow, "No answer").warning
    pick(flow, "No answer", "Nobody")
    assert match.state.lives == (12, 0, 12)


def test_it_waits_for_the_victim_after_someone_elses_answer_too():
    match = match_at(ANA, side("two", "shot", lives=1), EVA, moves=attack(0, 1))
    flow = flow_at(match)
    pick(flow, 3, "See my hand", 3, "shield", "Four 4", "That's all", "Nobody")
    assert (match.state.actor, match.state.lives[1]) == (1, 1)


def test_looking_and_backing_out_passes_for_nobody():
    match = match_at(ANA, LUIS, EVA, moves=attack(0))
    flow, before = flow_at(match), match.state
    pick(flow, 3, "See my hand")
    assert (flow.mode, Staging(flow).cards()) == (Mode.CURTAIN, ())
    pick(flow, 3)
    assert [held.face.name for held in Staging(flow).cards()] == ["Healing 1", "Shield"]
    pick(flow, "Go back")
    assert (match.state, Staging(flow).cards()) == (before, ())
    assert list(flow.trail.question.digits) == [1, 2, 0]


def test_a_third_players_block_passes_for_those_before_and_asks_the_attacker_in_public():
    match = match_at(ANA, LUIS, EVA, moves=attack(1))
    flow, sent = flow_at(match), len(match.moves)
    pick(flow, 3, "Block Three 3")
    assert moves_of(match, sent) == [(1, "pass"), (2, "block")]
    assert flow.trail.question.text == "Eva blocks Three. Ana, fight or call off?"
    assert choice(flow, "Fight").detail == (
        "The fighting would kill Three."
        " Four: On arrival, takes a militia from the discards, if there is one."
    )
    pick(flow, "Call off")
    assert flow.scene.text == "The attack comes to nothing."


def test_a_shield_saves_another_players_hero():
    flow = flow_at(match_at(ANA, LUIS, EVA, moves=BOLT))
    pick(flow, 3, "See my hand", 3)
    assert choice(flow, "healing-1").inactive
    pick(flow, "shield")
    assert flow.scene.text == "Two is saved from Bolt!"
    assert flow.privacy.viewer is None


def test_a_lone_person_is_asked_with_no_digit_and_no_curtain():
    flow = flow_at(match_at(ANA, LUIS, players="bot:easy,Luis", moves=attack(0)))
    assert not flow.trail.question.digits
    pick(flow, "shield")
    assert flow.scene.text == "The attack comes to nothing."


def test_a_lone_person_with_no_answer_is_not_asked():
    match = match_at(ANA, side(hand="two weapon-1"), players="bot:easy,Luis", moves=attack(0))
    assert flow_at(match).mode is Mode.BOT
    assert moves_of(match)[-1] == (1, "pass")


def test_a_player_who_is_out_has_no_digit():
    flow = flow_at(match_at(ANA, LUIS, side(lives=0), moves=attack(0)))
    assert list(flow.trail.question.digits) == [1, 0]
