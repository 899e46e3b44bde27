"""The line of roles: Enter accepts it, and up and down hand a role to somebody else."""

from functools import partial
from typing import NamedTuple

from rules.core.phrase import Who
from rules.duel.actions import StandAside, TakeRole
from rules.duel.play.roles import choice_in
from rules.duel.state import ROLES, Role, term
from screens.duel.asking import Asking
from screens.duel.casting import Line
from screens.table.question import Choice, Question


class Proposal(NamedTuple):
    """The line as it stands, for the board, and the role that has the focus."""

    role: Role | None
    line: tuple[tuple[Role, int | None], ...]


def ask_line(asking: Asking, line: Line | None = None, role: Role | None = None) -> Question:
    """The focus is on `role`, or else on the last one, which is the first to be handed out."""
    voice, free = asking.voice, asking.view.free_roles
    line = line or asking.casting.suggestion()
    choices = [
        *(_post(asking, line, each) for each in free),
        Choice(
            voice("duel-table-all-chance"),
            StandAside(),
            voice("duel-table-all-chance-detail"),
            spot=Proposal(None, tuple(dict.fromkeys(free).items())),
            effect=asking.casting.agree_on_chance,
        ),
        Choice(
            voice("duel-table-one-by-one"),
            partial(_ask_own_role, asking),
            voice("duel-table-one-by-one-detail", player=Who(asking.actor)),
        ),
    ]
    return asking.question("roles", choices, free.index(role or free[-1]))


def _post(asking: Asking, line: Line, role: Role) -> Choice:
    voice, seat = asking.voice, line[role]
    holder = voice("duel-table-chance") if seat is None else voice.names[seat]
    return Choice(
        f"{voice.say(term(role))}: {holder}",
        choice_in(line, asking.view),
        voice(f"duel-table-role-{role}", sealed=asking.view.rules.options.sealed_sides),
        spot=Proposal(role, tuple(line.items())),
        adjust=lambda step: ask_line(asking, _handed_on(asking, line, role, step), role),
        effect=partial(asking.casting.agree, line),
    )


def _handed_on(asking: Asking, line: Line, role: Role, step: int) -> Line:
    """The next person takes the role, and leaves to chance the one that they had."""
    holders = [None, *asking.casting.candidates()]
    seat = holders[(holders.index(line[role]) + step) % len(holders)]
    return {other: None if held == seat else held for other, held in line.items()} | {role: seat}


def _ask_own_role(asking: Asking) -> Question:
    voice = asking.voice
    choices = [asking.choice(voice.say(term(role)), TakeRole(role=role)) for role in ROLES]
    choices.append(asking.choice(voice("duel-table-stand-aside"), StandAside()))
    return asking.question("own-role", choices, len(ROLES))
