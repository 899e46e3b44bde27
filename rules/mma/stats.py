"""A finished match summed up: awards for its fighters, and numbers for the simulator."""

from collections.abc import Iterator, Sequence
from typing import get_args

from rules.core.events import Event
from rules.core.phrase import Named, Who
from rules.core.stats import Award, Stat, award, award_for_most, shares
from rules.core.values import only
from rules.mma import events as e
from rules.mma.cards import STYLES
from rules.mma.state import State, Table


def awards(view: Table, events: Sequence[Event]) -> Iterator[Award]:
    fights, rounds = only(e.FightEnded, events), only(e.RoundFought, events)
    knockouts = (it.winner for it in fights if it.finish in ("ko", "submission"))
    defences = (it.winner for it in rounds if it.victory == "defence")
    detectives = (test.seat for test in only(e.DopingTested, events) if test.caught)
    injured = (it.loser for it in rounds for _ in range(it.injuries))
    yield from award_for_most("mma-award-cheats-caught", detectives)
    yield from award_for_most("mma-award-comebacks", _comebacks(events))
    yield from _hardest_blow(rounds, view.rules.options.injury_margin)
    yield from award_for_most("mma-award-knockouts", knockouts)
    yield from award_for_most("mma-award-defences", defences, least=2)
    yield from award_for_most(
        "mma-award-cards-taken", (it.seat for it in only(e.Took, events)), least=3
    )
    yield from award_for_most("mma-award-injuries", injured, least=3)
    yield from award_for_most(
        "mma-award-refusals", (it.seat for it in only(e.Refused, events)), least=2
    )


def _comebacks(events: Sequence[Event]) -> Iterator[int | None]:
    """The winner of each fight who had lost its first round."""
    behind = None
    for event in events:
        if isinstance(event, e.RoundFought) and event.round == 1:
            behind = event.loser
        elif isinstance(event, e.FightEnded):
            if event.winner == behind:
                yield behind
            behind = None


def _hardest_blow(rounds: Sequence[e.RoundFought], least: int) -> Iterator[Award]:
    """For the widest margin of the match, unless two fighters share it."""
    margin = max((it.margin for it in rounds), default=0)
    widest = [it for it in rounds if it.margin == margin]
    if margin >= least and len({it.winner for it in widest}) == 1:
        winner, loser = widest[0].winner, widest[0].loser
        yield award("mma-award-hardest-blow", winner, rival=Who(loser), margin=margin)


def stats(state: State, events: Sequence[Event]) -> Iterator[Stat]:
    yield from _specialities(state)
    fights, rounds = only(e.FightEnded, events), only(e.RoundFought, events)
    refusals, turns = only(e.Refused, events), 1 + len(only(e.TurnBegan, events))
    scoring = sum(refusal.gain > 0 for refusal in refusals)
    yield Stat("pace", "turns-per-fight", turns, len(fights), percent=False)
    yield Stat("pace", "fights", len(fights), 1, percent=False)
    yield Stat("pace", "scoring-refusals", scoring, 1, percent=False)
    yield Stat("pace", "other-refusals", len(refusals) - scoring, 1, percent=False)
    tests = only(e.DopingTested, events)
    yield Stat("tests", "caught", sum(test.caught for test in tests), len(tests))
    yield from shares("finishes", get_args(e.Finish), [it.finish for it in fights])
    causes = [event.cause for event in only(e.Eliminated, events)]
    for cause in ("brutal", "knockouts"):
        yield Stat("exits", cause, causes.count(cause), len(fights))
    yield from shares("rounds", get_args(e.Victory), [it.victory for it in rounds])
    yield from _cards_played(state, events)
    yield from _cards_in_rounds(rounds)


def _specialities(table: Table) -> Iterator[Stat]:
    """How often each was picked, and how often its fighter won. A draw is nobody's win."""
    for style in dict.fromkeys(map(_row_of, table.rules.styles)):
        seats = [seat for seat, it in enumerate(table.fighters) if _row_of(it.speciality) == style]
        wins = sum(table.winners == (seat,) for seat in seats)
        yield Stat("specialities", style, wins, len(seats))
        yield Stat("picks", style, len(seats), table.seats)


def _row_of(style: str | None) -> str:
    """A list's own styles share a row."""
    return "" if style is None else style if style in STYLES else "own"


def _cards_played(state: State, events: Sequence[Event]) -> Iterator[Stat]:
    """By fighters and not by copies, since a technique comes back to be played again.

    No event names the cards that an eliminated fighter was dealt and never used.
    """
    held = {(seat, card) for seat, hand in enumerate(state.hands) for card in hand}
    played = {use for event in events for use in _uses(event)}
    for event in events:
        match event:
            case e.Received() | e.HandShown():
                held.update((event.seat, card) for card in event.cards)
            case e.TookFromBasket() | e.Took() | e.Discarded():
                held.add((event.seat, event.card))
    for seat, card in sorted(held | played):
        yield Stat("played", Named(card), int((seat, card) in played), 1)


def _uses(event: Event) -> list[tuple[int, str]]:
    """Each card that the event puts to use, with its player's seat."""
    match event:
        case e.RoundFought():
            return [(side.seat, card) for side in event.sides for card in _brought(side)]
        case e.Healed():
            return [(event.seat, card) for card in (event.card, event.physio) if card]
        case e.BulkRolled() | e.MoraleTraded():
            return [(event.seat, card) for card in event.cards]
    return []


def _brought(side: e.Side) -> tuple[str, ...]:
    return *side.fuel, *(played.card for played in side.triad)


def _cards_in_rounds(rounds: Sequence[e.RoundFought]) -> Iterator[Stat]:
    for result in rounds:
        for side in result.sides:
            for played in side.triad:
                if played.effect != "unplayed":
                    won = played.effect in ("scores", "comes-off")
                    yield Stat("pairs", Named(played.card), int(won), 1)
            for card in dict.fromkeys(_brought(side)):
                yield Stat("cards", Named(card), int(side.seat == result.winner), 1)
