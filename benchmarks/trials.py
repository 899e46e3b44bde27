"""Matches among players who are functions, for the benchmarks of any game."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from app.lab.tally import Ratio
from rules import GAMES
from rules.core.actions import Action, Level
from rules.core.bots import Habit, Style, choose
from rules.core.chance import Chance, derive
from rules.core.events import Event
from rules.core.ruleset import RuleSet
from rules.core.state import LAP_LIMIT, State
from rules.core.values import replaced

FIRST_SEED = 1_000_000  # Nothing was tuned on seeds this high.
Player = Callable[[Any, Any, Chance], Any]  # A view and its legal moves, to a move.


class Played(NamedTuple):
    states: list[Any]  # Before each move, and after the last.
    actions: list[Action]
    events: list[Event]
    seconds: list[float]  # Of processor time, for each decision.

    def won_by(self, seat: int) -> bool:
        return bool(self.states[-1].outcome.winners == (seat,))

    @property
    def ran_out_of_laps(self) -> bool:
        return bool(self.states[-1].outcome.reason == LAP_LIMIT)


def play(start: State, players: Sequence[Player], seed: int) -> Played:
    game, chance = GAMES[start.rules.game], Chance(derive("players", seed))
    match = Played([start], [], [], [])
    while (seat := (state := match.states[-1]).actor) is not None:
        before = time.process_time()
        match.actions.append(players[seat](game.view(state, seat), game.legal(state), chance))
        match.seconds.append(time.process_time() - before)
        state, events = game.apply(state, match.actions[-1])
        match.states.append(state)
        match.events.extend(events)
    return match


def in_a_seat(
    rules: RuleSet, player: Player, rival: Player, seats: int, seed: int
) -> tuple[int, Played]:
    """The player's seat, which goes round with the seed, and the match."""
    players = replaced((rival,) * seats, seed % seats, player)
    return seed % seats, play(GAMES[rules.game].start(rules, seats, seed), players, seed)


def trial(
    rules: RuleSet,
    player: Player,
    rival: Player,
    seats: int,
    matches: int,
    first_seed: int = FIRST_SEED,
) -> Iterator[tuple[int, Played]]:
    used = range(first_seed, first_seed + matches)
    return (in_a_seat(rules, player, rival, seats, seed) for seed in used)


def bot(level: Level, style: Style | None = None) -> Player:
    return lambda view, legal, chance: choose(
        GAMES[view.rules.game], level, view, legal, chance.seed(), style=style
    )


def with_habit(habit: Habit, otherwise: Player) -> Player:
    return lambda view, legal, chance: habit(view, legal, chance) or otherwise(view, legal, chance)


def share_of(results: Iterable[bool]) -> str:
    ratio = Ratio()
    for result in results:
        ratio.add(result, 1)
    return f"{shown(ratio)} of {ratio.matches}"


def shown(ratio: Ratio) -> str:
    low, high = ratio.interval()
    return f"{ratio.value:.1%} ({low:.1%} to {high:.1%})"


def record(matches: Iterable[tuple[int, Played]]) -> str:
    results = [(match.won_by(seat), match.ran_out_of_laps) for seat, match in matches]
    stalled = sum(stalled for _, stalled in results)
    return f"wins {share_of(won for won, _ in results)}; {stalled} at the lap limit"


def run_parts(*parts: Callable[[], None]) -> None:
    """Those named on the command line, or else all."""
    for part in [part for part in parts if part.__name__ in sys.argv] or parts:
        part()
