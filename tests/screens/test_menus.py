"""The screens around a match: set-up, saved matches, results, the rulebook and replays."""

import pytest
from textual.events import Paste

import seeds
from app.store.files import rules_folder, saves_folder
from rules import GAMES
from rules.core.recording import Recording
from screens.play.flow import Mode
from seeds import rulebook
from seeds.voice import Voice
from tests.matches import match_of, standard, stored
from tests.screens.driver import in_app, new_match, playing


def setting_up(game):
    return playing(lambda app: app.set_up(game))


def seated(table):
    return [(player.name, player.bot) for player in table.app.match.players]


@pytest.mark.parametrize(
    ("typed", "beside"), [("ana", "already taken"), ("x" * 17, "too long"), (" ", "needs a name")]
)
@in_app
async def test_a_bad_name_gets_a_message_beside_it_and_nothing_is_lost(typed, beside):
    async with setting_up("toy") as setup:
        await setup.type("Ana")
        await setup.press("enter")
        await setup.type(typed)
        await setup.press("enter", "enter")
        assert setup.app.match is None
        assert "1 Ana " in setup.text()
        (line,) = (line for line in setup.text().splitlines() if line.lstrip(" │").startswith("2 "))
        assert beside in line
        await setup.press("backspace", "backspace", "2", "enter", "enter")
        assert seated(setup) == [("Ana", None), (typed[:-2] + "2", None)]


@in_app
async def test_seats_are_added_turned_into_bots_rotated_and_remembered():
    async with setting_up("toy") as setup:
        setup.app.post_message(Paste("李\x1b雷\n"))
        await setup.settle()
        await setup.pick_row("add")
        await setup.press("right", "right", "right")
        await setup.pick_row("rotate")
        await setup.pick_row("start")
        table = seated(setup)
        assert table == [("Player 2", None), ("Bot 1", "hard"), ("李雷", None)]
    async with setting_up("duel") as setup:
        await setup.press("enter")
        assert seated(setup) == table


@in_app
async def test_presets_options_and_own_files_are_offered():
    rules_folder().mkdir(parents=True)
    (rules_folder() / "[b]ours.toml").write_text("[options]\npoints_to_win = 7")
    (rules_folder() / "broken.toml").write_text('game = "toy"\n[options]\nhand_siz = 1')
    (rules_folder() / "theirs.toml").write_text('game = "duel"')
    async with setting_up("toy") as setup:
        await setup.focus_row("rules")
        await setup.press("left")
        await setup.pick_row("start")
        assert setup.shows('Did you mean "hand_size"?')
        await setup.press("left")
        assert setup.shows("[b]ours")
        await setup.pick_row("options")
        assert setup.shows("Cards in a hand.")
        await setup.press("right", "right")
        assert setup.shows("Too few cards")
        await setup.press("escape")
        await setup.pick_row("start")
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
async def test_continue_resumes_the_latest_unfinished_match_behind_the_curtain():
    stored(match := match_of("toy", moves=3))
    stored(match_of("toy", moves=None), "over.json")
    async with playing() as menu:
        await menu.until(lambda: menu.shows("Continue"))
        await menu.pick_row("continue")
        assert (menu.app.match.state, menu.mode) == (match.state, Mode.CURTAIN)


@in_app
async def test_the_list_shows_every_save_and_deletes_only_after_a_yes():
    path = stored(match_of("toy", moves=2))
    (saves_folder() / "cut.json").write_text('{"format"')
    async with playing() as menu:
        await menu.until(lambda: menu.shows("Continue"))
        await menu.pick_row("matches")
        await menu.until(lambda: menu.shows("lap 2"))
        assert menu.shows("cut.json: It is cut short")
        await menu.press("down", "enter")
        await menu.pick_row("delete")
        await menu.press("enter")
        assert path.exists()
        await menu.pick_row("delete")
        await menu.pick_row("really-delete")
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
            (line,) = (line for line in table.text().splitlines() if f"1.  {winner + 1} " in line)
            assert f"{wins[name]} win" in line
            await table.press("enter")
            assert seated(table) == [("Ana", None), ("Luis", None)]


@in_app
async def test_a_first_run_asks_the_language_if_need_be_and_leads_to_the_guide():
    async with playing(lambda app: app.welcome(language_is_known=False)) as menu:
        assert menu.shows("Para jugar en español, pulsa E")
        await menu.press("e")
        assert not menu.shows("Historial")
        await menu.press("enter", "enter")
        assert menu.flow.presenter.guided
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
