"""The sheets of an XLSX, ODS or XLS workbook.

Calamine reads them. It gives an error or a formula with no value as an empty cell, knows of no
merged cells in ODS, and takes memory for every cell up to the farthest. So each sheet is first
surveyed for those three things.
"""

import io
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rules.core.errors import Refusal
from rules.core.phrase import Phrase, say
from seeds.reading.files import MEGABYTE
from seeds.reading.sheets import Row, Sheet, row_of, within_limit

_UNPACKED_MEGABYTES = 12  # Without its pictures.
_MOST_SPANNED = 2_000_000  # Cells, filled or not, between the corners of all the sheets.
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
# XLS records: the start of a sheet, its size, and a cell that holds an error or computed one.
_XLS_SHEET = re.compile(rb"(?s)\x09\x08\x10\x00\x00\x06[\x10\x20\x40]\x00")
_XLS_SIZE = re.compile(rb"(?s)\x00\x02\x0e\x00(.{12})")
_XLS_ERROR = re.compile(
    rb"(?s)\x05\x02\x08\x00(....)...\x01|\x06\x00..(....)..\x02\x00.\x00\x00\x00\xff\xff"
)

Spot = tuple[int, int]  # A row and a column, from 0.


@dataclass
class _Survey:
    filled: list[Spot] = field(default_factory=list)  # At least the corners.
    broken: dict[Spot, Phrase] = field(default_factory=dict)
    merged: list[tuple[Spot, Spot]] = field(default_factory=list)

    @property
    def spanned(self) -> int:
        if not self.filled:
            return 0
        rows, columns = zip(*self.filled, strict=True)
        return int((max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1))


def workbook_sheets(data: bytes) -> list[Sheet]:
    try:
        return list(_sheets(data))
    except (Refusal, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # Damage can raise anything; Rust's panics are no `Exception`.
        raise Refusal(say("file-not-a-workbook")) from error


def _sheets(data: bytes) -> Iterator[Sheet]:
    surveys, spanned, counted = [], 0, 0
    for name, survey in _surveyed(data):
        surveys.append(survey)
        if (spanned := spanned + survey.spanned) > _MOST_SPANNED:
            row, column = max(survey.filled, key=lambda it: (it[0] + 1) * (it[1] + 1))
            raise Refusal(say("file-too-far", place=Sheet(name, []).place(row + 1, column)))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for index, about in enumerate(book.sheets_metadata):
        if about.visible != SheetVisibleEnum.Visible:
            yield Sheet(about.name, [], is_hidden=True)
        elif about.typ == SheetTypeEnum.WorkSheet:
            survey = surveys[index] if index < len(surveys) else _Survey()
            rows = list(within_limit(_rows(book.get_sheet_by_index(index), survey), counted))
            counted += sum(len(row.cells) for row in rows)
            yield Sheet(about.name, rows)


def _rows(sheet: CalamineSheet, survey: _Survey) -> list[Row]:
    top, left = sheet.start or (0, 0)
    filled = (
        row_of(row + 1, ((column, _text(it)) for column, it in enumerate(values, left) if it != ""))
        for row, values in enumerate(sheet.to_python(), top)
        if values.count("") < len(values)
    )
    rows = {row.number - 1: row for row in within_limit(filled)}
    for (row, column), problem in survey.broken.items():
        if row in rows and column not in rows[row].broken:
            rows[row].cells.setdefault(column, "#")
            rows[row].broken[column] = problem
    for (first, column), (last, _) in sheet.merged_cell_ranges or survey.merged:
        if first in rows and column in rows[first].cells:  # It holds for every row that it covers.
            for row in rows.keys() & range(first + 1, min(last, top + sheet.height) + 1):
                rows[row].cells[column] = rows[first].cells[column]
    return [row for row in rows.values() if row.cells]


def _text(value: object) -> str:
    """A date comes out as `row_of` knows one, and so does a time of day."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value) if isinstance(value, str | int | float) else "0000-00-00"


def _surveyed(data: bytes) -> Iterator[tuple[str, _Survey]]:
    """Each sheet in the workbook's order, with its name where that is at hand."""
    if not data.startswith(b"PK"):
        yield from (("", _xls(part)) for part in _XLS_SHEET.split(data)[1:])
        return
    archive = ZipFile(io.BytesIO(data))
    parts = (part for part in archive.infolist() if part.filename.endswith((".xml", ".rels")))
    if sum(part.file_size for part in parts) > _UNPACKED_MEGABYTES * MEGABYTE:
        raise Refusal(say("file-unpacks-too-big", megabytes=_UNPACKED_MEGABYTES))
    if "content.xml" in archive.namelist():
        tables = fromstring(archive.read("content.xml")).iterfind("{*}body/*/{*}table")
        yield from ((table.get(f"{_TABLE}name", ""), _ods(table)) for table in tables)
        return
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): link.get("Target", "").removeprefix("/xl/") for link in links}
    book = fromstring(archive.read("xl/workbook.xml"))
    # A program that cannot work formulas out asks for that to be done on opening, and stores 0.
    is_stale = book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None
    for sheet in book.iterfind("{*}sheets/*"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        cells = fromstring(archive.read(f"xl/{paths[link]}"))
        yield sheet.get("name", ""), _xlsx(cells, is_stale=is_stale)


def _xlsx(sheet: Element, *, is_stale: bool) -> _Survey:
    survey, row, space = _Survey(), -1, sheet.tag.removesuffix("worksheet")
    for line in sheet.iter(f"{space}row"):
        row, column = int(line.get("r", row + 2)) - 1, -1
        for cell in line:
            letters = cell.get("r", "").rstrip("0123456789")
            column = _column(letters) if letters else column + 1
            if not len(cell):
                continue
            survey.filled.append((row, column))
            if cell.get("t") == "e":
                survey.broken[row, column] = say("file-cell-error")
            elif cell.find(f"{space}f") is not None and cell.get("t") != "str":
                value = cell.findtext(f"{space}v")
                if not value or (is_stale and value == "0"):
                    survey.broken[row, column] = say("file-cell-formula")
    return survey


def _column(letters: str) -> int:
    return (_column(letters[:-1]) + 1) * 26 + ord(letters[-1]) - ord("A") if letters else -1


def _ods(table: Element) -> _Survey:
    def number(element: Element, name: str) -> int:
        return int(element.get(f"{_TABLE}number-{name}", 1))

    survey, row = _Survey(), 0
    for line in table.iter(f"{_TABLE}table-row"):
        column, rows = 0, number(line, "rows-repeated")
        for cell in line:
            spot, columns = (row, column), number(cell, "columns-repeated")
            column += columns
            if has_value := f"{_OFFICE}value-type" in cell.attrib:
                survey.filled += [spot, (row + rows - 1, column - 1)]
            if "error" in cell.attrib.values() and f"{_TABLE}formula" in cell.attrib:
                survey.broken[spot] = say("file-cell-error")
            elif f"{_TABLE}formula" in cell.attrib and not (has_value or len(cell)):
                survey.broken[spot] = say("file-cell-formula")
            if (spanned := number(cell, "rows-spanned")) > 1:
                survey.merged.append((spot, (row + spanned - 1, spot[1])))
        row += rows
    return survey


def _xls(records: bytes) -> _Survey:
    survey = _Survey()
    if size := _XLS_SIZE.search(records):
        top, bottom, left, right = struct.unpack("<IIHH", size[1])
        survey.filled += [(top, left), (max(top, bottom - 1), max(left, right - 1))]
    for found in _XLS_ERROR.finditer(records):
        survey.broken[struct.unpack("<HH", found[1] or found[2])] = say("file-cell-error")
    return survey
