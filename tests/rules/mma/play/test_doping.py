"""Too many cards, and the tests for it: M47 to M52."""

import pytest

from rules.core.events import seen_by
from rules.mma import actions as a
from rules.mma.events import Discarded, DopingTested, Drew, Eliminated, HandShown, Received
from rules.mma.play.doping import is_doped
from tests.rules.mma.scenario import ANA, INIGO, KIT, LI, LUIS, filler, scenario

TEST_ANA, TEST_LUIS = a.DemandTest(rival=ANA), a.DemandTest(rival=LUIS)
SHED, TAKE = a.Discard(card="stamina"), a.Take(card="stamina")


@pytest.mark.rule("M47")
@pytest.mark.parametrize(("held", "doped"), [(12, False), (13, True)])
def test_more_than_twelve_cards_is_doping(held, doped):
    assert is_doped(scenario(filler(held)).view) == doped
    assert scenario(KIT, filler(held)).do(TEST_LUIS).last(DopingTested).caught == doped


@pytest.mark.rule("M48")
def test_a_hand_may_grow_to_fifteen():
    table = scenario(filler(14), basket="knee", phase="draw").do(a.Draw(source="deck"), a.EndTurn())
    table.do(a.SkipDraw(), a.EndTurn())
    assert (
        table.refusal(a.Draw(source="deck"))
        == table.refusal(a.Draw(source="basket"))
        == "hand-full"
    )


@pytest.mark.rule("M48")
def test_a_draw_is_public_but_not_its_face():
    events = scenario(deck="knee", phase="draw").do(a.Draw(source="deck")).events
    assert seen_by(LUIS, events) == (Drew(ANA, 1),)
    assert seen_by(ANA, events) == (Drew(ANA, 1), Received(ANA, ("knee",)))


@pytest.mark.rule("M49")
def test_one_test_a_turn_and_a_clean_one_costs_the_accuser():
    table = scenario(KIT, KIT, "").do(TEST_LUIS)
    assert table.events == [DopingTested(ANA, LUIS, 4, False, False, 1)]
    assert (table.prestige, table.asked) == ([4, 5, 5], (ANA, "turn"))
    assert table.refusal(a.DemandTest(rival=INIGO)) == "tested-already"
    assert table.skip_to(ANA).allows(TEST_LUIS)


@pytest.mark.rule("M49")
def test_each_fighter_has_one_test_of_the_opponent_in_a_fight():
    table = scenario(KIT, KIT, "").do(TEST_LUIS).fight()
    assert table.refusal(a.DemandTest(rival=INIGO)) == "not-the-opponent"
    assert table.do(TEST_ANA).commit("jab").do(TEST_LUIS).prestige == [3, 4, 5]
    assert table.commit("jab", (2, 1)).on().refusal(TEST_ANA) == "tested-already"


@pytest.mark.rule("M49")
def test_a_test_in_a_fight_counts_the_cards_that_it_began_with():
    table = scenario(filler(13)).fight().round("stamina stamina jab", "jab", (1, 4)).on()
    assert len(table.state.hands[ANA]) == 10
    assert table.do(TEST_ANA).last(DopingTested) == DopingTested(LUIS, ANA, 13, True, True, 0)
    assert table.asked == (LUIS, "draw")


@pytest.mark.rule("M50", "M52")
@pytest.mark.parametrize(
    ("before", "after"), [((5, 5), [3, 7]), ((10, 5), [8, 8]), ((10, 3), [7, 7]), ((1, 1), [0, 3])]
)
def test_a_cheat_loses_the_fight_as_by_ko_and_two_prestige_or_a_higher_stake(before, after):
    table = scenario(filler(13)).set(ANA, prestige=before[0]).set(LUIS, prestige=before[1])
    table.fight().do(TEST_ANA)
    assert (table.finish, table.prestige, table.each("knockouts")) == ("doping", after, [1, 0])


@pytest.mark.rule("M50")
def test_injuries_never_excuse_a_cheat():
    table = scenario(filler(13), injured_fights_score=False).set(ANA, injuries=1)
    assert table.fight().do(TEST_ANA).prestige == [3, 5]


