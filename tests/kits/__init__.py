"""What the generic tests must be told about each game, written apart from its rules.

A kit is the module `tests.kits.GAME`, with:

- `cards(state)`: every card in the match, wherever it is.
- `hidden(state, seat)`: the ids of the cards of which that seat can see no copy.
- `scrambled(state, seat, random)`: the state with all that the seat cannot see dealt anew.
- `SHOWS`: the event types that show, by the rules, cards that are hidden before and after.
"""

from importlib import import_module


def kit_for(game):
    return import_module(f"tests.kits.{game}")
