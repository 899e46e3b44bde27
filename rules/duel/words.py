"""The duel's terms as phrases, for the sentences that hold them."""

from dataclasses import dataclass

from rules.core.events import Event
from rules.core.phrase import Argument, Phrase, say
from rules.duel.arithmetic import Operation, Parity
from rules.duel.bodies import Part
from rules.duel.state import Role


def term(name: Part | Role | Operation | Parity) -> Phrase:
    """On its own, as in a label."""
    return say(f"duel-word-{name}")


def the(part: Part) -> Phrase:
    """A part inside a sentence, where Spanish needs its article."""
    return say(f"duel-word-the-{part}")


@dataclass(frozen=True)
class PartEvent(Event):
    """An event whose sentence names a part."""

    part: Part

    def arguments(self) -> dict[str, Argument]:
        return super().arguments() | {"part": the(self.part)}
