"""python -m tests.reference: writes docs/reference.md from the types and their comments."""

import ast
import inspect
import re
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

import seeds
from app.environment.domains import hints_of, is_a, item_of, unmarked
from rules import GAMES
from rules.core.actions import Unlisted
from rules.core.model import BY_SEAT, Among, CardId, Id, OfKind, Seat
from rules.core.state import Outcome, View
from seeds.voice import Voice

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
OPENING = """\
# Views and actions

What [a bot](bots.md) is given. These fields are public: a later version may add fields, phases and
actions, and keeps the ones below. Methods and properties that are not listed are private.
`make reference` writes this page from the types.

A *seat* is a number from 0. A *card* is a key of `view.rules.cards`, whose entries have the
fields of the [rule file](own-rules.md). A *list* is a tuple, and one *by seat* has an entry for
each seat. An *id* is that of a combatant. Actions compare equal by their fields.

`print(view)` gives a short table. `view.to_json()` and `action.model_dump_json()` give JSON.
"""


@cache
def comments_of(owner):
    """A field's comment is at the end of its line, or else above it."""
    lines = inspect.getsource(owner).splitlines()
    found = {}
    for node in ast.parse("\n".join(lines)).body[0].body:
        if isinstance(node, ast.AnnAssign):
            above = re.match(r"\s*# (.*)", lines[node.lineno - 2])
            beside = lines[node.end_lineno - 1].partition("  # ")[2]
            found[node.target.id] = beside or (above[1] if above else "")
    return found


def meaning(record, name):
    owners = (it for it in record.__mro__ if name in vars(it).get("__dataclass_fields__", ()))
    return next(filter(None, (comments_of(it).get(name) for it in owners)), "")


def summary(kind):
    return " ".join((vars(kind).get("__doc__") or "").split())


def type_name(hint, met):
    """`met` gains each record that the type speaks of."""
    plain, marks = unmarked(hint)
    for alias, name in ((Seat, "seat"), (Id, "id"), (CardId, "card")):
        if is_a(hint, alias):
            kinds = [kind for mark in marks if isinstance(mark, OfKind) for kind in mark.kinds]
            return f"{name} ({', '.join(kinds)})" if kinds else name
    for mark in marks:
        if isinstance(mark, Among):
            return f"one of `rules.{mark.listing}`"
    if item := item_of(hint):
        return f"{'by seat' if BY_SEAT in marks else 'list'}: {type_name(item, met)}"
    if get_origin(plain) is Literal:
        return ", ".join(f"`{value}`" for value in get_args(plain))
    if get_origin(plain) in (Union, UnionType):
        return " or ".join(type_name(it, met) for it in get_args(plain))
    if get_origin(plain) is tuple:
        return f"({', '.join(type_name(it, met) for it in get_args(plain))})"
    if is_dataclass(plain) and plain not in met:
        met.append(plain)
    return "None" if plain is NoneType else plain.__name__


def record_table(record, met, leave_out=()):
    yield from ("| Field | Type | Meaning |", "|---|---|---|")
    for field in fields(record):
        if field.name not in leave_out:
            kind = type_name(hints_of(record)[field.name], met)
            yield f"| `{field.name}` | {kind} | {meaning(record, field.name)} |"


def record_sections(met):
    for record in met:
        if record is not Outcome or len(met) == 1:
            yield from ("", f"### {record.__name__}", "", summary(record), "")
            yield from record_table(record, met)


def game_section(game):
    rules = seeds.load(game.name)
    view, met = type(game.view(game.start(rules, 2, 0), None)), []
    yield from ("", f"## {Voice('en')(f'{game.name}-about-name')}", "")
    yield from record_table(view, met, leave_out=hints_of(View))
    yield from record_sections(met)
    notes = dict(
        re.findall(r'(?m)^    "([\w-]+)",  # (.*)', inspect.getsource(inspect.getmodule(view)))
    )
    typed = {kind for kind in game.action_types if issubclass(kind, Unlisted)}
    yield from ("", "### Phases", "", "| `phase` | Its actions | Meaning |", "|---|---|---|")
    for name, phase in game.phases.items():
        kinds = (f"`{it.model_fields['kind'].default}`" for it in phase.plays if it not in typed)
        yield f"| `{name}` | {', '.join(kinds)} | {notes.get(name, '')} |"
    yield from ("", "### Actions", "", "| `kind` | Fields | Meaning |", "|---|---|---|")
    for kind in game.action_types:
        if kind not in typed:
            _, *names = kind.model_fields
            parts = "; ".join(f"`{name}`: {type_name(hints_of(kind)[name], [])}" for name in names)
            yield f"| `{kind.model_fields['kind'].default}` | {parts} | {summary(kind)} |"


def page():
    met = []
    lines = [OPENING, "## Every view", "", *record_table(View, met), *record_sections(met)]
    for name in ("mma", "treari", "duel"):
        lines += game_section(GAMES[name])
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
