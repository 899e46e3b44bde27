"""The kinds of card. Each writes its own texts from its data: `describe` in full, and `face`
in words that wrap into two lines of ten cells."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field

from rules.core import ruleset
from rules.core.model import Model
from rules.core.phrase import Argument, Phrase

if TYPE_CHECKING:
    from rules.treari.ruleset import Rules

Colour = Literal["grey", "orange", "blue", "green"]
CountedKind = Literal["draw", "heal", "drain", "attack", "defence", "heavy", "elusive"]
PlainKind = Literal["stun", "recruit", "wins-ties", "bolt-proof", "steady"]
AbilityKind = Literal[CountedKind, PlainKind]

Amount = Annotated[int, Field(ge=1, le=6)]
Strength = Annotated[int, Field(ge=1, le=9)]


class CountedAbility(Model):
    kind: CountedKind
    amount: Amount


class PlainAbility(Model):
    kind: PlainKind
    amount: ClassVar[int] = 1


class _Card(ruleset.Card):
    kind: str
    colour: ClassVar[Colour] = "blue"

    def describe(self, rules: "Rules") -> Phrase:
        return Phrase(f"treari-card-{self._topic()}", self._numbers(rules))

    def face(self, rules: "Rules") -> Phrase:
        return Phrase(f"treari-card-{self._topic()}-face", self._numbers(rules))

    def _topic(self) -> str:
        return self.kind

    def _numbers(self, rules: "Rules") -> dict[str, Argument]:
        return {name: value for name, value in self if isinstance(value, int)}


class Hero(_Card):
    colour = "grey"
    kind: Literal["hero"]
    strength: Strength
    ability: Annotated[CountedAbility | PlainAbility, Field(discriminator="kind")]

    def _topic(self) -> str:
        return f"ability-{self.ability.kind}"

    def _numbers(self, rules: "Rules") -> dict[str, Argument]:
        amount, usual = self.ability.amount, rules.options.lives_per_hit
        return {"amount": amount, "usual": usual, "lives": usual + amount}


class Militia(_Card):
    colour = "orange"
    kind: Literal["militia"]
    strength: Strength  # What it adds to a hero, and what it has alone.


class Weapon(_Card):
    kind: Literal["weapon"]
    strength: Strength


class Shot(_Card):
    kind: Literal["shot"]
    strength: Strength  # What it gives or takes.


class Healing(_Card):
    kind: Literal["healing"]
    lives: Amount


class PlainAction(_Card):
    kind: Literal["bolt", "shield", "punch"]


class LivesEvent(_Card):
    colour = "green"
    kind: Literal["explosion", "truce"]
    lives: Amount


class FieldEvent(_Card):
    colour = "green"
    kind: Literal["treason", "heroic-call", "magnetic-storm", "meteor"]


Card = Annotated[
    Hero | Militia | Weapon | Shot | Healing | PlainAction | LivesEvent | FieldEvent,
    Field(discriminator="kind"),
]
