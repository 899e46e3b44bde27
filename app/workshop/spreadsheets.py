"""Tables written as CSV or XLSX. No cell that we write is ever a formula."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from rules.core.ruleset import MOST_CARDS
from seeds.reading.sheets import LIKE_A_FORMULA, LIKE_A_MISHAP, column_letter

if TYPE_CHECKING:
    from openpyxl.worksheet.datavalidation import DataValidation
    from openpyxl.worksheet.worksheet import Worksheet

Cell: TypeAlias = str | int | float | None
_WIDEST_COLUMN, _LINE_HEIGHT = 70, 16
_LONGEST_DROP_DOWN = 250  # Written out. A longer one has to point at cells.


class Choices(NamedTuple):
    """What a cell may hold."""

    words: tuple[str, ...] = ()
    bounds: tuple[int, int] | None = None
    is_free: bool = False  # Any text will do, besides the words.


@dataclass
class Table:
    rows: list[list[Cell]]  # The first is the header.
    # By row and column, from 0. With no row, they are for the whole column.
    choices: dict[tuple[int | None, int], Choices] = field(default_factory=dict)
    titles: set[int] = field(default_factory=set)  # Rows that begin a part of it.


def as_csv(tables: Mapping[str, Table]) -> bytes:
    """One under another. The mark at the start tells a spreadsheet that it is UTF-8."""
    text = io.StringIO()
    for number, table in enumerate(tables.values()):
        rows = [[_guarded(cell, formulas=True) for cell in row] for row in table.rows]
        csv.writer(text).writerows([[], *rows] if number else rows)
    return text.getvalue().encode("utf-8-sig")


def as_workbook(tables: Mapping[str, Table]) -> bytes:
    import openpyxl

    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for title, table in tables.items():
        sheet = book.create_sheet(title)
        _fill(sheet, table)
        for (row, column), choices in table.choices.items():
            letter = column_letter(column)
            if choices.is_free:  # Or the spreadsheet makes a date of "1-2".
                sheet.column_dimensions[letter].number_format = "@"
            if rule := _validation(choices, tables):
                rule.add(
                    f"{letter}2:{letter}{MOST_CARDS + 1}" if row is None else f"{letter}{row + 1}"
                )
                sheet.add_data_validation(rule)
    book.save(file)
    return file.getvalue()


WRITERS = {".csv": as_csv, ".xlsx": as_workbook}


def _fill(sheet: "Worksheet", table: Table) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill

    bold, shade = Font("Calibri", 11, bold=True), PatternFill("solid", fgColor="FBEFC8")
    placed = Alignment("left", "top", wrap_text=bool(table.titles))
    for number, cells in enumerate(table.rows, 1):
        sheet.append([_guarded(cell, formulas=False) for cell in cells])
        if table.titles:  # Not every spreadsheet makes room for wrapped text by itself.
            lines = max(len(wrap(str(cell), _WIDEST_COLUMN - 8)) for cell in cells)
            sheet.row_dimensions[number].height = _LINE_HEIGHT * lines
    for index, column in enumerate(sheet.iter_cols()):
        choices = table.choices.get((None, index), Choices())
        widest = max(
            len(str(it or "")) for it in (*(cell.value for cell in column), *choices.words)
        )
        sheet.column_dimensions[column_letter(index)].width = min(widest + 3, _WIDEST_COLUMN)
        for row, cell in enumerate(column):
            if row == 0 or row in table.titles:
                cell.font, cell.fill = bold, shade
            if choices.is_free:
                cell.number_format = "@"
            cell.alignment = placed
            if isinstance(cell.value, str) and LIKE_A_FORMULA.fullmatch(cell.value):
                cell.data_type, cell.quotePrefix = "s", True
    sheet.freeze_panes = "B2"


def _validation(choices: Choices, tables: Mapping[str, Table]) -> "DataValidation | None":
    from openpyxl.worksheet.datavalidation import DataValidation

    if choices.words:
        listed = f'"{",".join(choices.words)}"'
        if len(listed) > _LONGEST_DROP_DOWN:
            listed = _range_of(choices.words, tables)
        return DataValidation(
            "list", listed, allow_blank=True, showErrorMessage=not choices.is_free
        )
    if choices.bounds:
        lowest, highest = map(str, choices.bounds)
        return DataValidation("whole", lowest, highest, allow_blank=True, showErrorMessage=True)
    return None


def _range_of(words: tuple[str, ...], tables: Mapping[str, Table]) -> str:
    """Where the help lists those words, which is in its second column."""
    return next(
        f"'{title}'!$B${first + 1}:$B${first + len(words)}"
        for title, table in tables.items()
        for first in (row + 1 for row in table.titles)
        if tuple(row[1] for row in table.rows[first : first + len(words)]) == words
    )


def _guarded(cell: Cell, *, formulas: bool) -> Cell:
    """A workbook marks a text that is like a formula in another way."""
    if not isinstance(cell, str):
        return cell
    is_risky = LIKE_A_MISHAP.fullmatch(cell) or (formulas and LIKE_A_FORMULA.fullmatch(cell))
    return f"'{cell}" if is_risky else cell
