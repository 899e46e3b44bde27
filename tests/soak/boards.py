"""Random choices deep into matches, with the table drawn and inspected for every focus.

It presses no keys, so it reaches far more positions than random keys do.
"""

import asyncio
from collections import Counter
from random import Random

from rules import GAMES
from rules.core.chance import Chance
from rules.core.match import Match, Player
from screens.play.shown import Mode
from screens.table.view_models import ViewModels
from screens.widgets.drawing import Drawing
from tests.matches import NAMES
from tests.screens.driver import playing
from tests.screens.stepping import step, wandering
from tests.soak import tables

BATCH = 200
_SIZES = [(80, 24), (80, 24), (120, 30), (200, 55)]


def run(seed, count):
    random, done = Random(seed), Counter()
    while done["steps"] < count:
        match = new_match(tables.GAMES[seed % len(tables.GAMES)], random)
        done += asyncio.run(look_through(match, random, count - done["steps"]))
    return done


def new_match(game, random):
    rules = tables.random_rules(game, random)
    names = random.sample(NAMES, tables.random_seats(rules, random))
    bots = (None, *(random.choice((None, None, None, "normal")) for _ in names[1:]))
    return Match.start(GAMES[game], rules, tuple(map(Player, names, bots)), random.getrandbits(30))


async def look_through(match, random, most_steps):
    done, choose = Counter(matches=1), wandering(Chance(random.getrandbits(30)))
    options = {"language": random.choice(("es", "en")), "animations": True, "bot_pace": "slow"}
    async with playing(
        lambda app: app.seat_match(match), random.choice(_SIZES), **options
    ) as table:
        flow = table.flow
        while flow.shown.mode is not Mode.OVER and done["steps"] < most_steps:
            done["boards"] += look_at_every_choice(table.app.screen, random)
            await table.settle()
            step(flow, choose)
            done["steps"] += 1
    return done


def look_at_every_choice(screen, random):
    flow = screen.flow
    if flow.shown.mode is Mode.ANIMATION:
        flow.result.progress = random.random()
    foci = (
        range(len(flow.shown.stack.question.choices))
        if flow.shown.mode is Mode.QUESTION
        else [None]
    )
    for focus in foci:
        if focus is not None:
            flow.shown.stack.focus = focus
        screen.redraw()
        targets = [it for drawing in screen.board.query(Drawing) for _, it in drawing.marks]
        if targets:
            screen.board.closeup(ViewModels(flow).board, random.choice(targets))
    return len(foci)
