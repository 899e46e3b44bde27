"""A rule set as a spreadsheet: a table of cards, which is the whole deck, and one of options."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rules import GAMES
from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from rules.core.ruleset import MOST_CARDS, RuleSet
from rules.core.text import folded
from seeds.catalog import LANGUAGES
from seeds.options import explanation
from seeds.reading.drafts import WHOLE_DECK, Draft, Place, card_called, card_names, standard_data
from seeds.reading.sheets import Cell, Row, Table, column_letter, csv_rows, workbook_sheets
from seeds.reading.vocabulary import meant, spoken
from seeds.voice import Voice

_TEXTS = ("name", "flavour")  # A column for each language.
_ABILITY = {"ability": "kind", "when": "when", "what": "what", "whom": "whom", "amount": "amount"}
_HEADING = re.compile(r"(.*?)[ _.]*(?:\(?\b(es|en)\)?|([1-9]))?")
_TOTALS = {"total", "totales", "suma", "sum"}  # A row that only adds up the copies is no card.
_ROWS_SAMPLED = 100  # To tell the game by.

Columns = dict[Place, int]  # Where in a card each column goes.


class CardList:
    """Reads rows for one game. Rows above a header, and columns that we do not know, are notes."""

    def __init__(self, game: str) -> None:
        self._game, self._standard = game, standard_data(game)
        self._known = self._standard.get("cards", {})
        self._fields = {"id", *_TEXTS, *(key for card in self._known.values() for key in card)}
        self._fields |= _ABILITY.keys() if "ability" in self._fields else set()
        self._changes: dict[str, Any] = {}
        self._cells: dict[Place, Phrase] = {}

    def header(self, row: Row) -> Columns:
        """Nothing, if the row is not a header."""
        if any(cell.isdigit() for cell in row.cells):
            return {}
        keys = [meant(self._game, "keys", cell) for cell in row.cells]
        if "option" in keys and "value" in keys:
            return {(key,): keys.index(key) for key in ("option", "value")}
        columns = self._card_columns(row.cells) if self._known else {}
        fields = {place[0] for place in columns}
        return columns if len(fields) > 1 and fields & {"id", "name"} else {}

    def fit(self, sheets: Iterable[list[Row]]) -> int:
        rows = [row for sheet in sheets for row in sheet[:_ROWS_SAMPLED]]
        names = (name for card in self._known.values() for name in card_names(card))
        ours = {folded(word) for word in (*self._standard["options"], *self._known, *names)}
        headings = sum(len(self.header(row)) for row in rows)
        return headings and headings + sum(folded(it) in ours for row in rows for it in row.cells)

    def draft(self, sheets: Iterable[Iterable[Row]]) -> Draft:
        for sheet in sheets:
            columns: Columns = {}
            headings: list[str] = []
            for row in sheet:
                if found := self.header(row):
                    columns, headings = found, row.cells
                elif columns:
                    self._read(row, columns, headings)
        if not self._changes:
            raise Refusal(say("file-no-header"))
        whole = self._changes.get("options", {}).pop(WHOLE_DECK, True)
        return Draft(self._changes | {WHOLE_DECK: whole}, self._locate)

    def _card_columns(self, headings: list[str]) -> Columns:
        parsed = [_HEADING.fullmatch(folded(heading)) for heading in headings]
        columns: Columns = {}
        # A heading that names its language has the first claim on it.
        for index, found in sorted(enumerate(parsed), key=lambda it: not (it[1] and it[1][2])):
            if not found or (key := meant(self._game, "keys", found[1])) not in self._fields:
                continue
            if key in _TEXTS:
                likely = found[2] or ("en" if found[1] == key else "es")
                free = [it for it in (likely, *LANGUAGES) if (key, it) not in columns]
                columns.setdefault((key, free[0] if free else likely), index)
            elif key in _ABILITY:
                columns.setdefault(("ability", found[3] or "1", _ABILITY[key]), index)
            else:
                columns.setdefault((key,), index)
        return columns

    def _read(self, row: Row, columns: Columns, headings: list[str]) -> None:
        cells = {place: "".join(row.cells[index : index + 1]) for place, index in columns.items()}
        filled = {place: cell for place, cell in cells.items() if cell}
        if not filled:
            return
        where = {
            place: say("file-cell", row=row.number, column=column_letter(n), heading=headings[n])
            for place, n in columns.items()
        }
        if ("option",) in columns:
            option = meant(None, "keys", cells["option",])
            self._changes.setdefault("options", {})[option] = cells["value",]
            known = option in self._standard["options"]
            self._cells["options", option] = where["value" if known else "option",]
        else:
            self._read_card(filled, where, say("file-row", row=row.number))

    def _read_card(self, cells: dict[Place, str], where: dict[Place, Phrase], row: Phrase) -> None:
        cards = self._changes.setdefault("cards", {})
        names = [cell for place, cell in cells.items() if place[0] == "name"]
        words = (folded(cell).rstrip(":") for place, cell in cells.items() if place != ("copies",))
        if set(words) <= _TOTALS:
            return
        key = cells.pop(("id",), "").lower() or self._key_for(names)
        if key in cards:
            twice = say("file-card-twice", card=key, first=self._cells["cards", key])
            raise Refusal(say("file-at", place=row, problem=twice))
        if len(cards) >= MOST_CARDS:
            raise Refusal(say("file-too-many-cards", most=MOST_CARDS))
        card = _nested(cells)
        abilities = sorted(card.get("ability", {}))
        card |= {"ability": [card["ability"][n] for n in abilities]} if abilities else {}
        cards[key] = self._completed(card, self._known.get(key, {}))
        self._cells["cards", key] = row
        for (field, *rest), cell in sorted(where.items(), key=lambda it: it[0] not in cells):
            if field == "ability" and rest[0] in abilities:
                rest[0] = str(abilities.index(rest[0]))
            for depth in range(len(rest) + 1):
                self._cells.setdefault(("cards", key, field, *rest[:depth]), cell)

    def _key_for(self, names: list[str]) -> str:
        known = (card_called(name, self._known) for name in names)
        slug = re.sub(r"[^\w]+", "-", folded("".join(names[:1]))).strip("-")[:32]
        return next(filter(None, known), slug or f"card-{len(self._changes['cards']) + 1}")

    @staticmethod
    def _completed(card: dict[str, Any], known: Mapping[str, Any]) -> dict[str, Any]:
        """A row with only names and copies means our card of that name, and one that says more
        stands alone. Either keeps our name for it in the other language."""
        given, ours = card.get("name", {}), known.get("name", {})
        if isinstance(ours, dict) and len(given) == 1 and set(given.values()) <= set(ours.values()):
            card["name"] = ours
        only_named = card.keys() <= {*_TEXTS, "copies"}
        return {"copies": 1, **(known if only_named else {}), **card}

    def _locate(self, place: Place, problem: Phrase) -> Phrase:
        shorter = (place[:depth] for depth in range(len(place), 0, -1))
        cell = next((self._cells[it] for it in shorter if it in self._cells), None)
        return say("file-at", place=cell, problem=problem) if cell else problem


def read_list(
    data: bytes, wanted: str | None, megabytes: int, *, is_workbook: bool
) -> tuple[str, Draft]:
    """With the game that knows most of its headings, cards and options."""
    readers = {game: CardList(game) for game in GAMES}
    if is_workbook:
        sheets = workbook_sheets(data, megabytes)
    else:
        sheets = [csv_rows(data, lambda row: any(it.header(row) for it in readers.values()))]
    fits = {game: reader.fit(sheets) for game, reader in readers.items()}
    best = [game for game, fit in fits.items() if fit == max(fits.values())]
    if not any(fits.values()):
        raise Refusal(say("file-no-header"))
    if wanted and wanted not in best:
        raise Refusal(say("file-other-game", game=best[0], wanted=wanted))
    if not wanted and len(best) > 1:
        raise Refusal(say("file-list-no-game"))
    return wanted or best[0], readers[wanted or best[0]].draft(sheets)


def as_tables(rules: RuleSet, language: str, *, every_option: bool) -> dict[str, Table]:
    """By title. An option that is left out has its standard value."""
    voice, usual = Voice(language, rules=rules), standard_data(rules.game)["options"]
    options = [
        [key, _cell(voice, value), explanation(voice, rules.game, key)]
        for key, value in rules.options
        if every_option or not rules.cards or value != usual[key]
    ]
    tables: dict[str, Table] = {voice("file-sheet-cards"): _cards(voice)} if rules.cards else {}
    if options:
        header = [spoken(rules.game, "keys", key, language) for key in ("option", "value")]
        tables[voice("file-sheet-options")] = [[*header, voice("file-column-text")], *options]
    return tables


def _cards(voice: Voice) -> Table:
    assert voice.rules is not None
    dumped = voice.rules.model_dump(mode="json", exclude_none=True)["cards"]
    cards = {key: {("id",): key, **dict(_flat(card))} for key, card in dumped.items()}
    texts = [[(key, it) for it in sorted(LANGUAGES, key=voice.language.__ne__)] for key in _TEXTS]
    others = dict.fromkeys(it for card in cards.values() for it in card if it[0] not in _TEXTS)
    order = [*_ABILITY.values()]
    ranked = sorted(others, key=lambda it: (int(it[1]), order.index(it[2])) if it[1:] else (0, 0))
    places = [ranked[0], *texts[0], *ranked[1:], *texts[1]]
    rows = (
        [card.get(it) if it[0] in ("id", *_TEXTS) else _cell(voice, card.get(it)) for it in places]
        + [voice.card_text(key)]
        for key, card in cards.items()
    )
    return [[*(_heading(voice, place) for place in places), voice("file-column-text")], *rows]


def _heading(voice: Voice, place: Place) -> str:
    assert voice.rules is not None
    key = place[2] if place[0] == "ability" and place[2] != "kind" else place[0]
    word = spoken(voice.rules.game, "keys", key, voice.language)
    if place[1:2] in ((), ("1",), (voice.language,)):
        return word
    return f"{word} ({place[1]})" if key in _TEXTS else f"{word} {place[1]}"


def _cell(voice: Voice, value: Any) -> Cell:
    assert voice.rules is not None
    word: Cell = ("yes" if value else "no") if isinstance(value, bool) else value
    is_word = isinstance(word, str)
    return spoken(voice.rules.game, "values", str(word), voice.language) if is_word else word


def _flat(card: Mapping[str, Any]) -> Iterator[tuple[Place, Any]]:
    for field, value in card.items():
        if field == "ability":
            for number, ability in enumerate([value] if isinstance(value, dict) else value, 1):
                yield from (((field, str(number), part), it) for part, it in ability.items())
        elif field in _TEXTS:
            yield from (((field, language), text) for language, text in value.items())
        else:
            yield (field,), value


def _nested(cells: Mapping[Place, str]) -> dict[str, Any]:
    card: dict[str, Any] = {}
    for (*path, last), cell in cells.items():
        table = card
        for key in path:
            table = table.setdefault(key, {})
        table[last] = cell
    return card
