"""A faction's orders workbook, with what it needs to know beside the sheets to fill in."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font

from loremaster.core.amounts import as_number, show
from loremaster.core.menu import Menu
from loremaster.core.orders import STANDING, Order
from loremaster.core.presentation import Table
from loremaster.storage.order_book import form as names
from loremaster.storage.order_book.entry import orders_sheet, own_columns, standing_sheet
from loremaster.storage.order_book.form import Form
from loremaster.storage.order_book.lists import add_lists
from loremaster.storage.order_sheet import Header
from loremaster.storage.spreadsheets.cells import Value
from loremaster.storage.spreadsheets.styles import FACE, NEEDED, OPTIONAL, fit_rows, put, table

_MOST_EXAMPLES = 12
_LONGEST_TITLE = 29
_WIDEST = 70
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_STEPS = (
    f"1. On the sheet {names.ORDERS}, give one order in each row. Pick it in the first column, and "
    "fill in the cells that turn yellow. Grey cells do not apply.",
    "2. For anything that has no column, pick an Option and give its Value. "
    f"The sheet {names.HELP} explains every order and option.",
    "3. For several names, put semicolons between them. Or pick the order "
    f"“{names.MORE}” in the next row, and pick one more name there.",
    f"4. The sheet {names.STANDING_ORDERS} holds the choices that are made for you in mid-turn. "
    "They last until you change them.",
    f"5. Save as XLSX. Run “loremaster check {names.FILE}”, then “loremaster submit {names.FILE}”. "
    "Or send the file to your GM, in private.",
    "The lists only suggest: the check says what is in range and what you can pay for. "
    "Keep this file secret, and leave these four rows as they are:",
)


@dataclass(frozen=True)
class Contents:
    title: str
    header: Header
    forms: Sequence[Form]
    menu: Menu
    examples: Sequence[Order]
    tables: Sequence[Table]
    """Each gets a sheet."""


def as_xlsx(contents: Contents) -> bytes:
    book, forms = openpyxl.Workbook(), contents.forms
    columns = own_columns(forms)
    _start(book.worksheets[0], contents, columns)
    orders_sheet(book.create_sheet(names.ORDERS), forms, columns)
    for form in forms:
        if form.verb == STANDING and form.blanks:
            standing_sheet(book.create_sheet(names.STANDING_ORDERS), form, contents.menu.standing)
    for sheet in book.worksheets[1:]:
        sheet.sheet_properties.tabColor = "FFC000"
    _help(book.create_sheet(names.HELP), forms)
    add_lists(book, forms, columns)
    for each in contents.tables:
        title = re.sub(r"[^\w ]+", " ", each.title)[:_LONGEST_TITLE]
        _reference(book.create_sheet(title, book.sheetnames.index(names.HELP)), each)
    for sheet in book.worksheets:
        sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
        sheet.sheet_properties.pageSetUpPr.fitToPage = True  # type: ignore[union-attr]
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def save_new(folder: Path, data: bytes) -> Path:
    """Under the first name that is free, or that holds this very workbook, untouched."""
    for number in count():
        name = f"blank-{f'{number}-' * (number > 1)}{names.FILE}" if number else names.FILE
        path = folder / name
        if not path.exists():
            path.write_bytes(data)
            break
        if _parts(path) == _parts(io.BytesIO(data)):
            break
    return path


def _parts(file: Path | io.BytesIO) -> dict[str, int]:
    """The checksum of each, but for the one that holds the time of writing."""
    try:
        with zipfile.ZipFile(file) as book:
            return {p.filename: p.CRC for p in book.infolist() if p.filename != "docProps/core.xml"}
    except (zipfile.BadZipFile, OSError):
        return {}


def _start(sheet: Any, contents: Contents, columns: Sequence[str]) -> None:
    sheet.title, sheet.sheet_view.showGridLines = names.START, False
    for letter in "ABCDEFGHI":
        sheet.column_dimensions[letter].width = {"A": 18, "B": 28, "C": 28}.get(letter, 14)
    put(sheet["A1"], contents.title)
    sheet["A1"].font = Font(FACE, 14, bold=True)
    for step in _STEPS:
        _row(sheet, [step])
        row = sheet.max_row
        sheet.merge_cells(f"A{row}:F{row}")
        sheet.row_dimensions[row].height = 33
    for key, value in vars(contents.header).items():
        _row(sheet, [key.title(), str(value)])
        sheet.cell(sheet.max_row, 1).font, sheet.cell(sheet.max_row, 1).fill = OPTIONAL
    menu = contents.menu
    budget = [(b.resource, *map(show, (b.available, b.asked))) for b in menu.budget]
    _section(sheet, "Before any new orders", ("Budget", "Available", "Already asked for"), budget)
    headings = (names.ORDER, names.WHAT, *columns, names.OPTION, names.VALUE)
    examples = [row for order in contents.examples if (row := _example(order.written(), columns))]
    varied = list({row[0]: row for row in examples}.values())
    _section(sheet, "Examples, which are not sent", headings, varied[:_MOST_EXAMPLES])


def _example(written: dict[str, Any], columns: Sequence[str]) -> list[str] | None:
    """None if it does not fit in one short row."""
    texts = {key: _text(value) for key, value in written.items()}
    verb, *rest = texts
    options = [part for key in rest if key not in columns for part in (key, texts[key])]
    row = [verb, texts[verb], *(texts.get(n, "") if n != verb else "" for n in columns), *options]
    return row if len(options) <= 2 and max(map(len, row)) <= 28 else None


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "; ".join(map(_text, value)) if isinstance(value, list) else str(value)


def _section(
    sheet: Any, title: str, headings: Sequence[str], rows: Sequence[Sequence[Value]]
) -> None:
    if rows:
        put(cell := sheet.cell(sheet.max_row + 2, 1), title)
        cell.font = Font(FACE, 12, bold=True)
        _row(sheet, headings, OPTIONAL)
        for row in rows:
            _row(sheet, row)


def _row(sheet: Any, values: Sequence[Value], style: tuple[Any, Any] | None = None) -> None:
    cells = [Cell(sheet, 1, 1) for _ in values]
    for cell, value in zip(cells, values, strict=True):
        put(cell, value)
        cell.alignment = _WRAPPED
        if style:
            cell.font, cell.fill = style
    sheet.append(cells)


def _reference(sheet: Any, shown: Table) -> None:
    rows = [[as_number(v) if isinstance(v, Decimal) else v for v in row] for row in shown.rows]
    table(sheet, [shown.columns, *rows], [True] * len(shown.columns))
    indented = Alignment(horizontal="right", indent=2)
    for cells in sheet.columns:
        widest = max(len(str(cell.value or "")) for cell in cells)
        sheet.column_dimensions[cells[0].column_letter].width = min(widest + 6, _WIDEST)
        if any(isinstance(cell.value, int | float) for cell in cells):
            for cell in cells:
                cell.alignment = indented
    sheet.auto_filter.ref, sheet.freeze_panes = sheet.dimensions, "B2"


def _help(sheet: Any, forms: Sequence[Form]) -> None:
    _row(sheet, (names.ORDER, "Column or option", "Meaning", "Takes", "If empty"), NEEDED)
    for form in sorted(forms, key=lambda form: form.verb):
        if form.verb != STANDING:
            _row(sheet, (form.verb, "", form.about, "", ""), OPTIONAL)
            for row in _explained(form):
                _row(sheet, row)
    for letter, width in zip("ABCDE", (13, 21, 85, 36, 12), strict=True):
        sheet.column_dimensions[letter].width = width
    fit_rows(sheet)
    sheet.auto_filter.ref, sheet.freeze_panes = sheet.dimensions, "A2"


def _explained(form: Form) -> Iterator[Sequence[str]]:
    for blank in form.blanks:
        name = names.WHAT if blank.name == form.verb else blank.name
        yield form.verb, name, blank.about, blank.takes, "Needed" if blank.needed else blank.default
