"""Placing the leader."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.orders.organise import NONE
from loremaster.rulesets.total_war.orders.transport import LEADER, leader_at_hand


@dataclass(kw_only=True, eq=False)
class LeadPlan(Plan):
    unit: str | None


class Lead(TwOrder):
    """Put your leader with a unit in the same system. They add to its attacks, and die with it."""

    verb = "lead"
    example = "- lead: 1st Davion Guards"

    lead: Text
    """The unit, or `none` to leave it."""

    def plan(self, desk: Desk) -> Plan:
        leader = leader_at_hand(desk, "lead")
        unit = None if fold(self.lead) == NONE else desk.unit(self.lead, "lead")
        where = desk.worlds[leader.world]
        if unit and unit.world != leader.world:
            how = "Choose a unit there." if desk.own.is_clan else "Use “transport: leader” first."
            raise RefusalError(f"{leader.name} is at {where.name}. {how}", "lead")
        if not unit and where.owner not in desk.friends:
            raise RefusalError(f"{leader.name} cannot be left alone on {where.name}.", "lead")
        return LeadPlan(
            order=self,
            faction=desk.me,
            key="lead",
            summary=f"Put {leader.name} with {unit.name if unit else 'no unit'}",
            rule="tw.bonus.leader",
            claims={LEADER: "your leader"},
            unit=unit.id if unit else None,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit in desk.forces.get(desk.own.leader.world, ()) if desk.own.leader else ():
            if not unit.hull:
                yield cls(lead=desk.unit_spelling(unit))
