"""A move as a choice, with its consequences from the rules' previews."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from rules.core.values import evolve
from rules.treari import events
from rules.treari.actions import AnyAction
from rules.treari.play.field import find
from rules.treari.previews import forecast, preview
from rules.treari.state import View
from screens.table.host import Host
from screens.table.question import Choice, Question
from screens.treari.spot import Spot
from screens.treari.wording import ability, summary

AnyHost: TypeAlias = Host[View]

# These only repeat the choice itself.
_UNTOLD = (events.Deployed, events.Struck, events.Sent, events.Blocked, events.PressedOn)
_HARM = (events.Died, events.Stunned, events.Weakened, events.MilitiaFell)
_MOST_TOLD = 2


def offer(
    host: AnyHost,
    label: str,
    move: AnyAction,
    *,
    combatant: int | None = None,
    seat: int | None = None,
) -> Choice:
    """The actor's move, pointing at that combatant or seat."""
    choice = host.offer(label, move, spot=Spot(combatant, seat))
    return choice if choice.inactive else evolve(choice, foresee=partial(_foresee, host, move))


def _foresee(host: AnyHost, move: AnyAction, choice: Choice) -> Choice:
    view, spot = host.handle.view(), choice.spot
    assert isinstance(spot, Spot)
    told = [event for event in preview(view, move).events if not isinstance(event, _UNTOLD)]
    sentences = host.voice.narrate(told) if len(told) <= _MOST_TOLD else []
    danger = any(isinstance(event, _HARM) and event.seat == view.actor for event in told)
    if result := forecast(view, move):
        sentences.append(summary(host.voice, result))
        danger |= result.lethal
    if (target := find(view, spot.combatant)) and view.rules.kinds[target.card] == "hero":
        sentences.append(ability(host.voice, target))  # A crowded field has no room to print it.
    spot = Spot(spot.combatant, spot.seat, (move,), view.actor)
    return evolve(choice, detail=" ".join(sentences), warning=danger, spot=spot)


def leading_to(label: str, question: Question, *, otherwise: str = "") -> Choice:
    """The way into a question. If that has a single answer, it is the answer itself, and if it has
    none, it is inactive: for the first answer's reason, or `otherwise`."""
    active = [choice for choice in question.choices if not choice.inactive]
    if len(active) == 1:
        return evolve(active[0].foreseen(), label=label)
    reason = question.choices[0].inactive if question.choices else otherwise
    return Choice(label, question, inactive="" if active else reason)


def first_active(choices: Sequence[Choice], *preferred: int) -> int:
    """The first of those indices whose choice is active, or else the last choice."""
    return next((index for index in preferred if not choices[index].inactive), len(choices) - 1)
