"""What training, repairing and refitting a unit have in common."""

from dataclasses import dataclass

from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.state import Unit


@dataclass(kw_only=True, eq=False)
class UnitWorkPlan(Plan):
    unit: str


def one_unit(desk: Desk, text: str, field: str) -> Unit:
    unit, *others = desk.units([text], field)
    if others:
        raise RefusalError(f"“{text}” is {len(others) + 1} units. Name one of them.", field)
    require_disengaged(unit, field)
    return unit


def require_ordinary(unit: Unit, field: str) -> None:
    if unit.recovering:
        raise RefusalError(f"{unit.name} is a wreck. Finish it with “recover” first.", field)
    if not unit.in_line:
        raise RefusalError(f"{unit.name} is not a line unit, and cannot be worked on.", field)


def require_disengaged(unit: Unit, field: str) -> None:
    if unit.guerrilla or unit.away_until:
        raise RefusalError(f"{unit.name} is out of reach.", field)
    if unit.engaged:
        message = f"{unit.name} is fighting in an invasion. Withdraw it, or wait for the end."
        raise RefusalError(message, field)


def work_claim(unit: Unit) -> dict[str, str]:
    """Each is priced on the unit as it stands, so it takes one a turn."""
    return {f"work {unit.id}": f"the one training, repair, refit or sale of {unit.name}"}
