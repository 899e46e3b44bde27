"""Whole attacks, and whether one is lethal whatever its rival blocks."""

from collections.abc import Iterator
from itertools import combinations, permutations

from rules.coach.expert import Line
from rules.core.game import AnyGame
from rules.core.values import evolve
from rules.treari import game
from rules.treari.actions import FIGHT, LAUNCH, PASS, Block, Declare, Send
from rules.treari.play.combat import damage
from rules.treari.play.field import field_of, get, may_attack
from rules.treari.state import State, View

GAME: AnyGame = game.GAME  # A `Line` holds any game's actions.
_MOST_DEFENCES = 400  # Tried against one attack. Past them, it is not called lethal.


def with_everyone(view: View, rival: int) -> Iterator[Line]:
    """Each legal way to send all who can go: first at the lives, then with ever more of them at
    the defenders, who cannot block while they are attacked."""
    ready = [one.id for one in field_of(view, view.turn) if may_attack(view.rules, one)]
    defenders = [one.id for one in field_of(view, rival) if not one.stunned]
    options = view.rules.options
    if 0 < options.most_attackers < len(ready):
        return
    most = 0 if options.targets == "player" else min(len(defenders), len(ready) - 1)
    for count in range(len(defenders) if options.targets == "field-first" else 0, most + 1):
        for decoys in combinations(ready, count):
            for targets in permutations(defenders, count):
                pairs = zip(decoys, targets, strict=True)
                engaging = [Send(attacker=one, target=target) for one, target in pairs]
                rest = [Send(attacker=one) for one in ready if one not in decoys]
                yield (Declare(rival=rival), *engaging, *rest, LAUNCH)


def is_lethal(view: View, line: Line) -> bool:
    """If nobody plays a card, and no third player blocks."""
    declared, sent = line[0], [it for it in line if isinstance(it, Send) and it.target is None]
    if not isinstance(declared, Declare):
        return False
    if sum(damage(view.rules, get(view, it.attacker)) for it in sent) < view.lives[declared.rival]:
        return False
    return saving_blocks(view, line) is None


def saving_blocks(view: View, line: Line) -> tuple[Block, ...] | None:
    """The fewest with which the rival survives that attack; None if there are none."""
    declared = line[0]
    assert isinstance(declared, Declare)
    state = evolve(GAME.imagine(view, 0), hands=((),) * view.seats)
    for action in line:
        state = GAME.apply(state, action)[0]
    defences: list[tuple[State, tuple[Block, ...]]] = [(state, ())]
    for state, blocks in defences:  # It grows, so the shortest come first.
        if _let_through(state).lives[declared.rival] or len(defences) > _MOST_DEFENCES:
            return blocks
        state = _until_asked(state, declared.rival)
        for block in GAME.legal(state) if state.attack else ():
            if isinstance(block, Block) and all(block.blocker > it.blocker for it in blocks):
                defences.append((GAME.apply(state, block)[0], (*blocks, block)))
    return None


def _let_through(state: State) -> State:
    return _until_asked(state, None)


def _until_asked(state: State, seat: int | None) -> State:
    while state.attack and state.actor not in (None, seat):
        state = GAME.apply(state, FIGHT if state.phase == "call-off" else PASS)[0]
    return state
