from dataclasses import replace

import pytest

import seeds
from rules.core.serialize import Reader, dump_state
from rules.treari import events
from rules.treari.actions import (
    CALL_OFF,
    FIGHT,
    LAUNCH,
    PASS,
    Block,
    Declare,
    Send,
)
from rules.treari.game import GAME
from rules.treari.state import Attack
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
        Send(attacker=A2, target=None),
        Send(attacker=A2, target=L2),
    ]
    assert table.refusal(Send(attacker=A1)) == "engaged"
    assert table.refusal(Send(attacker=L2)) == "not-yours"
    assert table.refusal(Send(attacker=A2, target=L1)) == "targeted"
    assert table.refusal(Send(attacker=A2, target=E1)) == "not-the-defenders"


@pytest.mark.rule("T25")
def test_an_attack_needs_a_rival_and_an_attacker():
    assert scenario(side(), side()).refusal(Declare(rival=LUIS)) == "no-attackers"
    table = scenario(side("two"), side())
    assert table.refusal(Declare(rival=ANA)) == "yourself"
    assert table.send().refusal(LAUNCH) == "nobody-sent"


@pytest.mark.rule("T29")
@pytest.mark.parametrize("charge", [A1, (A1, L1)])
def test_a_blocker_fights_in_the_targets_place(charge):
    table = (
        scenario(side("three"), side("two four"))
        .launch(charge)
        .play(Block(blocker=L2, attacker=A1))
    )
    assert (table.all_pass().strengths(), table.lives) == ([[], [2, 4]], (12, 12))


@pytest.mark.rule("T29")
def test_a_combatant_takes_one_part_and_an_attacker_one_blocker():
    table = scenario(side("two two two"), side("two two two")).launch((A1, L1), A2)
    table.play(Block(blocker=L2, attacker=A1))
    assert GAME.legal(table.state) == [PASS, Block(blocker=L3, attacker=A2)]
    assert [table.refusal(Block(blocker=one, attacker=A2)) for one in (L1, L2)] == ["engaged"] * 2
    assert table.refusal(Block(blocker=L3, attacker=A1)) == "blocked"
    assert table.refusal(Block(blocker=L3, attacker=A3)) == "not-an-attacker"
    assert table.ask(ANA).refusal(Block(blocker=A3, attacker=A2)) == "own-attack"


@pytest.mark.rule("T30")
@pytest.mark.parametrize(("choice", "left"), [(FIGHT, [2]), (CALL_OFF, [3, 2])])
def test_the_attacker_may_call_off_what_a_third_player_blocks(choice, left):
    table = scenario(side("three two"), side(), side("four")).launch(A1, A2).ask(EVA)
    table.play(Block(blocker=E1, attacker=A1))
    assert (table.actor, GAME.legal(table.state)) == (ANA, [FIGHT, CALL_OFF])
    assert table.play(choice).to_ask == (EVA, LUIS, ANA)
    assert (table.all_pass().strengths(), table.lives) == ([left, [], [4]], (12, 11, 12))


@pytest.mark.rule("T30")
def test_the_defenders_own_block_cannot_be_called_off():
    table = scenario(side("two"), side("four")).launch(A1).play(Block(blocker=L1, attacker=A1))
    assert table.ask(ANA).refusal(CALL_OFF) == "not-in-answer"


def test_a_stored_attack_with_nobody_to_send_is_refused():
    opening = GAME.start(seeds.load("treari"), 2, seed=1)
    stuck = replace(opening, phase="send", attack=Attack(rival=1), attacked=True)
    with pytest.raises(ValueError, match="no move to make"):
        Reader(GAME, stuck.rules, 2).state(dump_state(stuck))
