"""The hidden sheet behind the drop-down lists, and the formulas that look things up on it.

A cell's list depends on the verb in its row. So every list lies in column A, and a table beside it
gives the place of each under the key `verb.field`. The key `verb.` lists the verb's options.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import Any, NamedTuple

from openpyxl.workbook.defined_name import DefinedName

from loremaster.core.names import listing
from loremaster.core.orders import STANDING
from loremaster.storage.order_book.form import HELP, LISTS, MORE, OPTION, WHAT, Blank, Form
from loremaster.storage.spreadsheets.cells import Value
from loremaster.storage.spreadsheets.styles import put

SUBJECT = "-"
"""In a key, the field that is named after the verb."""
_WORDS, _KEYS = "all_words", "word_lists"
_LONGEST_GUIDE = 150
_MORE_GUIDE = "Adds to the order above: one more name for a list, or more options."


class _Entry(NamedTuple):
    key: str
    words: Sequence[str]
    needed: bool = False
    guide: str = ""


def offered(key: str) -> str:
    """A formula for the range of a list. `key` is a formula too, here and below."""
    return f"OFFSET({_WORDS},{_find(key, 2)},0,{_find(key, 3)},1)"


def is_needed(key: str) -> str:
    return f"IFERROR({_find(key, 4)},0)=1"


def is_unknown(key: str) -> str:
    return f"ISNA({_find(key, 2)})"


def guide(key: str) -> str:
    return f'IFERROR({_find(key, 5)},"")'


def _find(key: str, column: int) -> str:
    return f"VLOOKUP({key},{_KEYS},{column},0)"


def add_lists(book: Any, forms: Sequence[Form], columns: Sequence[str]) -> None:
    sheet = book.create_sheet(LISTS)
    sheet.sheet_state = "hidden"
    # The first row stays empty, for the fields that have no list.
    starts: dict[tuple[str, ...], int] = {(): 0}
    used = 1
    entries = list(_entries(forms, columns))
    for row, entry in enumerate(entries, 1):
        words = tuple(entry.words)
        if words not in starts:
            starts[words] = used
            for number, word in enumerate(words, used + 1):
                put(sheet.cell(number, 1), word)
            used += len(words)
        found: list[Value] = [
            entry.key,
            starts[words],
            len(words) or 1,
            int(entry.needed),
            entry.guide,
        ]
        for column, value in enumerate(found, 2):
            put(sheet.cell(row, column), value)
    for name, cells in ((_WORDS, "$A$1"), (_KEYS, f"$B$1:$F${len(entries)}")):
        book.defined_names[name] = DefinedName(name, attr_text=f"{LISTS}!{cells}")


def _advice(form: Form, needed: Sequence[str]) -> str:
    """What to fill in and, if there is room, what the order does."""
    advice = f"{WHAT}: {form.blanks[0].about}"
    if needed:
        advice = f"Needs the {OPTION.lower()} {listing([f'“{n}”' for n in needed])}. {advice}"
    fuller = f"{form.about.partition('. ')[0].rstrip('.')}. {advice}"
    if form.about and len(fuller) <= _LONGEST_GUIDE:
        return fuller
    return shorten(advice, _LONGEST_GUIDE, placeholder=f"… See {HELP}.")


def _entries(forms: Sequence[Form], columns: Sequence[str]) -> Iterator[_Entry]:
    verbs = [form for form in forms if form.verb != STANDING]
    yield _Entry("verbs", [*sorted(form.verb for form in verbs), MORE])
    alike: dict[str, list[Blank]] = defaultdict(list)
    for form in forms:
        if form.verb == STANDING:
            yield from (_Entry(f"{STANDING}.{each.name}", each.words) for each in form.blanks)
            continue
        subject, *rest = form.blanks
        options = [each for each in rest if each.name not in columns]
        needed = [each.name for each in options if each.needed]
        advice = _advice(form, needed)
        yield _Entry(f"{form.verb}.", [each.name for each in options], bool(needed), advice)
        for name, blank in ((SUBJECT, subject), *((each.name, each) for each in rest)):
            yield _Entry(f"{form.verb}.{name}", blank.words, blank.needed)
            alike[name].append(blank)
    # A row that adds to another has no verb to go by, so it offers what is most often right.
    yield _Entry(f"{MORE}.", sorted(set(alike) - {SUBJECT, *columns}), guide=_MORE_GUIDE)
    for name, blanks in alike.items():
        lists = [each for each in blanks if each.shape == "list"] or blanks
        yield _Entry(f"{MORE}.{name}", Counter(tuple(b.words) for b in lists).most_common(1)[0][0])
