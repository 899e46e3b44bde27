"""What the board shows, at every size and to whom."""

import re
from dataclasses import replace
from itertools import product
from typing import get_args

import pytest
from screens.mma.board.arena import Arena
from screens.mma.board.stage import stage_of

import seeds
from rules.core.handle import Handle
from rules.mma.actions import Challenge
from rules.mma.events import Effect, Played
from screens.mma.art.faces import face_as_played
from screens.mma.board.board import MmaBoard
from screens.mma.board.seats import Seats
from screens.play.flow import Flow, Mode
from screens.play.looks import SeatTarget
from screens.table.view_models import ViewModels
from screens.widgets.canvas import Canvas
from seeds.catalog import LANGUAGES
from seeds.folders import folder_of
from tests.rules.mma.scenario import LUIS, filler
from tests.screens.driver import in_app
from tests.screens.mma.scenario import (
    CROWD,
    challenged,
    crowd,
    dealt,
    flow_of,
    last_round,
    pick,
    planning_round_two,
    seated,
    sitting_at,
    step,
    switched_rules,
    two_fighters,
)

SIZES = ((80, 12), (120, 17), (160, 37))
_WORD = re.compile(r"[^\W\d]+")


def painted(flow, size=SIZES[0], progress=1):
    model, (width, height) = replace(ViewModels(flow).board, progress=progress), size
    canvas = Canvas(width, height)
    Seats.paint(None, canvas.area(1, 0, width - 2, 2), stage_of(model))
    Arena.paint(None, canvas.area(0, 2, width, height - 2), stage_of(model))
    return canvas


def words_on(canvas):
    return "\n".join("".join(row.glyphs) for row in canvas.rows).replace("▀", " ")


def vocabulary(voice):
    catalogs = (path.read_text("utf-8") for path in (folder_of("mma") / voice.language).iterdir())
    text = " ".join((*catalogs, *voice.names, *map(voice.card, voice.rules.cards)))
    return set(_WORD.findall(text.lower()))


@pytest.mark.parametrize("seed", range(6))
def test_through_a_match_under_any_switches_no_word_is_cut_and_no_seat_moves(seed):
    size, language = SIZES[seed % 3], LANGUAGES[seed % 2]
    names = ("Maximiliano José", "María Inmaculada", "Eva", "Wenceslao Martín", "Ana", "Luis")
    rules = switched_rules(seed) if seed != 3 else seeds.load("mma", "house", max_laps=2)
    flow = Flow(Handle(dealt(",".join(names[: (6, 4, 2)[seed % 3]]), seed, rules)), language)
    known, places, board = vocabulary(flow.voice), set(), MmaBoard(6)
    for _ in range(110):
        for progress in (0.3, 0.9, 1) if flow.scene else (1,):
            canvas = painted(flow, size, progress)
            assert set(_WORD.findall(words_on(canvas).lower())) <= known, words_on(canvas)
        model = ViewModels(flow).board
        assert all(board.closeup(model, target) for _, target in canvas.marks)
        chips = {it: at for at, it in canvas.marks[::-1] if isinstance(it, SeatTarget) and at.y < 2}
        places.add(frozenset(chips.items()))
        if flow.mode is not Mode.OVER:
            step(flow)
    assert [len(each) for each in places] == [flow.handle.view().seats]


@pytest.mark.parametrize(("size", "language"), list(product(SIZES, LANGUAGES)))
def test_a_crowded_table_names_everyone_with_their_prestige_and_injuries(size, language):
    shown = words_on(painted(flow_of(seated(crowd()), language), size))
    assert all(name in shown for name in CROWD)
    assert re.search("★ ?12", shown)
    assert re.search("✚2|2 lesiones|2 injuries", shown)


def test_both_stakes_show_before_a_challenge_is_made_and_before_it_is_answered():
    weighing = flow_of(seated(two_fighters().set(0, prestige=12)))
    weighing.stack.move_sideways(1)
    for flow in (weighing, flow_of(seated(challenged_by_a_favourite()))):
        assert re.search(r"−2 ★ if finished", words_on(painted(flow)))
        assert "+3 ★ by KO" in words_on(painted(flow))


