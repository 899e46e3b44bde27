"""A rule set as a spreadsheet: a table of cards, which is the whole deck, and one of options.

Whatever is left unread, or is read by a guess, gets a doubt that names its place.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.ruleset import LONGEST_FREE_TEXT, MOST_CARDS, PICTURE_NAME
from rules.core.text import folded
from seeds.catalog import LANGUAGES, text
from seeds.folders import presets, seed_file, standard_data
from seeds.reading.drafts import WHOLE_DECK, Draft, Place, card_names, first_few, option_called
from seeds.reading.headers import Header, header_of, places_of
from seeds.reading.sheets import Row, Sheet, csv_sheet
from seeds.reading.vocabulary import card_fields, comparable, meant, set_texts, spellings

_TOTALS = {"total", "totales", "totals", "suma", "sum", "subtotal"}  # Such a row only adds up.
_YES, _NO = ("yes", "true", "1"), ("no", "false", "0")
_BLANKS = {"-", "–", "—"}
_ROWS_SAMPLED = 200  # To tell the game by.


@dataclass
class _Table:
    """A header and the rows under it."""

    sheet: Sheet
    header: Header
    rows: list[Row] = field(default_factory=list)

    def place(self, row: Row, column: int | None = None) -> Phrase:
        heading = "" if column is None else self.header.row.cells.get(column, "")
        return self.sheet.place(row.number, column, heading)

    def cells(self, row: Row) -> dict[Place, str]:
        columns = self.header.columns.items()
        return {place: row.cells[column] for place, column in columns if column in row.cells}


@dataclass(eq=False)
class _Entry:
    """A row that is a card."""

    table: _Table
    row: Row
    cells: dict[Place, str]
    given_id: str

    @property
    def names(self) -> dict[Place, str]:
        return {place: cell for place, cell in self.cells.items() if place[0] == "name"}


def text_list(written: str, wanted: str | None) -> tuple[str, Callable[[], Draft]]:
    sheet = csv_sheet(written, lambda row: any(header_of(game, row) for game in GAMES))
    return read_list([sheet], wanted)


def read_list(sheets: Sequence[Sheet], wanted: str | None) -> tuple[str, Callable[[], Draft]]:
    """With the game that knows most of its headings, words, cards and options."""
    fits = {game: _fit(game, sheets) for game in GAMES}
    scores = {game: fit for game, fit in fits.items() if fit is not None}
    if not scores:
        hidden = (say("file-hidden-sheet", sheet=it.name) for it in sheets if it.is_hidden)
        raise Refusal(say("file-no-header"), *hidden)
    best = [game for game, score in scores.items() if score == max(scores.values())]
    if wanted and wanted not in best:
        raise Refusal(say("file-other-game", game=best[0], wanted=wanted))
    if not wanted and len(best) > 1:
        raise Refusal(say("file-list-no-game"))
    return wanted or best[0], partial(_CardList(wanted or best[0]).draft, sheets)


class _CardList:
    def __init__(self, game: str) -> None:
        self._game, self._places = game, places_of(game)
        self._known = standard_data(game).get("cards", {})
        self._changes: dict[str, Any] = {}
        self._where: dict[Place, tuple[_Table, Row, int | None]] = {}
        self._entries: dict[str, _Entry] = {}
        self._mistakes: list[Phrase] = []
        self._doubts: list[Phrase] = []

    def draft(self, sheets: Sequence[Sheet]) -> Draft:
        tables = [table for sheet in sheets for table in self._tables(sheet)]
        entries: list[_Entry] = []
        for table in tables:
            self._check_columns(table)
            for row in table.rows:
                if table.header.is_of_options:
                    self._read_option(table, row)
                elif entry := self._entry(table, row):
                    entries.append(entry)
                if len(entries) > 2 * MOST_CARDS:  # Even with a title over each.
                    raise Refusal(say("file-too-many-cards", most=MOST_CARDS))
        entries = self._without_titles(entries)
        if len(entries) > MOST_CARDS:
            raise Refusal(say("file-too-many-cards", most=MOST_CARDS))
        cards = self._cards(entries)
        if self._mistakes:
            raise Refusal(*first_few(self._mistakes, len(self._mistakes)))
        if not (cards or self._changes):
            raise Refusal(say("file-no-header"))
        whole = self._changes.get("options", {}).pop(WHOLE_DECK, "yes")
        if cards:
            adds = meant(None, "values", whole) in _NO
            self._changes["cards"] = {**self._known, **cards} if adds else cards
        doubts = first_few(self._doubts, len(self._doubts))
        language = tables[0].header.language
        return Draft(self._changes | {WHOLE_DECK: True}, self._locate, language, doubts)

    def _tables(self, sheet: Sheet) -> list[_Table]:
        tables = _tables_in(self._game, sheet, sheet.rows)
        if sheet.is_hidden:
            self._doubts.append(say("file-hidden-sheet", sheet=sheet.name))
        elif tables:
            for row in sheet.rows:  # A title has one cell, but a list that was sorted has more.
                if row.number < tables[0].header.row.number and len(row.cells) > 1:
                    self._doubt(sheet.place(row.number), say("file-above-header"))
        elif sheet.rows and sheet.name not in (text(it, "sheet-help") for it in LANGUAGES):
            self._doubts.append(say("file-sheet-unread", sheet=sheet.name))
        return tables

    def _check_columns(self, table: _Table) -> None:
        header = table.header
        for column, problem in sorted(header.mistakes.items()):
            self._mistake(table.place(header.row, column), problem)
        first_rows = {column: row for row in reversed(table.rows) for column in row.cells}
        first_rows |= dict.fromkeys(header.row.cells, header.row)
        for column in sorted(first_rows.keys() - header.columns.values() - header.remarks):
            why = "file-column-unread" if column in header.row.cells else "file-column-unnamed"
            self._doubt(table.place(first_rows[column], column), say(why))
        if not header.is_of_options and ("copies",) not in header.columns:
            self._doubt(table.place(header.row), say("file-no-copies-column"))

    def _is_sound(self, table: _Table, row: Row) -> bool:
        broken = sorted(row.broken.keys() & table.header.columns.values())
        for column in broken:
            self._mistake(table.place(row, column), row.broken[column])
        return not broken

    def _read_option(self, table: _Table, row: Row) -> None:
        cells, columns = table.cells(row), table.header.columns
        if not (cells and self._is_sound(table, row)):
            return
        written = cells.get(("option",), "")
        key = option_called(self._game, written) or meant(None, "keys", written)
        is_text = key in set_texts(self._game)
        is_known = is_text or key == WHOLE_DECK or key in standard_data(self._game)["options"]
        place = (key,) if is_text else ("options", key)
        value = cells.get(("value",), "")
        if is_text and not value:
            return
        if not (is_known or value):
            self._doubt(table.place(row), say("file-title-row", words=written[:40]))
        elif place in self._where:
            first = self._where[place][0].place(self._where[place][1])
            self._mistake(table.place(row), say("file-twice-in-list", name=written, first=first))
        elif key == WHOLE_DECK and meant(None, "values", value) not in (*_YES, *_NO):
            self._mistake(table.place(row, columns["value",]), say("file-want-yes-or-no"))
        else:
            (self._changes if is_text else self._changes.setdefault("options", {}))[key] = value
            self._where[place] = table, row, columns["value" if is_known else "option",]

    def _entry(self, table: _Table, row: Row) -> _Entry | None:
        cells = {
            place: cell
            for place, cell in table.cells(row).items()
            if cell not in _BLANKS or place[0] == "name" or self._places[place].is_translated
        }
        words = {folded(cell).rstrip(":") for cell in cells.values() if not cell.isdigit()}
        if words <= _TOTALS and (words or cells.keys() <= {("copies",)}):
            if cells.keys() == {("copies",)} and row is not table.rows[-1]:
                self._doubt(table.place(row), say("file-title-row", words=cells["copies",][:40]))
            return None
        if not self._is_sound(table, row):
            return None
        for place in [it for it, cell in cells.items() if _is_a_note(it, cell)]:
            del cells[place]
            why = say(f"file-{place[0]}-unread", longest=LONGEST_FREE_TEXT)
            self._doubt(table.place(row, table.header.columns[place]), why)
        return _Entry(table, row, cells, cells.pop(("id",), "").lower())

    def _without_titles(self, entries: list[_Entry]) -> list[_Entry]:
        """A row with one cell is a title, such as "HEROES", unless it must be a card of ours."""
        alone = {it for it in entries if len(it.cells) + bool(it.given_id) == 1}
        listed = {self._ours(it) for it in entries if it not in alone}
        cards = []
        for entry in entries:
            words = next(iter(entry.cells.values()), entry.given_id)
            ours = self._ours(entry)
            if entry in alone and (ours not in self._known or ours in listed or words.isupper()):
                self._doubt(entry.table.place(entry.row), say("file-title-row", words=words[:40]))
            else:
                cards.append(entry)
        return cards

    def _ours(self, entry: _Entry) -> str:
        """The id that it asks for, by itself or by the name of one of our cards."""
        ids = (_known_names(self._game).get(comparable(it)) for it in entry.names.values())
        return entry.given_id or next(filter(None, ids), "")

    def _cards(self, entries: list[_Entry]) -> dict[str, Any]:
        claims = defaultdict(list)
        for entry in entries:
            claims[self._ours(entry)].append(entry)
        # Of rows that ask for one id, the others are copies of the one that is most like our card.
        holders = {key: max(rows, key=self._likeness) for key, rows in claims.items() if key}
        cards: dict[str, Any] = {}
        named = {name.casefold(): it for it in holders.values() for name in it.names.values()}
        taken = {*holders, *self._known}
        for entry in entries:
            key = ours = self._ours(entry)
            if holders.get(ours) is not entry:
                if not self._has_own_name(entry, holders.get(ours), named):
                    continue
                taken.add(key := _new_id(next(iter(entry.names.values()), ""), taken))
            self._entries[key] = entry
            cards[key] = self._card(entry, ours)
        return cards

    def _likeness(self, entry: _Entry) -> tuple[bool, int]:
        known = self._known.get(self._ours(entry))
        names = {name.casefold() for name in card_names(known)} if known else set()
        return bool(entry.given_id), sum(it.casefold() in names for it in entry.names.values())

    def _has_own_name(self, entry: _Entry, holder: _Entry | None, named: dict[str, _Entry]) -> bool:
        """A copied row may still have the first one's name in the other language. That goes."""
        twins = {place: named.get(name.casefold()) for place, name in entry.names.items()}
        if (twins or holder) and all(twins.values()):
            first = next(iter(twins.values()), holder)
            assert first
            name = next(iter(entry.names.values()), entry.given_id)
            twice = say("file-twice-in-list", name=name[:40], first=first.table.place(first.row))
            self._mistake(entry.table.place(entry.row), twice)
            return False
        for place in filter(twins.get, twins):
            del entry.cells[place]
        named |= {name.casefold(): entry for name in entry.names.values()}
        return True

    def _card(self, entry: _Entry, ours: str) -> dict[str, Any]:
        """A row that gives its kind stands alone, and one that does not changes our card."""
        card = nested(entry.cells)
        for name in (it.name for it in card_fields(self._game).values() if it.is_translated):
            if len(card.get(name, ())) == 1:
                card[name] = _in_both_languages(self._game, ours, name, card[name])
        is_whole = any(self._places[place].is_kind for place in entry.cells)
        card = {"copies": 1, **({} if is_whole else self._known.get(ours, {})), **card}
        column = entry.table.header.columns.get(("copies",))
        if column is not None and ("copies",) not in entry.cells:
            blank = say("file-no-copies", copies=card["copies"])
            self._doubt(entry.table.place(entry.row, column), blank)
        return card

    def _locate(self, place: Place, problem: Phrase) -> Phrase:
        if place[0] == "cards" and (entry := self._entries.get("".join(place[1:2]))):
            where = entry.table.place(entry.row, _column_of(entry, place[2:]))
        elif found := self._where.get(place[:2]) or self._where.get(place[:1]):
            where = found[0].place(*found[1:])
        else:
            return problem
        return say("file-at", place=where, problem=problem)

    def _mistake(self, place: Phrase, problem: Phrase) -> None:
        self._mistakes.append(say("file-at", place=place, problem=problem))

    def _doubt(self, place: Phrase, problem: Phrase) -> None:
        self._doubts.append(say("file-at", place=place, problem=problem))


