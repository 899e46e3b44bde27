"""The real program in a pseudo-terminal: its start, its keys, its memory and its rest."""

import asyncio
import os
import re
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import mean, median, quantiles

import psutil

from app.store.save_format import load
from app.store.settings import Settings, store_settings
from benchmarks.looking_back import MATCHES, fill_records
from rules.core.chance import Chance
from tests.matches import match_of, stored
from tests.screens.driver import playing, saved_match
from tests.terminal import PROGRAM, Terminal

STARTS, SAVES, KEYS, IDLE_SECONDS = 15, 500, 80, 4
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self): yield Static("Settings")
Empty().run()
"""
FULL_TABLES = {"mma": "a,b,c,d,e,f", "treari": "a,b,c,d,e,f,g,h", "duel": "a,b,c,d,e,f,g,h"}
SIZES = ((80, 24), (120, 30), (200, 55))
CODES = {"enter": "\r", "escape": "\x1b[27u", "tab": "\t", "shift+tab": "\x1b[Z"}
END_OF_FRAME = re.compile(rb"\x1b\[\d+;\d+H$")  # Textual parks the cursor after each.
QUIET = 0.15  # Seconds without output, after which a repaint is over.
FRESH_ENTER = 1.15  # An Enter sooner after another is held back, in case it is a held key.


def first_paint(code: str, home: str) -> float:
    start = time.perf_counter()
    with Terminal(code=code, SOBREMESA_HOME=home) as terminal:
        while b"Settings" not in terminal.output:
            assert terminal.read(30)
        return time.perf_counter() - start


def compare_starts(empty_home: str, usual_home: str, full_home: str) -> None:
    starts = {
        "an empty Textual app": (EMPTY_APP, empty_home),
        "the menu, on a first run": (PROGRAM, empty_home),
        "the menu, with settings": (PROGRAM, usual_home),
        f"the menu, with {SAVES} saves and {MATCHES} records too": (PROGRAM, full_home),
    }
    rounds = [[first_paint(*start) for start in starts.values()] for _ in range(STARTS)]
    for index, label in enumerate(starts):
        seconds = median(each[index] for each in rounds)
        ratio = median(each[index] / each[0] for each in rounds)
        print(f"{label}: paints in {1000 * seconds:.0f} ms, {ratio:.2f} times the empty app's")


def midway(game: str) -> Path:
    """A new save, half-way through a match at a full table."""
    length = len(match_of(game, FULL_TABLES[game], moves=None).moves)
    return stored(match_of(game, FULL_TABLES[game], moves=length // 2))  # type: ignore[no-any-return]


async def sensible_keys(game: str) -> list[str]:
    async with playing(saved_match(load(path := midway(game))[0], path)) as table:
        chance = Chance(1)
        while len(table.keys) < KEYS and table.mode:
            await table.step(chance)
        return list(table.keys[:KEYS])


def at_the_table(game: str, size: tuple[int, int]) -> Terminal:
    terminal = Terminal("resume", midway(game), size=size, COLORTERM="truecolor")
    terminal.expect("Where you left it")
    terminal.press("\r")
    terminal.expect("Undo")
    while terminal.read(1):
        pass
    return terminal


def repaint(terminal: Terminal, key: str) -> float | None:
    """Seconds until the last byte that the key brings; None if it changes nothing."""
    start, end = time.perf_counter(), None
    terminal.send(CODES[key] if len(key) > 1 else key)
    while terminal.read(QUIET if end else 1):
        end = time.perf_counter()
    return end and end - start


def time_keys(game: str, keys: list[str], size: tuple[int, int]) -> None:
    store_settings(Settings(animations=False))  # Their frames would count as the key's.
    times = []
    with at_the_table(game, size) as terminal:
        for before, key in zip(["", *keys], keys, strict=False):
            time.sleep(FRESH_ENTER - QUIET if key == before == "enter" else 0)
            if seconds := repaint(terminal, key):
                times.append(1000 * seconds)
        process = psutil.Process(terminal.process.pid)
        process.cpu_percent()
        time.sleep(IDLE_SECONDS)
        idle, memory = process.cpu_percent(), process.memory_info().rss / 2**20
    print(
        f"{game}, {size[0]}×{size[1]}, {len(times)} keys: median {median(times):.0f} ms,"
        f" 95% within {quantiles(times, n=20)[-1]:.0f} ms; {memory:.0f} MiB, {idle:.1f}% idle"
    )


def count_frames(game: str) -> None:
    """Among bots, whose pauses part one animation from the next."""
    store_settings(Settings(bot_pace="fast"))
    words = ("play", game, "--players", "bot:normal,bot:normal,bot:normal", "--seed", 1)
    frames: list[float] = []
    with Terminal(*words, size=SIZES[1], COLORTERM="truecolor") as terminal:
        terminal.expect("Undo")
        end = time.perf_counter() + 25
        while time.perf_counter() < end:
            frames += [time.perf_counter()] * bool(END_OF_FRAME.search(terminal.read(0.1)[-12:]))
    gaps = [gap for one, other in pairwise(frames) if 0.008 < (gap := other - one) < 0.25]
    print(f"{game}, 120×30: {1 / mean(gaps):.0f} frames a second, over {len(gaps)} frames")


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program is compiled once.
    with tempfile.TemporaryDirectory() as folder:
        empty_home, usual_home, full_home = (f"{folder}/{it}" for it in ("empty", "usual", "full"))
        for home in (usual_home, full_home):
            os.environ["SOBREMESA_HOME"] = home
            store_settings(Settings(players=("Ana", "Luis")))
        finished = match_of("treari", "a,b,c,d", moves=None)  # None ends the search for Continue.
        for number in range(SAVES):
            stored(finished, f"{number}.json")
        fill_records()
        compare_starts(empty_home, usual_home, full_home)
        os.environ["SOBREMESA_HOME"] = empty_home
        for game in FULL_TABLES:
            keys = asyncio.run(sensible_keys(game))
            for size in SIZES:
                time_keys(game, keys, size)
            count_frames(game)


if __name__ == "__main__":
    main()
