"""A workbook's rows as an XLSX file that is pleasant to type into."""

import io
from decimal import Decimal
from typing import Any

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation

from loremaster.storage.spreadsheets.limits import MOST_ROWS
from loremaster.storage.spreadsheets.styles import FACE, NEEDED, OPTIONAL, put, table
from loremaster.storage.state_book import guide
from loremaster.storage.state_book.layout import CHOICES, GAME, GUIDE, Layout, Page
from loremaster.storage.state_book.rows import Sheets

_LONGEST_PROMPT = 255


def as_xlsx(title: str, layout: Layout, sheets: Sheets) -> bytes:
    book = openpyxl.Workbook()
    _guide(book.worksheets[0], title, layout)
    choices: dict[tuple[str, ...], str] = {}
    for page in layout.pages:
        sheet = book.create_sheet(page.title)
        slots = [page.slots.get(name) for name in page.columns]
        numbers = [bool(slot and slot.kind in (int, float, Decimal)) for slot in slots]
        table(sheet, sheets[page.title], numbers)
        _assist(sheet, page, layout, choices)
    table(book.create_sheet(GAME), sheets[GAME], [False, False])
    # A list inside a drop-down is limited to 255 characters, and one on a sheet is not.
    hidden = book.create_sheet(CHOICES)
    hidden.sheet_state = "hidden"
    for words, letter in choices.items():
        for row, word in enumerate(words, 1):
            put(hidden[f"{letter}{row}"], word)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _assist(sheet: Any, page: Page, layout: Layout, choices: dict[tuple[str, ...], str]) -> None:
    """Marks what is needed, explains each heading when it is clicked, and adds the drop-downs."""
    for index, (name, column) in enumerate(page.columns.items(), 1):
        slot, letter = page.slots.get(name), get_column_letter(index)
        about, empty = guide.describe(layout, column, slot)
        if empty == "Needed":
            sheet[f"{letter}1"].font, sheet[f"{letter}1"].fill = NEEDED
        prompt = f"{about} If empty: {empty}.".strip()[:_LONGEST_PROMPT]
        sheet.add_data_validation(
            DataValidation(prompt=prompt, showInputMessage=True, sqref=f"{letter}1")
        )
        target = layout.keyed.get(column.refers)
        if slot and slot.choices:
            home = choices.setdefault(tuple(slot.choices), get_column_letter(len(choices) + 1))
            source = f"{CHOICES}!${home}$1:${home}${len(slot.choices)}"
        elif target and "name" in target.columns and not (slot and slot.listed):
            home = get_column_letter(list(target.columns).index("name") + 1)
            source = f"{quote_sheetname(target.title)}!${home}$2:${home}$5000"
        else:
            continue
        # It offers and does not insist, since ids, short forms and (none) are right too.
        cells = f"{letter}2:{letter}{MOST_ROWS}"
        sheet.add_data_validation(
            DataValidation(type="list", formula1=source, allow_blank=True, sqref=cells)
        )
    if "name" in list(page.columns)[:2]:
        sheet.freeze_panes = f"{get_column_letter(list(page.columns).index('name') + 2)}2"


def _guide(sheet: Any, title: str, layout: Layout) -> None:
    sheet.title = GUIDE
    sheet.append([f"{title}: the whole game in one workbook"])
    sheet["A1"].font = Font(FACE, 14, bold=True)
    for line in (*guide.ADVICE, ""):
        sheet.append([line])
    for row in (guide.HEADINGS, *guide.explanations(layout)):
        sheet.append(row)
        for cell in sheet[sheet.max_row]:
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            if row[0]:
                cell.font, cell.fill = NEEDED if row is guide.HEADINGS else OPTIONAL
    for letter, width in zip("ABCD", (18, 22, 80, 40), strict=True):
        sheet.column_dimensions[letter].width = width
