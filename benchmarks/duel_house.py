"""Is the duel's house edition fair and worth mastering? `python -m benchmarks.duel_house [PART…]`

A player under trial takes each seat in turn. One with a habit follows the hint but for that habit.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, cast

import seeds
from app.lab.tally import Ratio
from benchmarks.lab import FIRST_SEED
from rules.core.actions import Action, Level
from rules.core.bots import Habit, choose
from rules.core.chance import Chance, derive
from rules.core.state import LAP_LIMIT
from rules.core.values import evolve, replaced
from rules.duel.actions import (
    Attack,
    Defend,
    DuelAction,
    LeaveToChance,
    PickParity,
    SayNumbers,
    TakeRole,
)
from rules.duel.bots.habits import HABITS
from rules.duel.bots.onlooking import against
from rules.duel.game import GAME
from rules.duel.previews import aftermath, answers_to, is_wasted
from rules.duel.ruleset import Rules
from rules.duel.state import HEAD_TO_FEET, ROLES, Body, Part, Role, State, View

Legal = Sequence[DuelAction]
Player = Callable[[View, Legal, Chance], DuelAction]
PRESETS = ("standard", "house")

# Matches for each figure.
TABLES, HARD_TABLES = 2000, 1200
HABIT_MATCHES, CROWDED_HABIT_MATCHES, FINALS, LADDER = 400, 300, 1500, 1000


class Match(NamedTuple):
    states: list[State]
    slowest: float  # Seconds of processor time for one decision.

    def won_by(self, seat: int) -> bool:
        outcome = self.states[-1].outcome
        assert outcome is not None
        return outcome.winners == (seat,)

    @property
    def ran_out_of_laps(self) -> bool:
        outcome = self.states[-1].outcome
        return outcome is not None and outcome.reason == LAP_LIMIT


def play(start: State, players: Sequence[Player], seed: int) -> Match:
    states, chance, slowest = [start], Chance(derive("players", seed)), 0.0
    while (seat := (state := states[-1]).actor) is not None:
        before = time.process_time()
        action = players[seat](GAME.view(state, seat), GAME.legal(state), chance)
        slowest = max(slowest, time.process_time() - before)
        states.append(GAME.apply(state, action)[0])
    return Match(states, slowest)


def trial(
    rules: Rules, player: Player, rival: Player, seats: int, matches: int
) -> Iterable[tuple[int, Match]]:
    """Each match with the player's seat in it."""
    for seed in range(FIRST_SEED, FIRST_SEED + matches):
        seat = seed % seats
        players = replaced((rival,) * seats, seat, player)
        yield seat, play(GAME.start(rules, seats, seed), players, seed)


def bot(level: Level) -> Player:
    return lambda view, legal, chance: cast(
        DuelAction, choose(GAME, level, view, legal, chance.seed())
    )


by_hint = bot("normal")


def with_habit(habit: Habit) -> Player:
    return lambda view, legal, chance: habit(view, legal, chance) or by_hint(view, legal, chance)


def by_rote(answer: type[Action], extra: type[Action], order: Sequence[Part] = ()) -> Habit:
    """One kind of answer and one kind of extra turn, aimed in that order or else anywhere."""

    def habit(view: View, legal: Legal, chance: Chance) -> DuelAction | None:
        moves = [it for it in chance.shuffled(legal) if isinstance(it, Attack | Defend)]
        wanted = answer if view.phase == "answer" else extra

        def rank(move: Attack | Defend) -> tuple[bool, bool, int]:
            wasted = isinstance(move, Attack) and is_wasted(view, move)
            return wasted, not isinstance(move, wanted), order.index(move.part) if order else 0

        return min(moves, key=rank, default=None)

    return habit


def plays_safe(view: View, legal: Legal, chance: Chance) -> DuelAction | None:
    """Opens where fewest answers are left, and defends whenever it may."""
    if view.phase != "attack":
        return by_rote(Defend, Defend)(view, legal, chance)  # type: ignore[no-any-return]

    def answers_left(attack: Attack) -> tuple[int, bool]:
        can_defend, counters = answers_to(view, attack)
        return len(counters), can_defend

    return min((it for it in chance.shuffled(legal) if isinstance(it, Attack)), key=answers_left)


def spares(view: View, legal: Legal, chance: Chance) -> DuelAction | None:
    """Kills nobody who could come back in a role, if it can help it."""
    if len(view.living) < 3:
        return None
    move = by_hint(view, legal, chance)
    if not isinstance(move, Attack) or not _kills(view, move):
        return move
    gentle = [it for it in legal if isinstance(it, Attack | Defend) and not _kills(view, it)]
    return chance.pick(gentle) if gentle else move


def _kills(view: View, move: Attack | Defend) -> bool:
    if not isinstance(move, Attack):
        return False
    if view.phase == "extra":
        return not aftermath(view, move).bodies[move.rival].alive
    return view.parts_left[move.rival] == 1


