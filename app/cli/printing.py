"""The commands that print something and leave: `rules`, `check`, `print` and `records`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.table import Table
from rich.text import Text

from app.cli.output import Output
from app.menus.history import name_of, record_lines
from app.menus.sheet import plain
from app.store.files import write_for_user
from app.store.people import Person
from app.store.store import Store
from app.store.totals import GameRecord, Record
from app.workshop.differences import card_line, differences, warnings
from app.workshop.export import as_toml, exported
from rules.core.ruleset import RuleSet
from seeds import rulebook
from seeds.reading.rulesets import read_file
from seeds.voice import Voice

if TYPE_CHECKING:
    from app.workshop.kit.contents import Edition, Order


def export(output: Output, rule_set: RuleSet, path: Path | None, *, all_columns: bool) -> None:
    if path is None:
        output.document(as_toml(rule_set, output.language))
    else:
        write_for_user(path, exported(rule_set, output.language, path, all_columns=all_columns))
        output.line(output.voice("file-written", file=str(path)))


def kit(output: Output, edition: "Edition", path: Path, order: "Order") -> None:
    from app.workshop.kit.pdf import write_kit

    output.complain(*write_kit(edition, output.language, path, order))
    output.line(output.voice("file-written", file=str(path)))


def rules(output: Output, rule_set: RuleSet) -> None:
    voice = Voice(output.language, rules=rule_set)
    output.show(Text(voice(f"{rule_set.game}-about-name").upper(), "bold"))
    output.show(Text(f"{voice(f'{rule_set.game}-about-blurb')}\n{voice('help-sources')}"))
    for chapter in rulebook.chapters(voice):
        output.show(Text(f"\n{chapter.title}", "bold"))
        rows = []
        for ruling in chapter.rulings:
            others = filter(
                None, (rulebook.alternatives_line(voice, rule_set, it) for it in ruling.options)
            )
            text = "\n".join([ruling.text, *others])
            rows.append([ruling.number, voice(f"help-{ruling.source}"), text])
        output.show(_columns(rows))
    if cards := rulebook.cards_in_play(rule_set):
        output.show(Text(f"\n{voice('help-cards')}", "bold"))
        rows = [[f"{copies}×", voice.card(card), card_line(voice, card)] for card, copies in cards]
        output.show(_columns(rows))


def check(output: Output, path: Path) -> None:
    ours, doubts = read_file(path)
    voice = Voice(output.language, rules=ours)
    output.line(
        voice(
            "file-sound",
            file=path.name,
            game=voice(f"{ours.game}-about-name"),
            fewest=ours.options.min_players,
            most=ours.options.max_players,
            cards=len(ours.deck),
        )
    )
    changes = list(differences(ours, output.language, by_key=path.suffix.lower() == ".toml"))
    for change in changes or [voice("file-unchanged")]:
        output.line(f"  {change}")
    for warning in (*doubts, *warnings(ours)):
        output.line(voice("file-warning", warning=warning))


def _columns(rows: list[list[str]]) -> Table:
    """The last column wraps."""
    table = Table.grid(padding=(0, 2))
    for _ in rows[0][:-1]:
        table.add_column(no_wrap=True)
    for row in rows:
        table.add_row(*map(Text, row))
    return table


def records(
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
