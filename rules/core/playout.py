"""Whole matches among bots."""

from collections.abc import Iterator, Sequence

from rules.core.actions import Action
from rules.core.bots import Level, choose
from rules.core.events import Event
from rules.core.game import AnyGame
from rules.core.position import State


def bot_seed(match_seed: int, moves_made: int) -> int:
    """The seed of one decision, so that a resumed match goes on as it would have."""
    return match_seed * 1_000_003 + moves_made


def playout(
    game: AnyGame, state: State, levels: Sequence[Level], seed: int, moves_made: int = 0
) -> Iterator[tuple[int, Action, State, tuple[Event, ...]]]:
    """Each move to the end of the match: its seat, its action, the new state and its events."""
    while (seat := state.actor) is not None:
        view, legal = game.view(state, seat), game.legal(state)
        action = choose(game, levels[seat], view, legal, bot_seed(seed, moves_made))
        state, events = game.apply(state, action)
        moves_made += 1
        yield seat, action, state, events
