"""Each finished match counts once, whatever happens to its save or to the database."""

import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import seeds
from app.store.book import Records
from app.store.files import records_path, saves_folder
from app.store.keeper import Keeper
from rules.core.actions import Concede
from rules.core.match import Occasion
from tests.fixtures import FORMAT_1
from tests.matches import encoded, match_of, stored


def won_by(winner, players="Ana,Luis", seed=1, **occasion):
    match = match_of("toy", players, seed)
    match.occasion = Occasion(**occasion)
    match.submit(Concede(seat=1 - players.split(",").index(winner)))
    return match


@pytest.fixture
def totals(run):
    def totals(*words):
        players = json.loads(run("records", "--json", *words).out)["players"]
        return {it["name"]: (it["wins"], it["matches"]) for it in players}

    return totals


def test_streaks_head_to_head_and_ratings(run):
    for seed, winner in enumerate(["Ana", "Ana", "Ana", "Luis", "Ana"]):
        Records().count(encoded(won_by(winner, seed=seed)))
    ana, luis = Records().players()
    assert (ana.wins, ana.matches, ana.streak, ana.best_streak) == (4, 5, 1, 3)
    assert (ana.ahead_of, ana.behind) == ({"Luis": 4}, {"Luis": 1})
    assert ana.games["toy"].rating > luis.games["toy"].rating
    assert "Luis 4–1" in run("records").out


def test_release_1s_matches_count_once_and_outlive_their_saves(totals):
    shutil.copytree(FORMAT_1, saves_folder())
    shutil.copy(FORMAT_1 / "duel-finished.json", saves_folder() / "copy.json")
    Keeper().delete(saves_folder() / "mma-finished.json")
    counted = totals()
    assert sum(wins for wins, _ in counted.values()) == 3
    shutil.rmtree(saves_folder())
    assert totals() == counted


def test_a_match_counts_as_it_ends_and_the_same_moves_played_again_count_again(totals):
    for _ in range(2):
        keeper, match = Keeper(), match_of("toy")
        keeper.keep(match)
        match.submit(Concede(seat=1))
        keeper.put_away()
    shutil.move(saves_folder(), kept := saves_folder().with_name("kept"))
    assert totals() == {"Ana": (2, 2), "Luis": (0, 2)}
    shutil.move(kept, saves_folder())
    assert totals() == {"Ana": (2, 2), "Luis": (0, 2)}


def test_guided_and_unfinished_matches_do_not_count(totals):
    stored(won_by("Ana", guided=True), "guided.json")
    stored(match_of("toy", moves=3), "unfinished.json")
    old_guide = match_of("duel", seed=147, moves=None, rules=seeds.load("duel", chance_digits=2))
    stored(old_guide, "release-1.json")
    assert totals() == {}


def test_programs_at_once_count_each_match_once():
    for seed in range(20):
        stored(won_by("Ana", seed=seed), f"{seed}.json")
    with ThreadPoolExecutor(4) as pool:
        counts = list(pool.map(lambda _: Records().players()[0].matches, range(4)))
    assert counts == [20] * 4


def test_names_are_renamed_merged_and_forgotten_for_good(totals, run):
    stored(won_by("Ana", circuit=0), "a.json")
    stored(won_by("Anita", "Anita,luis"), "b.json")
    assert totals("--rename", "LUIS", "Lucho") == {"Ana": (1, 1), "Anita": (1, 1), "Lucho": (0, 2)}
    assert totals("--rename", "Ana", "anita") == {"Anita": (2, 2), "Lucho": (0, 2)}
    assert Records().circuit_step("Anita", "toy") == 1
    assert totals("--forget", "Anita") == {"Lucho": (0, 2)}
    stored(won_by("Ana", circuit=0), "again.json")
    assert totals() == {"Lucho": (0, 2)}
    assert 'no records of "Eva"' in run("records", "--forget", "Eva").err


@pytest.mark.parametrize("damage", [lambda data: b"junk" * 99, lambda data: data[:5000]])
def test_a_damaged_database_is_kept_aside_with_a_notice(run, totals, damage):
    stored(won_by("Ana"))
    totals()
    records_path().write_bytes(broken := damage(records_path().read_bytes()))
    status, out, err = run("records")
    assert (status, "Ana: Won 1 of 1" in out, "records.damaged-1.sqlite3" in err) == (0, True, True)
    assert records_path().with_stem("records.damaged-1").read_bytes() == broken


def test_records_from_a_newer_version_are_left_alone_and_stop_no_match(run, totals):
    totals()
    with closing(sqlite3.connect(records_path())) as db:
        db.execute("PRAGMA user_version = 2")
    before, keeper = records_path().read_bytes(), Keeper()
    keeper.keep(won_by("Ana"))
    assert [told.key for told in keeper.put_away()] == ["file-in"]
    assert "newer Sobremesa" in run("records").err
    assert records_path().read_bytes() == before
