"""Drives the real app by keys, as its players would, and reads what they would see."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import wraps
from itertools import count

from textual.events import Key, MouseDown, MouseMove, MouseUp
from textual.keys import key_to_character

import seeds
from app.application import Sobremesa
from app.menus.learning import new_match as deal
from app.players import parse_players
from app.workshop import workbench
from rules.core.chance import Chance
from rules.core.match import Occasion
from screens.play.shown import Mode
from screens.table.screen import TableScreen
from screens.widgets.ordered_keys import RepeatFilter
from seeds.voice import Voice
from tests.screens.stepping import advice

_BY_THE_CLOCK = (Mode.BOT, Mode.ANIMATION, Mode.SCENE)
TableScreen.rest_after_skipping = 0  # The keys of a test come faster than a person's.


def in_app(test):
    """Lets a test be a coroutine."""

    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def make_app(opening=lambda app: None, language="en", plain=False, **settings):
    """An app that never waits: no animations, no pauses, and every key counts as fresh."""
    app = Sobremesa(language, plain=plain, opening=opening)
    unhurried = {"animations": False, "bot_pace": "instant", "tips": False}
    app.store.settings = replace(app.settings, **unhurried | settings)
    app.theme = app.settings.theme
    workbench.launch = lambda path: None  # No spreadsheet opens on the desktop.
    app.keys.repeats = RepeatFilter(0, 0, 0)
    app.fresh_seed = count(1).__next__  # The set-up screen and a rematch deal alike on every run.
    return app


def new_match(game, players="Ana,Luis", seed=1, rules=None, guided=False):
    """An opening for `make_app`."""
    seated = parse_players(players.split(","), Voice("en"), game)
    occasion = Occasion(guided=guided)
    return lambda app: app.seat_match(deal(rules or seeds.load(game), seated, seed, occasion))


def saved_match(match, path):
    """An opening at a `Match` that a test has brought to some point."""
    return lambda app: app.seat_match(match, path)


@asynccontextmanager
async def playing(opening=lambda app: None, size=(80, 24), **options):
    app = make_app(opening, **options)
    try:
        async with app.run_test(size=size) as pilot:
            driver = Driver(pilot)
            await driver.settle()
            try:
                yield driver
            finally:
                # As a real exit does. `run_test` would let an animation draw on a dismantled page.
                app.workers.cancel_all()
    finally:
        app.put_away()


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.keys = []
        self.curtains = 0
        self.claimed = None  # The last seat to say "that's me" on its own curtain.
        self.watch = lambda: None  # Called after every key.

    @property
    def flow(self):
        return self.app.screen.flow

    @property
    def mode(self):
        return self.flow.shown.mode if isinstance(self.app.screen, TableScreen) else None

    def text(self):
        """The frame, as the terminal would get it."""
        return "\n".join(strip.text for strip in self.strips())

    def strips(self):
        return self.app.screen._compositor.render_strips()

    def shows(self, words):
        """Whether the words are on the screen, even if wrapped."""
        return " ".join(words.split()) in " ".join(self.text().split())

    async def settle(self):
        """Until every message is handled and laid out. `Pilot.pause` sleeps, which is slow."""
        await self.pilot._wait_for_screen()
        for _ in range(2):  # A layout can set off a scroll, or another layout.
            await self.pilot._wait_for_screen()
            self.app.screen._on_timer_update()
        await self.pilot._wait_for_screen()

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                await asyncio.sleep(0.002)
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            hidden = self.mode is Mode.CURTAIN
            self._note_claim(key)
            self._send(key)
            await self.settle()
            self.keys.append(key)
            self.curtains += hidden and self.mode is Mode.QUESTION
            self.watch()

    async def burst(self, *keys):
        """All at once, as from a slow link or to a busy program."""
        for key in keys:
            self._send(key)
        await self.pilot.pause()
        await self.settle()

    async def click(self, x, y):
        for seat, name in enumerate(self.flow.voice.names if self.mode else ()):
            button = self.app.voice("table-curtain-press", player=name, digit=seat + 1)
            if button in self.text().splitlines()[y]:
                self._note_claim(str(seat + 1))
        for event in (MouseDown, MouseUp):
            self.app.post_message(event(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.settle()
        await self.settle()
        self.watch()

    def _send(self, key):
        self.app.post_message(Key(key, key if len(key) == 1 else key_to_character(key)))

    def _note_claim(self, key):
        if self.mode is Mode.CURTAIN and key == str(self.flow.shown.stack.seat + 1):
            self.claimed = self.flow.shown.stack.seat
        elif self.mode in _BY_THE_CLOCK and key.isdigit() and self.claimed is None:
            # A curtain may get in before the key.
            self.claimed = int(key) - 1 if 0 < int(key) <= len(self.flow.voice.names) else None

    async def hover(self, x, y):
        self.app.post_message(MouseMove(None, x, y, 0, 0, 0, False, False, False, x, y))
        await self.settle()
        await self.settle()
        self.watch()

    def place_of(self, words):
        """The column and row where those words begin."""
        lines = self.text().splitlines()
        return next((line.index(words), y) for y, line in enumerate(lines) if words in line)

    async def type(self, text):
        await self.press(*("space" if character == " " else character for character in text))

    async def lift_curtain(self):
        assert self.mode is Mode.CURTAIN
        await self.press(str(self.flow.shown.stack.seat + 1))

    async def choose(self, wanted):
        """Tab and Enter, to the choice with this label or card."""
        choices = self.flow.shown.stack.question.choices
        await self._pick(next(i for i, c in enumerate(choices) if wanted in (c.label, c.card)))

    async def pick_row(self, name):
        """On a list: down to the row with this name, and Enter."""
        await self.focus_row(name)
        await self.press("enter")

    async def seat(self, *names):
        """At a set-up's empty seats, or on its "add" row: new people, in the look first offered."""
        for name in names:
            await self.type(name)
            await self.press("enter", "enter")

    async def say_yes(self):
        await self.pick_row("yes")

    async def focus_row(self, name):
        menu = self.app.screen.query_one("Menu")
        index = [row.name for row in menu.rows].index(name)
        await self.press(*["down"] * ((index - menu.highlighted) % len(menu.rows)))

    async def step(self, chance):
        """One sensible step at the table, by Tab, Enter and digits: the advised move if this
        question leads to it, and otherwise any active choice."""
        if self.mode is Mode.BOT:
            made = self.flow.handle.moves_made
            await self.until(
                lambda: self.flow.handle.moves_made > made or self.mode is not Mode.BOT
            )
            self.watch()
        elif self.mode is Mode.CURTAIN:
            await self.lift_curtain()
        elif self.mode is Mode.QUESTION:
            await self._answer(chance)
        else:
            await self.press("enter")

    async def play_to_the_end(self, seed=1):
        """Up to the results screen."""
        chance = Chance(seed)
        while self.mode is not None:
            assert len(self.keys) < 20_000, "the match is going nowhere"
            await self.step(chance)

    async def _answer(self, chance):
        stack = self.flow.shown.stack
        question, index = stack.question, advice(self.flow).choice
        active = [
            i for i, choice in enumerate(question.choices) if not (choice.inactive or choice.spent)
        ]
        if index is None and question.digits and (not active or chance.below(2)):
            await self.press(str(chance.pick(list(question.digits)) + 1))
            return
        if index is None and stack.is_nested and not chance.below(len(active) + 1):
            await self.press("escape")
            return
        await self._pick(chance.pick(active) if index is None else index)

    async def _pick(self, index):
        stack = self.flow.shown.stack
        ahead = (index - stack.focus) % len(stack.question.choices)
        arrow = "tab" if 2 * ahead <= len(stack.question.choices) else "shift+tab"
        for _ in stack.question.choices:
            if stack.focus != index:
                await self.press(arrow)
        assert stack.focus == index, "Tab cannot reach that choice"
        await self.press("enter")
