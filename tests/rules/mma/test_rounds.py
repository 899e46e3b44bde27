"""Committing and fighting a round: M16 to M26."""

import pytest

from rules.mma import actions as a
from rules.mma.clash import Played
from rules.mma.events import Accepted, Committed, Exhausted, FightEnded
from rules.mma.game import GAME
from tests.rules.mma.scenario import ANA, KIT, LUIS, duel, scenario


@pytest.mark.rule("M16")
def test_a_fight_starts_at_distance_and_two_wins_end_it():
    table = duel("jab", "jab jab").round()
    assert (table.result.position, table.terms(ANA), table.finish) == ("distance", {}, None)
    assert table.on().round().finish == "points"
    assert table.asked == (LUIS, "draw")


@pytest.mark.rule("M16")
def test_a_level_fight_goes_to_a_third_round():
    table = duel("jab", "jab jab").round().on().round(dice=(1, 2))
    assert table.finish is None
    assert table.on().round(dice=(4, 1)).result.round == 3
    assert table.last(FightEnded).winner == ANA


@pytest.mark.rule("M17")
def test_the_challenged_commits_first_in_secret_and_fuel_burns_at_the_reveal():
    table = scenario("stamina jab", "stamina strength cross").fight()
    assert table.asked == (LUIS, "commit")
    assert table.commit("stamina strength cross").asked == (ANA, "commit")
    assert table.events[1:] == [Accepted(LUIS), Committed(LUIS, 1)]
    assert (table.view.hand_sizes, table.state.basket) == ((2, 3), ())
    assert table.commit("jab", (1, 1)).hand(LUIS) == "cross jab"
    assert sorted(table.state.basket) == ["stamina", "stamina", "strength"]


@pytest.mark.rule("M17")
def test_a_plan_takes_two_fuel_and_three_techniques_at_most():
    table = duel("", "jab jab cross knee bulk").pick("stamina stamina jab cross")
    assert table.refusal(a.pick(card="stamina")) == "fuel-full"
    assert table.refusal(a.pick(card="cross")) == "picked-already"
    assert table.refusal(a.pick(card="bulk")) == "not-for-a-round"
    assert table.refusal(a.pick(card="suplex")) == "not-held"
    assert table.pick("jab").refusal(a.pick(card="knee")) == "triad-full"
    assert table.view.plan.triad == ("jab", "cross", "jab")


@pytest.mark.rule("M17")
def test_a_plan_needs_a_technique_from_whoever_holds_one():
    assert duel("", "block").pick("stamina").refusal(a.COMMIT) == "no-technique"
    assert duel("", "bulk").pick("stamina").allows(a.COMMIT)


@pytest.mark.rule("M17")
def test_morale_alone_runs_any_round_but_the_first():
    table = scenario(KIT, "stamina morale morale").fight().pick("morale")
    assert table.refusal(a.COMMIT) == table.refusal(a.pick(card="morale")) == "first-round-fuel"
    table.commit("").commit("jab", (1, 1)).on()
    assert table.refusal(a.COMMIT) == "no-fuel"
    assert table.pick("morale").allows(a.COMMIT)


@pytest.mark.rule("M18")
@pytest.mark.parametrize(
    ("hands", "spent", "prestige"),
    [(("stamina jab", KIT), ANA, [4, 7]), ((KIT, "stamina jab"), LUIS, [7, 4])],
)
def test_no_fuel_means_retiring_but_only_once_the_round_is_due(hands, spent, prestige):
    table = scenario(*hands).fight().round()
    assert (table.asked, table.last(Exhausted)) == ((ANA, "position"), None)
    assert table.on().last(Exhausted) == Exhausted(spent)
    assert (table.finish, table.prestige) == ("exhaustion", prestige)
    assert table.each("knockouts") == [0, 0]


@pytest.mark.rule("M19")
def test_with_no_fuel_on_either_side_the_rounds_won_decide():
    ahead = scenario("stamina jab", "stamina jab").fight().round(dice=(1, 2)).on()
    assert (ahead.finish, ahead.prestige) == ("points", [5, 6])
    level = scenario("stamina stamina jab", "stamina stamina jab jab").set(ANA, cowed=LUIS)
    level.fight().round().on().round(dice=(1, 2)).on()
    assert (level.finish, level.prestige, level.asked) == ("draw", [5, 5], (LUIS, "draw"))
    assert level.each("cowed") == [None, None]


