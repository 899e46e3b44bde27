"""What the board shows, at every size and to whom."""

from dataclasses import replace
from itertools import product

import pytest

import seeds
from rules.core.actions import CallLastLap
from rules.core.chance import Chance
from rules.mma import actions as a
from screens.mma import text
from screens.mma.board.seats import Seat
from screens.mma.board.status import Status
from screens.mma.board.triads import revealed
from screens.play.shown import Mode
from screens.table.view_models import ViewModels
from screens.widgets.card import Card
from screens.widgets.drawing import Drawing
from screens.widgets.round_result import SlotView
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.matches import every_word
from tests.rules.mma.scenario import ANA, KIT, LUIS, filler, scenario
from tests.screens.cut_text import cut_texts
from tests.screens.driver import in_app
from tests.screens.mma.scenario import (
    CROWD,
    NAMES,
    asked,
    challenged,
    crowd,
    dealt,
    fought,
    last_round,
    planning_round_two,
    seated,
    sitting_at,
    switched_rules,
    two_fighters,
)
from tests.screens.stepping import flow_of, step, wandering

SIZES = ((80, 24), (120, 30), (200, 55))


async def shown(table):
    table.app.screen.redraw()
    await table.settle()


@pytest.mark.parametrize(("seed", "seats"), [(0, 6), (1, 4), (2, 2), (3, 5)])
@in_app
async def test_under_any_switches_long_names_are_whole_and_no_seat_moves(seed, seats, tmp_path):
    names = ("Maximiliano José", "María Inmaculada", "Eva", "Wenceslao Martín", "Ana", "Luis")
    match = dealt(",".join(names[:seats]), seed, switched_rules(seed))
    async with sitting_at(match, tmp_path, size=SIZES[seed % 3], language="es") as table:
        screen, chance, places = table.app.screen, Chance(seed), set()
        for _ in range(25):
            await shown(table)
            assert cut_texts(table) == [], table.text()
            places.add(tuple(seat.region for seat in screen.query(Seat)))
            model, drawings = ViewModels(table.flow).board, screen.board.query(Drawing)
            assert all(screen.board.closeup(model, it) for each in drawings for _, it in each.marks)
            for _ in range(1 + chance.below(6)):
                step(table.flow, wandering(chance))
        assert len(places) == 1


@pytest.mark.parametrize("size", SIZES[:2])
@in_app
async def test_an_authors_techniques_show_what_they_do(size, tmp_path):
    match = dealt("Marta,Luis", 1, every_word("mma"))
    async with sitting_at(match, tmp_path, size=size, language="es") as table:
        topics = set()
        for _ in range(70):
            await shown(table)
            assert cut_texts(table, crowded=size == SIZES[0]) == [], table.text()
            topics.add(table.flow.shown.scene and table.flow.shown.scene.topic)
            step(table.flow)
        assert "technique-acted" in topics


@pytest.mark.parametrize(("size", "planning"), list(product(SIZES, (False, True))))
@in_app
async def test_six_fighters_and_fifteen_cards_say_all_in_spanish(size, planning, tmp_path):
    match = seated(crowd().fight().commit("jab") if planning else crowd())
    async with sitting_at(match, tmp_path, size=size, language="es") as table:
        await table.lift_curtain()
        assert cut_texts(table) == [], table.text()
        faces = [it.face for it in table.flow.shown.stack.question.choices if it.card]
        assert len(faces) == 15
        words = [word for face in faces for line in face.lines for word in line.split()]
        assert all(map(table.shows, (*words, *CROWD)))
        if size != SIZES[0] or not planning:  # There the seats keep only names and prestige.
            assert table.shows("2 lesiones") and table.shows("2 KO sufridos")


@pytest.mark.parametrize("size", SIZES)
@in_app
async def test_an_attack_shows_its_kind_power_and_style_and_a_defence_what_it_stops(size, tmp_path):
    async with sitting_at(seated(two_fighters("armbar block")), tmp_path, size=size) as table:
        await table.lift_curtain()
        assert all(map(table.shows, ("submission 2", "judo", "stops strikes")))


@in_app
async def test_both_stakes_show_before_a_challenge_is_made_and_before_it_is_answered(tmp_path):
    async with sitting_at(seated(two_fighters().set(ANA, prestige=12)), tmp_path) as table:
        for keys in (("1",), ("f", "n")):
            await table.press(*keys)
            assert table.shows("−2 ★ if knocked out")
            assert table.shows("+3 ★ for a win by KO")
            assert table.shows("a margin of 10 ends the match.")


