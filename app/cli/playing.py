"""The commands that open a table, on the screen or as text."""

import asyncio
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from app.cli.output import Output
from app.crash import CRASHED, crash_report
from app.signals import if_stuck, on_being_ended
from app.store.save_index import first_unfinished, fresh_seed, saved_matches
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from screens.glyphs import can_draw

if TYPE_CHECKING:
    from app.application import Sobremesa
    from app.cli.text_menus import TextFront
    from app.own_bots.seating import Files
    from rules.core.ruleset import RuleSet


def menu(output: Output, *, text: bool) -> int:
    if not text:
        known = output.language_is_known
        return on_screen(output, lambda app: app.welcome(language_is_known=known))
    from app.cli.text_table import as_text

    return as_text(output, lambda front: front.show_menu())


def play(
    output: Output,
    rules: "RuleSet",
    who: str | None,
    seed: int | None,
    bot_seconds: int,
    *,
    text: bool,
) -> int:
    from app.cli.text_table import ask_who_plays
    from app.own_bots.seating import seated_with_files
    from app.players import mistaken_bots
    from rules.core.match import Match

    if who is None and (who := ask_who_plays(output, rules)) is None:
        return 0
    players, files = seated_with_files(who, rules, output.voice, bot_seconds)
    match = Match.start(GAMES[rules.game], rules, players, fresh_seed() if seed is None else seed)
    notices = mistaken_bots(players)
    if text:
        output.complain(*notices)
        return _open(output, files, lambda front: front.seat_match(match), text=True)
    remark = " ".join(map(output.voice.say, notices))
    return _open(output, files, lambda app: app.seat_match(match, remark=remark), text=False)


def resume(
    output: Output, path: Path | None, bots: Sequence[str], bot_seconds: int, *, text: bool
) -> int:
    from app.menus import matches
    from app.own_bots.seating import files_to_resume
    from app.store.save_format import load

    if path is None:
        if not (saved := first_unfinished(saved_matches())):
            raise Refusal(say("saves-none-unfinished"))
        path = saved.path
    match, on_disk = load(path)
    files = files_to_resume(match.players, bots, bot_seconds)
    if text:  # The table tells its latest news by itself.
        return _open(output, files, lambda front: front.seat_match(match, path, on_disk), text=True)
    return _open(output, files, lambda app: matches.resume(app, path), text=False)


def puzzle(output: Output, game: str | None, who: str | None, *, text: bool) -> int:
    from app.menus.puzzles import open_puzzle
    from app.players import player_name
    from app.store.records import Records

    people = Records().people
    people.known()  # If the records cannot be reached, that is told here and not on the screen.
    solver = None if who is None else people.meet(player_name(who, ()))
    opening = partial(open_puzzle, game=game, solver=solver)
    if not text:
        return on_screen(output, opening)
    from app.cli.text_table import as_text

    return as_text(output, opening)


def replay(output: Output, path: Path, *, text: bool) -> int:
    from app.store.save_format import load
    from rules.core.recording import Recording
    from screens.play.log import transcript

    recording = Recording(load(path)[0])
    if not text:
        return on_screen(output, lambda app: app.show_replay(recording))
    for line in transcript(recording, output.language):
        output.line(line)
    return 0


def _open(output: Output, files: "Files", opening: Callable[[Any], object], *, text: bool) -> int:
    from app.cli.text_table import as_text
    from app.own_bots.seating import running

    with running(files) as bots:

        def seating(front: "Sobremesa | TextFront") -> None:
            front.own_bots = bots
            opening(front)

        return as_text(output, seating) if text else on_screen(output, seating)


def on_screen(output: Output, opening: Callable[["Sobremesa"], None]) -> int:
    if os.environ.get("TERM") == "dumb":
        raise Refusal(say("cli-dumb-terminal"))
    # Without a terminal Textual would spin for ever, waiting for keys.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise Refusal(say("cli-no-terminal"))
    # Both must come before Textual is imported. Collecting after every 700 objects slows the
    # start and the busiest repaints, and at 60 frames a second a key can wait 17 ms for the next.
    gc.set_threshold(10_000)
    os.environ.setdefault("TEXTUAL_FPS", "240")
    if os.environ.get("NO_COLOR") == "":  # Textual would take it as set.
        del os.environ["NO_COLOR"]
    from app.application import Sobremesa
    from app.terminal import give_back_terminal

    def tell(parting: list[Phrase]) -> None:
        give_back_terminal(app)
        output.speak(app.language)
        with redirect_stderr(sys.__stderr__):  # Textual swallows it while the app runs.
            output.complain(*parting)

    plain = output.plain or not can_draw(sys.stderr.encoding)
    app = Sobremesa(output.language, plain=plain, opening=opening)
    on_being_ended(lambda: _leave(app))
    threading.excepthook = lambda failure: _crash(app, failure.exc_value)
    try:
        with if_stuck(app.put_away, tell):
            app.run()
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # A second Ctrl+C must not cut the saving.
        tell(app.put_away())
    return CRASHED if app.crash else 0


def _leave(app: "Sobremesa") -> None:
    app.call_later(app.exit)
    with suppress(RuntimeError):  # The loop has not started, or has ended.
        asyncio.get_running_loop().call_soon_threadsafe(lambda: None)  # A signal leaves it asleep.


def _crash(app: "Sobremesa", error: BaseException | None) -> None:
    app.crash = app.crash or crash_report(error or RuntimeError())
    with suppress(RuntimeError):
        app.call_later(app.exit)
