"""Saving through full disks, read-only folders and other programs."""

import errno
import os
import threading

import pytest

from app.saves import autosave
from app.saves.autosave import Autosave
from app.saves.format import load
from app.storage import saves_folder
from rules.core.actions import ChangeSeat
from tests.matches import match_of, played_on, stored
from tests.screens.driver import in_app, new_match, playing


class Disk:
    """Fails at the last step of a write, as a full one does, for as long as it has a `fault`."""

    def __init__(self, monkeypatch):
        self.fault, self.ready = None, threading.Event()
        self.ready.set()
        monkeypatch.setattr(os, "fsync", self._sync)
        monkeypatch.setattr(autosave, "RETRY_SECONDS", 0.01)

    def _sync(self, file):
        self.ready.wait()
        if self.fault:
            raise OSError(self.fault, os.strerror(self.fault))


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def resumed(path):
    match, on_disk = load(path)
    return match, Autosave(match, path, on_disk)


def files():
    return sorted(path for path in saves_folder().iterdir() if path.suffix != ".lock")


def test_every_change_reaches_the_disk():
    match, saver = resumed(path := stored(match_of("toy")))
    for change in (
        lambda: played_on(match, 1),
        lambda: match.undo(0),
        lambda: match.submit(ChangeSeat(seat=1, bot="hard")),
    ):
        change()
        saver.flush()
        saved = load(path)[0]
        assert (saved.state, saved.moves, saved.players) == (
            match.state,
            match.moves,
            match.players,
        )
    assert saver.close() == path
    assert files() == [path]


def test_play_does_not_wait_for_a_stalled_disk(disk):
    match, saver = resumed(path := stored(match_of("toy")))
    disk.ready.clear()
    played_on(match, 3)
    assert load(path)[0].moves == []
    disk.ready.set()
    saver.close()
    assert load(path)[0].moves == match.moves


def test_two_programs_on_one_match_both_keep_their_play():
    path = stored(match_of("toy"))
    (ours, our_saver), (theirs, their_saver) = resumed(path), resumed(path)
    for match, saver, moves in [
        (ours, our_saver, 1),
        (theirs, their_saver, 3),
        (ours, our_saver, 1),
    ]:
        played_on(match, moves)
        saver.flush()
    assert (our_saver.copied, their_saver.copied) == (False, True)
    assert [len(load(saver.close())[0].moves) for saver in (our_saver, their_saver)] == [2, 3]
    assert len(files()) == 2


@pytest.mark.parametrize(
    ("fault", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "read-only")]
)
@in_app
async def test_a_warning_stays_up_until_saving_resumes(disk, fault, cause):
    async with playing(new_match("toy")) as table:
        await table.until(lambda: list(saves_folder().glob("*.json")))
        disk.fault = fault
        await table.press("1", "enter")
        await table.until(lambda: table.shows(cause))
        await table.press("2", "enter")
        assert table.shows(cause)
        (path,) = saves_folder().glob("*.json")
        assert load(path)[0].moves == []
        disk.fault = None
        await table.until(lambda: not table.shows(cause))
        assert len(load(path)[0].moves) == 2


def test_a_match_that_never_could_be_saved_is_rescued_on_leaving(home, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    home.write_text("a file where the folder should be")
    match = match_of("toy")
    saver = Autosave(match, saves_folder() / "match.json")
    played_on(match, 2)
    assert load(saver.close())[0].moves == match.moves
    assert saver.trouble.key == "file-cause-no-folder"


@in_app
async def test_a_name_never_becomes_a_path():
    async with playing(new_match("toy", "../../x,a/b")):
        pass
    (path,) = files()
    assert path.name.startswith("toy-2")
