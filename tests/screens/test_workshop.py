"""An author makes the program play their game, with no command line."""

import openpyxl
import pytest

import seeds
from app.store.files import rules_folder
from rules import GAMES
from tests.screens.driver import in_app, playing


async def open_workshop(menu, game):
    await menu.pick_row("workshop")
    await menu.press(*["right"] * list(GAMES).index(game))


@in_app
async def test_a_reading_is_flipped_in_the_rulebook_saved_by_name_and_offered_everywhere(run):
    async with playing(language="es") as menu:
        await open_workshop(menu, "mma")
        await menu.pick_row("readings")
        await menu.focus_row("turn")
        assert menu.shows("● Una u otra ○ Las dos")
        await menu.press("f")
        assert menu.shows("M5 regla de la casa")
        await menu.press("escape")
        await menu.pick_row("save")
        await menu.type("las de Íñigo")
        await menu.press("enter", "escape", "home", "enter")
        await menu.focus_row("rules")
        await menu.press("left")
        assert menu.shows("las de Íñigo")
        await menu.pick_row("start")
        assert menu.app.match.state.rules == seeds.load("mma", basket_draw="also")
    assert 'basket_draw = "also"' in run("rules", "mma", "--export", "--rules", "las de inigo").out


@pytest.mark.parametrize("name", ["../x", "a/b", "con", ".x", "Quick", "ours"])
@in_app
async def test_a_name_is_never_a_path_and_replaces_nothing(home, name):
    rules_folder().mkdir(parents=True)
    (rules_folder() / "Ours.csv").write_text("x")
    async with playing() as menu:
        await open_workshop(menu, "mma")
        await menu.pick_row("save")
        await menu.type(name)
        await menu.press("enter")
        assert menu.app.screen.complaint
    assert [path.name for path in home.rglob("*.*")] == ["Ours.csv"]


@in_app
async def test_a_list_is_edited_tried_in_the_lab_and_printed(home):
    async with playing() as menu:
        await open_workshop(menu, "toy")
        await menu.pick_row("edit")
        (path,) = rules_folder().iterdir()
        book = openpyxl.load_workbook(path)
        book.worksheets[0].append(["Yak", "two", 9])
        book.save(path)
        await menu.pick_row("lab")
        assert menu.shows("column B (copies): It must be a whole number.")
        book.worksheets[0].cell(book.worksheets[0].max_row, 2, 2)
        book.save(path)
        await menu.pick_row("lab")
        await menu.until(lambda: menu.shows("200 simulated matches"))
        assert menu.shows("█")
        await menu.press("escape")
        await menu.pick_row("print")
        assert (home / "sobremesa-toy.pdf").read_bytes().startswith(b"%PDF")
        await menu.pick_row("play")
        await menu.pick_row("start")
        assert menu.app.match.state.rules.deck.count("yak") == 2
