"""Plays the hint's moves through the real screens by the fewest keys, and counts them."""

from dataclasses import dataclass, field
from unittest.mock import patch

from screens.play.shown import Mode
from tests.matches import match_of
from tests.screens.driver import new_match, playing
from tests.screens.stepping import advised, flow_of, step


@dataclass
class Count:
    keys: int = 0
    curtains: int = 0
    # For a lone person: the keys between two of their turns in which nobody attacked them.
    waits: list[int] = field(default_factory=list)


class Waits:
    """From a lone person's last choice in a turn to their first in the next."""

    def __init__(self, table):
        self._table, self._last, self.counted = table, None, []

    def note(self):
        flow, keys = self._table.flow, len(self._table.keys)
        lone, handle = flow.privacy.lone, flow.handle
        if lone is None or flow.shown.mode is not Mode.QUESTION:
            return
        if getattr(handle.view(), "turn", None) != lone:
            return
        if self._last:
            keys_then, moves_then = self._last
            since = [event for event in handle.events(since=moves_then) if event.opens]
            attacked = any(getattr(event, "rival", None) == lone for event in since)
            if any(event.opens == "turn" for event in since) and not attacked:
                self.counted.append(keys - keys_then)
        self._last = keys + 1, handle.moves_made


async def count_match(game, players, seed, rules=None):
    """No hint is asked for on the screen, and nothing is hurried that would move on by itself."""
    async with playing(new_match(game, players, seed, rules)) as table:
        waits = Waits(table)
        while table.mode is not Mode.OVER:
            waits.note()
            assert len(table.keys) < 20_000, "the match is going nowhere"
            await fewest_keys(table)
    return Count(len(table.keys), table.curtains, waits.counted)


def count_without_widgets(game, players, seed, rules=None):
    """The same count for a table of people, many times faster."""
    count, flow = Count(), flow_of(match_of(game, players, seed, rules=rules))
    while (mode := flow.shown.mode) is not Mode.OVER:
        count.keys += not passes_by_itself(flow)
        count.curtains += mode is Mode.CURTAIN
        step(flow)
    return count


def passes_by_itself(flow):
    """As it would with animations on, which is the default."""
    with patch.object(flow.result, "animated", True):
        return flow.shown.mode is Mode.SCENE and flow.watching.scene_passes


async def fewest_keys(table):
    flow = table.flow
    if flow.shown.mode is Mode.BOT or passes_by_itself(flow):
        step(flow)
        table.app.screen.redraw()
    elif flow.shown.mode is Mode.CURTAIN:
        await table.lift_curtain()
    elif flow.shown.mode is Mode.QUESTION:
        await table.press(key_for(flow, advised(flow)))
    else:
        await table.press("s" if flow.watching.can_hurry and flow.presenter.letters else "enter")


def key_for(flow, choice):
    """Its own key. One that has none counts as a single key too."""
    hurries = (
        it for it in flow.shown.stack.question.choices if it.then == choice.then and it.key == "s"
    )
    choice = next(hurries, choice)
    flow.shown.stack.focus = flow.shown.stack.question.choices.index(choice)
    return choice.key or "enter"
