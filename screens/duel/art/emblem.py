"""The game's picture in the menus: a kick that lands, under the moon."""

from rules.duel.state import Body
from screens.art.picture import Picture
from screens.art.skeleton import poses
from screens.duel.art.acting import Acting, Flash
from screens.duel.art.fight import Duellist, fight


def emblem(width: int, height: int) -> Picture:
    duellists = (
        Duellist(0, Body(), 1),
        Duellist(1, Body(("head", "arms", "legs", "feet")), -1),
    )
    cast = {0: poses("duel")["strike-centre"].moved(36), 1: poses("duel")["flinch-head"].moved(8)}
    return fight(width, height, duellists, Acting(cast, flash=Flash("hit", 1, "centre", 0.6)))
