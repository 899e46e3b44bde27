"""A decision of Treari in words, and what in the rules speaks for it."""

from rules.coach.expert import Line
from rules.core.phrase import Named, Phrase, Who, say
from rules.treari.actions import (
    Aim,
    Block,
    Boost,
    ChooseOmen,
    Declare,
    Deploy,
    Equip,
    Heal,
    Play,
    Send,
    Shield,
    Strike,
)
from rules.treari.coach.attacks import is_lethal
from rules.treari.play.field import find, get
from rules.treari.state import View, charge_of


def describe(view: View, line: Line) -> Phrase:
    match first := line[0]:
        case Declare(rival=rival):
            return say("treari-coach-attack", rival=Who(rival), orders=_orders(view, line))
        case Deploy(card=card):
            aim = line[-1]
            if isinstance(aim, Aim) and find(view, aim.target):
                return say("treari-coach-deploy-at", card=Named(card), at=_named(view, aim.target))
            return say("treari-coach-deploy", card=Named(card))
        case Equip() | Strike() | Boost():
            target, owner = _named(view, first.target), Who(get(view, first.target).owner)
            key = f"treari-coach-{first.kind}"
            return say(key, card=Named(first.card), target=target, owner=owner)
        case ChooseOmen(card=card):
            return say("treari-coach-choose-omen", card=Named(card))
        case Heal(card=card, seat=seat):
            return say("treari-coach-heal", card=Named(card), player=Who(seat))
        case Play(card=card, target=target, seat=seat):
            whom = None if seat is None else Who(seat)
            at = whom if target is None else _named(view, target)
            return say("treari-coach-play", card=Named(card), at=at, has_at=at is not None)
        case Shield(card=card, attacker=attacker):
            stopped = view.threat.card if view.threat else charge_of(view, attacker).card
            return say("treari-coach-shield", card=Named(card), stopped=Named(stopped))
        case Block(blocker=blocker, attacker=attacker):
            names = {"blocker": _named(view, blocker), "attacker": _named(view, attacker)}
            return say("treari-coach-block", **names)
    return say(f"treari-coach-{first.kind}")


def _orders(view: View, line: Line) -> tuple[Phrase, ...]:
    """Those at the lives come first, or their list would run on from another's target."""
    sent = [action for action in line if isinstance(action, Send)]
    orders = [
        say("treari-coach-at-target", unit=_named(view, it.attacker), at=_named(view, it.target))
        for it in sent
        if it.target is not None
    ]
    if at_lives := tuple(_named(view, it.attacker) for it in sent if it.target is None):
        orders.insert(0, say("treari-coach-at-lives", units=at_lives))
    return tuple(orders)


def _named(view: View, combatant: int) -> Named:
    return Named(get(view, combatant).card)


def remark(view: View, better: Line, other: Line) -> Phrase | None:
    declared = better[0]
    if isinstance(declared, Declare) and is_lethal(view, better) and not is_lethal(view, other):
        return why_lethal(view, better)
    if isinstance(declared, Deploy) and isinstance(other[0], Deploy):
        more, less = (view.rules.strengths[it.card] for it in (declared, other[0]))
        if more > less:
            cards = {"card": Named(declared.card), "other": Named(other[0].card)}
            return say("treari-coach-why-stronger", more=more, less=less, **cards)
    return None


def why_lethal(view: View, line: Line) -> Phrase:
    declared = line[0]
    assert isinstance(declared, Declare)
    targets = [it.target for it in line if isinstance(it, Send) and it.target is not None]
    return say(
        "treari-coach-why-lethal",
        rival=Who(declared.rival),
        lives=view.lives[declared.rival],
        busy=tuple(_named(view, target) for target in targets),
        count=len(targets),
    )