def nested(cells: Mapping[Place, Any]) -> dict[str, Any]:
    """A card's data, from its cells by their places in it."""
    card: dict[str, Any] = {}
    for (*path, last), cell in cells.items():
        table = card
        for key in path:
            table = table.setdefault(key, {})
        table[last] = cell
    for key, value in card.items():
        if isinstance(value, dict) and all(map(str.isdigit, value)):
            card[key] = [value[number] for number in sorted(value)]
    return card


def _is_a_note(place: Place, cell: str) -> bool:
    """A list of format 1 may have anything under these two headings, and has to open."""
    if place[0] == "picture":
        return not PICTURE_NAME.fullmatch(cell)
    return place[0] == "text" and len(cell) > LONGEST_FREE_TEXT


def _column_of(entry: _Entry, place: Place) -> int | None:
    """The column nearest to that place in the card: a filled one before an empty one."""
    if place[1:] and place[1].isdigit():  # A row may leave its first ability empty.
        filled = sorted({it[1] for it in entry.cells if it[0] == place[0]})
        place = (place[0], *filled[int(place[1]) :][:1], *place[2:])
    columns = entry.table.header.columns
    for depth in range(len(place), 0, -1):
        if near := [it for it in columns if it[:depth] == place[:depth]]:
            return columns[min(near, key=lambda it: it not in entry.cells)]
    return None


