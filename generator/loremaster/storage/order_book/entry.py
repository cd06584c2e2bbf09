"""The two sheets that a player types into."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from openpyxl.formatting.rule import Rule
from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from loremaster.core.names import fold
from loremaster.core.orders import STANDING
from loremaster.storage.order_book import form as names
from loremaster.storage.order_book import lists
from loremaster.storage.order_book.form import Form
from loremaster.storage.order_sheet import MAX_ORDERS
from loremaster.storage.spreadsheets.styles import (
    FACE,
    NEEDED,
    OPTIONAL,
    TEXT,
    fit_rows,
    put,
    table,
)

_OWN_COLUMNS = 4
_OPTIONS = 3
_GUIDED_ROWS = 500
_LAST_ROW = 2 * MAX_ORDERS
_WANTED = PatternFill("solid", bgColor="FFF2B3")
_UNUSED = PatternFill("solid", bgColor="E4E4E4")
_LINE = Side("thin", color="BFBFBF")
_RULED = Border(_LINE, _LINE, _LINE, _LINE)
_WRAPPED = Alignment(wrap_text=True, vertical="center")
_SMALL = Font(FACE, 9, color="595959")
_PROMPTS = {
    names.ORDER: f"Pick an order. “{names.MORE}” adds to the order above.",
    names.GUIDE: "Fills itself in, and is not read.",
    names.WHAT: "What the order applies to. The guide beside it says what that is.",
    names.OPTION: "Any other field of the order. Its value goes in the next column.",
    names.VALUE: "The value of the option to the left.",
    names.NOTES: "For your own use. Never sent.",
}


def own_columns(forms: Sequence[Form]) -> list[str]:
    """The fields that are used most, and the number that is. Inheriting one is not a use."""
    taken = set(map(fold, _PROMPTS))
    blanks = [b for f in forms if f.verb != STANDING for b in f.blanks[1:] if b.name not in taken]
    needs = Counter(b.name for b in blanks if b.needed)
    uses = needs + Counter(name for name, _ in dict.fromkeys((b.name, b.about) for b in blanks))
    ranked, numbers = [name for name, _ in uses.most_common()], _numbers(forms)
    words = [name for name in ranked if name not in numbers][:_OWN_COLUMNS]
    return sorted(words, key=lambda name: -needs[name]) + [n for n in ranked if n in numbers][:1]


def _numbers(forms: Sequence[Form]) -> set[str]:
    blanks = [blank for form in forms for blank in form.blanks]
    return {b.name for b in blanks} - {b.name for b in blanks if b.shape != "number"}


def orders_sheet(sheet: Any, forms: Sequence[Form], columns: Sequence[str]) -> None:
    numbers = _numbers(forms)
    layout = [
        (names.ORDER, 12),
        (names.GUIDE, 44),
        (names.WHAT, 26),
        *((name, 8 if name in numbers else 24 if name == columns[0] else 15) for name in columns),
        *[(names.OPTION, 16), (names.VALUE, 16)] * _OPTIONS,
        (names.NOTES, 30),
    ]
    for index, (heading, width) in enumerate(layout, 1):
        letter = get_column_letter(index)
        column, top = sheet.column_dimensions[letter], sheet.cell(1, index)
        column.width, column.alignment = width, _WRAPPED
        if heading != names.GUIDE and heading not in numbers:
            column.number_format = TEXT
        put(top, heading)
        top.font, top.fill = NEEDED if heading in (names.ORDER, names.WHAT) else OPTIONAL
        prompt = _PROMPTS.get(heading, f"See the sheet {names.HELP} for each order’s use of this.")
        sheet.add_data_validation(
            DataValidation(prompt=prompt, showInputMessage=True, sqref=top.coordinate)
        )
        _assist(sheet, heading, index, first_option=index == len(columns) + 4)
    for row in range(2, _GUIDED_ROWS + 2):
        cell = sheet.cell(row, 2, "=" + lists.guide(f'$A{row}&"."'))
        cell.font, cell.alignment = _SMALL, _WRAPPED
        sheet.row_dimensions[row].height = 38
    sheet.freeze_panes = "B2"


def _assist(sheet: Any, heading: str, index: int, *, first_option: bool) -> None:
    """A column's drop-down list, and the colours that show which of its cells to fill."""
    letter, left = get_column_letter(index), f"{get_column_letter(max(index - 1, 1))}2"
    cells = f"{letter}2:{letter}{_LAST_ROW}"

    def shade(fill: PatternFill, *tests: str) -> None:
        style = DifferentialStyle(fill=fill, border=_RULED)
        rule = Rule("expression", formula=[f"AND({','.join(tests)})"], dxf=style)
        sheet.conditional_formatting.add(cells, rule)

    empty = f'{letter}2=""'
    if heading == names.ORDER:
        _offer(sheet, cells, '"verbs"')
    elif heading == names.OPTION:
        _offer(sheet, cells, key := '$A2&"."')
        if first_option:
            shade(_WANTED, empty, lists.is_needed(key))
    elif heading == names.VALUE:
        _offer(sheet, cells, f'$A2&"."&{left}')
        shade(_WANTED, empty, f'{left}<>""')
    elif heading not in (names.GUIDE, names.NOTES):
        _offer(sheet, cells, key := f'$A2&".{lists.SUBJECT if heading == names.WHAT else heading}"')
        shade(_WANTED, empty, lists.is_needed(key))
        shade(_UNUSED, '$A2<>""', lists.is_unknown(key))


def standing_sheet(sheet: Any, form: Form, in_force: Mapping[str, str]) -> None:
    rows = [
        [names.SETTING, "Now", names.CHANGE, "What it decides", "Takes"],
        *([b.name, in_force.get(b.name, b.default), "", b.about, b.takes] for b in form.blanks),
    ]
    table(sheet, rows, [False] * 5)
    sheet["C1"].font, sheet["C1"].fill = NEEDED
    sheet.column_dimensions["C"].width, sheet.column_dimensions["D"].width = 22, 70
    for row in sheet.iter_rows(min_row=2):
        for cell in row:
            cell.alignment, cell.number_format = _WRAPPED, TEXT
        row[2].border = _RULED
    fit_rows(sheet)
    # What is typed over the present value would not be read.
    advice = f"This shows what is in force. Put the new value under “{names.CHANGE}”."
    sheet.add_data_validation(
        DataValidation(
            type="custom",
            formula1="FALSE",
            showErrorMessage=True,
            error=advice,
            sqref=f"B2:B{len(rows)}",
        )
    )
    _offer(sheet, f"C2:C{len(rows)}", f'"{STANDING}."&$A2')


def _offer(sheet: Any, cells: str, key: str) -> None:
    # It does not insist, since several names, or `all at` a place, are right too.
    sheet.add_data_validation(
        DataValidation(type="list", formula1=lists.offered(key), allow_blank=True, sqref=cells)
    )
