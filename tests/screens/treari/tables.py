"""Matches that start from a position built by hand."""

from dataclasses import replace

from rules.core.match import Match
from rules.treari import actions
from rules.treari.game import GAME
from screens.seating import parse_players
from seeds.voice import Voice
from tests.rules.treari.scenario import scenario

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


def attack(*charges, rival=1):
    """Each charge is an attacker that goes for the lives, or an attacker and its target."""
    pairs = (charge if isinstance(charge, tuple) else (charge, None) for charge in charges)
    sends = (actions.send(attacker=attacker, target=target) for attacker, target in pairs)
    return (actions.declare(rival=rival), *sends, actions.LAUNCH)
