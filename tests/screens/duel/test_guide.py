"""The guided duel, and the page on how to play."""

import pytest

import seeds
from app.menus.guides import start_guide
from rules.core.chance import Chance
from rules.duel.events import Posed, Reckoned, TookRole
from rules.duel.state import ROLES
from screens.duel.presenter import DuelPresenter
from screens.play.flow import Mode
from seeds import rulebook
from seeds.voice import Voice
from tests.screens.driver import in_app, playing
from tests.screens.duel.scenario import FIVE, body, duel, flow_of, say, step, wander
from tests.screens.pace import waits_for_key


def guide():
    players = ",".join(f"bot:{bot}" if bot else "Ana" for bot in DuelPresenter.guide_seats)
    return flow_of(duel(players, seed=DuelPresenter.guide_seed, preset="guide"), guided=True)


def lessons_of(flow, play=step):
    """Played to the end: each lesson, in order."""
    told = []
    while flow.mode is not Mode.OVER:
        told += [flow.lesson] * (flow.mode is Mode.LESSON)
        play(flow)
    return told


def lesson(flow, topic):
    return flow.voice(f"duel-guide-{topic}", **dict(flow.voice.rules.options))


def test_a_whole_exchange_is_taught_before_the_roles_and_a_recap_comes_last():
    flow = guide()
    told = lessons_of(flow)
    first = ("welcome", "rival", "attack", "reckoning", "sum", "landing", "roles")
    assert told[: len(first)] == [lesson(flow, topic) for topic in first]
    assert {lesson(flow, topic) for topic in (*ROLES, "answer", "extra", "death")} <= set(told)
    assert told[-1] == lesson(flow, "recap")


def test_by_enter_alone_the_learner_speaks_in_all_three_roles():
    flow = guide()
    lessons_of(
        flow,
        lambda flow: flow.pick(flow.stack.choice) if flow.mode is Mode.QUESTION else step(flow),
    )
    events = flow.handle.events()
    posed = [event for event in events if isinstance(event, Posed)]
    assert 0 in {event.alma_fria for event in posed}
    assert 0 in {event.enigma for event in posed}
    assert 0 in {event.resolo for event in events if isinstance(event, Reckoned)}


@pytest.mark.parametrize("seed", range(3))
def test_a_learner_who_ignores_the_hints_is_still_taught_each_role_that_they_get(seed):
    flow, chance = guide(), Chance(seed)
    told = lessons_of(flow, lambda flow: wander(flow, chance))
    had = {it.role for it in flow.handle.events() if isinstance(it, TookRole) and it.seat == 0}
    assert had
    assert all({lesson(flow, role), lesson(flow, "by-hand")} & set(told) for role in had)


@pytest.mark.parametrize(
    ("players", "topics"),
    [
        ("Ana,Luis", ["bouts", "short_reach", "defence_tires", "defence_needs_neighbour"]),
        (FIVE, ["roles_vote", "mixed_digits", "no-reckoning", "unanswered"]),
    ],
)
def test_each_house_rule_has_its_lesson(players, topics):
    match = duel(players, preset="house", bodies={0: body("legs"), 1: body("legs")})
    flow, chance = flow_of(match, guided=True), Chance(1)
    told = lessons_of(flow, lambda flow: wander(flow, chance))
    assert [topic for topic in topics if lesson(flow, topic) not in told] == []


@in_app
async def test_the_first_lessons_and_hints_fit_the_smallest_window():
    async with playing(lambda app: start_guide(app, "duel"), language="es") as table:
        chance, flow = Chance(1), table.flow
        while flow.handle.view().exchanges < 2:
            await table.until(
                lambda: flow.mode in (Mode.LESSON, Mode.QUESTION) or waits_for_key(flow)
            )
            if flow.mode is Mode.LESSON:
                assert table.shows(flow.lesson)
            elif flow.mode is Mode.QUESTION:
                assert table.shows(flow.voice.say(flow.hint.reason))
                assert table.shows(flow.stack.choice.detail)
            await table.step(chance)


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
