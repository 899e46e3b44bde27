"""A home folder of format 1 opens whole: its records, its names, its circuits and its cup."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from app.store.files import cup_path, records_path, saves_folder
from app.store.records import Records
from app.store.store import Store
from tests.fixtures import FORMAT_1_EVENINGS
from tests.matches import played_on

PRINTED = json.loads((FORMAT_1_EVENINGS / "records-as-printed.json").read_text("utf-8"))["players"]
KILLED_HALF_WAY = """
import os
from app.store import cups, records
cups.Cups.begin = lambda *_: os._exit(9)
records.Records().players()
"""


@pytest.fixture(autouse=True)
def _old_home(home):
    shutil.copytree(FORMAT_1_EVENINGS, home)


def people():
    return {it.person.name: it for it in Records().players()}


def assert_nobody_lost_a_match():
    now = people()
    for then in (it for it in PRINTED if not it["bot"]):
        record = now.pop(then["name"])
        assert (record.wins, record.matches) == (then["wins"], then["matches"])
        assert {game: it.matches for game, it in record.games.items()} == {
            game: it["matches"] for game, it in then["games"].items()
        }
    assert all(it.person.is_bot for it in now.values()), "a merged or forgotten name is back"
    assert sum(it.matches for it in now.values()) == sum(
        it["matches"] for it in PRINTED if it["bot"]
    )


def test_everybody_keeps_their_matches_their_name_and_their_circuit():
    assert_nobody_lost_a_match()
    assert people()["Ana"].games["duel"].steps_cleared == 2
    assert Store().climber().name == "Ana"
    assert Store().today("Eva").name == "Eva María"  # The last table still has her old name.


def test_results_stand_when_every_save_is_gone():
    shutil.rmtree(saves_folder())
    assert_nobody_lost_a_match()
    assert people()["Ana"].games["duel"].steps_cleared == 2


def test_what_a_save_still_tells_is_put_right():
    now = people()
    treari = [it.place for it in Records().results.all() if it.game == "treari"]
    assert treari == [1, 2, 3, 4]
    assert (now["bot:easy"].matches, now["bot:hard"].matches) == (1, 1)
    assert now["Marta"].games["duel"].ratings == []  # Her one match was by her own rules.


def test_the_cup_goes_on_with_level_players_level_and_todays_names():
    store = Store()
    (cup,) = store.records.cups.all().values()
    points = {it.name: cup.merit(it).points for it in cup.entrants}
    assert points == {"Ana": 0, "Luis": 3, "Eva María": 3, "Bot 1": 0}
    match, on_disk = store.saves.open(path := saves_folder() / "cup-c0ffee-2.json")
    store.put_in_play(match, path, on_disk)
    played_on(match, None)
    store.put_away()
    (cup,) = store.records.cups.all().values()
    assert len(cup.played) == 2
    assert "Eva" not in people()


def test_a_cup_with_a_name_outside_ascii_keeps_it():
    cup_path().write_text(cup_path().read_text("utf-8").replace('"Ana"', '"Ana™"'), "utf-8")
    (cup,) = Records().cups.all().values()
    assert cup.entrants[0].name == "Ana™"


def test_a_cup_that_cannot_be_read_is_told_and_kept(run):
    cup_path().write_text('{"format": 1, "id": "../x"}')
    assert "The last cup cannot be opened" in run("records").err
    assert "../x" in cup_path().read_text()
    assert_nobody_lost_a_match()


def test_an_upgrade_that_is_killed_half_way_loses_nothing():
    assert subprocess.run([sys.executable, "-c", KILLED_HALF_WAY], env=os.environ).returncode == 9
    with closing(sqlite3.connect(records_path())) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
    assert_nobody_lost_a_match()
    assert len(Records().cups.all()) == 1
