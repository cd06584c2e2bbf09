"""The long way between the main map and the Clan homeworlds (r.grid)."""

from dataclasses import dataclass

from loremaster.core.fields import Texts
from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.travel import reach
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder, Plan
from loremaster.rulesets.fgc.orders.march import (
    force_name,
    own_fare,
    require_free,
)
from loremaster.rulesets.fgc.words import MP


@dataclass(kw_only=True, eq=False)
class VoyagePlan(Plan):
    expense: Expense = Expense.MOVEMENT
    units: list[str]
    to: str
    turns: int


class Voyage(PaidOrder):
    """Travel between the main map and the Clan homeworlds. The units are out of play meanwhile."""

    verb = "voyage"
    example = "- voyage: Falcon Guards"

    voyage: Texts
    """Units or formations, all in a hex at one end of a link between the maps."""

    def plan(self, desk: Desk) -> VoyagePlan:
        units = desk.units(self.voyage, "voyage")
        require_free(desk, units, "voyage")
        links, here = desk.rules.map.homeworlds.links, {unit.hex for unit in units}
        link = next((link for link in links if len(here) == 1 and here < set(link.ends)), None)
        if not link:
            ends = listing(sorted({end for link in links for end in link.ends}), "or")
            hint = f"Gather them in hex {ends}." if ends else "This campaign has one map."
            raise RefusalError(f"No voyage starts from where they are. {hint}", "voyage")
        if desk.blockaded(units[0].hex):
            raise RefusalError(f"Hex {units[0].hex} is blockaded.", "voyage")
        (to,) = set(link.ends) - here
        ids = tuple(unit.id for unit in units)
        return VoyagePlan(
            order=self,
            faction=desk.me,
            key=f"voyage {' '.join(ids)}",
            summary=f"Send {force_name(units)} on the voyage to hex {to}",
            rule="fgc.move.cost",
            # As if they went their whole range in each turn.
            cost={MP: own_fare(desk, units, reach(desk.rules, units)) * link.turns},
            claims={unit.id: unit.name for unit in units},
            units=list(ids),
            to=to,
            turns=link.turns,
        )
