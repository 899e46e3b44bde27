"""The spreadsheet is opened apart from our terminal."""

import os
import sys
import time

import pytest

from app.workshop.workbench import launch


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a file with no process of ours")
def test_the_opener_writes_nothing_on_the_screen_and_outlives_it(tmp_path, monkeypatch, capfd):
    for name in ("xdg-open", "open"):
        (tmp_path / name).write_text(
            f"#!{sys.executable}\nimport os, sys\nprint('noise', flush=True)\n"
            "print('warning', file=sys.stderr)\nos.mkdir(f'{sys.argv[1]}-{os.getsid(0)}')\n"
        )
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", "a desktop")
    launch(str(tmp_path / "list"))
    deadline = time.monotonic() + 30
    while not (marks := list(tmp_path.glob("list-*"))) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert [mark.name != f"list-{os.getsid(0)}" for mark in marks] == [True]
    assert capfd.readouterr() == ("", "")
