"""The names of the worlds on a map. Factions that know the same worlds share one index."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Protocol

from loremaster.core.lookups import Named
from loremaster.core.names import NameIndex

Entry = tuple[str, str, str]
"""A world's id, name and hex."""


class Charted(Named, Protocol):
    hex: str


class Gazetteer:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = {id_: (name, hex_) for id_, name, hex_ in entries}
        self.ids: NameIndex[str] = NameIndex()
        for id_, (name, hex_) in self._entries.items():
            self.ids.add(id_, name, id_, f"{name} {hex_}", f"{hex_} {name}")

    def spelling(self, id_: str) -> str:
        """The shortest thing to type that means only this world."""
        name, hex_ = self._entries[id_]
        return next((s for s in (name, f"{name} ({hex_})") if len(self.ids.find(s)) == 1), id_)

    @cached_property
    def twins(self) -> dict[str, str]:
        """The spellings of those whose name alone would not do."""
        names = self._entries.items()
        return {id_: self.spelling(id_) for id_, (name, _) in names if self.ids.find(name)[1:]}


def gazetteer_of(worlds: Iterable[Charted]) -> Gazetteer:
    return _shared(tuple(map(attrgetter("id", "name", "hex"), worlds)))


_shared = lru_cache(maxsize=4)(Gazetteer)
