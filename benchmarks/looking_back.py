"""How long the records take to open."""

import os
import tempfile
import time
from random import Random
from sqlite3 import Connection
from statistics import median

from app.store.book import Records, count_match
from app.store.database import Database
from app.store.files import records_path, saves_folder
from app.store.finished import Finished, Seat
from rules import GAMES

MATCHES, NAMES = 10_000, 12


def fill_records() -> None:
    """Tables of four, from a dozen names."""
    random, names = Random(1), [f"Player {number}" for number in range(NAMES)]

    def fill(db: Connection) -> None:
        for number in range(MATCHES):
            table = enumerate(random.sample(names, 4), 1)
            seats = [Seat(name, place, place == 1, 9 - place, False) for place, name in table]
            count_match(Finished(str(number), random.choice(list(GAMES)), 9, None, seats), db)

    Database(records_path()).run(fill)


def time_records() -> None:
    fill_records()
    saves_folder().mkdir()
    for number in range(MATCHES):
        (saves_folder() / f"{number}.json").write_text("{}")
    seconds = []
    for _ in range(8):
        start = time.perf_counter()
        Records().players()
        seconds.append(time.perf_counter() - start)
    print(f"the records of {MATCHES} matches open in {median(seconds[1:]):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["SOBREMESA_HOME"] = home
        time_records()
