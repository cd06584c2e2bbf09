"""From the rows of the sheet of orders to the fields of each order."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from loremaster.core.names import did_you_mean, fold
from loremaster.core.orders import STANDING, Problem, Source
from loremaster.core.reading import Unread
from loremaster.storage.order_book import form as names
from loremaster.storage.order_book.form import Blank, Form
from loremaster.storage.order_sheet import MAX_ORDERS
from loremaster.storage.spreadsheets.cells import (
    REMARKS,
    Number,
    Spoilt,
    heading_of,
    is_empty,
    structure,
    tidy,
)

_ORDER, _WHAT, _OPTION, _VALUE = map(fold, (names.ORDER, names.WHAT, names.OPTION, names.VALUE))
_UNREAD = (fold(names.GUIDE), *REMARKS)
_MOST_MARKS_IN_A_NAME = 5


class Row(NamedTuple):
    number: int
    cells: Sequence[str]


class Vocabulary:
    """The names in the drop-down lists, which settle what a cell leaves in doubt."""

    def __init__(self, words: Iterable[str]) -> None:
        known = set(words)
        self._marked = {word.casefold() for word in known if re.search("[,;]", word)}
        padded = (word for word in sorted(known) if re.fullmatch(r"0\d{1,20}", word))
        self._padded = {str(int(word)): word for word in padded if str(int(word)) not in known}

    def read(self, blank: Blank, cell: str) -> Any:
        """Raises ValueError, with words that follow the field's name."""
        if blank.shape == "mapping":
            return structure(cell)
        if isinstance(cell, Number) and blank.shape != "number":
            cell = self._padded.get(cell, cell)
        return list(self._split(cell)) if blank.shape == "list" else tidy(cell)

    def _split(self, cell: str) -> Iterator[str]:
        """At line breaks and semicolons, or else at commas, but never inside a known name."""
        if cell.startswith("[") and cell.endswith("]") and not re.search(r"[\[\]]", cell[1:-1]):
            cell = cell[1:-1]
        mark = ";" if re.search("[;\n]", cell) else ","
        for line in cell.split("\n"):
            parts = tidy(line).split(mark)
            while parts:
                longest = min(len(parts), _MOST_MARKS_IN_A_NAME + 1)
                runs = ((n, mark.join(parts[:n]).strip()) for n in range(longest, 0, -1))
                size, name = next(r for r in runs if r[0] == 1 or r[1].casefold() in self._marked)
                del parts[:size]
                if name:
                    yield name


@dataclass
class Draft:
    """An order, from its own row and those that add to it."""

    row: int
    form: Form | None
    typed: str
    """Its verb and what that applies to, as in the cells."""
    rows: list[int] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)
    faults: list[tuple[int, str]] = field(default_factory=list)
    _given: list[tuple[str, Any, int]] = field(default_factory=list)

    def give(self, row: int, name: str, cell: str, known: Vocabulary) -> None:
        """Raises ValueError with a whole sentence."""
        if not self.form:
            return
        blanks = self.form.blanks
        if not (blank := next((b for b in blanks if fold(b.name) == fold(name)), None)):
            hint = did_you_mean(name, [each.name for each in blanks[1:]])
            hint = hint or f" Empty that cell, or if the column is your own, head it {names.NOTES}."
            raise ValueError(f"“{self.form.verb}” takes no “{name[:60]}”.{hint}")
        label = f"“{names.WHAT if blank is blanks[0] else blank.name}”"
        if isinstance(cell, Spoilt):
            raise ValueError(f"{label} is “{cell}”, which {cell.why}.")
        try:
            value = known.read(blank, cell)
        except ValueError as error:
            raise ValueError(f"{label} {error}") from None
        if blank.shape == "list":
            self.fields.setdefault(blank.name, []).extend(value)
        elif self.fields.setdefault(blank.name, value) != value:
            raise ValueError(f"{label} is given twice in this order, and takes only one value.")
        self._given += [(blank.name, v, row) for v in (value if blank.shape == "list" else [value])]

    def finish(self) -> "Draft":
        if self.form and not self.faults:
            subject = self.form.blanks[0]
            if subject.needed and subject.name not in self.fields:
                self.faults.append((self.row, f"“{names.WHAT}” is empty. {subject.about}"))
            self.fields = {subject.name: None} | self.fields
        return self

    def row_of(self, problem: Problem) -> int:
        """That of the value which the message quotes, else of its field, else of the order."""
        given = [(v, row) for name, v, row in self._given if fold(name) == fold(problem.field)]
        quoted = [(v, row) for v, row in given if f"“{v}”" in problem.message.partition(". Did")[0]]
        return next((row for _, row in quoted or given), self.row)

    def unread(self) -> Unread:
        problems = [Problem(sentence, Source(line=row)) for row, sentence in self.faults]
        return Unread(Source(line=self.row), self.typed, problems)


