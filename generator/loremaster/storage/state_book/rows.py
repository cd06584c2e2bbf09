"""From a state to the rows of its workbook."""

from collections.abc import Iterator
from typing import Any

from loremaster.core.model import Position
from loremaster.core.workbook import Entry
from loremaster.storage.spreadsheets.cells import Value
from loremaster.storage.state_book.cells import Cells
from loremaster.storage.state_book.game import COLUMNS, LONGEST_CELL, SEE, Game, spread
from loremaster.storage.state_book.layout import GAME, ID, PARENT, Layout, Page
from loremaster.storage.state_book.register import Register

Sheets = dict[str, list[list[Value]]]
"""By title. The first row of each holds its headings."""


def rows_of(layout: Layout, game: Game, state: Position | None) -> Sheets:
    """With no state, only the headings."""
    entries: dict[Page, list[Entry]] = {}
    for page in layout.pages:
        entries[page] = list(_entries(page, entries, state)) if state else []
    registers = {path: Register(page, entries[page]) for path, page in layout.keyed.items()}
    cells = Cells(registers)
    settings: list[list[Value]] = [[*COLUMNS], *game.rows()]
    for name, slot in layout.settings.items():
        rest = cells.write(slot, layout.rest_of(name, vars(state)[name])) if state else ""
        settings += spread(slot.column.heading, rest)

    def cell(page: Page, entry: Entry, name: str) -> Value:
        if name == ID:
            register = registers.get(page.columns[ID].refers)
            return register.label_of(entry.id) if register else str(entry.id)
        if name == PARENT and page.parent and entry.parent:
            return registers[page.parent.sheet.path].label(entry.parent)
        if name not in entry.values:
            return ""
        value = cells.write(page.slots[name], entry.values[name])
        if isinstance(value, str) and len(value) > LONGEST_CELL:
            setting = f"long {len(settings)}"
            settings.extend(spread(setting, value))
            return SEE + setting
        return value

    sheets: Sheets = {
        page.title: [
            [column.heading for column in page.columns.values()],
            *([cell(page, entry, name) for name in page.columns] for entry in entries[page]),
        ]
        for page in layout.pages
    }
    return {**sheets, GAME: settings}


def _entries(page: Page, entries: dict[Page, list[Entry]], state: Position) -> Iterator[Entry]:
    if page.sheet.rows:
        yield from (Entry(values=vars(row)) for row in page.sheet.rows(state))
        return
    owners: list[Any] = entries[page.parent] if page.parent else [None]
    for owner in owners:
        values = owner.values if owner else vars(state)
        top, _, part = page.holder.partition(".")
        held = getattr(values[top], part) if part else values.get(top)
        if page.shape == "keyed":
            yield from (Entry(id_, owner, vars(row)) for id_, row in (held or {}).items())
        elif page.shape == "listed":
            yield from (Entry("", owner, vars(row)) for row in held or ())
        elif held or not page.holder:
            yield Entry("", owner, vars(held) if held else values)
