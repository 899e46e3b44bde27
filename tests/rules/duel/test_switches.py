from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

import seeds
from rules.core.bots import playout
from rules.core.errors import Refusal
from rules.duel.actions import (
    Attack,
    Defend,
    PressOn,
    SayPieces,
)
from rules.duel.events import Reckoned
from rules.duel.play.arithmetic import calculate, ready_pieces, why_not_pieces
from rules.duel.state import OPERATIONS, Problem
from seeds import rulebook
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.rules.duel.scenario import (
    ANA,
    GAME,
    LUIS,
    Duel,
    body,
    full_cast,
    landings,
    log,
)

SWITCHES = {
    "counters_answered": True,
    "reckoning": "after-counter",
    "counter_repeats": False,
    "extra_defence": "heal",
    "extra_attack_pierces": True,
    "reorder_digits": False,
}


def test_the_presets_change_one_option_each():
    standard = dict(seeds.load("duel").options)
    assert (standard["roles"], standard["sealed_sides"]) == ("players", False)
    assert dict(seeds.load("duel", "fair").options) == standard | {"sealed_sides": True}
    assert dict(seeds.load("duel", "quick").options) == standard | {"roles": "chance"}


def test_rules_that_cannot_be_played_are_refused():
    with pytest.raises(Refusal, match="chance_digits cannot be more"):
        seeds.load("duel", most_digits=2, chance_digits=3)
    with pytest.raises(ValidationError, match="has no cards"):
        GAME.rule_set.model_validate(dict(seeds.load("duel")) | {"cards": {"sword": {}}})


@pytest.mark.rule("D6")
def test_the_attacker_may_defend_against_a_counter_attack_and_so_gives_up_the_attack():
    duel = Duel(counters_answered=True).play("attack head", "attack feet")
    assert (duel.state.actor, duel.legal) == (ANA, [Defend(part="feet"), PressOn()])
    assert duel.refusal("defend arms") == "not-attacked"
    assert duel.refusal(Attack(rival=LUIS, part="arms")) == "now-counter"
    assert duel.refusal("attack arms") == "say-counter"
    duel.play("me defiendo").extra_for(LUIS).play("defend head")
    assert (landings(duel), duel.guards(LUIS)) == ([], "head")
    assert log(duel)[2].endswith("to defend the feet, and stops Luis's counter-attack.")


@pytest.mark.rule("D6")
@pytest.mark.parametrize("words", ["press on", "sigo", "sigo con mi ataque", "attack head", "paso"])
def test_an_attacker_who_presses_on_leaves_both_attacks_in_the_air(words):
    duel = Duel(counters_answered=True).play("attack head", "attack feet", words)
    duel.extra_for(ANA).play("defend arms")
    assert landings(duel) == [(ANA, "head", "hit"), (LUIS, "feet", "hit")]
    assert log(duel)[2].startswith("Ana presses on against Luis's head")


@pytest.mark.rule("D7")
@pytest.mark.parametrize(
    ("answers", "reckoned"),
    [(["defend"], False), (["attack feet", "defend"], False), (["attack feet", "sigo"], True)],
)
def test_a_defence_can_end_the_exchange_with_no_reckoning(answers, reckoned):
    duel = Duel(reckoning="after-counter", counters_answered=True).play("attack head", *answers)
    assert bool(duel.told(Reckoned)) == reckoned
    assert reckoned or (duel.state.phase, duel.state.actor) == ("attack", LUIS)


@pytest.mark.rule("D10")
def test_the_rival_can_be_kept_from_the_part_of_the_counter_attack():
    duel = Duel(counter_repeats=False).play("attack head", "attack feet").extra_for(LUIS)
    assert duel.refusal("attack feet") == "just-attacked"


@pytest.mark.rule("D11")
def test_healing_restores_a_part_before_the_attacks_land():
    duel = Duel(body(), body("feet"), extra_defence="heal").play("attack feet", "attack arms")
    assert duel.extra_for(ANA).refusal("defend head") == "not-hit"
    assert duel.extra_for(LUIS).play("me curo la cabeza").state.bodies[LUIS] == body("head")
    assert "Luis spends the extra turn healing the head." in log(duel)


@pytest.mark.rule("D11")
def test_only_the_extra_attack_pierces_a_guard():
    duel = Duel(body(), body(guards="head feet legs"), extra_attack_pierces=True)
    duel.play("attack head", "attack arms").extra_for(ANA).play("attack feet")
    assert (duel.hits(LUIS), duel.guards(LUIS)) == ("feet", "legs")
    assert log(duel)[-1] == "Ana hits Luis's feet through its guard: 4 parts left."


@pytest.mark.rule("D16")
def test_resolo_can_be_held_to_cutting():
    duel = full_cast("111 20", "+", reorder_digits=False)
    assert duel.refusal("20 111") == duel.refusal(SayPieces(pieces=("101", "21"))) == "reordered"
    assert duel.refusal("11 120") == "joined"
    assert duel.play("1 11 2 0").state.calculation.result == 14


@given(st.tuples(*[st.integers(11, 999_999_999)] * 2), st.sampled_from(OPERATIONS))
def test_ready_pieces_then_only_cut(numbers, operation):
    ready = ready_pieces(numbers, operation, reorder=False)
    assert ready
    for parity, pieces in ready.items():
        assert why_not_pieces(Problem(numbers, operation), pieces, reorder=False) is None
        assert calculate(operation, pieces).parity == parity


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("option", SWITCHES)
def test_the_rulebook_tells_each_rule_as_it_is_set(option, language):
    def texts(**options):
        chapters = rulebook.chapters(Voice(language, rules=seeds.load("duel", **options)))
        return {ruling.text for chapter in chapters for ruling in chapter.rulings}

    assert len(texts(**{option: SWITCHES[option]}) - texts()) == 1


def test_every_mix_of_switches_plays_to_the_end_with_its_invariants():
    for seed, chosen in enumerate(product((False, True), repeat=len(SWITCHES))):
        options = {key: SWITCHES[key] for key, on in zip(SWITCHES, chosen, strict=True) if on}
        seats = 2 + seed % 3
        start = GAME.start(seeds.load("duel", max_laps=6, **options), seats, seed)
        for _, _, state, _ in playout(GAME, start, ["normal", "easy", "random", "normal"], seed):
            assert list(GAME.broken_invariants(state)) == []
        assert state.outcome
