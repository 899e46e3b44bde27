"""Resolo by hand: no ready pieces and no preview, and the result has to be said too.

A wrong result, or none in time, leaves the say to chance, which takes no side. So nobody can
help a friend by getting it wrong on purpose. The rules see only ordinary moves.
"""

import re
from functools import partial

from rules.core.errors import IllegalAction, UnreadableAction
from rules.core.phrase import Phrase, Who, say
from rules.duel import understand
from rules.duel.actions import DuelAction, LeaveToChance, PickParity, SayPieces
from rules.duel.speech.lexer import RESULT_WORDS, plain
from rules.duel.state import SIGNS, View, under_way
from screens.play.presenter import Presenter
from screens.play.question import Toggle
from seeds.voice import Voice

SECONDS = 30
_AGREED = "resolo"
_BEFORE_RESULT = re.compile(rf"(?<=[0-9])[ ,)]*(?:{'|'.join(RESULT_WORDS.split())})")


def working_and_result(typed: str) -> tuple[str, str]:
    """The two sides of "1 11 2 0 = 14"."""
    working, *result = _BEFORE_RESULT.split(plain(typed), maxsplit=1)
    return working, "".join(result)


class ByHand:
    def __init__(self, presenter: Presenter[View]) -> None:
        self._presenter = presenter
        self.slip: Phrase | None = None  # Why chance is about to speak, for the scene to tell.

    @property
    def on(self) -> bool:
        return self._presenter.agreed(_AGREED, str, "") in ("by-hand", "clock")

    @property
    def timed(self) -> bool:
        return self._presenter.agreed(_AGREED, str, "") == "clock"

    def toggles(self) -> list[Toggle]:
        voice, agree = self._presenter.voice, self._presenter.handle.agree

        def toggle(key: str, on: bool, without: str) -> Toggle:
            flip = partial(agree, _AGREED, without if on else key)
            note = voice(f"duel-table-{key}-note", seconds=SECONDS)
            return Toggle(voice(f"duel-table-{key}"), note, on, flip)

        return [toggle("by-hand", self.on, ""), toggle("clock", self.timed, "by-hand")]

    def read(self, view: View, typed: str) -> DuelAction:
        if isinstance(action := _without_result(view, typed), LeaveToChance):
            return action
        if not re.search("[0-9]", working_and_result(typed)[1]):
            raise UnreadableAction(say("duel-table-result-missing"))
        try:
            return understand(typed, view)
        except IllegalAction as refusal:
            if refusal.reason.key != "duel-illegal-wrong-result":
                raise
            player = Who(under_way(view)[0])
            self.slip = say("duel-table-slipped", player=player, **refusal.reason.arguments)
            return LeaveToChance()

    def run_out(self, seat: int) -> None:
        self.slip = say("duel-table-out-of-time", player=Who(seat))


def preview(voice: Voice, view: View, typed: str) -> str:
    """It reads the same whether the result is right or wrong."""
    action = _without_result(view, typed)
    if not (isinstance(action, SayPieces) and view.problem):
        return voice("duel-table-would-leave")
    terms = f" {SIGNS[view.problem.operation]} ".join(action.pieces)
    return voice("duel-table-would-work-out", terms=terms)


def _without_result(view: View, typed: str) -> DuelAction:
    """The refusal of a parity must not tell whether any pieces give it."""
    refused = IllegalAction(say("duel-table-no-ready-pieces"))
    try:
        action = understand(working_and_result(typed)[0], view)
    except IllegalAction as refusal:
        if refusal.reason.key == "duel-illegal-no-split":
            raise refused from refusal
        raise
    if isinstance(action, PickParity):
        raise refused
    return action
