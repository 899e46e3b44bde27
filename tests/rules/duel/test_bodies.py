from dataclasses import replace

import pytest

from rules.core.state import Outcome
from rules.duel.actions import Attack
from rules.duel.events import Died
from tests.rules.duel.scenario import ANA, EVA, GAME, LUIS, Duel, body, dead


@pytest.mark.rule("D1")
def test_everyone_starts_with_five_parts_and_no_guard():
    bodies = Duel(seats=8).state.bodies
    assert [b.unhit for b in bodies] == [("head", "arms", "legs", "centre", "feet")] * 8
    assert not any(b.guards for b in bodies)


@pytest.mark.rule("D2")
@pytest.mark.parametrize(("unhit", "alive"), [("head", False), ("head feet", True)])
def test_the_fifth_hit_kills_and_the_fourth_does_not(unhit, alive):
    duel = Duel(body(), body(unhit), body()).play("attack Luis head", "attack arms")
    duel.extra_for(ANA).play("defend legs")
    assert GAME.is_in(duel.view, LUIS) == alive
    assert duel.told(Died) == ([] if alive else [Died(LUIS, killer=ANA)])
    assert duel.state.bodies[LUIS].killer == (None if alive else ANA)
    assert duel.state.actor == (LUIS if alive else EVA)


@pytest.mark.rule("D2")
def test_the_dead_cannot_be_attacked():
    duel = Duel(body(), dead(), body())
    assert {move.rival for move in duel.legal} == {EVA}
    assert duel.refusal("attack Luis head") == "dead"


@pytest.mark.rule("D3")
def test_hits_by_different_rivals_add_up():
    duel = Duel(seats=3).play("attack Eva head", "defend").extra_for(ANA).play("attack arms")
    duel.play("attack Eva head", "defend").extra_for(LUIS).play("attack feet")
    assert duel.hits(EVA) == "arms feet"
    assert GAME.standings(duel.view) == (5, 5, 3)


@pytest.mark.rule("D3")
def test_a_part_that_is_hit_cannot_be_attacked_again():
    duel = Duel(body("arms legs"), body("head feet"))
    assert duel.legal == [Attack(rival=LUIS, part="head"), Attack(rival=LUIS, part="feet")]
    assert duel.refusal("attack arms") == "already-hit"
    assert duel.play("attack head").refusal("attack head") == "already-hit"
    assert duel.play("defend").extra_for(ANA).refusal("attack arms") == "already-hit"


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
