"""The grid and the Clan homeworlds: the shape of `tables/map.yaml`."""

from typing import Annotated

from pydantic import Field

from loremaster.core import hexgrid
from loremaster.core.hexgrid import Grid
from loremaster.core.model import Frozen
from loremaster.rulesets.fgc.places import HexId


class Link(Frozen):
    """A way between the two maps."""

    ends: tuple[HexId, HexId]
    turns: Annotated[int, Field(ge=1)]


class Homeworlds(Frozen):
    centre: HexId
    radius: Annotated[int, Field(ge=0)]
    x: float
    y: float
    seat: str
    links: tuple[Link, ...]

    def holds(self, hex_id: str) -> bool:
        same_grid = len(hex_id) == len(self.centre)
        return same_grid and 0 < self.radius >= hexgrid.distance(self.centre, hex_id)


class MapRules(Frozen):
    terra: HexId
    light_years: float
    sightings_last: int
    homeworlds: Homeworlds

    @property
    def grid(self) -> Grid:
        return Grid(self.terra, self.light_years)
