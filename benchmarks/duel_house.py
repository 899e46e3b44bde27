"""Habits and partisans in the duel. `python -m benchmarks.duel_house [PART…]`

A player under trial takes each seat in turn. One with a habit follows the hint but for that habit.
"""

from collections.abc import Mapping, Sequence
from itertools import product

import seeds
from benchmarks.trials import (
    FIRST_SEED,
    Played,
    Player,
    bot,
    play,
    record,
    run_parts,
    trial,
    with_habit,
)
from rules.core.actions import Action, Level
from rules.core.bots import Habit
from rules.core.chance import Chance
from rules.core.values import evolve
from rules.duel.actions import (
    AnyAction,
    Attack,
    Defend,
    LeaveToChance,
    PickParity,
    SayNumbers,
    TakeRole,
)
from rules.duel.bots.habits import HABITS
from rules.duel.bots.normal import against
from rules.duel.game import GAME
from rules.duel.previews import answers_to, finishes, is_wasted
from rules.duel.ruleset import Rules
from rules.duel.state import HEAD_TO_FEET, ROLES, Body, Part, Role, View

Legal = Sequence[AnyAction]
PRESETS = ("standard", "house")

# Matches for each figure.
HABIT_MATCHES, CROWDED_HABIT_MATCHES, FINALS = 400, 300, 1500


by_hint = bot("normal")


def by_rote(answer: type[Action], extra: type[Action], order: Sequence[Part] = ()) -> Habit:
    """One kind of answer and one kind of extra turn, aimed in that order or else anywhere."""

    def habit(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
        moves = [it for it in chance.shuffled(legal) if isinstance(it, Attack | Defend)]
        wanted = answer if view.phase == "answer" else extra

        def rank(move: Attack | Defend) -> tuple[bool, bool, int]:
            wasted = isinstance(move, Attack) and is_wasted(view, move)
            return wasted, not isinstance(move, wanted), order.index(move.part) if order else 0

        return min(moves, key=rank, default=None)

    return habit


def plays_safe(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    """Opens where fewest answers are left, and defends whenever it may."""
    if view.phase != "attack":
        return by_rote(Defend, Defend)(view, legal, chance)  # type: ignore[no-any-return]

    def answers_left(attack: Attack) -> tuple[int, bool]:
        can_defend, counters = answers_to(view, attack)
        return len(counters), can_defend

    return min((it for it in chance.shuffled(legal) if isinstance(it, Attack)), key=answers_left)


def spares(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    """Kills nobody who could come back in a role, if it can help it."""
    if len(view.living) < 3:
        return None
    move: AnyAction = by_hint(view, legal, chance)
    if not isinstance(move, Attack) or not _kills(view, move):
        return move
    gentle = [it for it in legal if isinstance(it, Attack | Defend) and not _kills(view, it)]
    return chance.pick(gentle) if gentle else move


def _kills(view: View, move: Attack | Defend) -> bool:
    if not isinstance(move, Attack):
        return False
    return finishes(view, move) if view.phase == "extra" else view.parts_left[move.rival] == 1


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

    def player(view: View, legal: Legal, chance: Chance) -> AnyAction:
        if view.phase == "roles":
            return TakeRole(role=role)
        say = against(view, foe)
        if view.phase == "alma-fria" and isinstance(say, PickParity):
            # Digits all of one kind often leave Resolo no choice, where they are allowed.
            rigged = SayNumbers(numbers=(22, 44) if say.parity == "even" else (11, 13))
            return say if GAME.why_not(view, rigged) else rigged
        return say if say in legal else LeaveToChance()

    return player


def habits() -> None:
    levels: tuple[Level, ...] = ("normal", "hard")
    for preset, level in product(PRESETS, levels):
        for name, habit in {"the hint": by_hint, **TRICKS, **HABITS}.items():
            player, rules = with_habit(habit, by_hint), seeds.load("duel", preset)
            matches = trial(rules, player, bot(level), 2, HABIT_MATCHES)
            print(f"{preset}, {name}, against {level}: {record(matches)}")


def crowded_habits() -> None:
    for name, habit in {"the hint": by_hint, "spares": spares, **TRICKS}.items():
        for seats in (3, 4):
            player, rules = with_habit(habit, by_hint), seeds.load("duel", "house")
            matches = trial(rules, player, by_hint, seats, CROWDED_HABIT_MATCHES)
            print(f"house, {name}, among {seats} normal: {record(matches)}")


def finals() -> None:
    """Two whole bodies, and a dead player who does all they can for one of them."""
    for preset, role in product(PRESETS, ROLES):
        rules = seeds.load("duel", preset)
        matches = (_final(rules, role, FIRST_SEED + count) for count in range(FINALS))
        print(f"{preset}, helped by {role}: {record(matches)}")


def _final(rules: Rules, role: Role, seed: int) -> tuple[int, Played]:
    friend, foe = seed % 2, 1 - seed % 2
    start = evolve(GAME.start(rules, 3, seed), bodies=(Body(), Body(), Body((), killer=foe)))
    return friend, play(start, (by_hint, by_hint, partisan(role, foe)), seed)


if __name__ == "__main__":
    run_parts(habits, crowded_habits, finals)
