"""The `records` command."""

import json
from typing import Any

from app.cli.output import Output
from app.menus.history import name_of, record_lines
from app.menus.sheet import plain
from app.store.people import Person
from app.store.store import Store
from app.store.totals import GameRecord, Record


def tell_records(
    output: Output, rename: tuple[str, str] | None, forget: str | None, *, as_json: bool
) -> None:
    store, voice = Store(), output.voice

    def named(name: str) -> Person:
        """As this command lists them, too."""
        listed = (it.person for it in store.records.players() if it.person.is_bot)
        bot = next((it for it in listed if name_of(voice, it) == name), None)
        return bot or store.records.people.named(name)

    if rename:
        store.rename(named(rename[0]), rename[1])
    if forget:
        store.forget(named(forget))
    players = store.records.players()
    output.complain(*filter(None, [store.records.notice]))
    if as_json:
        output.line(json.dumps({"players": list(map(_as_json, players))}, indent=2))
        return
    if not players:
        output.line(voice("records-none"))
    for record in players:
        name, totals, *rest = (plain(it).rstrip("█░ ") for it in record_lines(voice, record))
        output.line(f"{name}: {totals}")
        for line in rest:
            output.line(f"  {' '.join(line.split())}")


def _as_json(record: Record) -> dict[str, Any]:
    return {
        "name": record.person.name,
        "bot": record.person.is_bot,
        "matches": record.matches,
        "wins": record.wins,
        "streak": record.streak,
        "best_streak": record.best_streak,
        "games": {game: _game_as_json(it) for game, it in record.games.items()},
        "head_to_head": {
            other.name: {"ahead": record.ahead_of[other], "behind": record.behind[other]}
            for other in record.opponents()
        },
    }


def _game_as_json(record: GameRecord) -> dict[str, Any]:
    keys = "matches", "wins", "rating", "ratings", "best_score", "quickest_win", "star_count"
    return {key: getattr(record, key) for key in keys}
