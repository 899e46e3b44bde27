"""What the table shows, and to whom."""

from dataclasses import replace

import pytest

from rules.mma import actions as a
from screens.table.flow import Mode
from tests.rules.mma.scenario import LUIS, filler
from tests.screens.driver import in_app
from tests.screens.mma.situations import FIFTEEN, challenged, seated, two_fighters
from tests.screens.mma.tables import flow_of, sitting_at


async def frames(table, *keys):
    """The screen at first, and after each key."""
    async with sitting_at(seated(table)) as driver:
        seen = [driver.text()]
        driver.watch = lambda: seen.append(driver.text())
        await driver.press(*keys)
    return seen


@in_app
async def test_the_table_cannot_tell_a_fighter_who_cannot_accept_from_one_who_will_not():
    curtain, _, _, after = await frames(challenged(), "2", "right", "enter")
    same_curtain, prompt, same_after = await frames(challenged(luis="morale jab"), "2", "enter")
    assert (curtain, after) == (same_curtain, same_after)
    assert "Will you fight?" in prompt


@in_app
async def test_no_screen_changes_with_the_size_of_a_rivals_hand_or_the_decks():
    keys = ("1", "enter", "right", "left")
    small, large = (two_fighters(luis=filler(size), phase="draw") for size in (3, 14))
    large.state = replace(large.state, deck=small.state.deck[:1] + large.state.deck[1:])
    assert await frames(small, *keys) == await frames(large, *keys)


@in_app
async def test_a_committed_plan_looks_the_same_whatever_it_holds():
    short = two_fighters().fight().commit("jab")
    long = two_fighters().fight().commit("stamina morale cross uppercut block")
    assert await frames(short, "1") == await frames(long, "1")


@pytest.mark.parametrize("phase", ["spoils", "keep", "position"])
def test_what_follows_a_round_is_asked_in_the_open(phase):
    table = two_fighters().fight().round("hip-throw", "jab cross uppercut", dice=(6, 3))
    flow = flow_of(seated(table))
    while flow.handle.view().phase != phase:
        flow.pick(flow.trail.choice)
    assert (flow.mode, flow.privacy.viewer) == (Mode.QUESTION, None)


@in_app
async def test_a_caught_cheat_is_picked_over_in_the_open_and_sheds_behind_the_curtain():
    async with sitting_at(seated(two_fighters("stamina jab", FIFTEEN))) as table:
        await table.lift_curtain()
        await table.choose("Test")
        assert table.shows("POSITIVE!")
        assert table.shows("Marta, take a card from Luis.")
        await table.choose("suplex")
        await table.lift_curtain()
        assert table.shows("Luis, you hold 14 cards: discard down to 12.")


def test_a_scene_starts_from_the_table_as_it_was():
    table = two_fighters().fight().commit("jab").pick("strength hip-throw")
    flow = flow_of(seated(table, dice=(6, 1)))
    flow.submit([a.Commit()])
    assert flow.scene.view.fighters[LUIS].injuries == 0
    assert flow.scene.subject.settled.fighters[LUIS].injuries == 2
    assert flow.scene.view.hand == flow.scene.subject.settled.hand == ()
