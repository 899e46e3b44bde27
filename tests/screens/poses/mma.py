from tests.screens.mma.situations import (
    challenged,
    crowd,
    seated,
    second_round,
    two_fighters,
)
from tests.screens.poses import at


def last_round():
    return seated(second_round().pick("strength hip-throw knee armbar"), dice=(4, 3))


POSES = {
    "draw": at(lambda: seated(two_fighters(phase="draw")), "1"),
    "challenged": at(lambda: seated(challenged())),
    "plan": at(lambda: seated(second_round().pick("strength hip-throw")), "1"),
    "round": at(last_round, "1", "enter"),
    "verdict": at(last_round, "1", "enter", "enter"),
    "crowded-challenge": at(lambda: seated(crowd()), "1", "left", "enter"),
    "crowded-plan": at(
        lambda: seated(crowd().fight().commit("jab").pick("stamina head-kick suplex")), "1"
    ),
    "crowded-bulk": at(lambda: seated(crowd(), dice=(3, 4)), "1", "right", "right", "enter"),
}
