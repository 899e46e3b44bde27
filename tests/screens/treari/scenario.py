"""Matches that start from a position built by hand, with the app or without it."""

from dataclasses import replace

from app.players import parse_players
from rules.core.match import Match
from rules.treari import actions
from rules.treari.game import GAME
from screens.play.shown import Mode
from seeds.voice import Voice
from tests.rules.treari.scenario import scenario
from tests.screens.driver import playing
from tests.screens.poses import at
from tests.screens.stepping import choice, step

FILLER = "shield punch militia shot healing-2 weapon-1 " * 6
_NAMES = ("Ana", "Luis", "Eva", "Marta")


def match_at(*sides, players=None, moves=(), deck=FILLER, **options):
    """Ana's turn. The combatants are numbered from 0 in the order given, seat after seat."""
    state = scenario(*sides, deck=deck, **options).state
    combatants = tuple(replace(one, id=number) for number, one in enumerate(state.combatants))
    state = replace(state, combatants=combatants, next_id=len(combatants))
    names = players.split(",") if players else _NAMES[: len(sides)]
    match = Match(GAME, parse_players(names, Voice("en")), 0, state)
    for move in moves:
        match.submit(move)
    return match


def dealt(rules, players, seed):
    return Match.start(GAME, rules, parse_players(players.split(","), Voice("en")), seed)


def attack(*charges, rival=1):
    """Each charge is an attacker that goes for the lives, or an attacker and its target."""
    pairs = (charge if isinstance(charge, tuple) else (charge, None) for charge in charges)
    sends = (actions.Send(attacker=attacker, target=target) for attacker, target in pairs)
    return (actions.Declare(rival=rival), *sends, actions.LAUNCH)


def seated(match, **options):
    """The real app at that match."""
    return playing(at(lambda: match).opening, **options)


def act(flow, *wanted):
    """Each in turn: a seat's digit, or the choice with that label or card. Any steps before it
    are watched first, but no curtain is lifted unasked."""
    for one in wanted:
        watch(flow)
        if isinstance(one, int):
            flow.answers.claim(one - 1)
        else:
            flow.answers.pick(choice(flow, one))


def watch(flow):
    """The sentences of the steps that are to come."""
    sentences = [step.scene.text for step in flow.result.to_come]
    while flow.shown.mode in (Mode.LOOK, Mode.SCENE):
        step(flow)
    return sentences


def let_bots_play(flow):
    while flow.shown.mode is Mode.BOT:
        step(flow)


def moves_of(match, since=0):
    return [(move.seat, move.action.kind) for move in match.moves[since:]]
