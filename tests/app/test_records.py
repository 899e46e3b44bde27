"""Each finished match counts once and rightly, whatever happens to its save or to the database."""

import errno
import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

import seeds
from app.store import results
from app.store.database import FORMAT
from app.store.files import records_path, saves_folder
from app.store.records import Records
from app.store.store import Store
from rules.core.actions import CallLastLap, ChangeSeat, Concede
from rules.core.errors import Refusal
from rules.core.match import Occasion
from rules.core.recording import Recording
from tests.fixtures import FORMAT_1
from tests.matches import match_of, played_on, stored


def won_by(winner, players="Ana,Luis", seed=1, *first, game="toy", rules=None, **occasion):
    match = match_of(game, players, seed, rules=rules)
    match.occasion = Occasion(**occasion)
    for action in (*first, Concede(seat=1 - players.split(",").index(winner))):
        match.submit(action)
    return match


def everyone():
    return {record.person.name: record for record in Records().players()}


@pytest.fixture
def totals(run):
    def totals(*words):
        players = json.loads(run("records", "--json", *words).out)["players"]
        return {it["name"]: (it["wins"], it["matches"]) for it in players}

    return totals


def test_streaks_head_to_head_and_ratings(run):
    for seed, winner in enumerate(["Ana", "Ana", "Ana", "Luis", "Ana"]):
        Records().count(won_by(winner, seed=seed, edition="standard"))
    ana, luis = Records().players()
    assert (ana.wins, ana.matches, ana.streak, ana.best_streak) == (4, 5, 1, 3)
    assert (ana.ahead_of, ana.behind) == ({luis.person: 4}, {luis.person: 1})
    assert ana.games["toy"].rating > luis.games["toy"].rating
    assert len(ana.games["toy"].ratings) == 5
    assert "Luis 4–1" in run("records").out


def test_places_are_the_order_of_going_out_so_who_never_wins_is_rated_low():
    for seed in range(8):
        match = match_of("treari", "bot:random,bot:normal,Ana", seed)
        match.submit(Concede(seat=0))
        match.submit(Concede(seat=1 + seed % 2))
        stored(match, f"{seed}.json")
        assert Recording(match).places() == ((3, 2, 1), (3, 1, 2))[seed % 2]
    ratings = {name: it.games["treari"].rating for name, it in everyone().items()}
    assert ratings["bot:random"] < 1000 < min(ratings["bot:normal"], ratings["Ana"])


def test_each_level_and_each_rival_is_one_player_whatever_it_is_called(totals):
    for seed, bot in enumerate(["bot:easy", "bot:hard", "bot:easy:Pepe", "bot:chispa"]):
        stored(won_by("Ana", f"Ana,{bot}", seed, game="duel"), f"{seed}.json")
    assert totals() == {"Ana": (4, 4), "bot:easy": (0, 2), "bot:hard": (0, 1), "Chispa": (0, 1)}
    assert "bot:easy" not in totals("--forget", "easy bot")


def test_rules_of_ones_own_count_as_played_but_give_no_rating_and_no_best():
    stored(match_of("mma", moves=None, rules=seeds.load("mma", prestige_to_win=6)))
    for record in everyone().values():
        played = record.games["mma"]
        assert (played.matches, played.ratings, played.best_score) == (1, [], 0)
        assert played.quickest_win is None


def test_a_seat_that_changed_hands_is_not_rated_and_the_others_are():
    match = match_of("toy", "Ana,Luis,Eva")
    match.submit(ChangeSeat(seat=0, bot="hard"))
    stored(played_on(match, None))
    rated = {name: bool(it.games["toy"].ratings) for name, it in everyone().items()}
    assert rated == {"Ana": False, "Luis": True, "Eva": True}


@pytest.mark.parametrize(
    ("trick", "cleared"),
    [
        ((), 1),
        ((ChangeSeat(seat=1, bot=None),), 0),
        ((ChangeSeat(seat=0, bot="hard"),), 0),
        ((CallLastLap(),), 0),
    ],
)
def test_a_step_is_won_only_against_the_rival_and_to_the_end(trick, cleared):
    house = seeds.load("duel", "house")
    stored(won_by("Ana", "Ana,bot:chispa", 1, *trick, game="duel", rules=house, circuit=0))
    ana = everyone()["Ana"].games["duel"]
    assert (ana.matches, ana.steps_cleared, len(ana.ratings)) == (1, cleared, cleared)


def test_bouts_are_no_best_finish(run):
    stored(match_of("duel", moves=None, rules=seeds.load("duel", "house")))
    out = run("records").out
    assert "rated" in out
    assert "Best finish" not in out


def test_format_1s_saves_count_once_and_outlive_their_files(totals):
    shutil.copytree(FORMAT_1, saves_folder())
    shutil.copy(FORMAT_1 / "duel-finished.json", saves_folder() / "copy.json")
    Store().delete(saves_folder() / "mma-finished.json")
    counted = totals()
    assert sum(wins for wins, _ in counted.values()) == 3
    shutil.rmtree(saves_folder())
    assert totals() == counted


def test_a_match_counts_as_it_ends_and_the_same_moves_played_again_count_again(totals):
    for _ in range(2):
        store, match = Store(), match_of("toy")
        store.put_in_play(match)
        match.submit(Concede(seat=1))
        store.put_away()
    shutil.move(saves_folder(), kept := saves_folder().with_name("kept"))
    assert totals() == {"Ana": (2, 2), "Luis": (0, 2)}
    shutil.move(kept, saves_folder())
    assert totals() == {"Ana": (2, 2), "Luis": (0, 2)}


