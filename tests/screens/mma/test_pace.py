"""Keys and curtains. `make pace` counts twenty whole matches."""

import tomllib

import seeds
from screens.play.flow import Mode
from seeds.folders import folder_of
from tests.screens.driver import in_app
from tests.screens.mma.scenario import seated, sitting_at, two_fighters
from tests.screens.pace import count_match, count_without_widgets


def counted(seed, rules=None):
    count = count_without_widgets("mma", "Ana,Luis,Eva", seed, rules)
    return count.keys, count.curtains


def test_three_people_keep_within_the_goal():
    recorded = tomllib.loads((folder_of("mma") / "pace.toml").read_text("utf-8"))
    keys, curtains = (sorted(each)[1] for each in zip(*map(counted, (1, 2, 3)), strict=True))
    assert max(keys, recorded["standard"]["3"]["keys"]) <= 600
    assert max(curtains, recorded["standard"]["3"]["curtains"]) <= 85


@in_app
async def test_the_screens_take_one_key_for_each_step_of_the_flow():
    rules = seeds.load("mma", max_laps=1)
    count = await count_match("mma", "Ana,Luis,Eva", 3, rules)
    assert (count.keys, count.curtains) == counted(3, rules)


@in_app
async def test_a_quiet_turn_takes_three_keys(tmp_path):
    async with sitting_at(seated(two_fighters(phase="draw")), tmp_path) as table:
        await table.press("1", "enter", "e")
        assert (table.mode, table.flow.stack.seat) == (Mode.CURTAIN, 1)


@in_app
async def test_a_challenge_reaches_its_first_reveal_in_two_curtains_and_seven_keys(tmp_path):
    async with sitting_at(seated(two_fighters()), tmp_path) as table:
        await table.press("1", "f", "f", "2", "f", "f", "enter")
        assert table.curtains == 2
        assert table.flow.scene.topic in ("pair", "defence")
        assert table.flow.privacy.viewer is None
