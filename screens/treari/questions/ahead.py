"""Playing on after one's own Bolt, Punch or Shot, with no second curtain.

The others must be asked, with the hand closed, whether they Shield it. So the card is held back
while its player chooses what follows, as if it had landed. Those moves are made once it has, and
are dropped if it is stopped. Nothing that would draw a card is ever supposed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rules.core.phrase import Named
from rules.core.values import evolve, without
from rules.treari import events
from rules.treari.actions import PASS, AnyAction, Strike, card_of
from rules.treari.previews import preview
from rules.treari.state import Threat, most_fielded
from screens.play.question import Choice, Question
from screens.treari.questions.answerers import Answerers
from screens.treari.questions.asker import Asker
from screens.treari.questions.turn import ask_with_hand
from screens.treari.targets import Target


@dataclass(frozen=True)
class Ahead:
    asker: Asker  # At the table as it would be after `planned`.
    answerers: Answerers
    queue: Callable[[tuple[AnyAction, ...]], None]  # Takes the moves that follow the first.
    planned: tuple[AnyAction, ...] = ()

    def ask(self) -> Question:
        question = ask_with_hand(self.asker)
        if not self.planned:
            return self._diverted(question)
        voice, card = self.asker.voice, Named(card_of(self.planned[0]) or "")
        now = Choice(
            voice("treari-table-announce", card=card),
            self.planned[0],
            effect=partial(self.queue, self.planned[1:]),
        )
        question = self._diverted(question)
        return evolve(
            question,
            topic="ahead",
            text=voice("treari-table-ahead", player=self.asker.player, card=card),
            choices=[*question.choices, now],
            anew=True,
        )

    def _diverted(self, question: Question) -> Question:
        """With each move held back where that serves. The hint is that of the plain question."""
        return evolve(
            question,
            choices=[self._diverted_choice(choice) for choice in question.choices],
            target=Target(planned=self.planned),
            hint=partial(self.asker.hint, question),
        )

    def _diverted_choice(self, choice: Choice) -> Choice:
        move = choice.then
        if isinstance(choice.target, Target):
            choice = evolve(choice, target=evolve(choice.target, planned=self.planned))
        if isinstance(move, Question):
            return evolve(choice, then=self._diverted(move))
        if choice.inactive or not isinstance(move, AnyAction):
            return choice
        if (self.planned or self._closes_the_hand(move)) and self._leaves_more_to_play(move):
            return evolve(choice, then=partial(self._after, move))
        if not self.planned:
            return choice
        first, *rest = self.planned
        return evolve(choice, then=first, effect=partial(self.queue, (*rest, move)))

    def _closes_the_hand(self, move: AnyAction) -> bool:
        if not isinstance(move, Strike):
            return False
        view, seat = self.asker.view, self.asker.seat
        view = evolve(view, phase="shield", threat=Threat(seat, move.card, move.target))
        others = (other for other in self.asker.handle.humans if other != seat)
        return any(self.answerers.asks(view, other) for other in others)

    def _leaves_more_to_play(self, move: AnyAction) -> bool:
        if (card := card_of(move)) is None:
            return False
        view = self.asker.handle.view(self.asker.seat)
        table, told = preview(view, move)
        if table.phase != "main" or any(isinstance(event, events.Scouted) for event in told):
            return False
        idle = ("shield",) if table.deployed < most_fielded(table) else ("shield", "hero")
        return any(view.rules.kinds[other] not in idle for other in without(view.hand, card))

    def _after(self, move: AnyAction) -> Question:
        handle = self.asker.handle.supposing([move])
        while handle.view().threat:
            handle.submit(PASS)
        asker = Asker(handle, self.asker.voice)
        return Ahead(asker, self.answerers, self.queue, (*self.planned, move)).ask()
