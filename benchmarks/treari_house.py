"""Habits, choices and cards in Treari. `python -m benchmarks.treari_house [PART…]`"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from math import sqrt
from statistics import mean, stdev

import seeds
from benchmarks.trials import FIRST_SEED, Played, Player, bot, play, run_parts, trial, with_habit
from rules.core.bots import Habit
from rules.core.chance import Chance
from rules.core.events import Step
from rules.core.phrase import Named
from rules.core.values import evolve
from rules.treari.actions import (
    END_TURN,
    PASS,
    AnyAction,
    Block,
    ChooseOmen,
    Declare,
    Strike,
    card_of,
)
from rules.treari.bots.habits import (
    HABITS,
    Legal,
    heroes_to_field,
    keeping,
    strength_of,
    usual,
)
from rules.treari.bots.hard import is_sensible, outlook
from rules.treari.bots.normal import OwnTurn
from rules.treari.game import GAME
from rules.treari.play.lives import still_in
from rules.treari.play.turn import chosen_omen
from rules.treari.state import View

HABIT_MATCHES = {2: 500, 3: 210}  # By players.
TURN_MATCHES, CARD_MATCHES = 200, 2500
FALLEN_MATCHES = {3: 400, 5: 300, 8: 200}


def never_blocks(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    return usual(view, [move for move in legal if type(move) is not Block])


def always_blocks(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    blocks = [move for move in legal if type(move) is Block and view.under_way.rival == view.seat]
    if blocks and usual(view, legal) == PASS:
        return max(blocks, key=lambda move: strength_of(view, move.blocker))
    return None


def waits_to_finish(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    move = usual(view, legal)
    is_early = type(move) is Declare and not OwnTurn(view, legal).plan(move.rival).lethal
    return END_TURN if is_early else move


def fields_by_strength(
    pick: Callable[..., AnyAction], view: View, legal: Legal, chance: Chance
) -> AnyAction | None:
    heroes = heroes_to_field(view, legal)
    return pick(heroes, key=lambda move: view.rules.strengths[move.card], default=None)


def bolts_only_giants(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    move = bolts_at_once(view, legal, chance)
    is_small = type(move) is Strike and strength_of(view, move.target) < 5
    return keeping(view, legal, ("bolt",)) if is_small else move


def bolts_at_once(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    return OwnTurn(view, legal).advise().action if view.phase == "main" else None


def keeps_in(phase: str, kind: str, view: View, legal: Legal, chance: Chance) -> AnyAction | None:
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


def hinted(view: View, legal: Legal, chance: Chance) -> AnyAction:
    return usual(view, legal)


def challenge(one: Player, seats: int, matches: int) -> str:
    """One player among those who follow the hint, in each seat in turn on the same deal."""
    rules, deals, at_the_limit = seeds.load("treari", "house"), [0.0] * (matches // seats), 0
    for deal, seat in product(range(len(deals)), range(seats)):
        players = [one if each == seat else hinted for each in range(seats)]
        match = play(GAME.start(rules, seats, FIRST_SEED + deal), players, deal)
        deals[deal] += match.won_by(seat) / seats
        at_the_limit += match.ran_out_of_laps
    return f"{percent(deals)}, {at_the_limit} at the lap limit"


def among_bots(edition: str, seats: int, matches: int) -> Iterator[Played]:
    rules = seeds.load("treari", edition)
    return (match for _, match in trial(rules, bot("normal"), bot("normal"), seats, matches))


def percent(results: Sequence[float]) -> str:
    """With its 95% margin."""
    return f"{mean(results):.1%} ±{196 * stdev(results) / sqrt(len(results)):.1f}"


def turns(match: Played) -> Iterator[dict[str, bool]]:
    """Whether each turn had two heroes to field, or else two targets for a card or an attacker,
    and whether it came to no more than fielding a combatant."""
    by_turn = defaultdict(list)
    for state, move in zip(match.states, match.actions, strict=False):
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


def choices() -> None:
    for edition, seats in product(("standard", "house"), (2, 4)):
        found = [
            turn for match in among_bots(edition, seats, TURN_MATCHES) for turn in turns(match)
        ]
        shares = (f"{name} {mean(turn[name] for turn in found):.0%}" for name in found[0])
        print(f"{edition}, {seats} players, turns with:", "; ".join(shares))


def cards() -> None:
    parts, wholes = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for match in among_bots("house", 2, CARD_MATCHES):
        for table, row, part, whole, *_ in GAME.stats(match.states[-1], match.events):
            if isinstance(row, Named):
                parts[table, row.card] += part
                wholes[table, row.card] += whole
    for table in ("heroes", "cards", "played"):
        rates = sorted((parts[key] / wholes[key], key[1]) for key in wholes if key[0] == table)
        print(f"{table}:", ", ".join(f"{card} {rate:.0%}" for rate, card in rates))


def partisan(friend: int) -> Player:
    """Follows the hint while it lives, and once fallen does all it can for one seat."""

    def move(view: View, legal: Legal, chance: Chance) -> AnyAction:
        if view.phase != "omen":
            return usual(view, legal)
        world = GAME.imagine(view, chance.seed())

        def prospects(omen: ChooseOmen) -> float:
            struck = chosen_omen(evolve(world, fallen=(view.turn,)), omen, Step(0))
            last = still_in(view, view.turn)[-1]
            return outlook(evolve(struck, turn=last), friend)

        return max((ChooseOmen(card=card) for card in view.omens), key=prospects)

    return move


def fallen() -> None:
    """From when two are left, the match is played twice: with all the fallen for each of them.
    That makes them equals, whatever their lives and cards."""
    rules = seeds.load("treari", "house")
    for seats, matches in FALLEN_MATCHES.items():
        shares = []
        for seed in range(FIRST_SEED, FIRST_SEED + matches):
            states = play(GAME.start(rules, seats, seed), [hinted] * seats, seed).states
            if duel := next((it for it in states if len(still_in(it, 0)) == 2), None):
                pair = still_in(duel, 0)
                shares.append(
                    mean(play(duel, [partisan(it)] * seats, seed).won_by(it) for it in pair)
                )
        print(f"house, {seats} players, {len(shares)} pairs: the favoured wins {percent(shares)}")


def habits() -> None:
    for (seats, matches), (name, habit) in product(HABIT_MATCHES.items(), ALL_HABITS.items()):
        result = challenge(with_habit(habit, hinted), seats, matches)
        print(f"house, {seats} players, {matches} matches, {name} against the hint: {result}")


if __name__ == "__main__":
    run_parts(choices, cards, fallen, habits)
