"""The commands that open the table."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from app.application import Sobremesa
from app.cli.arguments import Call
from app.cli.output import Output
from app.saves.shelf import latest_unfinished
from rules.core.errors import Refusal
from rules.core.phrase import say

CRASHED = 1


def menu(call: Call, output: Output) -> int:
    return _run(output, lambda app: None)


def play(call: Call, output: Output) -> int:
    from rules.core.game import check_seats
    from screens.seating import parse_players

    game, rules, seed = call.game, call.rule_set(), call.seed()
    if call.flags.players is None:
        chosen = rules if call.flags.rules or call.flags.set else None
        return _run(output, lambda app: app.set_up(game, chosen, seed))
    words = call.flags.players.split(",")
    check_seats(rules, len(words))
    players = parse_players(words, output.voice)
    return _run(output, lambda app: app.start_match(rules, players, seed))


def resume(call: Call, output: Output) -> int:
    from app.saves.format import load

    if call.subject:
        path = Path(call.subject)
    elif saved := latest_unfinished():
        path = saved.path
    else:
        raise Refusal(say("saves-none-unfinished"))
    match, on_disk = load(path)
    return _run(output, lambda app: app.seat_match(match, path, on_disk))


def replay(call: Call, output: Output) -> int:
    from app.saves.format import load
    from rules.core.recording import Recording
    from screens.replay_log import transcript

    recording = Recording(load(Path(call.subject))[0])
    if not call.flags.text:
        return _run(output, lambda app: app.show_replay(recording))
    for line in transcript(recording, output.language):
        output.line(line)
    return 0


def _run(output: Output, opening: Callable[[Sobremesa], None]) -> int:
    # Without a terminal Textual would spin for ever, waiting for keys.
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() and sys.stderr.isatty()):
        raise Refusal(say("cli-no-terminal"))
    if os.environ.get("TERM") == "dumb":
        raise Refusal(say("cli-dumb-terminal"))
    app = Sobremesa(output.language, plain=output.plain, opening=opening)
    signal.signal(signal.SIGTERM, lambda *_: _leave(app))
    try:
        app.run()
    finally:
        parting = Output(app.language, plain=output.plain)
        for words in app.put_away():
            parting.complain(words)
    return CRASHED if app.crash else 0


def _leave(app: Sobremesa) -> None:
    app.call_later(app.exit)
    with suppress(RuntimeError):  # The loop has not started, or has ended.
        asyncio.get_running_loop().call_soon_threadsafe(lambda: None)  # A signal leaves it asleep.
