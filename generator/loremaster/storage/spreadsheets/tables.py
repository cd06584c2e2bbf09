"""Finding one table, by its headings, in a CSV or XLSX file as people save it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.core.names import fold, listing
from loremaster.core.setup import Row
from loremaster.storage.spreadsheets.cells import heading_of, is_total
from loremaster.storage.spreadsheets.limits import HEADER_WITHIN
from loremaster.storage.spreadsheets.opening import Sheet, open_sheets

_COMMA = re.compile(r"[+\-−–]?\d+,\d+")
_POINT = re.compile(r"[+\-−–]?\d+\.\d+")
_THOUSANDS = re.compile(r"[+\-−–]?[1-9]\d{0,2},\d{3}")
Columns = Mapping[str, Sequence[str]]
"""Each column's own name, with the other headings that mean it, likeliest first."""
_FORCE_COLUMNS: Columns = {
    "faction": ("owner", "faction name", "faction id", "realm", "house"),
    "name": ("unit name", "unit", "regiment"),
}


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    """Folded, and under their own names where they are among the columns asked for."""
    rows: list[Row]


def read_force_list(path: Path) -> list[Row]:
    return need_table(path, open_sheets(path), _FORCE_COLUMNS, ("faction", "name")).rows


def find_table(sheets: Sequence[Sheet], columns: Columns, needed: Sequence[str]) -> Table | None:
    """What lies under the first row that has all the `needed` headings."""
    for sheet in sheets:
        for index, cells in enumerate(sheet.top):
            headings = _headings(cells, columns)
            if set(needed) <= set(headings):
                return Table(headings, list(_rows(sheet, index, headings)))
    return None


def need_table(
    path: Path, sheets: Sequence[Sheet], columns: Columns, needed: Sequence[str]
) -> Table:
    table = find_table(sheets, columns, needed)
    if table is None:
        tops = (set(_headings(cells, columns)) for sheet in sheets for cells in sheet.top)
        best = max((found & set(needed) for found in tops), key=len, default=set())
        missing = listing([f"“{name}”" for name in needed if name not in best], "or")
        raise LoremasterError(
            f"{path.name} has no {missing} column. One of its first {HEADER_WITHIN} rows "
            f"should hold the headings {listing(needed)}."
        )
    if not table.rows:
        raise LoremasterError(f"{path.name} has headings, but no rows under them.")
    return table


def _headings(cells: Sequence[str], columns: Columns) -> list[str]:
    headings = list(map(heading_of, cells))
    for name, others in columns.items():
        found = next((each for each in map(fold, (name, *others)) if each in headings), None)
        headings = [name if heading == found else heading for heading in headings]
    return headings


def _rows(sheet: Sheet, header: int, headings: Sequence[str]) -> Iterator[Row]:
    lines = sheet.lines
    commas = bool(sheet.delimiter) and _has_decimal_commas(lines[header:], sheet.delimiter)
    for number, line in enumerate(lines[header + 1 :], header + 2):
        where = f"{sheet.where}, row {number}"
        if sheet.delimiter and any(line[len(headings) :]):
            raise LoremasterError(
                f"{where} has more cells than there are headings. "
                f"Put double quotes round any value that holds a “{sheet.delimiter}”."
            )
        cells: dict[str, str] = {}
        for heading, cell in zip(headings, line, strict=False):
            value = cell.replace(",", ".") if commas and _COMMA.fullmatch(cell) else cell
            if heading and value and cells.setdefault(heading, value) != value:
                raise LoremasterError(f"{where}: two columns are headed “{heading}”. Rename one.")
        if cells and line != lines[header] and not is_total(list(cells.values())):
            yield Row(where, cells)


def _has_decimal_commas(lines: Sequence[Sequence[str]], delimiter: str) -> bool:
    """Whether the file as a whole settles what 1,250 means, which that cell alone cannot."""
    cells = [cell for line in lines for cell in line]
    if any(map(_POINT.fullmatch, cells)):
        return False
    return delimiter == ";" or any(
        _COMMA.fullmatch(cell) and not _THOUSANDS.fullmatch(cell) for cell in cells
    )
