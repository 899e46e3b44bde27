"""The guided game, played with Enter alone, and the page of how to play."""

import pytest

import seeds
from rules.treari.actions import END_TURN, Declare, Deploy
from screens.play.shown import Mode
from screens.treari.presenter import PRESENTER
from seeds.rulebook import how_to_play
from seeds.voice import Voice
from tests.rules.treari.scenario import side
from tests.screens.pace import passes_by_itself
from tests.screens.stepping import flow_of, step
from tests.screens.treari.scenario import (
    dealt,
    match_at,
)


def guided(language, rival):
    """Follow the hints to the end: the flow, the lessons in their order, and the keys it took."""
    match = dealt(seeds.load("treari", "guide"), f"Ana,bot:{rival}", PRESENTER.guide_seed)
    flow, lessons, keys = flow_of(match, language, guided=True), [], 0
    while flow.shown.mode is not Mode.OVER:
        if flow.shown.mode is Mode.LESSON:
            lessons.append(flow.shown.lesson)
        keys += flow.shown.mode is not Mode.BOT and not passes_by_itself(flow)
        step(flow, lambda flow: flow.shown.stack.choice)
    return flow, lessons, keys


@pytest.mark.parametrize(
    ("language", "rival"), [("en", "easy"), ("es", "normal"), ("es", "random")]
)
def test_the_guide_is_short_and_tells_its_story_however_the_rival_plays(language, rival):
    flow, lessons, keys = guided(language, rival)
    options = dict(flow.voice.rules.options)
    story = ("welcome", "turn", "send", "recap")
    places = [lessons.index(flow.voice(f"treari-guide-{topic}", **options)) for topic in story]
    assert places == sorted(places)
    assert keys <= 45
    assert len(" ".join(lessons).split()) <= 300


@pytest.mark.parametrize(
    ("topic", "options"),
    [
        ("extra-field", {"last_seat_fields": 1, "lap": 1, "moves": [END_TURN]}),
        ("waiting", {"arrivals_attack": False, "moves": [Deploy(card="three")]}),
        ("most-attackers", {"most_attackers": 1, "moves": [Declare(rival=1)]}),
        ("targets-player", {"targets": "player", "moves": [Declare(rival=1)]}),
        ("targets-field-first", {"targets": "field-first", "moves": [Declare(rival=1)]}),
    ],
)
def test_a_house_rule_has_its_tip_when_it_counts_and_not_otherwise(topic, options):
    def topics(**options):
        match = match_at(side("four four", "three shot"), side("two", "shot"), **options)
        return flow_of(match).shown.stack.question.lessons

    assert topic in topics(**options)
    assert topic not in topics(moves=options["moves"])
    assert all(Voice(language).knows(f"treari-tip-{topic}") for language in ("en", "es"))


@pytest.mark.parametrize("language", ["en", "es"])
def test_how_to_play_follows_the_rules_in_play(language):
    usual, other = (
        dict(how_to_play(Voice(language, rules=seeds.load("treari", **options))))
        for options in ({}, {"refill_to": 4, "targets": "player"})
    )
    assert sum(usual[title] != other[title] for title in usual) == 2
    assert any("Ana" in text for text in usual.values())
