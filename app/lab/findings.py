"""What a report opens with: what is unfair, too long or dead weight, and what is not yet known."""

from collections.abc import Iterator
from itertools import permutations
from math import ceil, floor, log10
from statistics import median
from typing import Literal, NamedTuple

from app.lab.entries import Entries, Entry
from app.lab.runner import Experiment
from app.lab.tally import Ratio, Tally
from app.own_bots.process import BotFile
from rules.core.phrase import Phrase, say
from rules.core.state import LAP_LIMIT

DECISION_SECONDS = 6  # Assumed of people, with the passing of the keyboard.
_LONG_MINUTES = 45
_SEAT_POINTS, _CARD_POINTS = 3, 5  # The smallest gaps worth telling.
_DEAD_SHARE = 0.25  # A card that is played less often than this is dead weight.
_MOST_NAMED = 5
Verdict = Literal["stronger", "weaker", "unknown"]


def findings(tally: Tally, found: Entries) -> Iterator[Phrase]:
    if not tally.games:
        return
    yield from _seats(tally)
    minutes = max(1, round(tally.mean_decisions.value * DECISION_SECONDS / 60))
    facts = {"decisions": round(tally.mean_decisions.value), "seconds": DECISION_SECONDS}
    yield say("lab-found-length", minutes=minutes, long=minutes > _LONG_MINUTES, **facts)
    if stalled := tally.endings[LAP_LIMIT]:
        yield say("lab-found-stalls", count=stalled, games=tally.games)
    for table in dict.fromkeys(table for (table, _), entry in found.items() if entry.is_card):
        cards = [entry for key, entry in found.items() if key[0] == table]
        yield from _dead_weight(cards) if table == "played" else _standing_out(cards, tally.games)


def _seats(tally: Tally) -> Iterator[Phrase]:
    shares = [tally.share(tally.wins_by_seat[seat]) for seat in range(tally.seats)]
    fair = (tally.games - tally.draws) / tally.games / tally.seats
    tries = tally.seats if tally.seats > 2 else 1  # Of two seats, each tells the other.
    seat = max(range(tally.seats), key=lambda it: (round(abs(shares[it].value - fair), 9), -it))
    times = shares[seat].times_more_to_tell(_SEAT_POINTS / 100, tries)
    if shares[seat].stands_apart_from(fair, tries):
        facts = {"share": round(100 * shares[seat].value), "fair": round(100 * fair)}
        yield say("lab-found-unfair", seat=seat + 1, **facts)
    elif times > 1:
        yield say("lab-found-seats-unknown", points=_SEAT_POINTS, games=_about(times * tally.games))
    else:
        yield say("lab-found-fair")


def _dead_weight(cards: list[Entry]) -> Iterator[Phrase]:
    if dead := [card for card in cards if card.ratio.interval(len(cards))[1] < _DEAD_SHARE]:
        yield say("lab-found-dead", cards=_names(dead))
    elif all(card.ratio.interval()[0] > _DEAD_SHARE for card in cards):
        yield say("lab-found-none-dead")


def _standing_out(cards: list[Entry], games: int) -> Iterator[Phrase]:
    table = cards[0].title
    for rank, key in ((1, "lab-found-above"), (-1, "lab-found-below")):
        if apart := [card for card in cards if card.rank == rank]:
            yield say(key, table=table, cards=_names(apart))
    if any(card.rank for card in cards):
        return
    times = median(card.ratio.times_more_to_tell(_CARD_POINTS / 100, len(cards)) for card in cards)
    if times > 1:
        yield say(
            "lab-found-too-few", table=table, points=_CARD_POINTS, games=_about(times * games)
        )
    else:
        yield say("lab-found-alike", table=table)


def _names(cards: list[Entry]) -> tuple[str | Phrase, ...]:
    more = len(cards) - _MOST_NAMED
    names = (card.label for card in cards[:_MOST_NAMED])
    return (*names, say("lab-found-more", count=more)) if more > 0 else tuple(names)


def _about(number: float) -> int:
    """Rounded up to two figures."""
    unit = int(10 ** max(0, floor(log10(number)) - 1))
    return ceil(number / unit) * unit


class Versus(NamedTuple):
    """Of the matches that one of the two won, equals would win half each, whoever else plays."""

    player: int
    rival: int
    wins: int
    losses: int
    low: float
    high: float
    verdict: Verdict


def versus(experiment: Experiment, tally: Tally) -> list[Versus]:
    """Whether each user's bot is really stronger than each of the others at its table.

    The intervals allow for how many pairs are compared.
    """
    is_own = [isinstance(player, BotFile) for player in experiment.players]
    everyone = permutations(range(tally.seats), 2)
    pairs = [(one, it) for one, it in everyone if is_own[one] and (one < it or not is_own[it])]
    found = []
    for player, rival in pairs:
        wins, losses = tally.wins_by_player[player], tally.wins_by_player[rival]
        low, high = Ratio.of(wins, wins + losses).interval(len(pairs))
        verdict: Verdict = "stronger" if low > 0.5 else "weaker" if high < 0.5 else "unknown"
        found.append(Versus(player, rival, wins, losses, round(low, 5), round(high, 5), verdict))
    return found
