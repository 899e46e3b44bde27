"""python -m tests.installs wheel|newest|git|pipx …: install afresh, and try every command."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path

from tests.terminal import Terminal

CHECKOUT = Path(__file__).resolve().parents[1]
VERSION = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
FIRST_PROMPTS = {"mma": "Ana, pulsa 1", "treari": "Ana, pulsa 1", "duel": "¿dónde atacas"}


def run(*words, **options):
    return subprocess.check_output(list(map(str, words)), encoding="utf-8", **options)


def in_a_new_venv(requirement, python=sys.executable):
    print(run(python, "--version"), end="", flush=True)
    run(python, "-m", "venv", "venv")
    run("venv/bin/python", "-m", "pip", "install", "--quiet", requirement)
    return Path("venv/bin/sobremesa").absolute()


def wheel(python=sys.executable):
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", CHECKOUT)
    return in_a_new_venv(next(Path().glob("sobremesa-*.whl")), python)


def newest():
    """The wheel, on the latest Python that micromamba offers, or else that is on the PATH."""
    if shutil.which("micromamba"):
        prefix = Path("newest").absolute()
        run("micromamba", "create", "--yes", "--quiet", "-p", prefix, "-c", "conda-forge", "python")
        return wheel(prefix / "bin" / "python")
    found = (path for folder in os.get_exec_path() for path in Path(folder).glob("python3.*"))
    named = [path for path in found if re.fullmatch(r"python3\.\d+", path.name)]
    return wheel(max([sys.executable, *named], key=version_of))


def version_of(python):
    """0 for one that does not run, such as a version manager's stand-in."""
    asked = subprocess.run([python, "-c", "import sys; print(sys.hexversion)"], capture_output=True)
    return 0 if asked.returncode else int(asked.stdout)


def git():
    return in_a_new_venv(f"git+{CHECKOUT.as_uri()}")


def pipx():
    folders = {
        f"PIPX_{name}": str(Path(name).absolute()) for name in ("HOME", "BIN_DIR", "MAN_DIR")
    }
    run(sys.executable, "-m", "pipx", "install", "--quiet", CHECKOUT, env=os.environ | folders)
    return Path("BIN_DIR/sobremesa").absolute()


def opens(program, words, *expected):
    with Terminal(*words, "--lang", "es", program=program) as terminal:
        for each in expected:
            terminal.expect(each)
        terminal.send("\x03")
        assert terminal.wait() == 0


def try_every_command(program):
    assert run(program, "--version") == f"sobremesa {VERSION}\n"
    assert "sobremesa simulate" in run(program, "--help")
    opens(program, [], "Cinco partes", "Ajustes")
    for game, prompt in FIRST_PROMPTS.items():
        assert "author" in run(program, "rules", game, "--lang", "en")
        Path("ours.toml").write_text(run(program, "rules", game, "--export"), "utf-8")
        assert "is a sound rule set" in run(program, "check", "ours.toml", "--lang", "en")
        lab = ("simulate", game, "--games", 4, "--jobs", 2, "--json", "--save-dir", "kept")
        assert json.loads(run(program, *lab))["games"] == 4
        assert "wins!" in run(program, "replay", f"kept/{game}-1.json", "--text", "--lang", "en")
        opens(program, ["replay", f"kept/{game}-1.json"], "Repetición 0/")
        assert json.loads(run(program, "review", f"kept/{game}-1.json", "--json"))["chances"]
        run(program, "rules", game, "--export", "--output", f"{game}.xlsx")
        run(program, "print", game, f"{game}.xlsx", "--output", f"{game}.pdf")
        alone = ["--players", "Eva,bot:chispa", "--rules", "house", "--seed", 1, "--lang", "en"]
        assert "wins!" in run(program, "play", game, *alone, "--text", input="hint\n\n" * 2000)
        table = ["--players", "Ana,Luis", "--rules", "ours.toml", "--seed", 1]
        opens(program, ["play", game, *table], prompt)
        opens(program, ["resume"], prompt)
    players = json.loads(run(program, "records", "--json"))["players"]
    assert (players[0]["name"], players[0]["matches"]) == ("Eva", 3)
    Path("mine.py").write_text("def move(view, legal, seed): return legal[seed % len(legal)]")
    lab = ("simulate", "duel", "--players", "bot:mine.py,easy", "--games", 8, "--jobs", 2, "--json")
    assert json.loads(run(program, *lab))["versus"]
    plays_to_the_end_on_screen(program)


def plays_to_the_end_on_screen(program):
    settings = Path(os.environ["SOBREMESA_HOME"], "settings.json")
    settings.write_text('{"format": 1, "animations": false, "bot_pace": "instant"}')
    table = "--players", "bot:mine.py,bot:easy", "--seed", 1, "--lang", "es"
    with Terminal("play", "duel", *table, program=program) as terminal:
        terminal.expect("muere a manos de")
        terminal.press("\x13")  # Ctrl+S skips the rest.
        terminal.expect("La partida ha terminado")
        terminal.press("\r")
        terminal.expect("Final tras")
        terminal.send("\x03")
        assert terminal.wait() == 0
    players = json.loads(run(program, "records", "--json"))["players"]
    assert [player["matches"] for player in players if "mine" in player["name"]] == [1]


if __name__ == "__main__":
    os.environ.pop("PYTHONPATH", None)
    for way in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            os.environ["SOBREMESA_HOME"] = str(Path(folder, "home"))
            try_every_command({"wheel": wheel, "newest": newest, "git": git, "pipx": pipx}[way]())
        print(f"{way}: every command works")
