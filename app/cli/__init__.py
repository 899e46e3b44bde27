"""The command line. A mistake gets a plain line on standard error and status 2."""

import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from app.cli.arguments import COMMANDS, language_in, parse
from app.cli.output import Output
from app.settings_file import load_settings, system_language
from rules.core.errors import Refusal

MISTAKE, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    language = language_in(words) or load_settings()[0].language or system_language()
    output = Output(language, plain="--ascii" in words)
    try:
        call = parse(words)
        status: int | None = resolve_name(COMMANDS[call.command].target)(call, output)
        sys.stdout.flush()
    except Refusal as refusal:
        for reason in refusal.reasons:
            output.complain(reason)
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # Piped into `head`: Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status or 0
