"""A ruleset's tables as rows, marking house values and what a campaign has changed."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

KeyPath = tuple[str, ...]
Notes = Mapping[KeyPath, str]
"""The comments in `tables/`, by table and keys."""

_HOUSE = re.compile(r"\bhouse (value|table)", re.IGNORECASE)


class Value(NamedTuple):
    path: KeyPath
    now: object
    default: object

    @property
    def changed(self) -> bool:
        return self.now != self.default


class Row(NamedTuple):
    path: KeyPath
    values: list[Value]
    """One value, or all of a small mapping's, or none if the row heads others."""
    note: str
    house: bool


def table_rows(path: KeyPath, now: object, default: object, notes: Notes) -> Iterator[Row]:
    """`now` and `default` are plain data. The row for a whole table comes first."""
    note = notes.get(path, "")
    house = any(_HOUSE.search(notes.get(path[:n], "")) for n in range(1, len(path) + 1))
    if not isinstance(now, dict) or (not now and len(path) > 1):
        yield Row(path, [Value(path, now, default)], note, house)
        return
    before = default if isinstance(default, dict) else {}
    parts = [Value((*path, key), each, before.get(key)) for key, each in now.items()]
    if len(path) > 1 and not any(isinstance(p.now, dict | list) or p.path in notes for p in parts):
        yield Row(path, parts, note, house)
        return
    if note or len(path) == 1:
        yield Row(path, [], note, house)
    for part in parts:
        yield from table_rows(*part, notes)
