"""The house edition's rules, one by one and together."""

import pytest

import seeds
from rules.core.bots import playout, strategy_for
from rules.core.chance import Chance
from rules.mma import actions as a
from rules.mma.events import Exhausted, Forfeited
from rules.mma.game import GAME
from rules.mma.previews import forecast, stakes
from rules.mma.state import Plan
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.matches import NAMES
from tests.rules.mma.scenario import ANA, KIT, LUIS, duel, filler, scenario


@pytest.mark.rule("M13", "M14")
def test_an_injured_refusal_scores_and_so_does_the_next():
    table = scenario(refusals_always_score=True).set(LUIS, injuries=1)
    for prestige in (6, 7):
        assert stakes(table.view, LUIS).refusal_gain == 1
        table.do(a.Challenge(rival=LUIS), a.Refuse()).skip_to(ANA)
        assert table.prestige == [prestige, 5]


@pytest.mark.rule("M10", "M17", "M18", "M19")
def test_a_whole_fight_can_be_fought_with_no_fuel():
    table = scenario("jab", "jab cross", fuel_optional=True).fight()
    table.pick("jab").do(a.Commit()).pick("jab").do(a.Commit(), dice=(2, 1))
    assert "Ana burns nothing" in Voice("en", NAMES, table.state.rules).narrate([table.result])[0]
    table.on().pick("cross").do(a.Commit()).pick("jab").do(a.Commit(), dice=(4, 1))
    assert (table.finish, table.last(Exhausted)) == ("points", None)


@pytest.mark.rule("M28")
@pytest.mark.parametrize("fuel", ["morale", "morale morale"])
def test_any_fuel_against_none_gives_the_bonus_once(fuel):
    table = scenario("morale morale jab", "jab", fuel_optional=True).fight()
    assert [it.amount for it in forecast(table.view, Plan()).rival_terms] == [2]
    table.pick("jab").do(a.Commit()).commit(f"{fuel} jab", dice=(1, 1))
    assert (table.terms(ANA), table.terms(LUIS)) == ({"double-fuel": 2}, {})


@pytest.mark.rule("M23")
@pytest.mark.parametrize(("spent", "blocks"), [(True, 1), (False, 2)])
def test_only_the_defence_that_comes_off_is_spent(spent, blocks):
    table = duel("sprawl block block", "jab cross", defences_spent=spent)
    table.round("sprawl block block", "jab cross")
    assert table.hand(ANA) == "block " * blocks + "sprawl stamina stamina"
    assert table.state.known[ANA].count("block") == blocks
    assert table.last(Forfeited) == (Forfeited(ANA, "block") if spent else None)
    rules = table.state.rules
    assert ("spent" in Voice("en").say(rules.cards["block"].describe(rules))) == spent


@pytest.mark.rule("M47")
@pytest.mark.parametrize(
    ("held", "extra", "shown"),
    [(13, 2, [(6,), (4,)]), (12, 2, [(1,), (6,)]), (13, 0, [(1,), (6,)])],
)
def test_a_cheat_shows_only_the_best_of_their_dice(held, extra, shown):
    table = scenario(filler(held), KIT, doping_dice=extra).fight().commit("jab")
    assert forecast(table.view, Plan()).extra_dice == (extra if held > 12 else 0)
    table.commit("jab", dice=(1, 6, 2, 4))
    assert [side.dice for side in table.result.sides] == shown
    assert table.terms(ANA) == {}


@pytest.mark.parametrize(
    "levels", [("random",) * 3, ("easy", "normal"), ("hard", "normal", "easy", "random")]
)
def test_a_match_stays_sound_and_can_be_imagined_advised_and_told(levels):
    rules = seeds.load("mma", "house", max_laps=8)
    voices = [Voice(language, NAMES, rules) for language in LANGUAGES]
    for _, _, state, events in playout(GAME, GAME.start(rules, len(levels), 1), levels, 1):
        assert list(GAME.broken_invariants(state)) == []
        assert all(all(voice.narrate(events)) for voice in voices)
        if state.actor is not None:
            view, legal = GAME.view(state, state.actor), GAME.legal(state)
            assert GAME.view(GAME.imagine(view, 1), state.actor) == view
            action, reason = strategy_for(GAME).advise(view, legal, Chance(1))
            assert action in legal
            assert all(voice.say(reason) for voice in voices)


@pytest.mark.parametrize(("held", "caught"), [(12, 0), (13, 1)])
def test_the_lab_counts_the_tests_that_catch_a_cheat(held, caught):
    table = scenario(filler(held), KIT).fight().do(a.DemandTest(rival=ANA))
    stats = GAME.stats(table.state, table.events)
    assert [(it.part, it.whole) for it in stats if it.table == "tests"] == [(caught, 1)]


@pytest.mark.rule("M11")
@pytest.mark.parametrize("seats", range(4, 7))
def test_nobody_sits_through_more_than_half_the_first_laps_fights(seats):
    for seed in range(10):
        waiting, fights = set(range(seats)), 0
        start = GAME.start(seeds.load("mma", "house"), seats, seed)
        for seat, action, _, _ in playout(GAME, start, ["easy"] * seats, seed):
            if not (waiting := waiting - {seat}):
                break
            fights += action == a.Accept()
        assert fights <= {4: 1, 5: 2, 6: 3}[seats]


@pytest.mark.rule("M11")
def test_a_challenge_that_passes_a_newcomer_over_is_refused_only_under_that_option():
    for players in (0, 4, 3):
        state = GAME.start(seeds.load("mma", "house", newcomers_first_from=players), 3, seed=1)
        while state.phase != "turn":
            state, _ = GAME.apply(state, GAME.legal(state)[0])
        reason = GAME.why_not(state, a.Challenge(rival=1))
        assert (reason is not None) == (players == 3)
    assert Voice("en").say(reason).startswith("Player 3 has not played yet")
    assert Voice("es").say(reason)
