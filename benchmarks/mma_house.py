"""Is MMA's house edition fair, short and worth mastering? `python -m benchmarks.mma_house [PART…]`

A player under trial takes each seat in turn. One with a habit follows the hint but for that habit.
"""

import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import mean, pstdev
from typing import NamedTuple

import seeds
from app.lab.tally import Ratio, z_for
from benchmarks.mma_tricks import TRICKS, dopes
from rules.core.actions import Action, Level
from rules.core.bots import Habit, Style, choose
from rules.core.chance import Chance, derive
from rules.core.events import Event
from rules.core.state import LAP_LIMIT
from rules.core.values import evolve, replaced
from rules.mma.bots import hint
from rules.mma.bots.normal import Legal
from rules.mma.events import FightEnded, RoundFought
from rules.mma.game import GAME
from rules.mma.ruleset import Rules
from rules.mma.state import State, View
from seeds.rivals import rivals as named_rivals

Player = Callable[[View, Legal, Chance], Action]

FIRST_SEED = 2_000_000  # Nothing was tuned on seeds this high.

# Matches for each figure.
TABLES, HARD_TABLES, STANDARD_TABLES = 1800, 60, 150
HABITS_BY_TABLE = {("house", 2): 400, ("house", 4): 250, ("standard", 2): 60}
READING, DOPING, LADDER, RIVALS = 1200, 1200, 200, 100


class Match(NamedTuple):
    states: list[State]
    events: list[Event]
    slowest: float  # Seconds of processor time for one decision.

    @property
    def winners(self) -> tuple[int, ...]:
        outcome = self.states[-1].outcome
        return outcome.winners if outcome else ()

    @property
    def ran_out_of_laps(self) -> bool:
        outcome = self.states[-1].outcome
        return outcome is not None and outcome.reason == LAP_LIMIT


def play(rules: Rules, players: Sequence[Player], seed: int) -> Match:
    states, chance = [GAME.start(rules, len(players), seed)], Chance(derive("players", seed))
    events: list[Event] = []
    slowest = 0.0
    while (seat := (state := states[-1]).actor) is not None:
        before = time.process_time()
        action = players[seat](GAME.view(state, seat), GAME.legal(state), chance)
        slowest = max(slowest, time.process_time() - before)
        state, happened = GAME.apply(state, action)
        states.append(state)
        events += happened
    return Match(states, events, slowest)


def trial(
    rules: Rules, player: Player, rival: Player, seats: int, matches: int
) -> Iterator[tuple[int, Match]]:
    """Each match with the player's seat in it."""
    for seed in range(FIRST_SEED, FIRST_SEED + matches):
        seat = seed % seats
        yield seat, play(rules, replaced((rival,) * seats, seat, player), seed)


def bot(level: Level, style: Style | None = None) -> Player:
    return lambda view, legal, chance: choose(GAME, level, view, legal, chance.seed(), style=style)


def with_habit(habit: Habit) -> Player:
    return lambda view, legal, chance: habit(view, legal, chance) or hint.move(view, legal, chance)


def blind(player: Player) -> Player:
    """Remembers none of the cards that the rivals have shown."""
    return lambda view, legal, chance: player(evolve(view, known=((),) * view.seats), legal, chance)


def load(preset: str) -> Rules:
    rules: Rules = seeds.load("mma", preset)
    return rules


def shown(ratio: Ratio) -> str:
    low, high = ratio.interval()
    return f"{ratio.value:.1%} ({low:.1%} to {high:.1%})"


def record(matches: Iterator[tuple[int, Match]]) -> str:
    won, fights, at_limit, slowest = Ratio(), Ratio(), 0, 0.0
    for seat, match in matches:
        won.add(match.winners == (seat,), 1)
        own = [
            it for it in match.events if type(it) is FightEnded and seat in (it.winner, it.loser)
        ]
        fights.add(sum(it.winner == seat for it in own), len(own))
        at_limit += match.ran_out_of_laps
        slowest = max(slowest, match.slowest)
    return (
        f"wins {shown(won)} of {won.matches} matches and {shown(fights)} of fights;"
        f" {at_limit} at the lap limit; slowest decision {slowest:.3f} s"
    )


def table(rules: Rules, level: Level, seats: int, matches: int) -> str:
    wins: Counter[int] = Counter()
    leader, defences, decisions, at_limit = Ratio(), Ratio(), 0, 0
    for _, match in trial(rules, bot(level), bot(level), seats, matches):
        wins.update(match.winners)
        decisions += len(match.states) - 1
        at_limit += match.ran_out_of_laps
        scores = [
            -1 if it.out else it.prestige for it in match.states[len(match.states) // 2].fighters
        ]
        if scores.count(max(scores)) == 1:
            leader.add(match.winners == (scores.index(max(scores)),), 1)
        rounds = [it for it in match.events if type(it) is RoundFought]
        defences.add(sum(it.victory == "defence" for it in rounds), len(rounds))
    by_seat = " ".join(f"{wins[seat] / wins.total():.1%}" for seat in range(seats))
    return (
        f"{seats} {level}, {matches} matches: seats {by_seat}; {decisions / matches:.0f} decisions;"
        f" half-time leader {shown(leader)}; defences {defences.value:.1%}; {at_limit} at the limit"
    )


def tables() -> None:
    for seats in (2, 3, 4):
        print("house,", table(load("house"), "normal", seats, TABLES))
        print("standard,", table(load("standard"), "normal", seats, STANDARD_TABLES))


def hard_tables() -> None:
    for seats in (2, 3, 4):
        print("house,", table(load("house"), "hard", seats, HARD_TABLES))


def habits() -> None:
    for (preset, seats), matches in HABITS_BY_TABLE.items():
        players = {name: with_habit(it) for name, it in TRICKS.items()}
        for name, player in {"the hint": hint.move, **players}.items():
            result = record(trial(load(preset), player, bot("normal"), seats, matches))
            print(f"{preset}, {seats} players, {name}: {result}")


def reading() -> None:
    result = record(trial(load("house"), hint.move, blind(hint.move), 2, READING))
    print(f"house, the hint against one that forgets the cards shown: {result}")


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
    return (with_habit(dopes) if view.lap % 2 else hint.move)(view, legal, chance)


def _challenges(seat: int, match: Match) -> Iterator[tuple[str, int]]:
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


def ladder() -> None:
    for preset in ("house", "standard"):
        print(
            f"{preset}, normal against easy:",
            record(trial(load(preset), bot("normal"), bot("easy"), 2, LADDER)),
        )
        print(
            f"{preset}, hard against normal:",
            record(trial(load(preset), bot("hard"), bot("normal"), 2, LADDER)),
        )


def rivals() -> None:
    for rival in named_rivals("mma").values():
        player = bot("normal", rival.style)
        print(
            f"house, {rival.name} against normal:",
            record(trial(load("house"), player, bot("normal"), 2, RIVALS)),
        )


PARTS = {it.__name__: it for it in (tables, hard_tables, habits, reading, doping, ladder, rivals)}

if __name__ == "__main__":
    for each in sys.argv[1:] or PARTS:
        PARTS[each]()
