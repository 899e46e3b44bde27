"""Positions built by hand, with heroes of their own so that tuning the deck breaks no test."""

from dataclasses import replace
from functools import cache

import pytest

import seeds
from rules import IllegalAction
from rules.core.actions import Concede
from rules.core.bots import strategy_for
from rules.core.chance import Chance
from rules.treari import actions
from rules.treari.game import GAME
from rules.treari.play.field import field_of, strength
from rules.treari.ruleset import Rules
from rules.treari.state import Combatant
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.matches import every_word

NAMES = ("Ana", "Luis", "Eva", "Marta")
ANA, LUIS, EVA, MARTA = range(4)
# The ids of the combatants: Ana's first, second and third, then Luis's, Eva's and Marta's.
A1, A2, A3, L1, L2, L3, E1, E2, E3, M1, M2, M3 = range(12)
NEW = 12  # The first to arrive.

_IDLE = {"kind": "recruit"}  # It does nothing while the discards hold no militia.
_HEROES = {
    "two": (2, _IDLE),
    "three": (3, _IDLE),
    "four": (4, _IDLE),
    **{kind: (2, {"kind": kind, "amount": 2}) for kind in ("draw", "heal", "drain", "elusive")},
    **{kind: (2, {"kind": kind, "amount": 1}) for kind in ("attack", "defence", "heavy")},
    **{kind: (2, {"kind": kind}) for kind in ("stun", "wins-ties", "bolt-proof", "steady")},
}


def ability(line):
    """From `when what whom amount`, of which the last or the last two may be left out."""
    return dict(zip(("when", "what", "whom", "amount"), line.split(), strict=False))


@cache
def rules_with(new=(), authors=False, **options):
    """`new` is the abilities of a card called `new`: an event, or else a hero of strength 3."""
    data = seeds.load("treari", **options).model_dump()
    for key, (printed, written) in _HEROES.items():
        hero = {"kind": "hero", "strength": printed, "ability": written}
        data["cards"][key] = {"name": key.title(), "copies": 1, **hero}
    if authors:
        data["cards"] |= every_word("treari").model_dump()["cards"]
    if new:
        card = {"kind": "event"} if new[0].startswith("drawn") else {"kind": "hero", "strength": 3}
        data["cards"]["new"] = {"name": "New", "copies": 8, "ability": [*map(ability, new)], **card}
    return Rules.model_validate(data)


def side(field="", hand="", lives=12):
    """A player's cards by their ids; `three+militia` is a hero with what it carries."""
    return field.split(), tuple(hand.split()), lives


def scenario(*sides, deck="", discards="", lap=2, new="", **options):
    """Ana's turn. The deck is given from the top down, and the discards from the bottom up."""
    rules = rules_with(tuple(new.split(", ")) if new else (), **options)
    fields, hands, lives = zip(*sides, strict=True)
    combatants = tuple(
        _combatant(3 * seat + place, seat, *cards.split("+"))
        for seat, field in enumerate(fields)
        for place, cards in enumerate(field)
    )
    return Scenario(
        replace(
            GAME.start(rules, len(sides), seed=0),
            lap=lap,
            lives=lives,
            hands=hands,
            combatants=combatants,
            next_id=NEW,
            deck=tuple(reversed(deck.split())),
            discards=tuple(discards.split()),
        )
    )


def _combatant(number, seat, card, *gear):
    militia = tuple(one for one in gear if one == "militia")
    return Combatant(number, seat, card, militia, tuple(one for one in gear if one != "militia"))


class Scenario:
    def __init__(self, state):
        self.state, self.events = state, []

    def __getattr__(self, name):
        return getattr(self.state, name)

    @property
    def view(self):
        return GAME.view(self.state, self.actor)

    def play(self, *moves):
        for move in moves:
            assert move in GAME.legal(self.state)
            self.state, events = GAME.apply(self.state, move)
            self.events += events
        return self

    def send(self, *charges, rival=LUIS):
        """Each charge is an attacker that goes for the lives, or an attacker and its target."""
        self.play(actions.Declare(rival=rival))
        for charge in charges:
            attacker, target = charge if isinstance(charge, tuple) else (charge, None)
            self.play(actions.Send(attacker=attacker, target=target))
        return self

    def launch(self, *charges, rival=LUIS):
        return self.send(*charges, rival=rival).play(actions.LAUNCH)

    def ask(self, seat):
        while self.actor != seat:
            self.play(actions.PASS)
        return self

    def strike(self, card, target):
        """Play a card that nobody Shields."""
        self.play(actions.Strike(card=card, target=target))
        while self.threat:
            self.play(actions.PASS)
        return self

    def all_pass(self):
        while self.to_ask:
            self.play(actions.PASS)
        return self

    def end_turn(self, times=1):
        return self.play(*[actions.END_TURN] * times)

    def strengths(self):
        return [
            [strength(self.rules, one) for one in field_of(self.state, seat)]
            for seat in range(self.seats)
        ]

    def stunned(self):
        return [one.id for one in self.combatants if one.stunned]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def log(self, language="en"):
        return Voice(language, NAMES, self.rules).narrate(self.events)

    def refusal(self, move):
        """The reason's key, less its prefix, once it has been put into both languages."""
        assert move not in GAME.legal(self.state)
        with pytest.raises(IllegalAction) as refused:
            GAME.apply(self.state, move)
        reason = refused.value.reason
        assert all(Voice(language, NAMES, self.rules).say(reason) for language in LANGUAGES)
        return reason.key.removeprefix("treari-illegal-")

    def concede(self, seat):
        self.state, events = GAME.apply(self.state, Concede(seat=seat))
        self.events += events
        return self

    def hint(self):
        """The action, and its reason's key less its prefix."""
        action, reason = strategy_for(GAME).advise(self.view, GAME.legal(self.state), Chance(0))
        assert all(Voice(language, NAMES, self.rules).say(reason) for language in LANGUAGES)
        return action, reason.key.removeprefix("treari-hint-")

    def advice(self):
        advice = strategy_for(GAME).advise(self.view, GAME.legal(self.state), Chance(0))
        assert all(Voice(language, NAMES, self.rules).say(advice.reason) for language in LANGUAGES)
        return advice.action
