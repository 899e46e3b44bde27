import json
from random import Random

import pytest

import seeds
from app.lab import runner
from app.lab.report import Report
from app.lab.tally import Ratio, Result, Tally
from app.store.save_format import load
from rules import GAMES
from rules.core.phrase import Named
from rules.core.stats import Stat


def report(run, *words):
    status, out, _ = run("simulate", *words, "--json")
    assert status == 0
    return {key: value for key, value in json.loads(out).items() if key != "seconds"}


def test_a_seed_gives_the_same_result_with_any_jobs(run):
    words = ("treari", "--players", "normal,easy,random", "--games", 9, "--seed", 4)
    assert report(run, *words, "--jobs", 1) == report(run, *words, "--jobs", 2)


def test_players_rotate_through_the_seats(run, tmp_path):
    words = ("toy", "--players", "normal,easy,random", "--games", 30, "--jobs", 1)
    figures = report(run, *words, "--save-dir", tmp_path / "kept")
    matches = [load(tmp_path / "kept" / f"toy-{seed}.json")[0] for seed in range(1, 31)]
    assert [match.players[0].bot for match in matches[:3]] == ["normal", "random", "easy"]
    winners = [(m, *m.state.outcome.winners) for m in matches if len(m.state.outcome.winners) == 1]
    levels = [match.players[seat].bot for match, seat in winners]
    assert figures["wins_by_player"] == [
        levels.count(each) for each in ("normal", "easy", "random")
    ]
    assert figures["wins_by_seat"] == [[s for _, s in winners].count(seat) for seat in range(3)]
    assert figures["decisions"] == sum(len(match.moves) for match in matches)
    assert figures["draws"] == 30 - len(winners)
    assert all(match.replayed() for match in matches)


def test_the_lap_limit_is_counted(run):
    figures = report(run, "toy", "--games", 5, "--jobs", 1, "--set", "max_laps=1")
    assert (figures["lap_limit_reached"], figures["median_laps"]) == (5, 1)


def test_a_comparison_finds_only_real_differences(run):
    words = ("toy", "--games", 60, "--jobs", 1, "--against")
    assert report(run, *words, "standard")["real_differences"] == []
    assert report(run, *words, "guide")["real_differences"] == ["length.laps", "length.decisions"]
    assert "2 differences are larger than chance" in run("simulate", *words, "guide").out


@pytest.mark.parametrize("game", GAMES)
def test_the_report_has_bars_and_intervals(run, game):
    out = run("simulate", game, "--games", 4, "--jobs", 1, "--lang", "es").out
    assert "Victorias por asiento" in out
    assert "█" in out
    assert max(map(len, out.splitlines())) <= 100


def test_an_interrupted_run_reports_what_it_has(run, monkeypatch):
    play = runner.play

    def interrupted(experiment, number):
        if number == 7:
            raise KeyboardInterrupt
        return play(experiment, number)

    monkeypatch.setattr(runner, "play", interrupted)
    monkeypatch.setattr(runner, "batch_size", lambda *_: 1)
    status, out, err = run("simulate", "toy", "--games", 10**9, "--jobs", 1, "--json")
    assert (status, json.loads(out)["games"]) == (130, 7)
    assert "covers 7 matches" in err


def test_an_interruption_while_adding_up_leaves_no_match_half_counted(run, monkeypatch):
    words = ("duel", "--jobs", 1, "--against", "standard")
    whole, add = report(run, *words, "--games", 6), Ratio.__add__

    def interrupted(total, part):
        if total.matches == 6:
            raise KeyboardInterrupt
        return add(total, part)

    monkeypatch.setattr(Ratio, "__add__", interrupted)
    monkeypatch.setattr(runner, "batch_size", lambda *_: 3)
    cut = json.loads(run("simulate", *words, "--games", 30, "--json").out)
    assert cut == whole | {"interrupted": True, "seconds": cut["seconds"]}


