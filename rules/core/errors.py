"""Refusals that carry a reason which can be told in any language."""

from collections.abc import Callable
from typing import ClassVar

from rules.core.phrase import Phrase


def _by_its_key(reason: Phrase) -> str:
    """The best that can be said with no catalog at hand."""
    _catalog, *words = reason.key.split("-")
    given = reason.arguments.get("given")
    return " ".join(words).capitalize() + (f": {given!r}." if given else ".")


class Refusal(ValueError):
    """Input that we decline. It is the user's to mend, so it never ends in a traceback."""

    # The rules hold no sentence. Importing `seeds`, which has them, puts its English here.
    wording: ClassVar[Callable[[Phrase], str]] = _by_its_key

    def __init__(self, reason: Phrase, *more: Phrase) -> None:
        super().__init__(reason, *more)
        self.reason = reason
        self.reasons = (reason, *more)

    def __str__(self) -> str:
        return "\n".join(map(Refusal.wording, self.reasons))


class IllegalAction(Refusal):
    """A move that the rules do not allow now."""


class UnreadableAction(IllegalAction):
    """Typed words that do not amount to a move."""


class BotFailed(Refusal):
    """A user's own bot gave no move. The match stands as it was."""

    seat: int

    @classmethod
    def at(cls, seat: int, *reasons: Phrase) -> "BotFailed":
        failure = cls(*reasons)
        failure.seat = seat
        return failure
