"""Writing cells and tables that are pleasant to type into."""

import re
from collections.abc import Sequence
from textwrap import wrap
from typing import Any

from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter

from loremaster.storage.spreadsheets.cells import Value

TEXT = "@"
FACE = "Calibri"
_BOLD = Font(FACE, 11, bold=True)
NEEDED = Font(FACE, 11, bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1F3864")
OPTIONAL = _BOLD, PatternFill("solid", fgColor="D9E2F3")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def put(cell: Any, value: Value) -> None:
    cell.value = _NOT_IN_XML.sub("", value) if isinstance(value, str) else value
    if isinstance(value, str):
        # Else a name that starts with = is a formula, and #N/A an error.
        cell.data_type, cell.number_format = "s", TEXT


def table(sheet: Any, rows: Sequence[Sequence[Value]], numbers: Sequence[bool]) -> None:
    for number, row in enumerate(rows, 1):
        for index, value in enumerate(row, 1):
            if value != "":
                put(sheet.cell(number, index), value)
    for index, is_number in enumerate(numbers):
        column = sheet.column_dimensions[get_column_letter(index + 1)]
        widest = max(len(str(row[index])) for row in rows)
        column.width = min(max(widest + 4, 10 if is_number else 18), 40)
        if not is_number:
            column.number_format = TEXT
        heading = sheet.cell(1, index + 1)
        heading.font, heading.fill = OPTIONAL
    sheet.freeze_panes = "A2"


def fit_rows(sheet: Any) -> None:
    """Makes room for wrapped text, which not every program does by itself."""
    for row in sheet.iter_rows():
        widths = (sheet.column_dimensions[cell.column_letter].width for cell in row)
        lines = (len(wrap(str(c.value or ""), int(w))) for c, w in zip(row, widths, strict=True))
        sheet.row_dimensions[row[0].row].height = 15 * max(1, *lines) + 2
