"""Keys and curtains. `make pace` measures whole tables; these hold what its figures rest on."""

from statistics import median

import seeds
from rules.treari.actions import END_TURN, PASS
from screens.play.shown import Mode
from tests.rules.treari.scenario import side
from tests.screens.driver import in_app
from tests.screens.pace import count_match, count_without_widgets
from tests.screens.stepping import flow_of
from tests.screens.treari.scenario import (
    act,
    attack,
    match_at,
    seated,
)


@in_app
async def test_a_turn_with_a_hero_and_an_attack_takes_six_keys_and_one_curtain():
    match = match_at(side("four", "three shield"), side(hand="shot"), side(hand="shot"))
    async with seated(match) as table:
        await table.press("1", "q", "a", "x", "enter", "e")
        assert (table.mode, table.curtains) == (Mode.CURTAIN, 1)
    assert (match.state.lives, match.state.turn) == ((12, 10, 12), 1)


@in_app
async def test_the_screens_take_one_key_for_each_step_of_the_flow():
    table = "treari", "Ana,Luis,Eva", 1, seeds.load("treari", max_laps=4)
    assert await count_match(*table) == count_without_widgets(*table)


@in_app
async def test_a_lone_person_among_seven_bots_waits_at_most_five_keys():
    rules = seeds.load("treari", max_laps=3)
    count = await count_match("treari", "Ana" + ",bot:normal" * 7, 2, rules)
    assert count.curtains == 0
    assert median(count.waits) <= 5


def test_skipping_to_ones_turn_gives_a_recap_and_stops_for_an_attack_on_oneself():
    sides = side("four"), side("four"), side("two", "shield")
    flow = flow_of(match_at(*sides, players="bot:normal,bot:normal,Eva", moves=attack(0)))
    flow.submit([PASS])
    act(flow, "Skip to my turn")
    flow.submit([PASS, END_TURN])
    assert (flow.shown.mode, flow.shown.scene) == (Mode.BOT, None)
    flow.submit(attack(1, rival=2))
    assert flow.shown.mode is Mode.RECAP
    assert "Bot 2 attacks Eva." in [
        it.text for it in flow.course.log.entries if it.move >= flow.presenter.hurried_from
    ]
    flow.watching.go_on()
    assert flow.shown.stack.question.topic == "defend"
