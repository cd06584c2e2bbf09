"""The order that sends cells on a mission."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field

from loremaster.core.amounts import show
from loremaster.core.fields import Quantity, Text, Whole
from loremaster.core.lookups import RefusalError
from loremaster.core.model import Faction
from loremaster.core.names import counted, fold, listing
from loremaster.rulesets.total_war.covert.aiming import (
    aim_at_person,
    aim_at_world,
    doubts,
    frontier,
)
from loremaster.rulesets.total_war.covert.missions import (
    DEFENSIVE,
    LONG,
    ON_GENERALS,
    ON_PEOPLE,
    WATCHES,
    Mission,
)
from loremaster.rulesets.total_war.covert.saved import Operation
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import Plan, Quota, RepeatableOrder
from loremaster.rulesets.total_war.words import CREDITS
from loremaster.rulesets.total_war.worlds import World

_RULES = {
    Mission.INCITE: "tw.intel.incite",
    Mission.BRIBE: "tw.intel.bribe",
    Mission.POPULATION: "tw.intel.population",
    Mission.KILL_GENERAL: "tw.intel.assassinate",
    Mission.KILL_GOVERNOR: "tw.intel.assassinate",
    Mission.KILL_LEADER: "tw.intel.assassinate",
    Mission.REPLACE_GENERAL: "tw.intel.replace-general",
    Mission.REPLACE_GOVERNOR: "tw.intel.replace-governor",
}


def rule_of(mission: Mission) -> str:
    return _RULES.get(mission, "tw.intel.missions")


def title_of(op: Operation, worlds: Mapping[str, World], factions: Mapping[str, Faction]) -> str:
    """`Sabotage PD at Tikonov`. It holds only what the order gave."""
    whose = f" of {factions[op.against].name}" if op.against and op.mission in ON_PEOPLE else ""
    unit = f" of {op.unit}," if op.unit else ""
    where = f" at {worlds[op.world].name}" if op.world else ""
    return f"{op.mission.capitalize().replace(' pd', ' PD')}{unit}{whose}{where}"


@dataclass(kw_only=True, eq=False)
class SpyPlan(Plan):
    operation: Operation
    mark: str = ""
    """The id of a regiment of its own that it is aimed at."""
    cause: str = ""


class Spy(RepeatableOrder):
    """Send intelligence cells on a mission. You never see its dice, and a report can be false."""

    verb = "spy"
    example = (
        "- spy: survey\n  at: Tikonov\n"
        "- spy: counter\n  at: New Avalon\n  cells: 2\n  repeat: yes\n"
        "- spy: bribe governor\n  at: Tikonov\n  bribe: 2000"
    )

    spy: Mission
    """The mission. Replacements and assassinations start only in a production turn."""
    at: Text | None = None
    """The world. For a general, it means the strongest regiment there that has one."""
    against: Text | None = None
    """The faction whose leader or general you are after."""
    unit: Text | None = None
    """The general's regiment, wherever it is, in place of `at`."""
    cells: Annotated[Whole, Field(ge=1)] = 1
    """How many cells work together on it. The cost is the same."""
    bribe: Quantity | None = None
    """The credits that you offer a governor. More of them turn more of his garrison."""
    cause: Text | None = None
    """What population sabotage is reported as, such as `a plague`."""

    def plan(self, desk: Desk) -> Plan:
        mission, idle = self.spy, desk.own.agency.idle
        self._require_fitting_fields(desk)
        if self.cells > idle:
            raise RefusalError(
                f"This needs {counted(self.cells, 'cell')}, and you have {max(0, idle)} free. "
                "Those that you “recruit” are ready next turn.",
                "cells",
            )
        against: str | None
        if mission in ON_PEOPLE:
            world, against, unit, mark = aim_at_person(
                desk, mission, self.at, self.against, self.unit
            )
        else:
            world, against = aim_at_world(desk, mission, self.at, self.against)
            unit = mark = ""
        price = self._price(desk)
        due = desk.rules.next_production_turn(desk.turn) - 1 if mission in LONG else desk.turn
        op = Operation(
            mission=mission,
            world=world,
            against=against,
            unit=unit,
            cells=self.cells,
            paid=price,
            due=due,
        )
        title = title_of(op, desk.worlds, desk.view.factions)
        # A repeating attack must not go on against whoever takes the world next.
        pins = {"at": world, "against": None if mission in (*WATCHES, *DEFENSIVE) else against}
        key = f"spy {mission} {world or ''} {against if mission in ON_PEOPLE else ''} {mark}"
        return SpyPlan(
            order=self,
            faction=desk.me,
            key=key,
            summary=f"{title}, with {counted(self.cells, 'cell')}",
            rule=rule_of(mission),
            cost={CREDITS: price} if price else {},
            claims={f"{key} {fold(unit)}": f"the mission “{title}”"},
            quotas=(Quota("cells", self.cells, idle, "free cells"),),
            warnings=doubts(desk, op),
            pinned=self.model_copy(update=pins),
            operation=op,
            mark=mark,
            cause=self.cause or "",
        )

    def _require_fitting_fields(self, desk: Desk) -> None:
        uses = {"unit": ON_GENERALS, "bribe": (Mission.BRIBE,), "cause": (Mission.POPULATION,)}
        for field, missions in uses.items():
            if getattr(self, field) is not None and self.spy not in missions:
                names = listing([f"“{each}”" for each in missions])
                raise RefusalError(f"“{field}” is only for {names}.", field)
        if self.spy in LONG:
            if self.repeat:
                raise RefusalError("A mission that takes a cycle cannot repeat.", "repeat")
            desk.require_production_turn("spy")

    def _price(self, desk: Desk) -> Decimal:
        least = desk.rules.covert.missions[self.spy].cost
        if self.bribe is not None and self.bribe < least:
            raise RefusalError(f"A governor wants at least {show(least)} credits.", "bribe")
        return self.bribe or least

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if desk.own.agency.idle > 0:
            for world in frontier(desk)[:1]:
                yield cls(spy=Mission.SURVEY, at=desk.spelling(world))
                yield cls(spy=Mission.INCITE, at=desk.spelling(world))
            for world in desk.holdings[:1]:
                yield cls(spy=Mission.COUNTER, at=desk.spelling(world))
