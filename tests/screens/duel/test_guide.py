"""The guided duel, and the page on how to play."""

import pytest

import seeds
from app.menus.learning import start_guide
from rules.core.chance import Chance
from rules.core.match import Player
from screens.duel.presenter import DuelPresenter
from screens.play.shown import Mode
from seeds import rulebook
from seeds.voice import Voice
from tests.screens.cut_text import cut_texts
from tests.screens.driver import in_app, playing
from tests.screens.duel.scenario import FIVE, body, duel, say
from tests.screens.pace import passes_by_itself
from tests.screens.stepping import advised, flow_of, step, wandering


def guide(seed=DuelPresenter.guide_seed, bot="easy", language="en"):
    players = ",".join(f"bot:{bot}" if it else "Ana" for it in DuelPresenter.guide_seats)
    return flow_of(duel(players, seed=seed, preset="guide"), language, guided=True)


def lessons_of(flow, choose=advised):
    """Played to the end: each lesson, in order, and the keys that it took."""
    told, keys = [], 0
    while flow.shown.mode is not Mode.OVER:
        told += [flow.shown.lesson] * (flow.shown.mode is Mode.LESSON)
        keys += flow.shown.mode is not Mode.BOT and not passes_by_itself(flow)
        step(flow, choose)
    return told, keys


def lesson(flow, topic):
    return flow.voice(f"duel-guide-{topic}", **dict(flow.voice.rules.options))


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_guide_takes_about_five_minutes(language):
    flow = guide(language=language)
    told, keys = lessons_of(flow)
    assert keys <= 44
    assert len(" ".join(told).split()) <= 350  # The hints and the steps are read too.
    assert {lesson(flow, topic) for topic in ("answer", "extra", "roles", "resolo")} <= set(told)


@pytest.mark.parametrize("bot", ["random", "easy", "normal"])
@pytest.mark.parametrize("seed", range(3))
def test_the_rules_are_taught_whatever_anybody_plays(seed, bot):
    flow = guide(seed, bot)
    told, _ = lessons_of(flow, wandering(Chance(seed)))
    assert told[:2] == [lesson(flow, "welcome"), lesson(flow, "attack")]
    assert {lesson(flow, "sum"), lesson(flow, "landing")} <= set(told)
    assert told[-1] == lesson(flow, "recap")


@pytest.mark.parametrize(
    ("players", "topics"),
    [
        ("Ana,Luis", ["bouts", "short_reach", "defence_tires", "defence_needs_neighbour"]),
        (FIVE, ["roles_vote", "mixed_digits", "no-reckoning", "unanswered"]),
    ],
)
def test_each_house_rule_has_its_tip(players, topics):
    flow = flow_of(duel(players, preset="house", bodies={0: body("legs"), 1: body("legs")}))
    chance, given = Chance(1), set()
    flow.shown.tips.is_news = lambda seat, key: key not in given and not given.add(key)
    while flow.shown.mode is not Mode.OVER:
        assert len(flow.shown.tip) <= 75
        step(flow, wandering(chance))
    assert {f"duel-tip-{topic}" for topic in topics} <= given


@in_app
async def test_the_lessons_and_hints_fit_the_smallest_window():
    async with playing(lambda app: start_guide(app, "duel", Player("Ana")), language="es") as table:
        flow = table.flow
        while flow.shown.mode is not Mode.OVER:
            if flow.shown.mode in (Mode.LESSON, Mode.QUESTION):
                table.app.screen.redraw()
                await table.settle()
                assert table.shows(
                    flow.shown.lesson or flow.voice.say(flow.shown.adviser.hint.reason)
                )
                assert cut_texts(table) == [], table.text()
            if flow.shown.mode is not Mode.OVER:
                step(flow)


@pytest.mark.parametrize("preset", ["standard", "house"])
def test_the_worked_example_plays_out_as_it_is_told(preset):
    said = ("attack head Luis", "attack arms", "alma fría", "enigma", "resolo")
    flow = flow_of(duel(FIVE, *said, preset=preset, roles_vote=False))
    say(flow, "101 112, add, 1 11 12 0")
    worked = flow.voice.say(flow.handle.view().calculation.phrase())
    say(flow, "attack arms")
    assert [each.hits for each in flow.handle.view().bodies[:2]] == [("arms",), ("head", "arms")]
    for language in ("en", "es"):
        pages = rulebook.how_to_play(Voice(language, rules=seeds.load("duel", preset)))
        assert any(worked in text for _, text in pages)
