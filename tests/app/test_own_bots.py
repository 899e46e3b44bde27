"""A user's own bot: in the lab, at the table, when it fails, and when nobody asked for it."""

import io
import json
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

import seeds
from app.cli import main
from app.menus.learning import new_match
from app.own_bots.process import BotFile, OwnBot
from app.own_bots.seating import files_to_resume, running, seated_with_files
from app.store.files import saves_folder
from app.store.save_format import load
from app.store.settings import Settings, store_settings
from rules import GAMES
from rules.core.match import Player
from seeds.voice import Voice
from tests.matches import match_of, stored
from tests.screens.driver import in_app, playing, saved_match

FIRST = "def move(view, legal, seed):\n    return legal[0]\n"
AS = """
from rules import bot_move
def move(view, legal, seed):
    return bot_move(view.rules.game, "{}", view, legal, seed)
"""
LEAVES_A_MARK = f"open('ran', 'w').close()\n{FIRST}"
BY_THE_HINT = "hint\n\n" * 500


def failing(how, when="True"):
    """`how` is on line 4."""
    return (
        f"import os, sys\ndef move(view, legal, seed):\n  if {when}:\n    {how}\n  return legal[0]"
    )


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(source, name="mine.py", encoding="utf-8"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(source, encoding)

    return write


@pytest.fixture
def lab(run):
    def lab(*flags, game="duel", players="bot:mine.py,easy", games=4, jobs=1):
        return run("simulate", game, "--players", players, "--games", games, "--jobs", jobs, *flags)

    return lab


@pytest.fixture
def typing(run, monkeypatch):
    def typing(lines, *words):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        return run(*words, "--text")

    return typing


def only_save():
    (path,) = saves_folder().glob("*.json")
    return load(path)[0]


# In the lab


@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
def test_the_lab_gives_the_same_figures_on_any_number_of_cores(write, lab, game):
    write("import random\ndef move(view, legal, seed):\n    return random.choice(legal)")
    one, two = (
        json.loads(lab("--json", "--set", "max_laps=4", game=game, jobs=jobs).out)
        for jobs in (1, 2)
    )
    assert one | {"seconds": 0} == two | {"seconds": 0}
    assert (one["games"], one["players"]) == (4, ["bot:mine.py", "easy"])


@pytest.mark.parametrize(
    ("level", "rival", "games", "verdict"),
    [
        ("hard", "random", 80, "stronger"),
        ("random", "hard", 80, "weaker"),
        ("hard", "random", 3, "unknown"),
    ],
)
def test_the_lab_says_whether_it_is_really_stronger(write, lab, level, rival, games, verdict):
    write(AS.format(level))
    ran = lab("--json", "--rules", "house", players=f"{rival},mine.py", games=games)
    report = json.loads(ran.out)
    (found,) = report["versus"]
    assert (found["player"], found["rival"], found["verdict"]) == (1, 0, verdict)
    assert [found["losses"], found["wins"]] == report["wins_by_player"]
    assert f"[{100 * found['low']:.1f} – {100 * found['high']:.1f}]" in report["findings"][0]


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (failing("{}['x']"), "mine.py, line 4: it raised KeyError: 'x'"),
        (failing("sys.exit()"), "mine.py, line 4: it raised SystemExit."),
        (failing("input()"), "mine.py, line 4: it raised EOFError"),
        (failing("move(view, legal, seed)"), "mine.py, line 4: it raised RecursionError"),
        (failing("return 0"), "mine.py, line 4: move returned 0, which is not one of legal."),
        (failing("return"), "mine.py, line 4: move returned None"),
        (
            failing("return legal[0].model_copy(update={'kind': 'x'})"),
            "mine.py, line 4: move returned ",
        ),
        (failing("legal[0] = 'mine'"), "mine.py, line 5: move returned 'mine'"),
        (failing("while True: pass"), "mine.py, line 4: it was still thinking after 1 s."),
        (failing("sum(range(10**15))"), "mine.py, line 4: it was still thinking after 1 s."),
        (failing("os._exit(3)"), "mine.py: its process ended without an answer."),
        (failing("raise OSError('\\x1b[2J')"), "it raised OSError: [2J"),
        ("\ndef move(view): pass", "mine.py, line 2: it raised TypeError"),
    ],
)
def test_a_failure_names_the_file_the_line_and_the_seed(write, lab, source, told):
    write(source)
    status, out, err = lab("--seed", 1234, "--bot-seconds", 1)
    assert (status, out) == (2, "")
    assert told in err
    assert "move 1 of the match with seed 1234" in err


