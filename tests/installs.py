"""python -m tests.installs wheel|git|pipx …: install afresh, and try every command from there."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from tests.terminal import Terminal

CHECKOUT = Path(__file__).resolve().parents[1]
FIRST_PROMPTS = {"mma": "Ana, pulsa 1", "treari": "Ana, pulsa 1", "duel": "¿dónde atacas"}


def run(*words, **options):
    return subprocess.check_output(list(map(str, words)), encoding="utf-8", **options)


def in_a_new_venv(requirement):
    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/python", "-m", "pip", "install", "--quiet", requirement)
    return Path("venv/bin/sobremesa").absolute()


def wheel():
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", CHECKOUT)
    return in_a_new_venv(next(Path().glob("sobremesa-*.whl")))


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
    assert run(program, "--version").startswith("sobremesa 1.")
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
        run(program, "rules", game, "--export", "--output", "ours.xlsx")
        run(program, "print", game, "ours.xlsx", "--output", "kit.pdf")
        alone = ["--players", "Eva,bot:chispa", "--rules", "house", "--seed", 1, "--lang", "en"]
        assert "wins!" in run(program, "play", game, *alone, "--text", input="hint\n\n" * 2000)
        table = ["--players", "Ana,Luis", "--rules", "ours.toml", "--seed", 1]
        opens(program, ["play", game, *table], prompt)
        opens(program, ["resume"], prompt)
    players = json.loads(run(program, "records", "--json"))["players"]
    assert (players[0]["name"], players[0]["matches"]) == ("Eva", 3)


if __name__ == "__main__":
    os.environ.pop("PYTHONPATH", None)
    for way in sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            os.environ["SOBREMESA_HOME"] = str(Path(folder, "home"))
            try_every_command({"wheel": wheel, "git": git, "pipx": pipx}[way]())
        print(f"{way}: every command works")
