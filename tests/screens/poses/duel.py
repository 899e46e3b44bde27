"""Five Parts: each step of an exchange, and the most crowded tables."""

from functools import partial

from tests.screens.duel.scenario import EIGHT, FIVE, body, dead, duel
from tests.screens.poses import at

TWO = "Marta,Luis"
SCARRED = {0: body("arms", guards="centre"), 1: body("head legs", guards="feet")}
THINNED = SCARRED | {2: body("feet"), 3: dead(killer=1)}
CROWD = THINNED | {5: body("head arms legs centre"), 6: body("centre", guards="head arms")}
LAST_TWO = SCARRED | {1: body("head centre legs feet"), 2: dead(killer=1), 3: dead(), 4: dead()}
OPENING = ("attack arms 2", "attack head")
# The dead choose first.
ROLES = ("resolo", "alma fría", "enigma")
CAST = (*OPENING, *ROLES)


def typing(words):
    return lambda driver: driver.burst(*("space" if key == " " else key for key in words))


POSES = {
    "attack": at(partial(duel, TWO, bodies=SCARRED), "left"),
    "answer": at(
        partial(duel, TWO, "attack centre", bodies=SCARRED | {1: body("head arms legs feet")}),
        "right",
    ),
    "roles": at(partial(duel, FIVE, *OPENING, bodies=THINNED)),
    "resolo": at(partial(duel, FIVE, *CAST, "111 20", "add", bodies=THINNED), typing("1 11 2 0")),
    "extra": at(
        partial(duel, FIVE, *CAST, "111 20", "divide", bodies=THINNED), typing("111 20"), "enter"
    ),
    "death": at(
        partial(duel, FIVE, *CAST, "111 20", "add", "even", bodies=LAST_TWO),
        typing("attack arms"),
        *["enter"] * 3,
    ),
    "vote": at(
        partial(
            duel, FIVE, "attack centre 2", "attack arms", *ROLES, "101 21", "add", preset="house"
        ),
        typing("1 11 2 0"),
        "enter",
        "enter",
    ),
    "crowded-reckoning": at(
        partial(duel, EIGHT, *CAST, "987654321 123456789", "add", bodies=CROWD),
        typing(" ".join("987654321123456789")),
        "enter",
    ),
    "crowded-landing": at(
        partial(duel, EIGHT, *CAST, "111 20", "add", "even", bodies=CROWD), "enter", "enter"
    ),
}