@pytest.mark.parametrize("game", ["mma", "treari", "duel"])
def test_tallies_add_up_to_the_same_however_they_are_split(game):
    experiment = runner.Experiment(game, seeds.load(game).model_dump_json(), ("easy",) * 3, 7, 1)
    whole, parts = Tally(3), [Tally(3) for _ in range(4)]
    for number in range(7):
        result = runner.play(experiment, number)
        whole.add(result)
        parts[number // 3].add(result)
    joined = sum(parts, Tally(3))
    assert joined == whole
    assert list(joined.figures) == list(whole.figures)


@pytest.mark.parametrize(
    ("matches_a_second", "left", "size"),
    [(0, 500, 1), (0.5, 500, 1), (2000, 5000, 250), (2000, 400, 100), (2000, 40, 31), (2000, 5, 5)],
)
def test_batches_follow_the_pace_and_shrink_at_the_end(matches_a_second, left, size):
    assert runner.batch_size(matches_a_second, left, jobs=2) == size


def test_a_shares_interval_is_wilsons():
    tally = Tally(2, games=1000)
    assert tally.share(500).interval() == pytest.approx((0.469, 0.531), abs=0.001)
    assert tally.share(0).interval() == pytest.approx((0, 0.0038), abs=0.0001)


def test_intervals_cover_the_truth_though_a_matchs_fights_are_alike():
    random, covered = Random(1), 0
    for _ in range(300):
        ratio = Ratio()
        for _ in range(80):
            fights = random.randint(1, 12)
            ratio.add(fights * (random.random() < 0.3), fights)
        low, high = ratio.interval()
        covered += low <= 0.3 <= high
    assert 0.92 < covered / 300 < 0.98


def test_the_median_and_the_mean_of_laps():
    tally = Tally(2)
    for laps in (1, 2, 2, 5, 90):
        tally.add(Result((0, 1), (0, 1), "points", laps, 10, ()))
    assert (tally.median_laps, tally.mean_laps.value, tally.draws) == (2, 20, 5)


def test_a_sweep_compares_values_on_the_same_seeds(run, tmp_path):
    words = ("toy", "--games", 20, "--jobs", 1)
    swept = report(run, *words, "--sweep", "points_to_win=2..4")["sweep"]
    assert [each["value"] for each in swept] == ["2", "3", "4"]
    assert swept[1]["figures"] == report(run, *words, "--set", "points_to_win=3")["figures"]
    assert "length.laps" in swept[2]["real_differences"]
    out = run(
        "simulate", *words, "--sweep", "cards.whale.copies=1,9", "--output", tmp_path / "a.csv"
    ).out
    assert "copies=9" in out
    assert "copies=9,Wins by seat,Seat 1," in (tmp_path / "a.csv").read_text("utf-8")
    assert "from 2 to 10 values" in run("simulate", *words, "--sweep", "hand_size=1..99999").err


def found(wins, cards=()):
    """The opening sentences for that many wins by seat. A card is its wins in 100 matches."""
    tally, winners = Tally(2), [seat for seat in range(2) for _ in range(wins[seat])]
    for number, seat in enumerate(winners):
        stats = tuple(Stat("heroes", Named(card), number % 100 < won, 1) for card, won in cards)
        tally.add(Result((seat,), (0, 1), "last-standing", 5, 100, stats))
    experiment = runner.Experiment(
        "treari", seeds.load("treari").model_dump_json(), ("easy",) * 2, 1, 1
    )
    return " ".join(Report([experiment], [tally], "en").as_json()[0]["findings"])


def test_a_report_says_what_is_unfair_and_what_cannot_be_told_yet():
    assert "seat 1 wins 70% of the matches, and 50% would be fair" in found((70, 30))
    assert "cannot be told yet: that takes about 1100 matches" in found((55, 45))
    assert "The seats are fair" in found((1010, 990))


def test_noise_is_never_ranked():
    alike = [("hearsay", 55), ("truenorth", 45), ("tisane", 50)]
    assert "too few matches to rank" in found((50, 50), alike)
    assert "Above the rest: Rumour Queen." in found((1500, 1500), alike)


def test_an_authors_own_cards_are_marked_and_come_first(run):
    changes = ("--set", "cards.tisane.strength=5", "--set", "cards.hearsay.copies=3")
    out = run("simulate", "treari", "--games", 6, "--jobs", 1, *changes).out
    marked = {
        line.partition("(yours)")[0].strip() for line in out.splitlines() if "(yours)" in line
    }
    assert marked == {"Doc Remedy"}
    assert any("(yours)" in table.splitlines()[1] for table in out.split("\n\n") if "\n" in table)
