from tests.screens.mma.scenario import (
    challenged,
    crowd,
    last_round,
    planning_round_two,
    seated,
    second_round,
    two_fighters,
)
from tests.screens.poses import at


def knockout():
    return seated(second_round().pick("strength hip-throw knee"), dice=(5, 3))


async def lift(table):
    await table.lift_curtain()


async def roll_bulk(table):
    await table.choose(table.app.voice("mma-table-bulk"))


POSES = {
    "draw": at(lambda: seated(two_fighters(phase="draw")), "1"),
    "challenged": at(lambda: seated(challenged())),
    "plan": at(planning_round_two, lift),
    "pair": at(last_round, "1", *["enter"] * 3),
    "round": at(last_round, "1", *["enter"] * 5),
    "verdict": at(knockout, "1", *["enter"] * 7),
    "crowded-turn": at(lambda: seated(crowd()), "1"),
    "crowded-plan": at(lambda: seated(crowd().fight().commit("jab")), "1"),
    "crowded-bulk": at(lambda: seated(crowd(), dice=(3, 4)), "1", roll_bulk, "enter"),
}
