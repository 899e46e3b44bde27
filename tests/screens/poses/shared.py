"""The screens that every game shares."""

import os
import shutil
from datetime import datetime

from app.store.files import saves_folder
from rules.core.recording import Recording
from tests.fixtures import FORMAT_1, FORMAT_1_EVENINGS, fixture_match
from tests.matches import NAMES
from tests.screens.poses import Pose, at


def with_saves(app):
    saves_folder().mkdir(parents=True)
    for day, path in enumerate(sorted(FORMAT_1.glob("*-*.json")), 1):
        copy = saves_folder() / path.name
        copy.write_bytes(path.read_bytes()[: 999 if day == 1 else None])
        os.utime(copy, (evening := datetime(2026, 3, day, 21, 30).timestamp(), evening))


def until_row(name):
    def has_row(driver):
        return name in [row.name for row in driver.app.screen.query_one("Menu").rows]

    return lambda driver: driver.until(lambda: has_row(driver))


def until_judged(driver):
    working = driver.app.voice("review-working", percent=0).split("0")[0]
    return driver.until(lambda: not driver.shows(working))


def row(name):
    return lambda driver: driver.pick_row(name)


def with_evenings(app):
    shutil.copytree(FORMAT_1_EVENINGS, saves_folder().parent, dirs_exist_ok=True)


def setting_up(game, names=()):
    def opening(app):
        app.change_settings(players=names)
        app.set_up(game)

    return opening


def replaying(name):
    return lambda app: app.show_replay(Recording(fixture_match(name)))


POSES = {
    "menu-mma": Pose(lambda app: None),
    "menu-treari": Pose(with_saves, (until_row("continue"), "down", "down")),
    "menu-duel": Pose(lambda app: None, ("down", "down")),
    "settings": Pose(lambda app: None, (row("settings"), "down")),
    "matches": Pose(
        with_saves,
        (until_row("continue"), row("history"), row("matches"), until_row("mma-finished.json")),
    ),
    "setup": Pose(setting_up("treari", NAMES), (row("seat-7"), "escape")),
    "look": Pose(setting_up("treari"), (*"Ana", "enter", row("hair"))),
    "briefing": Pose(setting_up("mma", NAMES[:6]), ("enter",)),
    "recap": Pose(with_saves, (until_row("continue"), "enter")),
    "options": Pose(setting_up("mma"), (row("options"), "left", "down")),
    "pause": at(lambda: fixture_match("mma-unfinished"), "escape", "down"),
    "log": at(lambda: fixture_match("treari-unfinished"), "f3"),
    "rulebook": at(lambda: fixture_match("mma-unfinished"), "f1"),
    "gallery": Pose(lambda app: None, ("down", "f1", "down", "down", "right")),
    "readings": Pose(lambda app: None, (row("workshop"), "right", row("readings"), "right")),
    "circuit": Pose(with_evenings, (until_row("continue"), "down", "down", "down", "c")),
    "cup": Pose(lambda app: None, (row("cup"),)),
    "cup-under-way": Pose(with_evenings, (until_row("continue"), row("cup"))),
    "workshop": Pose(lambda app: None, (row("workshop"),)),
    "records": Pose(
        with_evenings, (until_row("continue"), row("history"), "enter", until_row("bot:easy"))
    ),
    "review": at(lambda: fixture_match("mma-finished"), "enter", row("review"), until_judged),
    "results": at(lambda: fixture_match("mma-finished"), "enter"),
    "results-crowded": at(lambda: fixture_match("duel-finished"), "enter"),
    "replay-mma": Pose(replaying("mma-finished"), ("down", "down")),
    "replay-treari": Pose(replaying("treari-finished"), ("down", "down", "down", "down")),
}
