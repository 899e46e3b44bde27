import pytest

from rules.duel.actions import Attack, Defend
from rules.duel.events import Died, Landed
from tests.rules.duel.scenario import ANA, EVA, GAME, LUIS, Duel, body, dead, landings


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


@pytest.mark.rule("D11")
def test_a_guard_stays_until_it_absorbs_one_attack():
    duel = Duel().play("attack head", "defend").extra_for(ANA).play("defend feet")
    duel.play("attack head", "defend").extra_for(LUIS).play("attack arms")
    assert (duel.hits(ANA), duel.guards(ANA)) == ("arms", "feet")
    duel.play("attack head", "defend").extra_for(LUIS).play("attack feet")
    assert (duel.hits(ANA), duel.guards(ANA)) == ("arms", "")
    duel.play("attack head", "defend").extra_for(LUIS).play("attack feet")
    assert duel.hits(ANA) == "arms feet"


@pytest.mark.rule("D11")
@pytest.mark.parametrize(
    ("seat", "part", "effects"),
    [(LUIS, "head", ["absorbed", "hit"]), (ANA, "feet", ["hit", "absorbed"])],
)
def test_a_new_guard_absorbs_an_attack_in_the_air(seat, part, effects):
    duel = Duel().play("attack head", "attack feet").extra_for(seat).play(Defend(part=part))
    assert [landed.effect for landed in duel.told(Landed)] == effects
    assert duel.state.bodies[seat] == body()


@pytest.mark.rule("D11", "D12")
def test_a_guard_on_the_last_part_absorbs_only_the_first_of_two_attacks():
    duel = Duel(body(), body("head", guards="head")).play("attack head", "attack feet")
    duel.extra_for(ANA).play("attack head")
    assert landings(duel) == [
        (ANA, "head", "absorbed"),
        (LUIS, "feet", "hit"),
        (ANA, "head", "hit"),
    ]


@pytest.mark.rule("D12")
def test_whoever_dies_lands_nothing_more():
    duel = Duel(body("feet"), body("head")).play("attack head", "attack feet")
    duel.extra_for(LUIS).play("attack feet")
    assert landings(duel) == [(ANA, "head", "hit"), (LUIS, "feet", "void"), (LUIS, "feet", "void")]
    assert duel.state.outcome.winners == (ANA,)


@pytest.mark.rule("D12")
def test_the_counter_attack_lands_before_the_extra_attack():
    duel = Duel(body("feet"), body("head arms")).play("attack head", "attack feet")
    duel.extra_for(ANA).play("attack arms")
    assert landings(duel) == [(ANA, "head", "hit"), (LUIS, "feet", "hit"), (ANA, "arms", "void")]
    assert duel.state.outcome.winners == (LUIS,)


@pytest.mark.rule("D12")
def test_nobody_dies_twice():
    duel = Duel(body(), body("head")).play("attack head", "attack feet")
    assert duel.extra_for(ANA).play("attack head").told(Died) == [Died(LUIS, ANA)]
