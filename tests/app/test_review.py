"""The review of a finished match, as a command and as a screen."""

import json

import pytest

import seeds
from app.menus.findings import findings
from app.menus.review import ReviewScreen
from rules.core.recording import Recording
from tests.fixtures import FORMAT_1
from tests.matches import match_of, stored
from tests.screens.driver import in_app, playing


def clumsy_duel(players="Ana,bot:hard", rules=None):
    return match_of("duel", players, 3, None, "random", rules or seeds.load("duel", "house"))


@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
def test_there_is_a_row_of_chances_for_each_move_of_a_format_1_match(run, game):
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
        assert point["text"]
        assert point["cause"] == "luck" or point["seat"] != point["chooser"]
        assert set(point) == {
            "move",
            "seat",
            "before",
            "after",
            "cause",
            "chooser",
            "text",
            "advice",
        }


def test_the_mistakes_are_the_peoples_own_in_json_and_in_words(run):
    match = clumsy_duel()
    path = stored(match)
    mistakes = json.loads(run("review", path, "--json").out)["mistakes"]
    told = " ".join(run("review", path).out.split())
    assert {it["seat"] for it in mistakes} == {0}
    for it in mistakes:
        assert it["played_actions"] == [match.moves[it["move"]].action.model_dump(mode="json")]
        assert f"costs {round(100 * it['cost'])} points" in told
        assert it["played"] != it["better"]
        assert it["better"] in told
    assert "un error de Ana" in run("review", path, "--lang", "es").out


def test_it_says_when_it_does_not_know_the_rules(run):
    path = stored(clumsy_duel(rules=seeds.load("duel", "fair")))
    assert "does not know these rules" in run("review", path).out
    assert json.loads(run("review", path, "--json").out)["fitted"] is False


def test_an_unfinished_match_is_refused(run):
    status, out, err = run("review", FORMAT_1 / "mma-unfinished.json", "--json")
    assert (status, out) == (2, "")
    assert "would tell its secrets" in err


@pytest.mark.parametrize("language", ["en", "es"])
@in_app
async def test_nothing_is_cut_on_the_smallest_screen_and_enter_goes_to_the_replay(language):
    recording = Recording(clumsy_duel("Maximiliano José,Luis"))
    async with playing(
        lambda app: app.push_screen(ReviewScreen(recording)), language=language
    ) as page:
        screen = page.app.screen
        await page.until(lambda: not screen._status)
        found = list(findings(screen._teller, screen._review))
        for finding in found:
            assert page.shows(finding.title)
            assert page.shows(finding.text)
            await page.press("down")
        await page.press("enter")
        replay = page.app.screen
        assert replay._stops[replay.stop] == found[0].move


@in_app
async def test_the_replay_goes_through_each_step_of_a_result_and_back():
    recording = Recording(clumsy_duel())
    async with playing(lambda app: app.show_replay(recording)) as page:
        replay = page.app.screen
        while len(replay._scenes()) < 2:
            await page.press("right")
        stop, (first, second, *_) = replay.stop, replay._scenes()
        await page.press("right")
        assert page.shows(f"Step 2 of {len(replay._scenes())}. {second.text}")
        await page.press("left")
        assert page.shows(f"Step 1 of {len(replay._scenes())}. {first.text}")
        assert replay.stop == stop
