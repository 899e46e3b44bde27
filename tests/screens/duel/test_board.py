"""The duel's board: what it shows and when, and that it is whole at every size."""

from dataclasses import replace

import pytest
from rich.cells import cell_len
from screens.duel.board.arena import Arena
from screens.duel.board.shown import Shown

from rules.core.chance import Chance
from screens.duel.board.board import DuelBoard
from screens.duel.board.reckoning import Reckoning, ReckoningModel
from screens.duel.board.seats import Seats
from screens.duel.targets import PartTarget, RoleTarget
from screens.play.flow import Mode
from screens.play.looks import SeatTarget
from screens.table.view_models import ViewModels
from screens.widgets.canvas import Canvas
from tests.screens.driver import in_app
from tests.screens.duel.scenario import (
    EIGHT,
    FIVE,
    body,
    dead,
    duel,
    flow_of,
    random_options,
    seated,
    wander,
)
from tests.screens.poses import posed, poses_of

SIZES = [(80, 24), (120, 30), (200, 55)]
POSES = poses_of("duel")
TO_ALMA_FRIA = ("attack head 2", "attack arms", "resolo", "alma fría", "enigma")
TO_RESOLO = (*TO_ALMA_FRIA, "111 20", "add")


@pytest.fixture
def cut_words(monkeypatch):
    """Whatever is put on a canvas and does not fit on it."""
    cut, put = [], Canvas.put

    def watched(canvas, x, y, text, ink=""):
        if text.strip() and not (
            0 <= y < canvas.height and x + cell_len(text.rstrip()) <= canvas.width
        ):
            cut.append(text)
        return put(canvas, x, y, text, ink)

    monkeypatch.setattr(Canvas, "put", watched)
    return cut


def shown(flow, progress=None, typed=""):
    model = ViewModels(flow, typed).board
    return Shown.of(model if progress is None else replace(model, progress=progress, target=None))


def lines(canvas):
    return ["".join(row.glyphs).replace("▀", " ").rstrip() for row in canvas.rows]


def arena(moment, size=(47, 12)):
    Arena().paint(canvas := Canvas(*size), moment)
    return "\n".join(lines(canvas))


def reckoning(moment, size=(33, 12)):
    Reckoning().paint(canvas := Canvas(*size), ReckoningModel.of(moment))
    return [line.strip(" ▸") for line in lines(canvas)]


def test_the_digits_are_seen_to_fall_into_their_pieces():
    flow = flow_of(duel(FIVE, *TO_ALMA_FRIA, "86 21", "add"))
    assert flow.pick_typed("218 6")
    start, middle, end = (reckoning(shown(flow, progress)) for progress in (0.01, 0.45, 1))
    assert start[1] == "86   21"
    assert not any(map(str.isdigit, "".join(start[2:])))
    assert sum(map(str.isdigit, "".join(middle[2:9]))) >= 3
    assert end[9:11] == ["218 + 6", "= 224  even"]


def test_the_result_is_not_given_away_while_it_is_acted_out():
    flow = flow_of(duel(FIVE, *TO_RESOLO))
    assert flow.pick_typed("1 11 2 0")
    assert "extra turn" not in arena(shown(flow, 0.5))
    assert "even" not in " ".join(reckoning(shown(flow, 0.5)))
    assert "extra turn" in arena(shown(flow))


def test_a_wound_shows_when_its_blow_arrives():
    flow = flow_of(duel(FIVE, *TO_RESOLO, "even"))
    assert flow.pick_typed("attack legs")
    wounds = [arena(shown(flow, progress)).count("×") for progress in (0, 0.3, 0.6, 1)]
    assert wounds == [0, 1, 2, 3]


def test_the_end_of_a_bout_stays_on_the_fallen():
    flow = flow_of(duel(preset="house", bodies={0: body("legs"), 1: body("head arms centre legs")}))
    assert flow.pick_typed("attack feet")
    assert flow.mode is Mode.SCENE
    assert not shown(flow).bodies[1].alive
    assert "★☆" in arena(shown(flow))
    flow.go_on()
    assert shown(flow).bodies == (body(), body())


@in_app
async def test_alma_frias_numbers_are_nowhere_until_enigma_has_spoken(tmp_path):
    async with seated(duel(FIVE, *TO_ALMA_FRIA), tmp_path) as table:
        await table.burst(*"7731", "space", *"9954", "enter")
        assert table.shows("you are Enigma")
        assert not table.shows("7731")
        assert not table.shows("9954")
        await table.choose("+ add")
        assert table.shows("7731 9954")


