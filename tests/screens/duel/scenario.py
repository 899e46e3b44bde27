"""Duels brought to a chosen point, and a flow to ask them on."""

from dataclasses import replace

import seeds
from rules import GAMES
from rules.core.handle import Handle
from rules.core.match import Match
from rules.duel import understand
from rules.duel.state import PARTS, Body
from screens.table.flow import Flow, Mode
from seeds.players import parse_players
from seeds.voice import Voice
from tests.screens.driver import playing, saved_match


def body(hits="", guards=""):
    unhit = tuple(part for part in PARTS if part not in hits.split())
    return Body(unhit, tuple(part for part in PARTS if part in guards.split()))


def dead(killer=0):
    return Body((), killer=killer)


def duel(players="Ana,Luis", *said, bodies=None, seed=1, **options):
    """A match in which those moves have been spoken. `bodies` are by seat."""
    rules = seeds.load("duel")
    rules = rules.model_copy(update={"options": rules.options.model_copy(update=options)})
    match = Match.start(GAMES["duel"], rules, parse_players(players.split(","), Voice("en")), seed)
    given = (bodies or {}).get
    whole = tuple(given(seat, Body()) for seat in range(match.state.seats))
    match.state = replace(match.state, bodies=whole)
    for words in said:
        match.submit(understand(words, Handle(match).view(), players.split(",")))
    return match


def flow_of(match, language="en", **options):
    return Flow(Handle(match), language, **options)


def settle(flow):
    """Past scenes and lessons, to whatever is asked next."""
    while flow.mode in (Mode.SCENE, Mode.LESSON, Mode.ANIMATION):
        flow.go_on()


def say(flow, words):
    assert flow.pick_typed(words), flow.remark
    settle(flow)


def choice(flow, label):
    return next(each for each in flow.stack.question.choices if each.label == label)


def pick(flow, label):
    flow.pick(choice(flow, label))
    settle(flow)


def labels(flow):
    return [each.label for each in flow.stack.question.choices]


def step(flow):
    """The hint's choice, a bot's move, or Enter."""
    if flow.mode is Mode.QUESTION:
        flow.pick(flow.stack.question.choices[flow.advice().choice])
    elif flow.mode is Mode.BOT:
        flow.submit(flow.handle.next_bot_move()(lambda: False))
    else:
        flow.go_on()


def seated(match, tmp_path, **options):
    """The real app, at that match."""
    return playing(saved_match(match, tmp_path / "duel.json"), **options)
