"""What the board shows, at any size."""

from dataclasses import replace

import pytest

from rules.core.handle import Handle
from rules.treari import actions
from screens.table.board import Moment
from screens.table.staging import Staging
from screens.treari.board import Felt, needs_of
from screens.treari.fields import draw_field
from screens.treari.layout import arrange
from screens.treari.picture import picture_of
from screens.treari.spot import Spot
from screens.widgets.canvas import Canvas
from screens.widgets.dice_lives import DiceLives, Lives
from tests.rules.treari.scenario import side
from tests.screens.treari.tables import FILLER, attack, flow_at, match_at, pick

SIZES = [(80, rows) for rows in range(8, 21)] + [(86, 25), (86, 35), (200, 60)]


def rows_of(canvas):
    return ["".join(text for text, _ in canvas.runs(y)) for y in range(canvas.height)]


def drawn(moment, width=80, height=17):
    picture, canvas = picture_of(moment), Canvas(width, height)
    Felt().paint(canvas, (picture, arrange(width, height, needs_of(picture))))
    return " ".join(" ".join(rows_of(canvas)).split())


def moment_of(match, spot=None):
    return Moment(Handle(match).view(), flow_at(match).voice, match.players, spot=spot)


def crowd(seats, **options):
    return match_at(
        *[side("two " * 15, "shot", lives=6)] * seats,
        players=",".join(f"P{seat} with long name"[:16] for seat in range(1, seats + 1)),
        **options,
    )


@pytest.mark.parametrize("seats", [2, 3, 5, 8])
@pytest.mark.parametrize("moves", [(), attack(*((n, 15 + n) for n in range(15)))])
def test_every_seat_shows_with_its_digit_at_every_size(seats, moves):
    moment = moment_of(crowd(seats, moves=moves))
    for size in SIZES:
        text = drawn(moment, *size)
        assert "▸1 P1" in text
        assert all(f"{seat} P{seat}" in text for seat in range(1, seats + 1)), size


def test_all_of_fifteen_combats_show_on_the_smallest_crowded_board():
    moment = moment_of(crowd(8, moves=attack(*((n, 15 + n) for n in range(15)))))
    assert drawn(moment, 80, 10).count("Two 2✗▶Two 2✗") == 15


def test_the_combatant_pointed_at_is_never_left_out_of_a_long_field():
    match = match_at(side("two " * 40 + "four+militia"), *[side()] * 3)
    assert "5" not in drawn(moment_of(match), 80, 4)
    assert "5" in drawn(moment_of(match, Spot(40)), 80, 4)


def test_an_attack_is_lines_of_attacker_arrow_target_and_fate():
    moves = (*attack((0, 3), 1, 2), actions.Shield(card="shield", attacker=2))
    match = match_at(side("attack+militia three four"), side("four", "shield"), moves=moves)
    text = drawn(moment_of(match))
    assert "Attack 2+1+1=4−■ ━━━━▶ Four 4✗ Four and a militia would die" in text
    assert "Three 3 ━━━━▶ ♥ Luis lives 12 → 11" in text
    assert "Four 4 ╌╌╌╌╳ ♥ Luis stopped by a shield" in text


def test_a_result_spells_out_each_term_but_not_before_its_animation_ends():
    match = match_at(side("attack+militia+weapon-2"), side("two"), moves=attack((0, 1)))
    flow = flow_at(match, animated=True)
    pick(flow, "Nobody")
    assert "dies" not in drawn(Staging(flow).moment())
    flow.go_on()
    text = drawn(Staging(flow).moment())
    assert "Two dies" in text
    assert "Attack 2 +1 militia +2 weapons +1 ability = 6" in text


def test_an_event_card_turns_over():
    flow = flow_at(match_at(side("two"), side(), deck=f"meteor {FILLER}"), animated=True)
    pick(flow, "End turn")
    frames = []
    for _ in range(flow.scene.frames + 1):
        frames.append(drawn(Staging(flow).moment()))
        flow.next_frame()
    assert "Meteor" not in frames[0]
    assert "✦ event" in frames[-1]
    assert "Ana's Two dies." in frames[-1]


@pytest.mark.parametrize(("rows", "pictured"), [(6, False), (7, False), (8, True), (9, True)])
def test_a_long_name_breaks_at_its_hyphen_and_no_picture_covers_it(rows, pictured):
    picture = picture_of(moment_of(match_at(side("wins-ties"), side())))
    stunned = replace(picture.view.combatants[0], stunned=True)
    canvas = Canvas(9, rows)
    draw_field(canvas, picture, [stunned])
    text = "".join(rows_of(canvas))
    assert "╎Wins-  ╎╎Ties   ╎" in text
    assert ("●" in text) == pictured


@pytest.mark.parametrize("rows", [2, 3, 4, 5, 9])
@pytest.mark.parametrize("faces", [(6, 6), (6, 1), (5, 0), (0, 0)])
def test_dice_show_a_pip_for_each_life(rows, faces):
    canvas = Canvas(18, rows)
    DiceLives().paint(canvas, Lives(faces))
    assert "".join(rows_of(canvas)).count("●") == sum(faces)


def test_dice_in_one_row_are_figures():
    canvas = Canvas(6, 1)
    DiceLives().paint(canvas, Lives((4, 0)))
    assert rows_of(canvas) == ["[4][ ]"]
