"""Which lessons of the guided game are due: each term is taught as it first counts."""

from collections.abc import Iterable

from rules.treari.legal import cannot_attack
from rules.treari.play.field import field_of
from rules.treari.state import View


def of_cards(view: View, cards: Iterable[str]) -> tuple[str, ...]:
    """Their kinds, and the moments at which their heroes act."""
    topics: list[str] = []
    for card in map(view.rules.cards.__getitem__, cards):
        topics += (f"card-{card.kind}", *(f"when-{ability.when}" for ability in card.abilities))
    return tuple(topics)


def of_table(view: View) -> tuple[str, ...]:
    """What a rival has played before the learner has held it."""
    cards = [card for one in view.combatants for card in reversed(one.cards)]
    cards += [view.threat.card] if view.threat else view.discards[-1:]
    stunned = any(one.stunned for one in view.combatants)
    return of_cards(view, cards) + ("stunned",) * stunned


def of_turn(view: View) -> tuple[str, ...]:
    options = view.rules.options
    due = {
        "one-die": not options.dice and options.dice_for(view.seats) == 1,
        "extra-field": options.last_seat_fields and view.lap == 1,
        "waiting": any(one.waiting for one in field_of(view, view.turn)),
        "attack": not cannot_attack(view),
    }
    return tuple(topic for topic, is_due in due.items() if is_due)


def of_sending(view: View) -> tuple[str, ...]:
    options = view.rules.options
    return (f"targets-{options.targets}",) + ("most-attackers",) * bool(options.most_attackers)
