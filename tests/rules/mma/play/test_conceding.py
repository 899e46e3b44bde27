"""Leaving the match in the middle of anything: M4."""

import pytest

from rules.core.actions import Concede
from rules.core.state import Outcome
from rules.mma import actions as a
from tests.rules.mma.scenario import ANA, INIGO, KIT, LUIS, cards, filler, scenario

pytestmark = pytest.mark.rule("M4")


def three(ana=KIT, luis=KIT, inigo="knee"):
    return scenario(ana, luis, inigo)


def test_on_ones_own_turn_the_hand_goes_to_the_basket_and_the_turn_passes():
    table = three().do(Concede(seat=ANA))
    assert (table.asked, table.each("out")) == ((LUIS, "draw"), [True, False, False])
    assert (table.state.basket, table.prestige) == (cards(KIT), [5, 5, 5])


def test_an_onlooker_leaves_a_fight_as_it_was():
    table = three().fight().pick("jab").do(Concede(seat=INIGO))
    assert (table.asked, table.state.plan.triad) == ((LUIS, "commit"), ("jab",))


@pytest.mark.parametrize(("seat", "following"), [(ANA, LUIS), (LUIS, INIGO)])
def test_a_challenge_with_no_answer_lapses(seat, following):
    table = three().do(a.Challenge(rival=LUIS), Concede(seat=seat))
    assert (table.asked, table.prestige) == ((following, "draw"), [5, 5, 5])


def test_a_fight_under_way_is_lost_as_by_retiring():
    table = three().fight().commit("jab").do(Concede(seat=LUIS))
    assert (table.finish, table.prestige, table.asked) == ("retirement", [7, 4, 5], (INIGO, "draw"))


def test_a_fight_that_is_decided_is_not_paid_twice_and_its_spoils_go_back():
    table = three(f"{KIT} overhand", f"{KIT} cross").set(LUIS, injuries=1).fight()
    assert table.round("overhand", "jab cross", (6, 1)).asked == (ANA, "spoils")
    table.do(Concede(seat=ANA))
    assert (table.prestige, table.state.known[LUIS]) == ([7, 4, 5], ("jab", "cross"))


def test_the_last_one_left_wins():
    table = scenario(KIT, filler(13)).do(a.DemandTest(rival=LUIS), Concede(seat=ANA))
    assert table.state.outcome == Outcome((LUIS,), "last-standing")


def test_a_cheat_pays_the_others_though_the_accuser_leaves():
    table = three(luis=filler(14)).do(a.DemandTest(rival=LUIS), Concede(seat=ANA))
    assert table.asked == (INIGO, "penalty")
    assert table.do(a.Take(card="jab")).asked == (LUIS, "shed")
    assert table.do(a.Discard(card="stamina")).asked == (LUIS, "draw")


def test_a_cheat_caught_in_a_fight_discards_though_the_rival_leaves():
    table = three(filler(13)).fight().do(a.DemandTest(rival=ANA), Concede(seat=LUIS))
    assert table.asked == (ANA, "shed")
    assert table.do(a.Discard(card="jab")).asked == (INIGO, "draw")


def test_a_cheat_who_leaves_takes_the_penalty_with_them():
    table = three(luis=filler(13)).do(a.DemandTest(rival=LUIS), Concede(seat=LUIS))
    assert (table.asked, len(table.state.basket)) == ((ANA, "turn"), 13)
