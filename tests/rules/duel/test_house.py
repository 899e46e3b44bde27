from random import Random

import pytest

import seeds
from rules.core.actions import CallLastLap, Concede
from rules.core.bots import playout
from rules.core.serialize import dump_state
from rules.duel import previews
from rules.duel.actions import Attack, Defend, PickParity
from rules.duel.bots.house import covers
from rules.duel.events import BoutWon, Posed, Reckoned, Unanswered, Voted
from rules.duel.state import Body
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.rules.duel.scenario import (
    ANA,
    EVA,
    GAME,
    HOUSE,
    LUIS,
    NAMES,
    Duel,
    body,
    full_cast,
    landings,
    log,
)
from tests.rules.duel.test_switches import SWITCHES

NO_RECKONING = {"reckoning": "after-counter"}  # So that a defence is a whole exchange.


def targets(duel):
    return {move.part for move in duel.legal if isinstance(move, Attack)}


@pytest.mark.rule("D26")
@pytest.mark.parametrize(
    ("part", "reached"),
    [("head", {"arms"}), ("centre", {"arms", "legs"}), ("legs", {"centre", "feet"})],
)
def test_a_counter_attack_reaches_only_the_next_part(part, reached):
    duel = Duel(short_reach=True).play(f"attack {part}")
    assert targets(duel) == reached
    assert duel.refusal(f"attack {part}") == "out-of-reach"


@pytest.mark.rule("D26")
@pytest.mark.parametrize(("seat", "reached"), [(ANA, {"arms"}), (LUIS, {"head", "centre"})])
def test_an_extra_attack_goes_next_to_ones_own_attack_in_the_air(seat, reached):
    duel = Duel(short_reach=True).play("attack head", "attack arms").extra_for(seat)
    assert targets(duel) == reached


@pytest.mark.rule("D26")
def test_an_extra_turn_with_nothing_in_reach_and_nothing_to_guard_reaches_anywhere():
    duel = Duel(body("arms", guards="arms"), body("head feet"), short_reach=True)
    assert targets(duel.play("attack head", "attack arms").extra_for(ANA)) == {"feet"}


@pytest.mark.rule("D26")
def test_an_attack_with_no_answer_lands_at_once():
    duel = Duel(body("feet"), body("head legs"), **HOUSE)
    assert previews.answers_to(duel.view, duel.read("attack head")) == (False, ())
    duel.play("attack head")
    assert (duel.told(Unanswered), landings(duel)) == (
        [Unanswered("head", LUIS)],
        [(ANA, "head", "hit")],
    )
    assert (duel.state.phase, duel.state.actor) == ("attack", LUIS)
    assert "Luis can neither defend the head nor strike back." in log(duel)


@pytest.mark.rule("D27")
def test_nobody_defends_against_two_attacks_running():
    duel = Duel(defence_tires=True, **NO_RECKONING)
    duel.play("attack head", "defend", "attack feet", "defend", "attack head")
    assert (duel.state.winded, duel.refusal(Defend(part="head"))) == ((ANA, LUIS), "winded")
    assert duel.play("attack arms").state.winded == (ANA,)


@pytest.mark.rule("D27")
def test_taking_a_blow_with_no_answer_gives_the_breath_back():
    duel = Duel(body("head arms"), body(), body("head"), **HOUSE)
    duel.play("attack Luis feet", "defend", "attack Ana head", "defend", "attack Luis feet")
    assert (duel.hits(LUIS), duel.state.winded) == ("feet", (ANA,))


@pytest.mark.rule("D27")
def test_whoever_concedes_is_winded_no_more():
    duel = Duel(seats=3, **HOUSE).play("attack Luis head", "defend", Concede(seat=LUIS))
    assert duel.state.winded == ()


@pytest.mark.rule("D28")
def test_a_part_is_defended_only_while_one_next_to_it_is_left():
    def attacked(part):
        duel = Duel(body(), body("head centre legs"), defence_needs_neighbour=True)
        return duel.play(f"attack {part}")

    assert attacked("head").refusal(Defend(part="head")) == "cut-off"
    assert Defend(part="centre") in attacked("centre").legal


@pytest.mark.rule("D11")
def test_a_block_stops_the_attack_in_the_air_and_no_other():
    duel = Duel(extra_defence="block").play("attack head", "attack feet").extra_for(ANA)
    assert duel.refusal("defend arms") == "not-attacked"
    duel.play("defend")
    assert landings(duel) == [(ANA, "head", "hit"), (LUIS, "feet", "absorbed")]
    duel = Duel(extra_defence="block").play("attack head", "defend").extra_for(ANA)
    assert duel.refusal(Defend(part="head")) == "nothing-to-block"


@pytest.mark.rule("D11")
def test_a_block_that_was_not_needed_leaves_no_guard():
    duel = Duel(body(), body("head"), body(), extra_defence="block")
    duel.play("attack Luis head", "attack feet").extra_for(ANA).play("defend")
    assert (duel.state.living, duel.guards(ANA)) == ([ANA, EVA], "")


def first_bout_to_ana():
    return Duel(body("feet"), body("head"), **HOUSE).play("attack head")


