"""A workbook that a player has filled in, as the YAML that is checked and sealed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from loremaster.core.errors import LoremasterError
from loremaster.core.names import did_you_mean, fold
from loremaster.core.orders import STANDING, Order, Problem, Source
from loremaster.core.reading import Unread
from loremaster.storage import pasted
from loremaster.storage.order_book import form as names
from loremaster.storage.order_book.form import Form
from loremaster.storage.order_book.rows import Draft, Row, Vocabulary, drafts
from loremaster.storage.order_sheet import HEADER, Header, Sheet, read_sheet, unread_entry
from loremaster.storage.spreadsheets.cells import (
    Lines,
    Spoilt,
    as_json,
    complaint,
    heading_of,
    is_empty,
)
from loremaster.storage.spreadsheets.limits import HEADER_WITHIN, ORDERS
from loremaster.storage.spreadsheets.opening import open_workbook
from loremaster.storage.typed import UnreadableError

_HEADINGS = {
    names.ORDERS: (names.ORDER, names.WHAT),
    names.STANDING_ORDERS: (names.SETTING, names.CHANGE),
}


@dataclass
class BookSheet(Sheet):
    """Each order is on the line that has its row's number, so any message about a line holds."""

    places: Mapping[int, str] = field(default_factory=dict)
    """The sheet and row of each line that is not on the sheet of orders."""
    drafts: Mapping[int, Draft] = field(default_factory=dict)
    faults: Sequence[Unread] = ()
    """The rows that are no orders. The YAML holds only the first fault of each."""

    def entries(self, kinds: Sequence[type[Order]]) -> list[Order | Unread]:
        in_full = {fault.source.line: fault for fault in self.faults}
        return [in_full.get(entry.source.line, entry) for entry in super().entries(kinds)]

    def line(self, problem: Problem) -> int:
        draft = self.drafts.get(problem.source.line)
        return draft.row_of(problem) if draft else problem.source.line

    def place(self, line: int) -> str:
        return self.places.get(line, _place(names.ORDERS, line)) if line else ""


