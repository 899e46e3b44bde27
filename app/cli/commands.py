"""Every command and its flags. Each imports what it runs, so that the menu starts quickly."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from app.cli.click_types import (
    GAME,
    LANGUAGE,
    PAPER,
    SETTING,
    Command,
    Group,
    complete_rules,
    number,
)
from app.cli.full_screen import on_screen
from app.cli.output import Output
from app.store.files import rules_folder
from app.store.save_index import first_unfinished, fresh_seed, saved_matches
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import say
from seeds.folders import STANDARD, preset_path

if TYPE_CHECKING:
    from app.own_bots.seating import Files
    from rules.core.ruleset import RuleSet

LARGEST_SEED = 10**15  # Exact in any tool that reads a save.
_MOST_JOBS = 61  # Windows waits on no more processes than that.
_COMPLETE = "_SOBREMESA_COMPLETE"
_PATH = click.Path(readable=False, path_type=Path)

Settings = Sequence[tuple[str, str]]
Function = Callable[..., Any]

sobremesa = Group("sobremesa")
game_argument = click.argument("game", type=GAME, metavar="game")
file_argument = click.argument("file", type=_PATH, metavar="file")
rules_option = click.option("--rules", "source", shell_complete=complete_rules, metavar="rules")
against_option = click.option("--against", shell_complete=complete_rules, metavar="rules")
set_option = click.option("--set", "settings", type=SETTING, multiple=True, metavar="setting")
seed_option = click.option("--seed", type=number(-LARGEST_SEED, LARGEST_SEED), metavar="number")
players_option = click.option("--players", metavar="players")
output_option = click.option("--output", "file", type=_PATH, metavar="file")
force_option = click.option("--force", is_flag=True)
json_option = click.option("--json", "as_json", is_flag=True)
text_option = click.option("--text", is_flag=True)
patience_option = click.option("--bot-seconds", type=number(1, 86400), default=10, metavar="number")


def command(name: str) -> Callable[[Function], click.Command]:
    """It is handed the `Output`, which has already heeded --lang and --ascii."""

    def register(function: Function) -> click.Command:
        made = click.command(name, cls=Command, add_help_option=False)(click.pass_obj(function))
        made.params += [
            click.Option(["--lang"], type=LANGUAGE, metavar="language", expose_value=False),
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
    return with_options(rules, dict(settings))


def _check_targets(
    files: Sequence[Path | None], game: str, *sources: str | None, force: bool
) -> None:
    from app.workshop.export import check_target
    from seeds.reading.rulesets import path_of

    inputs = [path_of(game, source, rules_folder()) for source in sources if source]
    for file in filter(None, files):
        check_target(file, inputs, force=force)


def _run(output: Output, opening: Callable[[Any], object], *, text: bool) -> int:
    if not text:
        return on_screen(output, opening)
    from app.cli.streams import as_text

    return as_text(output, opening)


def _seat(output: Output, files: "Files", opening: Callable[[Any], object], *, text: bool) -> int:
    """With the users' own bots running."""
    from app.own_bots.seating import running

    with running(files) as bots:

        def seating(front: Any) -> None:
            front.own_bots = bots
            opening(front)

        return _run(output, seating, text=text)


@command("sobremesa")
@text_option
def menu(output: Output, text: bool) -> int:
    if text:
        return _run(output, lambda front: front.show_menu(), text=True)
    known = output.language_is_known
    return on_screen(output, lambda app: app.welcome(language_is_known=known))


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
    from app.cli.streams import ask_who_plays
    from app.own_bots.seating import seated_with_files
    from app.players import mistaken_bots
    from rules.core.match import Match

    rules = _rule_set(output, game, source, settings)
    if players is None and not text:
        chosen = rules if source or settings else None
        return on_screen(output, lambda app: app.set_up(game, chosen, seed))
    if players is None and (players := ask_who_plays(output, rules)) is None:
        return 0
    seated, files = seated_with_files(players, rules, output.voice, bot_seconds)
    match = Match.start(GAMES[game], rules, seated, fresh_seed() if seed is None else seed)
    notices = mistaken_bots(seated)
    if text:
        output.complain(*notices)
        return _seat(output, files, lambda front: front.seat_match(match), text=True)
    remark = " ".join(map(output.voice.say, notices))
    return _seat(output, files, lambda app: app.seat_match(match, remark=remark), text=False)


