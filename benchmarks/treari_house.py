"""Treari's house edition beside the standard one. Name parts to run only those, as `tables`."""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import product
from math import sqrt
from statistics import mean, quantiles, stdev
from typing import NamedTuple, TypeAlias

import seeds
from benchmarks.lab import FIRST_SEED
from rules.core.actions import Level
from rules.core.bots import Habit, bot_seed, choose
from rules.core.chance import Chance
from rules.core.events import Event
from rules.core.phrase import Named
from rules.treari.actions import END_TURN, PASS, AnyAction, Block, Declare, Strike, card_of
from rules.treari.bots.habits import (
    HABITS,
    Moves,
    heroes_to_field,
    keeping,
    strength_of,
    usual,
)
from rules.treari.bots.hard import is_sensible
from rules.treari.bots.normal import OwnTurn
from rules.treari.game import GAME
from rules.treari.ruleset import Rules
from rules.treari.state import State, View, under_way

# The matches of each part, by edition, level and players.
TABLES: Mapping[tuple[str, Level, int], int] = {
    ("standard", "normal", 2): 500,
    ("standard", "normal", 4): 200,
    ("house", "normal", 2): 2500,
    ("house", "normal", 3): 2000,
    ("house", "normal", 4): 1500,
}
HARD_TABLES: Mapping[tuple[str, Level, int], int] = {
    ("house", "hard", 2): 120,
    ("house", "hard", 3): 45,
    ("house", "hard", 4): 24,
}
HABIT_MATCHES = {2: 500, 3: 210}  # By players.
LADDER: Mapping[tuple[Level, Level], int] = {("normal", "easy"): 400, ("hard", "normal"): 200}

Player: TypeAlias = Callable[[View, Moves, int], AnyAction]  # The last is the decision's seed.


@cache
def rules_of(edition: str) -> Rules:
    return seeds.load("treari", edition)


class Played(NamedTuple):
    decisions: list[tuple[State, AnyAction]]
    events: list[Event]
    end: State

    def share(self, seat: int) -> float:
        assert self.end.outcome
        winners = self.end.outcome.winners
        return (seat in winners) / len(winners)


def never_blocks(view: View, legal: Moves, chance: Chance) -> AnyAction | None:
    return usual(view, [move for move in legal if type(move) is not Block])


def always_blocks(view: View, legal: Moves, chance: Chance) -> AnyAction | None:
    blocks = [move for move in legal if type(move) is Block and under_way(view).rival == view.seat]
    if blocks and usual(view, legal) == PASS:
        return max(blocks, key=lambda move: strength_of(view, move.blocker))
    return None


def waits_to_finish(view: View, legal: Moves, chance: Chance) -> AnyAction | None:
    move = usual(view, legal)
    is_early = type(move) is Declare and not OwnTurn(view, legal).plan(move.rival).lethal
    return END_TURN if is_early else move


def fields_by_strength(
    pick: Callable[..., AnyAction], view: View, legal: Moves, chance: Chance
) -> AnyAction | None:
    heroes = heroes_to_field(view, legal)
    return pick(heroes, key=lambda move: view.rules.strengths[move.card], default=None)


def bolts_only_giants(view: View, legal: Moves, chance: Chance) -> AnyAction | None:
    move = bolts_at_once(view, legal, chance)
    is_small = type(move) is Strike and strength_of(view, move.target) < 5
    return keeping(view, legal, ("bolt",)) if is_small else move


def bolts_at_once(view: View, legal: Moves, chance: Chance) -> AnyAction | None:
    return OwnTurn(view, legal).advise().action if view.phase == "main" else None


def keeps_in(phase: str, kind: str, view: View, legal: Moves, chance: Chance) -> AnyAction | None:
    return keeping(view, legal, (kind,)) if view.phase == phase else None


ALL_HABITS: Mapping[str, Habit] = {
    **HABITS,
    "never blocks": never_blocks,
    "always blocks": always_blocks,
    "attacks only to finish": waits_to_finish,
    "strongest hero first": partial(fields_by_strength, max),
    "weakest hero first": partial(fields_by_strength, min),
    "Bolts at once": bolts_at_once,
    "Bolts only in answer": partial(keeps_in, "main", "bolt"),
    "Bolts only a 5 or more": bolts_only_giants,
    "Punches only in answer": partial(keeps_in, "main", "punch"),
    "Shields only cards": partial(keeps_in, "answer", "shield"),
}


def bot(level: Level) -> Player:
    return lambda view, legal, seed: choose(GAME, level, view, legal, seed)  # type: ignore[return-value]


def hinted(view: View, legal: Moves, seed: int) -> AnyAction:
    return usual(view, legal)


def creature_of(habit: Habit) -> Player:
    return lambda view, legal, seed: habit(view, legal, Chance(seed)) or usual(view, legal)


