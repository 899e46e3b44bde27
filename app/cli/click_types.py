"""Click's commands and parameter types, with their help and complaints from our catalogs."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem, split_arg_string

from app.store.files import rules_folder, saves_folder
from app.store.settings import PAPERS
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.text import suggestion
from seeds.catalog import LANGUAGES
from seeds.folders import presets
from seeds.voice import Voice

T = TypeVar("T")


class Command(click.Command):
    """Its help is `cli-command-NAME`, and an option's `cli-flag-[COMMAND-]NAME`."""

    allow_extra_args = True  # So that the complaint can be ours.

    def invoke(self, context: click.Context) -> Any:
        if context.args:
            raise Refusal(say("cli-extra-word", given=context.args[0][:30]))
        return super().invoke(context)

    def format_help(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        voice = context.obj.voice
        formatter.write_usage(
            f"sobremesa {self.name}", self.subject(voice), voice("cli-usage") + " "
        )
        formatter.write_paragraph()
        formatter.write_text(voice(f"cli-command-{self.name}"))
        with formatter.section(voice("cli-options")):
            options = [each for each in self.params if isinstance(each, click.Option)]
            formatter.write_dl([self._option_help(option, voice) for option in options])

    def subject(self, voice: Voice) -> str:
        arguments = (each for each in self.params if isinstance(each, click.Argument))
        words = ((voice(f"cli-value-{each.metavar}"), each.required) for each in arguments)
        return " ".join(word if required else f"[{word}]" for word, required in words)

    def _option_help(self, option: click.Option, voice: Voice) -> tuple[str, str]:
        flag = option.opts[0]
        own = f"cli-flag-{self.name}-{flag[2:]}"
        value = "" if option.is_flag else " " + voice(f"cli-value-{option.metavar}")
        return flag + value, voice(own if voice.knows(own) else f"cli-flag-{flag[2:]}")


class Group(click.Group):
    def format_help(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        voice = context.obj.voice
        formatter.write_text(voice("menu-tagline"))
        with formatter.section(voice("cli-commands")):
            commands = (
                (f"sobremesa {name} {command.subject(voice)}", voice(f"cli-command-{name}"))
                for name, command in self.commands.items()
                if isinstance(command, Command)
            )
            formatter.write_dl([("sobremesa [--text]", voice("cli-command-menu")), *commands])
        formatter.write_paragraph()
        formatter.write_text(voice("cli-games", games=tuple(GAMES)))
        formatter.write(voice("cli-saves-folder", folder=str(saves_folder())) + "\n")
        formatter.write(voice("cli-rules-folder", folder=str(rules_folder())))

    def options(self) -> dict[str, click.Option]:
        """Every command's, by flag."""
        params = (param for command in self.commands.values() for param in command.params)
        return {param.opts[0]: param for param in params if isinstance(param, click.Option)}

    def command_first(self, words: Sequence[str]) -> tuple[str, list[str]]:
        """The command, which flags may precede, and the other words. With none it is the menu."""
        rest, options, place = list(words), self.options(), 0
        while place < len(rest) and rest[place].startswith("-"):
            takes_value = rest[place] in options and not options[rest[place]].is_flag
            place += 2 if takes_value else 1
        return rest.pop(place) if place < len(rest) else "", rest

    def named(self, name: str) -> click.Command:
        if name not in self.commands:
            hint = (
                say("cli-try-play", game=name) if name in GAMES else suggestion(name, self.commands)
            )
            raise Refusal(say("cli-unknown-command", given=name[:30], hint=hint))
        return self.commands[name]

    def complaint(self, error: click.UsageError, command: str) -> Phrase:
        options = self.options()
        match error:
            case click.NoSuchOption(option_name=flag) if flag in options:
                hint = suggestion(flag, error.possibilities or ())
                return say("cli-misplaced-flag", flag=flag[2:], command=command, hint=hint)
            case click.NoSuchOption(option_name=flag):
                return say("cli-unknown-flag", flag=flag[:30], hint=suggestion(flag, options))
            case click.BadOptionUsage(option_name=flag):
                valueless = flag not in options or options[flag].is_flag
                return say("cli-takes-no-value" if valueless else "cli-needs-value", flag=flag)
            case click.MissingParameter(param=click.Argument(metavar=wanted)):
                return say(f"cli-needs-{wanted}", command=command, games=tuple(GAMES))
        raise error


class Checked(click.ParamType[T]):
    """Click would put its own words in place of the `Refusal` that `read` raises."""

    name = "checked"

    def __init__(self, read: Callable[[str, str], T], words: Iterable[str] = ()) -> None:
        """`read` gets what was typed and its flag. `words` are for the shell to complete."""
        self._read, self._words = read, words

    def convert(self, value: Any, param: Any, context: Any) -> T:
        return self._read(str(value), param.opts[0])

    def shell_complete(self, context: Any, param: Any, incomplete: str) -> list[CompletionItem]:
        return [CompletionItem(word) for word in self._words if word.startswith(incomplete)]


def number(lowest: int, highest: int) -> Checked[int]:
    def read(typed: str, flag: str) -> int:
        if re.fullmatch(r"\s*[+-]?[0-9]{1,18}\s*", typed) and lowest <= int(typed) <= highest:
            return int(typed)
        limits = {"lowest": lowest, "highest": highest}
        raise Refusal(say("cli-bad-number", flag=flag[2:], given=typed[:30], **limits))

    return Checked(read)


def complete_rules(context: Any, param: Any, incomplete: str) -> list[CompletionItem]:
    # Click has yet to convert the arguments when the last word is an option's value.
    games = (word for word in split_arg_string(os.environ.get("COMP_WORDS", "")) if word in GAMES)
    names = presets(game) if (game := next(games, "")) else []
    found = [CompletionItem(name) for name in names if name.startswith(incomplete)]
    return found or [CompletionItem(incomplete, type="file")]


def _game(typed: str, flag: str) -> str:
    GAMES.package(typed.lower(), "rules")
    return typed.lower()


def _language(typed: str, flag: str) -> str:
    if typed.lower() not in LANGUAGES:
        raise Refusal(say("cli-unknown-language", given=typed[:30], languages=LANGUAGES))
    return typed.lower()


def _paper(typed: str, flag: str) -> str:
    if (paper := typed.lower().replace("carta", "letter")) not in PAPERS:
        raise Refusal(say("file-not-among", given=typed[:30], allowed=PAPERS, hint=""))
    return paper


def _setting(typed: str, flag: str) -> tuple[str, str]:
    option, equals, written = typed.partition("=")
    if not (option.strip() and equals):
        raise Refusal(say("cli-bad-set", flag=flag, given=typed[:40]))
    return option.strip().lower(), written.strip().strip("\"'")


GAME, LANGUAGE = Checked(_game, GAMES), Checked(_language, LANGUAGES)
PAPER, SETTING = Checked(_paper, PAPERS), Checked(_setting)
