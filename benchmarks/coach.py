"""Whether the coach is right: `perfect`, `planted`, `agree`, `time` or `hint`, and any games.

No seed here was used to fit the chances, or to tune the coach.
"""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import count, islice, product
from math import sqrt
from statistics import fmean, median, stdev
from typing import Any

import seeds
from rules import GAMES
from rules.coach.expert import Line, expert_for
from rules.coach.review import Lesson, Review
from rules.core.actions import Action
from rules.core.bots import choose, playout, share_of_win, strategy_for
from rules.core.chance import Chance
from rules.core.match import Match, Player
from rules.core.recording import Recording
from rules.core.state import State
from rules.duel.bots.house import winning_chance
from rules.mma.actions import Retire
from rules.treari.actions import END_TURN
from rules.treari.coach import is_lethal, with_everyone
from seeds.editions import chance_weights
from seeds.folders import EDITIONS

FIRST_SEED = 2_000_000
PERFECT_DUELS, BLUNDERS, ADVICE, TIMED = 200, 25, 20, 5
HINTED = 600  # Matches, for each edition and size of table.
PLAYED_OUT = 120  # Worlds, for each piece of advice.
MATTERS = 0.15  # What passing over a lethal attack must cost, played out in half as many.

Chooser = Callable[[Any, Chance], Action | None]  # None leaves the move to a normal bot.


def played(name: str, seats: int, seed: int, chooser: Chooser) -> Review:
    """Of a house match in which every seat is a person's."""
    game, rules, chance = GAMES[name], seeds.load(name, "house"), Chance(seed)
    match = Match.start(game, rules, [Player(str(seat)) for seat in range(seats)], seed)
    while (state := match.state).actor is not None:
        match.submit(chooser(state, chance) or bot(name, "normal", state, chance))
    return Review(Recording(match), chance_weights(rules))


def bot(name: str, level: Any, state: State, chance: Chance) -> Action:
    game = GAMES[name]
    return choose(game, level, game.view(state, state.actor), game.legal(state), chance.seed())


def judged(review: Review) -> Review:
    for _ in review.judge():
        pass
    return review


def perfectly(state: Any, chance: Chance) -> Action:
    moves = chance.shuffled(GAMES["duel"].legal(state))
    best: Action = max(moves, key=lambda move: winning_chance(state, move))
    return best


def perfect(name: str) -> None:
    used = range(FIRST_SEED, FIRST_SEED + PERFECT_DUELS)
    corrected = sum(bool(judged(played("duel", 2, seed, perfectly)).mistakes) for seed in used)
    print(f"somebody was corrected in {corrected} of {len(used)} perfect duels")


def lead(name: str, state: State, better: Line, other: Line, worlds: int) -> float:
    """When both are played to the end of the match, in the worlds that its player might be in."""
    game, seat = GAMES[name], state.actor
    assert seat is not None

    def result(line: Line, seed: int) -> float:
        end = game.imagine(game.view(state, seat), seed)
        for action in line:
            end = game.apply(end, action)[0]
        if name == "duel" and end.seats == 2:
            chance = Chance(seed)
            while end.actor is not None:
                end = game.apply(end, perfectly(end, chance))[0]
        *_, end = end, *(it[2] for it in playout(game, end, ["normal"] * end.seats, seed))
        return share_of_win(end, seat)

    return fmean(result(better, seed) - result(other, seed) for seed in range(worlds))


def duel_blunder(state: Any) -> Action | None:
    game = GAMES["duel"]
    view, solved = game.view(state, state.actor), expert_for(game).solved
    worths = {move: worth.chance for move in game.legal(state) if (worth := solved(view, (move,)))}
    return next((move for move in worths if worths[move] <= max(worths.values()) - 0.25), None)


def mma_blunder(state: Any) -> Action | None:
    if state.phase != "commit" or state.plan.triad or state.plan.fuel:
        return None
    ahead = state.under_way.corner(state.me).rounds_won > state.under_way.rival(state.me).rounds_won
    return Retire() if ahead else None


