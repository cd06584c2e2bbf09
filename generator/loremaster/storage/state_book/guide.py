"""The first sheet, which explains the others."""

from collections.abc import Iterator

from loremaster.core.names import listing
from loremaster.core.workbook import Column
from loremaster.storage.spreadsheets.cells import as_text
from loremaster.storage.state_book.cells import NONE
from loremaster.storage.state_book.game import ABOUT
from loremaster.storage.state_book.layout import GAME, Layout, Slot, models_in

HEADINGS = ("Sheet", "Column", "What goes in it", "If it is empty")
ADVICE = (
    "Fill in the sheets, save as XLSX, and run:  loremaster init FOLDER --turn N --workbook FILE",
    "N is the next turn to be played. Every fault is listed by sheet and row, and nothing is "
    "created until there are none.",
    "This file holds every faction's secrets. Do not share it, or commit it to the campaign.",
    "Columns with dark headings are needed. Other cells, columns and sheets can stay empty.",
    "Refer to things by name. Where two share a name, add in brackets where one is or whose it is.",
    f"Write {NONE} for nothing at all, where an empty cell would be filled in for you.",
    "Columns can be in any order, and one headed “notes” is yours. Paste with Paste Special, "
    "Values, to keep the drop-downs and leading zeros.",
)


def explanations(layout: Layout) -> Iterator[tuple[str, str, str, str]]:
    """A row for each sheet, then one for each of its columns."""
    for page in layout.pages:
        yield page.title, "", page.sheet.about or f"One row for each {page.noun}.", ""
        for name, column in page.columns.items():
            yield "", column.heading, *describe(layout, column, page.slots.get(name))
    yield GAME, "", "One row for each setting. A game that is typed in needs none of them.", ""
    yield from (("", setting, about, "") for setting, about in ABOUT.items())
    for slot in layout.settings.values():
        yield "", slot.column.heading, *describe(layout, slot.column, slot)


def describe(layout: Layout, column: Column, slot: Slot | None) -> tuple[str, str]:
    """What a column holds, and what an empty cell means."""
    words = [column.about]
    if target := layout.keyed.get(column.refers):
        words.append(f"By name, from the sheet {target.title}.")
    if slot is None:
        return " ".join(words).strip(), column.empty or "Needed"
    if slot.choices:
        words.append(f"One of: {listing(slot.choices, 'or')}.")
    elif slot.listed:
        words.append("Separate several with commas.")
    elif slot.deep and not column.parse:
        words.append("In YAML, as in an orders file.")
        if model := next(models_in(slot.kind), None):
            keys = [name for name, info in model.model_fields.items() if not info.exclude]
            words.append(f"Its keys are {listing(keys)}.")
    return " ".join(words).strip(), column.empty or _default(slot)


def _default(slot: Slot) -> str:
    if slot.info.is_required():
        return "Needed"
    if isinstance(slot.default, bool):
        return "yes" if slot.default else "no"
    return "Nothing" if slot.deep else as_text(slot.default) or "Nothing"
