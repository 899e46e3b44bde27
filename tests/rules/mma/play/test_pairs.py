"""How the cards of two triads meet: M20 to M22."""

import pytest

from rules.mma import actions as a
from rules.mma.events import Played
from tests.rules.mma.scenario import ANA, LUIS, duel


@pytest.mark.rule("M20")
def test_cards_meet_in_pairs_and_the_first_defence_to_come_off_decides():
    table = duel("jab block cross", "knee jab block").round("jab block cross", "knee jab block")
    assert table.effects(ANA) == "matched comes-off unplayed"
    assert table.effects(LUIS) == "matched stopped unplayed"
    assert table.result.winner == ANA


@pytest.mark.rule("M21")
@pytest.mark.parametrize(
    ("card", "speciality", "position", "power"),
    [
        ("uppercut", "judo", "distance", 2),
        ("uppercut", "judo", "clinch", 3),
        ("uppercut", "boxing", "distance", 3),
        ("uppercut", "boxing", "clinch", 4),
        ("cross", "judo", "distance", 3),
        ("kimura", "judo", "clinch", 1),
        ("kimura", "judo", "guard", 2),
        ("kimura", "judo", "side-control", 2),
        ("kimura", "judo", "mount", 2),
    ],
)
def test_power_rises_at_home_and_in_the_speciality(card, speciality, position, power):
    table = duel(f"jab {card}", "jab").round(dice=(5, 1)).set(ANA, speciality=speciality)
    table.on(position).round(card, "", (2, 2))
    assert table.result.side(ANA).triad == (Played(card, power, "scores"),)


@pytest.mark.rule("M21")
def test_an_attack_scores_one_unless_it_meets_as_much_power():
    table = duel("overhand jab jab", "cross knee")
    table.round("overhand jab jab", "cross knee")
    assert (table.effects(ANA), table.terms(ANA)) == ("scores matched scores", {"attacks": 2})
    assert (table.effects(LUIS), table.terms(LUIS)) == ("matched matched", {})


@pytest.mark.rule("M22")
@pytest.mark.parametrize("defence", ["block", "sprawl", "posture-up"])
@pytest.mark.parametrize(
    ("attack", "answer"), [("overhand", "block"), ("suplex", "sprawl"), ("kimura", "posture-up")]
)
def test_a_defence_stops_only_its_kind(defence, attack, answer):
    table = duel(attack, defence).round(attack, defence)
    expected = ("stopped", "comes-off") if defence == answer else ("scores", "fails")
    assert (table.effects(ANA), table.effects(LUIS)) == expected


@pytest.mark.rule("M22")
@pytest.mark.parametrize(
    ("position", "against", "effect"),
    [
        ("clinch", "cross", "comes-off"),
        ("guard", "kimura", "comes-off"),
        ("clinch", "knee", "comes-off"),
        ("clinch", "suplex", "fails"),
        ("clinch", "block", "fails"),
        ("distance", "kimura", "fails"),
    ],
)
def test_an_escape_gets_out_of_the_rivals_position_past_a_weak_attack(position, against, effect):
    table = duel(f"jab {against}", "jab hip-escape").round().on(position)
    assert table.round(against, "hip-escape").effects(LUIS) == effect


@pytest.mark.rule("M22")
def test_nobody_escapes_from_their_own_position():
    table = duel("jab hip-escape", "jab jab").round().on("clinch")
    assert table.round("hip-escape", "jab").effects(ANA) == "fails"


@pytest.mark.rule("M21")
def test_the_bonuses_to_power_and_score_are_the_rule_sets():
    options = {"home_zone_bonus": 2, "speciality_bonus": 3, "attack_score": 2}
    table = duel("jab", "knee", **options).set(ANA, speciality="boxing").round("jab", "knee")
    assert (table.result.side(ANA).triad[0].power, table.terms(ANA)) == (6, {"attacks": 2})


@pytest.mark.rule("M22")
@pytest.mark.parametrize(("attack", "effects"), [("knee", "comes-off"), ("hip-throw", "fails")])
def test_the_challengers_escape_meets_the_power_that_the_rival_has(attack, effects):
    table = duel("jab hip-escape", f"jab {attack}").set(ANA, speciality="muay-thai")
    table.round(dice=(1, 2)).share().do(a.ChoosePosition(position="clinch"))
    table.round("hip-escape", attack)
    assert table.effects(ANA) == effects
    assert table.effects(LUIS) == ("stopped" if effects == "comes-off" else "scores")