def treari_blunder(state: Any) -> Action | None:
    game = GAMES["treari"]
    view = game.view(state, state.actor)
    for rival in (move.rival for move in game.legal(state) if move.kind == "declare"):
        for line in islice(with_everyone(view, rival), 200):
            if is_lethal(view, line):
                matters = lead("treari", state, line, (END_TURN,), PLAYED_OUT // 2) >= MATTERS
                return END_TURN if matters else None
    return None


def blunders(name: str) -> Iterator[bool]:
    """Whether each was found. There is one in a match, at its first chance after some moves."""
    blunder_in = {"duel": duel_blunder, "mma": mma_blunder, "treari": treari_blunder}[name]
    for seed in count(FIRST_SEED):
        planted: list[State] = []

        def chooser(state: State, chance: Chance, planted: list[State] = planted) -> Action | None:
            if planted or chance.below(3) or not (blunder := blunder_in(state)):
                return None
            planted.append(state)
            return blunder

        review = played(name, 2 if name == "duel" else 2 + seed % 3, seed, chooser)
        for state in planted:
            move = review.states.index(state)
            yield any(it.move == move for _ in review.judge() for it in review.mistakes)


def planted(name: str) -> None:
    print(f"{name}: found {sum(islice(blunders(name), BLUNDERS))} of {BLUNDERS} planted blunders")


def beginners(name: str, seats: int, seed: int) -> Review:
    """They play a third of their moves as the easy bot would."""

    def chooser(state: State, chance: Chance) -> Action | None:
        return None if chance.below(3) else bot(name, "easy", state, chance)

    return played(name, seats, seed, chooser)


def advice(name: str) -> Iterator[tuple[State, Lesson]]:
    for seed in count(FIRST_SEED):
        review = judged(beginners(name, 2 + seed % 2, seed))
        yield from ((review.states[it.move], it) for it in review.mistakes)


def agree(name: str) -> None:
    said, found = [], []
    for state, mistake in islice(advice(name), ADVICE):
        told = mistake.comparison
        said.append(told.lead)
        found.append(lead(name, state, told.better, told.other, PLAYED_OUT))
    print(
        f"{name}: the better move did better in {sum(it > 0 for it in found)} of {len(found)};"
        f" said to gain {fmean(said):.1%}, it gained {fmean(found):.1%}"
    )


def timed(name: str) -> None:
    graphs, wholes = [], []
    for seed in range(FIRST_SEED, FIRST_SEED + TIMED):
        review, start = beginners(name, 3, seed), time.process_time()
        assert review.chances
        graphs.append(time.process_time() - start)
        judged(review).strokes_of_luck()
        wholes.append(time.process_time() - start)
    print(
        f"{name}: the graph takes at most {max(graphs):.2f} s of CPU;"
        f" the review {median(wholes):.1f} s, and at most {max(wholes):.1f} s"
    )


def hint(name: str) -> None:
    """Whoever always follows it, against normal bots, from each seat in turn. Only in MMA does
    it ever differ from the normal bot's move."""
    game, strategy = GAMES[name], strategy_for(GAMES[name])
    for edition, seats in product(EDITIONS, (2, 3)):
        rules, shares = seeds.load(name, edition), []
        for number in range(HINTED):
            seed, seat = FIRST_SEED + number // seats, number % seats
            state, chance = game.start(rules, seats, seed), Chance(seed)
            while state.actor is not None:
                view, legal = game.view(state, state.actor), game.legal(state)
                if state.actor == seat:
                    state = game.apply(state, strategy.advise(view, legal, chance).action)[0]
                else:
                    state = game.apply(state, strategy.normal(view, legal, chance))[0]
            shares.append(share_of_win(state, seat))
        error = stdev(shares) / sqrt(HINTED)
        print(f"{name} {edition}, {seats} seats: the hint wins {fmean(shares):.0%} ± {error:.0%}")


if __name__ == "__main__":
    trial = {"perfect": perfect, "planted": planted, "agree": agree, "time": timed, "hint": hint}[
        sys.argv[1]
    ]
    for each_game in sys.argv[2:] or {perfect: ["duel"], hint: ["mma"]}.get(trial, list(GAMES)):
        trial(each_game)
