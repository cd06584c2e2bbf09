"""Orders that change a line or move it."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import percent_of
from loremaster.core.fields import Switch, Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.designs import (
    Design,
    arm_of,
    design_of,
    line_price,
    list_price,
    plant_for,
    read_design,
)
from loremaster.rulesets.total_war.industry.gates import line_bar, new_design, require
from loremaster.rulesets.total_war.industry.lines import (
    LineRef,
    find_line,
    own_lines,
    quotas_for,
    spare_lines,
)
from loremaster.rulesets.total_war.industry.plant import Plant
from loremaster.rulesets.total_war.industry.saved import StoredLine
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan, Quota
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import CREDITS, Arm, Spot


@dataclass(kw_only=True, eq=False)
class RetoolPlan(Plan):
    line: LineRef
    design: Design


@dataclass(kw_only=True, eq=False)
class RelocatePlan(Plan):
    line: LineRef
    route: list[str]
    """This turn's jumps."""
    goal: str
    booty: bool
    """Whether it leaves a captured port at the civilian fare."""
    crate: StoredLine | None = None
    """Set once the line has been packed."""


class Retool(PaidOrder):
    """Change a line to a heavier class or better make of the same type, in a production turn."""

    verb = "retool"
    example = "- retool: light mech\n  at: Kathil\n  to: heavy mech"

    retool: Text
    """What the line makes now."""
    to: Text
    """What it will make from the next production turn."""
    at: Text | None = None
    """The world, if you have such lines on several."""

    def plan(self, desk: Desk) -> Plan:
        desk.require_production_turn("retool")
        rules = desk.rules
        line = find_line(desk, self.retool, self.at, "retool", "at", stored=False)
        old, new = line.design, new_design(desk, self.to, "to")
        keeps_make = old._replace(product=new.product)
        if not read_design(rules, self.to, "to")[1] and not line_bar(rules, desk.own, keeps_make):
            new = keeps_make
        if _family(rules, old) != _family(rules, new):
            raise RefusalError(f"A line for {old} cannot change to another type of unit.", "to")
        steps = list(zip(_grade(rules, old), _grade(rules, new), strict=True))
        if old == new or any(after < before for before, after in steps):
            raise RefusalError(f"Retooling goes only upward, and {new} is not above {old}.", "to")
        require(line_bar(rules, desk.own, new), "to")
        price = int(percent_of(line_price(rules, new), rules.industry.retool))
        return RetoolPlan(
            order=self,
            faction=desk.me,
            key=f"retool {line.world} {old} {new}",
            summary=f"Retool a line on {desk.worlds[line.world].name} from {old} to {new}",
            rule="tw.factory.retool",
            cost={CREDITS: Decimal(price)},
            quotas=quotas_for(desk, line),
            line=line,
            design=new,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        rules = desk.rules
        for line in own_lines(desk):
            for product in (*rules.troop_types, *rules.ship_types):
                new = line.design._replace(product=product)
                alike = _family(rules, new) == _family(rules, line.design)
                if alike and list_price(rules, new) > list_price(rules, line.design):
                    yield cls(retool=str(line.design), to=product, at=desk.spelling(line.world))
                    break


def _family(rules: Rules, design: Design) -> Arm | Plant:
    return arm_of(rules, design) or plant_for(rules, design)


def _grade(rules: Rules, design: Design) -> tuple[tuple[Decimal, int], tuple[Decimal, int]]:
    """Its class and its make. Retooling may lower neither (twr.retool)."""
    kind = rules.troop_types.get(design.product) or rules.ship_types[design.product]
    return (kind.price, kind.hp), (rules.units.makes[design.make], 0)


class Relocate(PaidOrder):
    """Ship a line through your own and allied space. It goes on by itself, one jump a turn."""

    verb = "relocate"
    example = "- relocate: heavy mech\n  from: Kathil\n  to: New Avalon\n  circuit: yes"

    relocate: Text
    """What the line makes. One that is in store goes before one in a factory."""
    to: Text
    """The world. It is set up there if a factory of yours has room, or else stored at the port."""
    from_: Text | None = None
    """The world, if you have such lines on several."""
    circuit: Switch = False
    """Pay more to go the whole way in one turn."""

    def plan(self, desk: Desk) -> Plan:
        rules, freight = desk.rules, desk.rules.industry.freight
        line = find_line(desk, self.relocate, self.from_, "relocate", "from")
        start, goal = desk.worlds[line.world], desk.world(self.to, "to")
        if goal is start:
            raise RefusalError(f"The line is already on {goal.name}.", "to")
        for world in (start, goal):
            if world.holder(Spot.PORT) not in desk.friends:
                raise RefusalError(f"The port on {world.name} is not yours or an ally's.", "to")

        def open_(id_: str) -> bool:
            return {desk.worlds[id_].owner, desk.worlds[id_].holder(Spot.PORT)} <= desk.friends

        if not (route := desk.starways.route(start.id, goal.id, open_)):
            raise RefusalError(f"No route to {goal.name} stays in friendly space.", "to")
        captured = _captured(desk, line) if line.stored and _can_use_civilians(desk) else 0
        quotas = quotas_for(desk, line)
        if captured:
            # Each order is priced as for a captured line, so there must be one for each.
            name = f"captured {line.design} lines on {start.name}"
            quotas += (Quota(f"captured lines {line.design} {start.id}", 1, captured, name),)
            fare = freight.captured_battalions * rules.movement.fares.circuit
        elif self.circuit and len(route) > 1:
            fare = freight.circuit
        else:
            fare, route = freight.jump, route[:1]
        return RelocatePlan(
            order=self,
            faction=desk.me,
            key=f"relocate {line.design} {start.id} {goal.id} {len(route)}",
            summary=f"Ship a line for {line.design} from {start.name} to {goal.name}",
            rule="tw.factory.stored-line" if captured else "tw.factory.move-line",
            cost={CREDITS: fare * len(route)},
            quotas=quotas,
            line=line,
            route=route,
            goal=goal.id,
            booty=bool(captured),
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for line in spare_lines(desk):
            start = desk.spelling(desk.worlds[line.world])
            for near in desk.starways.neighbours(line.world):
                if desk.worlds[near].owner == desk.me:
                    goal = desk.spelling(desk.worlds[near])
                    yield cls(relocate=str(line.design), from_=start, to=goal)
                    break


def _can_use_civilians(desk: Desk) -> bool:
    return not (desk.own.is_clan or desk.own.blackout)


def _captured(desk: Desk, line: LineRef) -> int:
    here = (each for each in desk.view.works.stored if each.world == line.world)
    return sum(each.captured and design_of(desk.rules, each) == line.design for each in here)
