"""The pydantic ground that actions, rule sets and stored values stand on, and their field types.

A view's table, the reference and the learning environment are all worked out from these types.
"""

from dataclasses import dataclass
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationInfo

T = TypeVar("T")


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


# The context names the seats and cards of a match that is being read back from a file.
def _seat_at_table(seat: int, info: ValidationInfo) -> int:
    if seat < 0 or (info.context and seat >= info.context["seats"]):
        raise ValueError(f"there is no seat {seat}")
    return seat


def _card_in_rules(card: str, info: ValidationInfo) -> str:
    if info.context and card not in info.context["cards"]:
        raise ValueError("the rule set has no such card")
    return card


Seat = Annotated[int, AfterValidator(_seat_at_table)]
CardId = Annotated[str, AfterValidator(_card_in_rules)]
Id = Annotated[int, "id"]  # Of something on the table, which has it in a field called `id`.
BY_SEAT = "by seat"
BySeat = Annotated[tuple[T, ...], BY_SEAT]


@dataclass(frozen=True)
class OfKind:
    """Marks a `CardId` that only cards of some kinds can be."""

    kinds: tuple[str, ...]


@dataclass(frozen=True)
class Among:
    """Marks a word that is one of those in a property of the rule set."""

    listing: str


@dataclass(frozen=True)
class InOrder:
    """Marks a short tuple in which each place has a meaning."""

    most: int
