"""Forming regiments, naming things, and placing the leader."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold, listing
from loremaster.rulesets.total_war.desk import Desk, force_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import Gauge, makeup
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.orders.transport import LEADER
from loremaster.rulesets.total_war.words import Arm

RULE = "tw.unit.organisation"


def _regrouping(units: Sequence[Unit]) -> dict[str, str]:
    return {f"regroup {unit.id}": unit.name for unit in units}


def _free_name(desk: Desk, name: str, field: str, *, formation: bool = False) -> dict[str, str]:
    """Returns the claim on it."""
    units = desk.own.units.values()
    taken = {fold(u.name) for u in units} | {fold(u.formation) for u in units if not formation}
    if fold(name) in taken | {LEADER}:
        raise RefusalError(f"The name “{name}” is in use.", field)
    return {} if formation else {f"name {fold(name)}": f"the name “{name}”"}


def regiment_fault(gauge: Gauge, units: Sequence[Unit], *, clan: bool) -> str:
    """Why these cannot be one regiment, wing or galaxy, or nothing."""
    battalions = [each for unit in units for each in unit.battalions]
    most = gauge.rules.units.most_battalions
    if any(unit.hull for unit in units):
        return "Ships cannot be joined or split. To make a fleet, use “group”."
    if len({unit.command for unit in units}) > 1:
        return "Mercenaries do not swap troops with anyone else."
    if len(battalions) > most:
        return f"That makes {len(battalions)} battalions or squadrons, and the most is {most}."
    if not clan and len({gauge.troop(each).arm == Arm.FIGHTER for each in battalions}) > 1:
        return "Fighters form wings of their own, apart from ground troops."
    return ""


@dataclass(kw_only=True, eq=False)
class JoinPlan(Plan):
    units: list[str]
    into: str


class Join(TwOrder):
    """Merge units into one regiment, wing or galaxy as the turn ends. It has the lowest loyalty.

    They must then be on the same world, and in no engagement.
    """

    verb = "join"
    example = "- join: 9th Kathil Battalion\n  into: 1st Kathil Uhlans"

    join: Texts
    """The units that are absorbed."""
    into: Text
    """The unit that remains."""

    def plan(self, desk: Desk) -> Plan:
        units, into = together(
            lambda: desk.units(self.join, "join"), lambda: desk.unit(self.into, "into")
        )
        units = [unit for unit in units if unit is not into]
        fault = regiment_fault(desk.gauge, [into, *units], clan=desk.own.is_clan)
        if fault or not units:
            raise RefusalError(fault or "A unit cannot join itself.", "join")
        lowest = min((unit.loyalty for unit in units), key=lambda each: each.rank)
        warnings = [f"{into.name} will be only {lowest}."] * (lowest.rank < into.loyalty.rank)
        if any(unit.world != into.world for unit in units):
            warnings.append("They are not in one system now, and must be when the turn ends.")
        return JoinPlan(
            order=self,
            faction=desk.me,
            key=f"join {into.id}",
            summary=f"Merge {force_name(units)} into {into.name}",
            rule=RULE,
            claims=_regrouping([into, *units]),
            warnings=warnings,
            units=[unit.id for unit in units],
            into=into.id,
        )


@dataclass(kw_only=True, eq=False)
class DetachPlan(Plan):
    unit: str
    types: list[str]
    name: str


class Detach(TwOrder):
    """Split battalions off a regiment as the turn ends, to make a new unit."""

    verb = "detach"
    example = (
        "- detach: 1st Kathil Uhlans\n  take: [2 light mech, jump infantry]\n  name: Uhlan Scouts"
    )

    detach: Text
    """The regiment."""
    take: Texts
    """Types of battalion, each with a number if there are several."""
    name: Text
    """The new unit's name."""

    def plan(self, desk: Desk) -> Plan:
        unit = desk.unit(self.detach, "detach")
        left, types = [] if unit.hull else [each.type for each in unit.battalions], []
        for text in self.take:
            number, wanted = re.fullmatch(r"(?:(\d{1,3}) ?x? )?(.*)", text).groups()  # type: ignore[union-attr]
            for _ in range(int(number or 1)):
                found = next((t for t in left if fold(wanted) in (fold(t), fold(t) + "s")), None)
                if not found:
                    raise RefusalError(
                        f"{unit.name} has {makeup([unit])}, and not “{text}”.", "take"
                    )
                left.remove(found)
                types.append(found)
        if not (left and types):
            raise RefusalError("Take at least one battalion, and leave at least one.", "take")
        return DetachPlan(
            order=self,
            faction=desk.me,
            key=f"detach {unit.id}",
            summary=f"Detach {listing(types)} from {unit.name} as {self.name}",
            rule=RULE,
            claims=_regrouping([unit]) | _free_name(desk, self.name, "name"),
            unit=unit.id,
            types=types,
            name=self.name,
        )


@dataclass(kw_only=True, eq=False)
class LabelPlan(Plan):
    """With no units, it names the leader."""

    units: list[str]
    name: str = ""
    formation: str | None = None


class Rename(TwOrder):
    """Give a unit or your leader a new name, as the turn ends."""

    verb = "rename"
    example = "- rename: 9th Kathil Battalion\n  to: Kelley's Chasseurs"

    rename: Text
    """The unit, or `leader`."""
    to: Text
    """The name."""

    def plan(self, desk: Desk) -> Plan:
        units = [] if fold(self.rename) == LEADER else [desk.unit(self.rename, "rename")]
        if not (units or desk.own.leader):
            raise RefusalError("You have no leader.", "rename")
        id_, old = (units[0].id, units[0].name) if units else (LEADER, "your leader")
        return LabelPlan(
            order=self,
            faction=desk.me,
            key=f"rename {id_}",
            summary=f"Rename {old} to {self.to}",
            rule=RULE,
            claims={f"rename {id_}": old} | (_free_name(desk, self.to, "to") if units else {}),
            units=[unit.id for unit in units],
            name=self.to,
        )


class Group(TwOrder):
    """Put units and ships in a fleet or formation as the turn ends, so that one name orders all."""

    verb = "group"
    example = "- group: [4th Davion Guards, Intrepid, Argo]\n  as: Task Force Sword"

    group: Texts
    """Units, formations or `all at WORLD`."""
    as_: Text
    """The formation's name, new or old, or `none`."""

    def plan(self, desk: Desk) -> Plan:
        units = desk.units(self.group, "group")
        _free_name(desk, self.as_, "as", formation=True)
        ids, none = [unit.id for unit in units], fold(self.as_) == "none"
        return LabelPlan(
            order=self,
            faction=desk.me,
            key=f"group {' '.join(ids)}",
            summary=f"Put {force_name(units)} in {'no formation' if none else self.as_}",
            rule=RULE,
            claims={f"group {unit.id}": unit.name for unit in units},
            units=ids,
            formation="" if none else self.as_,
        )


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
        leader = desk.own.leader
        if not leader:
            raise RefusalError("You have no leader.", "lead")
        if leader.unit and desk.own.units[leader.unit].away_until >= desk.turn:
            raise RefusalError("Your leader will not be back until after this turn.", "lead")
        unit = None if fold(self.lead) == "none" else desk.unit(self.lead, "lead")
        where = desk.worlds[leader.world]
        if unit and unit.world != leader.world:
            raise RefusalError(
                f"{leader.name} is at {where.name}. Use “transport: leader”.", "lead"
            )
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
