"""Bots against bots in every game: the seats' fairness, each level's strength, and the circuit.

`python -m benchmarks.bots [PART…] [GAME…]`
"""

import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import product
from statistics import mean, quantiles
from typing import Any, NamedTuple

import seeds
from benchmarks.trials import FIRST_SEED, bot, in_a_seat, play, run_parts, share_of, with_habit
from rules import GAMES
from rules.core.actions import Level
from rules.core.bots import strategy_for
from rules.core.chance import Chance
from rules.core.match import Player
from rules.mma.actions import Specialise
from seeds.folders import HOUSE, STANDARD
from seeds.options import readings
from seeds.rivals import circuit

# Matches for each figure, by game.
HOUSE_TABLES = {"mma": 2400, "treari": 2400, "duel": 6000}
STANDARD_TABLES = {"mma": 600, "treari": 600, "duel": 2400}
HARD_DUELS = 2400  # The card games' hard bots are too slow for a sample that would tell.
PAIRS = {"mma": 400, "treari": 250, "duel": 2000}
STEPS = {"mma": 300, "treari": 150, "duel": 1000}
SWITCHED, COPIED = 12, 1500
_rules = cache(seeds.load)


class Summary(NamedTuple):
    seat: int  # Of the player under trial.
    winners: tuple[int, ...]
    leader: int | None  # Alone, after half the decisions.
    decisions: int
    ran_out_of_laps: bool
    seconds: list[float]  # Of the player's decisions.


def summary(game: str, edition: str, one: Player, rest: Level, seats: int, seed: int) -> Summary:
    seat, match = in_a_seat(
        _rules(game, edition), bot(one.bot or rest, one.style), bot(rest), seats, seed
    )
    scores = GAMES[game].standings(GAMES[game].view(match.states[len(match.states) // 2], None))
    own = zip(match.states, match.seconds, strict=False)
    return Summary(
        seat,
        match.states[-1].outcome.winners,
        scores.index(max(scores)) if scores.count(max(scores)) == 1 else None,
        len(match.actions),
        match.ran_out_of_laps,
        [seconds for state, seconds in own if state.actor == seat],
    )


def summaries(
    game: str, edition: str, one: Player, rest: Level, seats: int, used: range
) -> list[Summary]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(summary, game, edition, one, rest, seats), used, chunksize=6))


def unseen(matches: int) -> range:
    return range(FIRST_SEED, FIRST_SEED + matches)


def games() -> Sequence[str]:
    return [game for game in GAMES if game in sys.argv] or list(GAMES)


def table(game: str, edition: str, level: Level, matches: int) -> None:
    for seats in (2, 3, 4):
        found = summaries(game, edition, Player(level, level), level, seats, unseen(matches))
        wins = (mean(it.winners == (seat,) for it in found) for seat in range(seats))
        led = share_of(it.winners == (it.leader,) for it in found if it.leader is not None)
        print(
            f"{game}, {edition}, {seats} {level}, {matches} matches:",
            f"seats {' '.join(f'{each:.1%}' for each in wins)};",
            f"{mean(it.decisions for it in found):.0f} decisions; half-time leader {led};",
            f"{sum(it.ran_out_of_laps for it in found)} at the lap limit",
        )


def pair(game: str, edition: str, one: Player, rest: Level) -> None:
    found = summaries(game, edition, one, rest, 2, unseen(PAIRS[game]))
    seconds = [each for it in found for each in it.seconds]
    print(
        f"{game}, {edition}, {one.name} against {rest}:",
        f"{share_of(it.winners == (it.seat,) for it in found)};",
        f"99% of decisions in {quantiles(seconds, n=100)[-1]:.3f} s, all in {max(seconds):.2f} s",
    )


def tables() -> None:
    for game in games():
        table(game, HOUSE, "normal", HOUSE_TABLES[game])
        table(game, STANDARD, "normal", STANDARD_TABLES[game])


def hard_tables() -> None:
    table("duel", HOUSE, "hard", HARD_DUELS)


def levels() -> None:
    for game in games():
        for edition in (HOUSE, STANDARD):
            pair(game, edition, Player("easy", "easy"), "normal")
            pair(game, edition, Player("hard", "hard"), "normal")


def switches() -> None:
    """Whether bots finish their matches with each reading flipped, one at a time."""
    for game, edition in product(games(), (HOUSE, STANDARD)):
        usual, played, stalled = _rules(game, edition).options, 0, Counter[str]()
        for option, values in readings(game).items():
            for value in (it for it in values if it != getattr(usual, option)):
                rules = _rules(game, edition, **{option: value})
                for seed in unseen(SWITCHED):
                    _, match = in_a_seat(rules, bot("normal"), bot("normal"), 2 + seed % 3, seed)
                    played += 1
                    stalled[f"{option}={value}"] += match.ran_out_of_laps
        print(f"{game}, {edition}: {stalled.total()} of {played} at the lap limit", dict(+stalled))


def copycat() -> None:
    """In MMA's second seat, which chooses its speciality knowing the first's."""

    def copies(view: Any, legal: Any, chance: Chance) -> Specialise | None:
        style = view.fighters[0].speciality
        return Specialise(style=style) if view.phase == "speciality" and style else None

    normal, rules = bot("normal"), _rules("mma", HOUSE)
    for name, second in (("copying", with_habit(copies, normal)), ("choosing", normal)):
        starts = ((GAMES["mma"].start(rules, 2, seed), seed) for seed in unseen(COPIED))
        won = (play(start, [normal, second], seed).won_by(1) for start, seed in starts)
        print(f"mma, {name} a speciality: {share_of(won)}")


def wins_step(game: str, number: int, seed: int) -> bool:
    step, strategy = circuit(game)[number], strategy_for(GAMES[game])
    players = [
        lambda view, legal, chance: strategy.advise(view, legal, chance).action,
        *(bot(rival.bot or "normal", rival.style) for rival in step.rivals),
    ]
    rules = _rules(game, HOUSE, **step.twist)
    return play(GAMES[game].start(rules, len(players), seed), players, seed).won_by(0)


def climb() -> None:
    """Each step of the circuit, for somebody who follows the hint."""
    for game in games():
        for number in range(len(circuit(game))):
            with ProcessPoolExecutor() as pool:
                won = pool.map(partial(wins_step, game, number), unseen(STEPS[game]), chunksize=6)
                print(f"{game}, step {number + 1}: {share_of(won)}", flush=True)


if __name__ == "__main__":
    run_parts(tables, hard_tables, levels, switches, copycat, climb)
