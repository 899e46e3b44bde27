"""Saving through full disks, read-only folders and other programs."""

import errno
import os
import threading

import pytest
from filelock import FileLock

from app.store import autosave
from app.store.autosave import Autosave
from app.store.files import saves_folder
from app.store.save_format import load
from app.store.save_index import first_unfinished, saved_matches
from app.store.store import Store
from rules.core.actions import ChangeSeat
from seeds.voice import Voice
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


def test_a_save_that_was_deleted_in_mid_play_is_there_when_we_say_so():
    store, path = Store(), stored(match_of("toy", moves=2))
    match, on_disk = load(path)
    store.put_in_play(match, path, on_disk)
    path.unlink()
    assert [told.key for told in store.put_away()] == ["saves-how-to-resume"]
    assert len(load(path)[0].moves) == 2


@in_app
async def test_a_match_that_cannot_be_saved_goes_on_from_the_menu_where_it_was(disk):
    async with playing(new_match("toy")) as table:
        await table.until(lambda: list(saves_folder().glob("*.json")))
        disk.fault = errno.EROFS
        await table.press("1", "enter", "escape")
        await table.pick_row("menu")
        await table.until(lambda: table.shows("Continue"))
        await table.pick_row("continue")
        await table.pick_row("go-on")
        assert len(table.app.match.moves) == 1
        disk.fault = None


def test_a_file_that_another_program_holds_for_a_moment_is_still_saved(disk):
    match, saver = resumed(path := stored(match_of("toy")))
    disk.fault = errno.EACCES
    played_on(match, 1)
    threading.Timer(0.3, setattr, (disk, "fault", None)).start()
    assert saver.close() == path


def test_the_match_played_last_is_resumed_though_the_clock_went_back():
    os.utime(stored(match_of("toy"), "older.json"), (4e9, 4e9))
    Autosave(match_of("toy"), saves_folder() / "newer.json").close()
    assert first_unfinished(saved_matches()).path.name == "newer.json"


def test_what_a_kill_left_behind_is_cleared():
    path = stored(match_of("toy"))
    (saves_folder() / ".match.json.123.tmp").write_text("half")
    resumed(path)[1].close()
    assert files() == [path]


def test_a_lock_that_cannot_be_had_is_named(monkeypatch):
    monkeypatch.setattr(autosave, "_LOCK_SECONDS", 0.01)
    path = stored(match_of("toy"))
    with FileLock(path.with_name(".sobremesa.lock")):
        match, saver = resumed(path)
        played_on(match, 1)
        saver.flush()
        assert ".sobremesa.lock" in Voice("en").say(saver.trouble)
    assert saver.close() == path
