"""Is MMA's house edition fair, short and worth mastering? `python -m benchmarks.mma_house [PART…]`

A player under trial takes each seat in turn. One with a habit follows the hint but for that habit.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import seeds
from app.lab.tally import Ratio
from benchmarks.lab import FIRST_SEED
from rules.core.actions import Action, Level
from rules.core.bots import Habit, Style, choose
from rules.core.chance import Chance, derive
from rules.core.events import Event
from rules.core.state import LAP_LIMIT
from rules.core.values import evolve, replaced
from rules.mma import actions as a
from rules.mma.bots import hint, normal
from rules.mma.bots.habits import HABITS
from rules.mma.bots.normal import Legal
from rules.mma.bots.tactics import ranked_techniques, sound_fuel, sound_triad
from rules.mma.events import FightEnded, RoundFought
from rules.mma.game import GAME
from rules.mma.play.doping import is_doped
from rules.mma.play.rounds import extra_dice
from rules.mma.ruleset import Rules
from rules.mma.state import Plan, State, View

Player = Callable[[View, Legal, Chance], Action]

# Matches for each figure.
TABLES, HARD_TABLES, STANDARD_TABLES = 2000, 150, 200
HABITS_BY_TABLE = {("house", 2): 600, ("house", 4): 200, ("standard", 2): 150}
READING, DOPING, LADDER = 1500, 1500, 400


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


def by_hint(view: View, legal: Legal, chance: Chance) -> Action:
    return hint.move(view, legal, chance)


def with_habit(habit: Habit) -> Player:
    return lambda view, legal, chance: habit(view, legal, chance) or by_hint(view, legal, chance)


def blind(player: Player) -> Player:
    """Remembers none of the cards that the rivals have shown."""
    return lambda view, legal, chance: player(evolve(view, known=((),) * view.seats), legal, chance)


def only(*types: str) -> Habit:
    """Collects techniques of those types and fills every triad with them, when it has any."""

    def habit(view: View, legal: Legal, chance: Chance) -> Action:
        rules, seat = view.rules, view.me
        unwanted = {card for card in rules.techniques if rules.cards[card].type not in types}
        if view.phase == "commit":
            ranked = ranked_techniques(view, seat, view.hand)
            triad = [card for card in ranked if card not in unwanted] or ranked[:1]
            order = chance.shuffled(triad[: rules.options.triad_size])
            return normal.follow(view, Plan(sound_fuel(view, seat, view.hand), order))
        for card in view.hand if view.phase == "turn" else ():
            if card in unwanted and a.Discard(card=card) in legal:
                return a.Discard(card=card)
        offered = tuple(card for card in view.face_up if card not in unwanted) or view.face_up
        top = None if view.basket_top in unwanted else view.basket_top
        return by_hint(evolve(view, face_up=offered, basket_top=top), legal, chance)

    return habit


def always(*kinds: type[Action]) -> Habit:
    return lambda view, legal, chance: next((it for it in legal if type(it) in kinds), None)


def stalls(view: View, legal: Legal, chance: Chance) -> Action | None:
    """Once ahead, stays injured, refuses every fight and seeks none."""
    best = max(view.fighters[rival].prestige for rival in view.rivals(view.me))
    if view.fighters[view.me].prestige <= best:
        return None
    if view.phase == "turn":
        return normal.chore(view, cures=False) or a.EndTurn()
    return a.Refuse() if view.phase == "answer" and not normal.must_accept(view) else None


def fights_on(view: View, legal: Legal, chance: Chance) -> Action | None:
    """Sees to its hand and its injuries, and then fights whenever it may."""
    return None if view.phase == "turn" and normal.chore(view) else _FIGHT(view, legal, chance)


def dopes(view: View, legal: Legal, chance: Chance) -> Action | None:
    """Goes into its own fights with the card that it should have discarded."""
    if view.phase != "turn" or not is_doped(view) or not normal.wants_a_fight(view):
        return None
    return normal.challenge(view, legal, chance)


def tests_every_fight(view: View, legal: Legal, chance: Chance) -> Action | None:
    return _TEST(view, legal, chance) if view.fight else None


def saves_fuel(view: View, legal: Legal, chance: Chance) -> Action | None:
    """Burns as little as it may in the first round."""
    if view.phase != "commit" or view.bout.round > 1:
        return None
    fuel = sound_fuel(view, view.me, view.hand)[: not view.rules.options.fuel_optional]
    return normal.follow(view, Plan(fuel, chance.shuffled(sound_triad(view, view.me, view.hand))))


_FIGHT, _TEST = always(a.Accept, a.Challenge), always(a.DemandTest)
TRICKS: Mapping[str, Habit] = {
    "only attacks": only("attack"),
    "only defends": only("defence", "escape"),
    "always refuses": always(a.Refuse),
    "always fights": fights_on,
    "stalls when ahead": stalls,
    "always dopes": dopes,
    "tests in every fight": tests_every_fight,
    "saves fuel in round 1": saves_fuel,
    "trades all morale": always(a.TradeMorale),
}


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
        players = {name: with_habit(it) for name, it in {**TRICKS, **HABITS}.items()}
        for name, player in {"the hint": by_hint, **players}.items():
            result = record(trial(load(preset), player, bot("normal"), seats, matches))
            print(f"{preset}, {seats} players, {name}: {result}")


def reading() -> None:
    result = record(trial(load("house"), by_hint, blind(by_hint), 2, READING))
    print(f"house, the hint against one that forgets the cards shown: {result}")


def doping() -> None:
    """What a challenger's fight does to their lead in prestige, clean and doped."""
    for level, matches in (("easy", DOPING // 3), ("normal", DOPING), ("hard", DOPING // 15)):
        swings: dict[str, list[int]] = {"clean": [], "doped": []}
        for seat, match in trial(load("house"), _dopes_by_turns, bot(level), 2, matches):  # type: ignore[arg-type]
            for doped, swing in _challenges(seat, match):
                swings["doped" if doped else "clean"].append(swing)
        for name, found in swings.items():
            won, mean = sum(it > 0 for it in found) / len(found), sum(found) / len(found)
            print(f"{name} against {level}, {len(found)} fights: wins {won:.1%}, lead {mean:+.2f}")


def _dopes_by_turns(view: View, legal: Legal, chance: Chance) -> Action:
    return (with_habit(dopes) if view.lap % 2 else by_hint)(view, legal, chance)


def _challenges(seat: int, match: Match) -> Iterator[tuple[bool, int]]:
    """For each fight that the seat sought: whether it was doped, and the prestige that moved."""
    steps = zip(match.states, match.states[1:], strict=False)
    begun = (
        after for before, after in steps if (before.phase, after.phase) == ("answer", "commit")
    )
    ended = (it for it in match.events if type(it) is FightEnded)
    for state, end in zip(begun, ended, strict=True):
        if state.turn == seat:
            yield (
                extra_dice(state, seat) > 0,
                (end.gain + end.loss) * (1 if end.winner == seat else -1),
            )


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


PARTS = {part.__name__: part for part in (tables, hard_tables, habits, reading, doping, ladder)}

if __name__ == "__main__":
    for each in sys.argv[1:] or PARTS:
        PARTS[each]()
