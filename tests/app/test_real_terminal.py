"""What only the real process can show: kills, closed terminals, crashes and signals."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from app.store.files import saves_folder
from app.store.save_format import load
from app.store.save_index import saved_matches
from app.store.settings import THEME_NAMES, Settings, store_settings

pytest.importorskip("pty", reason="it needs a Unix terminal")
from tests.terminal import PROGRAM, GnuScreen, Terminal, Tmux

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


def open_first_hand(terminal, *, as_text=False):
    """Of the toy game. The names of its cards."""
    terminal.expect("Ana, type 1" if as_text else "Ana, press 1")
    terminal.press("1\r" if as_text else "1")
    terminal.expect("lay a card")
    terminal.until(lambda: any(saves_folder().glob("*.json")))
    hand = [card.title() for card in only_save().state.hands[0]]
    terminal.until(lambda: any(card in terminal.text for card in hand))
    return hand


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
        terminal.expect("Press Enter when all are looking")
        terminal.press("\r")
        terminal.expect("The cards are")
        end(terminal)
        terminal.process.wait(30)
    assert len(only_save().moves) in (1, 2)
    with Terminal("resume", code=WITH_TOY) as terminal:
        terminal.expect("Where you left it")
        terminal.press("\r")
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
    ("words", "at_rest"), [((), "Settings"), (play("treari", "Ana,Luis"), "Ana, press 1")]
)
def test_dragging_the_window_while_pages_open_and_close_settles(words, at_rest):
    escape = "\x1b[27u"  # A bare one could be read together with the next key.
    with Terminal(*words) as terminal:
        terminal.expect(at_rest)
        for turn in range(30):
            terminal.send(escape if turn % 2 else "?")
            steps = range(5 * turn, 5 * turn + 5)
            terminal.drag((80 + step * 7 % 60, 24 + step * 3 % 20) for step in steps)
        terminal.resize(70, 20)
        terminal.expect("needs 80×24 and has 70×20")
        terminal.send("\x03")
        assert terminal.wait() == 0


STUCK_AFTER_A_MOVE = """
import tests.conftest, time
from screens.play.answers import Answers
pick = Answers.pick
def pick_and_spin(*arguments):
    pick(*arguments)
    open({sign!r}, "w").close()
    while True:
        try: time.sleep(1)
        except BaseException: pass
