"""What a faction may order, with ranges and prices, for the desk and the orders workbook.

Those know no rules. They make an order from an offer by filling in its action's fields, and add up
prices. Every order that can be made in this way passes the check when it is given alone.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.orders import Budget

Cost = Mapping[str, Decimal]
"""By resource, what an order adds to the check's `asked`. It may also name `Menu.limits`."""
Bands = Sequence[Sequence[str]]
"""Targets in groups that are priced alike, such as by distance.

A target is the id of a site or cell, or else a word, such as the name of something to build.
Offers should share one object where they can: it is stored once.
"""

UNITS, WORLDS, PLACES = "units", "worlds", "places"
"""Vocabularies that need no listing: a menu's own units and worlds, and the whole map."""


@dataclass(frozen=True, eq=False)
class Action:
    """A kind of order that is given by pointing."""

    label: str
    """For its button, such as `Raid for resources`."""
    verb: str
    piece_field: str = ""
    """Takes the name of the unit or world."""
    target_field: str = ""
    fixed: Mapping[str, str] = field(default_factory=dict)
    """Its other fields, as a player would write them."""
    together: bool = False
    """Whether one order can list several units that are in one place. Their prices add up."""
    exclusive: bool = False
    """Whether a unit that is given this can have no other exclusive order."""
    times: str = ""
    """A field whose whole number multiplies the price."""
    free: Sequence[str] = ()
    """Fields that never change the price."""


class Offer(NamedTuple):
    action: Action
    prices: Sequence[Cost | None]
    """One for each band within reach, or None for a barred one. With no target, just one."""
    targets: Bands = ()
    follows: bool = False
    """Legal only in one order with a unit of the same place whose offer does not follow."""


@dataclass(frozen=True, slots=True)
class Piece:
    """A unit or world of the faction's."""

    spelling: str
    """What an order calls it. No other unit, or no other world, has the same."""
    place: str
    """The id of its site or, failing that, its cell."""
    row: Sequence[str | int | Decimal]
    """Under its roster's columns. The first is its name."""
    offers: Sequence[Offer] = ()


@dataclass(frozen=True)
class Roster:
    columns: Sequence[str] = ()
    pieces: Sequence[Piece] = ()


class Ongoing(NamedTuple):
    """An order from an earlier turn, which goes on unless it is cancelled."""

    tag: str
    summary: str
    cost: Cost
    units: Sequence[str] = ()
    """Their spellings. An exclusive order for all of them ends it."""
    rival: str = ""
    """A verb. A new order with it may take this one's place, as only the check can tell."""


@dataclass(frozen=True)
class Menu:
    budget: Sequence[Budget] = ()
    """The check's, for a file with no orders."""
    limits: Mapping[str, Decimal] = field(default_factory=dict)
    """What orders share without paying for it, such as `berths at Kathil`."""
    units: Roster = Roster()
    worlds: Roster = Roster()
    offers: Sequence[Offer] = ()
    """Those that need no unit or world."""
    ongoing: Sequence[Ongoing] = ()
    standing: Mapping[str, str] = field(default_factory=dict)
    """The standing orders in force, as a player would write them."""
    spellings: Mapping[str, str] = field(default_factory=dict)
    """By id, what an order calls each site whose name alone would not do."""
    words: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Further vocabularies, by name."""
    hints: Mapping[str, str] = field(default_factory=dict)
    """The vocabulary that a form suggests, by `verb.field`, or else by field."""
