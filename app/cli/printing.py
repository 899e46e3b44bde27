"""The commands that print something and leave."""

from pathlib import Path

from rich.table import Table
from rich.text import Text

import seeds
from app.cli.output import Output
from rules.core.ruleset import RuleSet
from seeds import rulebook
from seeds.export import as_toml
from seeds.rulesets import read_rules
from seeds.voice import Voice


def export(output: Output, rule_set: RuleSet) -> None:
    output.document(as_toml(rule_set, output.language))


def rules(output: Output, rule_set: RuleSet) -> None:
    voice = Voice(output.language, rules=rule_set)
    output.show(Text(voice(f"{rule_set.game}-about-name").upper(), "bold"))
    output.show(Text(f"{voice(f'{rule_set.game}-about-blurb')}\n{voice('help-sources')}"))
    for chapter in rulebook.chapters(voice):
        output.show(Text(f"\n{chapter.title}", "bold"))
        rulings = chapter.rulings
        output.show(_columns([[r.number, voice(f"help-{r.source}"), r.text] for r in rulings]))
    if cards := rulebook.cards_in_play(rule_set):
        output.show(Text(f"\n{voice('help-cards')}", "bold"))
        rows = [[f"{copies}×", voice.card(card), voice.card_text(card)] for card, copies in cards]
        output.show(_columns(rows))


def check(output: Output, path: Path) -> None:
    ours = read_rules(path)
    standard, voice = seeds.load(ours.game), Voice(output.language, rules=ours)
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
    changes = [
        voice(
            "file-changed-option", option=option, value=_as_written(value), usual=_as_written(usual)
        )
        for (option, value), (_, usual) in zip(ours.options, standard.options, strict=True)
        if value != usual
    ]
    for card in dict.fromkeys([*ours.cards, *standard.cards]):
        if card not in ours.deck and card in standard.deck:
            changes.append(voice("file-removed-card", card=card))
        elif card in ours.deck and ours.cards[card] != standard.cards.get(card):
            key = "file-changed-card" if card in standard.cards else "file-new-card"
            facts = {"name": voice.card(card), "text": voice.card_text(card)}
            changes.append(voice(key, copies=ours.cards[card].copies, **facts))
    for change in changes or [voice("file-unchanged")]:
        output.line(f"  {change}")
    for warning in ours.warnings():
        output.line(voice("file-warning", warning=warning))


def _as_written(value: object) -> str:
    return str(value).lower()


def _columns(rows: list[list[str]]) -> Table:
    """The last column wraps."""
    table = Table.grid(padding=(0, 2))
    for _ in rows[0][:-1]:
        table.add_column(no_wrap=True)
    for row in rows:
        table.add_row(*map(Text, row))
    return table
