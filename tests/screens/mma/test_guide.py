"""The guided game, by Enter alone, the tips, and the page of how to play."""

from unittest.mock import patch

import pytest

import seeds
from rules.core.handle import Handle
from screens.mma.presenter import PRESENTER
from screens.play.shown import Mode
from screens.widgets.text import wrap
from seeds.catalog import LANGUAGES
from seeds.folders import folder_of
from seeds.rulebook import how_to_play
from seeds.voice import Voice
from tests.rules.mma.scenario import ANA, LUIS, duel
from tests.screens.mma.scenario import dealt
from tests.screens.pace import passes_by_itself
from tests.screens.stepping import flow_of, step


def texts(voice, kind):
    """Each topic, by its text."""
    lines = (folder_of("mma") / "en" / f"{kind}.ftl").read_text("utf-8").splitlines()
    keys = [line.split()[0] for line in lines if line.startswith("mma")]
    options = dict(voice.rules.options)
    return {voice(key, **options): key.removeprefix(f"mma-{kind}-") for key in keys}


def guided_game(seed):
    """The topics in order, and the keys. No bot is asked for a move."""
    flow = flow_of(dealt("Ana,bot:easy", seed, seeds.load("mma", "guide")), guided=True)
    by_text, topics, keys = texts(flow.voice, "guide"), [], 0
    with patch.object(Handle, "next_bot_move", side_effect=AssertionError):
        while flow.shown.mode is not Mode.OVER:
            topics += [by_text[flow.shown.lesson]] if flow.shown.mode is Mode.LESSON else []
            keys += not passes_by_itself(flow)
            step(flow, lambda flow: flow.shown.stack.choice)
    return topics, keys


def test_the_guide_teaches_every_lesson_in_about_forty_keys():
    topics, keys = guided_game(PRESENTER.guide_seed)
    voice = Voice("en", rules=seeds.load("mma", "guide"))
    assert set(topics) >= set(texts(voice, "guide").values()) - {"defence"}
    assert keys <= 40


@pytest.mark.parametrize("seed", range(5))
def test_on_any_deal_the_kinds_of_attack_are_taught_before_the_first_round(seed):
    topics, _ = guided_game(seed)
    assert topics.index("kinds") < min(topics.index(it) for it in {"pair", "defence"} & set(topics))
    assert topics[-1] == "recap"


def test_the_guide_plays_the_house_edition_to_one_fight():
    guide, house = (dict(seeds.load("mma", preset).options) for preset in ("guide", "house"))
    assert {it for it in house if house[it] != guide[it]} == {"prestige_to_win", "trade_prestige"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lessons_are_short_and_name_each_defence_and_a_tip_is_one_line(language):
    voice = Voice(language, rules=seeds.load("mma", "guide"))
    lessons = texts(voice, "guide")
    assert [topic for text, topic in lessons.items() if len(wrap(text, 78)) > 3] == []
    assert len(" ".join(lessons).split()) <= 600
    assert all(
        voice.card(it) in voice("mma-guide-kinds") for it in ("block", "sprawl", "posture-up")
    )
    assert [it for it in texts(voice, "tip") if len(voice("table-tip", tip=it)) > 78] == []


def test_the_worked_example_is_what_the_rules_do():
    table = duel("head-kick jab block", "cross jab double-leg").set(ANA, speciality="muay-thai")
    table.round("head-kick jab block", "cross jab double-leg", dice=(5, 2))
    ana, luis = table.result.side(ANA), table.result.side(LUIS)
    assert [played.power for played in ana.triad[:2] + luis.triad[:2]] == [5, 2, 3, 2]
    assert (ana.total, luis.total, table.result.injuries) == (6, 3, 1)
    for language in LANGUAGES:
        pages = dict(how_to_play(Voice(language, rules=table.state.rules)))
        assert any("5 + 1 = 6" in text and "2 + 1 = 3" in text for text in pages.values())
