"""A result plays as steps, onlookers call it, and tips explain it: on the fourth game."""

import asyncio

import pytest

from app.store.save_format import load
from rules.core.handle import Handle
from rules.core.values import evolve
from screens.play.calls import right_calls
from screens.play.shown import Mode
from screens.play.teacher import Tips
from screens.table.screen import TableScreen
from seeds.voice import Voice
from tests.matches import match_of, standard, stored
from tests.screens.driver import in_app, new_match, playing
from tests.screens.stepping import flow_of, settle, step
from tests.toy.rules.game import Turned
from tests.toy.screens.presenter import ToyPresenter

STEPS = ("First this.", "Then that.", "And so it ends.")
TO_THE_RESULT = ("1", "enter", "2", "enter", "enter")


@pytest.fixture
def three_steps(monkeypatch):
    whole = ToyPresenter.scenes

    def scenes(cls, voice, moments):
        for scene in whole(voice, moments):
            yield from (evolve(scene, text=text, waits=False) for text in STEPS)

    monkeypatch.setattr(ToyPresenter, "scenes", classmethod(scenes))


@in_app
async def test_steps_come_one_at_a_time_and_the_log_spoils_none(three_steps):
    async with playing(new_match("toy")) as table:
        await table.press(*TO_THE_RESULT)
        assert table.shows("First this.")
        assert not table.shows("of 3"), "the count would tell how it ends"
        assert not table.shows(STEPS[1])
        assert not table.shows("The cards are")
        await table.press("enter")
        assert table.shows("Then that.")
        await table.press("enter")
        assert table.shows("And so it ends.")
        assert table.mode is Mode.CURTAIN, "the last step costs no key"


@in_app
async def test_a_key_skips_the_rest_and_another_shows_it_again(three_steps):
    async with playing(new_match("toy")) as table:
        await table.press("r")
        assert table.shows("There is no result to show again yet.")
        await table.press(*TO_THE_RESULT, "s")
        assert table.mode is Mode.CURTAIN
        assert table.shows("The cards are")
        moves = len(table.app.match.moves)
        await table.press("r", "enter")
        assert table.shows("Again, step 2 of 3. Then that.")
        await table.press("escape")
        assert (table.mode, len(table.app.match.moves)) == (Mode.CURTAIN, moves)


@pytest.mark.parametrize("key", ["s", "r", "1", "2", "space"])
@in_app
async def test_nothing_starts_a_result_while_the_others_look_away(three_steps, key):
    async with playing(new_match("toy"), animations=True) as table:
        await table.press(*TO_THE_RESULT[:-1], key)
        await asyncio.sleep(0.1)
        assert (table.mode, table.flow.result.place) == (Mode.LOOK, 0)
        assert not table.shows(STEPS[0])
        assert not table.shows("The cards are")


@in_app
async def test_an_enter_too_many_after_a_result_makes_no_move(monkeypatch):
    monkeypatch.setattr(TableScreen, "rest_after_skipping", 999)
    async with playing(new_match("toy", "Ana,bot:easy")) as table:
        await table.press("enter")
        await table.until(lambda: table.mode is Mode.SCENE)
        await table.press("enter", "enter", "enter")
        assert (table.mode, len(table.app.match.moves)) == (Mode.QUESTION, 2)
        assert table.shows("too soon")
        await table.press("tab", "enter")
        assert len(table.app.match.moves) > 2


@pytest.fixture
def called_laps(monkeypatch):
    """Each lap is Ana against Luis, for Eva to call."""

    def victors(self, event):
        return (event.winner,) if isinstance(event, Turned) else None

    monkeypatch.setattr(ToyPresenter, "contest", lambda self, view: (0, 1))
    monkeypatch.setattr(ToyPresenter, "victors", victors)


def lap_winner(flow):
    moves = flow.handle.moves_made
    while flow.handle.moves_made < moves + 3:
        step(flow)
    return next(it.winner for it in flow.handle.events(since=moves) if isinstance(it, Turned))


def test_calls_are_settled_at_once_and_are_saved(called_laps):
    outcomes = set()
    for seed in range(1, 7):
        flow = flow_of(match := match_of("toy", "Ana,Luis,Eva", seed))
        flow.answers.claim(2)
        assert flow.shown.remark.startswith("Eva backs Ana.")
        flow.answers.claim(2)
        assert flow.shown.remark.startswith("Eva backs Luis.")
        right = lap_winner(flow) == 1
        outcomes.add(right)
        told = [entry.text for entry in settle(flow).shown.log]
        assert ("Eva called it." if right else "Eva called it wrong.") in told
        assert any("best eye" in flow.voice.say(it.deed) for it in flow.course.awards()) == right
        assert right_calls(Handle(load(stored(match))[0]))[2] == right
    assert outcomes == {True, False}


def test_nobody_calls_their_own_contest_or_while_another_hand_is_open(called_laps):
    flow = flow_of(match_of("toy", "Ana,Luis,Eva"))
    flow.answers.claim(1)
    flow.answers.claim(0)
    flow.answers.claim(2)
    assert (flow.privacy.open, flow.course.calls.backing(0)) == (0, {})


def test_a_tip_stays_for_its_occasion_and_comes_once_to_each_person():
    known, tips, voice = set(), Tips(), Voice("en", ("Ana", "Luis"), standard("toy"))
    assert tips.tip(voice, 0, ["lay"], [0]) == ""
    tips.is_news = lambda *it: it not in known and not known.add(it)
    shown = [tips.tip(voice, at, ["lay"], [seat]) for at, seat in [(1, 0), (1, 0), (2, 0), (3, 1)]]
    assert list(map(bool, shown)) == [True, True, False, True]