@pytest.mark.parametrize("jobs", [1, 2])
def test_the_flags_that_it_gives_repeat_the_failure(write, lab, run, jobs):
    write(failing("1 / 0", when="view.seat == 2 and seed % 7 == 0"), "my bots/ñu.py")
    first = lab(players="easy,bot:my bots/ñu.py,normal", games=50, jobs=jobs).err
    again = run("simulate", "duel", *shlex.split(first[first.index("--players") :])).err
    assert "ñu.py, line 4: it raised ZeroDivisionError" in first
    assert "seed 1." not in first
    assert again == first


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (None, "The bot mine.py cannot be read"),
        ("", "mine.py: there is no function move"),
        ("x = 1\ndef move(:", "mine.py, line 2: it raised SyntaxError"),
        ("\n\nimport absent", "mine.py, line 3: it raised ModuleNotFoundError: No module named"),
    ],
)
def test_a_file_that_is_no_bot_is_refused_before_anything_is_dealt(
    write, lab, typing, source, told
):
    if source is not None:
        write(source)
    for ran in (lab(), typing("", "play", "duel", "--players", "Ana,bot:mine.py")):
        assert (ran.status, ran.out) == (2, "")
        assert told in ran.err
    assert not list(saves_folder().glob("*.json"))


def test_a_file_runs_as_people_write_them(write, capfd):
    write("PLACE = 0", "bots/helper.py")
    write("raise SystemExit", "rules.py")
    source = (
        "# Señal\r\nimport dataclasses, random, helper\r\n"
        "@dataclasses.dataclass\r\nclass Note:\r\n    text: 'str'\r\n"
        "log = open('log', 'w')\r\n"
        "def move(view, legal, seed):\r\n"
        "    print('{ thinking'); log.write('moved'); random.shuffle(legal)\r\n"
        "    return legal[helper.PLACE]\r\n"
        "if __name__ == '__main__':\r\n    raise SystemExit\r\n"
    )
    write(source, "bots/random.py", "utf-8-sig")
    words = "simulate duel --players bots/random.py,easy --games 2 --jobs 1 --json"
    assert main(words.split()) == 0
    out, err = capfd.readouterr()
    assert json.loads(out)["games"] == 2
    assert "{ thinking" in err
    assert "moved" in Path("log").read_text()
    assert not Path("bots/__pycache__").exists()


def test_its_process_holds_its_own_view_and_no_state_nor_the_matchs_seed(write, lab):
    check = (
        "import gc\nfrom rules import GAMES\nfrom rules.core.state import State, View\n"
        "def move(view, legal, seed):\n"
        "    held = [it for it in gc.get_objects() if isinstance(it, State | View)]\n"
        "    assert held and all(isinstance(it, View) and it.seat == view.actor for it in held)\n"
        "    assert seed // 1_000_003 != 77 and 0 <= seed < 2**32\n"
        "    return legal[0]\n"
    )
    write(check)
    ran = lab(
        "--seed", 77, "--set", "max_laps=2", game="treari", players="mine.py,mine.py", games=1
    )
    assert (ran.status, ran.err) == (0, "")


def test_a_move_that_nobody_waits_for_is_not_taken_for_the_next(write):
    write("import time\ndef move(view, legal, seed):\n    time.sleep(0.3)\n    return legal[-1]")
    game, bot = GAMES["duel"], OwnBot(BotFile.given("mine.py", 10), discreet=True)
    state = game.start(seeds.load("duel"), 2, 1)
    view, legal = game.view(state, 0), game.legal(state)
    bot.load()
    bot(view, legal[:2], 1, lambda: True)
    assert bot(view, legal, 1, lambda: False) == legal[-1]
    bot.close()


# At the table


def test_it_plays_a_person_to_the_end_and_has_a_record_of_its_own(write, typing, run):
    write(AS.format("easy"))
    ran = typing(
        BY_THE_HINT, "play", "duel", "--players", "Ana,bot:mine.py,bot:normal", "--seed", 1
    )
    assert "wins!" in ran.out
    assert [player.name for player in only_save().players][:2] == ["Ana", "mine"]
    players = json.loads(run("records", "--json").out)["players"]
    assert [player["matches"] for player in players] == [1, 1, 1]
    assert any("mine.py" in player["name"] for player in players)


def test_files_of_one_name_take_seats_of_their_own(write):
    for name in ("a/ana.py", "b/ana.py", "_.py", "a name that is much too long.py"):
        write(FIRST, name)
    who = "bot:a/ana.py, Ana, BOT:b/ana.py, bot:_.py, bot:a name that is much too long.py"
    players, files = seated_with_files(who, seeds.load("duel"), Voice("en"), 10)
    assert [it.name for it in players] == ["ana 2", "Ana", "ana 3", "_", "a name that is m"]
    assert files["ana 3"].typed == "b/ana.py"
    again = files_to_resume(players, ["a/ana.py", "_.py", "b/ana.py"], 10)
    assert again == {name: files[name] for name in ("ana 2", "ana 3", "_")}


