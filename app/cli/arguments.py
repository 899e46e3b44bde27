"""Reads the command line. Argparse splits it; the checks are ours, so that they are translated."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import say
from rules.core.spelling import suggestion
from seeds.catalog import LANGUAGES
from seeds.folders import STANDARD

if TYPE_CHECKING:
    from rules.core.ruleset import RuleSet


class Command(NamedTuple):
    target: str  # Imported only if it runs.
    needs: str = ""  # What must follow it.
    takes: str = ""  # What may follow it.
    flags: tuple[str, ...] = ()


_RULES = ("rules", "set")
COMMANDS = {
    "menu": Command("app.cli.playing:menu"),
    "play": Command("app.cli.playing:play", needs="game", flags=("players", "seed", *_RULES)),
    "resume": Command("app.cli.playing:resume", takes="file"),
    "replay": Command("app.cli.playing:replay", needs="file", flags=("text",)),
    "rules": Command("app.cli.printing:rules", needs="game", flags=("export", *_RULES)),
    "check": Command("app.cli.printing:check", needs="file"),
    "simulate": Command(
        "app.cli.simulating:simulate",
        needs="game",
        flags=("players", "games", "seed", "jobs", "json", "save_dir", "against", *_RULES),
    ),
    "help": Command("app.cli.printing:show_help", takes="command"),
    "version": Command("app.cli.printing:show_version"),
}
_VALUES = ("lang", "players", "seed", "rules", "games", "jobs", "save-dir", "against")
_SWITCHES = ("ascii", "text", "export", "json", "version")
_ANYWHERE = ("lang", "ascii")
LARGEST_SEED = 10**15  # Exact in any tool that reads a save.


@dataclass(frozen=True)
class Call:
    command: str
    subject: str  # The game or the file, if any.
    flags: argparse.Namespace

    @property
    def game(self) -> str:
        if (game := self.subject.lower()) not in GAMES:
            hint = suggestion(game, GAMES)
            raise Refusal(say("file-unknown-game", given=game[:30], games=tuple(GAMES), hint=hint))
        return game

    def number(self, flag: str, lowest: int, highest: int) -> int | None:
        if (written := getattr(self.flags, flag)) is None:
            return None
        if not (
            re.fullmatch(r"\s*[+-]?[0-9]{1,18}\s*", written) and lowest <= int(written) <= highest
        ):
            limits = {"lowest": lowest, "highest": highest}
            raise Refusal(say("cli-bad-number", flag=flag, given=written[:30], **limits))
        return int(written)

    def seed(self) -> int | None:
        return self.number("seed", -LARGEST_SEED, LARGEST_SEED)

    def rule_set(self) -> "RuleSet":
        from seeds.rulesets import rules_for

        return rules_for(self.game, self.flags.rules or STANDARD, self.options())

    def options(self) -> dict[str, str]:
        options = {}
        for setting in self.flags.set or ():
            option, equals, value = setting.partition("=")
            if not (option.strip() and equals):
                raise Refusal(say("cli-bad-set", given=setting[:40]))
            options[option.strip().lower().replace("-", "_")] = value.strip().strip("\"'")
        return options


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        flag = re.search(r"--[a-z-]+", message)
        key = "cli-needs-value" if "expected" in message else "cli-takes-no-value"
        raise Refusal(say(key, flag=flag[0] if flag else ""))


def parse(words: Sequence[str]) -> Call:
    parser = _Parser(add_help=False, allow_abbrev=False)
    for flag in _VALUES:
        parser.add_argument(f"--{flag}")
    for flag in _SWITCHES:
        parser.add_argument(f"--{flag}", action="store_const", const=True)
    parser.add_argument("--set", action="append")
    parser.add_argument("--help", "-h", action="store_const", const=True)
    flags, rest = parser.parse_known_args(words)
    if flags.lang is not None and flags.lang.lower() not in LANGUAGES:
        raise Refusal(say("cli-unknown-language", given=flags.lang[:30], languages=LANGUAGES))
    if flags.help or flags.version:
        return Call("help" if flags.help else "version", "", flags)
    if unknown := next((word for word in rest if word.startswith("-")), None):
        hint = suggestion(unknown, (f"--{flag}" for flag in (*_VALUES, *_SWITCHES, "set")))
        raise Refusal(say("cli-unknown-flag", flag=unknown[:30], hint=hint))
    name, *subjects = rest or ["menu"]
    _check(name.lower(), subjects, flags)
    return Call(name.lower(), "".join(subjects), flags)


def language_in(words: Sequence[str]) -> str | None:
    """Found apart from `parse`, whose complaints need it."""
    found = re.search(rf"(?i)--lang[=\0]({'|'.join(LANGUAGES)})(\0|$)", "\0".join(words))
    return found[1].lower() if found else None


def _check(name: str, subjects: Sequence[str], flags: argparse.Namespace) -> None:
    if name not in COMMANDS:
        hint = say("cli-try-play", game=name) if name in GAMES else suggestion(name, COMMANDS)
        raise Refusal(say("cli-unknown-command", given=name[:30], hint=hint))
    command = COMMANDS[name]
    if command.needs and not subjects:
        raise Refusal(say(f"cli-needs-{command.needs}", command=name, games=tuple(GAMES)))
    if extra := subjects[bool(command.needs or command.takes) :]:
        raise Refusal(say("cli-extra-word", given=extra[0][:30]))
    for flag, value in vars(flags).items():
        if value is not None and flag not in (*command.flags, *_ANYWHERE):
            raise Refusal(say("cli-misplaced-flag", flag=flag.replace("_", "-"), command=name))
