"""The save format: a match to bytes, and back. `docs/files.md` describes it."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, JsonValue, ValidationError

from app.players import checked_players
from app.store.save_index import FORMAT, MEGABYTES, opened
from rules import GAMES
from rules.core.errors import Refusal
from rules.core.game import AnyGame, check_seats
from rules.core.match import Match, Move, Occasion, Player
from rules.core.phrase import Phrase, say
from rules.core.serialize import Reader, dump_action, dump_event, dump_state
from rules.core.state import State
from seeds.reading.files import MEGABYTE, read_bytes
from seeds.reading.rulesets import format_1_options

HISTORY_BYTES = (MEGABYTES - 4) * MEGABYTE  # The rest is for the rule set and the state.


@dataclass(frozen=True)
class Snapshot:
    """A match at one instant, safe to hand to another thread."""

    game: AnyGame
    players: tuple[Player, ...]
    seed: int
    state: State
    moves: tuple[Move, ...]
    occasion: Occasion
    agreed: Mapping[str, JsonValue]

    @classmethod
    def of(cls, match: Match) -> "Snapshot":
        moves = tuple(match.moves)
        about = match.occasion, match.agreed
        return cls(match.game, match.players, match.seed, match.state, moves, *about)


class Encoder:
    """Encodes one match again and again. Each move is encoded once, so the cost stays flat."""

    def __init__(self) -> None:
        self._rules = b""
        self._moves: list[Move] = []
        self._lines: list[bytes] = []

    def encode(self, match: Snapshot) -> bytes:
        self._rules = self._rules or _json(match.state.rules.model_dump(mode="json"))
        self._follow(match.moves)
        parts = {
            "format": _json(FORMAT),
            "game": _json(match.game.name),
            "seed": _json(match.seed),
            "players": _json([_stored_player(player) for player in match.players]),
            **({"occasion": _json(asdict(match.occasion))} if match.occasion != Occasion() else {}),
            **({"agreed": _json(match.agreed)} if match.agreed else {}),
            "standings": _json(match.game.standings(match.game.view(match.state, None))),
            "rules": self._rules,
            "state": _json(dump_state(match.state)),
            "moves": b"[\n%b\n]" % self._history(),
        }
        return b"{\n%b\n}\n" % b",\n".join(b"%b:%b" % (_json(k), v) for k, v in parts.items())

    def _history(self) -> bytes:
        """Less its oldest moves, if house rules let it outgrow what we open. It still resumes."""
        history = b",\n".join(self._lines)
        if len(history) <= HISTORY_BYTES:
            return history
        return history[-HISTORY_BYTES:].partition(b"\n")[2]

    def _follow(self, moves: tuple[Move, ...]) -> None:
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


def decode(data: bytes) -> Match:
    save = opened(data)
    try:
        return _match(_StoredMatch.model_validate(save))
    except Refusal:
        raise
    except ValueError as error:
        raise Refusal(_impossible(error)) from error


def _match(save: _StoredMatch) -> Match:
    game, players = GAMES[save.game], checked_players(save.players)
    if isinstance(options := save.rules.get("options", {}), dict):
        options = format_1_options(game.name) | options
    rules = game.rule_set.model_validate(save.rules | {"options": options})
    check_seats(rules, len(players))
    reader = Reader(game, rules, len(players))
    if any(move.seat >= len(players) for move in save.moves):
        raise ValueError("moves.seat")
    moves = [
        Move(m.seat, reader.action(m.action), tuple(map(reader.event, m.events)), m.follows)
        for m in save.moves
    ]
    match = Match(game, players, save.seed, reader.state(save.state), moves)
    match.occasion, match.agreed = save.occasion, save.agreed
    return match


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
