"""The duel's pictures tell apart what they must, at any size."""

from itertools import combinations

import pytest

import seeds
from rules.duel.state import PARTS, ROLES
from screens.art.colours import SEAT_COLOURS
from screens.art.people import body_of
from screens.art.skeleton import poses
from screens.duel.art.emblem import emblem
from screens.duel.art.fight import APART
from screens.duel.art.players import point_of, role_portrait, standing_body
from screens.duel.board.figures import fight_of
from screens.duel.board.status import Status
from screens.duel.presenter import DuelPresenter
from screens.table.view_models import ViewModels
from seeds.voice import Voice
from tests.screens.duel.scenario import body, dead, duel
from tests.screens.stepping import flow_of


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
    assert flow.answers.pick_typed("attack feet")
    fights = {}
    while flow.shown.scene:
        fights[flow.shown.scene.topic] = fight_of(Status(ViewModels(flow).board))
        assert flow.shown.scene.seconds < 1
        flow.watching.go_on()
    striker, target = fights["landing"].duellists
    assert APART - max(striker.pose)[0] < point_of(poses("duel")["stance"], "feet")[0] + 5
    assert target.pose == poses("duel")["flinch-feet"]
    assert fights["landing"].flash[1:3] == (1, "feet")
    killer, fallen = fights["death"].duellists
    assert fallen.pose.head[1] < 15 < killer.pose.head[1]
    assert fights["death"].soul == (1, 1)


def test_a_duellist_has_their_players_own_look():
    flow = flow_of(duel())
    fight = fight_of(Status(ViewModels(flow).board))
    assert {body_of(it).hair for it in flow.handle.players} <= colours(fight.picture(120, 60))


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (48, 20), (20, 60), (160, 80)])
def test_the_emblem_fills_any_size(size):
    picture = emblem(*size)
    assert (picture.width, picture.height) == size
    assert None not in colours(picture)


def test_the_printed_kit_gets_body_sheets_and_three_role_cards():
    props = DuelPresenter.paper(Voice("es", rules=seeds.load("duel"))).props
    sheets, cards = props[:8], props[8:]
    labels = {tuple(track.label for track in it.tracks) for it in sheets}
    assert labels == {("Nombre", "Cabeza", "Brazos", "Centro", "Piernas", "Pies")}
    assert [card.face.name for card in cards] == ["Alma fría", "Enigma", "Resolo"]
    assert all_differ([prop.face.art.at(48, 48) for prop in props])
