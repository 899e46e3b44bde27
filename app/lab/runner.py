"""Plays an experiment's matches on every core, and adds them up in order."""

import multiprocessing
import os
import shlex
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from app.lab.tally import Result, Tally
from app.own_bots.process import BotFile, OwnBot
from app.store.files import write_atomically
from app.store.save_format import Encoder
from rules import GAMES
from rules.core.actions import Level
from rules.core.bots import playout
from rules.core.errors import BotFailed
from rules.core.match import Match, Move, Player
from rules.core.phrase import say
from rules.core.ruleset import RuleSet
from rules.core.text import one_line

_BATCH_SECONDS = 0.25  # Long enough to be worth sending; so short that Ctrl+C loses little.
_BATCHES_AHEAD = 4  # For each job: enough to outlast one long match, and memory stays flat.

Batch = Callable[[], list[Tally]]  # Calling it gives a tally for each experiment.

# Those that this process has started, by their place among the players. Each plays many matches.
_own_bots: dict[int, OwnBot] = {}


@dataclass(frozen=True)
class Experiment:
    """Match number `n` has the seed `seed + n`, and the players moved `n` seats along."""

    game: str
    rules_json: str  # Text, which any process can validate once and then keep.
    players: tuple[Level | BotFile, ...]
    games: int
    seed: int
    save_dir: Path | None = None
    label: str = ""  # What a comparison calls its rules.

    @property
    def rules(self) -> RuleSet:
        return _rules(self.game, self.rules_json)

    @property
    def words(self) -> list[str]:
        """The players, as the command line gives them."""
        return [f"bot:{it.typed}" if isinstance(it, BotFile) else it for it in self.players]


def running_totals(
    experiments: Sequence[Experiment], jobs: int
) -> Generator[list[Tally], None, None]:
    """Ever larger tallies of the first matches, one for each experiment.

    The experiments differ only in their rules. No tally changes once it is handed out, so Ctrl+C
    cannot leave a match half counted.
    """
    games, jobs = experiments[0].games, min(jobs, experiments[0].games)
    totals = empty_tallies(experiments)
    queue: deque[Batch] = deque()
    queued, started = 0, time.perf_counter()
    with _workers(jobs) as start:
        while (played := totals[0].games) < games:
            pace = played / (time.perf_counter() - started) if played else 0
            while queued < games and len(queue) < jobs * _BATCHES_AHEAD:
                numbers = range(queued, queued + batch_size(pace, games - queued, jobs))
                queue.append(start(partial(_tallies, experiments, numbers)))
                queued = numbers.stop
            totals = [total + part for total, part in zip(totals, queue.popleft()(), strict=True)]
            yield totals


def usual_jobs() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, 61)  # Windows waits on no more.


def empty_tallies(experiments: Sequence[Experiment]) -> list[Tally]:
    return [Tally(len(experiment.players)) for experiment in experiments]


def batch_size(matches_a_second: float, left: int, jobs: int) -> int:
    """Batches shrink near the end, so that the jobs finish together, but each has a cost."""
    usual = int(matches_a_second * _BATCH_SECONDS / jobs)
    return min(left, max(1, usual // 8, min(usual, left // (2 * jobs))))


def play(experiment: Experiment, number: int) -> Result:
    game, seats, seed = GAMES[experiment.game], len(experiment.players), experiment.seed + number
    order = tuple((seat - number) % seats for seat in range(seats))
    players = [_player(experiment, index) for index in order]
    levels = [player.bot or "normal" for player in players]
    programs = [_own_bot(experiment, index) for index in order]
    state = game.start(experiment.rules, seats, seed)
    moves = []
    try:
        for seat, action, after, events in playout(game, state, levels, seed, programs=programs):
            moves.append(Move(seat, action, events))
            state = after
    except BotFailed as failure:
        who = shlex.quote(",".join(experiment.words[index] for index in order))
        flags = f"--players {who} --seed {seed} --games 1"
        repeat = say("bot-repeat", rules=experiment.label, flags=flags)
        raise BotFailed(*failure.reasons, repeat) from None
    if experiment.save_dir:
        save = Encoder().encode(Match(game, players, seed, state, moves))
        write_atomically(experiment.save_dir / f"{game.name}-{seed}.json", save)
    figures = tuple(game.stats(state, [event for move in moves for event in move.events]))
    return Result(
        state.outcome.winners, order, state.outcome.reason, state.lap, len(moves), figures
    )


def _player(experiment: Experiment, index: int) -> Player:
    it = experiment.players[index]
    if isinstance(it, BotFile):
        return Player(f"bot {index + 1}", "normal", program=one_line(it.path.name))
    return Player(f"{it} {index + 1}", it)


def _own_bot(experiment: Experiment, index: int) -> OwnBot | None:
    if isinstance(file := experiment.players[index], BotFile) and index not in _own_bots:
        (bot := OwnBot(file, discreet=False)).load()
        _own_bots[index] = bot
    return _own_bots.get(index)


def _tallies(experiments: Sequence[Experiment], numbers: range) -> list[Tally]:
    """Each job adds up its own matches, which leaves next to nothing for the parent to do."""
    tallies = empty_tallies(experiments)
    for number in numbers:
        for tally, experiment in zip(tallies, experiments, strict=True):
            tally.add(play(experiment, number))
    return tallies


@contextmanager
def _workers(jobs: int) -> Iterator[Callable[[Batch], Batch]]:
    """A way to start a batch early. One job needs no other process, and plays it when asked."""
    if jobs == 1:
        try:
            yield lambda batch: batch
        finally:
            while _own_bots:
                _own_bots.popitem()[1].close()
        return
    with ProcessPoolExecutor(jobs, initializer=_start_job) as pool:

        def start(batch: Batch) -> Batch:
            with _interrupts_held():  # A job that is starting must not get one.
                return pool.submit(batch).result

        try:
            yield start
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.kill()
            raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_job() -> None:
    """Ctrl+C and hang-ups are left to the parent, and a job ends with it however it dies."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    threading.Thread(target=follow_parent, daemon=True).start()


@cache
def _rules(game: str, rules_json: str) -> RuleSet:
    rules: RuleSet = GAMES[game].rule_set.model_validate_json(rules_json)
    return rules
