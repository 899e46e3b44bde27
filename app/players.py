"""Who sits at a table: the one check on players, whether typed, passed or saved."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from rich.cells import cell_len

from rules.core.actions import Level
from rules.core.bots import LEVELS
from rules.core.errors import Refusal
from rules.core.game import check_seats
from rules.core.match import Player
from rules.core.phrase import Phrase, say
from rules.core.ruleset import RuleSet
from rules.core.text import checked_name, folded
from seeds.catalog import LANGUAGES
from seeds.rivals import rival_called
from seeds.voice import Voice

LONGEST_NAME = 16
BOT_PREFIX = "bot:"
SEAT_KINDS: tuple[Level | None, ...] = (None, "easy", "normal", "hard")
_LEVELS: dict[str, Level] = {
    folded(word).replace("bot", "").strip(): level
    for level in LEVELS
    for word in (level, *(Voice(language)(f"word-level-{level}") for language in LANGUAGES))
}


def player_name(typed: str, taken: Iterable[str]) -> str:
    """A name that somebody typed, or a `Refusal` that says why it will not do."""
    if is_bot_word(name := _shown_name(typed, taken)):
        raise Refusal(say("name-bot-word"))
    return name


def _shown_name(typed: str, taken: Iterable[str]) -> str:
    name = checked_name(typed, LONGEST_NAME)
    if cell_len(name) > LONGEST_NAME:
        raise Refusal(say("name-long", longest=LONGEST_NAME))
    if name_key(name) in map(name_key, taken):
        raise Refusal(say("name-repeated", name=name))
    return name


def checked_players(players: Iterable[Player]) -> list[Player]:
    """A save may have a person called `bot:Ana`, whom no list of players could give today."""
    checked: list[Player] = []
    for player in players:
        checked.append(replace(player, name=_shown_name(player.name, (p.name for p in checked))))
    return checked


def is_bot_word(word: str) -> bool:
    return word.strip().lower().startswith(BOT_PREFIX)


def bot_path(word: str) -> str | None:
    """The path in `bot:PATH.py`. In `bot:hard:NAME.py` there is only a name."""
    path = word.strip()[len(BOT_PREFIX) :].strip()
    is_file = path.lower().endswith(".py") and folded(path.partition(":")[0]) not in _LEVELS
    return path if is_bot_word(word) and is_file else None


def level_of(word: str) -> Level:
    if level := _LEVELS.get(folded(word).removeprefix(BOT_PREFIX).strip()):
        return level
    raise Refusal(say("name-unknown-level", given=word[:20], levels=LEVELS))


def parse_players(words: Sequence[str], voice: Voice, game: str = "") -> list[Player]:
    """Players from names, `bot:RIVAL`s, `bot:LEVEL`s and `bot:LEVEL:NAME`s."""
    players: list[Player] = []
    for word in words:
        if not is_bot_word(word):
            players.append(Player(word))
            continue
        if bot_path(word):
            raise Refusal(say("bot-command-line-only"))
        kind, _, name = word.strip()[len(BOT_PREFIX) :].partition(":")
        taken = [it.rpartition(":")[2] for it in words] + [player.name for player in players]
        name = name or spare_name(voice, "name-bot", taken)
        players.append(rival_called(kind, game) or Player(name, level_of(BOT_PREFIX + kind)))
    return checked_players(players)


def seated(who: str, rules: RuleSet, voice: Voice) -> list[Player]:
    """The players of a list with commas, if they are a table for those rules."""
    check_seats(rules, len(words := who.split(",")))
    return parse_players(words, voice, rules.game)


def mistaken_bots(players: Iterable[Player]) -> list[Phrase]:
    """A word for each person who is named like a bot's level."""
    people = (player.name for player in players if not player.bot)
    return [
        say("name-like-a-bot", name=it, level=_LEVELS[folded(it)])
        for it in people
        if folded(it) in _LEVELS
    ]


def spare_name(voice: Voice, key: str, taken: Sequence[str], first: int = 1) -> str:
    names = (voice(key, number=number) for number in count(first))
    return next(name for name in names if name_key(name) not in map(name_key, taken))


def as_word(player: Player, *, always_named: bool = False) -> str:
    """As `parse_players` reads it. A bot's name is left out if it is only a number."""
    if not player.bot:
        return player.name
    if player.style:
        return BOT_PREFIX + player.style.rival
    is_named = always_named or not re.fullmatch(r"Bot \d+", player.name)
    return f"{BOT_PREFIX}{player.bot}:{player.name}" if is_named else BOT_PREFIX + player.bot


def name_key(name: str) -> str:
    """The same for two spellings of one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