def test_a_built_in_bot_may_be_called_like_a_file():
    players, files = seated_with_files("Ana,bot:hard:x.py", seeds.load("duel"), Voice("en"), 10)
    assert (players[1], files) == (Player("x.py", "hard"), {})


def test_a_failure_keeps_the_match_shows_no_card_and_a_bot_can_take_over(write, typing):
    write(failing("raise KeyError(view.hand)"))
    words = ("play", "treari", "--players", "bot:mine.py,Ana", "--seed", 5)
    ran = typing("quit\n", *words)
    assert (
        "mine.py, line 4: it raised KeyError.\nThat was move 1 of the match with seed 5" in ran.out
    )
    assert "--bot mine.py" in ran.err
    assert f"'{only_save().state.hands[0][0]}'" not in ran.out + ran.err
    assert "it raised KeyError" in typing("4\n", "resume", "--bot", "mine.py").out
    match = only_save()
    assert (match.players[0].bot, match.players[0].program, match.state.actor) == ("hard", "", 1)


def test_what_it_prints_at_a_table_is_dropped(write, capfd, monkeypatch):
    write(failing("print('my hand', flush=True); print('my hand', file=sys.stderr)"))
    monkeypatch.setattr("sys.stdin", io.StringIO())
    assert main(["play", "duel", "--players", "bot:mine.py,Ana", "--text"]) == 0
    assert only_save().moves
    assert "my hand" not in "".join(capfd.readouterr())


def test_resuming_says_how_to_seat_it_again_and_runs_nothing_until_told(write, typing):
    write(LEAVES_A_MARK)
    typing("", "play", "duel", "--players", "Ana,bot:mine.py")
    Path("ran").unlink()
    assert "sobremesa resume SAVE --bot PATH/mine.py" in typing("back\n1\nback\n", "resume").out
    assert not Path("ran").exists()
    assert "takes one --bot" in typing("", "resume", "--bot", "mine.py", "--bot", "mine.py").err
    assert "wins!" in typing(BY_THE_HINT, "resume", "--bot", "mine.py").out


def test_no_save_setting_or_prompt_runs_a_file(write, typing, run):
    write(LEAVES_A_MARK)
    store_settings(Settings(players=("Ana", "bot:mine.py")))
    assert typing("\nAna,bot:mine.py\n", "play", "duel").out.count("only from the command") == 2
    for moves in (0, None):
        match = match_of("duel", "bot:easy,Ana", moves=moves)
        match.players = (
            replace(match.players[0], program=str(Path("mine.py").absolute())),
            Player("Ana"),
        )
        path = stored(match)
        for command in ("resume", "replay"):
            assert typing("\n\n", command, path).status == 0
    assert run("review", path).status == 0
    assert not Path("ran").exists()


def at_the_table(bots, players):
    def opening(app):
        app.own_bots = bots
        app.seat_match(new_match(seeds.load("duel"), players, 1))

    return playing(opening)


@in_app
async def test_on_screen_a_mended_file_plays_on_and_a_broken_one_is_stood_in_for(write):
    write(failing("1 / 0"))
    players, files = seated_with_files("bot:mine.py,Ana", seeds.load("duel"), Voice("en"), 10)
    with running(files) as bots:
        async with at_the_table(bots, players) as table:
            await table.until(lambda: table.shows("mine cannot move"))
            assert table.shows("mine.py, line 4: it raised ZeroDivisionError")
            write(FIRST)
            await table.pick_row("retry")
            await table.until(lambda: table.app.match.moves)
            write(failing("return 7"))
            bots["mine"].close()
            table.app.seat_match(new_match(seeds.load("duel"), table.app.match.players, 2))
            await table.until(lambda: table.shows("a value of type int"))
            await table.pick_row("easy")
            await table.until(lambda: len(table.app.match.moves) == 2)
            assert table.app.match.players[0].bot == "easy"


@in_app
async def test_continuing_from_the_menu_asks_who_takes_its_seat(write, tmp_path):
    write(LEAVES_A_MARK)
    match = match_of("duel", "Ana,bot:normal")
    match.players = (match.players[0], replace(match.players[1], program="mine.py"))
    async with playing(saved_match(match, tmp_path / "save.json")) as table:
        await table.until(lambda: table.shows("--bot PATH/mine.py"))
        assert not table.shows("Try again")
        await table.pick_row("normal")
        assert table.mode
        assert match.players[1].program == ""
    assert not Path("ran").exists()
