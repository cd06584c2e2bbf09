"""The map and movement: the shapes of their tables."""

from typing import Annotated

from pydantic import Field

from loremaster.core.amounts import Count, Share, Stock
from loremaster.core.hexgrid import Grid
from loremaster.core.model import Frozen
from loremaster.rulesets.total_war.rules.units import Some


class MapRules(Frozen):
    terra: Annotated[str, Field(pattern=r"^(\d{4}|\d{6}|\d{8})$")]
    light_years: Annotated[float, Field(gt=0)]
    jump: Annotated[float, Field(gt=0)]
    sightings_last: Some

    @property
    def grid(self) -> Grid:
        return Grid(self.terra, self.light_years)


class Fares(Frozen):
    jump: Stock
    circuit: Stock
    leader: Stock
    rented: Stock


class MovementRules(Frozen):
    fares: Fares
    pirate_point_risk: Share
    safe_from_level: Count
