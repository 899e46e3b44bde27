"""The kinds of card, and the abilities that heroes, actions, weapons and events are made of.

A card writes its own text from its data.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, NamedTuple, Self, get_args

from pydantic import BeforeValidator, Field, model_serializer, model_validator

from rules.core import ruleset
from rules.core.abilities import (
    Abilities,
    Amount,
    in_a_row,
    listed,
    refuse_mistakes,
    when_unsaid,
)
from rules.core.errors import Refusal
from rules.core.model import Model
from rules.core.phrase import Argument, Phrase, say

Colour = Literal["grey", "orange", "blue", "green"]
Strength = Annotated[int, Field(ge=1, le=9)]

InCombat = Literal["attacks", "blocks", "defends"]  # To defend is to block or to be the target.
When = Literal["arrives", InCombat, "wins", "dies", "turn", "always", "played", "drawn"]

Players = Literal["you", "opponent", "rivals", "everyone"]  # Or their combatants.
Whom = Literal[
    Players, "self", "chosen", "weakest", "strongest", "rivals-weakest", "rivals-strongest"
]
ALL_ALIKE: tuple[Whom, ...] = ("everyone", "weakest", "strongest")


class Nature(NamedTuple):
    reaches: Literal["players", "combatants", "trait"]  # A trait simply holds, for its own card.
    usual: Whom  # Whom a hero's ability reaches when its card does not say.
    helps: bool  # Whether that is good for them.
    counted: bool  # Whether it takes an amount.


# All that an ability can do. Each but the traits has its rule in `play/effects.py`.
NATURES: Mapping[str, Nature] = {
    "draw": Nature("players", "you", helps=True, counted=True),
    "heal": Nature("players", "you", helps=True, counted=True),
    "hurt": Nature("players", "rivals", helps=False, counted=True),
    "summon": Nature("players", "you", helps=True, counted=False),
    "strengthen": Nature("combatants", "self", helps=True, counted=True),
    "weaken": Nature("combatants", "chosen", helps=False, counted=True),
    "stun": Nature("combatants", "chosen", helps=False, counted=False),
    "kill": Nature("combatants", "chosen", helps=False, counted=False),
    "recruit": Nature("combatants", "self", helps=True, counted=False),
    "scrap": Nature("combatants", "chosen", helps=False, counted=False),
    "defect": Nature("combatants", "chosen", helps=False, counted=False),
    "heavy": Nature("trait", "self", helps=True, counted=True),  # It takes more lives.
    "elusive": Nature("trait", "self", helps=True, counted=True),  # The weak cannot block it.
    "wins-ties": Nature("trait", "self", helps=True, counted=False),
    "bolt-proof": Nature("trait", "self", helps=True, counted=False),
    "steady": Nature("trait", "self", helps=True, counted=False),
    "cannot-attack": Nature("trait", "self", helps=False, counted=False),
    "cannot-block": Nature("trait", "self", helps=False, counted=False),
    "returns": Nature("trait", "self", helps=True, counted=False),  # To the hand, once.
    "matches": Nature("trait", "self", helps=True, counted=False),  # Its opponent's strength.
}
_TRAITS = [what for what, nature in NATURES.items() if nature.reaches == "trait"]
if TYPE_CHECKING:
    What = str
else:
    What = Literal[tuple(NATURES)]

# Each is a short way to write a when and a what.
Shorthand = Literal[
    "draw", "heal", "drain", "stun", "recruit", "attack", "defence",
    "heavy", "elusive", "wins-ties", "bolt-proof", "steady",
]  # fmt: skip
_SHORTHANDS = {
    "drain": {"what": "hurt"},
    "attack": {"when": "attacks", "what": "strengthen"},
    "defence": {"when": "defends", "what": "strengthen"},
}
_WITH_AN_OPPONENT = (*get_args(InCombat), "wins")
_WITH_A_CHOICE = ("arrives", "played")


class Ability(Model):
    """When, what, to whom and how much. Only `what` must be given, or else `kind` alone."""

    kind: Shorthand | None = None
    when: When
    what: What
    whom: Whom
    amount: Amount = 1

    @property
    def nature(self) -> Nature:
        return NATURES[self.what]

    @property
    def is_standing(self) -> bool:
        """Whether it simply holds, rather than happening at some moment."""
        own_strength = (self.what, self.whom) == ("strengthen", "self")
        return self.when == "always" or (own_strength and self.when in get_args(InCombat))

    def describe(self, lives_per_hit: int, *, is_lent: bool = False) -> Phrase:
        if self.is_standing:
            return Phrase(f"treari-card-has-{self.what}", self._terms(lives_per_hit))
        terms = self._terms(lives_per_hit)
        terms["players"] = say("treari-card-players", whom=self.whom, helps=self.nature.helps)
        terms["combatants"] = say("treari-card-combatants", whom=self.whom, helps=self.nature.helps)
        effect = Phrase(f"treari-card-does-{self.what}", terms)
        when = "attached" if is_lent and self.when == "arrives" else self.when
        return say("treari-card-when", when=when, effect=effect)

    def _terms(self, lives_per_hit: int) -> dict[str, Argument]:
        return dict(self) | {"usual": lives_per_hit, "lives": lives_per_hit + self.amount}

    @model_validator(mode="before")
    @classmethod
    def _fill_the_blanks(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        if "kind" in given:
            if given.keys() & {"when", "what", "whom"}:
                raise Refusal(say("treari-illegal-ability-two-ways"))
            # A kind that does not exist is the one mistake to report.
            kind = given["kind"] if given["kind"] in get_args(Shorthand) else "draw"
            given = {**given, **_SHORTHANDS.get(kind, {"what": kind})}
        what = str(given.get("what"))
        is_trait = what in NATURES and NATURES[what].reaches == "trait"
        when = given.get("when", "always" if is_trait else "arrives")
        if (when, what) == ("dies", "returns"):  # As an author would put it.
            when = "always"
        return {"whom": _usual_whom(when, what), **given, "when": when}

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        when, what, whom = self.when, self.what, self.whom
        is_trait, is_aura = self.nature.reaches == "trait", what == "strengthen"
        players = (*get_args(Players), "chosen") if when == "played" else get_args(Players)
        mistakes = {
            "trait": is_trait and (when, whom) != ("always", "self"),
            "always": when == "always" and not (is_trait or (is_aura and whom in ("self", "you"))),
            "players": self.nature.reaches == "players" and whom not in players,
            "opponent": whom == "opponent" and when not in _WITH_AN_OPPONENT,
            "chosen": whom == "chosen" and when not in _WITH_A_CHOICE,
            "self": whom == "self" and when in ("dies", "played", "drawn"),
            "amount": self.amount > 1 and not self.nature.counted,
        }
        refuse_mistakes("treari", what, mistakes)
        return self

    @model_serializer
    def _as_written(self) -> dict[str, Any]:
        words = ("kind",) if self.kind else ("when", "what", "whom")
        shown = (*words, "amount") if self.nature.counted else words
        return {name: value for name, value in self if name in shown}


def _usual_whom(when: Any, what: str) -> Whom:
    usual = NATURES[what].usual if what in NATURES else "you"
    if when == "drawn":
        return "everyone"
    if (usual, when) == ("self", "played"):
        return "chosen"
    if usual == "chosen" and when not in _WITH_A_CHOICE:
        return "opponent" if when in _WITH_AN_OPPONENT else "rivals-weakest"
    return "you" if (usual, when) == ("self", "dies") else usual


class _Card(ruleset.Card):
    kind: str
    colour: ClassVar[Colour] = "blue"

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return getattr(self, "ability", None) or ()

    def describe(self, rules: Any) -> Phrase:
        return Phrase(f"treari-card-{self.kind}", self._numbers())

    def _numbers(self) -> dict[str, Argument]:
        return {name: value for name, value in self if isinstance(value, int)}


class _Composed(_Card):
    """A card whose texts are those of its abilities."""

    @property
    def is_blank(self) -> bool:
        return not self.abilities

    def describe(self, rules: Any) -> Phrase:
        texts = [ability.describe(rules.options.lives_per_hit) for ability in self.abilities]
        return in_a_row(texts or [say("treari-card-no-ability")])


class Hero(_Composed):
    colour = "grey"
    kind: Literal["hero"]
    strength: Strength
    ability: Annotated[Abilities[Ability], BeforeValidator(listed)] = ()

    @model_validator(mode="after")
    def _fit_for_a_hero(self) -> Self:
        _check(self, drawn=any(one.when in ("played", "drawn") for one in self.ability))
        return self


class Militia(_Card):
    colour = "orange"
    kind: Literal["militia"]
    strength: Strength  # What it adds to a hero, and what it has alone.


class Weapon(_Card):
    """It lends its abilities to its bearer. It "arrives" as it is attached."""

    kind: Literal["weapon"]
    strength: int = Field(ge=0, le=9)
    ability: Annotated[Abilities[Ability] | None, when_unsaid(None)] = None

    def describe(self, rules: Any) -> Phrase:
        per_hit = rules.options.lives_per_hit
        lent = [ability.describe(per_hit, is_lent=True) for ability in self.abilities]
        if not lent:
            return super().describe(rules)
        return say("treari-card-weapon-lends", strength=self.strength, lent=in_a_row(lent))

    @model_validator(mode="after")
    def _fit_for_a_weapon(self) -> Self:
        _check(
            self,
            drawn=any(one.when in ("played", "drawn") for one in self.abilities),
            weapon=any(one.whom == "chosen" or one.what == "returns" for one in self.abilities),
            idle=not (self.strength or self.ability or self.text),
        )
        return self


class Shot(_Card):
    kind: Literal["shot"]
    strength: Strength  # What it gives or takes.


class Healing(_Card):
    kind: Literal["healing"]
    lives: Amount


class PlainAction(_Card):
    kind: Literal["bolt", "shield", "punch"]


class ComposedAction(_Composed):
    kind: Literal["action"]
    ability: Annotated[Abilities[Ability] | None, when_unsaid("played")] = None

    @model_validator(mode="after")
    def _fit_for_an_action(self) -> Self:
        is_idle = not (self.ability or self.text)
        _check(self, action=is_idle or any(one.when != "played" for one in self.abilities))
        return self


class ComposedEvent(_Composed):
    colour = "green"
    kind: Literal["event"]
    ability: Annotated[Abilities[Ability] | None, when_unsaid("drawn")] = None

    @model_validator(mode="after")
    def _fit_for_an_event(self) -> Self:
        is_idle = not (self.ability or self.text)
        _check(self, event=is_idle or any(one.when != "drawn" for one in self.abilities))
        return self


def _check(card: _Card, **mistakes: bool) -> None:
    choices = sum(ability.whom == "chosen" for ability in card.abilities)
    refuse_mistakes("treari", card.kind, mistakes | {"two-choices": choices > 1})


# The events that have a kind, and a text, of their own.
_NAMED_EVENTS: Mapping[str, tuple[What, Whom]] = {
    "explosion": ("hurt", "everyone"),
    "truce": ("heal", "everyone"),
    "treason": ("defect", "weakest"),
    "heroic-call": ("summon", "everyone"),
    "magnetic-storm": ("scrap", "everyone"),
    "meteor": ("kill", "strongest"),
}


EVENT_KINDS = ("event", *_NAMED_EVENTS)


class _NamedEvent(_Card):
    colour = "green"

    @property
    def abilities(self) -> tuple[Ability, ...]:
        what, whom = _NAMED_EVENTS[self.kind]
        return (Ability(when="drawn", what=what, whom=whom, amount=dict(self).get("lives", 1)),)


class LivesEvent(_NamedEvent):
    kind: Literal["explosion", "truce"]
    lives: Amount


class FieldEvent(_NamedEvent):
    kind: Literal["treason", "heroic-call", "magnetic-storm", "meteor"]


EventCard = ComposedEvent | LivesEvent | FieldEvent
Card = Annotated[
    Hero | Militia | Weapon | Shot | Healing | PlainAction | ComposedAction | EventCard,
    Field(discriminator="kind"),
]


class Powers(NamedTuple):
    """What a card's standing abilities add up to."""

    attack: int  # Strength in a combat, as the attacker,
    defence: int  # as the target or the blocker,
    blocking: int  # and on top of that as the blocker.
    support: int  # Strength in combat for all of its owner's combatants.
    traits: Mapping[What, tuple[int, ...]]  # Each one's amounts: none, if the card lacks it.

    @classmethod
    def of(cls, abilities: tuple[Ability, ...]) -> "Powers":
        def total(*whens: When, whom: Whom = "self") -> int:
            alike = (one for one in abilities if (one.what, one.whom) == ("strengthen", whom))
            return sum(one.amount for one in alike if one.when in whens)

        return cls(
            attack=total("attacks", "always"),
            defence=total("defends", "always"),
            blocking=total("blocks"),
            support=total("always", whom="you"),
            traits={
                what: tuple(one.amount for one in abilities if one.what == what) for what in _TRAITS
            },
        )
