"""The rows of a sheet, by the names that people write for them."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from loremaster.core.names import NameIndex, did_you_mean, listing
from loremaster.core.workbook import Entry
from loremaster.storage.state_book.layout import Page

_MOST_OFFERED = 5


class Register:
    """Namesakes are told apart as `Name (what it belongs to)`, or `Name (id)`."""

    def __init__(self, page: Page, entries: Sequence[Entry]) -> None:
        self.page = page
        self._index: NameIndex[Entry] = NameIndex()
        self._by_id: dict[str, list[Entry]] = defaultdict(list)
        self._labels: dict[Entry, str] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        self._index.add(entry, *_spellings(entry))
        self._by_id[entry.id].append(entry)

    def matches(self, text: str, near: Collection[str] = ()) -> Sequence[Entry]:
        """`near` holds other ids in the same row. Among namesakes, one that belongs there wins."""
        found = self._index.find(text)
        found = [each for each in found if text in _spellings(each)] or found
        return [each for each in found if each.parent and each.parent.id in near] or found

    def find(self, text: str, near: Collection[str] = ()) -> Entry:
        """Raises ValueError, with words that follow the text."""
        found = self.matches(text, near)
        if len(found) == 1:
            return found[0]
        if found:
            labels = [f"“{self.label(each)}”" for each in found[:_MOST_OFFERED]]
            raise ValueError(f"names more than one. Write {listing(labels, 'or')}")
        hint = did_you_mean(text, self._index.names)
        raise ValueError(f"is not on the sheet {self.page.title}.{hint}")

    def label(self, entry: Entry) -> str:
        if entry not in self._labels:
            fit = (text for text in _spellings(entry) if list(self.matches(text)) == [entry])
            self._labels[entry] = next(fit, entry.id)
        return self._labels[entry]

    def label_of(self, id_: str) -> str:
        found = self._by_id.get(id_)
        return self.label(found[0]) if found else id_


def _spellings(entry: Entry) -> list[str]:
    name = " ".join(str(entry.values.get("name") or entry.id).split())
    above = entry.parent
    homes = [_spellings(above)[0], above.id] if above else []
    marks = [*homes, entry.id, *(f"{home} {entry.id}" for home in homes[1:])]
    return [name, *(f"{name} ({mark})" for mark in marks), entry.id]
