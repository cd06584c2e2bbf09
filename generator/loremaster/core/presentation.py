"""How a view looks, in terms that fit any game. All text is plain: nothing here is markup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from textwrap import wrap

from loremaster.core.menu import Menu
from loremaster.core.orders import Order

Point = tuple[float, float]
# With its comment mark, a reminder stays under 100 characters.
_WIDTH = 96


@dataclass(frozen=True, slots=True)
class Cell:
    """An area of the map, such as a hex. Borders are drawn where cells of two owners meet."""

    id: str
    outline: Sequence[Point]
    owner: str | None = None
    statuses: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Site:
    """A point on the map, such as a world. Its id, like a cell's, has no spaces."""

    id: str
    name: str
    x: float
    y: float
    owner: str | None = None
    importance: int = 1
    """0 for a minor site, 1 for an ordinary one, 2 for a regional seat, 3 for a capital."""
    cell: str = ""
    note: str = ""
    industry: int = 0
    """How many factories, yards and the like it has."""


@dataclass(frozen=True, slots=True)
class Marker:
    """A force on the map."""

    place: str
    """The id of its cell or site, for links and tooltips."""
    x: float
    y: float
    faction: str
    label: str
    """A few characters, such as its strength."""
    note: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int | Decimal]]
    note: str = ""


@dataclass(frozen=True)
class Presentation:
    sites: Sequence[Site]
    standings: Mapping[str, Mapping[str, Decimal]]
    """Public figures by faction, then by heading. The first heading ranks the factions."""
    cells: Sequence[Cell] = ()
    links: Sequence[tuple[str, str]] = ()
    """Pairs of sites to join with a line."""
    profiles: Mapping[str, Sequence[Table]] = field(default_factory=dict)
    """For the public: what each faction's page shows."""
    ranks: Sequence[str] = ("Minor world", "World", "Major world", "Capital")
    """What a map's legend calls each importance of site."""
    insets: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By title, the sites of each part of the map that is drawn out of its true place."""

    # The rest is for a faction's own view.
    markers: Sequence[Marker] = ()
    figures: Mapping[str, str] = field(default_factory=dict)
    """A few headline figures for the top of its report."""
    tables: Sequence[Table] = ()
    """Its forces, projects and intelligence."""
    reminders: Sequence[str] = ()
    """Lines for the comments of its orders template: its budget, and each unit's status."""
    menu: Menu = field(default_factory=Menu)
    examples: Sequence[Order] = ()
    """Some orders that it could give now. Each passes the check when given alone."""

    @property
    def ranking(self) -> list[str]:
        figures = self.standings
        return sorted(figures, key=lambda id_: ([-n for n in figures[id_].values()], id_))


def sectioned(sections: Mapping[str, Sequence[str]]) -> list[str]:
    """Reminders under their headings. An empty section is left out."""
    lines: list[str] = []
    for heading, body in sections.items():
        if body:
            lines += ["", f"{heading}:", *(part for line in body for part in _fit(f"  {line}"))]
    return lines[1:]


def packed(items: Sequence[str]) -> list[str]:
    """Several to a line, without breaking any."""
    return ["; ".join(items[start : start + 3]) for start in range(0, len(items), 3)]


def _fit(line: str) -> list[str]:
    return [line] if len(line) <= _WIDTH else wrap(line, _WIDTH, subsequent_indent=" " * 8)
