"""Treari's options and cards."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, Self, get_args

from pydantic import Field, model_validator

from rules.core import ruleset
from rules.core.chance import DIE_FACES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.treari.cards import (
    ALL_ALIKE,
    Ability,
    Card,
    Healing,
    Hero,
    Militia,
    Powers,
    Shot,
    Weapon,
    When,
)

Targets = Literal["free", "player", "field-first"]


class Options(ruleset.Options):
    dice: int = Field(ge=0, le=2)  # 0 leaves it to `one_die_from`.
    refill_to: int = Field(ge=0, le=8)
    one_die_from: int = Field(ge=2, le=ruleset.MOST_SEATS + 1)
    cards_dealt: int = Field(ge=1, le=8)
    turn_draw: int = Field(ge=0, le=3)
    last_seat_draw: int = Field(ge=0, le=3)
    last_seat_fields: int = Field(ge=0, le=2)
    combatants_per_turn: int = Field(ge=1, le=3)
    lives_per_hit: int = Field(ge=1, le=3)
    heal_self: bool
    arrivals_attack: bool
    militia_saves: Literal["attached", "any"]
    most_attackers: int = Field(ge=0, le=8)  # 0 is any number.
    targets: Targets
    call_off: Literal["third-player", "any-block"]
    fallen_choose: bool

    def dice_for(self, seats: int) -> int:
        return self.dice or (1 if seats >= self.one_die_from else 2)

    def lives_for(self, seats: int) -> int:
        return self.dice_for(seats) * DIE_FACES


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
        """The lives printed on each healing."""
        return {key: card.lives for key, card in self.cards.items() if isinstance(card, Healing)}

    @cached_property
    def event_cards(self) -> frozenset[str]:
        return frozenset(key for key, card in self.cards.items() if card.colour == "green")

    @cached_property
    def omens(self) -> tuple[str, ...]:
        """The deck's events that treat all players alike, for the fallen to choose among."""
        return tuple(
            key
            for key, abilities in sorted(self.triggers["drawn"].items())
            if self.cards[key].copies and all(one.whom in ALL_ALIKE for one in abilities)
        )

    @cached_property
    def fallen_play_on(self) -> bool:
        return self.options.fallen_choose and len(self.omens) > 1

    @cached_property
    def powers(self) -> dict[str, Powers]:
        return {key: Powers.of(card.abilities) for key, card in self.cards.items()}

    @cached_property
    def with_abilities(self) -> frozenset[str]:
        """The actions that an author has made, and the weapons that do more than add strength."""
        return frozenset(
            key
            for key, card in self.cards.items()
            if card.kind == "action" or (card.kind == "weapon" and card.abilities)
        )

    @cached_property
    def has_support(self) -> bool:
        return any(powers.support for powers in self.powers.values())

    @cached_property
    def triggers(self) -> dict[When, dict[str, list[Ability]]]:
        """For each moment, the cards that do something then, and what."""
        triggers: dict[When, dict[str, list[Ability]]] = {when: {} for when in get_args(When)}
        for key, card in self.cards.items():
            for ability in card.abilities:
                if not ability.is_standing:
                    triggers[ability.when].setdefault(key, []).append(ability)
        return triggers

    @cached_property
    def act_on_field(self) -> frozenset[str]:
        """The heroes and weapons that do more, once they have arrived, than fight."""
        at_once = ("arrives", "played", "drawn")
        later = (cards for when, cards in self.triggers.items() if when not in at_once)
        supporters = (card for card, powers in self.powers.items() if powers.support)
        return frozenset(supporters).union(*later)

    def warnings(self) -> tuple[Phrase, ...]:
        events = sum(self.cards[card].copies for card in self.event_cards)
        others = len(self.deck) - events
        warnings = [*super().warnings()]
        if events > others:
            warnings.append(say("treari-warning-swamped", events=events, others=others))
        if self.options.fallen_choose and not self.fallen_play_on:
            warnings.append(say("treari-warning-no-omens"))
        return tuple(warnings)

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
