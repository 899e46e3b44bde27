"""What a finished match is worth to each of its seats."""

import json
from hashlib import sha256
from typing import NamedTuple

from rules.core.actions import CallLastLap, Concede
from rules.core.match import Match
from rules.core.recording import Recording
from rules.core.state import STANDING
from seeds.folders import EDITIONS
from seeds.stars import stars_of


class Seat(NamedTuple):
    place: int  # From 1. Level players share one.
    won: bool  # Alone.
    rated: bool  # It moves a rating, and can be a best.
    score: int | None  # None where it would say nothing as a best, such as two bouts.
    stars: int = 0  # Of a step of the circuit, as bits.


class Finished(NamedTuple):
    key: str
    game: str
    laps: int | None  # None if it was cut short, and so is nobody's quickest win.
    circuit: int | None
    seats: list[Seat]


def finished(match: Match) -> Finished:
    game, state, occasion = match.game, match.state, match.occasion
    assert state.outcome
    score, kinds = game.score(game.view(state, None)), {type(it.action) for it in match.moves}
    # A step is won only against the rivals as they are, and to the end.
    is_step = occasion.circuit is not None and not (match.seats_changed or CallLastLap in kinds)
    by_the_book = occasion.edition in EDITIONS if occasion.circuit is None else is_step
    recording, seats = Recording(match), []
    for seat, place in enumerate(recording.places()):
        won = state.outcome.winners == (seat,)
        seats.append(
            Seat(
                place,
                won,
                rated=by_the_book and seat not in match.seats_changed,
                score=score.points[seat] if score.measure == STANDING else None,
                stars=stars_of(recording) if is_step and won and seat in match.humans else 0,
            )
        )
    laps = None if kinds & {CallLastLap, Concede} else state.lap
    return Finished(key_of(match), game.name, laps, occasion.circuit if is_step else None, seats)


def key_of(match: Match) -> str:
    """The same for every copy of a save, and different for any other match."""
    identity = match.occasion.id or [match.game.name, match.seed, format_1_rows(match)]
    return sha256(json.dumps([identity, [it.seat for it in match.moves]]).encode()).hexdigest()


def format_1_rows(match: Match) -> list[tuple[str, int, bool, int, bool]]:
    """Each seat's name, place, win, score and whether it is a bot, as format 1 had them."""
    game, outcome = match.game, match.state.outcome
    assert outcome
    standings = game.standings(game.view(match.state, None))
    marks = [(seat in outcome.winners, score) for seat, score in enumerate(standings)]
    return [
        (
            player.name,
            1 + sum(other > marks[seat] for other in marks),
            outcome.winners == (seat,),
            standings[seat],
            bool(player.bot),
        )
        for seat, player in enumerate(match.players)
    ]
