"""The commands that print something and leave."""

from pathlib import Path
from typing import TYPE_CHECKING

from rich.table import Table
from rich.text import Text

from app.cli.output import Output
from app.store.files import write_for_user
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
