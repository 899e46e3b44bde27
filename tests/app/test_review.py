"""The review of a finished match."""

import json

import pytest

from rules.core.actions import Concede
from rules.core.recording import Recording
from seeds.folders import chance_weights
from tests.fixtures import FORMAT_1
from tests.matches import match_of, stored
from tests.screens.driver import in_app, playing, saved_match


@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
def test_there_is_a_row_of_chances_for_each_move_of_a_release_1_match(run, game):
    path = FORMAT_1 / f"{game}-finished.json"
    save, review = (
        json.loads(path.read_text("utf-8")),
        json.loads(run("review", path, "--json").out),
    )
    assert len(review["chances"]) == len(save["moves"])
    assert {len(row) for row in review["chances"]} == {len(save["players"])}
    assert all(sum(row) == pytest.approx(1) for row in review["chances"])
    assert review["chances"][-1][save["state"]["outcome"]["winners"][0]] == 1
    assert review["turning_points"]
    for point in review["turning_points"]:
        assert review["chances"][point["move"]][point["seat"]] == point["after"] > point["before"]
    assert "buen bot" in run("review", path, "--lang", "es").out


def test_an_unfinished_match_is_refused(run):
    status, out, err = run("review", FORMAT_1 / "mma-unfinished.json", "--json")
    assert (status, out) == (2, "")
    assert "would tell its secrets" in err


def test_dice_are_luck_and_conceding_is_a_choice():
    fought, given_up = match_of("mma", moves=None), match_of("mma")
    given_up.submit(Concede(seat=0))
    points = [
        Recording(it).review(chance_weights("mma")).turning_points for it in (fought, given_up)
    ]
    assert any(point.is_luck for point in points[0])
    assert [(point.seat, point.is_luck) for point in points[1]] == [(1, False)]


@in_app
async def test_one_key_goes_to_a_turning_point_in_the_replay():
    match = match_of("treari", moves=None)
    point = Recording(match).review(chance_weights("treari")).turning_points[1]
    async with playing(saved_match(match, stored(match))) as table:
        await table.press("enter")
        await table.pick_row("review")
        await table.until(lambda: table.shows("in lap"))
        await table.press("b")
        replay = table.app.screen
        assert replay._stops[replay.stop] == point.move + 1
        assert table.shows("a good bot")
