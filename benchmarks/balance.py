"""The standard rules' balance among normal bots, confirmed on fewer matches among hard ones."""

from typing import Any

from benchmarks.lab import share, simulate

TABLES = [  # The game, the level, the players, the matches and the preset.
    ("mma", "normal", 2, 4000, "standard"),
    ("mma", "normal", 4, 3000, "standard"),
    ("mma", "hard", 2, 500, "standard"),
    ("mma", "hard", 4, 1000, "standard"),
    ("treari", "normal", 2, 6000, "standard"),
    ("treari", "normal", 2, 6000, "even-start"),
    ("treari", "normal", 4, 3000, "standard"),
    ("treari", "hard", 2, 500, "standard"),
    ("treari", "hard", 4, 600, "standard"),  # Each takes a core ten seconds.
    ("treari", "hard", 4, 600, "even-start"),
    ("duel", "normal", 2, 10_000, "standard"),
    ("duel", "normal", 4, 10_000, "standard"),
    ("duel", "hard", 2, 10_000, "standard"),
]


def sum_up(report: Any) -> None:
    figures = report["figures"]
    print(f"  median laps: {report['median_laps']}")
    for table in ("seats", "specialities", "heroes", "cards"):
        if rows := sorted(figures.get(table, {}).items(), key=lambda row: row[1]["value"]):
            (worst, low), (best, high) = rows[0], rows[-1]
            print(f"  {table}: from {worst} {share(low)} to {best} {share(high)}")
    if report["game"] == "mma":
        print("  pace:", {row: round(it["value"], 1) for row, it in figures["pace"].items()})
        print(f"  brutal KOs: {share(figures['exits']['brutal'])}")


if __name__ == "__main__":
    for game, level, seats, games, preset in TABLES:
        print(f"{game}, {preset}, {seats} × {level}, {games} matches")
        sum_up(simulate(game, [level] * seats, games, "--rules", preset))