def drafts(
    headings: Sequence[str], rows: Iterable[Row], forms: Sequence[Form], known: Vocabulary
) -> list[Draft]:
    """Raises ValueError if the sheet as a whole cannot be read."""
    verbs = {fold(form.verb): form for form in forms if form.verb != STANDING}
    roles = [re.sub(rf"^({_OPTION}|{_VALUE})\d+$", r"\1", heading_of(each)) for each in headings]
    if roles.count(_ORDER) > 1:
        raise ValueError(f"Two columns are headed “{names.ORDER}”. Rename one.")
    if roles.count(_OPTION) != roles.count(_VALUE):
        raise ValueError(f"Each “{names.OPTION}” column needs a “{names.VALUE}” column.")
    found: list[Draft] = []
    for number, cells in rows:
        filled = {
            index: cell
            for index, cell in enumerate(cells)
            if not is_empty(cell) and (index >= len(roles) or roles[index] not in _UNREAD)
        }
        if not filled:
            continue
        verb = filled.pop(roles.index(_ORDER), "")
        if fold(verb) in verbs or fold(verb) != names.MORE or not found:
            typed = ": ".join(filter(None, (verb, filled.get(roles.index(_WHAT)))))
            found.append(Draft(number, verbs.get(fold(verb)), tidy(typed)[:60]))
            if not found[-1].form:
                found[-1].faults.append((number, _no_order(verb, verbs.values())))
        if len(found) > MAX_ORDERS:
            raise ValueError(f"The limit is {MAX_ORDERS} orders in a turn.")
        found[-1].rows.append(number)
        _fill(found[-1], headings, roles, filled, known)
    return [draft.finish() for draft in found]


def _fill(
    draft: Draft,
    headings: Sequence[str],
    roles: Sequence[str],
    filled: dict[int, str],
    known: Vocabulary,
) -> None:
    if not draft.form:
        return
    row = draft.rows[-1]
    options, values = ([n for n, r in enumerate(roles) if r == role] for role in (_OPTION, _VALUE))
    option_of = dict(zip(values, options, strict=True))
    for index, cell in filled.items():
        role = roles[index] if index < len(roles) else ""
        try:
            if not role:
                raise ValueError(f"“{cell[:60]}” is in a column that has no heading.")
            if role == _OPTION:
                if values[options.index(index)] not in filled:
                    raise ValueError(f"The option “{cell[:60]}” needs a value.")
            elif role == _VALUE:
                if option_of[index] not in filled:
                    raise ValueError(f"The value “{cell[:60]}” needs an option beside it.")
                draft.give(row, filled[option_of[index]], cell, known)
            else:
                draft.give(row, draft.form.verb if role == _WHAT else role, cell, known)
        except ValueError as error:
            draft.faults.append((row, str(error)))


def _no_order(verb: str, forms: Iterable[Form]) -> str:
    if not verb:
        return f"This row has no order. Pick one, or “{names.MORE}” to add to the order above."
    if fold(verb) == names.MORE:
        return f"“{names.MORE}” adds to the order above it, and there is none."
    hint = did_you_mean(verb, [form.verb for form in forms]) or " Pick one from the list."
    return f"There is no order “{verb[:60]}”.{hint}"
