"""Each lap everyone lays a card face down. The highest scores, and all draw another."""

import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from pydantic import Field, model_validator

from rules.core import ruleset
from rules.core import state as core
from rules.core.actions import Action
from rules.core.chance import Chance, derive
from rules.core.errors import Refusal
from rules.core.events import Event, Secret, events_in
from rules.core.game import Game, Phase
from rules.core.model import BySeat, CardId, Seat
from rules.core.phrase import say
from rules.core.state import LAP_LIMIT, Outcome, at_lap_limit, opening
from rules.core.stats import Stat, award_for_most
from rules.core.values import evolve, projection, replaced, without


class Card(ruleset.Card):
    value: int = Field(ge=1, le=9)

    def describe(self, rules):
        return say("toy-card-text", value=self.value)


class Options(ruleset.Options):
    hand_size: int = Field(ge=1, le=15)
    points_to_win: int = Field(ge=1, le=20)


class Rules(ruleset.RuleSet):
    game: Literal["toy"]
    options: Options
    cards: Mapping[ruleset.CardKey, Card]

    @model_validator(mode="after")
    def _enough_for_the_deal(self):
        needed = self.options.hand_size * self.options.max_players
        if len(self.deck) < needed:
            raise Refusal(say("file-too-few-cards", needed=needed, cards=len(self.deck)))
        return self


@dataclass(frozen=True, kw_only=True)
class Table(core.Table):
    rules: Rules
    points: BySeat[int]


@dataclass(frozen=True, kw_only=True)
class State(Table, core.State):
    hands: tuple[tuple[CardId, ...], ...]
    laid: tuple[CardId, ...]
    deck: tuple[CardId, ...]

    @property
    def hand(self):
        return self.hands[self.actor]


@dataclass(frozen=True, kw_only=True)
class View(Table, core.View):
    hand: tuple[CardId, ...]
    face_down: int


class Lay(Action):
    kind: Literal["lay"] = "lay"
    card: CardId


class Laid(Event):
    seat: Seat


class Turned(Event):
    opens = "turn"
    cards: tuple[CardId, ...]
    winner: Seat | None


class Drew(Secret):
    card: CardId


as_view, as_state = projection(Table, View), projection(Table, State)


def lays(known):
    for card in dict.fromkeys(known.hand):
        yield Lay(card=card), None


def lay(state, action, step):
    seat = state.actor
    step.tell(Laid(seat))
    hands = replaced(state.hands, seat, without(state.hands[seat], action.card))
    state = evolve(state, hands=hands, laid=(*state.laid, action.card), actor=seat + 1)
    return turn_over(state, step) if state.actor == state.seats else state


class TopCard(Game):
    name = "toy"
    rule_set, state_type = Rules, State
    phases = MappingProxyType({"lay": Phase(lays, {Lay: lay}, private=True)})
    event_types = events_in(sys.modules[__name__])
    endings = ("points", LAP_LIMIT)

    def deal(self, rules, seats, chance):
        deck, size = chance.shuffled(rules.deck), rules.options.hand_size
        return State(
            **opening(rules, seats),
            phase="lay",
            points=(0,) * seats,
            hands=tuple(deck[seat * size : (seat + 1) * size] for seat in range(seats)),
            laid=(),
            deck=deck[seats * size :],
        )

    def why_absent(self, known, action):
        return say("toy-illegal-not-held")

    def secrets(self, state, seat):
        return Counter(state.rules.deck) - Counter(state.hands[seat])

    def concede(self, state, seat, step):
        """The match is too short to go on without anyone: the best of the rest wins."""
        rest = [other for other in range(state.seats) if other != seat]
        return evolve(state, actor=None, outcome=at_lap_limit(state.points, rest))

    def make_view(self, state, seat):
        hand = () if seat is None else state.hands[seat]
        return as_view(state, seat=seat, hand=hand, face_down=len(state.laid))

    def imagine(self, view, seed):
        chance = Chance(derive("imagine", seed))
        unseen = list(chance.shuffled(without(view.rules.deck, *view.hand)))

        def some(count):
            return tuple(unseen.pop() for _ in range(count))

        size = view.rules.options.hand_size
        hands = tuple(
            view.hand if seat == view.seat else some(size - (seat < view.face_down))
            for seat in range(view.seats)
        )
        laid = some(view.face_down)
        return as_state(view, hands=hands, laid=laid, deck=tuple(unseen), chance=chance.position)

    def standings(self, view):
        return view.points

    def is_in(self, view, seat):
        return True

    def broken_invariants(self, state):
        if Counter(sum(state.hands, state.laid + state.deck)) != Counter(state.rules.deck):
            yield "cards were made or lost"
        if not len(state.hands) == len(state.points) == state.seats:
            yield "a seat is missing"
        if state.actor not in (None, len(state.laid)):
            yield "it is another seat's turn"

    def awards(self, view, events):
        winners = (event.winner for event in events if isinstance(event, Turned))
        return award_for_most("toy-stat-points", winners)

    def stats(self, state, events):
        laps = [event for event in events if isinstance(event, Turned)]
        yield Stat("laps", "tied", sum(lap.winner is None for lap in laps), len(laps))


def turn_over(state, step):
    values = [state.rules.cards[card].value for card in state.laid]
    winner = values.index(max(values)) if values.count(max(values)) == 1 else None
    step.tell(Turned(state.laid, winner))
    points = tuple(score + (seat == winner) for seat, score in enumerate(state.points))
    deck = step.shuffled(state.deck + state.laid)
    for seat in range(state.seats):
        step.tell(Drew(seat, deck[seat]))
    hands = tuple((*hand, deck[seat]) for seat, hand in enumerate(state.hands))
    state = evolve(state, points=points, hands=hands, laid=(), deck=deck[state.seats :])
    if max(points) >= state.rules.options.points_to_win:
        return evolve(state, actor=None, outcome=Outcome((winner,), "points"))
    if state.lap == state.last_lap:
        return evolve(state, actor=None, outcome=at_lap_limit(points, range(state.seats)))
    return evolve(state, actor=0, lap=state.lap + 1)


GAME = TopCard()
