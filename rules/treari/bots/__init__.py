"""Treari's computer players."""

from collections.abc import Sequence

from rules.core.bots import Advice, Stop, Strategy
from rules.core.chance import Chance
from rules.treari.actions import AnyAction
from rules.treari.bots import hard, normal
from rules.treari.bots.habits import HABITS, all_out
from rules.treari.play.abilities import choosing
from rules.treari.play.field import get, strength
from rules.treari.play.lives import healed
from rules.treari.state import View

_FIRST_TO_LAST = (
    "deploy", "equip", "play", "strike", "heal", "declare", "send", "block", "shield",
    "aim", "omen",
)  # fmt: skip


class Bots(Strategy[View, AnyAction]):
    habits = HABITS
    slips = 45
    against_a_stall = staticmethod(all_out)

    def impulse(self, view: View, legal: Sequence[AnyAction], chance: Chance) -> AnyAction:
        """Play what looks good, charge with everyone, and defend only your own."""
        appealing = [move for move in legal if _appeals(view, move)]
        for kind in _FIRST_TO_LAST:
            if moves := [move for move in appealing if move.kind == kind]:
                return chance.pick(moves)
        return legal[0]

    def advise(self, view: View, legal: Sequence[AnyAction], chance: Chance) -> Advice[AnyAction]:
        return normal.advise(view, legal)

    def normal(self, view: View, legal: Sequence[AnyAction], chance: Chance) -> AnyAction:
        return legal[0] if len(legal) == 1 else normal.advise(view, legal).action

    def hard(self, view: View, legal: Sequence[AnyAction], chance: Chance, stop: Stop) -> AnyAction:
        if view.phase == "omen":  # It has no match to win.
            return self.normal(view, legal, chance)
        return hard.Lookahead(self.game, self.normal, chance, stop).best(view, legal)


def _appeals(view: View, move: AnyAction) -> bool:
    def stronger(one: int, other: int) -> bool:
        return strength(view.rules, get(view, one)) > strength(view.rules, get(view, other))

    if move.kind == "strike":
        return view.phase == "main" and get(view, move.target).owner != view.seat
    if move.kind == "play":
        ability = choosing(view.rules, move.card)
        is_a_gift = ability and ability.nature.helps and move.seat not in (None, view.seat)
        return view.phase == "main" and not is_a_gift
    if move.kind == "heal":
        return move.seat == view.seat and healed(view.lives[move.seat], 1) > view.lives[move.seat]
    if move.kind == "send":
        return move.target is None or stronger(move.attacker, move.target)
    if move.kind == "block":
        return view.under_way.rival == view.seat and stronger(move.blocker, move.attacker)
    if move.kind == "shield":
        victim = get(view, view.threat.target).owner if view.threat else view.under_way.rival
        return victim == view.seat
    return True
