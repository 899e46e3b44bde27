"""Habits, defences, memory and doping in MMA. `python -m benchmarks.mma_house [PART…]`

A player under trial takes each seat in turn. One with a habit follows the hint but for that habit.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import product
from statistics import mean, pstdev

import seeds
from app.lab.tally import Ratio, z_for
from benchmarks import trials
from benchmarks.mma_tricks import TRICKS, dopes
from benchmarks.trials import Played, Player, bot, record, run_parts, shown, with_habit
from rules.core.actions import Action, Level
from rules.core.chance import Chance
from rules.core.values import evolve
from rules.mma.actions import Accept
from rules.mma.bots import hint
from rules.mma.bots.normal import Legal
from rules.mma.events import FightEnded, RoundFought
from rules.mma.state import View

FIRST_SEED = 2_000_000  # Nothing was tuned on seeds this high.

# Matches for each figure.
TABLES = {"house": 1800, "standard": 150}
HABITS_BY_TABLE = {("house", 2): 400, ("house", 4): 250, ("standard", 2): 60}
READING, DOPING, WAITS = 1200, 1200, 100


trial = partial(trials.trial, first_seed=FIRST_SEED)
load = partial(seeds.load, "mma")


def blind(player: Player) -> Player:
    """Remembers none of the cards that the rivals have shown."""
    return lambda view, legal, chance: player(evolve(view, known=((),) * view.seats), legal, chance)


def first_wait() -> None:
    for seats, newcomers in product((4, 5, 6), (0, 4)):
        rules, waits = load("house", newcomers_first_from=newcomers), []
        for _, match in trial(rules, bot("normal"), bot("normal"), seats, WAITS):
            actors = [state.actor for state in match.states]
            last = max(
                actors.index(seat) if seat in actors else len(actors) for seat in range(seats)
            )
            waits.append((match.actions[:last].count(Accept()), last))
        fights, decisions = zip(*waits, strict=True)
        print(
            f"house, {seats} players, newcomers first from {newcomers}: the last to decide waits"
            f" {mean(fights):.1f} fights (at most {max(fights)}), {mean(decisions):.0f} decisions"
        )


def defences() -> None:
    for (preset, matches), seats in product(TABLES.items(), (2, 3, 4)):
        ended = Ratio()
        for _, match in trial(load(preset), bot("normal"), bot("normal"), seats, matches):
            rounds = [it for it in match.events if type(it) is RoundFought]
            ended.add(sum(it.victory == "defence" for it in rounds), len(rounds))
        print(f"{preset}, {seats} players: a defence ends {shown(ended)} of the rounds")


def habits() -> None:
    for (preset, seats), matches in HABITS_BY_TABLE.items():
        players = {name: with_habit(it, hint.move) for name, it in TRICKS.items()}
        for name, player in {"the hint": hint.move, **players}.items():
            result = record(trial(load(preset), player, bot("normal"), seats, matches))
            print(f"{preset}, {seats} players, {name}: {result}")


def reading() -> None:
    fights = Ratio()
    for seat, match in trial(load("house"), hint.move, blind(hint.move), 2, READING):
        ends = [it for it in match.events if type(it) is FightEnded]
        fights.add(sum(it.winner == seat for it in ends), len(ends))
    print(f"house: the hint wins {shown(fights)} of its fights against one that forgets cards")


def doping() -> None:
    """What a challenger's fight does to their lead in prestige, clean and doped."""
    runs: dict[Level, int] = {"normal": DOPING, "hard": DOPING // 20}
    for level, matches in runs.items():
        swings: dict[str, list[int]] = defaultdict(list)
        for seat, match in trial(load("house"), _dopes_by_turns, bot(level), 2, matches):
            for sort, swing in _challenges(seat, match):
                swings[sort].append(swing)
        for sort, found in sorted(swings.items()):
            won, margin = mean(it > 0 for it in found), z_for() * pstdev(found) / len(found) ** 0.5
            print(
                f"{sort}, against {level}, {len(found)} fights: wins {won:.1%},"
                f" lead {mean(found):+.2f} ± {margin:.2f}"
            )


def _dopes_by_turns(view: View, legal: Legal, chance: Chance) -> Action:
    return (dopes(view, legal, chance) if view.lap % 2 else None) or hint.move(view, legal, chance)


def _challenges(seat: int, match: Played) -> Iterator[tuple[str, int]]:
    """For each fight that the seat sought: how it came to it, and the prestige that moved."""
    steps = zip(match.states, match.states[1:], strict=False)
    begun = (
        after for before, after in steps if (before.phase, after.phase) == ("answer", "commit")
    )
    ended = (it for it in match.events if type(it) is FightEnded)
    for state, end in zip(begun, ended, strict=True):
        if state.turn == seat:
            hand = state.hands[seat]
            over = len(hand) - state.rules.options.hand_limit
            strength = "without" if state.rules.strength.isdisjoint(hand) else "with"
            sort = f"{strength} strength, {max(over, 0)} over the limit"
            yield sort, (end.gain + end.loss) * (1 if end.winner == seat else -1)


if __name__ == "__main__":
    run_parts(first_wait, defences, habits, reading, doping)
