"""How long the records take to open."""

import os
import tempfile
import time
from random import Random
from statistics import median

from app.store.files import saves_folder
from app.store.records import Records
from app.store.results import Finished, Seat
from rules import GAMES

MATCHES, NAMES = 10_000, 12


def fill_records() -> None:
    """Tables of four, from a dozen names."""
    random, records = Random(1), Records()
    people = [records.people.meet(f"Player {number}").id for number in range(NAMES)]
    seats = [Seat(place, place == 1, True, 9 - place) for place in range(1, 5)]
    with records.transaction():
        for number in range(MATCHES):
            match = Finished(str(number), random.choice(list(GAMES)), 9, None, seats)
            records.results.add(match, random.sample(people, 4))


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
