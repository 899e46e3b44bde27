"""Tables to sit down at, built by hand so that no deal or bot can move them."""

from dataclasses import replace

from rules.core.match import Match, Player
from rules.mma import actions as a
from rules.mma.game import GAME
from tests.rules.mma.scenario import ANA, LUIS, loaded, scenario

NAMES = ("Marta", "Luis")
CROWD = (
    "Maximiliano José",
    "María Inmaculada",
    "李雷",
    "[/b]",
    "Íñigo de Mendoza",
    "Wenceslao Martín",
)
MARTA_HAND = "stamina stamina strength morale hip-throw knee armbar jab sprawl bulk"
LUIS_HAND = "stamina stamina stamina morale jab uppercut cross hip-escape block physio"
FIFTEEN = (
    "stamina strength morale overhand low-kick head-kick double-leg suplex uchi-mata "
    "guillotine rear-naked-choke posture-up hip-escape bulk physio"
)


def seated(table, dice=()):
    """A match at that scenario, whose next dice are those."""
    names = CROWD if table.state.seats == len(CROWD) else NAMES
    players = [Player(name) for name in names[: table.state.seats]]
    return Match(GAME, players, 0, replace(table.state, chance=loaded(dice)))


def two_fighters(marta=MARTA_HAND, luis=LUIS_HAND, phase="turn"):
    table = scenario(marta, luis, basket="triangle", phase=phase)
    return table.set(ANA, prestige=7).set(LUIS, speciality="boxing")


def second_round():
    """Marta has won the first round and holds the clinch. Luis has committed."""
    table = two_fighters().fight().round("hip-throw", "jab", dice=(5, 3)).on("clinch")
    return table.commit("cross uppercut block")


def crowd(phase="turn"):
    """Six fighters. The first holds fifteen different cards, is injured and has two KOs."""
    others = ("stamina stamina jab", "stamina knee", "stamina", "stamina kimura", "")
    table = scenario(FIFTEEN, *others, basket="ground-and-pound", phase=phase)
    table.set(0, prestige=12, speciality="jiu-jitsu", injuries=2, knockouts=2)
    table.set(1, speciality="muay-thai").set(2, speciality="wrestling", prestige=3, injuries=3)
    return table.set(3, prestige=14).set(4, speciality="boxing").set(5, out=True, knockouts=3)


def challenged(**hands):
    return two_fighters(**hands).do(a.Challenge(rival=LUIS))