@pytest.mark.parametrize(
    ("hands", "seat", "record", "ending"),
    [
        (2, ANA, {}, "a margin of 10 ends the match."),
        (3, ANA, {}, "a margin of 10 puts the loser out."),
        (3, ANA, {"prestige": 14}, "Marta wins the match by winning this fight."),
        (3, ANA, {"prestige": 14}, "Marta wins the match if refused."),
        (3, LUIS, {"prestige": 13}, "Luis wins the match with a KO or a retirement."),
        (2, LUIS, {"knockouts": 2}, "Marta wins the match with a KO."),
        (3, LUIS, {"knockouts": 2}, "One more KO puts Luis out."),
    ],
)
def test_the_stakes_name_every_way_in_which_the_match_can_end(hands, seat, record, ending):
    view = scenario(*[KIT] * hands).set(seat, **record).do(a.Challenge(rival=LUIS)).view
    lines = list(text.fight_lines(Voice("en", NAMES, view.rules), view))
    assert any(ending in line for line in lines)
    assert record or len(lines) == 2


def test_the_last_turn_of_the_last_lap_says_so():
    flow = asked(seated(two_fighters()))
    flow.decide_for_table(CallLastLap())
    details = set()
    while flow.shown.mode is not Mode.OVER:
        if flow.shown.mode is Mode.QUESTION and flow.shown.stack.question.topic == "turn":
            end = next(it for it in flow.shown.stack.question.choices if it.label == "End turn")
            flow.answers.pick(end)
            details.add(("match ends" in end.detail, flow.handle.actor is None))
        else:
            step(flow)
    assert details == {(False, False), (True, True)}


@in_app
async def test_a_planner_sees_what_the_rival_is_known_to_hold(tmp_path):
    async with sitting_at(planning_round_two(), tmp_path) as table:
        await table.lift_curtain()
        view, voice = table.flow.handle.view(), table.flow.voice
        rival = view.under_way.rival(view.me).seat
        assert table.shows(f"{voice.names[rival]} is known to hold")
        faces = (table.flow.presenter.face(voice, card) for card in view.known[rival])
        assert any(table.shows(", ".join(face.lines)) for face in faces)


@in_app
async def test_a_planner_sees_how_the_last_round_was_won(tmp_path):
    async with sitting_at(planning_round_two(), tmp_path) as table:
        await table.lift_curtain()
        *_, last = (it for it in table.flow.handle.events() if it.tag == "round-fought")
        assert table.shows(f"{table.flow.voice.names[last.winner]} won the last")


@in_app
async def test_the_latest_draws_and_discards_lie_at_a_fighters_feet(tmp_path):
    async with sitting_at(seated(two_fighters(phase="draw")), tmp_path) as table:
        await table.press("1", "enter", "d", "enter", "e")
        assert table.shows("Marta drew 1, gave up 1")


def steps_of(flow):
    return [each.scene.text for each in flow.result.steps]


def test_a_round_is_told_one_thing_at_a_time_each_with_its_cause():
    assert steps_of(fought(last_round())) == [
        "Marta scores +1 with Hip throw: power 4 beats the 3 of Luis's Cross.",
        "Luis scores +1 with Uppercut: power 4 beats the 3 of Marta's Knee.",
        "Marta scores +1 with Armbar: Luis's Block only stops strikes.",
        "Marta wins the round by 11 to 4, a margin of 7.",
        "Luis lost the round by 7, and so suffers 2 injuries.",
        "A margin of 7 ends the fight. Marta beats Luis by submission and gains 2 prestige."
        " Luis loses 1.",
    ]


def test_a_defence_ends_the_steps_and_the_later_pairs_are_never_reached():
    flow = fought(
        seated(two_fighters().fight().commit("block jab").pick("stamina knee jab armbar"))
    )
    assert steps_of(flow) == [
        "Luis's Block stops Marta's Knee, a strike. Luis wins the round, with no dice."
    ]
    _, meetings = revealed(Status(ViewModels(flow).board))
    assert [it.wordings[0] for it in meetings] == ["▼ Luis stops it", *["never reached"] * 2]


def test_no_step_shows_what_comes_later():
    flow = fought(last_round())
    for turned in (1, 2, 3, 3):
        status = Status(replace(ViewModels(flow).board, progress=0.5))
        halves, _ = revealed(status)
        face_up = [sum(isinstance(slot, Card) for slot in half.slots) for half in halves]
        assert face_up == [turned] * 2
        assert not any("=" in half.heading.plain for half in halves)
        assert status.view.under_way.corner(ANA).rounds_won == 1
        flow.watching.go_on()


