"""The bots that a command line seats at a table, each under its player's name."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from app.own_bots.process import BotFile, OwnBot
from app.players import BOT_PREFIX, LONGEST_NAME, bot_path, name_key, player_name, seated
from rules.core.errors import Refusal
from rules.core.match import Player
from rules.core.phrase import say
from rules.core.ruleset import RuleSet
from rules.core.text import one_line
from seeds.voice import Voice

Files = Mapping[str, BotFile]


def seated_with_files(
    who: str, rules: RuleSet, voice: Voice, seconds: int
) -> tuple[list[Player], Files]:
    """As `seated`, but it takes `bot:PATH.py` too."""
    words = who.split(",")
    paths = {seat: path for seat, word in enumerate(words) if (path := bot_path(word))}
    plain = (f"{BOT_PREFIX}normal" if seat in paths else word for seat, word in enumerate(words))
    players, files = seated(",".join(plain), rules, voice), {}
    for seat, path in paths.items():
        file = BotFile.given(path, seconds)
        name = _name_for(file.path, players) or players[seat].name
        players[seat] = replace(players[seat], name=name, program=one_line(file.path.name))
        files[name] = file
    return players, files


def files_to_resume(players: Sequence[Player], paths: Sequence[str], seconds: int) -> Files:
    """Each path takes the seat that a file of its name had, and the others go in order."""
    waiting, files = [player for player in players if player.program], {}
    if len(paths) > len(waiting):
        raise Refusal(say("bot-too-many", seats=len(waiting)))
    given = [BotFile.given(path, seconds) for path in paths]
    for file in sorted(given, key=lambda it: it.path.name not in {p.program for p in players}):
        player = next((it for it in waiting if it.program == file.path.name), waiting[0])
        waiting.remove(player)
        files[player.name] = file
    return files


@contextmanager
def running(files: Files) -> Iterator[dict[str, OwnBot]]:
    """A file that cannot be loaded is refused before any card is dealt."""
    with ExitStack() as stack:
        bots = {
            name: stack.enter_context(closing(OwnBot(file, discreet=True)))
            for name, file in files.items()
        }
        for bot in bots.values():
            bot.load()
        yield bots


def _name_for(path: Path, players: Sequence[Player]) -> str | None:
    """The file's own, if it will do for a player."""
    stem, taken = one_line(path.stem), {name_key(player.name) for player in players}
    names = chain([stem[:LONGEST_NAME]], (f"{stem[: LONGEST_NAME - 2]} {n}" for n in count(2)))
    try:
        return player_name(next(name for name in names if name_key(name) not in taken), ())
    except Refusal:
        return None
