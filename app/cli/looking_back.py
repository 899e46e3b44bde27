"""The `records` and `review` commands."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.text import Text

from app.cli.output import Output
from app.store.book import Records
from app.store.records import Record, game_lines

_MOST_OPPONENTS = 5
_COLUMNS = 60
_LEVELS = "_.:-=+*#%@"  # A chance from none to all, in characters that any terminal has.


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


def review(output: Output, path: Path, *, as_json: bool) -> None:
    from app.menus.turning_points import advice, headline, what_happened
    from app.store.save_format import load
    from rules.core.recording import Recording
    from screens.play.log import voice_for
    from seeds.folders import chance_weights

    recording = Recording(load(path)[0])
    found = recording.review(chance_weights(recording.rules.game))
    voice = voice_for(recording, output.language)
    if as_json:
        points = [
            {"move": it.move, "seat": it.seat, "before": it.before, "after": it.after}
            | {"cause": "luck" if it.is_luck else "choice", "chooser": it.chooser}
            | {"text": what_happened(voice, recording, it), "advice": advice(voice, it)}
            for it in found.turning_points
        ]
        about = {"game": recording.rules.game, "players": voice.names, "turning_points": points}
        output.line(json.dumps(about | {"chances": found.chances}))
        return
    output.line(voice("review-graph"))
    rows = [found.chances[x * (len(found.chances) - 1) // (_COLUMNS - 1)] for x in range(_COLUMNS)]
    for seat, name in enumerate(voice.names):
        line = "".join(_LEVELS[min(9, int(10 * row[seat]))] for row in rows)
        output.line(f"{line} {name}")
    output.line(voice("review-scale", levels=_LEVELS))
    for point in found.turning_points:
        output.show(Text(f"\n{headline(voice, recording, point)}", "bold"))
        output.show(Text(f"{what_happened(voice, recording, point)}\n{advice(voice, point)}"))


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
