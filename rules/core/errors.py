"""Refusals that carry a reason which can be told in any language."""

from pkgutil import resolve_name

from rules.core.phrase import Phrase


class Refusal(ValueError):
    """Input that we decline. It is the user's to mend, so it never ends in a traceback."""

    def __init__(self, reason: Phrase, *more: Phrase) -> None:
        super().__init__(reason, *more)
        self.reason = reason
        self.reasons = (reason, *more)

    def __str__(self) -> str:
        """In English. The rules hold no sentence, so this alone looks one up from `seeds`."""
        return "\n".join(
            resolve_name("seeds.voice:Voice")("en").say(reason).strip() for reason in self.reasons
        )


class IllegalAction(Refusal):
    """A move that the rules do not allow now."""


class UnreadableAction(IllegalAction):
    """Typed words that do not amount to a move."""
