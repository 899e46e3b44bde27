"""Sharing out the roles. They rotate by themselves, and what is changed by hand stays so."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeAlias

from rules.core.phrase import say
from rules.core.values import evolve
from rules.duel.actions import StandAside, TakeRole
from rules.duel.events import Attacked
from rules.duel.play.reckoning import choice_in, suggest
from rules.duel.state import ROLES, Role, View, term
from screens.duel import text
from screens.duel.questions.asker import Ask
from screens.duel.questions.reckoning import ByHand
from screens.play.presenter import Presenter
from screens.play.question import Choice, Hint, Question, Toggle

# Who is to play each free role; None is chance.
Line: TypeAlias = Mapping[Role, int | None]
_AGREED = "roles"


@dataclass(frozen=True)
class Proposal:
    """Who would play each role."""

    holders: tuple[int | None, ...]


class Shares(NamedTuple):
    """As it is saved with the match."""

    living: int  # It holds until somebody dies, since the dead choose first.
    by_hand: Line


class Casting:
    def __init__(self, presenter: Presenter[View]) -> None:
        self._presenter, self._handle = presenter, presenter.handle

    @property
    def is_agreed(self) -> bool:
        return self._shares.living == len(self._handle.view().living)

    def due(self) -> TakeRole | StandAside | None:
        """The actor's choice of role, if the table has settled it."""
        view = self._handle.view()
        return choice_in(self._line(), view) if view.phase == "roles" and self.is_agreed else None

    def reopen(self) -> None:
        self._store(0, self._shares.by_hand)

    def toggle(self) -> Toggle:
        voice, living = self._presenter.voice, len(self._handle.view().living)

        def flip() -> None:
            self._store(0 if self.is_agreed else living, self._shares.by_hand)

        label, note = voice("duel-table-roles"), voice("duel-table-roles-note")
        return Toggle(label, note, not self.is_agreed, flip)

    def ask(self, ask: Ask, hand: ByHand, line: Line | None = None) -> Question:
        voice, view, line = ask.voice, ask.table, line or self._line()
        holders = tuple(line.get(role, view.holder(role)) for role in ROLES)
        accept = Choice(
            voice("duel-table-accept"),
            choice_in(line, view),
            text.line_of_roles(voice, holders),
            effect=partial(self._accept, line),
        )
        changes = (
            Choice(
                voice("duel-table-change", role=term(role)),
                partial(self.ask, ask, hand, self._handed_on(line, role)),
                " ".join(text.about_role(voice, role, seat)),
            )
            for role, seat in line.items()
        )
        all_to_chance = Choice(
            voice("duel-table-all-chance"),
            StandAside(),
            voice("duel-table-all-chance-detail"),
            effect=partial(self._store, len(view.living), dict.fromkeys(ROLES)),
        )
        switches = (
            Choice(
                f"{'●' if toggle.on else '○'} {toggle.label}",
                partial(self.ask, ask, hand, line),
                voice("duel-table-switched", on=toggle.on, note=toggle.note),
                effect=toggle.flip,
            )
            for toggle in hand.toggles()
        )
        question = ask.question("roles", [accept, *changes, all_to_chance, *switches])
        hint = Hint(0, say("duel-table-hint-roles"))
        notes = (accept.detail,)
        return evolve(question, target=Proposal(holders), hint=lambda: hint, notes=notes)

    @property
    def _shares(self) -> Shares:
        return self._presenter.agreed(_AGREED, Shares, Shares(0, {}))

    def _store(self, living: int, by_hand: Line) -> None:
        self._handle.agree(_AGREED, [living, {str(role): it for role, it in by_hand.items()}])

    def _candidates(self) -> list[int]:
        """The people who are still to choose. Bots choose for themselves."""
        return sorted(set(self._handle.view().choosers) & set(self._handle.humans))

    def _line(self) -> Line:
        view, candidates = self._handle.view(), self._candidates()
        kept = {
            role: seat
            for role, seat in self._shares.by_hand.items()
            if role in view.free_roles and seat in (None, *candidates)
        }
        # To `suggest`, a kept role must look taken. By whom does not matter.
        taken = tuple(view.actor if role in kept else view.holder(role) for role in ROLES)
        willing = set(candidates) - set(kept.values())
        rotated = suggest(evolve(view, roles=taken), self._handle.events(), willing)
        return {role: kept.get(role, rotated.get(role)) for role in view.free_roles}

    def _handed_on(self, line: Line, role: Role) -> Line:
        """The next person takes the role, and leaves to chance the one that they had."""
        holders = [None, *self._candidates()]
        seat = holders[(holders.index(line[role]) + 1) % len(holders)]
        return {each: None if it == seat else it for each, it in line.items()} | {role: seat}

    def _accept(self, line: Line) -> None:
        view, offered = self._handle.view(), self._line()
        changes = {role: seat for role, seat in line.items() if seat != offered[role]}
        self._store(len(view.living), {**self._shares.by_hand, **changes})
        for seat in set(self._candidates()) - {view.actor}:
            move = choice_in(line, evolve(view, actor=seat))
            self._presenter.early.keep(seat, [move], lambda event: isinstance(event, Attacked))
