"""Does one idea beat sound play at MMA? Each one-idea player meets a table of normal bots.

Each is the normal bot but for its idea.
"""

from collections.abc import Callable, Mapping, Sequence

import seeds
from app.lab.tally import Ratio
from benchmarks.lab import FIRST_SEED
from rules.core.actions import Action
from rules.core.chance import Chance, derive
from rules.core.values import evolve
from rules.mma import actions as a
from rules.mma.bots import normal
from rules.mma.bots.tactics import ranked_techniques, sound_fuel
from rules.mma.game import GAME
from rules.mma.ruleset import Rules
from rules.mma.state import Plan, View

Player = Callable[[View, Sequence[Action], Chance], Action]

MATCHES = 1000


def sound(view: View, legal: Sequence[Action], chance: Chance) -> Action:
    return normal.choose(view, legal, chance)


def only(*types: str) -> Player:
    """Collects techniques of those types and fills every triad with them, when it has any."""

    def play(view: View, legal: Sequence[Action], chance: Chance) -> Action:
        rules, seat = view.rules, view.me
        unwanted = {card for card in rules.techniques if rules.cards[card].type not in types}
        if view.phase == "commit" and not normal.before_the_plan(view):
            ranked = ranked_techniques(view, seat, view.hand)
            triad = [card for card in ranked if card not in unwanted] or ranked[:1]
            order = chance.shuffled(triad[: rules.options.triad_size])
            return normal.follow(view, Plan(sound_fuel(view, seat, view.hand), order))
        if view.phase == "turn":
            for card in view.hand:
                if card in unwanted and "discard" not in view.used:
                    return a.Discard(card=card)
        offered = tuple(card for card in view.face_up if card not in unwanted) or view.face_up
        top = None if view.basket_top in unwanted else view.basket_top
        return sound(evolve(view, face_up=offered, basket_top=top), legal, chance)

    return play


def refuser(view: View, legal: Sequence[Action], chance: Chance) -> Action:
    """Turns down every challenge, but still makes its own."""
    return a.Refuse() if view.phase == "answer" else sound(view, legal, chance)


STYLES: Mapping[str, Player] = {
    "all-attack": only("attack"),
    "all-defence": only("defence", "escape"),
    "always refusing": refuser,
}


def wins(rules: Rules, style: Player, seats: int) -> Ratio:
    """The style's share of the wins, taking each seat in turn."""
    won = Ratio()
    for seed in range(FIRST_SEED, FIRST_SEED + MATCHES):
        state, chance = GAME.start(rules, seats, seed), Chance(derive("styles", seed))
        while (seat := state.actor) is not None:
            player = style if seat == seed % seats else sound
            state, _ = GAME.apply(state, player(GAME.view(state, seat), GAME.legal(state), chance))
        won.add(state.outcome is not None and state.outcome.winners == (seed % seats,), 1)
    return won


if __name__ == "__main__":
    for name, style in STYLES.items():
        for seats in (2, 4):
            won = wins(seeds.load("mma"), style, seats)
            low, high = won.interval()
            print(f"{name}, {seats} players: wins {won.value:.1%} ({low:.1%} to {high:.1%})")
