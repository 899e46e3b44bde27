"""The `records` command."""

import json
from dataclasses import asdict
from typing import Any

from rich.text import Text

from app.cli.output import Output
from app.store.book import Records
from app.store.records import Record, game_lines

_MOST_OPPONENTS = 5


def records(
    output: Output, rename: tuple[str, str] | None, forget: str | None, *, as_json: bool
) -> None:
    book, voice = Records(), output.voice
    if rename:
        book.rename(*rename)
    if forget:
        book.forget(forget)
    players = book.players()
    output.complain(*filter(None, [book.notice]))
    if as_json:
        output.line(json.dumps({"players": [_as_json(it) for it in players]}, indent=2))
        return
    if not players:
        output.line(voice("records-none"))
    for record in players:
        totals = voice("records-totals", wins=record.wins, matches=record.matches)
        streaks = voice("records-streaks", now=record.streak, best=record.best_streak)
        output.show(Text.assemble((record.name, "bold"), f": {totals} {streaks}"))
        for title, text in game_lines(voice, record):
            output.line(f"  {title}. {text}")
        met = record.opponents()[:_MOST_OPPONENTS]
        if scores := [f"{it} {record.ahead_of[it]}–{record.behind[it]}" for it in met]:
            output.line(f"  {voice('records-head-to-head')}: {', '.join(scores)}")


def _as_json(record: Record) -> dict[str, Any]:
    return {
        "name": record.name,
        "bot": record.is_bot,
        "matches": record.matches,
        "wins": record.wins,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "games": {game: asdict(it) for game, it in record.games.items()},
        "head_to_head": {
            other: {"ahead": record.ahead_of[other], "behind": record.behind[other]}
            for other in record.opponents()
        },
    }
