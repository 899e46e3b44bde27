"""Matches that start from a position built by hand, with the app or without it."""

from dataclasses import replace

from app.players import parse_players
from rules.core.handle import Handle
from rules.core.match import Match
from rules.treari import actions
from rules.treari.game import GAME
from screens.play.flow import Flow, Mode
from seeds.voice import Voice
from tests.rules.treari.scenario import scenario
from tests.screens.driver import playing
from tests.screens.poses import at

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


def flow_at(match, language="en", **options):
    return Flow(Handle(match), language, **options)


def pick(flow, *wanted):
    """Each in turn: a seat's digit, or the choice with that label or card."""
    for one in wanted:
        if isinstance(one, int):
            flow.claim(one - 1)
        else:
            flow.pick(choice(flow, one))


def choice(flow, wanted):
    assert flow.mode is Mode.QUESTION
    return next(one for one in flow.stack.question.choices if wanted in (one.label, one.card))


def let_bots_play(flow):
    while flow.mode is Mode.BOT:
        flow.submit(flow.handle.next_bot_move()(lambda: False))


def step(flow, chance):
    """Any one thing that the people at the keyboard could do."""
    if flow.mode is Mode.BOT:
        let_bots_play(flow)
    elif flow.mode is Mode.CURTAIN:
        flow.claim(flow.stack.seat)
    elif flow.mode is Mode.QUESTION:
        question = flow.stack.question
        active = [one for one in question.choices if not one.inactive]
        if question.digits and not (active and chance.below(3)):
            flow.claim(chance.pick(list(question.digits)))
        else:
            flow.pick(chance.pick(active))
    else:
        flow.go_on()


def moves_of(match, since=0):
    return [(move.seat, move.action.kind) for move in match.moves[since:]]
