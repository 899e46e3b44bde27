"""Every command and its flags. Each imports what it runs, so that the menu starts quickly."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.cli.click_types import (
    Command,
    GameName,
    Group,
    Language,
    Number,
    Paper,
    PresetOrFile,
    Setting,
)
from app.cli.output import Output
from app.store.files import rules_folder
from rules.core.errors import Refusal
from rules.core.phrase import say
from seeds.folders import STANDARD, preset_path

if TYPE_CHECKING:
    from rules.core.ruleset import RuleSet

LARGEST_SEED = 10**15  # Exact in any tool that reads a save.
_MOST_JOBS = 61  # Windows waits on no more processes than that.
_COMPLETE = "_SOBREMESA_COMPLETE"
_PATH = click.Path(readable=False, path_type=Path)

Settings = Sequence[tuple[str, str]]
Function = Callable[..., Any]

sobremesa = Group("sobremesa")
game_argument = click.argument("game", type=GameName(), metavar="game")
file_argument = click.argument("file", type=_PATH, metavar="file")
rules_option = click.option("--rules", "source", type=PresetOrFile(), metavar="rules")
set_option = click.option("--set", "settings", type=Setting(), multiple=True, metavar="setting")
seed_option = click.option("--seed", type=Number(-LARGEST_SEED, LARGEST_SEED), metavar="number")
players_option = click.option("--players", metavar="players")
output_option = click.option("--output", "file", type=_PATH, metavar="file")
force_option = click.option("--force", is_flag=True)
json_option = click.option("--json", "as_json", is_flag=True)
text_option = click.option("--text", is_flag=True)
patience_option = click.option("--bot-seconds", type=Number(1, 86400), default=10, metavar="number")


def command(name: str) -> Callable[[Function], click.Command]:
    """It is handed the `Output`, which has already heeded --lang and --ascii."""

    def register(function: Function) -> click.Command:
        made = click.command(name, cls=Command, add_help_option=False)(click.pass_obj(function))
        made.params += [
            click.Option(["--lang"], type=Language(), metavar="language", expose_value=False),
            click.Option(["--ascii"], is_flag=True, expose_value=False),
        ]
        if name != sobremesa.name:  # That one is the menu, which has no word of its own.
            sobremesa.add_command(made)
        return made

    return register


def run_command(words: Sequence[str], output: Output) -> int:
    if _COMPLETE in os.environ:
        sobremesa.main([], "sobremesa", _COMPLETE)
    name, rest = sobremesa.command_first(words)
    if {"--help", "-h"} & set(rest):
        subject = sobremesa.commands.get(name, sobremesa)
        output.line(subject.get_help(click.Context(subject, obj=output, max_content_width=100)))
        return 0
    if "--version" in rest:
        from importlib.metadata import version

        output.line(f"sobremesa {version('sobremesa')}")
        return 0
    chosen = sobremesa.named(name) if name else menu
    try:
        with chosen.make_context(name, rest, obj=output) as context:
            return int(chosen.invoke(context) or 0)
    except click.UsageError as error:
        raise Refusal(sobremesa.complaint(error, str(chosen.name))) from error


def _rule_set(output: Output, game: str, source: str | None, settings: Settings) -> "RuleSet":
    from seeds.reading.rulesets import path_of, read_file, with_options

    rules, doubts = read_file(path_of(game, source or STANDARD, rules_folder()), game)
    output.complain(*(say("file-warning", warning=doubt) for doubt in doubts))
    return with_options(rules, dict(settings)) if settings else rules


def _check_targets(
    files: Sequence[Path | None], game: str, *sources: str | None, force: bool
) -> None:
    from app.workshop.export import check_target
    from seeds.reading.rulesets import path_of

    inputs = [path_of(game, source, rules_folder()) for source in sources if source]
    for file in filter(None, files):
        check_target(file, inputs, force=force)


@command("sobremesa")
@text_option
def menu(output: Output, text: bool) -> int:
    from app.cli import playing

    return playing.menu(output, text=text)


@command("play")
@game_argument
@players_option
@seed_option
@rules_option
@set_option
@text_option
@patience_option
def play(
    output: Output,
    game: str,
    players: str | None,
    seed: int | None,
    source: str | None,
    settings: Settings,
    text: bool,
    bot_seconds: int,
) -> int:
    from app.cli import playing

    rules = _rule_set(output, game, source, settings)
    if players is None and not text:
        chosen = rules if source or settings else None
        return playing.on_screen(output, lambda app: app.set_up(game, chosen, seed))
    return playing.play(output, rules, players, seed, bot_seconds, text=text)


@command("resume")
@click.argument("file", type=_PATH, required=False, metavar="file")
@text_option
@click.option("--bot", "bots", multiple=True, metavar="file")
@patience_option
def resume(
    output: Output, file: Path | None, text: bool, bots: Sequence[str], bot_seconds: int
) -> int:
    from app.cli import playing

    return playing.resume(output, file, bots, bot_seconds, text=text)


@command("replay")
@file_argument
@text_option
def replay(output: Output, file: Path, text: bool) -> int:
    from app.cli import playing

    return playing.replay(output, file, text=text)


@command("review")
@file_argument
@json_option
def review(output: Output, file: Path, as_json: bool) -> None:
    from app.cli import reviewing

    reviewing.review(output, file, as_json=as_json)


@command("puzzle")
@click.argument("game", type=GameName(), required=False, metavar="game")
@click.option("--player", metavar="name")
@text_option
def puzzle(output: Output, game: str | None, player: str | None, text: bool) -> int:
    from app.cli import playing

    return playing.puzzle(output, game, player, text=text)


@command("records")
@json_option
@click.option("--rename", nargs=2, metavar="names")
@click.option("--forget", metavar="name")
def records(
    output: Output, as_json: bool, rename: tuple[str, str] | None, forget: str | None
) -> None:
    from app.cli.records import tell_records

    tell_records(output, rename, forget, as_json=as_json)


@command("rules")
@game_argument
@rules_option
@set_option
@click.option("--export", is_flag=True)
@click.option("--all-columns", is_flag=True)
@output_option
@force_option
def rules(
    output: Output,
    game: str,
    source: str | None,
    settings: Settings,
    export: bool,
    all_columns: bool,
    file: Path | None,
    force: bool,
) -> None:
    from app.cli import printing

    rules = _rule_set(output, game, source, settings)
    _check_targets([file], game, source, force=force)
    if export or file:
        printing.export(output, rules, file, all_columns=all_columns)
    else:
        printing.rules(output, rules)


@command("print")
@game_argument
@click.argument("source", type=PresetOrFile(), required=False, metavar="rules")
@set_option
@output_option
@force_option
@click.option("--paper", type=Paper(), default="a4", metavar="paper")
@click.option("--low-ink", is_flag=True)
@click.option("--two-sided", is_flag=True)
@click.option("--changed", is_flag=True)
@click.option("--against", type=PresetOrFile(), metavar="rules")
def print_kit(
    output: Output,
    game: str,
    source: str | None,
    settings: Settings,
    file: Path | None,
    force: bool,
    paper: str,
    low_ink: bool,
    two_sided: bool,
    changed: bool,
    against: str | None,
) -> None:
    from app.cli import printing
    from app.workshop.differences import nearest_edition
    from app.workshop.kit.contents import Edition, Order
    from seeds.reading.rulesets import path_of

    def edition(source: str | None, settings: Settings) -> Edition:
        folder = path_of(game, source or STANDARD, rules_folder()).parent
        return Edition(_rule_set(output, game, source, settings), folder)

    new, file = edition(source, settings), file or Path(f"sobremesa-{game}.pdf")
    if changed and against is None:
        is_a_preset = new.folder == preset_path(game, STANDARD).parent and not settings
        against = STANDARD if is_a_preset else nearest_edition(new.rules)
    old = None if against is None else edition(against, ())
    _check_targets([file], game, source, against, force=force)
    printing.kit(output, new, file, Order(paper, low_ink, two_sided, old))


@command("check")
@file_argument
def check(output: Output, file: Path) -> None:
    from app.cli import printing

    printing.check(output, file)


@command("simulate")
@game_argument
@click.option("--players", default="normal,normal", metavar="players")
@click.option("--games", type=Number(1, 10**9), default=200, metavar="number")
@seed_option
@rules_option
@set_option
@click.option("--against", type=PresetOrFile(), metavar="rules")
@click.option("--jobs", type=Number(1, _MOST_JOBS), metavar="number")
@click.option("--sweep", type=Setting(), metavar="sweep")
@json_option
@output_option
@force_option
@click.option("--save-dir", metavar="folder")
@patience_option
def simulate(
    output: Output,
    game: str,
    players: str,
    games: int,
    seed: int | None,
    source: str | None,
    settings: Settings,
    against: str | None,
    jobs: int | None,
    sweep: tuple[str, str] | None,
    as_json: bool,
    file: Path | None,
    force: bool,
    save_dir: str | None,
    bot_seconds: int,
) -> int:
    from app.cli import simulating

    if sweep and against:
        raise Refusal(say("lab-sweep-or-against"))
    rules = _rule_set(output, game, source, settings)
    label = " ".join([Path(source or STANDARD).name, *map("=".join, settings)])
    rule_sets = simulating.swept_rules(rules, *sweep) if sweep else [(label, rules)]
    if against is not None:
        rule_sets.append((Path(against).name, _rule_set(output, game, against, ())))
    folder = Path(save_dir) if save_dir else None
    experiments = simulating.experiments_for(rule_sets, players, games, seed, folder, bot_seconds)
    targets = [file, *simulating.saves_in_the_way(experiments)]
    _check_targets(targets, game, source, against, force=force)
    return simulating.simulate(
        output, experiments, jobs, as_json=as_json, swept=sweep[0] if sweep else None, file=file
    )