@pytest.mark.rule("M51", "M52")
def test_each_rival_takes_a_card_starting_on_the_cheats_right():
    table = scenario("", f"knee cross {filler(11)}", "", "").do(TEST_LUIS)
    assert len(table.last(HandShown).cards) == len(table.view.face_up) == 13
    for seat, card in ((ANA, "cross"), (LI, "knee"), (INIGO, "jab")):
        assert table.asked == (seat, "penalty")
        assert table.do(a.Take(card=card)).hand(seat) == card
    assert (table.state.hands[LUIS], table.asked) == (("stamina",) * 10, (ANA, "turn"))
    assert (table.prestige, table.each("knockouts")) == ([5] * 4, [0] * 4)


@pytest.mark.rule("M51")
def test_a_fighter_who_is_out_takes_nothing():
    table = scenario("", filler(13), "").set(INIGO, out=True).do(TEST_LUIS, TAKE)
    assert table.asked == (ANA, "turn")


@pytest.mark.rule("M52")
def test_the_cheat_and_whoever_a_penalty_takes_past_twelve_discard():
    table = scenario(filler(12), filler(15), basket="knee").do(TEST_LUIS, TAKE)
    assert table.refusal(a.Discard(card="bulk")) == "not-held"
    for seat in (LUIS, LUIS, ANA):
        assert table.asked == (seat, "shed")
        table.do(SHED)
    assert (table.view.hand_sizes, table.asked) == ((12, 12), (ANA, "turn"))
    assert (table.view.basket_top, table.allows(SHED)) == ("knee", True)


@pytest.mark.rule("M52")
def test_after_a_fight_only_the_cheat_discards_with_what_they_had_committed():
    table = scenario(filler(13), filler(14)).fight().commit("jab").do(TEST_LUIS)
    assert table.do(SHED).asked == (LUIS, "shed")
    assert (table.do(SHED).view.hand_sizes, table.asked) == ((13, 12), (LUIS, "draw"))


@pytest.mark.rule("M52")
def test_being_caught_can_be_the_third_ko():
    table = scenario(filler(13), KIT, "").set(ANA, knockouts=2).fight().do(TEST_ANA)
    assert (table.last(Eliminated), table.asked) == (Eliminated(ANA, "knockouts"), (LUIS, "draw"))
    assert table.do(a.SkipDraw()).skip_to(LUIS).state.lap == 2


@pytest.mark.rule("M49")
def test_each_fighter_has_a_test_of_their_own_in_a_fight():
    table = scenario().fight().commit("jab").do(a.DemandTest(rival=LUIS))
    assert table.refusal(a.DemandTest(rival=LUIS)) == "tested-already"
    assert table.commit("jab", dice=(2, 1)).on().allows(a.DemandTest(rival=ANA))


@pytest.mark.rule("M3", "M50")
def test_catching_a_cheat_can_win_the_match_there_and_then():
    table = scenario(filler(13), KIT).set(LUIS, prestige=13).set(ANA, prestige=13)
    assert table.fight().do(a.DemandTest(rival=ANA)).asked == (None, "over")
    assert table.state.outcome.winners == (LUIS,)


@pytest.mark.rule("M51", "M52")
def test_the_cheats_right_goes_first_whoever_accused_and_the_accuser_discards_last():
    table = scenario(filler(12), filler(12), filler(13), "morale " * 12)
    assert table.do(a.DemandTest(rival=INIGO)).asked == (LUIS, "penalty")
    assert table.do(*[a.Take(card="stamina")] * 3).asked == (LUIS, "shed")
    assert table.do(a.Discard(card="jab")).asked == (LI, "shed")
    assert table.do(a.Discard(card="morale")).asked == (ANA, "shed")


@pytest.mark.rule("M48", "M52")
def test_a_cheats_discards_are_public():
    table = scenario(filler(14), KIT).fight().do(a.DemandTest(rival=ANA), a.Discard(card="jab"))
    assert table.last(Discarded) == Discarded(ANA, "jab")
