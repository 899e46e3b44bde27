"""The save format: a match to bytes, and back. `docs/files.md` describes it."""

import json
from contextlib import suppress
from copy import copy
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, JsonValue, ValidationError

from app.players import checked_players
from app.store.save_index import FORMAT, MEGABYTES, opened, read_save
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.game import AnyGame, check_seats
from rules.core.match import Match, Move, Occasion, Player
from rules.core.phrase import Phrase, say
from rules.core.ruleset import RuleSet
from rules.core.serialize import Reader, dump_action, dump_event, dump_state
from rules.core.state import STANDING
from seeds.editions import edition_of
from seeds.reading.files import MEGABYTE, read_bytes
from seeds.reading.rulesets import format_1_options

HISTORY_BYTES = (MEGABYTES - 4) * MEGABYTE  # The rest is for the rule set and the state.
_FORMAT_1_NAMES = {"treari": {"stun": "aim"}}  # Of phases and actions, as they are called today.
# The first saves did not mark a guided game, but each had a seed and an option of its own.
_UNMARKED_GUIDES = {
    "mma": (117, "prestige_to_win", 7),
    "treari": (27, "dice", 1),
    "duel": (147, "chance_digits", 2),
}


def snapshot(match: Match) -> Match:
    """As it is at this instant, safe to hand to another thread."""
    twin = copy(match)
    twin.moves = list(match.moves)
    return twin


def heading(match: Match) -> dict[str, Any]:
    """The start of a save, by which it is listed."""
    score = match.game.score(match.game.view(match.state, None))
    optional = {
        "occasion": asdict(match.occasion) if match.occasion != Occasion() else None,
        "agreed": match.agreed,
        "measure": score.measure if score.measure != STANDING else None,
    }
    return {
        "format": FORMAT,
        "game": match.game.name,
        "seed": match.seed,
        "players": [_stored_player(player) for player in match.players],
        **{key: value for key, value in optional.items() if value},
        "standings": score.points,
    }


class Encoder:
    """Encodes one match again and again. Each move is encoded once, so the cost stays flat."""

    def __init__(self) -> None:
        self._rules = b""
        self._moves: list[Move] = []
        self._lines: list[bytes] = []

    def encode(self, match: Match) -> bytes:
        self._rules = self._rules or _json(match.state.rules.model_dump(mode="json"))
        self._follow(match.moves)
        parts = {key: _json(value) for key, value in heading(match).items()}
        parts["rules"], parts["state"] = self._rules, _json(dump_state(match.state))
        parts["moves"] = b"[\n%b\n]" % self._history()
        return b"{\n%b\n}\n" % b",\n".join(b"%b:%b" % (_json(k), v) for k, v in parts.items())

    def _history(self) -> bytes:
        """Less its oldest moves, if house rules let it outgrow what we open. It still resumes."""
        history = b",\n".join(self._lines)
        if len(history) <= HISTORY_BYTES:
            return history
        return history[-HISTORY_BYTES:].partition(b"\n")[2]

    def _follow(self, moves: list[Move]) -> None:
        kept = min(len(moves), len(self._moves))
        while kept and moves[kept - 1] is not self._moves[kept - 1]:  # Taken back since.
            kept -= 1
        self._moves[kept:] = moves[kept:]
        self._lines[kept:] = map(_encoded_move, moves[kept:])


class _StoredMove(BaseModel):
    seat: int = Field(ge=0)
    action: dict[str, Any]
    events: list[dict[str, Any]]
    follows: bool = False


class _StoredMatch(BaseModel):
    game: str
    seed: int
    players: list[Player]
    rules: dict[str, Any]
    state: dict[str, Any]
    moves: list[_StoredMove]
    occasion: Occasion = Occasion()
    agreed: dict[str, JsonValue] = {}


def load(path: Path) -> tuple[Match, bytes]:
    """The match in a file, and the bytes that it was read from."""
    try:
        data = read_bytes(path, MEGABYTES)
        return decode(data), data
    except Refusal as refusal:
        problem = say("file-in", file=path.name or str(path), problem=refusal.reason)
        raise Refusal(problem) from refusal


def finished_match_in(path: Path) -> Match | None:
    """None for an unfinished match, and for a file that is no save."""
    with suppress(Refusal):
        save = read_save(path)
        if isinstance(save["state"], dict) and save["state"].get("outcome"):
            return _checked(save)
    return None


def decode(data: bytes) -> Match:
    return _checked(opened(data))


def _checked(save: dict[str, Any]) -> Match:
    try:
        return _match(_StoredMatch.model_validate(save))
    except Refusal:
        raise
    except ValueError as error:
        raise Refusal(_impossible(error)) from error


def _match(save: _StoredMatch) -> Match:
    game, players = GAMES[save.game], checked_players(save.players)
    rules = stored_rules(game, save.rules)
    check_seats(rules, len(players))
    reader = Reader(game, rules, len(players))
    if any(move.seat >= len(players) for move in save.moves):
        raise ValueError("moves.seat")
    names = _FORMAT_1_NAMES.get(game.name, {})
    for data, key in ((save.state, "phase"), *((move.action, "kind") for move in save.moves)):
        if today := names.get(str(data.get(key))):
            data[key] = today
    moves = [
        Move(m.seat, reader.action(m.action), tuple(map(reader.event, m.events)), m.follows)
        for m in save.moves
    ]
    match = Match(game, players, save.seed, reader.state(save.state), moves)
    match.occasion, match.agreed = _occasion(save, rules), save.agreed
    return match


def stored_rules(game: AnyGame, stored: dict[str, Any]) -> RuleSet:
    if isinstance(options := stored.get("options", {}), dict):
        options = format_1_options(game.name) | options
    rules: RuleSet = game.rule_set.model_validate(stored | {"options": options})
    return rules


def _occasion(save: _StoredMatch, rules: RuleSet) -> Occasion:
    """With what an older save, or one of the lab's, does not say."""
    occasion = save.occasion
    if occasion.edition is None:
        occasion = replace(occasion, edition=edition_of(rules, save.rules.get("options", {})))
    if "occasion" not in save.model_fields_set and save.game in _UNMARKED_GUIDES:
        seed, option, value = _UNMARKED_GUIDES[save.game]
        if save.seed == seed and getattr(rules.options, option) == value:
            return replace(occasion, practice=True)
    return occasion


def _impossible(error: ValueError) -> Phrase:
    """It names the place and never the value, which could be somebody's card."""
    if isinstance(error, ValidationError):
        place = ".".join(map(str, error.errors()[0]["loc"][:3]))
        return say("saves-impossible", detail=place[:60] or say("saves-unknown-move"))
    return say("saves-impossible", detail=str(error))


def _stored_player(player: Player) -> dict[str, Any]:
    return {key: value for key, value in asdict(player).items() if value or key == "bot"}


def _encoded_move(move: Move) -> bytes:
    events = [dump_event(event) for event in move.events]
    stored = {"seat": move.seat, "action": dump_action(move.action), "events": events}
    return _json(stored | {"follows": True} if move.follows else stored)


def _json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
