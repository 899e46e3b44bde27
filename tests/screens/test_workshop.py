"""An author makes the program play their game, with no command line."""

import openpyxl
import pytest
from pypdf import PdfReader

import seeds
from app.store.files import rules_folder
from rules import GAMES
from seeds.reading.rulesets import read_file
from tests.screens.driver import in_app, playing
from tests.seeds.lists import OURS


async def open_workshop(menu, game):
    await menu.pick_row("workshop")
    await menu.press(*["right"] * list(GAMES).index(game))


@in_app
async def test_a_reading_is_flipped_saved_by_name_and_offered_everywhere(run):
    async with playing(language="es", players=("Ana", "Luis")) as menu:
        await open_workshop(menu, "mma")
        await menu.pick_row("readings")
        assert menu.shows("● Una u otra ○ Las dos")
        await menu.press("right")
        assert menu.shows("○ Una u otra ● Las dos")
        await menu.press("escape")
        await menu.pick_row("save")
        await menu.type("las de Íñigo")
        await menu.press("enter", "escape", "home", "enter")
        await menu.focus_row("rules")
        await menu.press("left")
        assert menu.shows("las de Íñigo")
        await menu.pick_row("start")
        await menu.pick_row("deal")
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
    async with playing(players=("Ana", "Luis")) as menu:
        await open_workshop(menu, "toy")
        await menu.pick_row("edit")
        (path,) = rules_folder().iterdir()
        book = openpyxl.load_workbook(path)
        book.worksheets[0].append(["Yak", "two", 9])
        book.save(path)
        await menu.pick_row("lab")
        assert menu.shows("column B (copies): It must be a whole number.")
        await menu.press("escape")
        book.worksheets[0].cell(book.worksheets[0].max_row, 2, 2)
        book.save(path)
        await menu.pick_row("lab")
        await menu.until(lambda: menu.shows("200 simulated matches"))
        assert menu.shows("your rules")
        assert menu.shows("standard")
        await menu.press("escape")
        await menu.pick_row("print")
        await menu.pick_row("make")
        assert (home / "sobremesa-toy.pdf").read_bytes().startswith(b"%PDF")
        await menu.press("escape")
        await menu.pick_row("play")
        await menu.pick_row("start")
        await menu.pick_row("deal")
        assert menu.app.match.state.rules.deck.count("yak") == 2


@in_app
async def test_the_kit_is_printed_as_its_page_says(home):
    async with playing(players=("Ana", "Luis")) as menu:
        await open_workshop(menu, "toy")
        await menu.pick_row("edit")
        edit(*rules_folder().iterdir(), ["Yak", 2, 9])
        await menu.pick_row("print")
        for row in ("paper", "ink", "cards", "sides"):
            await menu.pick_row(row)
        assert menu.shows("changed from standard")
        await menu.pick_row("make")
    pages = PdfReader(home / "sobremesa-toy.pdf").pages
    assert (pages[0].mediabox.width, len(pages)) == (612, 4)
    assert pages[2].extract_text().count("Yak") == 2 and "Whale" not in pages[2].extract_text()
    assert not any(page.images for page in pages)


def edit(path, row):
    book = openpyxl.load_workbook(path)
    book.worksheets[0].append(row)
    book.save(path)


async def save_as(menu, name):
    await menu.pick_row("save")
    await menu.type(name)
    await menu.press("enter")


async def read_to_the_end(menu):
    """All that the page shows as it is scrolled, in one line."""
    page, lines = menu.app.screen.query_one("VerticalScroll"), {}
    while True:
        shown = menu.text().splitlines()[page.region.y : page.region.bottom]
        lines |= {page.scroll_y + row: line[:-1] for row, line in enumerate(shown)}
        if page.scroll_y == page.max_scroll_y:
            return " ".join(" ".join(lines.values()).split())
        await menu.press("pagedown")


@in_app
async def test_saving_under_a_name_keeps_what_the_spreadsheet_saved():
    async with playing() as menu:
        await open_workshop(menu, "toy")
        await menu.pick_row("edit")
        (path,) = rules_folder().iterdir()
        edit(path, ["Yak", 2, 9])
        await save_as(menu, "mine")
    assert read_file(rules_folder() / "mine.toml").rules.deck.count("yak") == 2


@in_app
async def test_a_list_with_errors_is_not_saved_as_the_standard_rules():
    async with playing() as menu:
        await open_workshop(menu, "toy")
        await menu.pick_row("edit")
        (path,) = rules_folder().iterdir()
        edit(path, ["Yak", "two", 9])
        await menu.until(lambda: menu.shows("1 error"))  # With no key pressed.
        await save_as(menu, "mine")
        assert menu.shows("The file has errors")
    assert list(rules_folder().iterdir()) == [path]


@in_app
async def test_a_file_is_picked_checked_whole_and_kept_with_its_pictures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "a [b]").mkdir()
    (folder / "soso.png").write_bytes(b"a picture")
    rows = OURS.replace("qué 2", "qué 2,imagen,autora").replace("2,,,,,", "2,,,,,,soso.png")
    (folder / "cartas.csv").write_text(rows, "utf-8")
    async with playing() as menu:
        await open_workshop(menu, "mma")
        await menu.pick_row("open")
        await menu.until(lambda: menu.shows("a [b]"))
        await menu.press("down", "enter")
        await menu.until(lambda: menu.shows("cartas.csv"))
        assert not menu.shows("soso.png")
        await menu.press("down", "enter")
        page = await read_to_the_end(menu)
        assert "column K (autora): This column was not read." in page
        assert "When it dies, every rival loses 2 lives, but never their last." in page
        assert page.endswith("Meteor")
        await menu.press("escape")
        assert menu.app.screen.menu.row.name == "keep"
        await menu.press("enter")
    kept = {path.name: path.read_bytes() for path in rules_folder().iterdir()}
    assert kept == {path.name: path.read_bytes() for path in folder.iterdir()}


@in_app
async def test_every_error_of_a_typed_file_is_shown_whole(tmp_path):
    rows = "".join(f"Uno {n},1,héroe,2,,volar\n" for n in range(12))
    (tmp_path / "a.csv").write_text(OURS + rows, "utf-8")
    async with playing() as menu:
        await open_workshop(menu, "mma")
        await menu.pick_row("open")
        menu.app.screen.query_one("Input").value = f"'{tmp_path / 'b.csv'}'"
        await menu.press("enter")
        assert menu.shows("it does not exist")
        menu.app.screen.query_one("Input").value = str(tmp_path / "a.csv")
        await menu.press("enter")
        page = await read_to_the_end(menu)
    assert page.count('"volar" is not one of robar') == page.count("inmune al rayo") == 12
