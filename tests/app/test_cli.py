import io
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.cli.commands import run_command, sobremesa
from app.cli.output import Output
from app.players import parse_players
from rules import GAMES
from rules.core.errors import Refusal
from seeds.voice import Voice
from tests.matches import match_of, stored


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["play", "chess"], 'There is no game called "chess".'),
        (["play", "trear"], 'Did you mean "treari"?'),
        (["mma"], "To play it: sobremesa play mma"),
        (["simulat"], 'Did you mean "simulate"?'),
        (["version"], 'There is no command "version"'),
        (["--json"], "--json does not go with sobremesa"),
        (["play"], "sobremesa play needs a game."),
        (["check"], "sobremesa check needs a file."),
        (["play", "mma", "--players", "Ana"], "This game takes 2 to 6 players, not 1."),
        (["play", "mma", "--players", "a,b,c,d,e,f,g"], "not 7."),
        (["play", "mma", "--players", "Ana,"], "A name cannot be empty."),
        (["play", "mma", "--players", "Ana,\u3000"], "A name cannot be empty."),
        (["play", "mma", "--players", "Ana, ANA"], "Two players are called ANA."),
        (["play", "mma", "--players", "Íñigo,I\u0301n\u0303igo"], "Two players are called Íñigo."),
        (["play", "mma", "--players", "Ana," + "x" * 17], "at most 16 letters wide."),
        (["play", "mma", "--players", "Ana," + "雷" * 9], "at most 16 letters wide."),
        (["play", "mma", "--players", "Ana,\x1b[2J"], "control characters (U+001B)."),
        (["play", "mma", "--players", "Ana,a\u202eb"], "control characters (U+202E)."),
        (["play", "mma", "--players", "Ana,bot:best"], 'There is no bot called "bot:best".'),
        (["play", "mma", "--players", "Ana,", "Luis"], '"Luis" was not expected.'),
        (["play", "mma", "--players"], "--players needs a value"),
        (["play", "mma", "--player", "a,b"], 'Did you mean "--players"?'),
        (["play", "mma", "--seed", "x"], "--seed takes a whole number"),
        (["play", "mma", "--json"], "--json does not go with play"),
        (["play", "mma", "--set", "ko_margin"], "--set takes OPTION=VALUE"),
        (["play", "mma", "--set", "ko=1"], "options.ko: There is no such key."),
        (["play", "mma", "--rules", "fast"], 'There is no preset or file called "fast".'),
        (["play", "mma", "--players", "Ana,Luis"], "needs a terminal"),
        (["--ascii=yes"], "--ascii takes no value."),
        (["--lang", "fr"], 'There is no language "fr".'),
        (["resume"], "There is no unfinished match"),
        (["replay", "none.json"], "none.json: It cannot be read: it does not exist."),
        (["simulate", "duel", "--games", "0"], "--games takes a whole number from 1"),
        (["simulate", "duel", "--players", "Ana,Luis"], 'There is no bot called "Ana".'),
    ],
)
def test_a_mistake_gets_one_clear_line_and_status_2(run, words, told):
    status, out, err = run(*words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert told in err
    assert run("--lang", "es", *words).err != err or "--lang" in words


def test_good_names_stay_as_typed_and_bots_get_free_ones():
    players = parse_players(["Íñigo", " 李雷", "[/b]", "Bot 1", "BOT:Hard"], Voice("en"))
    assert [player.name for player in players] == ["Íñigo", "李雷", "[/b]", "Bot 1", "Bot 2"]
    assert [player.bot for player in players] == [None, None, None, None, "hard"]


@given(st.lists(st.text(max_size=20), min_size=1, max_size=3))
def test_any_names_are_shown_safely_or_refused(words):
    try:
        told = "".join(player.name for player in parse_players(words, Voice("en")))
    except Refusal as refusal:
        told = Voice("en").say(refusal.reason)
    assert not set(told) & {"\x1b", "\n", "\r", "\0", "\u202e", "\x9b"}


WORDS = ["rules", "check", "mma", "--set", "--lang", "--", "-", "--seed=", "=", "ko_margin=7", "-h"]


@given(st.lists(st.one_of(st.sampled_from(WORDS), st.text(max_size=6)), max_size=5))
def test_any_command_line_is_read_or_refused(words):
    try:
        assert run_command(words, Output("en", plain=False)) == 0
    except Refusal as refusal:
        assert "\n" not in Voice("es").say(refusal.reason)


@pytest.mark.parametrize(
    ("locale", "word"), [("es_MX.UTF-8", "El menú"), ("et_EE", "The menu"), ("C", "The menu")]
)
def test_the_language_follows_the_locale(run, monkeypatch, locale, word):
    monkeypatch.setenv("LC_ALL", locale)
    assert word in run("--help").out
    assert "Play a match" in run("play", "--help", "--lang=EN").out


def test_the_version(run):
    assert run("--version") == (0, "sobremesa 2.0.0\n", "")


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_prints_plainly(run, game):
    status, out, _ = run("rules", game, "--ascii")
    assert status == 0
    assert "author" in out
    assert all(character.isascii() or character.isalpha() for character in out)


def test_the_rulebook_has_the_numbers_in_play(run):
    assert "19 points win" in run("rules", "toy", "--set", "Points-To-Win = '19'").out


def test_check_sums_a_file_up(run, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(run("rules", "toy", "--export", "--set", "hand_size=2").out, "utf-8")
    with path.open("a", encoding="utf-8") as file:
        file.write('\n[cards.yak]\nname = "[/b]"\ncopies = 2\nvalue = 9\n')
    assert run("check", path).out.splitlines() == [
        "ours.toml is a sound rule set for Top Card: 2 to 4 players, 18 cards.",
        "  hand_size = 2 (standard: 3)",
        "  New card, 2× [/b]: Worth 9.",
    ]


def test_a_replay_prints_secrets_only_once_the_match_is_over(run):
    finished = run("replay", stored(match_of("toy", moves=None)), "--text").out
    unfinished = run("replay", stored(match_of("toy", moves=4)), "--text").out
    assert "Ana draws" in finished
    assert "wins!" in finished.splitlines()[-1]
    assert "draws" not in unfinished
    assert "The cards are" in unfinished


def python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code], capture_output=True, env=os.environ | environment, check=True
    ).stdout


