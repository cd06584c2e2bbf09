"""Building a space station (fgc.hex.station, r.station)."""

from dataclasses import dataclass

from loremaster.core import hexgrid
from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder, Plan
from loremaster.rulesets.fgc.orders.haul import yard_of
from loremaster.rulesets.fgc.orders.organisation import require_usable
from loremaster.rulesets.fgc.orders.sites import require_realm
from loremaster.rulesets.fgc.projects import StationSite
from loremaster.rulesets.fgc.state import Faction
from loremaster.rulesets.fgc.words import RP


@dataclass(kw_only=True, eq=False)
class StationPlan(Plan):
    expense: Expense = Expense.NEW_BUILD
    site: StationSite


def has_yardship(faction: Faction, hex_id: str) -> bool:
    return any(
        unit.hex == hex_id and unit.in_line and yard_of(unit) for unit in faction.units.values()
    )


class BuildStation(PaidOrder):
    """Build a space station in an empty hex. It is a control world that only marines can take."""

    verb = "station"
    example = "- station: 2930\n  name: Watchtower"

    station: Text
    """The hex. The work is quicker near your own space, and while a yardship is there."""
    name: Text | None = None
    """What to call it."""

    def plan(self, desk: Desk) -> StationPlan:
        require_realm(desk, "station")
        table, (hex_id, _) = desk.rules.works.station, desk.place(self.station, "station")
        if desk.worlds_in(hex_id) or any(each.hex == hex_id for each in desk.own.station_sites):
            raise RefusalError(f"Hex {hex_id} is not empty, or has a station under way.", "station")
        if self.name:
            require_usable(self.name, "name")
        friendly_hexes = (
            world.hex for world in desk.worlds.values() if desk.is_friend(world.owner)
        )
        nearest = min((hexgrid.distance(hex_id, each) for each in friendly_hexes), default=None)
        if nearest is None:
            raise RefusalError("You have no friendly world to build it from.", "station")
        start = desk.turn - 1 + max(0, nearest - table.near)
        turns = table.turns_with_yardship if has_yardship(desk.own, hex_id) else table.turns
        name = self.name or f"Station {hex_id}"
        return StationPlan(
            order=self,
            faction=desk.me,
            key=f"station {hex_id}",
            summary=f"Build the space station {name} in hex {hex_id}",
            rule="fgc.hex.station",
            cost={RP: table.price},
            claims={f"station {hex_id}": f"hex {hex_id}"},
            site=StationSite(
                hex=hex_id, name=name, due=start + turns, due_alone=start + table.turns
            ),
        )
