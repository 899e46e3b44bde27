"""The guided game, played with Enter alone, and the page of how to play."""

import pytest

import seeds
from screens.play.flow import Mode
from screens.treari.presenter import PRESENTER
from seeds.rulebook import how_to_play
from seeds.voice import Voice
from tests.rules.treari.scenario import side
from tests.screens.treari.scenario import dealt, flow_at, let_bots_play, match_at


def taught(flow):
    """Follow the hints to the end, and return the lessons in their order."""
    lessons = []
    while flow.mode is not Mode.OVER:
        if flow.mode is Mode.BOT:
            let_bots_play(flow)
        elif flow.mode is Mode.QUESTION:
            assert flow.hint.choice == flow.stack.focus
            flow.pick(flow.stack.choice)
        else:
            lessons += [flow.lesson] * (flow.mode is Mode.LESSON)
            flow.go_on()
    return lessons


def lesson(flow, topic):
    return flow.voice(f"treari-guide-{topic}", **dict(flow.voice.rules.options))


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_learner_meets_every_main_term_and_wins(language):
    match = dealt(seeds.load("treari", "guide"), "Ana,bot:easy", PRESENTER.guide_seed)
    flow = flow_at(match, language, guided=True)
    lessons = taught(flow)
    story = ("welcome", "turn", "card-hero", "attack", "send", "combat", "recap")
    places = [lessons.index(lesson(flow, topic)) for topic in story]
    assert places == sorted(places)
    terms = ("defend", "event", "stunned", "card-militia", "card-shield", "card-weapon")
    assert all(lesson(flow, topic) in lessons for topic in terms)
    assert match.state.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("topic", "options"),
    [
        ("extra-field", {"last_seat_fields": 1, "lap": 1}),
        ("one-die", {"one_die_from": 2}),
        ("waiting", {"arrivals_attack": False}),
        ("most-attackers", {"most_attackers": 1}),
        ("targets-player", {"targets": "player"}),
        ("targets-field-first", {"targets": "field-first"}),
        ("when-turn", {"new": "turn heal"}),
        ("when-dies", {"new": "dies heal"}),
        ("when-wins", {"new": "wins heal"}),
    ],
)
def test_a_house_rule_is_taught_when_it_counts_and_not_otherwise(topic, options):
    def is_taught(**options):
        hand = "three new" if "new" in options else "three"
        sides = side("four four", hand), side(lives=2)
        flow = flow_at(match_at(*sides, players="Ana,bot:easy", **options), guided=True)
        return lesson(flow, topic) in taught(flow)

    assert is_taught(**options)
    assert not is_taught()


@pytest.mark.parametrize("language", ["en", "es"])
def test_how_to_play_follows_the_rules_in_play(language):
    usual, other = (
        dict(how_to_play(Voice(language, rules=seeds.load("treari", **options))))
        for options in ({}, {"refill_to": 4, "targets": "player"})
    )
    assert sum(usual[title] != other[title] for title in usual) == 2
    assert any("Ana" in text for text in usual.values())
