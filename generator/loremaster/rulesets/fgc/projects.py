"""Work that takes more than a moment."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import CENT, ZERO, Amount, Number, show
from loremaster.core.fields import Keyword
from loremaster.core.model import Id, Model, Name
from loremaster.rulesets.fgc.places import HexId
from loremaster.rulesets.fgc.words import Arm, Facility, Mobility, Tech, WorldClass


class Build(Model):
    """A unit under construction.

    Its parts are delivered as they are paid for. Otherwise three orders for a company would put
    troops in the field sooner than one order for three.
    """

    world: Id
    type: str
    title: str = "Guards"
    """Goes into the unit's name, if it is given none."""
    name: str = ""
    formation: str = ""
    arm: Arm = Arm.GROUND
    mobility: Mobility = Mobility.TRANSPORTED
    tech: Tech = Tech.INNER_SPHERE
    count: int = 0
    """How many formations or WarShips. Zero for a unit that is measured in FP alone."""
    collars: int = 0
    """On each WarShip."""
    design: str = ""
    """The class of each WarShip."""
    yard: Number = ZERO
    """The share of a shipyard that each carries."""
    shuttles: int = 0
    fp: Amount
    step: Amount = CENT
    """The least FP that can be delivered."""
    price: Amount
    """In RP, and also in points of capacity."""
    captured: bool = False
    """Whether it is made by a captured plant, in that plant's technology."""
    priority: int | None = None
    paid: Amount = ZERO
    delivered: Amount = ZERO
    """FP that have left the plant."""
    unit: Id | None = None
    """The unit that they formed, which the rest will join."""

    @property
    def owed(self) -> Decimal:
        return self.price - self.paid

    @property
    def label(self) -> str:
        """`3 × heavy mech company`, or `2 FP aerospace wing`."""
        return self.part(self.fp) if self.count else f"{show(self.fp)} FP {self.type}"

    def part(self, fp: Decimal) -> str:
        """The type of a unit made of this much of the build."""
        pieces = self.pieces(fp)
        return f"{pieces} × {self.type}" if pieces > 1 else self.type

    def pieces(self, fp: Decimal) -> int:
        return int(self.count * fp / self.fp) if self.fp else self.count

    def bought_by(self, payment: Decimal) -> Decimal:
        """The FP that this much would finish."""
        if payment >= self.price:
            return self.fp
        return payment * self.fp // (self.price * self.step) * self.step


class Work(Keyword):
    IMPROVEMENT = "improvement"
    UPGRADE = "upgrade"
    CAPITAL = "capital"
    RETOOLING = "retooling"


class Project(Model):
    """An improvement, upgrade, new capital or retooling under way on a world."""

    world: Id
    work: Work
    facility: Facility | None = None
    """What is being built or retooled."""
    status: WorldClass | None = None
    """What the world is being raised to."""
    guest: Id | None = None
    """Who ordered it, if that is not the world's owner (fgc.econ.guest)."""
    price: Amount = ZERO
    due: int
    """The turn at whose end it is finished, unless the hex is contested."""

    @property
    def label(self) -> str:
        if self.work == Work.RETOOLING:
            return f"retooling of a {self.facility}"
        if self.work == Work.IMPROVEMENT:
            return f"new {self.facility}{' centre' if self.facility == Facility.IC else ''}"
        return f"upgrade to {self.status}"


class StationSite(Model):
    """A space station under construction (fgc.hex.station)."""

    hex: HexId
    name: Name
    due: int
    due_alone: int
    """When it is finished if its yardship leaves."""


class Blueprint(Model):
    """A design or a technology (fgc.econ.tech-transfer)."""

    name: Name
    price: Annotated[Amount, Field(ge=0)] = ZERO
    """The RP that one costs to build, if it is something that is built."""
    small: bool = False
    """Smaller than a DropShip, and so easier to steal."""
    due: int | None = None
    """The turn at whose end its development is finished, once that has begun."""
