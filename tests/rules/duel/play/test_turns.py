from dataclasses import replace

import pytest

from rules.core.state import Outcome
from tests.rules.duel.scenario import (
    ANA,
    EVA,
    LUIS,
    Duel,
    body,
    dead,
)


@pytest.mark.rule("D3")
def test_the_last_one_alive_wins():
    duel = Duel(body("head"), dead(), body()).play("attack head", "defend").extra_for(EVA)
    assert duel.play("attack head").state.outcome == Outcome((EVA,), "last-alive")
    assert duel.state.actor is None


@pytest.mark.rule("D3")
@pytest.mark.parametrize(("unhit", "winners"), [("head", (LUIS,)), ("head feet", (ANA, LUIS))])
def test_at_the_lap_limit_the_fewest_hits_win_whatever_the_guards(unhit, winners):
    duel = Duel(body(unhit, guards="head"), body("head arms"), turn=LUIS, max_laps=2)
    duel.state = replace(duel.state, lap=2)
    assert duel.quiet_exchange("attack head").state.outcome == Outcome(winners, "lap-limit")


@pytest.mark.rule("D3")
def test_the_last_lap_is_played_in_full():
    duel = Duel(max_laps=2)
    for _ in range(3):
        assert duel.quiet_exchange("attack head").state.outcome is None
    assert duel.quiet_exchange("attack head").state.outcome.reason == "lap-limit"


@pytest.mark.rule("D3")
def test_nobody_acts_after_the_lap_limit():
    duel = Duel(max_laps=1).quiet_exchange("attack head").quiet_exchange("attack legs")
    assert (duel.state.actor, duel.legal) == (None, [])


@pytest.mark.rule("D4")
def test_the_living_take_turns_clockwise():
    duel, turns = Duel(dead(LUIS), body(), dead(LUIS), body(), body(), turn=LUIS), []
    for _ in range(4):
        duel.quiet_exchange(duel.legal[-1])
        turns.append((duel.state.lap, duel.state.actor, duel.state.exchanges))
    assert turns == [(1, 3, 1), (1, 4, 2), (2, 1, 3), (2, 3, 4)]
