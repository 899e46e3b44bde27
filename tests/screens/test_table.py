"""Passing the keyboard and choosing, on the fourth game, which has only the shared code."""

import asyncio
import time

import pytest
from textual.events import Key

import seeds
from app.menus.rulebook import RulebookScreen
from app.store.files import saves_folder
from app.store.save_format import load
from screens.play.shown import Mode
from screens.widgets.log import Log
from screens.widgets.ordered_keys import Press, RepeatFilter
from tests.matches import match_of, played_on
from tests.screens.driver import in_app, new_match, playing, saved_match

TOY = new_match("toy")


def cards_on_show(table):
    return [held.face.name for held in table.app.screen.hand.subjects]


async def click_on(table, words, times=1):
    *_, (y, line) = (row for row in enumerate(table.text().splitlines()) if words in row[1])
    await table.pilot.click(offset=(line.index(words), y), times=times)
    await table.settle()


@in_app
async def test_the_log_keeps_to_its_end_and_scrolls_back_to_its_start(tmp_path):
    match = played_on(match_of("mma", "Ana,Luis,Eva", 3), 120)
    async with playing(saved_match(match, tmp_path / "mma.json"), size=(200, 55)) as table:
        log = table.app.screen.query_one(Log)
        first, *_, last = (entry.text for entry in table.flow.shown.log)

        def told():
            rows = (log.render_line(y).text for y in range(log.size.height))
            return " ".join(" ".join(rows).split())

        assert last in told()
        assert first not in told()
        log.scroll_home(animate=False, immediate=True)
        assert first in told()
        await table.press("l", "home")
        await table.until(lambda: table.shows(first))


@in_app
async def test_only_that_players_digit_lifts_the_curtain():
    async with playing(TOY) as table:
        await table.press("enter", "2", "space", "shift", "caps_lock", "right", "x", "h")
        assert table.shows("Pass the keyboard to Ana. Everyone else, look away.")
        assert cards_on_show(table) == []
        await table.press("1")
        hand = cards_on_show(table)
        await table.press("2", "1")
        assert cards_on_show(table) == hand != []
        assert table.shows("Only Ana looks")
        assert table.app.match.moves == []


@pytest.mark.parametrize("keys", [["space"], ["escape"], ["question_mark", "escape"], ["l", "l"]])
@in_app
async def test_one_key_hides_the_hand_and_so_does_stepping_aside(keys):
    async with playing(TOY) as table:
        await table.press("1", *keys)
        assert (table.mode, cards_on_show(table)) == (Mode.CURTAIN, [])


@in_app
async def test_a_reveal_is_public_and_the_next_curtain_recaps_and_marks_new_cards():
    async with playing(TOY) as table:
        await table.press("1", "enter")
        assert table.shows("Ana lays a card.")
        await table.press("2", "enter")
        assert (table.mode, cards_on_show(table)) == (Mode.LOOK, [])
        assert table.shows("Everyone, look at the screen.")
        assert not table.shows("The cards are")
        await table.press("enter")
        assert table.shows("The cards are")
        await table.press("enter")
        assert table.shows("Since Ana last looked: · Luis lays a card.")
        await table.press("1")
        assert table.text().count("new") == 1


@in_app
async def test_one_person_among_bots_needs_no_curtain_and_a_lone_option_is_played():
    async with playing(new_match("toy", "bot:easy,Ana")) as table:
        await table.play_to_the_end()
        assert table.curtains == 0
    async with playing(
        new_match("toy", "Ana,bot:easy", rules=seeds.load("toy", hand_size=1))
    ) as table:
        await table.until(lambda: table.mode is Mode.SCENE)
        assert table.keys == []
    async with playing(new_match("toy", rules=seeds.load("toy", hand_size=1))) as table:
        assert table.mode is Mode.CURTAIN


