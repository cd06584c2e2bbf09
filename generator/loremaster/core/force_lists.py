"""Reading a GM's force list, whatever the game: its cells, its names and its faults."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, Generic, Protocol, TypeVar

from loremaster.core.errors import LoremasterError
from loremaster.core.fields import Keyword
from loremaster.core.names import NameIndex, did_you_mean, fold, listing
from loremaster.core.setup import Realm, Row

T = TypeVar("T")
K = TypeVar("K", bound=Keyword)
_MOST_FAULTS = 200
_LONGEST = 120


class ListedRow:
    """Each reader records what is wrong and returns None, so that all faults are found at once."""

    headings: ClassVar[Mapping[str, Sequence[str]]]
    """Each column, with the other headings that mean it, likeliest first."""
    short: ClassVar[Mapping[str, str]] = {}
    """Abbreviations of keywords."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self.faults: list[str] = []

    def fault(self, message: str) -> None:
        self.faults.append(f"{self.row.where}: {message}")

    def text(self, column: str, longest: int = _LONGEST) -> str:
        cells, spellings = self.row.cells, map(fold, (column, *self.headings[column]))
        text = next((cells[each] for each in spellings if each in cells), "")
        if len(text) > longest:
            self.fault(f"the {column} is over {longest} characters long.")
        return "" if text in ("-", "–", "—") else text[:longest]

    def keyword(self, column: str, kind: type[K]) -> K | None:
        def read(text: str) -> K:
            try:
                return kind.read(self.short.get(fold(text), text))
            except ValueError as error:
                hint = did_you_mean(text, kind)
                raise ValueError(f"is not known.{hint}" if hint else error) from None

        return self.read(column, read)

    def read(self, column: str, read: Callable[[str], T], longest: int = _LONGEST) -> T | None:
        """`read` raises ValueError with words that follow the cell's text."""
        text = self.text(column, longest)
        try:
            return read(text) if text else None
        except ValueError as error:
            end = "" if str(error).endswith(("?", ".")) else "."
            self.fault(f"the {column} “{text}” {error}{end}")
            return None


R = TypeVar("R", bound=ListedRow)


def read_rows(rows: Sequence[R], needed: Sequence[str], read: Callable[[R], T | None]) -> list[T]:
    """Raises `LoremasterError` with every fault."""
    empty = [f"“{name}”" for name in needed if not any(row.text(name) for row in rows)]
    if rows and empty:
        raise LoremasterError(
            f"The force list has no {listing(empty, 'or')} column, or nothing in it. "
            f"Every unit needs a {listing(needed)}."
        )
    found: list[T] = []
    faults: list[str] = []
    for row in rows:
        for column in needed:
            if not row.text(column):
                row.fault(f"the {column} is missing.")
        if each := read(row):
            found.append(each)
        faults += dict.fromkeys(row.faults)
        if len(faults) >= _MOST_FAULTS:
            faults.append(f"There may be more faults after {row.row.where}.")
            break
    if faults:
        raise LoremasterError("\n".join(faults))
    return found


def list_notes(
    rows: Sequence[ListedRow], abroad: int, names: Iterable[tuple[str, str]]
) -> list[str]:
    """`names` has each unit's faction and name. A note may be seen by others, so it only counts."""
    notes = []
    columns = rows[0].headings if rows else {}
    known = {fold(each) for column, others in columns.items() for each in (column, *others)}
    if unused := sorted({heading for row in rows for heading in row.row.cells} - known):
        notes.append(f"Columns of the force list that were not used: {', '.join(unused)}.")
    if abroad:
        notes.append(f"Listed units that begin away from their faction's worlds: {abroad}.")
    uses = Counter((faction, fold(name)) for faction, name in names)
    if namesakes := sum(count for count in uses.values() if count > 1):
        notes.append(f"Listed units that share a name, so must be ordered by id: {namesakes}.")
    return notes


class Place(Protocol):
    id: str
    hex: str
    name: str
    owner: str | None
    hidden: bool


P = TypeVar("P", bound=Place)


class Gazetteer(Generic[P]):
    """Factions and worlds by the names that a GM would write."""

    def __init__(self, realms: Iterable[Realm], seated: Sequence[str], worlds: Iterable[P]) -> None:
        self._seated, self._worlds = seated, list(worlds)
        self._realms: NameIndex[Realm] = NameIndex()
        self._places: NameIndex[P] = NameIndex()
        for realm in realms:
            self._realms.add(realm, realm.name, realm.id)
        for w in self._worlds:
            self._places.add(w, w.name, w.id, w.name + w.hex, w.hex + w.name)

    def faction(self, row: ListedRow) -> str | None:
        text = row.text("faction")
        found = self._realms.find(text)
        if len(found) == 1 and found[0].id in self._seated:
            return found[0].id
        if len(found) == 1:
            row.fault(f"{found[0].name} has no world on this map. Remove its units.")
        elif text:
            known = listing(self._seated)
            hint = did_you_mean(text, self._realms.names) or f" The factions' ids are {known}."
            row.fault(f"“{text}” names no one faction.{hint}")
        return None

    def named(self, text: str, faction: str | None) -> list[P]:
        return [w for w in self._places.find(text) if not w.hidden or w.owner == faction]

    def only(
        self, row: ListedRow, text: str, found: Sequence[P], faction: str | None, what: str
    ) -> P | None:
        """Among namesakes, the faction's own."""
        found = [world for world in found if world.owner == faction] or found
        if len(found) == 1:
            return found[0]
        if found:
            options = listing([f"“{world.name} ({world.hex})”" for world in found], "or")
            row.fault(f"there is more than one “{text}”. Write {options}.")
        elif text:
            known = (world.name for world in self._worlds if not world.hidden)
            row.fault(f"there is no {what} “{text}” on the map.{did_you_mean(text, known)}")
        return None
