"""Keys and handovers, counted on the real screen."""

import pytest

from rules.mma import actions as a
from screens.table.flow import Mode
from tests.rules.mma.scenario import LUIS, filler
from tests.screens.driver import in_app, new_match, playing
from tests.screens.mma.situations import challenged, seated, second_round, two_fighters
from tests.screens.mma.tables import sitting_at


@pytest.mark.parametrize("cards", [10, 12])
@in_app
async def test_a_quiet_turn_takes_one_curtain_and_three_keys_and_never_dopes(cards):
    match = seated(two_fighters(filler(cards), phase="draw"))
    async with sitting_at(match) as table:
        await table.press("1", "enter", "enter")
        assert (table.curtains, table.mode, match.state.turn) == (1, Mode.CURTAIN, LUIS)
        assert len(match.state.hands[0]) == min(cards + 1, 12)


@in_app
async def test_the_speciality_adds_one_key_to_the_first_turn_and_no_curtain():
    async with playing(new_match("mma")) as table:
        await table.press("1", "enter", "enter", "enter")
        assert (table.curtains, table.mode, table.app.match.state.turn) == (1, Mode.CURTAIN, LUIS)


@in_app
async def test_a_round_takes_two_curtains_from_the_answer_to_the_next_position():
    match = seated(challenged(luis="stamina stamina jab cross overhand"), dice=(4, 3))
    async with sitting_at(match) as table:
        await table.press("2", *["enter"] * 6)
        await table.press("1", *["enter"] * 5)
        assert table.mode is Mode.SCENE
        while table.mode is not Mode.CURTAIN:
            assert table.shows("Everyone look")
            await table.press("enter")
        assert (table.curtains, match.state.phase, match.state.fight.round) == (2, "commit", 2)
        assert len(table.keys) <= 17


@in_app
async def test_a_verdict_costs_no_key_of_its_own():
    match = seated(second_round().pick("strength hip-throw knee armbar"), dice=(4, 3))
    async with sitting_at(match) as table:
        await table.press("1", "enter", "enter")
        assert table.shows("ON POINTS")
        assert table.shows("Marta, take a card from Luis's triad.")


@in_app
async def test_a_bulk_roll_is_watched_by_all_and_one_digit_goes_back_to_the_plan():
    fight = two_fighters().set(0, injuries=1).fight().commit("jab").do(a.Pick(card="stamina"))
    async with sitting_at(seated(fight, dice=(6, 1))) as table:
        await table.lift_curtain()
        await table.choose("Bulk roll")
        assert table.shows("6 + 1 = 7")
        assert not table.shows("Stamina")
        await table.press("1")
        assert table.shows("Marta, pick technique 1 of your triad.")
