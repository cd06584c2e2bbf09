"""Finding the sheets, headings and rows in a workbook that a person has kept."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from loremaster.core.errors import LoremasterError
from loremaster.core.names import did_you_mean, fold, listing, nearest
from loremaster.core.workbook import Column
from loremaster.storage.spreadsheets.cells import (
    REMARKS,
    Lines,
    Spoilt,
    complaint,
    heading_of,
    is_empty,
)
from loremaster.storage.spreadsheets.limits import HEADER_WITHIN, IMPORTS
from loremaster.storage.spreadsheets.opening import open_workbook

MOST_FAULTS = 500


@dataclass(frozen=True)
class Line:
    sheet: str
    number: int
    cells: Mapping[str, str]
    """Those that are not empty, by field."""
    spoilt: Mapping[str, str] = field(default_factory=dict)
    """A sentence for each of them that cannot be used."""


@dataclass
class Grid:
    """A workbook's text, and all that has been found wrong with it."""

    name: str
    sheets: Mapping[str, Lines]
    notes: list[str] = field(default_factory=list)
    counts: dict[str, int] = field(default_factory=dict)
    """How many rows were taken from each sheet."""
    _faults: list[tuple[str, int, str]] = field(default_factory=list)

    @classmethod
    def open(cls, path: Path) -> "Grid":
        sheets = open_workbook(path, IMPORTS)
        return cls(path.name, {title: sheet.lines for title, sheet in sheets.items()})

    def fault(self, sheet: str, row: int, sentence: str) -> None:
        self._faults.append((sheet, row, sentence))

    def require_sound(self) -> None:
        order = {title: index for index, title in enumerate(self.sheets)}
        faults = sorted(dict.fromkeys(self._faults), key=lambda f: (order.get(f[0], -1), f[1]))
        lines = [
            f"{self.name}{sheet and f', sheet {sheet}'}{f', row {row}' if row else ''}: {sentence}"
            for sheet, row, sentence in faults
        ]
        if len(lines) > MOST_FAULTS:
            lines[MOST_FAULTS:] = [f"And at least {len(lines) - MOST_FAULTS:,} more."]
        if lines:
            raise LoremasterError("\n".join([*lines, "Nothing was created."]))

    def account_for(self, titles: Sequence[str]) -> None:
        """A misspelt sheet is a fault, since leaving it out would lose its rows."""
        missing = [title for title in titles if not self._titled(title)]
        known = {found for title in titles for found in self._titled(title)}
        unused = [t for t, lines in self.sheets.items() if t not in known and any(map(any, lines))]
        for title in unused:
            if hint := did_you_mean(title, missing):
                self.fault(title, 0, f"no sheet has this name.{hint}")
        if unused:
            self.notes.append(f"Sheets that were not used: {listing(unused)}.")

    def rows(self, title: str, columns: Mapping[str, Column], needed: Sequence[str]) -> list[Line]:
        return [
            line for sheet in self._titled(title) for line in self._rows(sheet, columns, needed)
        ]

    def _titled(self, title: str) -> list[str]:
        return [each for each in self.sheets if fold(each) == fold(title)]

    def _rows(
        self, sheet: str, columns: Mapping[str, Column], needed: Sequence[str]
    ) -> Iterator[Line]:
        lines = self.sheets[sheet]
        if not any(map(any, lines)):
            return
        tops = [_fields(cells, columns) for cells in lines[:HEADER_WITHIN]]
        top = max(range(len(tops)), key=lambda index: len(set(tops[index].values())))
        fields, header = tops[top], lines[top]
        body = [(n, cells) for n, cells in enumerate(lines, 1) if n > top + 1 and cells != header]
        if not fields:
            some = listing([f"“{column.heading}”" for column in columns.values()][:3])
            self.fault(
                sheet, 0, f"none of its first {HEADER_WITHIN} rows has headings like {some}."
            )
            return
        used = {index for _, cells in body for index, cell in enumerate(cells) if cell}
        absent = {c.heading: name for name, c in columns.items() if name not in fields.values()}
        for index in sorted(used - set(fields)):
            heading = header[index] if index < len(header) else ""
            if meant := self._stranger(sheet, top + 1, heading, list(absent)):
                fields[index] = absent.pop(meant)
        for heading in (h for h, name in absent.items() if used and name in needed):
            self.fault(sheet, top + 1, f"there is no “{heading}” column.")
        lacking = {name: "" for name in absent.values() if name in needed}
        for number, cells in body:
            found, spoilt = self._cells(sheet, number, cells, fields, columns)
            if found:
                yield Line(sheet, number, found, lacking | spoilt)

    def _stranger(self, sheet: str, row: int, heading: str, absent: Sequence[str]) -> str | None:
        """Reports a column that is not known. Returns the heading that it seems to be meant for."""
        if fold(heading) in REMARKS:
            return None
        if heading and (close := nearest(heading, absent, 1)):
            mend = f"Did you mean “{close[0]}”? If it is your own, head it “notes”."
            self.fault(sheet, row, f"there is no column “{heading}”. {mend}")
            return close[0]
        which = f"the column “{heading}”" if heading else "a column with no heading"
        self.notes.append(f"On the sheet {sheet}, {which} was not used.")
        return None

    def _cells(
        self,
        sheet: str,
        number: int,
        cells: Sequence[str],
        fields: Mapping[int, str],
        columns: Mapping[str, Column],
    ) -> tuple[dict[str, str], dict[str, str]]:
        found: dict[str, str] = {}
        spoilt = {}
        for index, cell in enumerate(cells):
            if index in fields and not is_empty(cell):
                name = fields[index]
                heading = columns[name].heading
                if found.setdefault(name, cell) != cell:
                    self.fault(sheet, number, f"two columns give the {heading}. Remove one.")
                if isinstance(cell, Spoilt):
                    spoilt[name] = complaint(heading, cell, cell.why)
        return found, spoilt


def _fields(cells: Sequence[str], columns: Mapping[str, Column]) -> dict[int, str]:
    """By position. A column's own heading comes before any other that means it."""
    headings = list(map(heading_of, cells))
    own = {heading_of(column.heading): name for name, column in columns.items()}
    found = {index: own[heading] for index, heading in enumerate(headings) if heading in own}
    for name, column in columns.items():
        for other in map(fold, (*column.also, name)):
            if name not in found.values() and other in headings:
                found.setdefault(headings.index(other), name)
    return found
