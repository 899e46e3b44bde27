"""Keys and curtains. `make pace` counts twenty whole matches."""

import tomllib
from statistics import median

import pytest

import seeds
from screens.play.shown import Mode
from seeds.folders import folder_of
from tests.screens.driver import in_app
from tests.screens.mma.scenario import asked, dealt, seated, sitting_at, two_fighters
from tests.screens.pace import count_match, count_without_widgets
from tests.screens.stepping import flow_of, step


def counted(seed, rules=None):
    count = count_without_widgets("mma", "Ana,Luis,Eva", seed, rules)
    return count.keys, count.curtains


def test_the_estimate_rests_on_what_a_match_takes():
    recorded = tomllib.loads((folder_of("mma") / "pace.toml").read_text("utf-8"))
    measured = median(counted(seed, seeds.load("mma", "house"))[0] for seed in range(25))
    assert recorded["house"]["3"]["keys"] == pytest.approx(measured, rel=0.25)


def test_of_two_rivals_either_is_challenged_with_one_key():
    flow = asked(dealt("Ana,Luis,Eva", 1))
    while flow.shown.stack.question.topic != "turn":
        step(flow)
    offered = [(it.key, it.label) for it in flow.shown.stack.question.choices[:2]]
    assert offered == [("f", "Challenge Luis"), ("g", "Challenge Eva")]


def test_the_last_round_and_the_verdict_wait_for_one_key():
    flow = flow_of(dealt("Ana,Luis", 1, seeds.load("mma", "house")))
    while "fight-ended" not in (topics := [it.scene.topic for it in flow.result.to_come]):
        step(flow)
    assert {"roll", "defence"} & set(topics)
    assert [it.scene.topic for it in flow.result.to_come if it.scene.waits] == ["fight-ended"]


@pytest.mark.parametrize("edition", ["standard", "house"])
def test_no_curtain_is_needless_and_clearing_up_a_round_takes_one_visit_each(edition):
    flow = flow_of(dealt("Ana,Luis,Eva", 1, seeds.load("mma", edition, max_laps=3)))
    holder, visits = None, []
    while flow.shown.mode is not Mode.OVER:
        if flow.shown.mode is Mode.CURTAIN:
            assert flow.shown.stack.seat != holder
            holder, visits = flow.shown.stack.seat, []
        elif flow.shown.mode is Mode.SCENE:
            holder = None
        elif flow.shown.mode is Mode.QUESTION and not flow.shown.stack.question.private:
            assert flow.shown.stack.seat not in visits[:-1] or flow.shown.stack.seat == visits[-1]
            holder, visits = None, [*visits, flow.shown.stack.seat]
        step(flow)


@in_app
async def test_the_screens_take_one_key_for_each_step_of_the_flow():
    rules = seeds.load("mma", max_laps=1)
    count = await count_match("mma", "Ana,Luis,Eva", 3, rules)
    assert (count.keys, count.curtains) == counted(3, rules)


@in_app
async def test_a_quiet_turn_takes_three_keys(tmp_path):
    async with sitting_at(seated(two_fighters(phase="draw")), tmp_path) as table:
        await table.press("1", "enter", "e")
        assert (table.mode, table.flow.shown.stack.seat) == (Mode.CURTAIN, 1)


@in_app
async def test_a_challenge_reaches_its_first_reveal_in_two_curtains_and_seven_keys(tmp_path):
    async with sitting_at(seated(two_fighters()), tmp_path) as table:
        await table.press("1", "f", "f", "2", "f", "f", "enter")
        assert table.curtains == 2
        assert table.flow.shown.scene.topic in ("pair", "defence")
        assert table.flow.privacy.viewer is None
