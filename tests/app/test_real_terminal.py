"""What only the real process can show: kills, closed terminals, crashes and signals."""

import json
import re
import signal

import pytest

from app.saves.format import load
from app.saves.index import saved_matches
from app.settings_file import store_settings
from app.storage import saves_folder
from seeds.settings import Settings

pytest.importorskip("pty", reason="it needs a Unix terminal")
from tests.terminal import PROGRAM, Terminal

LEAVE_FULL_SCREEN, SHOW_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"
WITH_TOY = f"import tests.conftest; {PROGRAM}"


@pytest.fixture(autouse=True)
def no_waiting():
    store_settings(Settings(animations=False, bot_pace="instant"))


def play(game, players):
    return "play", game, "--players", players, "--seed", 1


def only_save():
    (path,) = saves_folder().glob("*.json")
    return load(path)[0]


@pytest.mark.parametrize("end", [lambda terminal: terminal.process.kill(), Terminal.hang_up])
def test_a_kill_or_a_closed_terminal_loses_at_most_the_last_move(end):
    with Terminal(*play("toy", "Ana,Luis"), code=WITH_TOY) as terminal:
        for key, next_words in [
            ("", "Ana, press 1"),
            ("1", "lay"),
            ("\r", "press 2"),
            ("2", "lay"),
        ]:
            terminal.press(key)
            terminal.expect(next_words)
        terminal.press("\r")
        terminal.expect("The cards are")
        end(terminal)
        terminal.process.wait(30)
    assert len(only_save().moves) in (1, 2)
    with Terminal("resume", code=WITH_TOY) as terminal:
        terminal.expect("Pass the keyboard")


def test_a_kill_amid_a_stream_of_saves_leaves_a_whole_one():
    with Terminal(*play("mma", "bot:random,bot:random")) as terminal:
        terminal.until(lambda: any(saved.lap > 1 for saved in saved_matches()))
    assert only_save().replayed()


@pytest.mark.parametrize(
    "leave", [lambda terminal: terminal.send("\x03"), lambda terminal: terminal.process.terminate()]
)
def test_leaving_restores_the_terminal_and_stops_a_searching_bot(leave):
    endless = (
        "from rules.core import bots; import time\n"
        "def hard(self, view, legal, chance, stop):\n"
        "    while not stop(): time.sleep(0.01)\n"
        "    return legal[0]\n"
        f"bots.Strategy.hard = hard; {WITH_TOY}"
    )
    with Terminal(*play("toy", "bot:hard,Ana"), code=endless) as terminal:
        terminal.expect("Bot 1 is playing")
        while terminal.read(0.3):  # Once it is at rest, nothing else will wake it.
            pass
        leave(terminal)
        assert terminal.wait() == 0
    farewell = terminal.output.rpartition(LEAVE_FULL_SCREEN)[2]
    assert SHOW_CURSOR in farewell
    assert b"sobremesa resume" in farewell
    assert only_save().moves == []


def test_a_bug_restores_the_terminal_saves_the_match_and_shows_no_hand():
    buggy = (
        "import tests.conftest, tests.toy.rules.game as toy\n"
        "def turn_over(state, step): raise KeyError(state.hands)\n"
        f"toy.turn_over = turn_over; {PROGRAM}"
    )
    with Terminal(*play("toy", "Ana,bot:easy"), code=buggy) as terminal:
        terminal.expect("lay a card")
        terminal.press("\r")
        assert terminal.wait() == 1
    farewell = terminal.output.rpartition(LEAVE_FULL_SCREEN)[2].decode()
    match = only_save()
    assert "a bug of its own (KeyError" in farewell
    assert f'sobremesa resume "{saves_folder()}' in farewell
    assert not any(card in farewell.lower() for card in ("traceback", *match.state.rules.cards))
    assert len(match.moves) == 1


def test_a_dumb_terminal_is_told_so():
    with Terminal(TERM="dumb") as terminal:
        assert terminal.wait() == 2
    assert b"TERM=dumb" in terminal.output


def test_a_small_terminal_is_asked_for_room_and_survives_rapid_resizing():
    with Terminal(*play("treari", "Ana,Luis"), size=(60, 20)) as terminal:
        terminal.expect("needs 80×24 and has 60×20")
        for step in range(40):
            terminal.resize(1 + step * 37 % 150, 1 + step * 11 % 50)
            terminal.read(0.01)
        terminal.resize(80, 24)
        terminal.expect("Ana, press 1")


@pytest.mark.parametrize(
    ("flags", "environment"), [(["--ascii"], {}), ([], {"PYTHONIOENCODING": "ascii"})]
)
def test_plain_characters_on_request_or_without_unicode(flags, environment):
    with Terminal(*play("treari", "Ana,Luis"), *flags, **environment) as terminal:
        terminal.expect("Ana, press 1")
    assert terminal.output.isascii()
    assert b"\\u25" not in terminal.output


def test_no_color_is_all_grey():
    with Terminal(NO_COLOR="1", COLORTERM="truecolor") as terminal:
        terminal.expect("Settings")
    colours = set(re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)", terminal.output))
    assert colours
    assert all(red == green == blue for red, green, blue in colours)


def test_ctrl_c_stops_every_job_of_a_simulation_and_reports():
    with Terminal("simulate", "duel", "--games", 10**8, "--jobs", 2, "--json") as terminal:
        terminal.until(lambda: re.search(rb"[1-9]\d*/100000000", terminal.output))
        terminal.send("\x03")
        assert terminal.wait() == 128 + signal.SIGINT
    output = terminal.output.decode()
    assert json.loads(output[output.index("{") : output.rindex("}") + 1])["games"] > 0
    assert "Traceback" not in output
