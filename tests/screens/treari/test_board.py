"""The board at every size: steady, whole in its words, and open to Inspect."""

import re
from functools import cache

import pytest

import seeds
from rules.core.chance import Chance
from rules.core.values import evolve
from screens.play.flow import Mode
from screens.table.view_models import ViewModels
from screens.treari.board.board import TreariBoard, paint_table
from screens.treari.targets import Target
from screens.widgets.canvas import Canvas
from seeds.folders import folder_of
from tests.rules.treari.scenario import side
from tests.screens.driver import in_app
from tests.screens.poses import posed
from tests.screens.poses.treari import ALL_OUT, POSES, eight
from tests.screens.treari.scenario import attack, dealt, flow_at, match_at, pick, seated, step

SIZES = [(80, 12), (120, 17), (160, 37)]
NAMES = ("Maximiliana Ruiz", "Inmaculada Sanz", "Eva", "Íñigo", "Luis", "Ana", "Marta", "Beto")


def painted(model, size, plain=False):
    canvas = Canvas(*size, plain=plain)
    paint_table(canvas, model)
    return canvas


def text_of(canvas):
    return "\n".join("".join(row.glyphs) for row in canvas.rows)


def words_in(text):
    return set(re.findall(r"[^\W\d_]+", text))


@cache
def models(seats, language):
    """Some of the boards of a match of the house edition."""
    rules, chance = seeds.load("treari", "house", max_laps=4), Chance(seats)
    flow, seen = flow_at(dealt(rules, ",".join(NAMES[:seats]), seats), language), []
    while flow.mode is not Mode.OVER:
        step(flow, chance)
        seen.append(ViewModels(flow).board)
    return seen[:: len(seen) // 12]


TABLES = [(2, "es"), (2, "en"), (4, "es"), (5, "en"), (8, "es")]


@pytest.mark.parametrize(("seats", "language"), TABLES)
def test_seats_never_move_and_no_word_is_cut(seats, language):
    boards = models(seats, language)
    voice, catalogs = boards[0].voice, (folder_of("treari") / language).glob("*.ftl")
    known = words_in(" ".join((*NAMES, *map(voice.card, voice.rules.cards), "z")))
    known = known.union(*(words_in(path.read_text(encoding="utf-8")) for path in catalogs))
    for size in SIZES:
        places = set()
        for canvas in (painted(model, size) for model in boards):
            assert words_in(text_of(canvas)) <= known, text_of(canvas)
            assert all(name in text_of(canvas) for name in voice.names)
            places.add(
                tuple(at for at, it in canvas.marks if getattr(it, "seat", None) is not None)
            )
        assert [len(each) for each in places] == [seats]


@pytest.mark.parametrize("size", SIZES)
def test_every_combatant_and_player_of_a_crowded_table_can_be_inspected(size):
    model = ViewModels(flow_at(eight(moves=ALL_OUT), "es")).board
    targets = {target for _, target in painted(model, size).marks}
    assert {Target(one.id) for one in model.view.combatants} <= targets
    assert {Target(seat=seat) for seat in range(8)} <= targets
    assert all(TreariBoard(8).closeup(model, target) for target in targets)


def test_inspect_gives_the_sum_behind_a_strength():
    model = ViewModels(flow_at(match_at(side("attack+militia+weapon-2"), side()))).board
    assert TreariBoard(2).closeup(model, Target(0)).paragraphs[:2] == (
        "Strength 2 +1 Militia +2 Weapon +2 = 5.",
        "Attacking: 2 +1 Militia +2 Weapon +2 +1 Attack = 6.",
    )


@pytest.mark.parametrize("plain", [False, True])
def test_words_alone_tell_who_would_die_and_then_who_did(plain):
    flow = flow_at(match_at(side("four two"), side("three", "shot"), moves=attack((0, 2), 1)))
    before = text_of(painted(ViewModels(flow).board, SIZES[1], plain))
    assert all(words in before for words in ("would die", "→ Three", "12 lives → 11"))
    pick(flow, "Nobody")
    after = text_of(painted(ViewModels(flow).board, SIZES[1], plain))
    assert all(words in after for words in ("dies", "Four (4) beats Three (3).", "11 lives −1"))


def test_an_attacker_crosses_the_lane_in_under_a_second_before_the_dice_change():
    flow = flow_at(match_at(side("four"), side("three", "shot"), moves=attack(0)))
    pick(flow, "Nobody")
    frames = [painted(evolve(ViewModels(flow).board, progress=at), SIZES[1]) for at in (0.35, 1)]
    assert ["▀" in text_of(frame).splitlines()[8][:40] for frame in frames] == [True, False]
    assert ["11 lives" in text_of(frame) for frame in frames] == [False, True]
    assert flow.scene.seconds < 1


def test_every_scene_can_be_drawn_in_motion():
    scenes = [model for table in TABLES for model in models(*table) if model.scene]
    assert {"event", "result", "effect"} <= {model.scene.topic for model in scenes}
    for model in scenes:
        for progress in (0.3, 0.7):
            frame = text_of(painted(evolve(model, progress=progress), SIZES[0]))
            assert {len(line) for line in frame.splitlines()} == {80}


@in_app
async def test_a_hand_of_fifteen_fits_the_smallest_window_in_spanish():
    async with posed(POSES["crowded-turn"], language="es") as table:
        assert all(table.shows(name) for name in ("Dolmen", "Puñetazo", "Escudo", "Terminar"))


@in_app
async def test_a_click_on_a_combatant_aims_at_it():
    match = match_at(side("four", "bolt"), side("two three"))
    async with seated(match, size=(120, 30)) as table:
        await table.press("1", "q")
        x, y = table.place_of("Three")
        await table.hover(x, y)
        await table.click(x, y)
    assert [one.card for one in match.state.combatants] == ["four", "two"]


@in_app
async def test_what_is_played_behind_a_held_bolt_is_on_the_board_only_with_the_hand_open():
    match = match_at(side("three", "four bolt shot"), side("two", "shield"))
    async with seated(match) as table:
        await table.press("1", "w", "q")
        assert table.shows("Four")
        assert table.shows("would die")
        await table.press("space")
        assert not table.shows("Four")
        assert not table.shows("would die")


def test_under_a_held_bolt_that_has_landed_is_the_table_with_the_moves_chosen_ahead():
    flow = flow_at(match_at(side("three", "four bolt shot"), side("two", "shield")))
    pick(flow, 1, "bolt", "four", "Attack Luis", "Nobody")
    model = ViewModels(flow).board
    assert (flow.scene.topic, flow.stack.question.topic) == ("strike", "send")
    assert [one.card for one in model.view.combatants] == ["three", "four"]
    paint_table(Canvas(80, 12), model)