def test_a_match_that_ended_on_a_full_disk_goes_home_and_counts(
    home, tmp_path, monkeypatch, run, totals
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("app.store.autosave._LAST_TRIES", 1)
    home.write_text("nothing can be written under it")
    store, match = Store(), match_of("toy")
    store.put_in_play(match)
    match.submit(Concede(seat=1))
    (rescue,) = (it.arguments["path"] for it in store.put_away() if it.key == "saves-rescued")
    home.unlink()
    assert run("resume", rescue, "--text").status == 0
    assert len(list(saves_folder().glob("*.json"))) == 1
    assert not list(tmp_path.glob("sobremesa-*"))
    assert totals() == {"Ana": (1, 1), "Luis": (0, 1)}


def test_a_result_is_written_whole_or_not_at_all(monkeypatch, totals):
    def fail(*_):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patched, pytest.raises(Refusal):
        patched.setattr(results.Results, "_rate", fail)
        Records().count(won_by("Ana"))
    assert (totals(), Records().people.known()) == ({}, [])


def test_guided_practice_and_unfinished_matches_do_not_count(totals):
    stored(won_by("Ana", guided=True), "guided.json")
    stored(won_by("Ana", practice=True), "practice.json")
    stored(match_of("toy", moves=3), "unfinished.json")
    old_guide = match_of("duel", seed=147, moves=None, rules=seeds.load("duel", chance_digits=2))
    stored(old_guide, "unmarked.json")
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
    assert everyone()["Anita"].games["toy"].steps_cleared == 1
    assert totals("--forget", "Anita") == {"Lucho": (0, 2)}
    stored(won_by("Ana", circuit=0), "again.json")
    assert totals() == {"Lucho": (0, 2)}
    assert 'no records of "Eva"' in run("records", "--forget", "Eva").err
    assert b"Anita" not in records_path().read_bytes()


def test_a_new_name_follows_somebody_into_a_match_under_way(totals):
    store, match = Store(), match_of("toy")
    store.put_in_play(match)
    store.rename(store.records.people.named("Ana"), "Anita")
    match.submit(Concede(seat=1))
    store.put_away()
    assert totals() == {"Anita": (1, 1), "Luis": (0, 1)}


@pytest.mark.parametrize(
    "damage", [lambda data: b"junk" * 99, lambda data: data[:5000], lambda data: b""]
)
def test_damage_costs_no_rename_and_no_old_result(run, totals, damage):
    gone = stored(won_by("Ana"), "gone.json")
    stored(won_by("Eva", "Eva,Luis"), "kept.json")
    totals("--rename", "Ana", "Anita", "--forget", "Eva")
    gone.unlink()
    stored(won_by("Luis", "Anita,Luis", 2), "since.json")
    records_path().write_bytes(broken := damage(records_path().read_bytes()))
    assert "records.damaged-1.sqlite3" in run("records").err
    assert records_path().with_stem("records.damaged-1").read_bytes() == broken
    assert totals() == {"Anita": (1, 2), "Luis": (1, 3)}


def test_with_no_good_copy_the_records_begin_again_from_the_saves(run, totals):
    stored(won_by("Ana"))
    totals()
    for path in records_path().parent.glob("*.sqlite3"):
        path.write_bytes(b"junk" * 99)
    assert "begun again" in run("records").err
    assert totals() == {"Ana": (1, 1), "Luis": (0, 1)}


def test_changed_bytes_crash_nothing_and_what_sqlite_sees_is_mended(run, totals):
    for seed in range(4):
        stored(won_by("Ana", seed=seed), f"{seed}.json")
    right, random = totals(), Random(1)
    files = {path: path.read_bytes() for path in records_path().parent.glob("*.sqlite3")}
    sound = files[records_path()]
    used, mended = [place for place, byte in enumerate(sound) if byte], 0
    for _ in range(40):
        broken = bytearray(sound)
        for place in random.sample(used, 3):
            broken[place] = random.randrange(256)
        for path, data in (files | {records_path(): broken}).items():
            path.write_bytes(data)
        status, _, err = run("records")
        assert status == 0 or "newer Sobremesa" in err
        if "damaged" in err:
            mended += 1
            assert totals() == right
    assert mended > 20


def test_records_from_a_newer_version_are_left_alone_and_stop_no_match(run, totals):
    totals()
    with closing(sqlite3.connect(records_path())) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before, store = records_path().read_bytes(), Store()
    store.put_in_play(won_by("Ana"))
    assert [told.key for told in store.put_away()] == ["file-in"]
    assert "newer Sobremesa" in run("records").err
    assert records_path().read_bytes() == before


def test_a_tip_comes_once_to_each_person_and_can_be_turned_off():
    def asked(players, **settings):
        store, match = Store(), match_of("toy", players)
        store.change_settings(**settings)
        store.put_in_play(match)
        answers = [store.is_news(match, seat, "toy-tip-play") for seat in (0, 1, 0)]
        store.put_away()
        return answers

    assert asked("Ana,Luis") == [True, True, False]
    assert asked("Eva,Ana", tips=False) == [False, False, False]
    assert asked("Eva,Ana", tips=True) == [True, False, False]
