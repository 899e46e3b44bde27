"""Random keys, clicks, resizes and detours through the real app: no crash, dead end or secret."""

import asyncio
from collections import Counter
from random import Random

from textual.events import Paste

from rules.core.chance import Chance
from screens.play.shown import Mode
from screens.widgets.page import is_too_small
from tests.matches import NAMES
from tests.screens.driver import new_match, playing
from tests.screens.secrecy import Watcher, with_marked_cards
from tests.soak import tables
from tests.soak.detours import DETOURS
from tests.soak.parsers import scraps

BATCH = 500
KEYS = [
    *["enter", "left", "right", "up", "down"] * 6,
    *["escape", "1", "2", "3"] * 2,
    *"456789ahluuiesqwrñ+",
    *["space", "tab", "backspace", "question_mark", "f2", "f4", "end", "pagedown", "shift"],
]
SIZES = [(80, 24), (80, 24), (81, 25), (99, 30), (116, 24), (120, 30), (200, 55), (30, 10)]
_WANDERING = 40  # Inputs away from the table, before the monkey is led back to one.
_PATIENCE = 150  # Sensible steps that must be enough to make a move.


def run(seed, count):
    return asyncio.run(Monkey(seed).play(count))


class Monkey:
    def __init__(self, seed, detours=0.02):
        self._detours = detours
        self._seed, self._random, self._done = seed, Random(seed), Counter()

    async def play(self, count):
        random = self._random
        options = {"language": ("es", "en")[self._seed % 2], "animations": random.random() < 0.3}
        async with playing(self._new_match(), **options) as driver:
            driver.app.exit = lambda *_: None
            watcher, away, chance = Watcher(driver), 0, Chance(self._seed)
            driver.watch = watcher
            while self._done["random inputs"] < count:
                await self._do_anything(driver)
                away = 0 if driver.mode else away + 1
                if away > _WANDERING:
                    self._new_match()(driver.app)
                    await driver.settle()
                    driver.watch()
                elif driver.mode and not is_too_small(driver.app.size) and random.random() < 0.12:
                    await self._make_a_move(driver, chance)
        return self._done + Counter({"undos": watcher.undos_seen, "hands": watcher.hands_seen})

    def _new_match(self):
        random, game = self._random, tables.GAMES[self._seed % len(tables.GAMES)]
        rules = with_marked_cards(tables.random_rules(game, random))
        names = random.sample(NAMES, tables.random_seats(rules, random))
        players = [names[0], *(random.choice((name, name, "bot:normal")) for name in names[1:])]
        return new_match(
            game, ",".join(players), random.getrandbits(30), rules, random.random() < 0.1
        )

    async def _do_anything(self, driver):
        random, (width, height) = self._random, driver.app.size
        self._done["random inputs"] += 1
        dice = random.random()
        if driver.mode and not is_too_small(driver.app.size) and random.random() < self._detours:
            await random.choice(DETOURS)(driver, random)
        elif dice < 0.02 or (is_too_small(driver.app.size) and dice < 0.5):
            await driver.pilot.resize_terminal(*random.choice(SIZES))
        elif dice < 0.10:
            await driver.click(random.randrange(width), random.randrange(height))
        elif dice < 0.11:
            await driver.hover(random.randrange(width), random.randrange(height))
        elif dice < 0.13:
            driver.app.post_message(Paste(scraps(random)))
        else:
            await driver.press(random.choice(KEYS))
            return
        await driver.settle()
        driver.watch()

    async def _make_a_move(self, driver, chance):
        """From wherever the random keys left it, the match can go on."""
        match, made = driver.app.match, len(driver.app.match.moves)
        if driver.app.screen.inspector.by_keys:
            await driver.press("escape")
        if driver.mode is Mode.QUESTION and driver.app.screen.prompt.box.value:
            await driver.press("escape")
        for _ in range(_PATIENCE):
            if not driver.mode or len(match.moves) > made:
                self._done["sensible moves"] += 1
                return
            await driver.step(chance)
        raise AssertionError(f"a dead end:\n{driver.text()}")