def challenged_by_a_favourite():
    return two_fighters().set(0, prestige=12).do(Challenge(rival=LUIS))


@pytest.mark.parametrize("size", SIZES)
def test_a_planner_sees_what_the_table_knows_of_the_rival(size):
    shown = words_on(painted(flow_of(planning_round_two()), size))
    assert all(words in shown for words in ("Last triad:", "Holds:", "Burnt:"))


def test_the_latest_draws_and_discards_lie_at_a_fighters_feet():
    flow = flow_of(seated(two_fighters(phase="draw")))
    pick(flow, "From the deck", "Discard", "jab", "End turn")
    assert "judo +1 −1" in words_on(painted(flow))


def fought():
    flow = flow_of(last_round())
    pick(flow, "Fight!")
    return flow


def test_the_pairs_turn_over_in_order_and_the_sum_comes_last():
    flow, board = fought(), MmaBoard(2)
    for progress, turned in ((0.1, 1), (0.3, 2), (0.6, 3)):
        model = replace(ViewModels(flow).board, progress=progress)
        assert [sum(bool(it.face) for it in side) for side in board.scene_cards(model)] == [
            turned
        ] * 2
        assert not re.search("=|injur", words_on(painted(flow, progress=progress)))
    assert board.commentary(replace(model, progress=0.1)).startswith("Hip throw 4 beats Cross 3")
    shown = words_on(painted(flow))
    assert all(it in shown for it in ("+2 attacks", "+1 clinch", "+2 strength", "= 11", "= 4"))
    assert flow.scene.seconds / 4 < 1


def test_a_cancelled_term_is_struck_out_with_its_reason():
    table = two_fighters("strength jab", "strength knee").fight().commit("strength knee")
    flow = flow_of(seated(table, (6, 1)))
    pick(flow, "Fight!")
    canvas = painted(flow)
    cells = (cell for row in canvas.rows for cell in zip(*row, strict=True))
    struck = "".join(glyph for glyph, ink, _ in cells if "strike" in ink)
    assert struck == "+2 strength" * 2
    assert "✗ both" in words_on(canvas)


def test_inspecting_a_played_attack_gives_the_sum_behind_its_power():
    model, board = ViewModels(fought()).board, MmaBoard(2)
    closeup = board.closeup(model, board.scene_cards(model)[0][0].target)
    assert "Power 4: 2 on the card, +1 in its home zone, +1 as a speciality." in closeup.paragraphs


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
    able = await frames(challenged(luis="stamina jab"), tmp_path, "2", "r", "space")
    unable = await frames(challenged(luis="morale jab"), tmp_path, "2", "r", "space")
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


@in_app
async def test_fifteen_cards_are_all_named_in_spanish_at_the_smallest_size(tmp_path):
    match = seated(crowd().fight().commit("jab"))
    async with sitting_at(match, tmp_path, language="es") as driver:
        await driver.lift_curtain()
        faces = [it.face for it in driver.flow.stack.question.choices if it.card]
        assert len(faces) == 15
        assert all(driver.shows(it.short_name or it.name) for it in faces)
        assert driver.shows("¡A pelear!")


@pytest.mark.parametrize(("effect", "language"), list(product(get_args(Effect), LANGUAGES)))
def test_a_narrow_card_shows_a_sign_for_its_effect_and_never_part_of_a_word(effect, language):
    voice = flow_of(seated(two_fighters()), language).voice
    _, sign = face_as_played(voice, Played("jab", 2, effect)).tags
    assert sign in ("✓", "✗", "-")


@in_app
async def test_every_button_shows_where_the_tray_has_rows_to_spare(tmp_path):
    match = seated(two_fighters(marta="stamina morale jab knee armbar sprawl"))
    async with sitting_at(match, tmp_path, size=(200, 55), language="es") as table:
        await table.lift_curtain()
        labels = [each.label for each in table.flow.stack.question.choices]
        assert [label for label in labels if not table.shows(label)] == []
