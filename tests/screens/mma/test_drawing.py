"""The round's result frame by frame, and the arena at any size."""

import re
from pathlib import Path

import pytest

import seeds
from rules.core.chance import Chance
from rules.core.match import Match, Player
from rules.mma.game import GAME
from screens.mma.arena import Arena
from screens.mma.round_sheet import round_sheet
from screens.table.flow import Mode
from screens.table.staging import Staging
from screens.widgets.canvas import Canvas
from screens.widgets.round_result import RoundResult
from screens.widgets.text import wrap
from seeds.voice import Voice
from tests.rules.mma.scenario import ANA, duel
from tests.screens.mma.situations import CROWD, NAMES, second_round, two_fighters
from tests.screens.mma.tables import flow_of, offered


def painted(drawing, subject, width=80, height=17):
    canvas = Canvas(width, height)
    drawing.paint(canvas, subject)
    return "\n".join("".join(text for text, _ in canvas.runs(y)) for y in range(height))


def sheet_of(table, language="en"):
    return round_sheet(Voice(language, NAMES, table.state.rules), table.result)


def test_the_pairs_turn_over_in_order_then_the_dice_fall_then_the_terms_add_up():
    sheet = sheet_of(second_round().commit("strength hip-throw knee armbar", dice=(4, 3)))
    frames = [painted(RoundResult(), (sheet, frame)) for frame in range(sheet.frames + 1)]

    def first(text):
        return next(index for index, frame in enumerate(frames) if text in frame)

    order = ["Hip throw", "Knee", "Armbar", "4 die", "+2 attacks", "+1 clinch", "+2 strength", "╔"]
    assert [*map(first, order)] == sorted({*map(first, order)})
    assert [*map(first, ("Cross", "Uppercut", "Block"))] == [*map(first, order[:3])]
    assert re.search(r"║ +9 +║.*│ +4 +│", frames[-1], re.DOTALL)


def test_after_an_early_defence_the_rest_of_both_triads_is_still_turned_over():
    table = two_fighters().fight().round("jab knee armbar", "block cross uppercut")
    sheet = sheet_of(table)
    text = painted(RoundResult(), (sheet, sheet.frames))
    assert all(card in text for card in ("Knee", "Armbar", "Cross", "Uppercut"))
    assert text.count("too late") == 4
    assert "●" not in text


@pytest.mark.parametrize("height", [10, 15, 17])
def test_a_long_sum_shows_every_term_in_the_least_room(height):
    table = duel("strength morale knee knee", "hip-throw jab cross").set(ANA, injuries=1)
    table.round("knee", "jab", dice=(3, 4)).on().round("knee", "cross", dice=(6, 1)).on("guard")
    sheet = sheet_of(table.round("strength morale knee", "hip-throw", dice=(1, 6)), "es")
    text = painted(RoundResult(), (sheet, sheet.frames), height=height)
    assert len(sheet.halves[0].terms) >= 6
    assert all(term in text for term, _ in sheet.halves[0].terms)


@pytest.mark.parametrize("seats", [2, 6])
def test_the_arena_names_whoever_acts_at_every_size_through_a_match(seats):
    rules = seeds.load("mma", hand_limit=10, prestige_to_win=40, ko_injuries=9, career_kos=9)
    flow = flow_of(Match.start(GAME, rules, [*map(Player, CROWD[:seats])], seats), "es")
    chance, arena = Chance(seats), Arena()
    for _ in range(150):
        size = chance.pick([80, 86, 115, 200]), 11 + chance.below(28)
        text = painted(arena, Staging(flow).moment(), *size)
        if flow.mode is Mode.SCENE:
            flow.go_on()
            continue
        seat = flow.trail.seat
        assert f"▸{seat + 1} {CROWD[seat][:8]}" in text
        if flow.mode is Mode.CURTAIN:
            flow.claim(seat)
        else:
            advised = flow.handle.advice().action
            flow.submit([advised if chance.below(4) else chance.pick([*offered(flow.trail.root)])])


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_lesson_fits_in_three_lines(language):
    catalog = Path(seeds.__file__).parent / "mma" / language / "guide.ftl"
    keys = re.findall(r"^mma-guide-[\w-]+", catalog.read_text(encoding="utf-8"), re.MULTILINE)
    options = dict(seeds.load("mma", "guide").options)
    assert max(len(wrap(Voice(language)(key, **options), 78)) for key in keys) <= 3
