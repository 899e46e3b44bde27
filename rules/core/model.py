"""The pydantic ground that actions, rule sets and stored values stand on."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationInfo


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
