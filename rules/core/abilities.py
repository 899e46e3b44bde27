"""The one way in which cards say what they do: when, what, to whom and how much.

Each game has its own words for the first three, and shares those that mean the same.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, PlainSerializer

from rules.core.errors import Refusal
from rules.core.model import Model
from rules.core.phrase import Phrase, say

A = TypeVar("A", bound=Model)
R = TypeVar("R", bound=Callable[..., Any])

MOST_ABILITIES = 3

Amount = Annotated[int, Field(ge=1, le=6)]


class Effects(dict[str, Callable[..., Any]]):
    """A game's rules for what its abilities do, by word."""

    def rule(self, rule: R) -> R:
        """Marks the function that carries out the effect of its own name."""
        self[rule.__name__.lstrip("_")] = rule
        return rule


def listed(given: Any) -> Any:
    """A file has one table, or a list of them."""
    return [given] if isinstance(given, Mapping) else given


def when_unsaid(when: str | None) -> BeforeValidator:
    """For a kind of card that need not have abilities, and has a usual moment for them. With none,
    its field is None, so that files say nothing of it."""

    def filled(given: Any) -> Any:
        if not isinstance(given := listed(given), list | tuple):
            return given
        usual = {"when": when} if when else {}
        return [{**usual, **one} if isinstance(one, Mapping) else one for one in given] or None

    return BeforeValidator(filled)


def _unlisted(abilities: tuple[Model, ...]) -> Any:
    written = [ability.model_dump() for ability in abilities]
    return written[0] if len(written) == 1 else written


Abilities = Annotated[tuple[A, ...], Field(max_length=MOST_ABILITIES), PlainSerializer(_unlisted)]


def refuse_mistakes(game: str, what: str, mistakes: Mapping[str, bool]) -> None:
    """The first that is made is told, by the text `GAME-illegal-ability-MISTAKE`."""
    for mistake, is_made in mistakes.items():
        if is_made:
            raise Refusal(say(f"{game}-illegal-ability-{mistake}", what=what))


def in_a_row(sentences: Iterable[Phrase]) -> Phrase:
    return reduce(lambda first, second: say("card-and", first=first, second=second), sentences)
