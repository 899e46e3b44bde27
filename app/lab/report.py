"""A tally as tables with bars and intervals, or as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from app.lab.runner import Experiment
from app.lab.tally import Ratio, Tally
from rules import GAMES
from rules.core.phrase import Named
from rules.core.state import LAP_LIMIT
from seeds.voice import Voice

_BAR_WIDTH = 16


@dataclass(frozen=True)
class Entry:
    title: str
    label: str
    ratio: Ratio


Entries = dict[tuple[str, str], Entry]  # By table and row, as the JSON names them.


def entries(experiment: Experiment, tally: Tally, language: str) -> Entries:
    game, voice = experiment.game, Voice(language, rules=experiment.rules)
    found: Entries = {}

    def note(table: str, row: object, label: str, ratio: Ratio) -> None:
        found[table, str(row)] = Entry(voice(f"lab-{table}"), label, ratio)

    for index, level in enumerate(experiment.levels):
        label = f"{index + 1} {voice(f'word-level-{level}')}"
        note("players", index, label, tally.share(tally.wins_by_player[index]))
    note("players", "draws", voice("lab-draws"), tally.share(tally.draws))
    for seat in range(tally.seats):
        label = voice("lab-seat", number=seat + 1)
        note("seats", seat, label, tally.share(tally.wins_by_seat[seat]))
    note("length", "laps", voice("lab-laps"), tally.mean_laps)
    note("length", "decisions", voice("lab-decisions"), tally.mean_decisions)
    for ending in GAMES[game].endings:
        label = voice(f"{game}-about-ending-{ending}", **dict(experiment.rules.options))
        note("endings", ending, label, tally.share(tally.endings[ending]))
    for (table, row), ratio in sorted(tally.figures.items(), key=lambda item: _rank(*item)):
        key = row.card if isinstance(row, Named) else row
        label = voice.say(row) if isinstance(row, Named) else voice(f"{game}-stat-{table}-{row}")
        if ratio.wholes:
            found[table, key] = Entry(voice(f"{game}-stat-{table}"), label, ratio)
    return found


def real_differences(ours: Entries, theirs: Entries) -> list[tuple[str, str]]:
    """The rows that differ by more than chance would, allowing for how many are compared."""
    shared = [key for key in ours if key in theirs]
    return [key for key in shared if ours[key].ratio.differs_from(theirs[key].ratio, len(shared))]


def tables(ours: Entries, theirs: Entries | None, voice: Voice) -> Iterator[RenderableType]:
    real = real_differences(ours, theirs) if theirs else []
    for title in dict.fromkeys(entry.title for entry in ours.values()):
        table = Table(box=None, expand=True, show_header=bool(theirs), header_style="dim")
        table.add_column(ratio=1)
        for header in ("lab-these-rules", "lab-other-rules") if theirs else ("", ""):
            table.add_column(Text(voice(header) if header else ""), justify="right", no_wrap=True)
        table.add_column(width=_BAR_WIDTH, no_wrap=True)
        for key, entry in ours.items():
            if entry.title != title:
                continue
            if theirs is None:
                cells = [_value(entry.ratio, voice), _range(entry.ratio, voice), _bar(entry.ratio)]
            else:
                both = (entry, theirs.get(key))
                cells = [_estimate(each.ratio, voice) if each else "" for each in both]
                cells.append(voice("lab-real" if key in real else "lab-noise") if both[1] else "")
            table.add_row(*map(Text, (entry.label, *cells)), style="bold" if key in real else "")
        yield Text(f"\n{title}", "bold")
        yield table


def as_json(experiment: Experiment, tally: Tally, found: Entries) -> dict[str, Any]:
    figures: dict[str, dict[str, Any]] = {}
    for (table, row), entry in found.items():
        low, high = entry.ratio.interval()
        estimate = {"value": entry.ratio.value, "low": low, "high": high}
        figures.setdefault(table, {})[row] = {key: round(x, 5) for key, x in estimate.items()}
    return {
        "game": experiment.game,
        "players": experiment.levels,
        "seed": experiment.seed,
        "games": tally.games,
        "wins_by_player": [tally.wins_by_player[player] for player in range(tally.seats)],
        "wins_by_seat": [tally.wins_by_seat[seat] for seat in range(tally.seats)],
        "draws": tally.draws,
        "lap_limit_reached": tally.endings[LAP_LIMIT],
        "decisions": tally.mean_decisions.parts,
        "median_laps": tally.median_laps,
        "figures": figures,
    }


def _rank(key: tuple[str, str | Named], ratio: Ratio) -> tuple[bool, float]:
    """A game's own rows keep their order, and cards follow from the best down."""
    return (True, -ratio.value) if isinstance(key[1], Named) else (False, 0)


def _number(value: float, ratio: Ratio, voice: Voice) -> str:
    return f"{value * (100 if ratio.percent else 1):.1f}".replace(".", voice("word-decimal-mark"))


def _value(ratio: Ratio, voice: Voice) -> str:
    return _number(ratio.value, ratio, voice) + ("%" if ratio.percent else "")


def _range(ratio: Ratio, voice: Voice) -> str:
    low, high = (_number(end, ratio, voice) for end in ratio.interval())
    return f"[{low} – {high}]".rjust(len("[100.0 – 100.0]"))


def _estimate(ratio: Ratio, voice: Voice) -> str:
    return f"{_value(ratio, voice)} {_range(ratio, voice).strip()}"


def _bar(ratio: Ratio) -> str:
    filled = round(_BAR_WIDTH * min(1.0, max(0.0, ratio.value)))
    return "█" * filled + "░" * (_BAR_WIDTH - filled) if ratio.percent else ""
