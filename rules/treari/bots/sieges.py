"""How bots end a siege. Where few may attack at a time, Healings and Shields undo blows as fast as
they land, and sound play goes on to the lap limit. So in a very long match every bot gives up
defending and goes for the rivals' lives. The hint never does."""

from rules.core.chance import Chance
from rules.treari.actions import END_TURN, PASS, AnyAction, Declare, Send
from rules.treari.bots.habits import Legal, keeping, usual
from rules.treari.bots.units import units
from rules.treari.play.combat import reckon
from rules.treari.state import View

PATIENCE = 25  # Laps. Under an edition's own rules hardly a match is so long.
LAST_STAND = 40  # A large field can block one attacker for ever.


def all_out(view: View, legal: Legal, chance: Chance) -> AnyAction | None:
    if view.lap <= PATIENCE:
        return None
    if view.phase == "answer":
        result = reckon(view)
        last_stand = (result.rival, result.after) == (view.seat, 0) and view.lap <= LAST_STAND
        return None if last_stand or view.seat == view.turn else PASS
    if view.phase == "send":
        fielded = units(view)
        blows = [move for move in legal if type(move) is Send and move.target is None]
        return max(blows, key=lambda it: fielded[it.attacker].attack, default=None)
    if view.phase != "main":
        return None
    move = keeping(view, legal, ("healing",)) or usual(view, legal)
    attacks = [move for move in legal if type(move) is Declare]
    if attacks and (move == END_TURN or move in attacks):
        return min(attacks, key=lambda it: view.lives[it.rival])
    return move
