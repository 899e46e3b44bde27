"""The kinds of card that a rule set can hold, and the abilities that a technique can have."""

from abc import abstractmethod
from collections.abc import Mapping
from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from rules.core import ruleset
from rules.core.abilities import Abilities, Amount, in_a_row, refuse_mistakes, when_unsaid
from rules.core.errors import Refusal
from rules.core.model import Among, Model
from rules.core.phrase import Argument, Phrase, say
from rules.core.text import checked_name

UsualStyle = Literal["boxing", "muay-thai", "wrestling", "judo", "jiu-jitsu"]
Style = Annotated[str, Among("styles")]  # A list may bring styles of its own.
Kind = Literal["strike", "takedown", "submission"]
Zone = Literal["distance", "clinch", "ground"]
Need = Literal[Zone, "guard", "side-control", "mount"]
STYLES: tuple[UsualStyle, ...] = get_args(UsualStyle)
ON_TOP = ("side-control", "mount")  # An attack that needs one of these needs to hold it.
LONGEST_STYLE = 12

When = Literal["scores", "stopped", "wins", "loses"]
Whom = Literal["you", "opponent"]
# All that an ability can do, and whether that is good for whom it reaches.
_HELPS: Mapping[str, bool] = {
    "hurt": False, "heal": True, "draw": True, "strengthen": True, "weaken": False, "finish": False,
}  # fmt: skip
if TYPE_CHECKING:
    What = str
else:
    What = Literal[tuple(_HELPS)]
_SETBACKS: tuple[When, ...] = ("stopped", "loses")
_A_SLIP = 0.85  # How like a usual style a word must be, to be taken for a slip of the finger.


def word(term: str) -> Phrase:
    """The name of a kind of attack, a zone, a position or a type of card."""
    return say(f"mma-word-{term}")


def style_word(style: str) -> Argument:
    return word(style) if style in STYLES else style


def _as_a_style(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    style = checked_name(written, LONGEST_STYLE).lower()
    if (hyphened := "-".join(style.split())) in STYLES:
        return hyphened
    if meant := get_close_matches(style, STYLES, n=1, cutoff=_A_SLIP):
        raise Refusal(say("mma-illegal-style-slip", given=style, meant=word(meant[0])))
    return style


class Ability(Model):
    """When, what, to whom and how much. A finish's amount is the margin that it takes."""

    when: When
    what: What
    whom: Whom
    amount: Amount = 1

    @property
    def helps_its_player(self) -> bool:
        return _HELPS[self.what] == (self.whom == "you")

    @property
    def bonus(self) -> int:
        """What it adds to a roll."""
        return {"strengthen": self.amount, "weaken": -self.amount}.get(self.what, 0)

    def describe(self) -> Phrase:
        effect = Phrase(f"mma-card-does-{self.what}", dict(self))
        return say("mma-card-when", when=self.when, effect=effect)

    def face(self) -> Phrase:
        return Phrase("mma-card-ability-face", dict(self))

    @model_validator(mode="before")
    @classmethod
    def _to_the_usual_fighter(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        what, is_a_setback = given.get("what"), given.get("when") in _SETBACKS
        is_own = _HELPS.get(str(what)) or (what == "finish" and is_a_setback)
        return {"whom": "you" if is_own else "opponent", **given}

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        finishes = self.what == "finish"
        mistakes = {
            "finish": finishes and (self.whom == "you") != (self.when in _SETBACKS),
            "margin": finishes and self.when == "stopped" and self.amount > 1,
        }
        refuse_mistakes("mma", self.what, mistakes)
        return self


class Technique(ruleset.Card):
    """A card for a triad."""

    if TYPE_CHECKING:  # Each kind declares them last, which is where files then have them.
        type: str
        needs: Need | None
        ability: tuple[Ability, ...] | None

    def describe(self, rules: Any) -> Phrase:
        texts = [ability.describe() for ability in self.ability or ()]
        return in_a_row([self._basics(rules.options), *self._need("mma-card-needs"), *texts])

    def face(self, rules: Any) -> tuple[Phrase, ...]:
        """In short, all that it has beyond its kind, its power and its style."""
        return *self._need("mma-card-needs-face"), *(one.face() for one in self.ability or ())

    @abstractmethod
    def _basics(self, options: Any) -> Phrase: ...

    def _need(self, key: str) -> list[Phrase]:
        on_top = self.type == "attack" and self.needs in ON_TOP
        return [say(key, needs=self.needs, on_top=on_top)] if self.needs else []

    @model_validator(mode="after")
    def _fit_for_its_kind(self) -> Self:
        of_attacks = any(one.when in ("scores", "stopped") for one in self.ability or ())
        mistakes = {
            "attack": of_attacks and self.type != "attack",
            "escape": (self.type, self.needs) == ("escape", "distance"),
        }
        refuse_mistakes("mma", self.type, mistakes)
        return self


class Attack(Technique):
    type: Literal["attack"]
    style: Annotated[UsualStyle | str, BeforeValidator(_as_a_style)]
    kind: Kind
    zone: Zone
    value: int = Field(ge=1, le=9)
    needs: Need | None = None
    ability: Annotated[Abilities[Ability] | None, when_unsaid("scores")] = None

    def _basics(self, options: Any) -> Phrase:
        return say(
            "mma-card-attack",
            style=style_word(self.style),
            kind=self.kind,
            zone=self.zone,
            value=self.value,
            home_zone_bonus=options.home_zone_bonus,
            speciality_bonus=options.speciality_bonus,
        )


class Defence(Technique):
    type: Literal["defence"]
    stops: Kind
    needs: Need | None = None
    ability: Annotated[Abilities[Ability] | None, when_unsaid("wins")] = None

    def _basics(self, options: Any) -> Phrase:
        return say("mma-card-defence", stops=self.stops, spent=options.defences_spent)


class Escape(Technique):
    type: Literal["escape"]
    value: int = Field(ge=1, le=9)
    needs: Need | None = None
    ability: Annotated[Abilities[Ability] | None, when_unsaid("wins")] = None

    def _basics(self, options: Any) -> Phrase:
        return say("mma-card-escape", value=self.value, spent=options.defences_spent)


class Support(ruleset.Card):
    """Fuel, bulk or a physio: all that it does follows from its type and the options."""

    type: Literal["stamina", "strength", "morale", "bulk", "physio"]

    def describe(self, rules: Any) -> Phrase:
        return say(f"mma-card-{self.type}", **dict(rules.options))

    def face(self, rules: Any) -> tuple[Phrase, ...]:
        return ()


Card = Annotated[Attack | Defence | Escape | Support, Field(discriminator="type")]
