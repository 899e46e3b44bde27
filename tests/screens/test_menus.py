"""The screens around a match: set-up, saved matches, results, the rulebook and replays."""

import re
from dataclasses import replace

import pytest
from textual.events import Paste

import seeds
from app.menus.sheet import plain
from app.store.files import rules_folder, saves_folder
from rules import GAMES
from rules.core.handle import Handle
from rules.core.match import Player
from rules.core.recording import Recording
from screens.art.people import appearance_of, choices_of
from screens.play.shown import Mode
from seeds import rulebook
from seeds.voice import Voice
from tests.matches import NAMES, match_of, standard, stored
from tests.screens.driver import in_app, new_match, playing


def setting_up(game, **settings):
    return playing(lambda app: app.set_up(game), **settings)


def seated(table):
    return [(player.name, player.bot) for player in table.app.match.players]


async def start(setup):
    await setup.pick_row("start")
    if setup.mode is None:
        await setup.pick_row("deal")


@pytest.mark.parametrize(
    ("typed", "told"),
    [("ana", "are called ana"), ("x" * 17, "at most 16"), ("bot:Ana", "cannot begin with")],
)
@in_app
async def test_a_bad_name_gets_a_message_and_nothing_is_lost(typed, told):
    async with setting_up("toy") as setup:
        await setup.seat("Ana")
        await setup.type(typed)
        await setup.press("enter")
        assert setup.shows(told)
        await setup.press(*["backspace"] * (len(typed) - 1), "2", "enter", "enter")
        await start(setup)
        assert seated(setup) == [("Ana", None), (typed[0] + "2", None)]


@in_app
async def test_a_match_does_not_start_with_an_empty_seat():
    async with setting_up("toy") as setup:
        await setup.pick_row("start")
        assert setup.shows("Nobody is in seat 1 yet")


@in_app
async def test_a_new_name_is_asked_once_with_a_look_and_is_picked_after_that():
    async with setting_up("toy") as setup:
        await setup.press("enter", "enter")
        setup.app.post_message(Paste("李\x1b雷\n"))
        await setup.settle()
        await setup.press("enter")
        usual = appearance_of(Player("李雷"))
        await setup.pick_row("hair")
        await setup.pick_row("done")
        await setup.press("enter")
        await setup.pick_row("bot:hard")
        await setup.pick_row("seat-1")
        await setup.pick_row("name-bot")
        await setup.type("Pepe")
        await setup.press("enter")
        await setup.pick_row("rotate")
        await start(setup)
        assert seated(setup) == [("Pepe", "hard"), ("李雷", None)]
        look = setup.app.match.players[1].look
        assert look == replace(usual, hair=(usual.hair + 1) % choices_of("hair"))
    async with setting_up("duel") as setup:
        await setup.press("enter", "enter")
        assert seated(setup) == [("Pepe", "hard"), ("李雷", None)]
    async with setting_up("duel", players=()) as setup:
        await setup.press("enter", "enter", "right")
        await start(setup)
        assert seated(setup) == [("李雷", None), ("Bot 1", "easy")]
        assert setup.app.match.players[0].look == look


@in_app
async def test_set_up_says_how_long_each_game_takes_and_which_suit_so_many():
    async with setting_up("treari", players=tuple("abcdefg")) as setup:
        assert re.search(r"MMA +only for 2 to 6", setup.text())
        assert re.search(r"Five Parts +about \d+ min +ideal", setup.text())


@in_app
async def test_the_last_edition_is_the_default_and_only_what_is_new_gets_a_briefing():
    async def briefing(game, *turns):
        async with setting_up(game, players=("Ana", "Luis")) as setup:
            await setup.focus_row("rules")
            await setup.press(*turns)
            await setup.pick_row("start")
            text = setup.text() if setup.mode is None else ""
            await setup.press(*["enter"] if text else [])
            return setup.app.match.occasion.edition, text

    edition, text = await briefing("duel")
    assert (edition, "This game is new to Ana and Luis" in text) == ("standard", True)
    edition, text = await briefing("duel", "right")
    assert (edition, "Nobody defends twice running" in text) == ("house", True)
    assert await briefing("duel") == ("house", "")
    assert (await briefing("mma"))[0] == "house"


@in_app
async def test_presets_options_and_own_files_are_offered():
    rules_folder().mkdir(parents=True)
    (rules_folder() / "[b]ours.toml").write_text("[options]\npoints_to_win = 7")
    (rules_folder() / "broken.toml").write_text('game = "toy"\n[options]\nhand_siz = 1')
    (rules_folder() / "theirs.toml").write_text('game = "duel"')
    async with setting_up("toy", players=("Ana", "Luis")) as setup:
        await setup.focus_row("rules")
        await setup.press("left")
        await setup.pick_row("start")
        assert setup.shows('Did you mean "hand_size"?')
        await setup.press("left")
        assert setup.shows("[b]ours")
        await setup.pick_row("options")
        await setup.focus_row("hand_size")
        assert setup.shows("Cards in a hand.")
        await setup.press("right", "right")
        assert setup.shows("Too few cards")
        await setup.press("escape")
        await start(setup)
        assert setup.app.match.state.rules == seeds.load("toy", points_to_win=7, hand_size=4)


