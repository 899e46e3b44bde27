"""No text on any table is cut, over random matches."""

import pytest

import seeds
from rules.core.chance import Chance
from screens.play.shown import Mode
from screens.widgets.page import Banner
from tests.screens.cut_text import cut_texts
from tests.screens.driver import in_app, new_match, playing
from tests.screens.stepping import step, wandering

NAMES = ("Marta", "Iñaki", "Lucía", "Guillermo", "Eva")
TABLES = [
    ("es", (80, 24), "house", 3),
    ("en", (80, 24), "standard", 4),
    ("es", (80, 24), "standard", 2),
    ("en", (120, 30), "house", 2),
    ("es", (120, 30), "house", 4),
]
LOOKS, MOST_STEPS_BETWEEN = 45, 9


@pytest.mark.parametrize(("language", "size", "edition", "seats"), TABLES)
@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
@in_app
async def test_every_text_is_whole(game, language, size, edition, seats, seed=1):
    opening = new_match(game, ",".join(NAMES[:seats]), seed, seeds.load(game, edition))
    async with playing(opening, size, language=language) as table:
        flow, chance = table.flow, Chance(seed)
        for _ in range(LOOKS):
            if flow.shown.mode is Mode.QUESTION:
                flow.shown.stack.move_focus(chance.below(5))
            table.app.screen.redraw()
            await table.settle()
            assert cut_texts(table) == [], table.text()
            for _ in range(1 + chance.below(MOST_STEPS_BETWEEN)):
                step(flow, wandering(chance))
            if flow.shown.mode is Mode.OVER:
                break


@pytest.mark.parametrize(
    "paint",
    [
        lambda canvas: canvas.put(canvas.width - 3, 0, "Over the edge"),
        lambda canvas: canvas.put(0, 1, "Under the edge"),
        lambda canvas: (canvas.put(0, 0, "Painted over"), canvas.put(3, 0, "--")),
        lambda canvas: canvas.area(0, 0, 6, 1).centre(0, "An ellipsis"),
    ],
)
@in_app
async def test_a_planted_cut_is_caught(monkeypatch, paint):
    monkeypatch.setattr(Banner, "paint", lambda self, canvas, subject: paint(canvas))
    async with playing(new_match("toy")) as table:
        assert cut_texts(table)


@in_app
async def test_a_whole_table_raises_no_alarm():
    async with playing(new_match("toy")) as table:
        await table.press("1")
        assert cut_texts(table) == []
