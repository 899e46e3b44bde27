"""Duels brought to a chosen point, and a flow to ask them on."""

from dataclasses import replace
from typing import get_args

import seeds
from app.players import parse_players
from rules import GAMES
from rules.core.handle import Handle
from rules.core.match import Match
from rules.duel import understand
from rules.duel.ruleset import Options
from rules.duel.state import PARTS, Body
from seeds.voice import Voice
from tests.screens.driver import playing, saved_match
from tests.screens.stepping import settle

FIVE = "Marta,Luis,Eva,Íñigo,Pau"
EIGHT = "Maximiliano José,María Inmaculada,李雷,[/b],Íñigo,Eva,Bartolomé Andrés,Guillerminasanzz"


def body(hits="", guards=""):
    unhit = tuple(part for part in PARTS if part not in hits.split())
    return Body(unhit, tuple(part for part in PARTS if part in guards.split()))


def dead(killer=0):
    return Body((), killer=killer)


def duel(players="Ana,Luis", *said, bodies=None, seed=1, preset="standard", **options):
    """A match in which those moves have been spoken. `bodies` are by seat."""
    rules = seeds.load("duel", preset)
    rules = rules.model_copy(update={"options": rules.options.model_copy(update=options)})
    match = Match.start(GAMES["duel"], rules, parse_players(players.split(","), Voice("en")), seed)
    given = (bodies or {}).get
    whole = tuple(given(seat, Body()) for seat in range(match.state.seats))
    match.state = replace(match.state, bodies=whole)
    for words in said:
        match.submit(understand(words, Handle(match).view(), players.split(",")))
    return match


def say(flow, words):
    assert settle(flow).answers.pick_typed(words), flow.shown.remark
    settle(flow)


def steps(flow):
    """The sentences of the result that is on show."""
    return [step.scene.text for step in flow.result.to_come]


def random_options(chance):
    options = {}
    for name, field in Options.model_fields.items():
        if field.annotation is bool:
            options[name] = bool(chance.below(2))
        elif values := get_args(field.annotation):
            options[name] = chance.pick(values)
    numbers = {"bouts_to_win": 1 + chance.below(2), "upset_faces": chance.below(4)}
    return options | numbers | {"chance_digits": 2 + chance.below(8), "max_laps": 6}


def seated(match, tmp_path, **options):
    """The real app, at that match."""
    return playing(saved_match(match, tmp_path / "duel.json"), **options)