@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_every_option_can_be_turned(game):
    async with setting_up(game) as setup:
        await setup.pick_row("options")
        for _ in dict(standard(game).options):
            before = setup.text()
            await setup.press("right")
            assert setup.text() != before
            await setup.press("down")


@in_app
async def test_the_menu_opens_on_continue_which_gives_a_recap_and_then_the_curtain():
    stored(match := match_of("toy", moves=3))
    stored(match_of("toy", moves=None), "over.json")
    public = Handle(match).events()
    async with playing() as menu:
        await menu.until(lambda: menu.shows("Continue"))
        await menu.press("enter")
        assert menu.shows("Where you left it")
        assert menu.shows(Voice("en", ("Ana", "Luis"), standard("toy")).narrate(public)[-1])
        await menu.press("enter")
        assert (menu.app.match.state, menu.mode) == (match.state, Mode.CURTAIN)


@in_app
async def test_the_list_shows_every_save_and_deletes_only_after_a_yes():
    path = stored(match_of("toy", moves=2))
    (saves_folder() / "cut.json").write_text('{"format"')
    async with playing() as menu:
        await menu.until(lambda: menu.shows("Continue"))
        await menu.pick_row("history")
        await menu.pick_row("matches")
        await menu.until(lambda: menu.shows("lap 2"))
        assert menu.shows("cut.json: It is cut short")
        await menu.press("down", "enter")
        await menu.pick_row("delete")
        await menu.press("enter")
        assert path.exists()
        await menu.pick_row("delete")
        await menu.say_yes()
        await menu.until(lambda: not menu.shows("lap 2"))
        assert [each.name for each in saves_folder().iterdir()] == ["cut.json"]


@in_app
async def test_a_rematch_keeps_everyones_digit_and_the_evening_is_scored():
    async with playing(new_match("toy")) as table:
        wins = {"Ana": 0, "Luis": 0}
        for _ in range(3):
            await table.play_to_the_end()
            (winner,) = table.app.match.state.outcome.winners
            wins[name := seated(table)[winner][0]] += 1
            assert table.shows(f"1. {winner + 1} {name}")
            assert table.shows(f"{name} {wins[name]}") or sum(wins.values()) == 1
            assert table.shows("Wins tonight") == (sum(wins.values()) > 1)
            await table.press("enter")
            assert seated(table) == [("Ana", None), ("Luis", None)]


@in_app
async def test_a_first_run_asks_the_language_if_need_be_and_leads_to_the_guide():
    async with playing(lambda app: app.welcome(language_is_known=False)) as menu:
        assert menu.shows("Para jugar en español, pulsa E")
        await menu.press("e")
        assert not menu.shows("Historial")
        await menu.press("enter", "enter")
        await menu.seat("Ana")
        assert menu.flow.presenter.purpose == "guide"
        assert menu.app.language == "es"


@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_help_opens_at_how_to_play_and_every_part_can_be_read(game):
    async with playing(new_match(game)) as table:
        chapter = table.flow.presenter.chapter(table.flow.handle.view())
        await table.press("f1")
        assert table.shows(rulebook.how_to_play(Voice("en", rules=standard(game)))[0][0])
        await table.press("enter")
        assert table.app.screen.query_one("Menu").row.name == chapter
        for part in rulebook.chapters(Voice("en", rules=standard(game))):
            await table.focus_row(part.key)
            assert table.shows(part.rulings[0].number)
            await table.press(*["right"] * 6)
            assert table.shows(part.rulings[-1].text.split()[-1])
        if cards := rulebook.cards_in_play(standard(game)):
            await table.focus_row("_cards")
            await table.press("left")
            assert table.shows(f"{len(cards)}/{len(cards)}")


@pytest.mark.parametrize("game", GAMES)
@in_app
async def test_a_replay_steps_forwards_and_back_to_the_verdict(game):
    recording = Recording(match_of(game, "Ana,Luis,Eva", moves=None))
    async with playing(lambda app: app.show_replay(recording)) as replay:
        opening = replay.text()
        assert ("Eva: " in opening) == bool(standard(game).cards)
        await replay.press("right")
        assert replay.text() != opening
        await replay.press("left")
        assert replay.text() == opening
        await replay.press(*["down"] * 12, "end")
        assert replay.shows("wins!")


@in_app
async def test_an_unfinished_replay_shows_no_hand():
    recording = Recording(match_of("toy", moves=1))
    async with playing(lambda app: app.show_replay(recording)) as replay:
        await replay.press("end")
        assert replay.shows("only what is public")
        assert not any(replay.shows(card.title()) for card in standard("toy").cards)


@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
@in_app
async def test_a_briefing_fits_the_smallest_window(game):
    async with setting_up(game, players=NAMES[2:], language="es", edition="house") as setup:
        await setup.press("enter")
        assert all(setup.shows(plain(line)) for line in setup.app.screen.sheet.lines(""))
        assert setup.shows("A jugar")
