"""The real program in a pseudo-terminal: its start, its keys, its memory and its rest."""

import asyncio
import os
import tempfile
import time
from statistics import median, quantiles

import psutil

from app.settings_file import store_settings
from rules.core.chance import Chance
from seeds.settings import Settings
from tests.matches import match_of, stored
from tests.screens.poses import all_poses, posed
from tests.terminal import PROGRAM, Terminal

STARTS, SAVES, KEYS, IDLE_SECONDS = 21, 500, 100, 10
EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self): yield Static("Settings")
Empty().run()
"""
CROWDED = ("mma-crowded-plan", "treari-crowded-turn", "duel-crowded-landing")
AT_A_POSE = """
from app.application import Sobremesa
from tests.screens.poses import all_poses
Sobremesa("es", opening=all_poses()[{!r}].opening).run()
"""
CODES = {"enter": "\r", "escape": "\x1b[27u", "right": "\x1b[C", "left": "\x1b[D"}
QUIET = 0.15  # Seconds without output, after which a repaint is over.
FRESH_ENTER = 1.0  # An Enter sooner after another is held back, in case it is a held key.


def first_paint(code: str, home: str) -> float:
    start = time.perf_counter()
    with Terminal(code=code, SOBREMESA_HOME=home) as terminal:
        while b"Settings" not in terminal.output:
            assert terminal.read(30)
        return time.perf_counter() - start


def compare_starts(empty_home: str, full_home: str) -> None:
    starts = {
        "an empty Textual app": (EMPTY_APP, empty_home),
        "the menu": (PROGRAM, empty_home),
        f"the menu with {SAVES} saves": (PROGRAM, full_home),
    }
    rounds = [[first_paint(*start) for start in starts.values()] for _ in range(STARTS)]
    for index, label in enumerate(starts):
        seconds = median(each[index] for each in rounds)
        ratio = median(each[index] / each[0] for each in rounds)
        print(f"{label}: paints in {1000 * seconds:.0f} ms, {ratio:.2f} times the empty app's")


async def sensible_keys(pose: str) -> list[str]:
    async with posed(all_poses()[pose]) as table:
        chance = Chance(1)
        while len(table.keys) < KEYS and table.mode:
            await table.step(chance)
        return list(table.keys[:KEYS])


def repaint(terminal: Terminal, key: str) -> float | None:
    """Seconds until the last byte that the key brings; None if it changes nothing."""
    start, end = time.perf_counter(), None
    terminal.send(CODES.get(key, key))
    while terminal.read(QUIET if end else 1):
        end = time.perf_counter()
    return end and end - start


def time_keys(pose: str, size: tuple[int, int]) -> None:
    keys, times = asyncio.run(sensible_keys(pose)), []
    with Terminal(code=AT_A_POSE.format(pose), size=size) as terminal:
        terminal.expect("Ayuda")
        while terminal.read(1):
            pass
        for before, key in zip(["", *keys], keys, strict=False):
            time.sleep(FRESH_ENTER - QUIET if key == before == "enter" else 0)
            if seconds := repaint(terminal, key):
                times.append(1000 * seconds)
    print(
        f"{pose}, {size[0]}×{size[1]}, {len(times)} keys: median {median(times):.0f} ms,"
        f" 95% within {quantiles(times, n=20)[-1]:.0f} ms"
    )


def weigh(game: str, players: str) -> None:
    """At a full table, far into a match."""
    length = len(match_of(game, players, moves=None).moves)
    with Terminal("resume", stored(match_of(game, players, moves=length * 3 // 4))) as terminal:
        terminal.expect("Help")
        for key in "12345678?":
            repaint(terminal, key)
        repaint(terminal, "escape")
        process = psutil.Process(terminal.process.pid)
        process.cpu_percent()
        time.sleep(IDLE_SECONDS)
        idle, memory = process.cpu_percent(), process.memory_info().rss / 2**20
    print(f"{game}, a full table: {memory:.0f} MiB, {idle:.1f}% of a core when idle")


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed program is compiled once.
    with tempfile.TemporaryDirectory() as empty_home, tempfile.TemporaryDirectory() as full_home:
        os.environ["SOBREMESA_HOME"] = full_home
        finished = match_of("treari", "a,b,c,d", moves=None)  # None ends the search for Continue.
        for number in range(SAVES):
            stored(finished, f"{number}.json")
        compare_starts(empty_home, full_home)
        os.environ["SOBREMESA_HOME"] = empty_home
        store_settings(Settings(animations=False))  # Their frames would count as the key's.
        for pose in CROWDED:
            for size in ((80, 24), (120, 40)):
                time_keys(pose, size)
        weigh("mma", "a,b,c,d,e,f")
        weigh("treari", "a,b,c,d,e,f,g,h")
        weigh("duel", "a,b,c,d,e,f,g,h")


if __name__ == "__main__":
    main()
