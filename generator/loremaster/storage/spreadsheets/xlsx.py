"""Reading an XLSX file within limits, which are checked before any of its XML is parsed."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from loremaster.core.errors import LoremasterError
from loremaster.storage import archives
from loremaster.storage.spreadsheets.limits import (
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_ROWS,
    MOST_SHEETS,
    MOST_STYLES,
    Limits,
    over,
)

# A cell with its own text takes six tags, and a style about four.
_TAGS_IN_A_CELL, _TAGS_IN_A_STYLE = 6, 4
_VALUE_ENDS = (b"</v>", b":v>", b"</is>", b":is>")
_ROW_STARTS = (b"<row ", b"<row>", b":row ")
_ROW_NUMBER = re.compile(rb"""[^>]{0,400}?\sr=["'](\d{1,20})""")


class Book:
    def __init__(self, name: str, data: bytes, limits: Limits, formats: str) -> None:
        """`formats` are those in which a damaged file may be saved again."""
        import openpyxl

        self._name, self._limits, self._formats = name, limits, formats
        self._text_left = limits.packed
        with self._reading():
            parts = archives.unpack(data, limits.unpacked)
            parts = {path: _if_plain_xml(path, part) for path, part in parts.items()}
            self._screen(parts)
            book = openpyxl.load_workbook(
                _zipped(parts), read_only=True, data_only=True, keep_links=False
            )
            self.sheets = {sheet.title: sheet for sheet in book.worksheets}

    def rows(self, title: str, read: Callable[[Any], str], most: int) -> list[list[str]]:
        """The first `most`, without the empty cells and rows at their ends."""
        sheet = self.sheets[title]
        rows: list[list[str]] = []
        blank = None
        with self._reading():
            # Both bounds are given, since some programs record a sheet's size wrongly.
            for cells in sheet.iter_rows(max_row=most, max_col=MOST_COLUMNS):
                # openpyxl gives the same tuple for every row that the file leaves out.
                rows.append([] if cells is blank else self._row(cells, read))
                blank = blank if rows[-1] else cells
        while rows and not rows[-1]:
            rows.pop()
        return rows

    def _row(self, cells: tuple[Any, ...], read: Callable[[Any], str]) -> list[str]:
        row: list[str] = []
        for index, cell in [each for each in enumerate(cells) if each[1].value is not None]:
            # Any number of cells can share one text, so the file's size does not bound theirs.
            size = len(cell.value) if isinstance(cell.value, str) else 0
            self._text_left -= size
            if size > LONGEST_CELL:
                raise over(self._name, LONGEST_CELL, "characters in a cell")
            if self._text_left < 0:
                raise over(self._name, self._limits.packed // 2**20, "MB of text")
            if text := read(cell):
                row += [""] * (index - len(row)) + [text]
        return row

    def _screen(self, parts: dict[str, bytes]) -> None:
        cells = sum(part.count(b"<c ") for part in parts.values())
        tags = {path: part.count(b"<") for path, part in parts.items()}
        if max(cells, sum(tags.values()) / _TAGS_IN_A_CELL) > self._limits.cells:
            raise over(self._name, self._limits.cells, "cells")
        styles = tags.get("xl/styles.xml", 0) + tags.get("xl/workbook.xml", 0)
        if styles > MOST_STYLES * _TAGS_IN_A_STYLE:
            raise over(self._name, MOST_STYLES, "styles and names")
        if parts.get("xl/workbook.xml", b"").count(b"sheetId") > MOST_SHEETS:
            raise over(self._name, MOST_SHEETS, "sheets")
        if any(_last_row(part) > MOST_ROWS for part in parts.values() if b"sheetData" in part):
            raise over(self._name, MOST_ROWS, "rows in a sheet")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        # A damaged workbook makes the libraries raise errors of many kinds.
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except LoremasterError:
            raise
        except archives.TooLargeError as error:
            raise LoremasterError(f"{self._name} {error}") from None
        except Exception:
            raise damaged(self._name, self._formats) from None


def damaged(name: str, formats: str) -> LoremasterError:
    return LoremasterError(f"{name} is not a readable XLSX workbook. Save it again as {formats}.")


def _if_plain_xml(path: str, part: bytes) -> bytes:
    """Entities or UTF-16 would hide a part's true size. If it is needed, it then fails to parse."""
    plain = path.endswith((".xml", ".rels")) and b"<!DOCTYPE" not in part and b"\0" not in part
    return part if plain else b""


def _last_row(sheet: bytes) -> int:
    """The number of the last that holds a value. Formatting often goes further."""
    end = max(0, *map(sheet.rfind, _VALUE_ENDS))
    start = max(sheet.rfind(mark, 0, end) for mark in _ROW_STARTS)
    numbered = _ROW_NUMBER.match(sheet, start) if start >= 0 else None
    return int(numbered[1]) if numbered else sum(sheet.count(m, 0, end) for m in _ROW_STARTS)


def _zipped(parts: dict[str, bytes]) -> io.BytesIO:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for path, part in parts.items():
            archive.writestr(path, part)
    return file
