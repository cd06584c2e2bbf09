"""The order that sets lines to work (tw.factory.output)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field

from loremaster.core.amounts import show, total
from loremaster.core.fields import Quantity, Text, Whole
from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold, listing
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.designs import (
    Design,
    batch_size,
    read_design,
    unit_price,
)
from loremaster.rulesets.total_war.industry.gates import new_design, product_bar, require
from loremaster.rulesets.total_war.industry.lines import (
    Fitted,
    line_quotas,
    lines_by_world,
    own_lines,
)
from loremaster.rulesets.total_war.industry.sites import held_factories
from loremaster.rulesets.total_war.orders.base import Plan, RepeatableOrder
from loremaster.rulesets.total_war.words import CREDITS

RULE = "tw.factory.output"
ALL = "all"


@dataclass(kw_only=True, eq=False)
class BuildPlan(Plan):
    design: Design | None
    """None for every line that is left idle."""
    world: str | None
    count: int
    name: str
    limit: Decimal | None


class Build(RepeatableOrder):
    """Order units from your lines in a production turn. They are at the factory next turn.

    With `repeat` it waits for each production turn.
    """

    verb = "build"
    example = (
        "- build: heavy mech\n  count: 2\n  name: 3rd Kathil Uhlans\n- build: all\n  repeat: yes"
    )

    build: Text
    """A type, with its make if need be. Or `all`: every idle line, paid last from what is left."""
    count: Annotated[Whole, Field(ge=1)] = 1
    """How many battalions, squadrons or ships."""
    at: Text | None = None
    """The world. Without it, the lines on your most loyal worlds are used."""
    name: Text | None = None
    """What to call the new regiment or ship. Troops built on one world under one name form one."""
    limit: Quantity | None = None
    """The most credits that `all` may spend."""

    def plan(self, desk: Desk) -> Plan:
        if not self.repeat:
            desk.require_production_turn("build")
        world = held_factories(desk, self.at, "at") if self.at else None
        lines = lines_by_world(desk).get(world.id, ()) if world else own_lines(desk)
        where, id_ = (f" on {world.name}", world.id) if world else ("", None)
        design = None if fold(self.build) == ALL else self._design(desk, lines, where)
        plan = BuildPlan(
            order=self,
            faction=desk.me,
            key=f"build {design or ALL} {self.count} {id_}",
            summary=f"Build {self.count} {design}{where}",
            rule=RULE,
            pinned=self.model_copy(update={"build": design.in_full if design else ALL, "at": id_}),
            design=design,
            world=id_,
            count=self.count,
            name=self.name or "",
            limit=self.limit,
        )
        if design:
            self._price(desk, plan, design, [f for f in lines if f.design == design], where)
        else:
            self._run_all(desk, plan, lines, where)
        return plan

    def _design(self, desk: Desk, lines: Sequence[Fitted], where: str) -> Design:
        product, make = read_design(desk.rules, self.build, "build")
        found = {f.design for f in lines if f.design.product == product}
        found = {design for design in found if make in (None, design.make)}
        if not found:
            have = listing(sorted({str(f.design) for f in lines}))
            hint = f" Yours make {have}." if have else " Add one with “construct”."
            wanted = Design(product, make) if make else product
            raise RefusalError(f"You have no {wanted} line{where}.{hint}", "build")
        usual = new_design(desk, self.build, "build")
        if len(found) > 1 and usual not in found:
            makes = listing(sorted(f"“{design.in_full}”" for design in found), "or")
            raise RefusalError(f"Say which make: {makes}.", "build")
        design = usual if usual in found else found.pop()
        require(product_bar(desk.rules, desk.own, design), "build")
        return design

    def _price(
        self, desk: Desk, plan: BuildPlan, design: Design, lines: Sequence[Fitted], where: str
    ) -> None:
        if self.limit is not None:
            raise RefusalError("“limit” goes only with “build: all”.", "limit")
        size, producing = batch_size(desk.rules, design), desk.rules.is_production_turn(desk.turn)
        idle = size * sum(f.idle for f in lines)
        if desk.resuming is not None:
            # An old order takes whatever lines the new ones leave, and so needs no quota.
            plan.count = min(self.count, idle)
        elif self.count > (most := idle if producing else size * len(lines)):
            why = " The rest are unfinished or busy." if most < size * len(lines) else ""
            message = f"Your {design} lines{where} can build {most} at once.{why}"
            raise RefusalError(message, "count" if most else "build")
        elif producing:
            plan.quotas = line_quotas(desk, design, plan.world, -(-self.count // size))
        if producing:
            plan.cost = {CREDITS: unit_price(desk.rules, desk.own, design) * plan.count}

    def _run_all(self, desk: Desk, plan: BuildPlan, lines: Sequence[Fitted], where: str) -> None:
        if self.count != 1 or self.name:
            raise RefusalError("“build: all” takes no “count” or “name”.", "build")
        if not lines:
            raise RefusalError(f"You have no lines{where}. Add one with “construct”.", "build")
        rules = desk.rules
        usable = (f.design for f in lines if f.idle and not product_bar(rules, desk.own, f.design))
        most = total(unit_price(rules, desk.own, d) * batch_size(rules, d) for d in usable)
        most = most if self.limit is None else min(most, self.limit)
        plan.summary = f"Run every idle line{where}, for up to {show(most)} credits"
        plan.claims = {f"all lines {plan.world}": f"every idle line{where}"}

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        waits = not desk.rules.is_production_turn(desk.turn)
        yield cls(build=ALL, repeat=True)
        for world, design in dict.fromkeys((f.world.id, f.design) for f in own_lines(desk)):
            yield cls(build=str(design), at=desk.spelling(desk.worlds[world]), repeat=waits)