@pytest.mark.rule("M19")
def test_a_fighter_may_retire_after_the_first_round_and_it_is_no_ko():
    table = scenario().fight()
    assert table.refusal(a.RETIRE) == "retire-too-soon"
    table.round().on().commit("").do(a.RETIRE)
    assert (table.finish, table.prestige, table.each("knockouts")) == ("retirement", [4, 7], [0, 0])
    assert table.state.hands[LUIS][:2] == ("stamina", "stamina")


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


@pytest.mark.rule("M23", "M24")
def test_a_defence_wins_the_round_by_one_with_no_roll_injury_or_spoils():
    table = duel("overhand strength", "block").round("strength overhand", "block", (6, 1))
    result = table.result
    assert (result.winner, result.victory, result.margin, result.injuries) == (
        LUIS,
        "defence",
        1,
        0,
    )
    assert [(side.dice, side.terms) for side in result.sides] == [((), ()), ((), ())]
    assert (table.hand(LUIS), table.asked) == ("block stamina stamina", (LUIS, "position"))


@pytest.mark.rule("M24")
def test_a_roll_won_with_no_attack_counts_as_a_defence():
    table = duel("sprawl strength", "jab").round("strength stamina sprawl", "jab", (6, 1))
    result = table.result
    assert (result.winner, result.victory, result.margin, result.injuries) == (
        ANA,
        "harmless",
        1,
        0,
    )
    assert (table.hand(LUIS), table.finish) == ("jab stamina stamina", None)


@pytest.mark.rule("M25")
@pytest.mark.parametrize(
    ("dice", "totals", "winner", "margin"), [((3, 2), [4, 2], ANA, 2), ((1, 3), [2, 3], LUIS, 1)]
)
def test_the_higher_total_wins_by_the_difference(dice, totals, winner, margin):
    result = duel("cross", "jab").round("cross", "jab", dice).result
    assert [side.total for side in result.sides] == totals
    assert (result.winner, result.margin) == (winner, margin)


@pytest.mark.rule("M26")
def test_equal_totals_are_rolled_again():
    result = duel("cross", "jab").round("cross", "jab", (3, 4, 1, 4)).result
    assert [side.dice for side in result.sides] == [(3, 1), (4, 4)]
    assert (result.winner, result.margin) == (LUIS, 2)


def test_a_rival_cannot_tell_how_much_was_picked():
    few, many = (
        duel("", "jab cross").pick(picks) for picks in ("jab", "stamina stamina jab cross")
    )
    assert GAME.view(few.state, ANA) == GAME.view(many.state, ANA)


@pytest.mark.rule("M17")
def test_fuel_can_be_picked_after_the_triad():
    plan = duel("jab", "jab cross").pick("jab cross stamina").state.plan
    assert (plan.fuel, plan.triad) == (("stamina",), ("jab", "cross"))


@pytest.mark.rule("M21")
def test_the_bonuses_to_power_and_score_are_the_rule_sets():
    options = {"home_zone_bonus": 2, "speciality_bonus": 3, "attack_score": 2}
    table = duel("jab", "knee", **options).set(ANA, speciality="boxing").round("jab", "knee")
    assert (table.result.side(ANA).triad[0].power, table.terms(ANA)) == (6, {"attacks": 2})


@pytest.mark.rule("M22")
@pytest.mark.parametrize(("attack", "effects"), [("knee", "comes-off"), ("hip-throw", "fails")])
def test_the_challengers_escape_meets_the_power_that_the_rival_has(attack, effects):
    table = duel("jab hip-escape", f"jab {attack}").set(ANA, speciality="muay-thai")
    table.round(dice=(1, 2)).share().do(a.choose_position("clinch"))
    table.round("hip-escape", attack)
    assert table.effects(ANA) == effects
    assert table.effects(LUIS) == ("stopped" if effects == "comes-off" else "scores")


@pytest.mark.rule("M24")
def test_a_win_by_defence_has_no_terms_and_no_injury_however_small_a_margin_injures():
    table = duel("block", "jab strength", injury_margin=1).round("block", "strength jab")
    assert (table.terms(ANA), table.terms(LUIS), table.each("injuries")) == ({}, {}, [0, 0])


@pytest.mark.rule("M20")
def test_the_table_remembers_the_cards_that_it_saw_stay_in_a_hand():
    table = duel("overhand cross", "jab knee").round("overhand", "jab knee", (3, 1))
    assert table.do(a.take("knee")).view.known == (("overhand", "knee"), ("jab",))
