"""The topics that a question brings up, beside its own, for the guide and for tips."""

from collections.abc import Iterable

from rules.treari.state import View


def of_cards(view: View, cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"card-{view.rules.kinds[card]}" for card in cards)


def of_table(view: View) -> tuple[str, ...]:
    options, sending = view.rules.options, view.phase == "send"
    due = {
        "stunned": any(one.stunned for one in view.combatants),
        "waiting": any(one.waiting for one in view.combatants),
        "extra-field": options.last_seat_fields and (view.lap, view.turn) == (1, view.seats - 1),
        f"targets-{options.targets}": sending,
        "most-attackers": sending and options.most_attackers,
    }
    return tuple(topic for topic, is_due in due.items() if is_due)