def test_a_terminal_without_unicode_gets_plain_letters_and_an_export_stays_utf8():
    command = "from app.cli import main; main('rules treari --lang es {}'.split())"
    assert b"Curacion" in python(command.format(""), PYTHONIOENCODING="ascii")
    assert "Curación".encode("cp1252") in python(command.format(""), PYTHONIOENCODING="cp1252")
    assert "Curación".encode() in python(command.format("--export"), PYTHONIOENCODING="ascii")


def test_a_seed_repeats_under_any_hash_seed():
    command = (
        "from tests.matches import *; import zlib\n"
        "for game in GAMES: print(zlib.crc32(encoded(match_of(game, 'a,b,c', 1, 40, 'hard'))),"
        " zlib.crc32(encoded(match_of(game, 'a,b,c', 1, None))))"
    )
    assert python(command, PYTHONHASHSEED="1") == python(command, PYTHONHASHSEED="2")


def test_the_menu_loads_no_game_and_no_heavy_library():
    command = (
        "import sys, app.cli, app.application\n"
        "async def leave(pilot): await pilot.press('down', 'down'); pilot.app.exit()\n"
        "app.application.Sobremesa('es').run(headless=True, size=(80, 24), auto_pilot=leave)\n"
        "heavy = 'pydantic babel openpyxl openskill reportlab PIL sqlite3 tomlkit'.split()\n"
        "games = [f'rules.{game}' for game in ('mma', 'treari', 'duel')]\n"
        "print([module for module in heavy + games if module in sys.modules])"
    )
    assert python(command).strip() == b"[]"


@pytest.mark.parametrize("language", ["es", "en"])
def test_each_command_has_help_of_its_own(run, language):
    pages = {run(name, "--help", "--lang", language).out for name in sobremesa.commands}
    assert len(pages) == len(sobremesa.commands)


def test_the_shell_completes_commands_games_and_presets():
    def completed(line):
        words = {"COMP_WORDS": line, "COMP_CWORD": str(len(line.split()) - 1)}
        command = "from app.cli import main; main([])"
        return python(command, _SOBREMESA_COMPLETE="bash_complete", **words).decode().split()

    assert completed("sobremesa sim") == ["plain,simulate"]
    assert completed("sobremesa play tr") == ["plain,treari"]
    assert completed("sobremesa play mma --rules ho") == ["plain,house"]


def test_plain_characters_keep_every_line(run):
    plain, rich = (run("rules", "duel", "--lang", "es", *flag).out for flag in (["--ascii"], []))
    assert list(map(len, plain.splitlines())) == list(map(len, rich.splitlines()))


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("{} rules mma >/dev/full", 1),
        ("{} rules mma --export >/dev/full", 1),
        ("{} rules mma >&-", 1),
        ("{} rules mma | true", 0),
        ("SOBREMESA_HOME='~nobody-at-all/x' {} resume", 1),
    ],
)
def test_a_lost_output_gets_one_line_or_silence(line, lines):
    ran = subprocess.run(line.format(f"{sys.executable} -m app"), shell=True, capture_output=True)
    assert len(ran.stderr.splitlines()) == lines
    assert bool(ran.returncode) == bool(lines)


def test_the_c_locale_gets_plain_characters():
    assert python("from app.cli import main; main(['rules', 'treari'])", LC_ALL="C").isascii()


def test_a_person_named_like_a_bot_is_told_how_to_seat_one(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert "write bot:hard" in run("play", "toy", "--players", "Ana,hard", "--text").err
