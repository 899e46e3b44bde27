from tests.screens.mma.scenario import (
    challenged,
    crowd,
    last_round,
    seated,
    second_round,
    two_fighters,
)
from tests.screens.poses import at


def knockout():
    return last_round(dice=(6, 1))


POSES = {
    "draw": at(lambda: seated(two_fighters(phase="draw")), "1"),
    "challenged": at(lambda: seated(challenged())),
    "plan": at(lambda: seated(second_round()), "1"),
    "round": at(last_round, "1", "enter"),
    "verdict": at(knockout, "1", "enter", "enter"),
    "crowded-turn": at(lambda: seated(crowd()), "1"),
    "crowded-plan": at(lambda: seated(crowd().fight().commit("jab")), "1"),
    "crowded-bulk": at(lambda: seated(crowd(), dice=(3, 4)), "1", "b"),
}