def test_by_hand_the_board_lays_out_the_pieces_but_not_their_result():
    flow = flow_of(duel(FIVE, *TO_RESOLO))
    assert reckoning(shown(flow, typed="1 11 2 0"))[10] == "= 14  even"
    next(iter(flow.presenter.toggles())).flip()
    flow.resume()
    assert reckoning(shown(flow, typed="1 11 2 0 = 9"))[9:11] == ["1 + 11 + 2 + 0", ""]
    assert "+" not in reckoning(shown(flow, typed="even"))[9]


def test_the_dead_are_named_in_their_roles():
    flow = flow_of(duel(FIVE, *TO_RESOLO, bodies={4: dead()}))
    assert "Resolo Pau †" in reckoning(shown(flow))


@pytest.mark.parametrize("seed", range(6))
def test_every_moment_of_a_match_is_drawn_whole(seed, cut_words):
    chance = Chance(seed)
    names = EIGHT.split(",")
    players = ",".join(names[-2:] if seed % 3 == 0 else names[-4:])
    options = random_options(chance) | {"max_laps": 3}
    match = duel(players, bodies={1: body("head legs feet")}, seed=seed, **options)
    flow, board = flow_of(match, "es" if seed % 2 else "en"), DuelBoard(2)
    while flow.mode is not Mode.OVER:
        for moment in (shown(flow), shown(flow, chance.below(100) / 100))[: 1 + bool(flow.scene)]:
            Arena().paint(canvas := Canvas(47, 9), moment)
            reckoning(moment, chance.pick([(33, 9), (44, 19), (59, 37)]))
            assert board.closeup(moment.model, chance.pick(canvas.marks)[1]).paragraphs
            assert bool(board.commentary(moment.model)) == bool(flow.scene)
        wander(flow, chance)
    assert match.state.outcome.winners[0] in shown(flow).duellists
    assert cut_words == []


@pytest.mark.parametrize(
    ("name", "size", "language"),
    [
        *((name, SIZES[0], "es") for name in POSES),
        ("crowded-reckoning", SIZES[0], "en"),
        ("crowded-reckoning", SIZES[1], "es"),
        ("crowded-landing", SIZES[2], "es"),
    ],
)
@in_app
async def test_the_table_and_its_question_fit(name, size, language, cut_words):
    async with posed(POSES[name], size=size, language=language) as table:
        flow = table.flow
        if flow.mode is Mode.QUESTION and not table.app.screen.prompt.box.value:
            assert table.shows(flow.stack.question.text)
            assert table.shows(flow.stack.choice.detail)
        assert not flow.scene or table.shows(flow.scene.text)
        assert all(map(table.shows, flow.voice.names))
        assert cut_words == []


@pytest.mark.parametrize("size", SIZES)
@in_app
async def test_no_seat_moves_from_key_to_key(size, tmp_path):
    match = duel(FIVE, bodies={1: body("head arms centre legs")})
    async with seated(match, tmp_path, size=size) as table:
        screen, places = table.app.screen, set()

        def note():
            widgets = (screen.query_one(Arena), screen.query_one(Reckoning))
            places.add((*screen.query_one(Seats).marks, *(each.region for each in widgets)))

        table.watch, chance = note, Chance(1)
        while table.flow.handle.view().exchanges < 1:
            await table.step(chance)
        assert len(table.keys) > 5
        assert len(places) == 1


@in_app
async def test_a_part_is_attacked_by_clicking_it(tmp_path):
    async with seated(duel(), tmp_path, size=SIZES[1]) as table:
        marks = table.app.screen.query_one(Arena).marks
        x, y = next(area for area, it in marks if it == PartTarget(1, "legs")).offset
        await table.hover(x, y)
        assert table.shows("A hit on Luis's legs would leave 4 parts.")
        await table.click(x, y)
        assert table.flow.handle.view().exchange.part == "legs"


@in_app
async def test_everything_that_is_marked_can_be_inspected():
    async with posed(POSES["vote"], size=SIZES[1]) as table:
        screen = table.app.screen
        model = ViewModels(table.flow).board
        drawings = (screen.query_one(kind) for kind in (Seats, Arena, Reckoning))
        closeups = {
            it: screen.board.closeup(model, it) for each in drawings for _, it in each.marks
        }
        assert all(closeups.values())
        assert {"The die", "The extra turn"} <= {it.title for it in closeups.values()}
        assert "5 parts − 0 wounded = 5 left." in closeups[SeatTarget(0)].paragraphs
        assert "1 + 11 + 2 + 0 = 14." in closeups[RoleTarget("resolo")].paragraphs
        await table.press("ctrl+o")
        assert table.shows("Next to:")


@in_app
async def test_plain_characters_still_tell_everything():
    async with posed(POSES["extra"], size=SIZES[1], plain=True) as table:
        for words in ("x head", "* centre", "o legs", "111 20", "111 / 20", "5.55, up to 6"):
            assert table.shows(words)
