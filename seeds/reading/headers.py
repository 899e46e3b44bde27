"""A list's row of headings: which field each column holds, and which columns hold none."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from rules.core.phrase import Phrase, say
from seeds.catalog import LANGUAGES, text
from seeds.reading.drafts import Place
from seeds.reading.sheets import Row, column_letter
from seeds.reading.vocabulary import Field, card_fields, comparable, spellings, spoken

_HEADING = re.compile(r"(.*?)[ .:*]*(?:\((.*)\)|\b(es|en)|([1-9]))?[ .:*]*")
_LONGEST_HEADING, _MOST_COLUMNS = 60, 200
_NEAR = 0.75  # "cuado" is nearer than that to "cuándo", and "color" is not to "valor".


class _Heading(NamedTuple):
    word: str
    remark: str  # What follows it: a language, an ability's number, or anything in brackets.


@dataclass
class Header:
    row: Row
    language: str
    columns: dict[Place, int] = field(default_factory=dict)  # Where in a card each column goes.
    mistakes: dict[int, Phrase] = field(default_factory=dict)
    remarks: set[int] = field(default_factory=set)  # Columns that call themselves not read.

    @property
    def is_of_options(self) -> bool:
        return ("option",) in self.columns


def header_of(game: str, row: Row) -> Header | None:
    """None, if the row is not a header."""
    if not 2 <= len(row.cells) <= _MOST_COLUMNS:
        return None
    headings = {column: _parsed(cell) for column, cell in sorted(row.cells.items())}
    known = _spellings(game)
    keys = {column: known[it.word] for column, it in headings.items() if it.word in known}
    found = set(keys.values())
    is_sure = len(found) > 2  # Or else it may be a card that is named like a heading.
    if not is_sure and any(cell.isdigit() for cell in row.cells.values()):
        return None
    if not (is_sure or found & {"id", "name", "option"}):
        return None
    header = Header(row, _language(game, [headings[column].word for column in keys]))
    for column, heading in headings.items():
        if heading.remark in _not_read():
            header.remarks.add(column)
            keys.pop(column, None)
    if {"option", "value"} <= found:
        header.columns = {(key,): n for n, key in keys.items() if key in ("option", "value")}
        return header
    _claim_columns(game, header, headings, _settled(game, keys, headings))
    near = _find_near_misses(game, header, headings)
    fields = {place[0] for place in header.columns} | near
    return header if len(fields) > 1 and fields & {"id", "name"} else None


def heading_for(game: str, place: Place, language: str) -> str:
    """The heading that reads back as that place in a card."""
    column = places_of(game)[place]
    remark = next(remark for remark, found in _places(column).items() if found == place)
    word = spoken(game, "keys", column.heading, language)
    if remark in ("", "1", language):
        return word
    return f"{word} {remark}" if remark.isdigit() else f"{word} ({remark})"


@cache
def places_of(game: str) -> Mapping[Place, Field]:
    """Every column that a list of that game's cards can have."""
    return {place: it for it in _fields(game).values() for place in _places(it).values()}


@cache
def _fields(game: str) -> Mapping[str, Field]:
    return {"id": Field("id", "id", is_free=True), **card_fields(game)} if card_fields(game) else {}


def _places(of: Field) -> dict[str, Place]:
    """By what follows the heading's word."""
    if of.is_translated:
        return {language: (of.name, language) for language in LANGUAGES}
    if of.repeats:
        return {str(n + 1): (of.group, str(n), of.name) for n in range(of.repeats)}
    return {"": (of.group, of.name) if of.group else (of.name,)}


def _claim_columns(
    game: str, header: Header, headings: Mapping[int, _Heading], keys: Mapping[int, str]
) -> None:
    """A heading that names its language or its number goes first. One with a remark goes last,
    and so does a synonym beside our own word, as "effect" may be prose beside "what"."""
    places = {column: _places(_fields(game)[key]) for column, key in keys.items()}

    ours = {n for n in keys if _languages_of(game, keys[n], headings[n].word)}
    plain = {keys[column] for column in ours if not headings[column].remark}

    def turn(column: int) -> int:
        if remark := headings[column].remark:
            return 0 if remark in places[column] else 2
        return 2 if column not in ours and keys[column] in plain else 1

    for column in sorted(keys, key=turn):
        (word, remark), possible = headings[column], places[column]
        wanted = list(possible.values())
        if remark in possible:
            wanted = [possible[remark]]
        elif header.language in possible:
            wanted = [possible[(*_languages_of(game, keys[column], word), header.language)[0]]]
            if any(headings[n].remark in possible for n in keys if keys[n] == keys[column]):
                wanted += possible.values()
        free = [place for place in wanted if place not in header.columns]
        is_taken = any(place in header.columns for place in possible.values())
        if turn(column) == 2 and is_taken:
            continue
        if free:
            header.columns[free[0]] = column
        else:
            first = header.columns[wanted[0]]
            facts = {"column": column_letter(first), "heading": header.row.cells[first]}
            header.mistakes[column] = say("file-column-twice", **facts)


def _languages_of(game: str, key: str, word: str) -> list[str]:
    """Those in which we would write the key so."""
    return [it for it in LANGUAGES if comparable(spoken(game, "keys", key, it)) == word]


def _find_near_misses(game: str, header: Header, headings: Mapping[int, _Heading]) -> set[str]:
    """Each is a mistake. It returns the fields that they seem to mean."""
    taken, meant = {*header.columns.values(), *header.mistakes, *header.remarks}, set()
    for column, (word, remark) in headings.items():
        if column in taken or len(word) < 3:
            continue
        lacking = {
            spelling: key
            for spelling, key in _spellings(game).items()
            if key in _fields(game) and not _has(header, _fields(game)[key], remark)
        }
        close = get_close_matches(word, lacking, 1, _NEAR)
        close += (it for it in lacking if it.startswith(word) and " " not in it)
        if close and word not in _spellings(game):
            meant.add(key := lacking[close[0]])
            right = spoken(game, "keys", key, header.language)
            header.mistakes[column] = say("file-heading-near", word=right)
    return meant


def _has(header: Header, of: Field, remark: str) -> bool:
    places = _places(of)
    wanted = [places[remark]] if remark in places else places.values()
    return any(place in header.columns for place in wanted)


def _settled(
    game: str, keys: Mapping[int, str], headings: Mapping[int, _Heading]
) -> dict[int, str]:
    """The words "amount" and "cantidad" can each mean the copies, or how much of an ability."""
    settled, found = {n: key for n, key in keys.items() if key in _fields(game)}, [*keys.values()]
    for index, (column, key) in enumerate(keys.items()):
        before = set(found[:index])
        if key == "amount" and "copies" not in found and _fields(game):
            if before <= {"id", "name"} or not {"what", "ability"} & set(found):
                settled[column] = "copies"
        elif headings[column].word == "cantidad" and {"what", "copies"} <= before:
            settled[column] = "amount"
    return settled


def _language(game: str, words: list[str]) -> str:
    english = sum(word == _spellings(game)[word] for word in words)
    return "en" if 2 * english >= len(words) else "es"


@lru_cache(maxsize=4096)
def _parsed(cell: str) -> _Heading:
    found = _HEADING.fullmatch(comparable(cell[:_LONGEST_HEADING]))
    assert found
    return _Heading(found[1], found[2] or found[3] or found[4] or "")


@cache
def _spellings(game: str) -> Mapping[str, str]:
    return spellings(game, "keys", ("option", "value", "amount", *_fields(game)))


@cache
def _not_read() -> set[str]:
    return {comparable(text(language, "sheet-not-read")) for language in LANGUAGES}
