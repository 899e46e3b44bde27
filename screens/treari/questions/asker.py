"""What every question is built from: the actor's moves as choices, with their consequences."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from rules.core.actions import Action
from rules.core.handle import Handle
from rules.core.phrase import Who
from rules.core.values import evolve
from rules.treari import events
from rules.treari.actions import AnyAction
from rules.treari.play.combat import reckon
from rules.treari.play.field import find
from rules.treari.previews import preview
from rules.treari.state import Combatant, View, actor_of
from screens.play.asker import Asker as SharedAsker
from screens.play.question import Choice, Hint, Question
from screens.treari import text
from screens.treari.targets import LIVES, Target
from seeds.voice import Voice

_HARM = (events.Died, events.Stunned, events.Weakened, events.MilitiaFell)


@dataclass(frozen=True)
class Asker:
    handle: Handle[View]
    voice: Voice

    @cached_property
    def view(self) -> View:
        """The public one."""
        return self.handle.view()

    @property
    def seat(self) -> int:
        return actor_of(self.view)

    @property
    def player(self) -> Who:
        return Who(self.seat)

    @cached_property
    def _legal(self) -> frozenset[Action]:
        return frozenset(self.handle.legal())

    def allows(self, move: AnyAction) -> bool:
        return move in self._legal

    def offer(self, label: str, *moves: AnyAction, at: Target | None = None) -> Choice:
        """Moves made together, of which any after the first are known to be legal."""
        at = at or Target()
        if not self.allows(moves[0]):
            reason = self.voice.say(self.handle.why_not(moves[0]))
            return Choice(label, moves[0], inactive=reason, target=at)
        then = moves if len(moves) > 1 else moves[0]
        target = evolve(at, moves=moves, mover=self.seat)
        return Choice(label, then, target=target, foresee=partial(self._foresee, target))

    def at_combatant(self, one: Combatant, move: AnyAction) -> Choice:
        return self.offer(text.label(self.voice, self.view, one), move, at=Target(one.id))

    def seat_label(self, seat: int) -> str:
        return f"{self.voice.names[seat]} {LIVES}{self.view.lives[seat]}"

    def hint(self, question: Question) -> Hint:
        return SharedAsker(self.handle, self.voice).hint(question.choices)

    def _foresee(self, target: Target, choice: Choice) -> Choice:
        table, told = preview(self.view, *target.moves)
        sentences = text.foretold(self.voice, told)
        danger = any(isinstance(event, _HARM) and event.seat == self.seat for event in told)
        if table.attack and table.attack.charges:
            result = reckon(table)
            sentences.append(text.summary(self.voice, result))
            danger |= result.lethal
        one = find(self.view, target.combatant)
        if one and self.view.rules.kinds[one.card] == "hero" and len(sentences) < 2:
            sentences.append(text.ability(self.voice, one))  # A small card has no room for it.
        return evolve(choice, detail=" ".join(sentences), warning=danger)


def leading_to(label: str, question: Question, *, otherwise: str = "") -> Choice:
    """The way into a question. If that has a single answer, it is the answer itself, and if it has
    none, it is inactive: for the first answer's reason, or `otherwise`."""
    active = [choice for choice in question.choices if not choice.inactive]
    if len(active) == 1:
        return evolve(active[0], label=label)
    reason = question.choices[0].inactive if question.choices else otherwise
    return Choice(label, question, inactive="" if active else reason)


def first_active(choices: Sequence[Choice], *preferred: int) -> int:
    """The first of those indices whose choice is active, or else the last choice."""
    return next((index for index in preferred if not choices[index].inactive), len(choices) - 1)