def _new_id(name: str, taken: set[str]) -> str:
    slug = re.sub(r"[^\w]+", "-", folded(name)).strip("-")[:26] or "card"
    numbered = (f"{slug}-{number}" for number in range(2, len(taken) + 3))
    return slug if slug not in taken else next(it for it in numbered if it not in taken)


def _in_both_languages(game: str, card: str, name: str, given: dict[str, str]) -> dict[str, str]:
    """A text that one of our editions gives that card has its translation."""
    editions = (seed_file(game, f"presets/{it}").get("cards", {}) for it in presets(game))
    for ours in (cards.get(card, {}).get(name) for cards in editions):
        if isinstance(ours, dict) and set(given.values()) <= set(ours.values()):
            return ours
    return given


@cache
def _known_names(game: str) -> dict[str, str]:
    cards = standard_data(game).get("cards", {}).items()
    return {comparable(name): key for key, card in cards for name in (key, *card_names(card))}


def _tables_in(game: str, sheet: Sheet, rows: Sequence[Row]) -> list[_Table]:
    tables: list[_Table] = []
    for row in rows:
        if header := header_of(game, row):
            tables.append(_Table(sheet, header))
        elif tables:
            tables[-1].rows.append(row)
    return tables


def _fit(game: str, sheets: Sequence[Sheet]) -> int | None:
    """How much of the list that game can read. None, if it finds no header."""
    tables = [it for sheet in sheets for it in _tables_in(game, sheet, sheet.rows[:_ROWS_SAMPLED])]
    if not tables:
        return None
    return sum(len(table.header.columns) + sum(_row_fits(game, table)) for table in tables)


def _row_fits(game: str, table: _Table) -> Iterator[int]:
    """1 for each word, or else name, that the game knows; and -1 for each word that it does not."""
    fields = places_of(game)
    for cells in map(table.cells, table.rows):
        if table.header.is_of_options:
            yield bool(option_called(game, cells.get(("option",), "")))
            continue
        words = {place: fields[place].words for place in cells if fields[place].words}
        for place, allowed in words.items():
            yield 1 if comparable(cells[place]) in spellings(game, "values", allowed) else -1
        if not words:
            names = (cell for place, cell in cells.items() if place[0] in ("id", "name"))
            yield any(comparable(name) in _known_names(game) for name in names)