@in_app
async def test_an_animation_runs_by_itself_or_is_skipped_and_spoils_nothing():
    async with playing(TOY, animations=True, size=(120, 40)) as table:
        await table.press("1", "enter", "2", "enter", "enter")
        await table.until(lambda: table.mode is Mode.SCENE)
        assert table.shows("The cards are")
    async with playing(TOY, animations=True, size=(120, 40)) as table:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("screens.table.clock.FRAME_SECONDS", 999)
            await table.press("1", "enter", "2", "enter", "enter")
        assert table.mode is Mode.ANIMATION
        assert not table.shows("The cards are")
        await table.press("enter")
        assert table.mode is Mode.SCENE


@in_app
async def test_undo_takes_back_a_slip_or_says_why_not():
    async with playing(new_match("duel")) as table:
        await table.type("attack head")
        await table.press("enter", "f4")
        assert table.shows("Taken back.")
        assert (table.app.match.moves, table.flow.shown.log) == ([], ())
    async with playing(TOY) as table:
        await table.press("1", "enter", "u")
        assert table.shows("Ana has made a secret choice")


@in_app
async def test_a_hint_gives_a_reason_and_moves_the_focus():
    async with playing(TOY) as table:
        await table.press("1", "h")
        rules, hand = table.app.match.state.rules, table.app.match.state.hands[0]
        assert table.flow.shown.stack.choice.card == max(
            hand, key=lambda card: rules.cards[card].value
        )
        assert table.shows("it is your highest")
        await table.press("space")
        assert not table.shows("it is your highest")


@in_app
async def test_the_mouse_lifts_the_curtain_reads_a_card_and_plays_it():
    async with playing(TOY) as table:
        await click_on(table, "Ana, press 1")
        name = cards_on_show(table)[-1]
        await click_on(table, name, times=2)
        assert table.shows(f"{name}: Worth")
        assert table.app.match.moves == []
        await click_on(table, name)
        assert table.app.match.moves[0].action.card == name.lower()
        await click_on(table, "Rules")
        assert isinstance(table.app.screen, RulebookScreen)


@in_app
async def test_the_last_lap_needs_a_second_yes_and_ends_the_match():
    async with playing(TOY) as table:
        await table.press("escape")
        await table.pick_row("last-lap")
        await table.press("enter", "escape")
        assert not table.shows("Last lap")
        await table.press("escape")
        await table.pick_row("last-lap")
        await table.say_yes()
        assert table.shows("Last lap")
        await table.play_to_the_end()
        assert table.shows("Over after 1 lap")


@in_app
async def test_a_bot_takes_over_a_seat_and_the_save_keeps_it():
    async with playing(new_match("toy", "Ana,Luis,Eva")) as table:
        await table.press("escape")
        await table.pick_row("seats")
        await table.press("right", "escape", "escape")
        await table.until(lambda: table.shows("Luis, press 2"))
    (path,) = saves_folder().glob("*.json")
    assert [player.bot for player in load(path)[0].players] == ["easy", None, None]


@in_app
async def test_a_lesson_waits_behind_the_curtain_with_the_cards_that_it_is_about():
    async with playing(new_match("toy", guided=True)) as table:
        assert table.shows("The first to")
        await table.press("enter")
        assert (table.mode, cards_on_show(table)) == (Mode.CURTAIN, [])
        await table.press("1")
        assert table.mode is Mode.LESSON
        assert cards_on_show(table)


@in_app
async def test_bots_wait_while_the_match_is_paused():
    async with playing(new_match("toy", "Ana,bot:easy"), bot_pace="fast") as table:
        await table.press("enter", "escape")
        moves = len(table.app.match.moves)
        await asyncio.sleep(0.5)
        assert len(table.app.match.moves) == moves
        await table.press("escape")
        await table.until(lambda: table.mode is Mode.SCENE)


@in_app
async def test_the_language_can_change_in_mid_match():
    async with playing(TOY) as table:
        await table.press("1", "enter", "escape")
        await table.pick_row("settings")
        await table.press("right", "escape", "escape")
        assert table.shows("Ana juega una carta.")
        assert table.shows("Luis, pulsa 2")


