"""Plays the normal bot's moves through the real screens by the fewest keys, and counts them."""

from dataclasses import dataclass, field
from unittest.mock import patch

from rules import GAMES
from rules.core.bots import strategy_for
from screens.table.flow import Mode
from tests.screens.driver import new_match, playing


@dataclass
class Count:
    keys: int = 0
    curtains: int = 0
    # For a lone person: the keys between two of their turns in which nobody attacked them.
    waits: list[int] = field(default_factory=list)


async def count_match(game, players, seed, rules=None):
    """No hint is asked for on the screen, and nothing is hurried that would move on by itself."""
    strategy = strategy_for(GAMES[game])
    with patch.object(strategy, "hint", strategy.advise):
        async with playing(new_match(game, players, seed, rules)) as table:
            while table.mode is not Mode.OVER:
                assert len(table.keys) < 20_000, "the match is going nowhere"
                await fewest_keys(table)
    return Count(len(table.keys), table.curtains)


async def fewest_keys(table):
    flow = table.flow
    if flow.mode is Mode.BOT or (flow.mode is Mode.SCENE and flow.scene_passes):
        await table.until(lambda: flow.mode not in (Mode.BOT, Mode.SCENE) or waits_for_key(flow))
    elif flow.mode is Mode.CURTAIN:
        await table.lift_curtain()
    elif flow.mode is Mode.QUESTION:
        await table.press(advised_key(flow))
    else:
        await table.press("enter")


def waits_for_key(flow):
    return flow.mode is Mode.SCENE and not flow.scene_passes


def advised_key(flow):
    question, index = flow.stack.question, flow.advice().choice
    assert index is not None, f"{question.topic} does not lead to the advised move"
    return question.choices[index].key or "enter"
