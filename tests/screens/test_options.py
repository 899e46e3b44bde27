"""Options and readings, whole at the smallest size."""

import re
from pathlib import Path

import pytest

import seeds
from app.menus.options import OptionsSheet, ReadingsSheet
from app.store.files import rules_folder
from app.workshop.chosen_rules import ChosenRules
from seeds.catalog import LANGUAGES
from seeds.options import alternatives, readings
from tests.screens.cut_text import cut_texts
from tests.screens.driver import in_app, playing

GAMES = ("mma", "treari", "duel")


def opened(sheet, chosen):
    return lambda app: app.open(sheet(app, chosen))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("sheet", [OptionsSheet, ReadingsSheet])
@in_app
async def test_nothing_is_cut(sheet, game, language):
    chosen = ChosenRules(game, rules_folder())
    async with playing(opened(sheet, chosen), language=language) as screen:
        menu, seen = screen.app.screen.menu, set()
        for _ in range(len(menu.rows)):
            seen.add(option := menu.row.name)
            values = alternatives(game, option) if option in dict(chosen.rules.options) else ()
            for _ in range(len(values) or 1):
                row = menu.row
                assert screen.shows(f"{row.label} ◂ {row.value} ▸" if row.value else row.label)
                assert screen.shows(row.group)
                assert cut_texts(screen) == []
                await screen.press(*["right"] if values else [])
            await screen.press("down")
    assert seen - {"save"} == set(
        dict(chosen.rules.options) if sheet is OptionsSheet else readings(game)
    )


@in_app
async def test_the_readings_open_on_the_originals_own_question():
    chosen = ChosenRules("treari", rules_folder())
    async with playing(opened(ReadingsSheet, chosen)) as screen:
        assert screen.shows("● 2 ○ 3")
        await screen.press("enter")
        assert chosen.rules == seeds.load("treari", refill_to=3)
        await screen.press("enter")
        assert chosen.rules == seeds.load("treari")


@pytest.mark.parametrize("page", ["own-rules.md", "es/reglas-propias.md"])
@in_app
async def test_the_manual_lists_the_rulings_that_can_be_flipped(page):
    text = (Path(__file__).parents[2] / "docs" / page).read_text("utf-8")
    listed = set(re.findall(r"(?<=[|,] )[MTD][0-9]+", text))
    async with playing() as screen:
        sheets = [ReadingsSheet(screen.app, ChosenRules(it, rules_folder())) for it in GAMES]
        assert listed == {row.label.split()[0] for sheet in sheets for row in sheet.rows()}
