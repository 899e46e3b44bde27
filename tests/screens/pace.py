"""Plays the normal bot's moves through the real screens by the fewest keys, and counts them."""

from dataclasses import dataclass, field
from unittest.mock import patch

from rules import GAMES
from rules.core.bots import strategy_for
from rules.core.handle import Handle
from rules.mma.actions import EndTurn
from rules.mma.bots.normal import can_take_a_fight
from rules.mma.legal import why_unfit
from screens.play.flow import Flow, Mode
from tests.matches import match_of
from tests.screens.driver import new_match, playing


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
        if lone is None or flow.mode is not Mode.QUESTION:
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
    strategy = strategy_for(GAMES[game])
    with patch.object(strategy, "hint", strategy.advise):
        async with playing(new_match(game, players, seed, rules)) as table:
            waits = Waits(table)
            while table.mode is not Mode.OVER:
                waits.note()
                assert len(table.keys) < 20_000, "the match is going nowhere"
                await fewest_keys(table)
    return Count(len(table.keys), table.curtains, waits.counted)


def count_without_widgets(game, players, seed, rules=None):
    """The same count for a table of people, many times faster."""
    strategy, count = strategy_for(GAMES[game]), Count()
    flow = Flow(Handle(match_of(game, players, seed, rules=rules)), "en")
    with patch.object(strategy, "hint", strategy.advise):
        while (mode := flow.mode) is not Mode.OVER:
            count.keys += not (mode is Mode.SCENE and flow.scene_passes)
            count.curtains += mode is Mode.CURTAIN
            if mode is Mode.CURTAIN:
                flow.claim(flow.stack.seat)
            elif mode is Mode.SCENE and flow.scene_passes:
                flow.next_scene()
            elif mode is not Mode.QUESTION:
                flow.go_on()
            elif (seat := seat_that_answers(flow)) is not None:
                flow.claim(seat)
            else:
                flow.pick(advised_choice(flow))
    return count


async def fewest_keys(table):
    flow = table.flow
    if flow.mode is Mode.BOT or (flow.mode is Mode.SCENE and flow.scene_passes):
        await table.until(lambda: flow.mode not in (Mode.BOT, Mode.SCENE) or waits_for_key(flow))
    elif flow.mode is Mode.CURTAIN:
        await table.lift_curtain()
    elif flow.mode is Mode.QUESTION:
        await table.press(advised_key(flow))
    else:
        await table.press("s" if flow.can_hurry and flow.mode is Mode.SCENE else "enter")


def waits_for_key(flow):
    return flow.mode is Mode.SCENE and not flow.scene_passes


def seat_that_answers(flow):
    """At a prompt for the whole table: the first person who would do more than it offers."""
    question = flow.stack.question
    offered = [choice.then for choice in question.choices if not choice.inactive]
    for seat, then in question.digits.items() if flow.has_secrets else ():
        own = then() if callable(then) else then
        ahead = flow.handle.supposing(getattr(own, "supposing", ()))
        if ahead.actor == seat and ahead.advice().action not in offered:
            return seat
    return None


def advised_key(flow):
    if (seat := seat_that_answers(flow)) is not None:
        return str(seat + 1)
    return advised_choice(flow).key or "enter"


def advised_choice(flow):
    """Of the choices that make the bot's move, the one that saves most later."""
    question, index = flow.stack.question, flow.advice().choice
    assert index is not None, f"{question.topic} does not lead to the advised move"
    advised = question.choices[index]
    alike = (each for each in question.choices if each.then == advised.then)
    if advised.then == EndTurn() and would_refuse_anyone(flow.handle.view(flow.stack.seat)):
        return next((each for each in alike if each.effect), advised)
    return next((each for each in alike if each.hurries), advised)


def would_refuse_anyone(view):
    return bool(why_unfit(view)) or not can_take_a_fight(view)
