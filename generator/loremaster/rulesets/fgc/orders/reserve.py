"""Forces that wait to be called: ready reserves and patrols."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from loremaster.core import hexgrid
from loremaster.core.amounts import cents, total
from loremaster.core.fields import Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.routes import Route, find_route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.movement.travel import reach
from loremaster.rulesets.fgc.orders.base import Expense, Plan, RepeatableOrder
from loremaster.rulesets.fgc.orders.choices import free_units, legal, unit_spelling
from loremaster.rulesets.fgc.orders.march import by_hex, force_name, require_free
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import MP, Passage, WorldClass


@dataclass(kw_only=True, eq=False)
class ReservePlan(Plan):
    expense: Expense = Expense.MOVEMENT
    hex: str
    offensive: bool
    routes: dict[str, Route]
    """By unit."""


@dataclass(kw_only=True, eq=False)
class PatrolPlan(Plan):
    units: list[str]
    hexes: tuple[str, ...]
    """Its own first."""


def _free(desk: Desk, names: Sequence[str], field: str) -> list[Unit]:
    units = desk.units(names, field)
    require_free(desk, units, field)
    if odd := [unit for unit in units if not unit.in_line]:
        raise RefusalError(f"{force_name(odd)} cannot be given this duty.", field)
    return units


def relief_route(desk: Desk, territory: Territory, unit: Unit, goal: str) -> Route | None:
    """A way there in one turn that meets no hostile hex or blockade, if there is one."""
    spare = reach(desk.rules, [unit]) - hexgrid.distance(unit.hex, goal)
    homeworlds = desk.rules.map.homeworlds
    if spare < 0 or homeworlds.holds(unit.hex) != homeworlds.holds(goal):
        return None
    route = find_route(territory, [unit.hex, goal], spare)
    shut = len(route) > 1 and any(map(desk.blockaded, route))
    return None if shut or territory.hostile(route[1:-1]) else route


class Reserve(RepeatableOrder):
    """Pay now for units to join a fight if your side is outnumbered. They defend nothing else."""

    verb = "reserve"
    example = "- reserve: 1st Kathil Uhlans\n  for: Tikonov"

    reserve: Texts
    """Units, formations, or `all at` a world or hex."""
    for_: Text
    """The hex, or a world in it. They join its defence if it is friendly, and else the attack."""

    def plan(self, desk: Desk) -> ReservePlan:
        units, (hex_id, world) = together(
            lambda: _free(desk, self.reserve, "reserve"), lambda: desk.place(self.for_, "for")
        )
        worlds = [world] if world else desk.worlds_in(hex_id)
        offensive = not any(desk.is_friend(each.owner) for each in worlds)
        territory = Territory.as_known(desk, Passage.ATTACK if offensive else Passage.MOVE)
        found = {unit.id: relief_route(desk, territory, unit, hex_id) for unit in units}
        if far := [unit for unit in units if not found[unit.id]]:
            raise RefusalError(
                f"{force_name(far)} cannot reach hex {hex_id} in a turn without meeting a "
                "hostile hex or a blockade.",
                "reserve",
            )
        routes = {id_: route for id_, route in found.items() if route}
        rate = desk.rules.movement.mp_per_fp_hex
        kind = "offensive" if offensive else "defensive"
        return ReservePlan(
            order=self,
            faction=desk.me,
            key=f"reserve {hex_id} {' '.join(routes)}",
            summary=f"Hold {force_name(units)} in {kind} reserve for hex {hex_id}",
            rule=f"fgc.move.{kind}-reserve",
            cost={MP: total(cents(u.fp * (len(routes[u.id]) - 1) * rate) for u in units)},
            claims={unit.id: unit.name for unit in units},
            pinned=self.model_copy(
                update={"reserve": tuple(routes), "for_": world.id if world else hex_id}
            ),
            hex=hex_id,
            offensive=offensive,
            routes=routes,
        )


class Patrol(RepeatableOrder):
    """Have units that can jump answer an attack anywhere in their hex, or in one next to it."""

    verb = "patrol"
    example = "- patrol: FSS Intrepid\n  also: Kathil\n  repeat: yes"

    patrol: Texts
    """Units or formations, all in one hex."""
    also: Text | None = None
    """A second hex, or a world in it, next to theirs."""

    def plan(self, desk: Desk) -> PatrolPlan:
        units = _free(desk, self.patrol, "patrol")
        if slow := [unit for unit in units if not unit.mobility.jumps]:
            raise RefusalError(f"{force_name(slow)} cannot jump, and so cannot patrol.", "patrol")
        if len(by_hex(units)) > 1:
            raise RefusalError("They are in several hexes. Give each its own order.", "patrol")
        here = units[0].hex
        also = desk.place(self.also, "also")[0] if self.also else here
        if hexgrid.distance(here, also) > 1:
            raise RefusalError(f"Hex {also} is not next to theirs, {here}.", "also")
        ids, hexes = [unit.id for unit in units], tuple(dict.fromkeys((here, also)))
        return PatrolPlan(
            order=self,
            faction=desk.me,
            key=f"patrol {' '.join(ids)}",
            summary=f"Patrol {listing(hexes)} with {force_name(units)}",
            rule="fgc.order.patrol",
            claims={unit.id: unit.name for unit in units},
            pinned=self.model_copy(update={"patrol": tuple(ids), "also": self.also and also}),
            units=ids,
            hexes=hexes,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        held = {world.hex: world for world in desk.holdings if world.status != WorldClass.MEMBER}
        candidates = (
            cls(patrol=(unit_spelling(desk, unit),), also=desk.spelling(held[near]))
            for unit in free_units(desk)
            if unit.mobility.jumps
            for near in [h for h in hexgrid.neighbours(unit.hex) if h in held][:1]
        )
        return legal(desk, candidates)
