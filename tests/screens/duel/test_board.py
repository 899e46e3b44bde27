"""What the table shows: at every size, frame by frame, and under the mouse."""

import pytest

from rules.duel.actions import Attack
from screens.duel.board import Arena, Show
from screens.duel.picture import picture_of
from screens.table.flow import Mode
from screens.table.staging import Staging
from screens.widgets.body import HEAD_TO_FOOT, HUGE, LARGE, MEDIUM, SMALL, TINY, Look, draw_body
from screens.widgets.canvas import Canvas
from tests.screens.driver import in_app
from tests.screens.duel.tables import body, duel, flow_of, say, seated
from tests.screens.poses.duel import CAST, CROWD, EIGHT, FIVE, THINNED


def text_of(canvas):
    return "\n".join("".join(text for text, _ in canvas.runs(y)) for y in range(canvas.height))


def arena(flow, width=80, height=11):
    canvas, moment = Canvas(width, height), Staging(flow).moment()
    Arena().paint(canvas, Show(moment, picture_of(moment), height))
    return text_of(canvas)


def frames(flow):
    while flow.mode is Mode.ANIMATION:
        yield arena(flow)
        flow.next_frame()


@pytest.mark.parametrize("figure", [TINY, SMALL, MEDIUM, LARGE, HUGE])
def test_each_wound_and_guard_shows_without_colour(figure):
    looks = [Look(**{state: (part,)}) for state in ("hits", "guards") for part in HEAD_TO_FOOT]
    drawn = set()
    for look in (Look(), *looks):
        canvas = Canvas(figure.width, figure.height)
        draw_body(canvas, figure, look)
        drawn.add(text_of(canvas))
    assert len(drawn) == 1 + len(looks)


@pytest.mark.parametrize("width", [80, 86, 115, 200])
def test_no_size_loses_a_name_a_part_or_the_result(width):
    flow = flow_of(duel(EIGHT, *CAST, "987654321 123456789", "multiply", bodies=CROWD), "es")
    say(flow, " ".join("987654321123456789"))
    wanted = ("1 Maximiliano José", "2 María Inmaculada", "cabeza", "pies", "131681894400")
    for height in range(6, 40):
        shown = arena(flow, width, height)
        assert [words for words in wanted if words not in shown] == []


def test_the_reckoning_comes_term_by_term_and_keeps_its_result_for_last():
    flow = flow_of(duel(FIVE, *CAST, "111 20", "add", bodies=THINNED), animated=True)
    say(flow, "1 11 2 0")
    shown = list(frames(flow))
    firsts = [
        next(at for at, frame in enumerate(shown) if terms in frame)
        for terms in ("1 + 11", "1 + 11 + 2", "1 + 11 + 2 + 0")
    ]
    assert firsts == sorted(set(firsts))
    assert not any("14" in frame or "▸" in frame for frame in shown)
    assert "1 + 11 + 2 + 0 = 14" in arena(flow)


def test_the_attacks_land_one_by_one():
    flow = flow_of(duel(FIVE, *CAST, "111 20", "add", "even", bodies=THINNED), animated=True)
    say(flow, "attack feet")
    counts = [(frame.count("hit!"), frame.count("blocked!")) for frame in frames(flow)]
    assert list(dict.fromkeys(counts)) == [(0, 0), (1, 0), (2, 0), (2, 1)]


def test_a_blow_that_comes_too_late_does_not_hide_the_one_that_killed():
    bodies = {1: body("head centre legs feet")}
    flow = flow_of(
        duel("Ana,Luis,Eva", "attack arms 2", "attack head", "resolo", "even", bodies=bodies),
        animated=True,
    )
    say(flow, "attack arms")
    *_, last = frames(flow)
    assert (last.count("hit!"), last.count("too late")) == (1, 1)


@in_app
async def test_the_mouse_picks_a_rival_and_a_part(tmp_path):
    async with seated(duel(FIVE), tmp_path) as table:
        for target, beside in (("4 Íñigo", 0), ("feet", 10)):
            for _ in ("to read", "to decide"):
                y, row = next((y, r) for y, r in enumerate(table.text().split("\n")) if target in r)
                await table.pilot.click(offset=(row.index(target) + beside, y))
                await table.settle()
        assert table.app.match.moves[0].action == Attack(rival=3, part="feet")
