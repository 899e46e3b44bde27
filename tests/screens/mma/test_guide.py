"""The guided game, by Enter alone, and the page of how to play."""

from functools import cache

import pytest

import seeds
from rules.core.handle import Handle
from rules.mma import events as e
from rules.mma.actions import Commit
from screens.mma.presenter import PRESENTER
from screens.play.flow import Flow, Mode
from screens.widgets.text import wrap
from seeds.catalog import LANGUAGES
from seeds.folders import folder_of
from seeds.rulebook import how_to_play
from seeds.voice import Voice
from tests.rules.mma.scenario import ANA, LUIS, duel
from tests.screens.mma.scenario import FIFTEEN, dealt, flow_of, seated, step, two_fighters

CATALOG = (folder_of("mma") / "en" / "guide.ftl").read_text("utf-8").splitlines()
TOPICS = [line.split()[0].removeprefix("mma-guide-") for line in CATALOG if line.startswith("mma")]


def lessons(voice):
    return {voice(f"mma-guide-{it}", **dict(voice.rules.options)): it for it in TOPICS}


def taught(flow, until=Mode.OVER):
    topics, by_text = [], lessons(flow.voice)
    while flow.mode is not until:
        if flow.mode is Mode.QUESTION:
            flow.pick(flow.stack.choice)
        else:
            topics += [by_text[flow.lesson]] if flow.mode is Mode.LESSON else []
            step(flow)
    return topics


@cache
def guided_game():
    players = ",".join(f"bot:{bot}" if bot else "Ana" for bot in PRESENTER.guide_seats)
    match = dealt(players, PRESENTER.guide_seed, seeds.load("mma", "guide"))
    flow = Flow(Handle(match), "en", guided=True)
    return taught(flow), flow.handle


def test_a_plain_round_comes_first_after_its_terms_and_the_recap_last():
    topics, handle = guided_game()
    first = next(it for it in handle.events() if isinstance(it, e.RoundFought))
    assert (first.victory, first.injuries) == ("roll", 0)
    assert topics[: topics.index("round")][-4:] == ["commit", "fuel", "triad", "picker"]
    assert {"defence", "injury", "position", "scouting", "answer", "verdict"} < set(topics)
    assert topics[-1] == "recap"
    assert handle.view().outcome.winners == (ANA,)


def test_doping_is_played_out_once():
    topics, handle = guided_game()
    tests = [(it.rival, it.caught) for it in handle.events() if isinstance(it, e.DopingTested)]
    assert tests == [(ANA, True)]
    assert topics.index("round") < topics.index("doped") < topics.index("tested")


def test_each_house_rule_is_taught_when_it_first_counts():
    house = {"refusals_always_score": True, "fuel_optional": True, "doping_dice": 2}
    for options, expected in ((house, True), ({}, False)):
        turn = flow_of(seated(two_fighters(FIFTEEN, **options)), guided=True)
        plan = flow_of(seated(two_fighters(**options).fight()), guided=True)
        topics = taught(turn, Mode.QUESTION) + taught(plan, Mode.QUESTION)
        new = [it in topics for it in ("always-scores", "doping-dice", "fuel-optional")]
        assert new == [expected] * 3
        assert ("fuel" in topics) != expected


@pytest.mark.parametrize("spent", [False, True])
def test_a_spent_defence_is_taught_when_one_comes_off(spent):
    table = two_fighters(defences_spent=spent).fight().commit("block").pick("stamina jab")
    flow = flow_of(seated(table), guided=True)
    flow.submit([Commit()])
    assert ("goes to the basket" in flow.scene.text) == spent
    assert ("spent" in taught(flow, Mode.SCENE)) == spent


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", ["guide", "house"])
def test_every_lesson_fits_in_three_lines(language, preset):
    told = lessons(Voice(language, rules=seeds.load("mma", preset)))
    assert [topic for text, topic in told.items() if len(wrap(text, 78)) > 3] == []


def test_the_worked_example_is_what_the_rules_do():
    table = duel("head-kick jab block", "cross jab double-leg").set(ANA, speciality="muay-thai")
    table.round("head-kick jab block", "cross jab double-leg", dice=(5, 2))
    ana, luis = table.result.side(ANA), table.result.side(LUIS)
    assert [played.power for played in ana.triad[:2] + luis.triad[:2]] == [5, 2, 3, 2]
    assert (ana.total, luis.total, table.result.injuries) == (6, 3, 1)
    for language in LANGUAGES:
        pages = dict(how_to_play(Voice(language, rules=table.state.rules)))
        assert any("5 + 1 = 6" in text and "2 + 1 = 3" in text for text in pages.values())