@pytest.mark.rule("D29")
def test_after_a_bout_both_get_up_whole_and_the_loser_attacks():
    duel = first_bout_to_ana()
    assert (duel.state.bodies, duel.state.actor) == ((Body(), Body()), LUIS)
    assert (duel.told(BoutWon), duel.state.scores) == ([BoutWon(ANA, 1, 0, False)], (10, 5))
    assert log(duel)[-1] == "Ana wins the bout, which makes it 1 to 0. Both get up whole."


@pytest.mark.rule("D29")
def test_after_the_last_lap_bouts_count_before_hits():
    duel = first_bout_to_ana().play(CallLastLap(), "attack head", "attack arms")
    duel.extra_for(LUIS).play("defend")
    assert (duel.state.parts_left, duel.state.outcome.winners) == ((4, 5), (ANA,))


@pytest.mark.rule("D29")
def test_a_larger_table_fights_once():
    duel = Duel(body("feet"), body("head"), body("head"), **HOUSE).play("attack Luis head")
    assert (duel.state.living, duel.told(BoutWon)) == ([ANA, EVA], [])


@pytest.mark.rule("D30")
@pytest.mark.parametrize(
    ("says", "votes", "gainer"),
    [
        (("12 35", "+", "odd"), ("even", "even", "odd"), ANA),
        (("13 24", "-", "even"), ("odd", "odd", "even"), LUIS),
        (("13 24", "multiply", "even"), ("odd", "even", "even"), ANA),
        (("12 35", "divide", "odd"), ("even", "odd", "odd"), LUIS),
    ],
)
def test_two_votes_give_the_extra_turn(says, votes, gainer):
    duel = full_cast(*says[:2], roles_vote=True, upset_faces=0)
    calculation, foreseen = previews.reckoning(duel.view, duel.read(says[2]))
    assert (previews.votes_with(duel.view, calculation), foreseen) == (votes, None)
    (voted,) = duel.play(says[2]).told(Voted)
    assert (voted.votes, voted.gainer, duel.state.actor) == (votes, gainer, gainer)


@pytest.mark.rule("D30")
def test_a_low_die_upsets_the_vote():
    duels = [full_cast("12 35", "+", "even", roles_vote=True, seed=seed) for seed in range(30)]
    rolled = {(duel.told(Voted)[0].die, duel.state.actor) for duel in duels}
    assert rolled == {(1, LUIS), (2, LUIS), (3, ANA), (4, ANA), (5, ANA), (6, ANA)}
    assert all(("low enough" in log(duel)[-1]) == (duel.state.actor == LUIS) for duel in duels)


@pytest.mark.rule("D30")
def test_with_nobody_in_a_role_there_is_no_vote():
    duel = Duel(roles_vote=True).play("attack head", "defend")
    assert (len(duel.told(Reckoned)), duel.told(Voted)) == (1, [])


@pytest.mark.rule("D30")
def test_alma_fria_votes_with_ready_numbers_and_enigma_cannot_tell_how():
    even, odd = (full_cast(vote, roles_vote=True) for vote in ("par", "odd"))
    assert (even.view, even.events) == (odd.view, odd.events)
    assert dump_state(even.state) != dump_state(odd.state)
    firsts = [duel.play("+").told(Posed)[0].numbers[0] for duel in (even, odd)]
    assert [first % 2 for first in firsts] == [0, 1]
    assert PickParity(parity="odd") not in full_cast().legal


@pytest.mark.rule("D31")
def test_each_of_alma_frias_numbers_mixes_even_and_odd_digits():
    duel = full_cast(mixed_digits=True)
    assert {duel.refusal(it) for it in ("22 41", "12 35", "131 20")} == {"number-unmixed"}
    assert len(duel.play("12 30", "multiply").legal) == len(["chance", "even", "odd"])


@pytest.mark.parametrize("seats", [2, 3, 5, 8])
def test_house_matches_end_with_a_death_and_read_in_both_languages(seats):
    rules, levels = seeds.load("duel", "house"), ["random", "easy", "normal", "hard"] * 2
    for seed in range(4):
        events = []
        for _, _, state, told in playout(GAME, GAME.start(rules, seats, seed), levels, seed):
            assert list(GAME.broken_invariants(state)) == []
            events += told
        assert state.outcome.reason == "last-alive"
        assert state.bouts.count(*state.outcome.winners) == (2 if seats == 2 else 0)
        assert all(Voice(it, NAMES, rules).narrate(events) for it in LANGUAGES)


def test_any_mix_of_house_rules_and_switches_can_be_played_by_every_bot():
    standard, random = dict(seeds.load("duel").options), Random(1)
    for seed in range(40):
        options = {key: random.choice([standard[key], HOUSE[key], HOUSE[key]]) for key in HOUSE}
        options |= {key: value for key, value in SWITCHES.items() if random.random() < 0.15}
        seats = 2 + seed % 3
        start = GAME.start(seeds.load("duel", **options | {"max_laps": 12}), seats, seed)
        levels = [
            "hard" if covers(start.rules.options) else "normal",
            "easy",
            "random",
        ] * 2
        for _, _, state, _ in playout(GAME, start, levels, seed):
            assert list(GAME.broken_invariants(state)) == [], options
        assert state.outcome.winners