@command("resume")
@click.argument("file", type=_PATH, required=False, metavar="file")
@text_option
@click.option("--bot", "bots", multiple=True, metavar="file")
@patience_option
def resume(
    output: Output, file: Path | None, text: bool, bots: Sequence[str], bot_seconds: int
) -> int:
    from app.menus import matches
    from app.own_bots.seating import files_to_resume
    from app.store.save_format import load

    if file is None:
        if not (saved := first_unfinished(saved_matches())):
            raise Refusal(say("saves-none-unfinished"))
        file = saved.path
    match, on_disk = load(file)
    files = files_to_resume(match.players, bots, bot_seconds)
    if text:  # The table tells its latest news by itself.
        return _seat(output, files, lambda front: front.seat_match(match, file, on_disk), text=True)
    return _seat(output, files, lambda app: matches.resume(app, file), text=False)


@command("replay")
@file_argument
@text_option
def replay(output: Output, file: Path, text: bool) -> int:
    from app.store.save_format import load
    from rules.core.recording import Recording
    from screens.play.log import transcript

    recording = Recording(load(file)[0])
    if not text:
        return on_screen(output, lambda app: app.show_replay(recording))
    for line in transcript(recording, output.language):
        output.line(line)
    return 0


@command("review")
@file_argument
@json_option
def review(output: Output, file: Path, as_json: bool) -> None:
    from app.cli import reviewing

    reviewing.review(output, file, as_json=as_json)


@command("puzzle")
@click.argument("game", type=GAME, required=False, metavar="game")
@click.option("--player", metavar="name")
@text_option
def puzzle(output: Output, game: str | None, player: str | None, text: bool) -> int:
    from app.menus.puzzles import open_puzzle
    from app.players import player_name
    from app.store.records import Records

    people = Records().people
    people.known()  # If the records cannot be reached, that is told here and not on the screen.
    solver = None if player is None else people.meet(player_name(player, ()))
    return _run(output, partial(open_puzzle, game=game, solver=solver), text=text)


@command("records")
@json_option
@click.option("--rename", nargs=2, metavar="names")
@click.option("--forget", metavar="name")
def records(
    output: Output, as_json: bool, rename: tuple[str, str] | None, forget: str | None
) -> None:
    from app.cli import printing

    printing.records(output, rename, forget, as_json=as_json)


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
@click.argument("source", shell_complete=complete_rules, required=False, metavar="rules")
@set_option
@output_option
@force_option
@click.option("--paper", type=PAPER, default="a4", metavar="paper")
@click.option("--low-ink", is_flag=True)
@click.option("--two-sided", is_flag=True)
@click.option("--changed", is_flag=True)
@against_option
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
    from app.workshop.differences import made_from
    from app.workshop.kit.contents import Edition, Order
    from seeds.reading.rulesets import path_of

    def edition(source: str | None, settings: Settings) -> Edition:
        folder = path_of(game, source or STANDARD, rules_folder()).parent
        return Edition(_rule_set(output, game, source, settings), folder)

    new, file = edition(source, settings), file or Path(f"sobremesa-{game}.pdf")
    if changed and against is None:
        is_a_preset = new.folder == preset_path(game, STANDARD).parent and not settings
        against = STANDARD if is_a_preset else made_from(new.rules)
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
@click.option("--games", type=number(1, 10**9), default=200, metavar="number")
@seed_option
@rules_option
@set_option
@against_option
@click.option("--jobs", type=number(1, _MOST_JOBS), metavar="number")
@click.option("--sweep", type=SETTING, metavar="sweep")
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
