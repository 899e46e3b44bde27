"""A sheet as rows of text, and the reading of one from CSV."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say

MOST_CELLS = 100_000  # Filled ones, in a whole file. The largest deck takes about half of them.
# What a spreadsheet would run, and what it leaves of an error or a date. We write an apostrophe
# before a text that looks like one of them, and take it off again.
LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t].*")
_MONTH = "(?i:jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sept?|oct|nov|dec|dic)"
_DATE = rf"\d{{1,4}}([-/]\d{{1,4}}){{2}}( [\d:]+)?|\d\d?-{_MONTH}(-\d+)?|{_MONTH}-\d\d"
LIKE_A_MISHAP = re.compile(rf"'*(#[¡¿]?[A-Z/0]{{3,}}[!?]|#N/[AD]|Err:\d{{3}}|(?P<date>{_DATE}))")
_ROWS_SAMPLED = 500  # To tell the delimiter by.


class Row(NamedTuple):
    number: int  # As a spreadsheet shows it.
    cells: dict[int, str]  # The filled ones, by column from 0.
    broken: dict[int, Phrase]  # Those whose text is not what their author wrote, and why.


class Sheet(NamedTuple):
    name: str  # A text file's has none.
    rows: list[Row]
    is_hidden: bool = False

    def place(self, row: int, column: int | None = None, heading: str = "") -> Phrase:
        place = say("file-row", row=row)
        if column is not None:
            key = "file-cell" if heading else "file-bare-cell"
            place = say(key, row=row, column=column_letter(column), heading=heading[:40])
        return say("file-on-sheet", sheet=self.name, place=place) if self.name else place


def csv_sheet(text: str, is_header: Callable[[Row], object]) -> Sheet:
    """Split by the comma, the semicolon or the tab: whichever gives a header."""
    lines = [f"{line}\n" for line in text.split("\n")]
    for delimiter in ",;\t":
        sample = islice(_rows(lines, delimiter, checked=False), _ROWS_SAMPLED)
        if any(map(is_header, sample)):
            return Sheet("", list(within_limit(_rows(lines, delimiter, checked=True))))
    return Sheet("", [])


def within_limit(rows: Iterable[Row], counted: int = 0) -> Iterator[Row]:
    for row in rows:
        if (counted := counted + len(row.cells)) > MOST_CELLS:
            raise Refusal(say("file-too-many-cells", most=MOST_CELLS))
        yield row


def row_of(number: int, texts: Iterable[tuple[int, str]]) -> Row:
    row = Row(number, {}, {})
    for column, written in texts:
        if not (text := " ".join(normalize("NFC", written).split())):
            continue
        if found := LIKE_A_MISHAP.fullmatch(text):
            if text.startswith("'"):
                text = text[1:]
            else:
                row.broken[column] = say("file-cell-date" if found["date"] else "file-cell-error")
        row.cells[column] = text
    return row


def column_letter(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def _rows(lines: list[str], delimiter: str, *, checked: bool) -> Iterator[Row]:
    reader = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    records, number, first_line = reader(lines), 0, 0
    try:
        for cells in records:
            if checked and "\n" in "".join(cells):  # It ran on: were its quotes closed?
                list(reader(lines[first_line : records.line_num], strict=True))
            number, first_line = number + 1, records.line_num
            if any(cells):
                yield row_of(number, ((n, _unguarded(it)) for n, it in enumerate(cells) if it))
    except csv.Error as error:
        if checked:
            raise Refusal(say("file-open-quote", row=number + 1)) from error


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if LIKE_A_FORMULA.fullmatch(cell) else cell
