"""The command line. A mistake gets a plain line on standard error and status 2."""

import errno
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress

from app.cli.commands import run_command
from app.cli.output import INTERRUPTED, MISTAKE, Output, follow_the_locale
from app.leaving import CRASHED, crash_report
from app.store.settings import load_settings, system_language
from rules.core.errors import Refusal
from rules.core.phrase import say
from seeds.catalog import LANGUAGES
from seeds.reading.files import cause_of


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        follow_the_locale()
    words = list(sys.argv[1:] if argv is None else argv)
    flagged = _language_in(words)
    output = Output(flagged or system_language(), plain="--ascii" in words)
    try:
        output.speak(flagged or load_settings()[0].language)
        if sys.stdout is None:
            raise Refusal(say("cli-no-output", cause=say("file-cause-closed")))
        status = run_command(words, output)
        sys.stdout.flush()
    except Refusal as refusal:
        output.complain(*refusal.reasons)
        return MISTAKE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        return _lost_output(error, output)
    except Exception as error:
        output.complain(crash_report(error))
        return CRASHED
    return status


def _language_in(words: Sequence[str]) -> str | None:
    """Found ahead of Click, whose complaints need it."""
    found = re.search(rf"(?i)--lang[=\0]({'|'.join(LANGUAGES)})(\0|$)", "\0".join(words))
    return found[1].lower() if found else None


def _lost_output(error: OSError, output: Output) -> int:
    with suppress(OSError):  # Or Python would try to flush again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if error.errno in (errno.EPIPE, errno.EINVAL):  # Piped into `head`; the second on Windows.
        return 0
    output.complain(say("cli-no-output", cause=cause_of(error)))
    return CRASHED
