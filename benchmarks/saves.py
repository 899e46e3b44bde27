"""What a save costs, early and late in a match, and how large one can grow."""

import tempfile
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median

import seeds
from app.store.autosave import Autosave
from app.store.save_format import Encoder, Snapshot, decode
from rules import GAMES
from rules.core.actions import Action
from rules.core.bots import playout
from rules.core.chance import Chance
from rules.core.game import AnyGame
from rules.core.match import Match, Player
from rules.core.state import State

TIMED_MOVES = 15


def new_match(name: str, seats: int, seed: int = 1) -> Match:
    players = [Player(f"Player {seat + 1}") for seat in range(seats)]
    return Match.start(GAMES[name], seeds.load(name), players, seed)


def sound_moves(match: Match) -> Iterator[Action]:
    moves = playout(match.game, match.state, ["normal"] * len(match.players), match.seed)
    return (action for _, action, _, _ in moves)


def cost(name: str, history: int) -> tuple[float, float]:
    """Milliseconds that a move holds up the keys, and until it is on disk, after so many moves."""
    match, keys, disk = new_match(name, 4), [], []
    for seed in count(2):  # Other matches' moves stand in for a history that long.
        earlier = new_match(name, 4, seed)
        match.moves += map(earlier.submit, islice(sound_moves(earlier), history - len(match.moves)))
        if len(match.moves) == history:
            break
    with tempfile.TemporaryDirectory() as folder:
        autosave = Autosave(match, Path(folder) / "match.json")
        autosave.flush()
        for action in islice(sound_moves(match), TIMED_MOVES):
            start = time.perf_counter()
            match.submit(action)
            keys.append(time.perf_counter() - start)
            autosave.flush()
            disk.append(time.perf_counter() - start)
        autosave.close()
    return 1000 * median(keys), 1000 * median(disk)


def stalling(game: AnyGame, state: State, chance: Chance) -> Action:
    """Any move but the plainest, as long as it brings nobody's standing down or the end nearer."""
    standings = game.standings(game.view(state, None))

    def harm(action: Action) -> tuple[bool, bool, bool]:
        after, _ = game.apply(state, action)
        moved = game.standings(game.view(after, None)) != standings
        at_lives = action.kind == "send" and getattr(action, "target", None) is None
        return bool(after.outcome), moved or at_lives, action.kind in ("end-turn", "pass", "launch")

    some: tuple[Action, ...] = chance.shuffled(game.legal(state))[:12]
    return min(some, key=harm)


def longest(name: str) -> None:
    """The fullest table, where everybody does all that they can and nobody tries to win."""
    match, chance = new_match(name, seeds.load(name).options.max_players), Chance(1)
    while match.state.actor is not None:
        match.submit(stalling(match.game, match.state, chance))
    save, laps = Encoder().encode(Snapshot.of(match)), match.state.lap
    start = time.perf_counter()
    decode(save)
    print(
        f"{name}, stalled for {laps} laps and {len(match.moves)} moves: {len(save) / 1e6:.2f} MB,"
        f" {len(save) / 1e6 * match.state.last_lap / laps:.1f} MB if it lasted to the lap limit;"
        f" opened in {time.perf_counter() - start:.2f} s"
    )


if __name__ == "__main__":
    for each in GAMES:
        usual = round(median(len([*sound_moves(new_match(each, 4, seed))]) for seed in range(21)))
        for moves in (0, 10 * usual):
            held, stored = cost(each, moves)
            print(
                f"{each}, after {moves} moves: keys wait {held:.2f} ms, on disk in {stored:.1f} ms"
            )
        longest(each)
