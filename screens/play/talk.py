"""What the named rivals say. It follows from the public standings alone, so it tells no secret."""

from collections.abc import Sequence

from rules.core.match import Player
from rules.core.phrase import Phrase, Who, say
from rules.core.state import Outcome
from seeds.voice import Voice

_MOVES_OF_SILENCE = 14
_LINES_A_MOOD = 2


class TableTalk:
    def __init__(self) -> None:
        self.is_on = False
        self.said: dict[int, Phrase] = {}  # By the move that it follows.

    def follow(
        self,
        move: int,
        players: Sequence[Player],
        before: Sequence[int],
        after: Sequence[int],
        outcome: Outcome | None,
    ) -> None:
        self.said = {earlier: line for earlier, line in self.said.items() if earlier < move}
        gains = {
            seat: _lead(after, seat) - _lead(before, seat)
            for seat, player in enumerate(players)
            if player.style
        }
        if not (self.is_on and gains):
            return
        seat = max(gains, key=lambda it: (bool(outcome and it in outcome.winners), abs(gains[it])))
        rested = move - max(self.said, default=-_MOVES_OF_SILENCE) >= _MOVES_OF_SILENCE
        if outcome:
            mood = "won" if seat in outcome.winners else "lost"
        elif not move:
            mood = "hello"
        elif gains[seat] and rested:
            mood = f"{'gloat' if gains[seat] > 0 else 'ouch'}-{len(self.said) % _LINES_A_MOOD}"
        else:
            return
        style = players[seat].style
        if style and Voice("en").knows(key := f"rival-{style.rival}-{mood}"):
            self.said[move] = say("rival-says", player=Who(seat), line=say(key))


def _lead(standings: Sequence[int], seat: int) -> int:
    """Over the others' mean, times their number."""
    return standings[seat] * len(standings) - sum(standings)
