"""Challenges, refusals and stakes: M10 to M15."""

import pytest

from rules.mma import actions as a
from rules.mma.events import Challenged
from rules.mma.game import GAME
from rules.mma.play.prestige import would_win_match
from tests.rules.mma.scenario import ANA, INIGO, KIT, LI, LUIS, filler, scenario

CALL_LUIS, CALL_ANA = a.Challenge(rival=LUIS), a.Challenge(rival=ANA)


def luis_retires(table):
    return table.fight().round().on().do(a.Retire())


@pytest.mark.rule("M10")
@pytest.mark.parametrize(
    ("hand", "injuries", "reason"),
    [
        ("stamina", 3, None),
        ("strength", 0, None),
        ("morale morale bulk jab", 0, "no-opener"),
        ("stamina", 4, "too-injured"),
    ],
)
def test_fighting_takes_stamina_or_strength_and_under_four_injuries(hand, injuries, reason):
    challenging = scenario(hand).set(ANA, injuries=injuries)
    answering = scenario(KIT, hand).set(LUIS, injuries=injuries).do(CALL_LUIS)
    for table, action in ((challenging, CALL_LUIS), (answering, a.Accept())):
        assert table.refusal(action) == reason if reason else table.allows(action)


@pytest.mark.rule("M10")
def test_a_forced_refusal_looks_like_a_chosen_one():
    able, unable = (scenario(KIT, hand).do(CALL_LUIS) for hand in ("stamina", "morale"))
    assert able.asked == unable.asked == (LUIS, "answer")
    assert able.do(a.Refuse()).events == unable.do(a.Refuse()).events


def test_only_a_rival_who_is_in_the_game_can_be_challenged_or_tested():
    table = scenario(KIT, KIT, "").set(INIGO, out=True)
    for action in (a.Challenge, a.DemandTest):
        reasons = [table.refusal(action(rival=seat)) for seat in (ANA, INIGO, 3)]
        assert reasons == ["no-rival", "rival-out", "no-rival"]


@pytest.mark.rule("M11")
def test_a_pair_fights_once_in_a_lap():
    table = luis_retires(scenario(filler(10), filler(10), "knee")).do(a.SkipDraw())
    assert table.refusal(CALL_ANA) == "fought-already"
    assert table.allows(a.Challenge(rival=INIGO))
    assert table.skip_to(ANA).allows(CALL_LUIS)


@pytest.mark.rule("M11")
def test_a_pair_fights_again_if_everyone_else_is_injured_or_there_is_nobody_else():
    table = luis_retires(scenario(KIT, KIT, "", "")).do(a.SkipDraw())
    assert not table.set(INIGO, injuries=1).allows(CALL_ANA)
    assert table.set(LI, injuries=1).allows(CALL_ANA)
    assert luis_retires(scenario()).do(a.SkipDraw()).allows(CALL_ANA)


@pytest.mark.rule("M11")
def test_a_refusal_is_not_a_fight():
    assert scenario(KIT, KIT, "").do(CALL_LUIS, a.Refuse(), a.SkipDraw()).allows(CALL_ANA)


@pytest.mark.rule("M12", "M13")
@pytest.mark.parametrize(("injuries", "prestige"), [(0, [6, 5]), (1, [5, 5])])
def test_only_an_uninjured_refusal_scores_and_costs_the_refuser_nothing(injuries, prestige):
    assert scenario().set(LUIS, injuries=injuries).do(CALL_LUIS, a.Refuse()).prestige == prestige


@pytest.mark.rule("M13")
@pytest.mark.parametrize(
    ("scores", "injured", "prestige"),
    [(True, LUIS, [7, 4]), (False, LUIS, [5, 5]), (False, ANA, [7, 4])],
)
def test_an_option_stops_wins_over_the_injured_from_scoring(scores, injured, prestige):
    table = scenario(injured_fights_score=scores).set(injured, injuries=1).fight()
    assert table.round(dice=(4, 1)).on().do(a.Retire()).prestige == prestige


@pytest.mark.rule("M14")
def test_the_same_refusal_does_not_score_on_turns_in_a_row():
    table = scenario().do(CALL_LUIS, a.Refuse()).skip_to(ANA).do(CALL_LUIS, a.Refuse())
    assert table.skip_to(ANA).do(CALL_LUIS, a.Refuse()).prestige == [6, 5]
    assert table.skip_to(ANA).skip_to(ANA).do(CALL_LUIS, a.Refuse()).prestige == [7, 5]


@pytest.mark.rule("M14")
def test_another_rivals_refusal_scores():
    table = scenario(KIT, KIT, "").do(CALL_LUIS, a.Refuse()).skip_to(ANA)
    assert table.do(a.Challenge(rival=INIGO), a.Refuse()).prestige == [7, 5, 5]


@pytest.mark.rule("M14")
def test_a_rival_who_just_lost_refuses_for_free_but_not_one_who_won():
    lost = luis_retires(scenario())
    assert lost.skip_to(ANA).do(CALL_LUIS, a.Refuse()).prestige == [7, 4]
    won = scenario().fight().round(dice=(1, 2)).on().commit("jab").do(a.Retire())
    assert won.skip_to(ANA).do(CALL_LUIS, a.Refuse()).prestige == [5, 7]


@pytest.mark.rule("M14")
def test_a_real_fight_scores_after_a_refusal():
    assert luis_retires(scenario().do(CALL_LUIS, a.Refuse()).skip_to(ANA)).prestige == [8, 4]


@pytest.mark.rule("M15")
@pytest.mark.parametrize(
    ("high", "low", "stake"),
    [
        (5, 5, 1),
        (7, 4, 1),
        (8, 4, 2),
        (12, 4, 2),
        (13, 4, 3),
        (2, 1, 2),
        (3, 0, 3),
        (2, 0, 2),
        (1, 0, 1),
        (0, 0, 1),
    ],
)
def test_a_favourite_stakes_more(high, low, stake):
    table = scenario().set(ANA, prestige=high).set(LUIS, prestige=low).do(CALL_LUIS)
    assert table.events == [Challenged(ANA, LUIS, stake, 1)]
    table = scenario().set(ANA, prestige=low).set(LUIS, prestige=high).do(CALL_LUIS)
    assert table.events == [Challenged(ANA, LUIS, 1, stake)]


@pytest.mark.rule("M15")
def test_two_prestige_against_one_is_double():
    table = scenario().set(ANA, prestige=2).set(LUIS, prestige=1).do(a.Challenge(rival=LUIS))
    assert table.last(Challenged) == Challenged(ANA, LUIS, stake=2, rival_stake=1)


@pytest.mark.rule("M3", "M12")
def test_a_refusal_that_wins_the_match_starts_no_other_turn():
    table = scenario().set(ANA, prestige=14).do(a.Challenge(rival=LUIS))
    assert [would_win_match(table.view, ANA, gain) for gain in (0, 1)] == [False, True]
    assert table.do(a.Refuse()).asked == (None, "over")


@pytest.mark.rule("M10")
@pytest.mark.parametrize("accepted", [False, True])
def test_whoever_challenged_is_always_imagined_with_the_fuel_for_it(accepted):
    table = scenario("stamina", KIT).do(a.Challenge(rival=LUIS), *[a.Accept()] * accepted)
    hands = (GAME.imagine(table.view, seed).hands[ANA] for seed in range(20))
    assert set(hands) == {("stamina",), ("strength",)}
