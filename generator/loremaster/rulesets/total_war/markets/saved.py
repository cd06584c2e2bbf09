"""The hiring hall, contracts, and goods on the market, as they are stored."""

from typing import Self

from pydantic import model_validator

from loremaster.core.amounts import ZERO, Stock
from loremaster.core.model import Derived, Id, Model, Name
from loremaster.rulesets.total_war.forces import Battalion, Hull, Unit
from loremaster.rulesets.total_war.industry.plant import Line
from loremaster.rulesets.total_war.rules.units import Some
from loremaster.rulesets.total_war.words import FactionId, Loyalty, Spot, WorldId


class Outfit(Model):
    """A regiment or ship that is out of play."""

    name: Name
    loyalty: Loyalty = Loyalty.RELIABLE
    hull: Hull | None = None
    battalions: list[Battalion] = []
    built: Some = 0
    """The turn in which it was made, or 0 if it is older than the war."""
    bondsmen: bool = False

    @classmethod
    def of(cls, unit: Unit) -> Self:
        return cls.model_validate(unit.model_dump(include=set(cls.model_fields)))

    def unit(self, world: str = "terra", at: Spot = Spot.PORT) -> Unit:
        """A copy for the field. To be measured, it needs no real world."""
        return Unit.model_validate(self.model_dump() | {"world": world, "at": at})

    @model_validator(mode="after")
    def _settle(self) -> Self:
        if not (self.hull or self.battalions):
            raise ValueError("A unit needs a hull or at least one battalion.")
        return self


class Command(Model):
    """Mercenaries in the hiring hall."""

    id: Derived = ""
    name: Name
    units: list[Outfit] = []
    """Its regiments and ships."""
    resting_until: Some = 0
    """The last turn in which it takes no bids."""


class Contract(Model):
    """A hired command. Its units are the employer's that give this id as their `command`."""

    id: Derived = ""
    name: Name
    employer: FactionId
    salary: Stock = ZERO
    """For each turn."""
    until: Some = 0
    """The last turn of its minimum term."""
    losses: Stock = ZERO
    """The price of the HP that it has lost in this employ."""
    arrears: Stock = ZERO
    """Salary that is overdue."""
    maulings: Some = 0
    """The rounds of its present engagement in which it took heavy losses."""
    disputed: bool = False
    """Whether it has had a dispute with this employer."""


class Grudge(Model):
    """A dispute that mercenaries hold against an employer."""

    faction: FactionId
    why: str = ""
    until: Some
    """The last turn in which it counts."""


class Goods(Model):
    units: list[Outfit] = []
    line: Line | None = None
    """A production line, in place of units."""


class Offer(Goods):
    """Goods for sale."""

    id: Derived = ""
    seller: FactionId | None = None
    """Empty for an offer of the GM's."""
    world: WorldId | None = None
    """Where the goods were listed."""
    price: Stock
    """The least that the seller takes."""
    to: list[FactionId] = []
    """Who may buy. Anyone, if empty."""
    until: Some | None = None
    """The last turn in which it is open. Empty for no end."""
    voyage: bool = False
    """Whether these are jumpships, which go only to a trade partner, from `world`."""


class Shipment(Goods):
    """Goods that are paid for and on their way."""

    buyer: FactionId
    seller: FactionId | None = None
    """For jumpships, which may cross the seller's space."""
    world: WorldId | None = None
    """Where jumpships have got to. Empty for the black market's goods."""
    to: WorldId | None = None
    """Where jumpships are bound. Empty for the home world."""


class Markets(Model):
    hall: dict[Id, Command] = {}
    contracts: dict[Id, Contract] = {}
    grudges: list[Grudge] = []
    offers: dict[Id, Offer] = {}
    shipments: dict[Id, Shipment] = {}

    @model_validator(mode="after")
    def _link(self) -> Self:
        if both := sorted(self.hall.keys() & self.contracts.keys()):
            raise ValueError(f"“{both[0]}” is both in the hiring hall and under contract.")
        # Not checked by `Goods`, since a workbook gives a lot's units on another sheet.
        for id_, goods in (*self.offers.items(), *self.shipments.items()):
            if bool(goods.units) == bool(goods.line):
                raise ValueError(f"The goods of “{id_}” should be either units or one line.")
        for id_, each in (*self.hall.items(), *self.contracts.items(), *self.offers.items()):
            assert isinstance(each, Command | Contract | Offer)
            each.id = id_
        return self
