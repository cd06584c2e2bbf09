"""What a new campaign starts from, before any game's rules are applied to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from loremaster.core.fields import Keyword
from loremaster.core.model import Colour, Frozen, Id, Name


class Rank(Keyword):
    ORDINARY = "ordinary"
    MINOR_CAPITAL = "minor capital"
    MAJOR_CAPITAL = "major capital"
    CAPITAL = "capital"


class Realm(Frozen):
    id: Id
    name: Name
    colour: Colour
    clan: bool = False


class System(Frozen):
    """An inhabited star system, in light years from the centre of the map."""

    name: Name
    x: float
    y: float
    owner: Id | None = None
    rank: Rank = Rank.ORDINARY
    hidden: bool = False
    """Known only to its owner."""


@dataclass(frozen=True)
class Row:
    """A row of a spreadsheet, for the ruleset to interpret."""

    where: str
    """For messages: `forces.csv, row 7`."""
    cells: Mapping[str, str]
    """The cells that are not empty, by their column's heading as `names.fold` gives it."""


@dataclass(frozen=True)
class Setup:
    realms: Sequence[Realm]
    systems: Sequence[System]
    forces: Sequence[Row] | None = None
    """The GM's force list. Without one, the ruleset generates forces."""
    turn: int = 1
    notes: list[str] = field(default_factory=list)
    """For the GM. `create` adds what it left out or had to decide, and why."""
