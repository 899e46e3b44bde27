"""Textual's known traps. Those of the process itself are in `tests/app/test_real_terminal.py`."""

from itertools import product

import pytest
from rich.cells import cell_len
from textual.screen import ModalScreen

from rules import GAMES
from rules.core.chance import Chance
from screens.play.shown import Mode
from screens.widgets.canvas import PAPER, Canvas
from screens.widgets.drawing import Drawing
from screens.widgets.themes import THEMES
from tests.screens.driver import in_app, new_match, playing
from tests.screens.poses import all_poses, posed

POSES = all_poses()
TOY = new_match("toy")
TRICKY = ("[/b]", "[@click=quit]x", "李雷", "👍🏽❤\ufe0f $a")


@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_names_stay_text_and_keep_the_columns(game):
    async with playing(new_match(game, ",".join(TRICKY))) as table:
        assert all(table.shows(name) for name in (*TRICKY[:3], "👍❤ $a"))
        chance = Chance(1)
        for _ in range(25):
            await table.step(chance)
            assert {cell_len(line) for line in table.text().splitlines()} == {80}
        table.app.show_menu()
        await table.settle()
        await table.pick_row("history")
        await table.pick_row("matches")
        await table.until(lambda: table.shows("[/b]"))


@in_app
async def test_nothing_can_be_selected_shows_through_or_opens_a_palette():
    async with playing(TOY) as table:
        await table.press("1")
        await table.pilot.click(offset=(40, 5), times=3)
        assert not table.app.screen.get_selected_text()
        await table.press("ctrl+p")
        assert table.shows("lay a card")
        await table.press("question_mark")
        assert not isinstance(table.app.screen, ModalScreen)
        assert table.app.screen.styles.background.a == 1
        assert list(table.app._notifications) == []


@in_app
async def test_a_burst_of_keys_opens_and_closes_each_screen_once():
    async with playing() as menu:
        await menu.burst("enter", "enter")
        sheets = [type(page.sheet) for page in menu.app.screen_stack]
        assert len(sheets) == len(set(sheets)) == 3
        await menu.burst(*["escape"] * 5)
        assert len(menu.app.screen_stack) == 1


@pytest.mark.parametrize(
    ("start", "keys"),
    [
        ([], ["down", "enter"]),
        ([], ["down", "down", "up", "enter"]),
        (["enter"], ["A", "down", "B", "up", "right"]),
        (["enter"], ["down", "down", "enter", "E", "down"]),
        (["enter"], ["down", "down", "end", "up", "up", "enter"]),
        (["question_mark"], ["end", "right", "pagedown"]),
    ],
)
@in_app
async def test_a_burst_of_keys_is_taken_in_order(start, keys):
    async with playing() as slow:
        for key in (*start, *keys):
            await slow.burst(key)
        expected = slow.text()
    async with playing() as fast:
        await fast.press(*start)
        await fast.burst(*keys)
        assert fast.text() == expected


@in_app
async def test_an_enter_right_behind_escape_picks_nothing_on_the_screen_that_was_left():
    async with playing() as menu:
        await menu.press("enter")
        await menu.focus_row("start")
        await menu.burst("escape", "enter")
        assert not menu.app.settings.players  # Starting a match would have kept them.
        assert menu.app.match is None


@pytest.mark.parametrize("keys", [[], ["1"], ["escape"], ["question_mark"], ["l"]])
@in_app
async def test_ctrl_c_leaves_from_every_screen(keys):
    async with playing(TOY) as table:
        await table.press(*keys)
        await table.pilot.press("ctrl+c")
        assert table.app.return_code == 0


@in_app
async def test_a_small_terminal_asks_for_room_takes_no_keys_and_then_goes_on():
    async with playing(TOY, size=(79, 24)) as table:
        await table.press("1")
        assert table.shows("needs 80×24 and has 79×24")
        await table.pilot.resize_terminal(80, 24)
        await table.settle()
        assert table.shows("Ana, press 1")


@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_cards_are_updated_in_place(game):
    async with playing(new_match(game)) as table:
        widgets, chance = set(table.app.screen.query(Drawing)), Chance(1)
        for _ in range(8):
            await table.step(chance)
            assert widgets <= (widgets := set(table.app.screen.query(Drawing)))


def luminance(colour):
    parts = [int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5)]
    red, green, blue = (p / 12.92 if p < 0.04 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(("theme", "least"), [("dark", 4.5), ("light", 4.5), ("contrast", 7)])
def test_every_ink_can_be_read_without_its_hue(theme, least):
    inks = dict(THEMES[theme].variables)
    paper, _ = luminance(inks.pop(PAPER)), inks.pop("shade")
    for colour in inks.values():
        darker, lighter = sorted((paper, luminance(colour)))
        assert (lighter + 0.05) / (darker + 0.05) >= least


def line(canvas, y):
    return "".join(canvas.rows[y].glyphs)


def test_a_canvas_clips_and_never_leaves_half_a_wide_character():
    canvas = Canvas(6, 2)
    canvas.put(-1, 0, "李雷李雷")
    canvas.put(0, 1, "李雷李")
    canvas.area(1, 1, 2, 9).put(0, 0, "abcdef")
    canvas.put(0, 2, "below")
    assert [line(canvas, y) for y in range(2)] == [" 雷李 ", " ab 李"]


@pytest.mark.parametrize("name", [name for name in POSES if not name.startswith("shared-menu")])
@in_app
async def test_every_drawing_survives_the_sizes_that_a_shrinking_window_passes_through(name):
    async with posed(POSES[name]) as table:
        drawings = [each for each in table.app.screen.query(Drawing) if each.subject is not None]
        assert drawings
        for drawing, width, height in product(drawings, (1, 3, 8, 30, 55), (1, 2, 5, 20)):
            drawing.paint(canvas := Canvas(width, height), drawing.subject)
            assert cell_len(line(canvas, 0)) == width


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_moving_the_focus_moves_nothing_else(game, size):
    async with playing(new_match(game, "Ana,Luis,Eva"), size=size) as table:
        screen, chance, questions = table.app.screen, Chance(1), 0

        def places():
            parts = (screen.board, *screen.board.children, screen.hand, *screen.hand.children)
            return [part.region for part in parts]

        while questions < 6:
            await table.step(chance)
            if table.mode is Mode.QUESTION:
                questions, before = questions + 1, places()
                for _ in range(3):
                    await table.press("tab")
                    assert places() == before, table.text()


@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_the_tables_footer_follows_the_language(game):
    async with playing(new_match(game)) as table:
        await table.until(lambda: table.shows("Undo"))
        table.app.change_settings(language="es")
        await table.press("tab")
        await table.until(lambda: table.shows("Deshacer"))
