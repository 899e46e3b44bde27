from typing import NamedTuple

import pytest

from app.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command line in this process, in an English locale."""
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    return lambda *words: Ran(main(list(map(str, words))), *capsys.readouterr())
