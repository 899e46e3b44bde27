"""The duel's rule set: a few options, and no cards."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rules.core import ruleset
from rules.core.errors import Refusal
from rules.core.phrase import say

# The widest range that any rule set gives Alma fría.
NUMBERS_ABOVE = 10
MOST_DIGITS = 9


class Options(ruleset.Options):
    roles: Literal["players", "chance"]
    sealed_sides: bool
    counters_answered: bool
    reckoning: Literal["always", "after-counter"]
    counter_repeats: bool
    extra_defence: Literal["guard", "heal", "block"]
    extra_attack_pierces: bool
    reorder_digits: bool
    short_reach: bool
    defence_tires: bool
    defence_needs_neighbour: bool
    bouts_to_win: int = Field(ge=1, le=4)
    roles_vote: bool
    mixed_digits: bool
    upset_faces: int = Field(ge=0, le=3)
    numbers_above: int = Field(ge=NUMBERS_ABOVE, le=90)
    most_digits: int = Field(ge=2, le=MOST_DIGITS)
    chance_digits: int = Field(ge=2, le=MOST_DIGITS)


class Rules(ruleset.RuleSet):
    game: Literal["duel"]
    options: Options

    @model_validator(mode="before")
    @classmethod
    def _has_no_cards(cls, given: object) -> object:
        if isinstance(given, dict) and given.get("cards"):
            raise Refusal(say("duel-illegal-cards"))
        return given

    @model_validator(mode="after")
    def _chance_keeps_to_the_limit(self) -> Self:
        if self.options.chance_digits > self.options.most_digits:
            raise Refusal(say("duel-illegal-chance-digits"))
        return self
