"""The invariants of a state. Each check may rely on those before it."""

from collections import Counter
from collections.abc import Iterator

from rules.treari.play.abilities import MOST_PLAYED, candidates
from rules.treari.play.answers import answer_order, block_stands, shield_order
from rules.treari.play.field import field_of, find, strength
from rules.treari.play.lives import still_in
from rules.treari.play.turn import ON_OFFER
from rules.treari.setup import cards_in_sight
from rules.treari.state import Attack, State, most_fielded


def broken_invariants(state: State) -> Iterator[str]:
    for check in (_players, _fallen, _cards, _combatants, _phase, _attack, _threat, _asking):
        yield from check(state)


def _players(state: State) -> Iterator[str]:
    options = state.rules.options
    if not len(state.hands) == len(state.lives) == state.seats:
        yield "a seat is missing"
    if not all(0 <= lives <= options.lives_for(state.seats) for lives in state.lives):
        yield "the lives are out of range"
    if not state.outcome and (state.phase == "omen") != (not state.lives[state.turn]):
        yield "the turn is of a player who is out"
    if state.outcome is None and len(still_in(state, 0)) < 2:
        yield "the match should be over"
    for seat, lives in enumerate(state.lives):
        if not lives and (state.hands[seat] or field_of(state, seat)):
            yield "a player who is out has cards"
    if not 0 <= state.deployed <= most_fielded(state):
        yield "the count of combatants fielded is out of range"


def _fallen(state: State) -> Iterator[str]:
    if any(state.lives[seat] or not state.rules.fallen_play_on for seat in state.fallen):
        yield "a player has fallen who cannot have"
    if state.phase == "omen" and state.turn not in state.fallen:
        yield "the omens are offered to the wrong player"
    counts = (ON_OFFER,) if state.phase == "omen" else range(ON_OFFER)
    if len(state.omens) not in counts or Counter(state.omens) - Counter(state.rules.omens):
        yield "the omens are impossible"


def _cards(state: State) -> Iterator[str]:
    held = sum(state.hands, ())
    if Counter(held + state.deck + cards_in_sight(state)) != Counter(state.rules.deck):
        yield "cards were made or lost"
    if state.rules.event_cards.intersection(held):
        yield "an event is in a hand"
    for comeback, copies in Counter(state.comebacks).items():
        if state.hands[comeback.seat].count(comeback.card) < copies:
            yield "a hero that came back is not in that hand"
    if not 0 <= state.played <= MOST_PLAYED:
        yield "the count of cards played is out of range"


def _combatants(state: State) -> Iterator[str]:
    kinds, ids = state.rules.kinds, [combatant.id for combatant in state.combatants]
    numbers = [-1, *ids, state.next_id]
    if numbers != sorted(set(numbers)):
        yield "the combatants are out of order"
    for combatant in state.combatants:
        if kinds[combatant.card] not in (("hero",) if combatant.militia else ("hero", "militia")):
            yield "a card is on the field that cannot be"
        if any(kinds[card] != "militia" for card in combatant.militia) or any(
            kinds[card] != "weapon" for card in combatant.weapons
        ):
            yield "a combatant carries what it cannot"
        if min(combatant.boost, combatant.wounds) < 0 or strength(state.rules, combatant) < 1:
            yield "a strength is out of range"


def _phase(state: State) -> Iterator[str]:
    phase, attack = state.phase, state.attack
    if phase != "shield" and (attack is None) != (phase in ("main", "aim", "omen")):
        yield "the phase does not fit the attack"
    if (phase == "shield") != (state.threat is not None):
        yield "the phase does not fit the card in the air"
    if (phase == "call-off") != (attack is not None and attack.challenged is not None):
        yield "the phase does not fit the block"
    if phase == "aim" and not (state.combatants and candidates(state)):
        yield "there is no ability to aim"
    if state.outcome and phase != "main":
        yield "the match ended in the middle of a move"


def _attack(state: State) -> Iterator[str]:
    attack = state.attack
    if attack is None:
        return
    if attack.rival == state.turn or not state.lives[attack.rival] or not state.attacked:
        yield "the attack is not allowed"
    if not attack.charges and state.phase != "send":
        yield "the attack has no attackers"
    yield from _charges(state, attack)
    sent = [charge.attacker for charge in attack.charges]
    if attack.challenged is not None and not (attack.challenged in sent and block_stands(state)):
        yield "there is no block to call off"


def _charges(state: State, attack: Attack) -> Iterator[str]:
    parts = [(charge.attacker, charge.target, charge.blocker) for charge in attack.charges]
    ids = [one for part in parts for one in part if one is not None]
    if len(set(ids)) < len(ids):
        yield "a combatant is in the attack twice"
    for part in parts:
        attacker, target, blocker = (find(state, one) for one in part)
        if (
            (attacker and attacker.owner != state.turn)
            or (target and target.owner != attack.rival)
            or (blocker and blocker.owner == state.turn)
        ):
            yield "a combatant is on the wrong side"


def _threat(state: State) -> Iterator[str]:
    threat = state.threat
    if threat and not (
        state.rules.kinds[threat.card] in ("bolt", "punch", "shot")
        and state.lives[threat.seat]
        and find(state, threat.target)
    ):
        yield "the card in the air is impossible"


def _asking(state: State) -> Iterator[str]:
    asked = state.to_ask
    if state.phase in ("answer", "shield"):
        order = shield_order(state) if state.threat else answer_order(state, state.turn)
        if asked[:1] != (state.actor,) or Counter(asked) - Counter(order):
            yield "the wrong players are asked"
    elif asked or state.actor not in (None, state.turn):
        yield "it is another seat's turn"
