"""MMA's numbers, and its cards sorted by what they can be used for."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from rules.core import ruleset
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.mma.cards import STYLES, Ability, Attack, Card, Need, Technique

MOST_STYLES = 8  # So that they can all be offered at once.


class Options(ruleset.Options):
    max_players: int = Field(ge=2, le=6)

    prestige_to_win: int = Field(ge=2, le=50)
    injured_fights_score: bool
    fresh_injury_penalty: int = Field(ge=0, le=5)
    old_injury_penalty: int = Field(ge=0, le=5)
    ko_margin: int = Field(ge=2, le=30)
    brutal_margin: int = Field(ge=2, le=30)
    refill_after_fight: int = Field(ge=0, le=15)

    basket_draw: Literal["instead", "also"]
    forfeit_buries_discard: bool
    repeat_fights_score: bool
    stake_capped: bool
    stakes_on_points: bool
    morale_sustains: bool
    fuel_burns: bool
    attacks_score: Literal["wins", "values"]
    dice_per_roll: int = Field(ge=1, le=2)
    roll: Literal["round", "pair"]

    refusals_always_score: bool
    newcomers_first_from: int = Field(ge=0, le=6)  # Players; 0 is never.
    fuel_optional: bool
    defences_spent: bool
    doping_dice: int = Field(ge=0, le=3)

    starting_cards: int = Field(ge=1, le=15)
    starting_prestige: int = Field(ge=0, le=49)
    hand_limit: int = Field(ge=5, le=15)  # So a cheat always has a card for each rival.
    most_cards: int = Field(ge=5, le=15)
    morale_per_trade: int = Field(ge=1, le=6)
    trade_prestige: int = Field(ge=0, le=5)

    refusal_prestige: int = Field(ge=0, le=5)
    win_prestige: int = Field(ge=0, le=5)
    base_stake: int = Field(ge=0, le=9)
    double_stake: int = Field(ge=0, le=9)
    triple_stake: int = Field(ge=0, le=9)

    rounds_to_win: int = Field(ge=1, le=3)
    triad_size: int = Field(ge=1, le=3)
    most_fuel: int = Field(ge=1, le=2)
    home_zone_bonus: int = Field(ge=0, le=5)
    speciality_bonus: int = Field(ge=0, le=5)
    attack_score: int = Field(ge=0, le=5)
    strength_bonus: int = Field(ge=0, le=5)
    double_fuel_bonus: int = Field(ge=0, le=5)
    comeback_bonus: int = Field(ge=0, le=5)
    specialist_bonus: int = Field(ge=0, le=5)

    side_control_margin: int = Field(ge=1, le=30)
    mount_margin: int = Field(ge=1, le=30)
    clinch_bonus: int = Field(ge=0, le=5)
    guard_bonus: int = Field(ge=0, le=5)
    side_control_bonus: int = Field(ge=0, le=5)
    mount_bonus: int = Field(ge=0, le=5)

    injury_margin: int = Field(ge=1, le=30)
    ko_injuries: int = Field(ge=1, le=9)
    career_kos: int = Field(ge=1, le=9)
    physio_heals: int = Field(ge=1, le=5)
    bulk_fight_bonus: int = Field(ge=0, le=5)
    bulk_rest_bonus: int = Field(ge=0, le=5)

    clean_test_cost: int = Field(ge=0, le=5)
    doping_loss: int = Field(ge=0, le=9)

    @property
    def most_rounds(self) -> int:
        return 2 * self.rounds_to_win - 1

    @model_validator(mode="before")
    @classmethod
    def _without_the_retired(cls, given: Any) -> Any:
        """Stored files may name `classic_bots`, which changed no rule."""
        if not isinstance(given, Mapping):
            return given
        return {key: value for key, value in given.items() if key != "classic_bots"}


class Rules(ruleset.RuleSet):
    game: Literal["mma"]
    options: Options
    cards: Mapping[ruleset.CardKey, Card]

    @cached_property
    def attacks(self) -> Mapping[str, Attack]:
        return {key: card for key, card in self.cards.items() if isinstance(card, Attack)}

    @cached_property
    def techniques(self) -> frozenset[str]:
        return self._of_type("attack", "defence", "escape")

    @cached_property
    def styles(self) -> tuple[str, ...]:
        """The specialities: the usual five, and any that the cards bring."""
        own = {attack.style for attack in self.attacks.values()}
        return (*STYLES, *sorted(own.difference(STYLES)))

    @cached_property
    def abilities(self) -> Mapping[str, tuple[Ability, ...]]:
        """Of the techniques that have any."""
        cards = self.cards.items()
        return {key: it.ability for key, it in cards if isinstance(it, Technique) and it.ability}

    @cached_property
    def needs(self) -> Mapping[str, Need]:
        """Of the techniques that can only be played in some position."""
        cards = self.cards.items()
        return {key: it.needs for key, it in cards if isinstance(it, Technique) and it.needs}

    @cached_property
    def fuel(self) -> frozenset[str]:
        return self._of_type("stamina", "strength", "morale")

    @cached_property
    def openers(self) -> frozenset[str]:
        """The fuel that can open a fight."""
        return self._of_type("stamina", "strength")

    @cached_property
    def sustainers(self) -> frozenset[str]:
        """The fuel that is enough for a round after the first."""
        return self.fuel if self.options.morale_sustains else self.openers

    @cached_property
    def remedies(self) -> frozenset[str]:
        """The cards that can be sacrificed to heal."""
        return self.fuel | self.bulk

    @cached_property
    def strength(self) -> frozenset[str]:
        return self._of_type("strength")

    @cached_property
    def morale(self) -> frozenset[str]:
        return self._of_type("morale")

    @cached_property
    def bulk(self) -> frozenset[str]:
        return self._of_type("bulk")

    @cached_property
    def physios(self) -> frozenset[str]:
        return self._of_type("physio")

    def warnings(self) -> tuple[Phrase, ...]:
        """A style of the list's own may be a usual one, misspelt."""
        own = self.styles[len(STYLES) :]
        return (*super().warnings(), *([say("mma-illegal-own-styles", styles=own)] if own else []))

    def _of_type(self, *types: str) -> frozenset[str]:
        return frozenset(key for key, card in self.cards.items() if card.type in types)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        options = self.options
        needed = options.starting_cards * options.max_players
        if len(self.deck) < needed:
            raise Refusal(say("file-too-few-cards", needed=needed, cards=len(self.deck)))
        if options.starting_prestige >= options.prestige_to_win:
            raise Refusal(say("mma-illegal-won-at-the-start", start=options.starting_prestige))
        if len(self.styles) > MOST_STYLES:
            own = self.styles[len(STYLES) : MOST_STYLES + 1]
            raise Refusal(say("mma-illegal-too-many-styles", most=len(own) - 1, styles=own))
        for lesser, greater in _NO_MORE_THAN:
            if getattr(options, lesser) > getattr(options, greater):
                raise Refusal(say("mma-illegal-options-crossed", lesser=lesser, greater=greater))
        return self


_NO_MORE_THAN = (
    ("starting_cards", "hand_limit"),
    ("refill_after_fight", "hand_limit"),
    ("hand_limit", "most_cards"),
)
