"""The commands that print something and leave."""

from importlib.metadata import version
from pathlib import Path

from rich.table import Table
from rich.text import Text

import seeds
from app.cli.arguments import Call
from app.cli.output import Output
from app.storage import rules_folder, saves_folder
from rules import GAMES
from seeds import rulebook
from seeds.export import as_toml
from seeds.rulesets import read_rules
from seeds.voice import Voice

_FLAGS = (
    "players", "seed", "rules", "set", "export", "text",
    "games", "jobs", "json", "save-dir", "against", "lang", "ascii", "version",
)  # fmt: skip
_COMMANDS = ("menu", "play", "resume", "replay", "rules", "check", "simulate")


def show_version(call: Call, output: Output) -> None:
    output.line(f"sobremesa {version('sobremesa')}")


def show_help(call: Call, output: Output) -> None:
    voice = output.voice
    output.line(voice("menu-tagline"))
    for section, names in (("command", _COMMANDS), ("flag", _FLAGS)):
        output.line("")
        output.show(_columns([voice(f"cli-{section}-{name}").split(" :: ") for name in names]))
    output.line("")
    output.line(voice("cli-games", games=tuple(GAMES)))
    output.line(voice("cli-saves-folder", folder=str(saves_folder())))
    output.line(voice("cli-rules-folder", folder=str(rules_folder())))


def rules(call: Call, output: Output) -> None:
    rule_set = call.rule_set()
    if call.flags.export:
        output.document(as_toml(rule_set, output.language))
        return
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


def check(call: Call, output: Output) -> None:
    path = Path(call.subject)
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
