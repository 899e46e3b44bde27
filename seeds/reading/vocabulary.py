"""What a game's cards are made of, and the words that a file may use for it in either language."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, Literal

from rules import GAMES
from rules.core.text import folded
from seeds.catalog import LANGUAGES
from seeds.folders import seed_file, standard_data

Part = Literal["keys", "values"]
Schema = Mapping[str, Any]


@dataclass(frozen=True)
class Field:
    """One thing that a card can say, and so one column of a list."""

    name: str
    heading: str = ""  # Its name, or its group's if the card has another field of that name.
    group: str = ""  # The field that it is a part of, as `when` is of `ability`.
    repeats: int = 0  # How many of that group a card can have, if they are a list.
    kinds: tuple[str, ...] = ()  # The kinds of card that have it.
    words: tuple[str, ...] = ()  # Its fixed vocabulary.
    bounds: tuple[int, int] | None = None
    is_required: bool = False
    is_free: bool = False  # It takes any text, which stays as it was written.
    is_translated: bool = False  # It has a text for each language.
    is_kind: bool = False  # It is the one that tells the kinds of card apart.


def meant(game: str | None, part: Part, written: str) -> str:
    """Our own word for it, or else what was written, in lower case."""
    return _meanings(game, part).get(comparable(written), written.strip().lower())


@cache
def spellings(game: str | None, part: Part, words: tuple[str, ...]) -> Mapping[str, str]:
    """Every way to write one of those words, made `comparable`, and which of them it is."""
    others = _words(game, part)
    return {comparable(it): word for word in words for it in (word, *others.get(word, ()))}


def spoken(game: str, part: Part, word: str, language: str) -> str:
    """The word as a list in that language has it."""
    spanish = _words(game, part).get(word) if language == "es" else None
    return spanish[0] if spanish else word.replace("-", " ")


@lru_cache(maxsize=4096)
def comparable(written: str) -> str:
    return folded(re.sub(r"[-_¿?]", " ", written))


@cache
def card_fields(game: str) -> Mapping[str, Field]:
    """By heading. They come from the game's own models, so that no list of them is kept by hand."""
    if "cards" not in standard_data(game):
        return {}
    schema = _schema(game)
    (card,) = schema["properties"]["cards"]["patternProperties"].values()
    tag = card.get("discriminator", {}).get("propertyName")
    fields: dict[str, Field] = {}
    for shape in _shapes(schema, card):
        kinds = _field(schema, tag, shape["properties"][tag]).words if tag else ()
        for found in _fields_of(schema, shape):
            key = found.group if found.group and found.name in shape["properties"] else found.name
            field = replace(found, heading=key, kinds=kinds, is_kind=key == tag)
            fields[key] = _joined(fields[key], field) if key in fields else field
    return fields


@cache
def set_texts(game: str) -> tuple[str, ...]:
    """The rule set's own texts, such as its title."""
    schema = _schema(game)
    fields = (_field(schema, name, inner) for name, inner in schema["properties"].items())
    return tuple(field.name for field in fields if field.is_free)


@cache
def _schema(game: str) -> Schema:
    schema: Schema = GAMES[game].rule_set.model_json_schema()
    return schema


def _shapes(schema: Schema, part: Schema) -> Iterator[Schema]:
    """Each thing that a value can be, with references followed and unions opened."""
    if "$ref" in part:
        yield from _shapes(schema, schema["$defs"][part["$ref"].rpartition("/")[2]])
    elif union := part.get("anyOf") or part.get("oneOf"):
        for member in union:
            yield from _shapes(schema, member)
    elif part.get("type") != "null":
        yield part


def _fields_of(schema: Schema, card: Schema) -> Iterator[Field]:
    for name, inner in card["properties"].items():
        shape = next(_shapes(schema, inner))
        parts = next(_shapes(schema, shape.get("items", shape))).get("properties")
        if not parts or parts.keys() == set(LANGUAGES):
            yield replace(_field(schema, name, inner), is_required=name in card["required"])
            continue
        for part, held in parts.items():
            yield replace(_field(schema, part, held), group=name, repeats=shape.get("maxItems", 0))


def _field(schema: Schema, name: str, part: Schema) -> Field:
    field = Field(name)
    for shape in _shapes(schema, part):
        if words := shape.get("enum") or ([shape["const"]] if "const" in shape else None):
            field = replace(field, words=(*field.words, *words))
        elif shape.get("type") == "boolean":
            field = replace(field, words=("yes", "no"))
        elif "maximum" in shape:
            field = replace(field, bounds=(shape["minimum"], shape["maximum"]))
        elif shape.get("properties", {}).keys() == set(LANGUAGES):
            field = replace(field, is_free=True, is_translated=True)
        elif shape.get("type") == "string":
            field = replace(field, is_free=True)
    return field


def _joined(one: Field, other: Field) -> Field:
    """A field that two kinds of card have."""
    ends = (*(one.bounds or ()), *(other.bounds or ()))
    return replace(
        one,
        kinds=tuple(dict.fromkeys(one.kinds + other.kinds)),
        words=tuple(dict.fromkeys(one.words + other.words)),
        bounds=(min(ends), max(ends)) if ends else None,
    )


@cache
def _words(game: str | None, part: Part) -> dict[str, list[str]]:
    return {**seed_file(None, "words").get(part, {}), **seed_file(game, "words").get(part, {})}


@cache
def _meanings(game: str | None, part: Part) -> Mapping[str, str]:
    return spellings(game, part, tuple(_words(game, part)))
