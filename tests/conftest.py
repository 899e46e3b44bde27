import gc
from typing import NamedTuple

import pytest
from hypothesis import settings

from app.cli import main
from rules import GAMES

gc.set_threshold(50_000)  # As the program does: Textual makes very many short-lived objects.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# All that the fourth game needs from the shared code.
GAMES.register("toy", "tests.toy.{layer}")


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the user's own saves and settings."""
    monkeypatch.setenv("SOBREMESA_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command line in this process, in an English locale."""
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    return lambda *words: Ran(main(list(map(str, words))), *capsys.readouterr())