Answers.pick = pick_and_spin
"""


@pytest.mark.parametrize(
    ("flags", "leave"),
    [
        ([], lambda terminal: terminal.process.terminate()),
        ([], lambda terminal: terminal.send("\x03")),
        (["--text"], lambda terminal: terminal.process.terminate()),
    ],
)
def test_a_stuck_program_still_saves_and_ends(flags, leave, tmp_path):
    sign = tmp_path / "stuck"
    code = STUCK_AFTER_A_MOVE.format(sign=str(sign)) + PROGRAM
    with Terminal(*play("toy", "Ana,Luis"), *flags, code=code) as terminal:
        hand = open_first_hand(terminal, as_text=bool(flags))
        terminal.press("1\r" if flags else "\r")
        terminal.until(sign.exists)
        leave(terminal)
        assert terminal.wait() == 1
        terminal.expect("sobremesa resume")
        assert not any(card in terminal.text for card in hand)
    assert flags or SHOW_CURSOR in terminal.output.rpartition(LEAVE_FULL_SCREEN)[2]
    assert len(only_save().moves) == 1


def test_a_terminal_that_takes_no_more_output_cannot_keep_the_program_alive():
    with Terminal(*play("toy", "Ana,Luis"), code=WITH_TOY) as terminal:
        terminal.expect("Ana, press 1")
        terminal.stop_output()
        terminal.process.terminate()
        terminal.process.wait(30)
    assert only_save().moves == []


@pytest.fixture
def shell(tmp_path):
    """A shell with job control, in which `play` starts a match as `make` would: as its child."""
    script = tmp_path / "play"
    command = shlex.join([sys.executable, "-c", WITH_TOY, *map(str, play("toy", "Ana,Luis"))])
    script.write_text(f"#!/bin/sh\n{command}\necho status $?\n")
    script.chmod(0o755)
    with Terminal("--norc", "+o", "history", "-i", program="bash", PS1="prompt>") as terminal:
        terminal.expect("prompt>")
        terminal.send(f"{script}\n")
        terminal.expect("Ana, press 1")
        job = terminal.foreground_job
        yield terminal
        with suppress(ProcessLookupError):
            os.killpg(job, signal.SIGKILL)


@pytest.mark.parametrize("stop", ["ctrl+z", "ctrl+z and bg", "kill -STOP"])
def test_a_stopped_job_gives_a_prompt_comes_back_behind_its_curtain_and_ends(shell, stop):
    open_first_hand(shell)
    if stop == "kill -STOP":
        os.killpg(shell.foreground_job, signal.SIGSTOP)
    else:
        shell.send("\x1a")
    shell.expect("prompt>")
    if stop == "ctrl+z and bg":
        shell.send("bg; wait %1; echo stopped with $?\n")
        shell.expect(f"stopped with {128 + signal.SIGTTOU}")
    shell.send("fg\n")
    open_first_hand(shell)
    shell.send("\x03")
    shell.expect("status 0")


def test_killing_a_suspended_job_ends_it(shell):
    shell.send("\x1a")
    shell.expect("prompt>")
    shell.send("kill %1\n")
    shell.expect("sobremesa resume")


@pytest.mark.parametrize("flags", [[], ["--text"]])
@pytest.mark.parametrize("multiplexer", [GnuScreen, Tmux])
def test_no_hand_stays_in_a_multiplexers_scrollback(multiplexer, flags):
    if not shutil.which(multiplexer.program):
        pytest.skip(f"it needs {multiplexer.program}")
    command = [sys.executable, "-c", WITH_TOY, *map(str, play("toy", "Ana,Luis")), *flags]
    with multiplexer(f"trap : INT; {shlex.join(command)}; echo ended; read line") as terminal:
        hand = open_first_hand(terminal, as_text=bool(flags))
        assert any(card in terminal.scrollback() for card in hand)
        if flags:  # Until the hand has scrolled off the top.
            terminal.send("hand\r" * 8 + "999\r")
            terminal.expect("999")
        terminal.send("\x03")
        terminal.expect("ended")
        assert "sobremesa resume" in terminal.scrollback()
        assert not any(card in terminal.scrollback() for card in hand)


@pytest.mark.parametrize("flags", [[], ["--text"]])
def test_a_latin_1_locale_is_followed_though_python_prefers_utf_8(flags, tmp_path):
    if not Path("/usr/share/i18n/locales/es_ES").exists():
        pytest.skip("it needs the sources of the locales")
    subprocess.run(["localedef", "-i", "es_ES", "-f", "ISO-8859-1", tmp_path / "es"], check=True)
    latin_1 = {"LOCPATH": str(tmp_path), "LC_ALL": "es", "PYTHONUTF8": "1"}  # As Python 3.15 is.
    given, typed = (os.fsdecode(name.encode("latin-1")) for name in ("Íñigo,Begoña", "Íñigo"))
    words = (*play("toy", given), "--lang", "en", *flags)
    with Terminal(*words, code=WITH_TOY, **latin_1) as terminal:
        terminal.until(lambda: os.fsencode(typed) in terminal.output)
        if flags:
            terminal.send(os.fsencode(f"{typed}\r"))
            terminal.expect("lay a card")
        terminal.send("\x03")
        terminal.wait()
    assert [player.name for player in only_save().players] == ["Íñigo", "Begoña"]


@pytest.mark.parametrize(
    ("flags", "environment"), [(["--ascii"], {}), ([], {"PYTHONIOENCODING": "ascii"})]
)
def test_plain_characters_on_request_or_without_unicode(flags, environment):
    with Terminal(*play("treari", "Ana,Luis"), *flags, **environment) as terminal:
        terminal.expect("Ana, press 1")
    assert terminal.output.isascii()
    assert b"\\u25" not in terminal.output


def colours_in(output):
    return set(re.findall(rb"[34]8;2;(\d+);(\d+);(\d+)[;m]", output))


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_no_color_is_all_grey_and_readable(theme):
    store_settings(Settings(theme=theme))
    with Terminal(NO_COLOR="1", COLORTERM="truecolor") as terminal:
        terminal.expect("Settings")
    assert all(red == green == blue for red, green, blue in colours_in(terminal.output))
    for cell in terminal.letters():
        assert abs(int(cell.fg[:2], 16) - int(cell.bg[:2], 16)) > 80, cell


def test_an_empty_no_color_changes_nothing():
    with Terminal(NO_COLOR="", COLORTERM="truecolor") as terminal:
        terminal.expect("Settings")
    assert any(red != blue for red, _, blue in colours_in(terminal.output))


def test_ctrl_c_stops_every_job_of_a_simulation_and_reports():
    with Terminal("simulate", "duel", "--games", 10**8, "--jobs", 2, "--json") as terminal:
        terminal.until(lambda: re.search(rb"[1-9]\d*/100000000", terminal.output))
        terminal.send("\x03")
        assert terminal.wait() == 128 + signal.SIGINT
    output = terminal.output.decode()
    assert json.loads(output[output.index("{") : output.rindex("}") + 1])["games"] > 0
    assert "Traceback" not in output


def test_no_byte_ends_the_program():
    with Terminal(*play("toy", "Ana,Luis"), code=WITH_TOY) as terminal:
        terminal.expect("Ana, press 1")
        for odd in (b"\xf1a", b"\x1b[MC\x84%", b"\x1b[99999999999u", bytes(range(128, 256))):
            terminal.press(odd)
        terminal.press("1")
        terminal.expect("lay a card")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGHUP, signal.SIGTERM, "ctrl+z"])
def test_every_way_of_leaving_blanks_the_hand_first(ending):
    """The emulator has no alternate screen, so it keeps whatever was last drawn."""
    with Terminal(*play("toy", "Ana,Luis"), code=WITH_TOY) as terminal:
        hand = open_first_hand(terminal)
        if ending in (signal.SIGINT, "ctrl+z"):
            terminal.send("\x03" if ending == signal.SIGINT else "\x1a")
        else:
            terminal.process.send_signal(ending)
        terminal.until(lambda: LEAVE_FULL_SCREEN in terminal.output)
        assert not any(card in terminal.text for card in hand)


def test_a_lost_terminal_ends_the_program_though_the_signal_is_ignored():
    nohup = f"import signal; signal.signal(signal.SIGHUP, signal.SIG_IGN); {WITH_TOY}"
    with Terminal(*play("toy", "Ana,bot:easy"), code=nohup) as terminal:
        terminal.expect("lay a card")
        terminal.press("\r")
        terminal.expect("The cards are")
        terminal.hang_up()
        terminal.process.wait(30)
    assert len(only_save().moves) == 2


def test_a_bug_on_another_thread_gives_our_message_and_a_failing_status():
    buggy = (
        f"import app.store.save_format as f; f.Encoder._history = lambda self: 1 / 0; {WITH_TOY}"
    )
    with Terminal(*play("toy", "Ana,Luis"), code=buggy) as terminal:
        assert terminal.wait() == 1
    assert b"a bug of its own (ZeroDivisionError" in terminal.output
    assert b"Traceback" not in terminal.output
    assert b"The match is saved" not in terminal.output


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the jobs in /proc")
@pytest.mark.parametrize("blow", ["kill a job", "terminate", "kill", "interrupt twice"])
def test_a_simulation_leaves_no_process_behind(blow):
    with Terminal("simulate", "duel", "--games", 10**8, "--jobs", 2, "--json") as terminal:
        terminal.until(lambda: re.search(rb"[1-9]\d*/100000000", terminal.output))
        pid = terminal.process.pid
        jobs = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        {
            "kill a job": lambda: os.kill(int(jobs[-1]), signal.SIGKILL),
            "terminate": terminal.process.terminate,
            "kill": terminal.process.kill,
            "interrupt twice": lambda: terminal.send("\x03\x03"),
        }[blow]()
        terminal.wait()
        terminal.until(lambda: not any(map(is_running, jobs)))
    assert b"Traceback" not in terminal.output
    assert (b'"games"' in terminal.output) == (blow != "kill")


@pytest.mark.skipif(sys.platform != "linux", reason="it finds the bot in /proc")
@pytest.mark.parametrize(
    ("words", "status"),
    [(["play"], 0), (["play", "--text"], 130), (["simulate", "--jobs", 2], 130)],
)
def test_ctrl_c_ends_a_users_bot_that_thinks_for_ever(words, status, tmp_path):
    (bot := tmp_path / "endless.py").write_text(
        "import os\ndef move(view, legal, seed):\n"
        "    open(f'{__file__}.{os.getpid()}', 'w').close()\n    while True: pass\n"
    )
    players = "--players", f"bot:{bot},bot:easy", "--bot-seconds", 120
    with Terminal(*words, "duel", *players) as terminal:
        terminal.until(lambda: any(tmp_path.glob("endless.py.*")))
        terminal.send("\x03")
        assert terminal.wait() == status
        pids = [path.suffix[1:] for path in tmp_path.glob("endless.py.*")]
        terminal.until(lambda: not any(map(is_running, pids)))
    assert b"Traceback" not in terminal.output


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False
