import pytest

from rules.duel.actions import Attack, Defend, LeaveToChance
from rules.duel.events import Attacked, Countered, Defended, Reckoned
from rules.duel.state import Blow
from tests.rules.duel.scenario import ANA, EVA, INIGO, LUIS, Duel, body, dead


@pytest.mark.rule("D4")
def test_the_attacker_picks_any_living_rival_and_a_part():
    duel = Duel(body(), body("head"), dead(), body("arms feet"))
    assert [(m.rival, m.part) for m in duel.legal] == [(1, "head"), (3, "arms"), (3, "feet")]
    duel.play(Attack(rival=INIGO, part="feet"))
    assert duel.events == [Attacked("feet", ANA, INIGO)]
    assert (duel.state.phase, duel.state.actor) == ("answer", INIGO)


@pytest.mark.rule("D4")
def test_only_an_attack_on_a_rival_opens_an_exchange():
    assert Duel().refusal(Attack(rival=ANA, part="head")) == "yourself"
    assert Duel().refusal(Attack(rival=2, part="head")) == "no-seat"
    assert Duel().refusal(Attack.model_construct(rival=-1, part="head")) == "no-seat"
    assert Duel().refusal(Defend(part="head")) == "now-attack"


@pytest.mark.rule("D5")
def test_the_rival_defends_that_part_or_attacks_the_attacker():
    duel = Duel(body("feet"), seats=3).play("attack Luis head")
    assert duel.legal == [Defend(part="head"), Attack(rival=ANA, part="feet")]
    assert duel.refusal("defend arms") == "not-attacked"
    assert duel.refusal(Attack(rival=EVA, part="feet")) == "onlooker"
    assert duel.refusal(LeaveToChance()) == "now-answer"


@pytest.mark.rule("D5")
def test_defending_stops_the_attack_and_spends_no_guard():
    duel = Duel(body(), body(guards="head")).play("atacar cabeza", "defender cabeza")
    assert duel.told(Defended) == [Defended("head", LUIS)]
    assert duel.state.exchange.in_air == ()
    duel.extra_for(ANA).play("defend feet")
    assert (duel.hits(LUIS), duel.guards(LUIS)) == ("", "head")


@pytest.mark.rule("D5", "D6")
def test_a_counter_attack_leaves_both_in_the_air_with_no_answer():
    duel = Duel().play("atacar cabeza", "atacar pies")
    assert duel.told(Countered) == [Countered("feet", LUIS, ANA)]
    assert duel.state.exchange.in_air == (Blow(ANA, LUIS, "head"), Blow(LUIS, ANA, "feet"))
    assert (duel.state.phase, duel.hits(ANA), duel.hits(LUIS)) == ("extra", "", "")
    duel.extra_for(ANA).play("defend arms")
    assert (duel.hits(ANA), duel.hits(LUIS)) == ("feet", "head")


@pytest.mark.rule("D7")
@pytest.mark.parametrize("answer", ["defend head", "attack feet"])
def test_the_reckoning_follows_either_answer(answer):
    duel = Duel().play("attack head", answer)
    [reckoned] = duel.told(Reckoned)
    assert (duel.state.phase, duel.state.actor) == ("extra", reckoned.gainer)
