"""The duel's pictures tell apart what they must, at any size."""

from itertools import combinations

import pytest
from screens.duel.art.acting import APART, acted

import seeds
from rules.duel.state import PARTS, ROLES
from screens.art.colours import SEAT_COLOURS
from screens.art.skeleton import poses
from screens.duel.art.body import point_of, standing_body
from screens.duel.art.emblem import emblem
from screens.duel.art.roles import role_portrait
from screens.duel.presenter import DuelPresenter
from screens.duel.scenes import IMPACT
from seeds.voice import Voice
from tests.screens.duel.scenario import body, dead, duel, flow_of


def all_differ(pictures):
    return all(one.rows != other.rows for one, other in combinations(pictures, 2))


def colours(picture):
    return {pixel for row in picture.rows for pixel in row}


@pytest.mark.parametrize("size", [(14, 14), (24, 24), (90, 130)])
def test_every_wound_and_guard_shows(size):
    bodies = [body(), dead(), *(body(part) for part in PARTS), *(body(guards=it) for it in PARTS)]
    assert all_differ([standing_body(*size, 0, each) for each in bodies])


@pytest.mark.parametrize("seat", range(8))
def test_a_body_and_its_ghost_wear_their_players_colour(seat):
    assert SEAT_COLOURS[seat] in colours(standing_body(24, 24, seat))
    assert SEAT_COLOURS[seat] in colours(standing_body(24, 24, seat, dead()))


@pytest.mark.parametrize("side", [6, 12, 24])
def test_a_portrait_tells_the_role_and_who_plays_it(side):
    holders = [(None, True), (0, True), (0, False), (1, True)]
    assert all_differ([role_portrait(side, side, role, *it) for role in ROLES for it in holders])


@pytest.mark.parametrize("part", PARTS)
def test_a_strike_is_at_the_height_of_its_part(part):
    _, height = max(poses("duel")[f"strike-{part}"])
    stance = poses("duel")["stance"]
    assert min(PARTS, key=lambda it: abs(point_of(stance, it)[1] - height)) == part


def test_a_blow_reaches_the_rival_who_flinches_and_falls():
    flow = flow_of(duel(preset="house", bodies={0: body("legs"), 1: body("head arms centre legs")}))
    assert flow.pick_typed("attack feet")
    script = flow.scene.subject
    moments = {script.at(step / 200): acted(script, step / 200) for step in range(201)}
    impact = next(it for (beat, share), it in moments.items() if beat == 1 and share > IMPACT)
    assert APART - max(impact.poses[0])[0] < point_of(impact.poses[1], "feet")[0] + 5
    assert impact.flash[:3] == ("hit", 1, "feet")
    end = acted(script, 1)
    assert end.poses[1].head[1] < 15 < end.poses[0].head[1]
    assert end.soul == (1, 1)


def test_the_usual_animations_take_under_a_second():
    flow = flow_of(duel())
    for words in ("attack head", "attack arms", "attack legs"):
        assert flow.pick_typed(words)
        assert 0 < flow.scene.seconds < 1
    assert len(flow.scene.subject.beats) == 3


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (48, 20), (20, 60), (160, 80)])
def test_the_emblem_fills_any_size(size):
    picture = emblem(*size)
    assert (picture.width, picture.height) == size
    assert None not in colours(picture)


def test_the_printed_kit_gets_body_sheets_and_three_role_cards():
    props = DuelPresenter.props(Voice("es", rules=seeds.load("duel")))
    sheets, cards = props[:8], props[8:]
    assert {it.boxes for it in sheets} == {("cabeza", "brazos", "centro", "piernas", "pies")}
    assert [card.face.name for card in cards] == ["Alma fría", "Enigma", "Resolo"]
    assert all_differ([prop.face.art.at(48, 48) for prop in props])
