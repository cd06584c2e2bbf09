"""What the state keeps of the war at space."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import ZERO, Amount
from loremaster.core.model import Frozen, Id, Model, Name
from loremaster.rulesets.fgc.words import Mobility, Tech


class Wreck(Model):
    """A WarShip that could be recovered, and cannot yet move."""

    hex: str
    name: Name
    design: str = ""
    collars: int = 0
    mobility: Mobility = Mobility.WARSHIP
    tech: Tech = Tech.INNER_SPHERE
    hull_fp: Annotated[Amount, Field(gt=0)]
    flotilla_fp: Amount = ZERO
    """With the escorts that it had."""
    restored: Amount = ZERO


class Disruption(Frozen):
    """The lasting loss that a commerce raider leaves."""

    hex: str
    rp: Amount
    until: int


class Survey(Frozen):
    """A successful naval recon, on which another force can plan a strike."""

    hex: str
    turn: int
    units: tuple[Id, ...]
