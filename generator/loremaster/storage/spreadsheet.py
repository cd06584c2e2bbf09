"""Tables in CSV and XLSX files, as people save them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from loremaster.core.errors import LoremasterError
from loremaster.core.names import fold, listing
from loremaster.core.setup import Row
from loremaster.storage.text import decode

MOST_BYTES = 20 * 2**20
MOST_UNPACKED_BYTES = 200 * 2**20
MOST_ROWS = 100_000
MOST_COLUMNS = 200
HEADER_WITHIN = 30
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_ROWS_IN_EXCEL = 2**20
_EITHER = "XLSX or CSV"
_TOTALS = ("total", "totals", "subtotal", "grandtotal", "sum")

_COMMA = re.compile(r"[+\-−–]?\d+,\d+")
_POINT = re.compile(r"[+\-−–]?\d+\.\d+")
_THOUSANDS = re.compile(r"[+\-−–]?[1-9]\d{0,2},\d{3}")
_EXPONENT = re.compile(r"-?\d(\.\d+)?[Ee][+-]\d\d")
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")

_Line = TypeVar("_Line", bound=Sequence[str])
Columns = Mapping[str, Sequence[str]]
"""Each column's own name, with the other headings that mean it, likeliest first."""

_FORCE_COLUMNS: Columns = {
    "faction": ("owner", "faction name", "faction id", "realm", "house"),
    "name": ("unit name", "unit", "regiment"),
}


class Limits(NamedTuple):
    """In bytes."""

    packed: int
    unpacked: int


@dataclass
class Sheet:
    """A sheet of a workbook, or a text file split at one possible delimiter. Read on first use."""

    where: str
    read: Callable[[], Iterable[Sequence[str]]]
    delimiter: str = ""

    @cached_property
    def top(self) -> list[Sequence[str]]:
        return list(islice(self.read(), HEADER_WITHIN))


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    """Folded, and under their own names where they are among the columns asked for."""
    rows: list[Row]


def read_force_list(path: Path) -> list[Row]:
    return need_table(path, open_sheets(path), _FORCE_COLUMNS, ("faction", "name")).rows


def open_sheets(path: Path) -> list[Sheet]:
    """The file's content decides how it is read, whatever its name ends in."""
    data = _content(path, MOST_BYTES)
    if data.startswith(_ZIP):
        return [
            Sheet(f"{path.name}, sheet {sheet.title}", partial(_cells, path.name, sheet, _shown))
            for sheet in _worksheets(path.name, data, MOST_UNPACKED_BYTES)
        ]
    try:
        text = decode(data)
    except LoremasterError as error:
        raise LoremasterError(f"{path.name}: {error}") from None
    return [Sheet(path.name, partial(_split, path.name, text, mark), mark) for mark in ",;\t|"]


def open_workbook(
    path: Path, read: Callable[[Any], str], limits: Limits | None = None
) -> dict[str, list[list[str]]]:
    """Every row of every sheet, by title. `read` gives the text of one of openpyxl's cells."""
    limits = limits or Limits(MOST_BYTES, MOST_UNPACKED_BYTES)
    data = _content(path, limits.packed)
    if not data.startswith(_ZIP):
        raise _damaged(path.name)
    return {
        sheet.title: _limited(f"Sheet {sheet.title}", _cells(path.name, sheet, read))
        for sheet in _worksheets(path.name, data, limits.unpacked, "XLSX")
    }


def is_workbook(path: Path) -> bool:
    """Whether it is meant for XLSX. Raises if it is a spreadsheet of another kind."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(100)
    if start.startswith(_OLD_EXCEL):
        kind = "an old Excel or Word file, or has a password"
    elif start.startswith(_ZIP) and b"opendocument" not in start:
        return True
    elif start.startswith(_ZIP) or path.suffix.lower() == ".fods":
        kind = "an OpenDocument file"
    elif path.suffix.lower() in (".csv", ".tsv"):
        kind = "CSV, which holds only one sheet of a workbook"
    else:
        return path.suffix.lower() == ".xlsx"
    raise LoremasterError(f"{path.name} is {kind}. Use Save As, and choose Excel Workbook (.xlsx).")


def _limited(where: str, rows: Iterable[_Line]) -> list[_Line]:
    rest = iter(rows)
    lines = list(islice(rest, MOST_ROWS))
    if any(map(any, islice(rest, _ROWS_IN_EXCEL))):
        raise LoremasterError(f"{where} is over the limit of {MOST_ROWS:,} rows.")
    return lines


def tidy(text: str) -> str:
    return " ".join(_UNSEEN.sub("", text).split())


def heading_of(cell: str) -> str:
    """Folded. A remark in brackets, as in “x (light years)”, is no part of a heading."""
    return fold(re.sub(r"(?<=.)[(\[][^(\[]*[)\]]$", "", cell[:200]))


def _content(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise LoremasterError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > most:
        raise LoremasterError(f"{path.name} is over the limit of {most // 2**20} MB.")
    if data.startswith(_OLD_EXCEL):
        raise LoremasterError(
            f"{path.name} is an old Excel file, or has a password. Save it as plain XLSX or CSV."
        )
    return data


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
    lines = _limited(sheet.where, sheet.read())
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


def is_total(values: Sequence[str]) -> bool:
    label, *sums = values
    return fold(label) in _TOTALS and not any(letter.isalpha() for letter in "".join(sums))


def _has_decimal_commas(lines: Sequence[Sequence[str]], delimiter: str) -> bool:
    """Whether the file as a whole settles what 1,250 means, which that cell alone cannot."""
    cells = [cell for line in lines for cell in line]
    if any(map(_POINT.fullmatch, cells)):
        return False
    return delimiter == ";" or any(
        _COMMA.fullmatch(cell) and not _THOUSANDS.fullmatch(cell) for cell in cells
    )


def _split(name: str, text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            # A table pasted from a chat or a forum comes inside code fences.
            fence = len(cells) == 1 and cells[0].startswith("```")
            yield [] if fence else [_text(cell) for cell in cells[:MOST_COLUMNS]]
    except csv.Error:
        raise LoremasterError(
            f"{name} cannot be read near line {reader.line_num}. Look for an unclosed quote."
        ) from None


def _worksheets(name: str, data: bytes, most: int, formats: str = _EITHER) -> Sequence[Any]:
    import openpyxl

    # A damaged workbook makes the libraries raise errors of many kinds.
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        if unpacked <= most:
            with warnings.catch_warnings(action="ignore"):
                book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return book.worksheets
    except Exception:
        raise _damaged(name, formats) from None
    raise LoremasterError(f"{name} unpacks to over {most // 2**20} MB, the limit.")


def _cells(name: str, sheet: Any, read: Callable[[Any], str]) -> Iterator[list[str]]:
    # Some programs record the sheet's size wrongly, which would cut rows off.
    sheet.reset_dimensions()
    rows = sheet.iter_rows()
    while True:
        try:
            with warnings.catch_warnings(action="ignore"):
                row = next(rows, None)
        except Exception:
            raise _damaged(name) from None
        if row is None:
            return
        yield [read(cell) for cell in row[:MOST_COLUMNS]]


def _damaged(name: str, formats: str = "XLSX") -> LoremasterError:
    return LoremasterError(f"{name} is not a readable XLSX workbook. Save it again as {formats}.")


def _shown(cell: Any) -> str:
    return _text(cell.value)


def _text(value: object) -> str:
    if isinstance(value, float) or (isinstance(value, str) and _EXPONENT.fullmatch(value)):
        return f"{Decimal(f'{float(value):.12g}'):f}"
    return "" if value is None else tidy(str(value))
