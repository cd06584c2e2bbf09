"""Finding what an order names, or refusing the order with the reason."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from loremaster.core.fields import Keyword
from loremaster.core.names import NameIndex, did_you_mean, fold, listing

T = TypeVar("T")


class RefusalError(Exception):
    """Why an order is illegal: each reason with the field at fault, as the player types it."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.reasons = [(message, field)]


def together(*lookups: Callable[[], Any]) -> list[Any]:
    """Run independent lookups, so that a player hears of all their faults at once."""
    found, refusals = [], []
    for lookup in lookups:
        try:
            found.append(lookup())
        except RefusalError as refusal:
            refusals.append(refusal)
    if refusals:
        refusals[0].reasons = [reason for each in refusals for reason in each.reasons]
        raise refusals[0]
    return found


def only_one(names: NameIndex[T], text: str, field: str, what: str, spell: Callable[[T], str]) -> T:
    found = names.find(text)
    if len(found) == 1:
        return found[0]
    if found:
        options = listing(sorted(f"“{spell(each)}”" for each in found), "or")
        raise RefusalError(f"There is more than one “{text}”. Write {options}.", field)
    raise RefusalError(f"There is no {what} “{text}”.{did_you_mean(text, names.names)}", field)


class Named(Protocol):
    id: str
    name: str


N = TypeVar("N", bound=Named)


def by_name(things: Iterable[N], text: str, field: str, what: str) -> N:
    """The one with that id, or else that name."""
    names: NameIndex[N] = NameIndex()
    for thing in things:
        if thing.id == text:
            return thing
        names.add(thing, thing.name, thing.id)
    return only_one(names, text, field, what, lambda each: each.id)


class Grouped(Named, Protocol):
    formation: str


U = TypeVar("U", bound=Grouped)


class UnitNames(Generic[U]):
    """A faction's units by name or id, its formations, and `all at PLACE`."""

    def __init__(self, units: Iterable[U], where: Callable[[U], str]) -> None:
        self._where = where
        self._names: NameIndex[Sequence[U]] = NameIndex()
        formations: dict[str, list[U]] = {}
        for unit in units:
            self._names.add([unit], unit.name, unit.id)
            if unit.formation:
                formations.setdefault(fold(unit.formation), []).append(unit)
        for members in formations.values():
            if list(self._names.find(members[0].formation)) != [members]:
                self._names.add(members, members[0].formation)

    def find(self, text: str) -> Sequence[Sequence[U]]:
        return self._names.find(text)

    def ids(
        self, texts: Sequence[str], field: str, all_at: Callable[[str, str], Sequence[U]]
    ) -> set[str]:
        groups = together(*(partial(self._group, text, field, all_at) for text in texts))
        if not (ids := {unit.id for group in groups for unit in group}):
            raise RefusalError("Name at least one unit.", field)
        return ids

    def _group(
        self, text: str, field: str, all_at: Callable[[str, str], Sequence[U]]
    ) -> Sequence[U]:
        found = self._names.find(text)
        if len(found) == 1:
            return found[0]
        if found:
            options = [
                f"“{group[0].id}” at {self._where(group[0])}"
                if len(group) == 1
                else f"the formation of {len(group)} units"
                for group in found
            ]
            raise RefusalError(f"“{text}” could be {listing(options, 'or')}. Use an id.", field)
        words = text.split(maxsplit=2)
        if len(words) == 3 and fold(words[0]) == "all" and fold(words[1]) in ("at", "in", "on"):
            return all_at(words[2], field)
        hint = did_you_mean(text, self._names.names)
        raise RefusalError(f"You have no unit or formation called “{text}”.{hint}", field)


K = TypeVar("K", bound=Keyword)


def read_word(kind: type[K], text: str, field: str) -> K:
    try:
        return kind.read(text)
    except ValueError as error:
        raise RefusalError(f"“{text}” {error}.", field) from None
