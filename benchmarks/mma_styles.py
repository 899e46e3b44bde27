"""Does one idea beat sound play at MMA? Each one-idea player meets a table of normal bots.

Each is the normal bot but for its idea. Run it as `python -m benchmarks.mma_styles`.
"""

import argparse
from collections.abc import Callable, Mapping, Sequence
from math import sqrt

import seeds
from rules.core.actions import Action
from rules.core.chance import Chance, derive
from rules.core.search import share_of_win
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.bots import normal
from rules.mma.bots.plans import ranked_techniques, sound_fuel
from rules.mma.game import GAME
from rules.mma.ruleset import Rules
from rules.mma.state import Plan, View

Player = Callable[[View, Sequence[Action], Chance], Action]

Z_95 = 1.96


def sound(view: View, legal: Sequence[Action], chance: Chance) -> Action:
    return normal.advise(view, legal, chance).action


def only(*types: str) -> Player:
    """Collects techniques of those types and fills every triad with them, when it has any."""

    def play(view: View, legal: Sequence[Action], chance: Chance) -> Action:
        rules, seat = view.rules, view.me
        unwanted = {card for card in rules.techniques if rules.cards[card].type not in types}
        if view.phase == "commit" and not normal.before_the_plan(view):
            ranked = ranked_techniques(view, seat, view.hand)
            triad = [card for card in ranked if card not in unwanted] or ranked[:1]
            order = chance.shuffled(triad[: rules.options.triad_size])
            return normal.follow(view, Plan(sound_fuel(view, seat, view.hand), order)).action
        if view.phase == "turn":
            for card in view.hand:
                if card in unwanted and "discard" not in view.used:
                    return a.discard(card)
        offered = tuple(card for card in view.face_up if card not in unwanted) or view.face_up
        top = None if view.basket_top in unwanted else view.basket_top
        return sound(evolve(view, face_up=offered, basket_top=top), legal, chance)

    return play


def refuser(view: View, legal: Sequence[Action], chance: Chance) -> Action:
    """Turns down every challenge, but still makes its own."""
    return a.REFUSE if view.phase == "answer" else sound(view, legal, chance)


STYLES: Mapping[str, Player] = {
    "all-attack": only("attack"),
    "all-defence": only("defence", "escape"),
    "always refusing": refuser,
}


def win_rate(rules: Rules, style: Player, seats: int, seeds_to_play: range) -> float:
    """The style's share of the wins, taking each seat in turn."""
    wins = 0.0
    for seed in seeds_to_play:
        state, chance = GAME.start(rules, seats, seed), Chance(derive("styles", seed))
        while (seat := state.actor) is not None:
            player = style if seat == seed % seats else sound
            state, _ = GAME.apply(state, player(GAME.view(state, seat), GAME.legal(state), chance))
        wins += share_of_win(state, seed % seats)
    return wins / len(seeds_to_play)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="matches for each row")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first match's seed")
    parser.add_argument("--rules", default="standard", choices=seeds.presets("mma"))
    given = parser.parse_args()
    rules, matches = seeds.load("mma", given.rules), range(given.seed, given.seed + given.games)
    print(f"{'Against normal':<16} players   wins   95% interval  fair share")
    for name, style in STYLES.items():
        for seats in (2, 4):
            rate = win_rate(rules, style, seats, matches)
            error = Z_95 * sqrt(rate * (1 - rate) / given.games)
            interval = f"{max(rate - error, 0):.1%} to {min(rate + error, 1):.1%}"
            print(f"{name:<16} {seats:>7} {rate:>6.1%} {interval:>14} {1 / seats:>11.0%}")


if __name__ == "__main__":
    main()
