"""What cells cost."""

from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.records import Bill

RULE = "tw.intel.missions"


def cell_upkeep(desk: Desk) -> list[Bill]:
    due = desk.rules.covert.cells.upkeep
    return [
        Bill(desk.me, f"cell {n:04}", f"intelligence cell {n}", due, "Upkeep of cells", RULE)
        for n in range(1, desk.own.agency.cells + 1)
    ]
