"""The kinds of card that a rule set can hold."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from rules.core import ruleset
from rules.core.phrase import Phrase, say

Style = Literal["boxing", "muay-thai", "wrestling", "judo", "jiu-jitsu"]
Kind = Literal["strike", "takedown", "submission"]
Zone = Literal["distance", "clinch", "ground"]
STYLES: tuple[Style, ...] = get_args(Style)


def word(term: str) -> Phrase:
    """The name of a style, a kind of attack, a zone, a position or a type of card."""
    return say(f"mma-word-{term}")


class Attack(ruleset.Card):
    type: Literal["attack"]
    style: Style
    kind: Kind
    zone: Zone
    value: int = Field(ge=1, le=9)

    def describe(self, rules: Any) -> Phrase:
        return say(
            "mma-card-attack",
            style=word(self.style),
            kind=self.kind,
            zone=self.zone,
            value=self.value,
            home_zone_bonus=rules.options.home_zone_bonus,
            speciality_bonus=rules.options.speciality_bonus,
        )


class Defence(ruleset.Card):
    type: Literal["defence"]
    stops: Kind

    def describe(self, rules: Any) -> Phrase:
        return say("mma-card-defence", stops=self.stops, spent=rules.options.defences_spent)


class Escape(ruleset.Card):
    type: Literal["escape"]
    value: int = Field(ge=1, le=9)

    def describe(self, rules: Any) -> Phrase:
        return say("mma-card-escape", value=self.value, spent=rules.options.defences_spent)


class Support(ruleset.Card):
    """Fuel, bulk or a physio: all that it does follows from its type and the options."""

    type: Literal["stamina", "strength", "morale", "bulk", "physio"]

    def describe(self, rules: Any) -> Phrase:
        return say(f"mma-card-{self.type}", **dict(rules.options))


Card = Annotated[Attack | Defence | Escape | Support, Field(discriminator="type")]
