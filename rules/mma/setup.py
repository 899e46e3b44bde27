"""The deal, what each seat sees of a match and what it does not, and a guess at the rest."""

from collections import Counter
from collections.abc import Hashable, Iterator

from rules.core.chance import Chance, derive
from rules.core.state import opening
from rules.core.values import projection, without
from rules.mma.play.rounds import fuel_needed
from rules.mma.play.scoring import playable
from rules.mma.ruleset import Rules
from rules.mma.state import NO_PLAN, UNANSWERED, Cards, Fighter, Plan, State, Table, View, among

_as_view, _as_state = projection(Table, View), projection(Table, State)


def deal(rules: Rules, seats: int, chance: Chance) -> State:
    deck, size = chance.shuffled(rules.deck), rules.options.starting_cards
    return State(
        **opening(rules, seats),
        phase="speciality",
        turn=0,
        fighters=(Fighter(prestige=rules.options.starting_prestige),) * seats,
        known=((),) * seats,
        hands=tuple(deck[seat * size : (seat + 1) * size] for seat in range(seats)),
        plans=(NO_PLAN,) * seats,
        deck=deck[seats * size :],
        basket=(),
    )


def make_view(state: State, seat: int | None) -> View:
    return _as_view(
        state,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        plan=NO_PLAN if seat is None else state.plans[seat],
        basket_top=state.basket[0] if state.basket else None,
        hand_sizes=state.hand_sizes,
        deck_size=len(state.deck),
        basket_size=len(state.basket),
    )


def secrets(state: State, seat: int) -> Counter[Hashable]:
    """The cards that a seat cannot see, by where they are, and what it cannot tell of a rival."""
    hidden: Counter[Hashable] = Counter(("deck", card) for card in state.deck)
    hidden.update(("basket", card) for card in state.basket[1:])
    for rival in state.rivals(seat):
        plan, unseen = state.plans[rival], without(state.hands[rival], *state.known[rival])
        hidden.update(("hand", rival, card) for card in unseen)
        hidden.update(("plan", rival, card) for card in plan.fuel + plan.triad)
        hidden.update((rival, *fact) for fact in _unknown_facts(state, rival))
    return hidden


def _unknown_facts(table: Table, seat: int) -> Iterator[tuple[Hashable, ...]]:
    """What a move can give away about a hand without showing any card of it."""
    fight, fighter = table.fight, table.fighters[seat]
    fighting = fight is not None and seat in fight.seats
    if seat not in seats_with_fuel(table):
        yield ("can fight",)
    if fighting and table.phase == "position" and not table.rules.options.fuel_optional:
        yield ("has fuel for the next round",)
    if fighter.injuries > 1:
        yield "has a physio for injuries", fighter.injuries
    # A cheat who is caught in a fight leaves it at once, and only the KO remains to tell of it.
    if not (table.under_way.rival(seat).tested if fighting else "test" in table.used):
        yield "would pass a test", fighter.knockouts


def seats_with_fuel(table: Table) -> tuple[int, ...]:
    """Those who, by being where they are, have shown that they hold what the round needs."""
    if table.rules.options.fuel_optional:
        return ()
    if table.phase == "commit":
        return table.under_way.seats
    return (table.turn,) if table.fight and table.phase in UNANSWERED else ()


def committed_seat(table: Table) -> int | None:
    """The challenged fighter, while their plan waits for the challenger's."""
    waiting = table.phase == "commit" and table.actor == table.turn
    return table.under_way.challenged.seat if waiting else None


def _seen_hands(view: View) -> list[Cards]:
    return [view.hand if seat == view.seat else known for seat, known in enumerate(view.known)]


def _top(view: View) -> Cards:
    return () if view.basket_top is None else (view.basket_top,)


def unseen_cards(view: View) -> Cards:
    """The cards that the viewer cannot place."""
    return without(
        view.rules.deck, *sum(_seen_hands(view), _top(view) + view.face_up + view.set_aside)
    )


def imagine(view: View, seed: int) -> State:
    chance = Chance(derive("imagine", seed))
    hands, unseen = _seen_hands(view), list(chance.shuffled(unseen_cards(view)))
    for seat in seats_with_fuel(view):
        if fuel_needed(view).isdisjoint(hands[seat]):
            card = among(tuple(unseen), fuel_needed(view))[0]
            unseen.remove(card)
            hands[seat] += (card,)
    for seat, size in enumerate(view.hand_sizes):
        hands[seat] += tuple(unseen.pop() for _ in range(size - len(hands[seat])))
    plans = [view.plan if seat == view.seat else NO_PLAN for seat in range(view.seats)]
    if (waiting := committed_seat(view)) is not None and waiting != view.seat:
        plans[waiting] = _any_plan(view, waiting, chance.shuffled(hands[waiting]))
    return _as_state(
        view,
        hands=tuple(hands),
        plans=tuple(plans),
        deck=tuple(unseen[: view.deck_size]),
        basket=_top(view) + tuple(unseen[view.deck_size :]),
        chance=chance.position,
    )


def _any_plan(table: Table, seat: int, hand: Cards) -> Plan:
    triad = among(hand, playable(table, seat))[: table.rules.options.triad_size]
    return Plan(among(hand, fuel_needed(table))[:1], triad)
