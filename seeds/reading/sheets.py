"""Rows of cells, to and from CSV and XLSX. No cell that we write is ever a formula."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeAlias
from zipfile import ZipFile

from rules.core.errors import Refusal
from rules.core.phrase import say
from seeds.reading.files import MEGABYTE, decoded

Cell: TypeAlias = str | int | float | None
Table: TypeAlias = Sequence[Sequence[Cell]]  # Its first row is the header.
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@\t]")
_MOST_COLUMNS, _MOST_ROWS = 100, 2**20
_WIDEST_COLUMN = 60


class Row(NamedTuple):
    number: int  # As a spreadsheet shows it.
    cells: list[str]


def csv_rows(data: bytes, is_header: Callable[[Row], object]) -> list[Row]:
    """Split by the comma, the semicolon or the tab: whichever gives a header."""
    text = decoded(data)
    for delimiter in ",;\t":
        try:
            lines = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            continue
        rows = [
            Row(n, [_unguarded(_as_text(it)) for it in line]) for n, line in enumerate(lines, 1)
        ]
        if any(map(is_header, rows)):
            return rows
    return []


def workbook_sheets(data: bytes, megabytes: int) -> list[list[Row]]:
    import openpyxl

    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > (
            megabytes * MEGABYTE
        ):
            raise Refusal(say("file-unpacks-too-big", megabytes=megabytes))
        with warnings.catch_warnings(action="ignore"):  # About styles, which we do not read.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return [list(_filled_rows(sheet)) for sheet in book.worksheets]
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything.
        raise Refusal(say("file-not-a-workbook")) from error


def as_csv(tables: Mapping[str, Table]) -> bytes:
    """One under another. The mark at the start tells a spreadsheet that it is UTF-8."""
    text = io.StringIO()
    for number, table in enumerate(tables.values()):
        rows = [[_guarded(cell) for cell in row] for row in table]
        csv.writer(text).writerows([[], *rows] if number else rows)
    return text.getvalue().encode("utf-8-sig")


def as_workbook(tables: Mapping[str, Table]) -> bytes:
    import openpyxl
    from openpyxl.styles import Font

    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, table in tables.items():
        sheet = book.create_sheet(title)
        for row in table:
            sheet.append(list(row))
        for column in sheet.iter_cols():
            column[0].font = Font(bold=True)
            widest = max(len(str(cell.value or "")) for cell in column)
            letter = column_letter(column[0].column - 1)
            sheet.column_dimensions[letter].width = min(widest + 2, _WIDEST_COLUMN)
            for cell in column:
                if isinstance(cell.value, str) and _LIKE_A_FORMULA.match(cell.value):
                    cell.data_type, cell.quotePrefix = "s", True
        sheet.freeze_panes = "A2"
    book.save(file)
    return file.getvalue()


WRITERS = {".csv": as_csv, ".xlsx": as_workbook}


def column_letter(index: int) -> str:
    before, last = divmod(index, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def _filled_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs write them wrong.
    rows = islice(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), _MOST_ROWS)
    for number, values in enumerate(rows, 1):
        if values.count(None) < len(values):
            yield Row(number, [_as_text(value) for value in values])


def _as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else " ".join(str(value).split())


def _guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _LIKE_A_FORMULA.match(cell) else cell
