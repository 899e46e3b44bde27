"""The line of roles: Enter accepts it, and up and down hand a role to somebody else."""

from functools import partial

from rules.core.phrase import say
from rules.core.values import evolve
from rules.duel.actions import StandAside
from rules.duel.play.reckoning import choice_in
from rules.duel.state import ROLES, Role, term
from screens.duel import text
from screens.duel.questions.agreement import Line
from screens.duel.questions.asker import Asker
from screens.duel.targets import Proposal
from screens.play.question import Choice, Hint, Question, Toggle


def ask_line(asker: Asker, line: Line | None = None) -> Question:
    voice, view = asker.voice, asker.view
    line = line or asker.agreement.suggestion()
    holders = tuple(line.get(role, view.holder(role)) for role in ROLES)
    accept = Choice(
        voice("duel-table-accept"),
        choice_in(line, view),
        text.line_of_roles(voice, holders),
        effect=partial(asker.agreement.make, line),
    )

    def post(role: Role) -> Choice:
        return evolve(
            accept,
            label=f"↑↓ {voice.say(term(role))}",
            detail=f"{text.holder_name(voice, line[role])}. {text.job_of(voice, role)}",
            target=Proposal(holders, role),
            adjust=lambda step: ask_line(asker, _handed_on(asker, line, role, step)),
        )

    def switch(toggle: Toggle) -> Choice:
        label = f"{'●' if toggle.on else '○'} {toggle.label}"
        state = voice("duel-table-switched", on=toggle.on, note=toggle.note)
        return Choice(label, partial(ask_line, asker, line), state, effect=toggle.flip)

    all_to_chance = Choice(
        voice("duel-table-all-chance"),
        StandAside(),
        voice("duel-table-all-chance-detail"),
        target=Proposal(view.roles),
        effect=asker.agreement.leave_to_chance,
    )
    switches = map(switch, asker.by_hand.toggles(voice))
    question = asker.question("roles", [accept, *map(post, line), all_to_chance, *switches])
    hint = Hint(0, say("duel-table-hint-roles"))
    question = evolve(question, target=Proposal(holders), hint=lambda: hint)
    return asker.teaching(question, "roles_vote")


def _handed_on(asker: Asker, line: Line, role: Role, step: int) -> Line:
    """The next person takes the role, and leaves to chance the one that they had."""
    holders = [None, *asker.agreement.candidates()]
    seat = holders[(holders.index(line[role]) + step) % len(holders)]
    return {other: None if held == seat else held for other, held in line.items()} | {role: seat}
