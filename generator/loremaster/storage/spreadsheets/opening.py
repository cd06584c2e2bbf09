"""Opening a CSV or XLSX file as sheets of text. Its content decides which, whatever its name."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any

from loremaster.core.errors import LoremasterError
from loremaster.storage.spreadsheets.cells import Lines, cell_text, tidy
from loremaster.storage.spreadsheets.limits import (
    HEADER_WITHIN,
    IMPORTS,
    MOST_COLUMNS,
    MOST_ROWS,
    Limits,
    over,
)
from loremaster.storage.spreadsheets.xlsx import Book, damaged
from loremaster.storage.text import decode

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_DELIMITERS = ",;\t|"
_END = "\0"
_EXPONENT = re.compile(r"-?\d(\.\d{1,30})?[Ee][+-]\d\d")


@dataclass
class Sheet:
    """A sheet of a workbook, or a text file split at one possible delimiter. Read on first use."""

    where: str
    read: Callable[[int], Lines]
    """Gives up to so many rows."""
    delimiter: str = ""

    @cached_property
    def top(self) -> Lines:
        """The rows that may hold headings."""
        return self.read(HEADER_WITHIN)

    @cached_property
    def lines(self) -> Lines:
        return self.read(MOST_ROWS)


def open_sheets(path: Path) -> list[Sheet]:
    data = _content(path, IMPORTS)
    if data.startswith(_ZIP):
        return list(
            _sheets(path.name, Book(path.name, data, IMPORTS, "XLSX or CSV"), _shown).values()
        )
    try:
        text = decode(data)
    except LoremasterError as error:
        raise LoremasterError(f"{path.name}: {error}") from None
    filled = text.rstrip(f"{_DELIMITERS} \n")
    if filled.count("\n") >= MOST_ROWS:
        raise over(path.name, MOST_ROWS, "rows")
    text = filled + text[len(filled) :].partition("\n")[0]
    if max(map(text.count, _DELIMITERS)) > IMPORTS.cells:
        raise over(path.name, IMPORTS.cells, "cells")
    return [Sheet(path.name, partial(_split, path.name, text, mark), mark) for mark in _DELIMITERS]


def open_workbook(path: Path, limits: Limits) -> dict[str, Sheet]:
    """By title. Its cells keep the marks of `cell_text`."""
    data = _content(path, limits)
    if not data.startswith(_ZIP):
        raise damaged(path.name, "XLSX")
    return _sheets(path.name, Book(path.name, data, limits, "XLSX"), cell_text)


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


def _content(path: Path, limits: Limits) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limits.packed + 1)
    except OSError as error:
        raise LoremasterError(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > limits.packed:
        raise over(path.name, limits.packed // 2**20, "MB")
    if data.startswith(_OLD_EXCEL):
        raise LoremasterError(
            f"{path.name} is an old Excel file, or has a password. Save it as plain XLSX or CSV."
        )
    return data


def _sheets(name: str, book: Book, read: Callable[[Any], str]) -> dict[str, Sheet]:
    return {
        title: Sheet(f"{name}, sheet {title}", partial(book.rows, title, read))
        for title in book.sheets
    }


def _split(name: str, text: str, delimiter: str, most: int) -> Lines:
    """A quote left open is a fault only in the whole: at the top, the delimiter may be wrong."""
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)
    rows: list[list[str]] = []
    line = 1
    try:
        for cells in islice(reader, most):
            if cells == [_END]:
                break
            if cells and cells[-1].endswith(_END):
                raise csv.Error
            # A table pasted from a chat or a forum comes inside code fences.
            fence = len(cells) == 1 and cells[0].startswith("```")
            rows.append([] if fence else [_text(cell) for cell in cells[:MOST_COLUMNS]])
            line = reader.line_num + 1
    except csv.Error:
        if most > HEADER_WITHIN:
            raise LoremasterError(
                f"{name} cannot be read from line {line}. Look for an unclosed quote."
            ) from None
    return rows


def _shown(cell: Any) -> str:
    return _text(cell.value)


def _text(value: object) -> str:
    if isinstance(value, float) or (isinstance(value, str) and _EXPONENT.fullmatch(value)):
        return f"{Decimal(f'{float(value):.12g}'):f}"
    return tidy(str(value))