@pytest.mark.parametrize(("game", "phase"), [("mma", "commit"), ("treari", "shield")])
@in_app
async def test_a_match_resumes_in_the_middle_of_things_with_no_hand_open(game, phase, tmp_path):
    match = match_of(game, "Ana,Luis,Eva")
    while match.state.phase != phase:
        assert not played_on(match, 1).state.outcome
    async with playing(saved_match(match, tmp_path / "m.json")) as table:
        assert cards_on_show(table) == []
        assert match.state.phase == phase


def test_held_doubled_and_fresh_keys_are_told_apart():
    def presses(*times, careful=True):
        repeats = RepeatFilter()
        return [repeats.judge("enter", time, careful=careful) for time in times][1:]

    assert presses(0, 0.2) == [Press.REPEAT]
    assert presses(0, 0.2, careful=False) == [Press.FRESH]
    assert presses(0, 0.5, 0.53, 0.56, 3) == [Press.DOUBTFUL, *[Press.REPEAT] * 2, Press.FRESH]
    assert presses(0, 1, 1.2, 1.4) == [Press.DOUBTFUL, *[Press.REPEAT] * 2], "the slowest keyboard"


@in_app
async def test_the_keys_of_other_keyboards():
    async with playing(TOY) as table:
        await table.press("é")
        assert table.shows(table.flow.voice("table-curtain-which-key", player="Ana", digit=1))
        await table.press("1", "shift+space")
        assert table.mode is Mode.CURTAIN
    async with playing(new_match("duel")) as table:
        table.app.post_message(Key("caps_lock", "A"))
        await table.press("x", "y", "z", "shift+backspace", "left", "q")
        assert table.app.screen.prompt.box.value == "xqy"


@in_app
async def test_a_bot_moves_however_late_the_loop_is():
    async with playing(new_match("toy", "Ana,bot:easy"), bot_pace="fast") as table:
        await table.press("enter")
        time.sleep(0.5)  # Past the moment that the bot was waiting for.
        await table.until(lambda: len(table.app.match.moves) == 2)


@in_app
async def test_a_cards_own_key_plays_it_and_inspect_shows_it_whole():
    async with playing(TOY) as table:
        await table.press("1", "right", "i")
        choice = table.flow.shown.stack.choice
        assert table.app.screen.inspector.display
        await table.press("escape", choice.key)
        assert table.app.match.moves[0].action.card == choice.card


@in_app
async def test_conceding_needs_a_second_yes_and_gives_the_other_the_match():
    async with playing(TOY) as table:
        await table.press("escape")
        await table.pick_row("concede")
        await table.pick_row("concede-0")
        assert not table.app.match.moves
        await table.say_yes()
        assert table.mode is not None
        assert table.app.match.state.outcome.winners == (1,)


def hold(table, key, since):
    """Queue what a terminal sends for a key that is held down: one, a wait, then a stream."""
    for delay in (0, *(0.5 + 0.03 * repeat for repeat in range(30))):
        event = Key(key, None)
        event.time = since + delay
        table.app.post_message(event)


@in_app
async def test_a_held_enter_runs_through_no_result_and_starts_no_rematch():
    async with playing(new_match("toy", rules=seeds.load("toy", max_laps=1))) as table:
        await table.press("1", "enter", "2")
        table.app.keys.repeats = RepeatFilter(0.45, 0.45)  # Long, for a busy machine.
        match = table.app.match
        for turn, words in enumerate(["look at the screen", "The cards are", "is over", "Rematch"]):
            hold(table, "enter", (turn + 1) * 1e9)
            await asyncio.sleep(0.6)
            await table.settle()
            assert table.shows(words)
        assert table.app.match is match


@in_app
async def test_a_second_press_soon_after_the_first_still_counts():
    async with playing(TOY) as table:
        await table.press("1", "enter", "2")
        table.app.keys.repeats = RepeatFilter(0.01, 0.01, first_repeat=999)
        await table.press("enter")
        await table.until(lambda: table.mode is Mode.LOOK)
        await asyncio.sleep(0.02)
        await table.press("enter")
        await table.until(lambda: table.mode is Mode.SCENE)