_MIDDLE_OUT: tuple[Part, ...] = ("centre", "arms", "legs", "head", "feet")
_GAPS_FIRST: tuple[Part, ...] = ("arms", "legs", "head", "feet", "centre")
TRICKS: Mapping[str, Habit] = {
    "always attacks": by_rote(Attack, Attack),
    "always defends": by_rote(Defend, Defend),
    "counters, then defends": by_rote(Attack, Defend),
    "defends, then attacks": by_rote(Defend, Attack),
    "head to feet": by_rote(Defend, Attack, HEAD_TO_FEET),
    "middle out": by_rote(Defend, Attack, _MIDDLE_OUT),
    "ends in": by_rote(Defend, Defend, _MIDDLE_OUT[::-1]),
    "arms and legs first": by_rote(Attack, Attack, _GAPS_FIRST),
    "arms and legs, defending": by_rote(Defend, Defend, _GAPS_FIRST),
    "head, legs, feet": by_rote(Defend, Attack, ("head", "legs", "feet", "centre", "arms")),
    "arms, head, legs": by_rote(Attack, Attack, ("arms", "head", "legs", "feet", "centre")),
    "plays safe": plays_safe,
}


def partisan(role: Role, foe: int) -> Player:
    """An onlooker who takes that role and speaks against `foe`."""

    def player(view: View, legal: Legal, chance: Chance) -> DuelAction:
        if view.phase == "roles":
            return TakeRole(role=role)
        say = against(view, foe)
        if view.phase == "alma-fria" and isinstance(say, PickParity):
            # Digits all of one kind often leave Resolo no choice, where they are allowed.
            rigged = SayNumbers(numbers=(22, 44) if say.parity == "even" else (11, 13))
            return say if GAME.why_not(view, rigged) else rigged
        return say if say in legal else LeaveToChance()

    return player


def load(preset: str) -> Rules:
    rules: Rules = seeds.load("duel", preset)
    return rules


def shown(ratio: Ratio) -> str:
    low, high = ratio.interval()
    return f"{ratio.value:.1%} ({low:.1%} to {high:.1%})"


def record(matches: Iterable[tuple[int, Match]]) -> str:
    won, at_limit, slowest = Ratio(), 0, 0.0
    for seat, match in matches:
        won.add(match.won_by(seat), 1)
        at_limit += match.ran_out_of_laps
        slowest = max(slowest, match.slowest)
    return f"{shown(won)} of {won.matches}; {at_limit} at the limit; slowest {slowest:.3f} s"


def table(rules: Rules, level: Level, seats: int, matches: int) -> str:
    wins: Counter[int] = Counter()
    leader, decisions, at_limit = Ratio(), 0, 0
    for _, match in trial(rules, bot(level), bot(level), seats, matches):
        wins.update({seat: match.won_by(seat) for seat in range(seats)})
        decisions += len(match.states) - 1
        at_limit += match.ran_out_of_laps
        scores = match.states[len(match.states) // 2].scores
        if scores.count(max(scores)) == 1:
            leader.add(match.won_by(scores.index(max(scores))), 1)
    by_seat = " ".join(f"{wins[seat] / matches:.1%}" for seat in range(seats))
    return (
        f"{seats} {level}, {matches} matches: seats {by_seat}; {decisions / matches:.0f} decisions;"
        f" half-time leader {shown(leader)}; {at_limit} at the limit"
    )


def tables(preset: str) -> None:
    for seats in (2, 3, 4):
        print(table(load(preset), "normal", seats, TABLES))


def hard_tables(preset: str) -> None:
    # By the standard rules a crowd of hard bots searches, and takes seconds a match.
    for seats in (2, 3, 4) if preset == "house" else (2,):
        print(table(load(preset), "hard", seats, HARD_TABLES))


def habits(preset: str) -> None:
    for name, habit in {"the hint": by_hint, **TRICKS, **HABITS}.items():
        for level in ("normal", "hard"):
            matches = trial(load(preset), with_habit(habit), bot(level), 2, HABIT_MATCHES)
            print(f"{name}, against {level}: {record(matches)}")


def crowded_habits(preset: str) -> None:
    for name, habit in {"the hint": by_hint, "spares": spares, **TRICKS}.items():
        for seats in (3, 4):
            matches = trial(load(preset), with_habit(habit), by_hint, seats, CROWDED_HABIT_MATCHES)
            print(f"{name}, among {seats} normal: {record(matches)}")


def finals(preset: str) -> None:
    """Two whole bodies, and a dead player who does all they can for one of them."""
    rules = load(preset)
    for role in ROLES:
        matches = (_final(rules, role, FIRST_SEED + count) for count in range(FINALS))
        print(f"helped by {role}: {record(matches)}")


def _final(rules: Rules, role: Role, seed: int) -> tuple[int, Match]:
    friend, foe = seed % 2, 1 - seed % 2
    start = evolve(GAME.start(rules, 3, seed), bodies=(Body(), Body(), Body((), killer=foe)))
    return friend, play(start, (by_hint, by_hint, partisan(role, foe)), seed)


def ladder(preset: str) -> None:
    pairs: tuple[tuple[Level, Level], ...] = (
        ("normal", "random"),
        ("normal", "easy"),
        ("hard", "normal"),
    )
    for one, other in pairs:
        matches = trial(load(preset), bot(one), bot(other), 2, LADDER)
        print(f"{one} against {other}: {record(matches)}")
    if preset == "house":
        matches = trial(load(preset), bot("hard"), by_hint, 4, LADDER)
        print(f"hard among three normal: {record(matches)}")


PARTS = {it.__name__: it for it in (tables, hard_tables, habits, crowded_habits, finals, ladder)}

if __name__ == "__main__":
    for each_part in sys.argv[1:] or PARTS:
        for each_preset in PRESETS:
            print(f"# {each_part}, {each_preset}")
            PARTS[each_part](each_preset)