def play(edition: str, players: Sequence[Player], seed: int) -> Played:
    state = GAME.start(rules_of(edition), len(players), seed)
    decisions: list[tuple[State, AnyAction]] = []
    events: list[Event] = []
    while (seat := state.actor) is not None:
        move, *others = legal = GAME.legal(state)
        if others:
            move = players[seat](GAME.view(state, seat), legal, bot_seed(seed, len(decisions)))
        decisions.append((state, move))
        state, told = GAME.apply(state, move)
        events += told
    return Played(decisions, events, state)


def challenge(edition: str, one: Player, rest: Player, seats: int, matches: int) -> str:
    """One player among the rest, in each seat in turn on the same deal."""
    deals, at_the_limit = [0.0] * (matches // seats), 0
    for deal, seat in product(range(len(deals)), range(seats)):
        players = [one if each == seat else rest for each in range(seats)]
        match = play(edition, players, FIRST_SEED + deal)
        deals[deal] += match.share(seat) / seats
        at_the_limit += match.end.lap == match.end.last_lap
    return f"{percent(deals)}, {at_the_limit} at the lap limit"


def percent(results: Sequence[float]) -> str:
    """With its 95% margin."""
    return f"{mean(results):.1%} ±{196 * stdev(results) / sqrt(len(results)):.1f}"


def turns(match: Played) -> Iterator[dict[str, bool]]:
    """Whether each turn had two heroes to field, or else two targets for a card or an attacker,
    and whether it came to no more than fielding a combatant."""
    by_turn = defaultdict(list)
    for state, move in match.decisions:
        if not state.to_ask:
            by_turn[state.lap, state.turn].append((state, move))
    for decisions in by_turn.values():
        heroes = targets = False
        for state, _ in decisions:
            view, legal = GAME.view(state, state.turn), GAME.legal(state)
            aimed = [move for move in legal if hasattr(move, "target") and is_sensible(view, move)]
            uses = Counter(
                (move.kind, card_of(move), getattr(move, "attacker", 0)) for move in aimed
            )
            heroes |= len(heroes_to_field(view, legal)) > 1
            targets |= max(uses.values(), default=0) > 1
        yield {
            "a choice of hero": heroes,
            "a choice of hero or target": heroes or targets,
            "only fielding": {move.kind for _, move in decisions} <= {"deploy", "end-turn"},
        }


def measures(match: Played, with_turns: bool) -> Iterator[tuple[str, float]]:
    lives = match.decisions[len(match.decisions) // 2][0].lives
    for seat in range(match.end.seats):
        yield f"seat {seat + 1}", match.share(seat)
    if lives.count(max(lives)) == 1:
        yield "the half-time leader", match.share(lives.index(max(lives)))
    for turn in turns(match) if with_turns else ():
        yield from ((f"turns with {name}", is_so) for name, is_so in turn.items())


def tables(sizes: Mapping[tuple[str, Level, int], int]) -> None:
    for (edition, level, seats), matches in sizes.items():
        shares, lengths, laps = defaultdict(list), [], []
        parts, wholes = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for number in range(matches):
            match = play(edition, [bot(level)] * seats, FIRST_SEED + number)
            lengths.append(len(match.decisions))
            laps.append(match.end.lap)
            for name, value in measures(match, with_turns=number < 200):
                shares[name].append(value)
            for table, row, part, whole, *_ in GAME.stats(match.end, match.events):
                if isinstance(row, Named):
                    parts[table, row.card] += part
                    wholes[table, row.card] += whole
        print(f"{edition}, {seats} × {level}, {matches} matches: {mean(lengths):.0f} decisions,")
        print(f"  {mean(laps):.1f} laps, {laps.count(match.end.last_lap)} at the lap limit")
        for name, results in shares.items():
            print(f"  {name}: {percent(results)}")
        for table in ("heroes", "cards", "played") if level == "normal" else ():
            rates = sorted((parts[key] / wholes[key], key[1]) for key in wholes if key[0] == table)
            print(f"  {table}:", ", ".join(f"{card} {rate:.0%}" for rate, card in rates))


def habits() -> None:
    for seats, matches in HABIT_MATCHES.items():
        for name, habit in ALL_HABITS.items():
            result = challenge("house", creature_of(habit), hinted, seats, matches)
            print(f"house, {seats} players, {matches} matches, {name} against the hint: {result}")


def ladder() -> None:
    seconds = [0.0]

    def timed(player: Player, view: View, legal: Moves, seed: int) -> AnyAction:
        start, move = time.process_time(), player(view, legal, seed)
        seconds.append(time.process_time() - start)
        return move

    for edition in ("standard", "house"):
        for (better, worse), matches in LADDER.items():
            seconds.clear()
            result = challenge(edition, partial(timed, bot(better)), bot(worse), 2, matches)
            print(f"{edition}, {matches} matches, {better} against {worse}: {result}")
            slow = quantiles(seconds, n=100)[-1]
            print(
                f"  {mean(seconds):.3f} s a decision, 99% in {slow:.3f}, {max(seconds):.3f} at most"
            )


PARTS: Mapping[str, Callable[[], None]] = {
    "tables": partial(tables, TABLES),
    "habits": habits,
    "ladder": ladder,
    "hard": partial(tables, HARD_TABLES),
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