class OrderBook:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._sheets = open_workbook(path, ORDERS)
        self._header_rows: dict[str, int] = {}
        self.header = self._read_header()

    def header_place(self, key: str) -> str:
        return _place(names.START, self._header_rows.get(key, 0))

    def sheet(self, forms: Sequence[Form]) -> BookSheet:
        known = Vocabulary(cells[0] for cells in self._sheet(names.LISTS) if cells)
        try:
            found = {d.row: d for d in drafts(*self._table(names.ORDERS), forms, known)}
        except ValueError as error:
            raise self._refusal(_place(names.ORDERS, 0), str(error)) from None
        faults = [draft.unread() for draft in found.values() if draft.faults]
        sound = {row: draft for row, draft in found.items() if not draft.faults}
        last = max((row for draft in found.values() for row in draft.rows), default=1)
        lines = ["orders:"]
        listed = {row: draft.fields for row, draft in sound.items()}
        listed |= {fault.source.line: unread_entry(fault) for fault in faults}
        lines += [f"  - {_yaml(listed[n])}" if n in listed else "" for n in range(2, last + 1)]
        lines += [f"{key}: {as_json(value)}" for key, value in vars(self.header).items()]
        lines.append(f"{STANDING}:")
        places = {}
        for row, name, value, fault in self._standing(forms, known):
            source = Source(line=len(lines) + 1)
            places[source.line] = _place(names.STANDING_ORDERS, row)
            if fault:
                faults.append(Unread(source, name[:60], [Problem(fault, source)]))
                lines.append(f"  row {row}: {_yaml(unread_entry(faults[-1]))}")
            else:
                lines.append(f"  {_yaml(name)}: {_yaml(value)}")
        try:
            sheet = read_sheet("\n".join(lines))
        except UnreadableError as error:
            reason = error.reason.replace("The file is", "As text, the orders are")
            raise self._refusal("", reason) from None
        return BookSheet(**vars(sheet), places=places, drafts=sound, faults=faults)

    def warnings(self) -> list[str]:
        """Of copied or renamed sheets, whose orders would be lost unseen."""
        own = set(map(fold, (names.START, *_HEADINGS)))
        return [
            f"The sheet “{title}” is not read. Only the one called {proper} is."
            for title, sheet in self._sheets.items()
            for proper, headings in _HEADINGS.items()
            if fold(title) not in own and _heading_row(sheet.top, headings)
        ]

    def _sheet(self, title: str) -> Lines:
        if title in self._sheets:
            return self._sheets[title].lines
        return next((v.lines for k, v in self._sheets.items() if fold(k) == fold(title)), ())

    def _read_header(self) -> Header:
        if not self._sheet(names.START):
            raise self._refusal(
                "",
                f"This is not an orders workbook: it has no sheet called {names.START}. "
                "Make one with `loremaster report --xlsx`.",
            )
        values: dict[str, str] = {}
        for number, cells in enumerate(self._sheet(names.START), 1):
            label, value, *_ = *filter(None, cells), "", ""
            if fold(label) in HEADER and fold(label) not in values:
                values[fold(label)], self._header_rows[fold(label)] = value, number
        for key in HEADER:
            if not values.get(key):
                missing = f"The {key} is missing. Copy it from the orders.yaml in your report."
                raise self._refusal(self.header_place(key), missing)
        campaign, faction, turn, password = (values[key] for key in HEADER)
        if not re.fullmatch(r"\d{1,6}", turn):
            raise self._refusal(self.header_place("turn"), "The turn should be a whole number.")
        return Header(campaign, faction, int(turn), password)

    def _table(self, title: str) -> tuple[Sequence[str], list[Row]]:
        """Its headings and the rows under them."""
        lines, (first, second) = self._sheet(title), _HEADINGS[title]
        if not (top := _heading_row(lines, (first, second))):
            raise self._refusal(
                "",
                f"There should be a sheet called {title}, with the headings “{first}” and "
                f"“{second}” in one of its first {HEADER_WITHIN} rows.",
            )
        headings = lines[top - 1]
        body = enumerate(lines[top:], top + 1)
        return headings, [Row(n, cells) for n, cells in body if any(cells) and cells != headings]

    def _standing(
        self, forms: Sequence[Form], known: Vocabulary
    ) -> Iterator[tuple[int, str, Any, str]]:
        """Each change's row, name and value, and what is wrong with it."""
        if not any(map(any, self._sheet(names.STANDING_ORDERS))):
            return
        headings, rows = self._table(names.STANDING_ORDERS)
        blanks = {fold(b.name): b for form in forms if form.verb == STANDING for b in form.blanks}
        seen: dict[str, int] = {}
        for number, cells in rows:
            named = dict(zip(map(heading_of, headings), cells, strict=False))
            name, text = (named.get(fold(each), "") for each in _HEADINGS[names.STANDING_ORDERS])
            if is_empty(text):
                continue
            value, fault = None, ""
            if not (blank := blanks.get(fold(name))):
                hint = did_you_mean(name, [each.name for each in blanks.values()])
                fault = f"There is no standing order “{name[:60]}”.{hint}"
            elif seen.setdefault(blank.name, number) != number:
                fault = f"“{blank.name}” is already changed in row {seen[blank.name]}."
            elif isinstance(text, Spoilt):
                fault = "T" + complaint("value", text, text.why)[1:]
            else:
                try:
                    value = known.read(blank, text)
                except ValueError as error:
                    fault = f"“{blank.name}” {error}"
            yield number, blank.name if blank else name, value, fault

    def _refusal(self, place: str, reason: str) -> LoremasterError:
        return LoremasterError(f"{self._path}{place}: error: {reason}")


def _heading_row(lines: Lines, headings: Sequence[str]) -> int:
    wanted = set(map(fold, headings))
    tops = enumerate(lines[:HEADER_WITHIN], 1)
    return next((n for n, cells in tops if wanted <= set(map(heading_of, cells))), 0)


def _place(sheet: str, row: int) -> str:
    return f", sheet {sheet}" + (f", row {row}" if row else "")


def _yaml(value: object) -> str:
    """On one line, with every value in quotes."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(key)}: {_yaml(each)}" for key, each in value.items()) + "}"
    return as_json(pasted.straighten(value))


def _key(name: str) -> str:
    return name if re.fullmatch(r"[a-z]\w*", name) else as_json(name)
