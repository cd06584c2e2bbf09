"""Gathering a star map's rows into a `Setup`, whichever kind of file they come from."""

import re
from collections import Counter
from dataclasses import dataclass, field

from loremaster.core.colours import WHITE, difference, fresh_colour
from loremaster.core.errors import LoremasterError
from loremaster.core.fields import read_number
from loremaster.core.galaxy import MOST_REALMS
from loremaster.core.names import fold, listing, slug
from loremaster.core.setup import Rank, Realm, Row, Setup, System

_MOST_FAULTS_SHOWN = 30
_LONGEST_NAME = 100
_TOO_ALIKE = 15
_TOO_PALE = 60
# The realms with Clan technology: every Clan, those that Clans became, and the Terran Hegemony of
# the Fan Council's own history (fgc.build.tech-base).
_CLAN = re.compile(
    r"(the )?(clans?\b.*|(ghost bear|rasalhague) dominion|raven alliance|(wolf|scorpion) empire"
    r"|escorpi[oó]n imperio|terran hegemony)",
    re.IGNORECASE,
)


@dataclass
class _Claimant:
    id: str
    name: str
    colour: str = ""


@dataclass
class Survey:
    file: str
    clans_exist: bool = True
    notes: list[str] = field(default_factory=list)
    _systems: list[System] = field(default_factory=list)
    _realms: dict[str, _Claimant] = field(default_factory=dict)
    _faults: list[str] = field(default_factory=list)

    def fault(self, row: Row, message: str) -> None:
        self._faults.append(f"{row.where}: {message}")

    def realm(self, row: Row, code: str, name: str) -> str:
        """The id of a realm, which takes the first colour that a row gives it."""
        if fold(code) not in self._realms:
            if len(self._realms) == MOST_REALMS:
                raise LoremasterError(f"{self.file} has over {MOST_REALMS} owners, the limit.")
            taken = {realm.id for realm in self._realms.values()}
            self._realms[fold(code)] = _Claimant(slug(code, taken), name[:_LONGEST_NAME])
        realm = self._realms[fold(code)]
        colour = row.cells.get("colour", "").removeprefix("#").upper()
        if re.fullmatch("[0-9A-F]{6}", colour):
            realm.colour = realm.colour or f"#{colour}"
        elif colour:
            self.fault(row, f"the colour “{row.cells['colour']}” should be written like #1861A3.")
        return realm.id

    def add(self, row: Row, name: str, *, owner: str | None, rank: Rank, hidden: bool) -> None:
        x, y = self._coordinate(row, "x"), self._coordinate(row, "y")
        if 0 < len(name) <= _LONGEST_NAME:
            self._systems.append(System(name=name, x=x, y=y, owner=owner, rank=rank, hidden=hidden))
        else:
            self.fault(row, f"the system needs a name of 1 to {_LONGEST_NAME} characters.")

    def finish(self) -> Setup:
        if self._faults:
            faults = list(dict.fromkeys(self._faults))
            more = len(faults) - _MOST_FAULTS_SHOWN
            rest = [f"There are {more} more faults."] if more > 0 else []
            raise LoremasterError("\n".join(faults[:_MOST_FAULTS_SHOWN] + rest))
        if not self._realms:
            raise LoremasterError(f"No system in {self.file} has an owner, so nobody could play.")
        systems = list(dict.fromkeys(self._systems))
        if repeats := len(self._systems) - len(systems):
            self.notes.append(f"Left out as exact repeats of an earlier row: {repeats}.")
        self._settle_colours()
        realms = [
            Realm(
                id=realm.id,
                name=realm.name,
                colour=realm.colour,
                clan=self.clans_exist and bool(_CLAN.fullmatch(realm.name)),
            )
            for realm in sorted(self._realms.values(), key=lambda realm: realm.id)
        ]
        return Setup(realms, systems, notes=self.notes)

    def _coordinate(self, row: Row, axis: str) -> float:
        if axis not in row.cells:
            self.fault(row, f"{axis} is missing.")
            return 0
        try:
            return float(str(read_number(row.cells[axis])))
        except ValueError as error:
            self.fault(row, f"{axis} “{row.cells[axis][:40]}” {error}.")
            return 0

    def _settle_colours(self) -> None:
        """Of two realms with one colour, the larger keeps it."""
        sizes = Counter(system.owner for system in self._systems if not system.hidden)
        used: list[str] = []
        waiting = []
        for realm in sorted(self._realms.values(), key=lambda realm: (-sizes[realm.id], realm.id)):
            colour = realm.colour or WHITE
            repeated = any(difference(colour, other) < _TOO_ALIKE for other in used)
            if repeated or difference(colour, WHITE) < _TOO_PALE:
                waiting.append(realm)
            else:
                used.append(colour)
        if changed := [realm.name for realm in waiting if realm.colour]:
            self.notes.append(f"Recoloured, being white or like another: {listing(changed)}.")
        for realm in waiting:
            realm.colour = fresh_colour(used)
            used.append(realm.colour)
