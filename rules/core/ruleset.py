"""The shape that every game's rule set has: options, and cards by their id."""

import re
from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from rules.core.abilities import in_a_row
from rules.core.errors import Refusal
from rules.core.model import Model
from rules.core.phrase import Named, Phrase, say
from rules.core.text import checked_name

MOST_SEATS = 8  # One digit key each.
MOST_LAPS = 100  # Keeps the longest match's save well under its size limit.
MOST_CARDS = 2000
LONGEST_CARD_NAME = 24
LONGEST_FLAVOUR = 100
LONGEST_FREE_TEXT = 200
_MOST_NAMED = 5
LONGEST_TITLE = 40
PICTURE_NAME = re.compile(r"(?i)[^./\\:][^/\\:]*\.(png|jpe?g)")  # A file's, and never a path.

CardKey = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,32}$")]
_CardName = Annotated[str, AfterValidator(lambda name: checked_name(name, LONGEST_CARD_NAME))]
_FlavourLine = Annotated[str, AfterValidator(lambda line: checked_name(line, LONGEST_FLAVOUR))]
_Title = Annotated[str, AfterValidator(lambda title: checked_name(title, LONGEST_TITLE))]


def _bare_file_name(name: str) -> str:
    if not PICTURE_NAME.fullmatch(name):
        raise Refusal(say("file-bad-picture"))
    return checked_name(name, 100)


_FreeLine = Annotated[
    str, AfterValidator(lambda text: checked_name(" ".join(text.split()), LONGEST_FREE_TEXT))
]


class Name(Model):
    """A card's name. One given in a single language serves for both."""

    es: _CardName
    en: _CardName

    @model_validator(mode="before")
    @classmethod
    def _one_serves_both(cls, given: Any) -> Any:
        if isinstance(given, dict) and len(given) == 1:
            return dict.fromkeys(cls.model_fields, *given.values()) | given
        return dict.fromkeys(cls.model_fields, given) if isinstance(given, str) else given


class Flavour(Name):
    """A line on a card that changes no rule."""

    es: _FlavourLine
    en: _FlavourLine


class FreeText(Name):
    """A rule in the author's own words. It is printed, and the program plays without it."""

    es: _FreeLine
    en: _FreeLine


class Card(Model):
    name: Name
    copies: int = Field(ge=0, le=MOST_CARDS)
    flavour: Flavour | None = None
    text: FreeText | None = None
    picture: Annotated[str, AfterValidator(_bare_file_name)] | None = None  # Beside its list.

    @abstractmethod
    def describe(self, rules: Any) -> Phrase:
        """Its text, made from its data so that it cannot disagree with what it does."""

    @property
    def is_blank(self) -> bool:
        """Whether its data gives it no rule to tell."""
        return False

    def whole_text(self, rules: Any, *, on_paper: bool) -> Phrase:
        if self.text is None:
            return self.describe(rules)
        free = say("card-free-text", on_paper=on_paper, **dict(self.text))
        return free if self.is_blank else in_a_row([self.describe(rules), free])


class Options(Model):
    """Every number and switch of a game: flat, bounded, and with no defaults in code."""

    min_players: int = Field(ge=2, le=MOST_SEATS)
    max_players: int = Field(ge=2, le=MOST_SEATS)
    max_laps: int = Field(ge=1, le=MOST_LAPS)

    @property
    def seats(self) -> range:
        """The sizes of table that they allow."""
        return range(self.min_players, self.max_players + 1)


class RuleSet(Model):
    """A game narrows `game`, `options` and `cards`, and refuses what it could not play."""

    format: Literal[1]
    game: str
    title: _Title | None = None  # What its author calls the game.
    options: Options
    cards: Mapping[CardKey, Card] = Field(default_factory=dict)

    @cached_property
    def deck(self) -> tuple[str, ...]:
        """The id of every copy of every card, in an order that no editing of the file changes."""
        return tuple(key for key in sorted(self.cards) for _ in range(self.cards[key].copies))

    def warnings(self) -> tuple[Phrase, ...]:
        """What can be played, but is unlikely to be what its author meant."""
        free = [Named(key) for key, card in self.cards.items() if card.text and card.copies]
        named, more = tuple(free[:_MOST_NAMED]), len(free[_MOST_NAMED:])
        return (say("card-free-text-warning", cards=named, more=more),) if free else ()

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        if self.options.min_players > self.options.max_players:
            raise Refusal(say("file-players-crossed"))
        if sum(max(card.copies, 1) for card in self.cards.values()) > MOST_CARDS:
            raise Refusal(say("file-too-many-cards", most=MOST_CARDS))
        return self
