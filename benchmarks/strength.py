"""How well each level of bot plays, and how long the hard one thinks."""

import time
from statistics import mean

import seeds
from benchmarks.lab import FIRST_SEED, share, simulate
from rules import GAMES
from rules.core.bots import playout

MATCHES = {"mma": 1000, "treari": 5000, "duel": 60_000}  # For two players.
MATCHES_FOR_FOUR = {"mma": 250, "treari": 500, "duel": 200}
TABLES = ("normal,random", "normal,easy", "hard,normal", "hard,normal,normal,normal")
MATCHES_A_TABLE_SIZE, TIMED_MATCHES = 300, 4


def ladder(game: str) -> None:
    for table in TABLES:
        players = table.split(",")
        games = MATCHES[game] if len(players) == 2 else MATCHES_FOR_FOUR[game]
        wins = simulate(game, players, games)["figures"]["players"]["0"]
        print(f"{game}, {table}, {games} matches: the first wins {share(wins)}")


def lap_limit(game: str) -> None:
    options = seeds.load(game).options
    reached = {
        seats: simulate(game, ["normal"] * seats, MATCHES_A_TABLE_SIZE)["lap_limit_reached"]
        for seats in range(options.min_players, options.max_players + 1)
    }
    print(f"{game}, at the lap limit, of {MATCHES_A_TABLE_SIZE} matches, by players: {reached}")


def thinking_time(name: str) -> None:
    game, rules, seconds = GAMES[name], seeds.load(name), []
    for seats in (2, 4, rules.options.max_players):
        for seed in range(FIRST_SEED, FIRST_SEED + TIMED_MATCHES):
            before = time.perf_counter()
            for _ in playout(game, game.start(rules, seats, seed), ["hard"] * seats, seed):
                seconds.append(time.perf_counter() - before)
                before = time.perf_counter()
    print(
        f"{name}, {len(seconds)} decisions of hard:"
        f" {mean(seconds):.4f} s on average, {max(seconds):.2f} s at most"
    )


if __name__ == "__main__":
    for each in GAMES:
        ladder(each)
        lap_limit(each)
        thinking_time(each)
