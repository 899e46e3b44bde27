"""The `simulate` command."""

import json
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.text import Text

from app.cli.output import INTERRUPTED, Output
from app.lab import report
from app.lab.runner import Experiment, empty_tallies, running_totals, usual_jobs
from app.lab.tally import Tally
from app.signals import interrupted_once
from rules.core.errors import Refusal
from rules.core.game import check_seats
from rules.core.phrase import say
from rules.core.ruleset import RuleSet
from seeds.files import cause_of
from seeds.players import level_of

_USUAL_SEED = 1


def simulate(
    output: Output, experiments: list[Experiment], jobs: int | None, *, as_json: bool
) -> int:
    with interrupted_once():
        return _simulate(output, experiments, jobs or usual_jobs(), as_json)


def _simulate(output: Output, experiments: list[Experiment], jobs: int, as_json: bool) -> int:
    started = time.perf_counter()
    try:
        tallies = _run(experiments, jobs)
    except OSError as error:
        raise Refusal(say("lab-cannot-save", cause=cause_of(error))) from error
    seconds = time.perf_counter() - started
    interrupted = tallies[-1].games < experiments[-1].games
    runs = list(zip(experiments, tallies, strict=True))
    if as_json:
        extras = {"seconds": round(seconds, 3), "interrupted": interrupted}
        output.line(json.dumps(_as_json(runs) | extras, indent=2))
    else:
        _show(runs, seconds, output)
    if interrupted:
        output.complain(say("lab-interrupted", games=tallies[-1].games))
    return INTERRUPTED if interrupted else 0


def experiments_for(
    rule_sets: list[RuleSet], players: str, games: int, seed: int | None, folder: Path | None
) -> list[Experiment]:
    levels = tuple(map(level_of, players.split(",")))
    for rules in rule_sets:
        check_seats(rules, len(levels))
    seed = _USUAL_SEED if seed is None else seed
    first = Experiment(
        rule_sets[0].game, rule_sets[0].model_dump_json(), levels, games, seed, folder
    )
    aside = folder / "against" if folder else None
    others = (replace(first, rules_json=r.model_dump_json(), save_dir=aside) for r in rule_sets[1:])
    return [first, *others]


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


def _as_json(runs: list[tuple[Experiment, Tally]]) -> dict[str, object]:
    found = [report.entries(experiment, tally, "en") for experiment, tally in runs]
    ours, *others = (report.as_json(*run, rows) for run, rows in zip(runs, found, strict=True))
    if others:
        real = [".".join(key) for key in report.real_differences(*found)]
        ours |= {"against": others[0], "real_differences": real}
    return ours


def _show(runs: list[tuple[Experiment, Tally]], seconds: float, output: Output) -> None:
    voice, (experiment, tally) = output.voice, runs[0]
    title = voice(
        "lab-title",
        game=voice(f"{experiment.game}-about-name"),
        games=tally.games,
        seed=experiment.seed,
        seconds=max(1, round(seconds)),
    )
    output.show(Text(title, "bold"))
    medians = [str(each.median_laps) for _, each in runs]
    output.show(Text(voice("lab-legend", median=" / ".join(medians))))
    ours, *others = (report.entries(*run, output.language) for run in runs)
    for part in report.tables(ours, others[0] if others else None, voice):
        output.show(part)
    if others:
        real = len(report.real_differences(ours, others[0]))
        output.show(Text(f"\n{voice('lab-verdict', count=real)}"))
