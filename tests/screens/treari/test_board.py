"""The board at every size: steady, whole in its words, and open to Inspect."""

import pytest

from rules.core.values import evolve
from screens.play.looks import SeatTarget
from screens.table.view_models import ViewModels
from screens.treari.board.combatant import CombatantView
from screens.treari.board.seats import Plate
from screens.treari.scenes import Target
from screens.treari.screen import TreariBoard
from screens.widgets.canvas import Canvas
from screens.widgets.card import LEFT_TO_INSPECT
from screens.widgets.dice import DiceLives, die_width, draw_die
from screens.widgets.drawing import Drawing
from screens.widgets.hand import Hand
from tests.rules.treari.scenario import side
from tests.screens.cut_text import cut_texts
from tests.screens.driver import in_app
from tests.screens.poses import SIZES, posed
from tests.screens.poses.treari import POSES
from tests.screens.stepping import flow_of
from tests.screens.treari.scenario import FILLER, attack, match_at, seated


def words_on(widget):
    return " ".join(
        " ".join(strip.text for strip in widget.render_lines(widget.size.region)).split()
    )


@pytest.mark.parametrize("seats", range(2, 9))
@in_app
async def test_any_number_of_players_shows_lives_and_abilities_in_the_smallest_window(seats):
    names = ",".join(f"Maximiliana Rui{letter}" for letter in "abcdefgh"[:seats])
    match = match_at(*[side("drain", "shot", lives=5)] * seats, players=names)
    async with seated(match, language="es") as table:
        await table.press("1")
        screen = table.app.screen
        assert cut_texts(table) == []
        assert all("5 vidas" in words_on(dice) for dice in screen.query(DiceLives))
        assert ["pierde" in words_on(it) for it in screen.query(CombatantView)] == [True] * seats


@pytest.mark.parametrize("size", ["80x24", "120x30"])
@pytest.mark.parametrize("pose", ["crowded-turn", "crowded-answer"])
@in_app
async def test_a_crowded_table_cuts_nothing_and_marks_what_it_leaves_to_inspect(pose, size):
    async with posed(POSES[pose], language="es", size=SIZES[size]) as table:
        board, model = table.app.screen.board, ViewModels(table.flow).board
        assert cut_texts(table, crowded=True) == [], table.text()
        assert LEFT_TO_INSPECT in table.text()
        targets = {it for part in board.query(Drawing) if part.region for _, it in part.marks}
        wanted = [*(Target(one.id) for one in model.view.combatants), *map(SeatTarget, range(8))]
        unseen = [plate.subject.unseen for plate in board.query(Plate)]
        assert len(set(wanted) - targets) == sum(unseen), table.text()
        assert all(table.shows(f"+{count}") for count in unseen if count)
        assert pose == "crowded-answer" or not any(unseen), table.text()
        assert all(board.closeup(model, target) for target in wanted)
        assert all(table.shows(name) for name in ("Dolmen", "Puñetazo", "Escudo"))


@in_app
async def test_seats_with_small_fields_give_up_rows_before_any_ability_is_left_out():
    sides = side("drain", "shot", lives=5), side("drain " * 4, lives=5), *[side(lives=5)] * 4
    match = match_at(*sides, players="Ana,Luis,Eva,Pau,Noa,Sol")
    async with seated(match, language="es") as table:
        await table.press("1")
        assert cut_texts(table) == [], table.text()
        assert all("5 vidas" in words_on(dice) for dice in table.app.screen.query(DiceLives))


def test_inspect_gives_the_sum_behind_a_strength_and_the_cards_text():
    model = ViewModels(flow_of(match_at(side("attack+militia+weapon-2"), side()))).board
    assert TreariBoard(2).closeup(model, Target(0)).paragraphs[:3] == (
        "Strength 2 +1 Militia +2 Weapon +2 = 5.",
        "Attacking: 2 +1 Militia +2 Weapon +2 +1 Attack = 6.",
        model.voice.card_text("attack"),
    )


@pytest.mark.parametrize("plain", [False, True])
@in_app
async def test_words_alone_tell_who_would_die_and_then_who_did(plain):
    match = match_at(side("four two"), side("three", "shot"), moves=attack((0, 2), 1))
    async with seated(match, plain=plain) as table:
        assert all(map(table.shows, ("attacks Three", "attacks Luis", "would die", "1 at risk")))
        await table.press("enter")
        four, _, three = map(words_on, table.app.screen.query(CombatantView))
        assert ("wins" in four, "dies" in three) == (True, True)
        await table.press("enter")
        assert all(map(table.shows, ("hits Luis", "11 lives", "loses 1")))


@pytest.mark.parametrize("size", ["80x24", "120x30", "200x55"])
@in_app
async def test_the_seats_and_the_hand_stay_put_while_a_card_is_aimed(size):
    match = match_at(side("four", "three bolt shot"), side("two three"), side("two"))
    async with seated(match, size=SIZES[size]) as table:
        screen, places = table.app.screen, set()
        for key in ("1", "right", "enter", "right", "escape", "right", "enter", "escape"):
            await table.press(key)
            parts = (*screen.query(DiceLives), *screen.query_one(Hand).children)
            places.add(tuple(part.region for part in parts))
        assert len(places) == 1


@pytest.mark.parametrize("rows", [3, 4])
def test_no_pip_touches_the_edge_of_a_die(rows):
    def edges(value):
        canvas = Canvas(die_width(rows), rows)
        draw_die(canvas, value)
        return [(part[0], part[-1]) for row in canvas.rows for part in row]

    assert all(edges(value) == edges(1) for value in range(2, 7))


@in_app
async def test_an_attacker_flies_at_its_target_before_the_dice_change():
    match = match_at(side("four"), side("three", "shot"), moves=attack(0))
    async with seated(match, size=SIZES["120x30"]) as table:
        await table.press("enter")
        board, seen = table.app.screen.board, []
        for progress in (0.1, 0.4, 0.7, 1):
            board.draw(evolve(ViewModels(table.flow).board, progress=progress, asked_on=None))
            await table.settle()
            seen.append((board.children[-1].region, board.query(DiceLives)[1].subject.words))
        (early, _), (late, _), *landed = seen
        assert early.y < late.y
        assert not any(region.area for region, _ in landed)
        assert [words for _, words in seen] == ["12 lives"] * 2 + ["11 lives"] * 2


@in_app
async def test_an_event_names_its_card_under_the_seats_at_every_point_of_its_motion():
    async with seated(match_at(side("two"), side("two"), deck=f"meteor {FILLER}")) as table:
        await table.press("e")
        for progress in (0.3, 0.7, 1):
            table.app.screen.board.draw(evolve(ViewModels(table.flow).board, progress=progress))
            await table.settle()
            assert table.shows("Meteor · Kills each side's strongest")


@in_app
async def test_onlookers_are_told_how_to_call_an_attack():
    match = match_at(side("two two"), side("four"), side(), moves=attack(0)[:1])
    async with seated(match) as table:
        assert table.shows("Eva: press 3 to call it for Ana")
        await table.press("3", "right")
        assert table.shows("Eva backs Ana.")


@in_app
async def test_a_click_on_a_combatant_aims_at_it():
    match = match_at(side("four", "bolt"), side("two three"))
    async with seated(match, size=(120, 30)) as table:
        await table.press("1", "q")
        x, y = table.place_of("Three")
        await table.hover(x, y)
        await table.click(x, y)
    assert [one.card for one in match.state.combatants] == ["four", "two"]
