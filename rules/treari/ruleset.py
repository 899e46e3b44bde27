"""Treari's options and cards."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, Self

from pydantic import Field, model_validator

from rules.core import ruleset
from rules.core.errors import Refusal
from rules.core.phrase import say
from rules.treari.cards import AbilityKind, Card, Healing, Hero, LivesEvent, Militia, Shot, Weapon


class Options(ruleset.Options):
    dice: int = Field(ge=0, le=2)  # 0 leaves it to `one_die_from`.
    refill_to: int = Field(ge=0, le=8)
    one_die_from: int = Field(ge=2, le=ruleset.MOST_SEATS + 1)
    cards_dealt: int = Field(ge=1, le=8)
    turn_draw: int = Field(ge=0, le=3)
    last_seat_draw: int = Field(ge=0, le=3)
    combatants_per_turn: int = Field(ge=1, le=3)
    lives_per_hit: int = Field(ge=1, le=3)

    def dice_for(self, seats: int) -> int:
        return self.dice or (1 if seats >= self.one_die_from else 2)


class Rules(ruleset.RuleSet):
    game: Literal["treari"]
    options: Options
    cards: Mapping[ruleset.CardKey, Card]

    @cached_property
    def kinds(self) -> dict[str, str]:
        return {key: card.kind for key, card in self.cards.items()}

    @cached_property
    def strengths(self) -> dict[str, int]:
        """The strength printed on each hero, militia, weapon and shot."""
        return {
            key: card.strength
            for key, card in self.cards.items()
            if isinstance(card, Hero | Militia | Weapon | Shot)
        }

    @cached_property
    def lives(self) -> dict[str, int]:
        """The lives printed on each healing, explosion and truce."""
        return {
            key: card.lives
            for key, card in self.cards.items()
            if isinstance(card, Healing | LivesEvent)
        }

    @cached_property
    def event_cards(self) -> frozenset[str]:
        return frozenset(key for key, card in self.cards.items() if card.colour == "green")

    def ability(self, card: str, kind: AbilityKind) -> int:
        """How much of that ability the card has: 0 if none, and 1 for one with no number."""
        return self.abilities[card].get(kind, 0)

    @cached_property
    def abilities(self) -> dict[str, dict[AbilityKind, int]]:
        return {
            key: {card.ability.kind: card.ability.amount} if card.kind == "hero" else {}
            for key, card in self.cards.items()
        }

    @model_validator(mode="after")
    def _enough_for_the_deal(self) -> Self:
        needed = self.options.cards_dealt * self.options.max_players
        cards = sum(card.copies for card in self.cards.values() if card.colour != "green")
        if cards < needed:
            raise Refusal(say("file-too-few-cards", needed=needed, cards=cards))
        return self

    @model_validator(mode="after")
    def _somebody_can_fight(self) -> Self:
        if not any(card.copies for card in self.cards.values() if isinstance(card, Hero | Militia)):
            raise Refusal(say("treari-illegal-no-combatants"))
        return self
