"""The `simulate` command."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from rich.console import Console, Group
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from app.cli.output import INTERRUPTED, Output
from app.lab.report import Report
from app.lab.runner import Experiment, empty_tallies, running_totals, usual_jobs
from app.lab.tally import Tally
from app.leaving import interrupted_once
from app.own_bots.process import BotFile
from app.players import BOT_PREFIX, bot_path, level_of
from app.store.files import write_for_user
from app.workshop.spreadsheets import WRITERS
from rules.core.actions import Level
from rules.core.errors import Refusal
from rules.core.game import check_seats
from rules.core.phrase import say
from rules.core.ruleset import RuleSet
from rules.core.text import one_line
from seeds.reading.files import cause_of
from seeds.reading.rulesets import with_options

_USUAL_SEED = 1
_MOST_SWEPT = 10


def simulate(
    output: Output,
    experiments: list[Experiment],
    jobs: int | None,
    *,
    as_json: bool,
    swept: str | None,
    file: Path | None,
) -> int:
    if file and file.suffix.lower() not in WRITERS:
        raise Refusal(say("file-bad-ending", file=file.name, endings=tuple(WRITERS)))
    with interrupted_once():
        started = time.perf_counter()
        try:
            tallies = _run(experiments, jobs or usual_jobs())
        except OSError as error:
            raise Refusal(say("lab-cannot-save", cause=cause_of(error))) from error
        seconds = time.perf_counter() - started
        interrupted = tallies[-1].games < experiments[-1].games
        report = Report(experiments, tallies, output.language)
        if as_json:
            extras = {"seconds": round(seconds, 3), "interrupted": interrupted}
            output.line(json.dumps(_as_json(report, experiments, swept) | extras, indent=2))
        else:
            output.show(Group(*report.parts(seconds)))
        if file:
            sheet = {output.voice("lab-sheet"): report.as_table()}
            write_for_user(file, WRITERS[file.suffix.lower()](sheet))
        if interrupted:
            output.complain(say("lab-interrupted", games=tallies[-1].games))
    return INTERRUPTED if interrupted else 0


def swept_rules(rules: RuleSet, key: str, written: str) -> list[tuple[str, RuleSet]]:
    """For each value of `2..4` or of `a,b`, its label and its rules."""
    values: Sequence[int | str] = [value.strip() for value in written.split(",")]
    if ends := re.fullmatch(r"([0-9]{1,9}) *\.\. *([0-9]{1,9})", written):
        values = range(int(ends[1]), int(ends[2]) + 1)
    if not 2 <= len(values) <= _MOST_SWEPT:
        raise Refusal(say("lab-bad-sweep", given=written[:40], most=_MOST_SWEPT))
    name = key.rpartition(".")[2]
    return [(f"{name}={value}", with_options(rules, {key: value})) for value in values]


def experiments_for(
    rule_sets: list[tuple[str, RuleSet]],
    players: str,
    games: int,
    seed: int | None,
    folder: Path | None,
    bot_seconds: int,
) -> list[Experiment]:
    bots = tuple(_bot(word, bot_seconds) for word in players.split(","))
    seed, experiments = _USUAL_SEED if seed is None else seed, []
    for index, (label, rules) in enumerate(rule_sets):
        check_seats(rules, len(bots))
        kept = folder and folder / ("", "against", f"against-{index}")[min(index, 2)]
        written = rules.model_dump_json()
        experiments.append(
            Experiment(rules.game, written, bots, games, seed, kept, one_line(label))
        )
    return experiments


def _bot(word: str, seconds: int) -> Level | BotFile:
    """Every player here is a bot, so the prefix may be left out."""
    path = bot_path(word) or bot_path(BOT_PREFIX + word)
    return BotFile.given(path, seconds) if path else level_of(word)


def saves_in_the_way(experiments: list[Experiment]) -> Iterator[Path]:
    """The files that are already where a match would be kept."""
    for it in experiments:
        for path in sorted(it.save_dir.glob("*.json")) if it.save_dir else ():
            named = re.fullmatch(rf"{it.game}-(-?[0-9]+)", path.stem)
            if named and int(named[1]) in range(it.seed, it.seed + it.games):
                yield path


def _run(experiments: list[Experiment], jobs: int) -> list[Tally]:
    """The tallies, of as many matches as were played before any Ctrl+C, or a job's death."""
    tallies = empty_tallies(experiments)
    console = Console(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # Refreshed by hand: a thread of its own would not be safe to fork from.
    progress = Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
        disable=not console.is_terminal,
    )
    with (
        suppress(KeyboardInterrupt, BrokenExecutor),
        progress,
        closing(running_totals(experiments, jobs)) as run,
    ):
        task, shown = progress.add_task("", total=experiments[0].games), 0.0
        for tallies in run:
            if time.monotonic() - shown > 0.1:
                progress.update(task, completed=tallies[0].games, refresh=True)
                shown = time.monotonic()
    return tallies


def _as_json(report: Report, experiments: list[Experiment], swept: str | None) -> dict[str, Any]:
    runs = report.as_json()
    if swept:
        each = [
            {"value": it.label.partition("=")[2], "real_differences": report.real_differences(n)}
            | runs[n]
            for n, it in enumerate(experiments)
        ]
        return runs[0] | {"swept": swept, "sweep": each}
    if runs[1:]:
        return runs[0] | {"against": runs[1], "real_differences": report.real_differences(1)}
    return runs[0]
