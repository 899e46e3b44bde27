"""Plays an experiment's matches on every core, and hands back their results in order."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from app.lab.tally import Result
from app.saves.format import Encoder, Snapshot
from app.storage import write_atomically
from rules import GAMES
from rules.core.bots import Level
from rules.core.match import Match, Move, Player
from rules.core.playout import playout
from rules.core.ruleset import RuleSet

_BATCH = 20
_BATCHES_AHEAD = 4  # For each job. Queueing no more keeps memory flat.


@dataclass(frozen=True)
class Experiment:
    """Match number `n` has the seed `seed + n`, and the players moved `n` seats along."""

    game: str
    rules_json: str  # Text, which any process can validate once and then keep.
    levels: tuple[Level, ...]
    games: int
    seed: int
    save_dir: Path | None = None

    @property
    def rules(self) -> RuleSet:
        return _rules(self.game, self.rules_json)


def results(experiments: Sequence[Experiment], jobs: int) -> Generator[list[Result], None, None]:
    """Seed by seed, one result for each experiment. They differ only in their rules."""
    games, levels = experiments[0].games, experiments[0].levels
    numbers, jobs = range(games), min(jobs, games)
    if jobs == 1:
        yield from _play_each(experiments, numbers)
        return
    # Searching bots go a match at a time, so that progress shows and Ctrl+C loses little.
    size = 1 if "hard" in levels else min(_BATCH, games // jobs)
    queue: deque[Future[list[list[Result]]]] = deque()
    with ProcessPoolExecutor(jobs, initializer=_leave_interrupts_to_parent) as pool:
        try:
            for first in numbers[::size]:
                queue.append(pool.submit(_play_batch, experiments, numbers[first : first + size]))
                if len(queue) >= jobs * _BATCHES_AHEAD:
                    yield from queue.popleft().result()
            while queue:
                yield from queue.popleft().result()
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def play(experiment: Experiment, number: int) -> Result:
    game, seats, seed = GAMES[experiment.game], len(experiment.levels), experiment.seed + number
    order = tuple((seat - number) % seats for seat in range(seats))
    levels = [experiment.levels[player] for player in order]
    state = game.start(experiment.rules, seats, seed)
    moves = []
    for seat, action, after, events in playout(game, state, levels, seed):
        moves.append(Move(seat, action, events))
        state = after
    if experiment.save_dir:
        players = [
            Player(f"{level} {p + 1}", level) for p, level in zip(order, levels, strict=True)
        ]
        save = Encoder().encode(Snapshot.of(Match(game, players, seed, state, moves)))
        write_atomically(experiment.save_dir / f"{game.name}-{seed}.json", save)
    figures = tuple(game.figures(state, [event for move in moves for event in move.events]))
    return Result(
        state.outcome.winners, order, state.outcome.reason, state.lap, len(moves), figures
    )


def _play_each(experiments: Sequence[Experiment], numbers: range) -> Iterator[list[Result]]:
    return ([play(experiment, number) for experiment in experiments] for number in numbers)


def _play_batch(experiments: Sequence[Experiment], numbers: range) -> list[list[Result]]:
    return list(_play_each(experiments, numbers))


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@cache
def _rules(game: str, rules_json: str) -> RuleSet:
    rules: RuleSet = GAMES[game].rule_set.model_validate_json(rules_json)
    return rules