@pytest.mark.parametrize("size", SIZES)
@in_app
async def test_cards_that_meet_face_each_other_over_the_sum(size, tmp_path):
    async with sitting_at(last_round(), tmp_path, size=size) as table:
        await table.press("1", *["enter"] * 5)
        slots = table.app.screen.board.result.query(SlotView)
        places = {slot.subject.face.name: slot.region for slot in slots}
        for upper, lower in (("Hip throw", "Cross"), ("Knee", "Uppercut"), ("Armbar", "Block")):
            assert (places[upper].x, places[upper].bottom + 1) == places[lower].offset
        assert table.shows(
            "Marta rolls 4, +2 for scoring, +1 for the clinch, +2 for strength burnt,"
        )
        assert table.shows("+2 for more fuel = 11")
        assert table.shows("Luis rolls 3, +1 for scoring = 4")


@in_app
async def test_inspecting_a_played_attack_gives_the_sum_behind_its_power(tmp_path):
    async with sitting_at(last_round(), tmp_path) as table:
        await table.press("1", "enter", "enter")
        model = ViewModels(table.flow).board
        target = revealed(Status(model))[0][0].slots[0].target
        closeup = table.app.screen.board.closeup(model, target)
        assert "power 4: its own 2, +1 for its zone, +1 as a speciality" in closeup.paragraphs[-1]


@in_app
async def test_an_onlooker_is_told_how_to_call_the_fight_and_sees_their_call(tmp_path):
    async with sitting_at(seated(scenario(KIT, KIT, KIT).fight()), tmp_path) as table:
        assert table.shows("To call the winner, Eva presses 3.")
        await table.press("3", "tab")
        assert table.shows("Eva backs Marta.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_joke_is_made_twice_in_a_match(language):
    flow, quips = flow_of(dealt("Ana,Luis", 1), language), []
    while flow.shown.mode is not Mode.OVER:
        quips += [flow.shown.scene.subject.quip] if flow.shown.mode is Mode.SCENE else []
        step(flow)
    jokes = [it.replace("Ana", "").replace("Luis", "") for it in quips if it]
    assert len(jokes) == len(set(jokes)) > 5


@in_app
async def test_a_lone_persons_hand_makes_way_for_the_reveal(tmp_path):
    async with sitting_at(
        dealt("Ana,bot:normal", 1, seeds.load("mma", "house")), tmp_path
    ) as table:
        while not (table.flow.shown.scene and table.flow.shown.scene.topic in ("pair", "defence")):
            step(table.flow)
        await shown(table)
        assert not table.app.screen.hand.subjects


async def frames(table, tmp_path, *keys):
    """The screen at first, and after each key, with its colours."""
    (tmp_path / "mma.json").unlink(missing_ok=True)
    async with sitting_at(seated(table), tmp_path) as driver:
        seen = [driver.strips()]
        driver.watch = lambda: seen.append(driver.strips())
        await driver.press(*keys)
    return seen


@in_app
async def test_no_screen_tells_a_doped_rival_from_a_clean_one(tmp_path):
    keys = ("1", "enter", "right", "enter")
    clean, doped = (two_fighters(luis=filler(size), phase="draw") for size in (10, 15))
    doped.state = replace(doped.state, deck=clean.state.deck[:1] + doped.state.deck[1:])
    assert await frames(clean, tmp_path, *keys) == await frames(doped, tmp_path, *keys)


@in_app
async def test_a_committed_plan_looks_the_same_whatever_it_holds(tmp_path):
    short = two_fighters().fight().commit("jab")
    long = two_fighters().fight().commit("stamina morale cross uppercut block")
    assert await frames(short, tmp_path, "1") == await frames(long, tmp_path, "1")


@in_app
async def test_the_table_cannot_tell_who_cannot_accept_from_who_will_not(tmp_path):
    able = await frames(challenged(luis="stamina jab"), tmp_path, "2", "q", "space")
    unable = await frames(challenged(luis="morale jab"), tmp_path, "2", "q", "space")
    assert (able[0], able[-1]) == (unable[0], unable[-1])


@in_app
async def test_the_hand_shows_beside_the_spoils_only_behind_the_curtain(tmp_path):
    table = two_fighters().fight().round("hip-throw", "jab cross uppercut", dice=(6, 3))
    async with sitting_at(seated(table), tmp_path) as driver:
        await driver.choose("See my hand")
        assert not driver.shows("Sprawl")
        await driver.lift_curtain()
        assert driver.shows("Sprawl")
        assert driver.shows("Uppercut")
