"""Experiments and their tallies as text with charts, as JSON, or as rows for a spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from app.lab.entries import Entries, Entry, Key, entries, real_differences
from app.lab.findings import Versus, findings, versus
from app.lab.runner import Experiment
from app.lab.tally import Ratio, Tally
from app.workshop import spreadsheets
from rules.core.state import LAP_LIMIT
from seeds.voice import Voice

_BAR_WIDTH = 16
_OWN = "bold cyan"
_MARKS = {1: " ▲", 0: "", -1: " ▼"}


class Report:
    """Every experiment after the first is compared with the first."""

    def __init__(
        self, experiments: Sequence[Experiment], tallies: Sequence[Tally], language: str
    ) -> None:
        self._voice = Voice(language)
        self._runs = list(zip(experiments, tallies, strict=True))
        self._found = [entries(*run, language) for run in self._runs]
        first, *others = self._found
        self._real = [[], *(real_differences(first, other, len(others)) for other in others)]

    def parts(self, seconds: float) -> Iterator[RenderableType]:
        voice, (experiment, tally) = self._voice, self._runs[0]
        facts = {"games": tally.games, "seed": experiment.seed, "seconds": max(1, round(seconds))}
        yield Text(voice("lab-title", game=voice(f"{experiment.game}-about-name"), **facts), "bold")
        yield from self._opening()
        medians = " / ".join(str(each.median_laps) for _, each in self._runs)
        yield Text(f"\n{voice('lab-legend', median=medians)}", "dim")
        titles = {key[0]: entry.title for found in self._found for key, entry in found.items()}
        for table, title in titles.items():
            yield Text(f"\n{title}", "bold")
            yield self._chart(table) if len(self._runs) == 1 else self._comparison(table)

    def as_json(self) -> list[dict[str, Any]]:
        return [self._json(index) for index in range(len(self._runs))]

    def real_differences(self, index: int) -> list[str]:
        return [".".join(key) for key in self._real[index]]

    def as_table(self) -> spreadsheets.Table:
        columns = ("rules", "table", "row", "value", "low", "high", "matches")
        rows: list[list[spreadsheets.Cell]] = [[self._voice(f"lab-column-{it}") for it in columns]]
        for (experiment, _), found in zip(self._runs, self._found, strict=True):
            for entry in found.values():
                numbers = (round(x, 5) for x in (entry.ratio.value, *entry.ratio.interval()))
                labels = (experiment.label, entry.title, entry.label)
                rows.append([*labels, *numbers, entry.ratio.matches])
        return spreadsheets.Table(rows)

    def _opening(self) -> Iterator[RenderableType]:
        for index, (experiment, _) in enumerate(self._runs):
            yield Text(f"\n{experiment.label}" if self._runs[1:] else "", "bold")
            yield _bullets(self._sentences(index))
        if self._runs[1:]:
            yield Text(f"\n{self._voice('lab-verdict', count=sum(map(len, self._real)))}")
        if len(self._runs) == 2:
            yield _bullets(map(self._difference, self._real[1]))

    def _difference(self, key: Key) -> str:
        one, other = (found[key] for found in self._found)
        digits = _digits_to_tell({one.ratio.value, other.ratio.value}, one.ratio)
        values = tuple(
            self._voice("lab-value-in", value=self._value(it.ratio, digits), rules=run.label)
            for it, (run, _) in zip((one, other), self._runs, strict=True)
        )
        return self._voice("lab-difference", table=one.title, row=one.label, values=values)

    def _sentences(self, index: int) -> list[str]:
        (experiment, tally), found = self._runs[index], self._found[index]
        verdicts = (self._verdict(it, found) for it in versus(experiment, tally))
        return [*verdicts, *map(self._voice.say, findings(tally, found))]

    def _verdict(self, it: Versus, found: Entries) -> str:
        ratio = Ratio.of(it.wins, it.wins + it.losses)
        share, low, high = (self._number(end, ratio) for end in (ratio.value, it.low, it.high))
        player, rival = (found["players", str(index)].label for index in (it.player, it.rival))
        facts: dict[str, int | str] = {
            "wins": it.wins,
            "decided": ratio.wholes,
            "share": share,
            "low": low,
            "high": high,
        }
        return self._voice("bot-versus", player=player, rival=rival, verdict=it.verdict, **facts)

    def _chart(self, name: str) -> Table:
        table = Table(box=None, expand=True, show_header=False)
        table.add_column(ratio=1)
        table.add_column(justify="right", no_wrap=True)
        table.add_column(justify="right", no_wrap=True, style="dim", width=len("[100.0 – 100.0]"))
        table.add_column(width=_BAR_WIDTH, no_wrap=True, style="yellow")
        for key, entry in self._found[0].items():
            if key[0] == name:
                label, ratio = entry.label + _MARKS[entry.rank], entry.ratio
                cells = (label, self._value(ratio), self._range(ratio), _bar(ratio))
                table.add_row(*map(Text, cells), style=_OWN if entry.is_own else "")
        return table

    def _comparison(self, name: str) -> Table:
        table = Table(box=None, expand=True, header_style="dim")
        table.add_column(ratio=1)
        for experiment, _ in self._runs:
            table.add_column(Text(experiment.label), justify="right", overflow="fold")
        rows: Entries = {k: e for found in self._found for k, e in found.items() if k[0] == name}
        for key, entry in rows.items():
            cells = (self._compared(key, index) for index in range(len(self._runs)))
            is_real = any(key in real for real in self._real)
            style = _OWN if entry.is_own else "bold" if is_real else ""
            table.add_row(*map(Text, (entry.label, *cells)), style=style)
        return table

    def _compared(self, key: Key, index: int) -> str:
        entry: Entry | None = self._found[index].get(key)
        if entry is None:
            return ""
        is_real = key in self._real[index]
        values = {found[key].ratio.value for found in self._found if key in found}
        digits = _digits_to_tell(values, entry.ratio) if any(key in it for it in self._real) else 0
        interval = f" {self._range(entry.ratio)}" if len(self._runs) == 2 else ""
        mark = "◆ " if is_real else ""
        return f"{mark}{self._value(entry.ratio, digits)}{_MARKS[entry.rank]}{interval}"

    def _number(self, value: float, ratio: Ratio, digits: int = 0) -> str:
        written = f"{value * (100 if ratio.percent else 1):.{digits or _usual_digits(ratio)}f}"
        return written.replace(".", self._voice("word-decimal-mark"))

    def _value(self, ratio: Ratio, digits: int = 0) -> str:
        return self._number(ratio.value, ratio, digits) + ("%" if ratio.percent else "")

    def _range(self, ratio: Ratio) -> str:
        low, high = (self._number(end, ratio) for end in ratio.interval())
        return f"[{low} – {high}]"

    def _json(self, index: int) -> dict[str, Any]:
        (experiment, tally), figures = self._runs[index], dict[str, dict[str, Any]]()
        for (table, row), entry in self._found[index].items():
            low, high = entry.ratio.interval()
            estimate = {"value": entry.ratio.value, "low": low, "high": high}
            figures.setdefault(table, {})[row] = {key: round(x, 5) for key, x in estimate.items()}
        return {
            "game": experiment.game,
            "players": experiment.words,
            "seed": experiment.seed,
            "games": tally.games,
            "wins_by_player": [tally.wins_by_player[player] for player in range(tally.seats)],
            "wins_by_seat": [tally.wins_by_seat[seat] for seat in range(tally.seats)],
            "draws": tally.draws,
            "lap_limit_reached": tally.endings[LAP_LIMIT],
            "decisions": tally.mean_decisions.parts,
            "median_laps": tally.median_laps,
            "versus": [it._asdict() for it in versus(experiment, tally)],
            "findings": self._sentences(index),
            "figures": figures,
        }


def _bullets(sentences: Iterable[str]) -> Table:
    lines = Table.grid(padding=(0, 1))
    for sentence in sentences:
        lines.add_row("•", Text(sentence))
    return lines


def _usual_digits(ratio: Ratio) -> int:
    return 1 if ratio.percent or ratio.value >= 10 else 2


def _digits_to_tell(values: set[float], ratio: Ratio) -> int:
    scaled = [value * (100 if ratio.percent else 1) for value in values]
    enough = range(_usual_digits(ratio), 5)
    return next((n for n in enough if len({round(it, n) for it in scaled}) == len(scaled)), 5)


def _bar(ratio: Ratio) -> str:
    filled = round(_BAR_WIDTH * min(1.0, max(0.0, ratio.value)))
    return "█" * filled + "░" * (_BAR_WIDTH - filled) if ratio.percent else ""
