"""A small builder of MMA positions, with loaded dice. Cards are written as "jab cross"."""

from dataclasses import replace
from functools import cache
from itertools import count

import pytest

import seeds
from rules import IllegalAction
from rules.core.actions import Concede
from rules.core.chance import Chance
from rules.core.values import replaced, without
from rules.mma import actions as a
from rules.mma.events import FightEnded, RoundFought
from rules.mma.game import GAME
from rules.mma.ruleset import Rules
from rules.mma.state import Fighter
from seeds.catalog import LANGUAGES
from seeds.voice import Voice
from tests.matches import NAMES, every_word

ANA, LUIS, INIGO, LI = range(4)
KIT = "stamina stamina stamina jab"  # Enough for a whole fight.


def cards(words):
    return tuple(words.split())


def filler(size):
    """A hand of that size that can fight."""
    return "stamina " * (size - 1) + "jab"


@cache
def rules_with(authors=False, **options):
    rules = seeds.load("mma", **options)
    if not authors:
        return rules
    return Rules.model_validate(rules.model_dump() | {"cards": every_word("mma").cards})


@cache
def loaded(dice):
    """A position in the stream of chance from which those dice fall."""
    return next(start for start in count() if falls(Chance(start), dice))


def falls(chance, dice):
    return all(chance.roll() == die for die in dice)


def scenario(*hands, basket="", deck=None, phase="turn", **options):
    """Ana's turn, after her draw. All are judokas, and a hand that is not given is the kit."""
    hands = tuple(map(cards, (*hands, KIT, KIT)[: max(2, len(hands))]))
    rules = rules_with(**options)
    rest = without(rules.deck, *sum(hands, cards(basket) + cards(deck or "")))
    return Scenario(
        replace(
            GAME.start(rules, len(hands), seed=0),
            phase=phase,
            fighters=(Fighter(prestige=5, speciality="judo"),) * len(hands),
            hands=hands,
            deck=rest if deck is None else cards(deck),
            basket=cards(basket),
        ),
        whole=deck is None,
    )


def duel(ana, luis, **options):
    """A fight about to start, between hands that also hold three stamina."""
    spare = " stamina" * 3
    return scenario(ana + spare, luis + spare, **options).fight()


class Scenario:
    def __init__(self, state, whole=True):
        self.state, self.events, self.whole = state, [], whole

    def set(self, seat, **record):
        fighter = replace(self.state.fighters[seat], **record)
        self.state = replace(self.state, fighters=replaced(self.state.fighters, seat, fighter))
        return self

    def do(self, *actions, dice=()):
        for action in actions:
            assert isinstance(action, Concede) or action in GAME.legal(self.state)
            self.state, events = GAME.apply(replace(self.state, chance=loaded(dice)), action)
            self.events += events
            assert not self.whole or list(GAME.broken_invariants(self.state)) == []
        return self

    def fight(self, rival=LUIS):
        return self.do(a.Challenge(rival=rival), a.Accept())

    def pick(self, words):
        return self.do(*(a.Pick(card=card) for card in cards(words)))

    def commit(self, words, dice=()):
        """Burns one stamina unless the words name some fuel."""
        fuel = "" if self.state.rules.fuel & set(cards(words)) else "stamina "
        return self.pick(fuel + words).do(a.Commit(), dice=dice)

    def round(self, challenger="jab", challenged="jab", dice=(2, 1)):
        return self.commit(challenged).commit(challenger, dice)

    def share(self):
        """Takes and keeps the first card on offer."""
        while self.state.phase in ("spoils", "keep"):
            self.do(GAME.legal(self.state)[0])
        return self

    def on(self, position="distance"):
        return self.share().do(a.ChoosePosition(position=position))

    def skip_to(self, seat):
        """Everyone does nothing until that seat's next turn, after the draw."""
        while True:
            if self.state.phase == "turn":
                self.do(a.EndTurn())
            if self.do(a.SkipDraw()).state.turn == seat:
                return self

    def refusal(self, action):
        """The reason's key, less its prefix."""
        assert action not in GAME.legal(self.state)
        with pytest.raises(IllegalAction) as refused:
            GAME.apply(self.state, action)
        reason = refused.value.reason
        assert GAME.why_not(self.view, action) == reason
        assert all(Voice(language, NAMES).say(reason) for language in LANGUAGES)
        return reason.key.removeprefix("mma-illegal-")

    def allows(self, action):
        return action in GAME.legal(self.state)

    def last(self, kind):
        return next((event for event in reversed(self.events) if isinstance(event, kind)), None)

    def hand(self, seat):
        return " ".join(sorted(self.state.hands[seat]))

    def each(self, field):
        return [getattr(fighter, field) for fighter in self.state.fighters]

    def terms(self, seat):
        return {term.modifier: term.amount for term in self.result.side(seat).terms}

    def effects(self, seat):
        return " ".join(played.effect for played in self.result.side(seat).triad)

    @property
    def view(self):
        return GAME.view(self.state, self.state.actor)

    @property
    def asked(self):
        return self.state.actor, self.state.phase

    @property
    def prestige(self):
        return self.each("prestige")

    @property
    def result(self):
        return self.last(RoundFought)

    @property
    def finish(self):
        ended = self.last(FightEnded)
        return ended and ended.finish


TRIAD = "jab cross knee"


def beating(margin, triad=TRIAD, **record):
    """At a table of three, Ana adds 7 to her die and wins round 1 by that margin."""
    table = scenario(f"strength stamina stamina {triad}", "stamina stamina hip-escape", "")
    lead = margin - 7 - 2 * record.get("injuries", 0)
    dice = (1 + max(lead, 0), 1 - min(lead, 0))
    return table.set(LUIS, **record).fight().round(f"strength stamina {triad}", "hip-escape", dice)


MORALE = "morale morale morale"
