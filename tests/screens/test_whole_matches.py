"""Every game, through the real app, by keys alone."""

import pytest

import seeds
from rules import GAMES
from screens.play.shown import Mode
from tests.screens.driver import in_app, new_match, playing

QUICKEST = {"mma": "house", "treari": "quick"}
every_game = pytest.mark.parametrize("game", GAMES)


@every_game
@in_app
async def test_two_people_play_from_the_menu_to_a_winner(game):
    async with playing(
        lambda app: app.set_up(game, seeds.load(game, QUICKEST.get(game, "standard")), 3),
        language="es",
    ) as table:
        await table.seat("Íñigo")
        await table.press("enter", "enter")  # Who plays? Somebody new.
        await table.seat("[/b]")
        await table.pick_row("start")
        await table.pick_row("deal")
        await table.play_to_the_end()
        (winner,) = table.app.match.state.outcome.winners
        assert table.shows("Revancha")
        assert table.shows(f"¡Gana {('Íñigo', '[/b]')[winner]}!")


@every_game
@in_app
async def test_the_guided_game_teaches_ends_and_leads_to_a_match_against_a_bot(game):
    async with playing(lambda app: app.set_up(game)) as table:
        lessons = set()
        table.watch = lambda: table.mode is Mode.LESSON and lessons.add(table.flow.shown.lesson)
        await table.pick_row("guide")
        await table.seat("Ana")
        await table.play_to_the_end()
        assert len(lessons) >= 3
        assert table.curtains == 0
        assert table.app.match.state.outcome
        await table.press("enter", "enter")
        ana, *others = table.app.match.players
        assert (ana.name, table.app.match.occasion.guided) == ("Ana", False)
        assert all(other.bot for other in others)


@every_game
@in_app
async def test_bots_alone_can_be_skipped_to_the_result(game):
    async with playing(new_match(game, "bot:normal,bot:easy,bot:normal"), bot_pace="slow") as table:
        await table.press("escape")
        await table.pick_row("skip")
        await table.until(lambda: table.mode is Mode.OVER)
        await table.press("enter")
        assert table.shows("Rematch")
