"""Forming regiments and formations, and naming things."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from loremaster.core.fields import Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold
from loremaster.rulesets.total_war.desk import Desk, force_name
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.gauge import Gauge, makeup, model_of
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.orders.transport import LEADER
from loremaster.rulesets.total_war.words import Arm

RULE = "tw.unit.organisation"
NONE = "none"
_COUNTED = re.compile(r"(\d{1,3}) ?x? (.+)")


def _regrouping(units: Sequence[Unit]) -> dict[str, str]:
    return {f"regroup {unit.id}": unit.name for unit in units}


def _free_name(
    desk: Desk, name: str, field: str, *, formation: bool = False, of: str = ""
) -> dict[str, str]:
    """Returns the claim on it. The unit that it is `of` may respell its own name."""
    units = desk.own.units.values()
    taken = {fold(unit.name) for unit in units if unit.id != of}
    taken |= set() if formation else {fold(unit.formation) for unit in units}
    if fold(name) == LEADER or (fold(name) == NONE and not formation):
        raise RefusalError(f"“{name}” has a meaning in orders. Choose another name.", field)
    if fold(name) in taken:
        raise RefusalError(f"You already have a unit or formation called “{name}”.", field)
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

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for units in desk.forces.values():
            regiments = sorted((u for u in units if not u.hull), key=lambda u: len(u.battalions))
            for small, large in pairwise(regiments):
                yield cls(join=(desk.unit_spelling(small),), into=desk.unit_spelling(large))


@dataclass(kw_only=True, eq=False)
class DetachPlan(Plan):
    unit: str
    models: list[str]
    """One for each battalion, as `model_of` gives it."""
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
        if unit.hull:
            raise RefusalError("A ship's own troops never leave it.", "detach")
        left, taken = list(unit.battalions), list[Battalion]()
        for text in self.take:
            number, wanted = found.groups() if (found := _COUNTED.fullmatch(text)) else (1, text)
            for _ in range(int(number)):
                if not (battalion := _battalion_called(wanted, left)):
                    fault = (
                        f"You cannot take “{text}” from {unit.name}, which has {makeup([unit])}."
                    )
                    raise RefusalError(fault, "take")
                left.remove(battalion)
                taken.append(battalion)
        if not (left and taken):
            raise RefusalError("Take at least one battalion, and leave at least one.", "take")
        what = makeup([unit.model_copy(update={"battalions": taken})])
        return DetachPlan(
            order=self,
            faction=desk.me,
            key=f"detach {unit.id}",
            summary=f"Detach {what} from {unit.name} as {self.name}",
            rule=RULE,
            claims=_regrouping([unit]) | _free_name(desk, self.name, "name"),
            unit=unit.id,
            models=[model_of(each) for each in taken],
            name=self.name,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit in desk.own.units.values():
            if not unit.hull and len(unit.battalions) > 1:
                take, name = model_of(unit.battalions[-1]), f"{unit.name[:100]} Detachment"
                yield cls(detach=desk.unit_spelling(unit), take=(take,), name=name)


def _battalion_called(text: str, battalions: Sequence[Battalion]) -> Battalion | None:
    """By its make and type, or failing that by its type alone. A plural will do."""
    spellings = [(model_of(each), each) for each in battalions]
    spellings += [(each.type, each) for each in battalions]
    return next((b for name, b in spellings if fold(text) in (fold(name), f"{fold(name)}s")), None)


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
            claims={f"rename {id_}": old}
            | (_free_name(desk, self.to, "to", of=id_) if units else {}),
            units=[unit.id for unit in units],
            name=self.to,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit in desk.own.units.values():
            yield cls(rename=desk.unit_spelling(unit), to=f"New {unit.name[:100]}")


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
        ids, none = [unit.id for unit in units], fold(self.as_) == NONE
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

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for id_ in desk.forces:
            world = desk.worlds[id_]
            yield cls(
                group=(f"all at {desk.spelling(world)}"[:120],), as_=f"{world.name[:100]} Command"
            )
