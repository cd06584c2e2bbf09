"""Packing an improvement or a yardship's yard, and unpacking it (fgc.move.infrastructure)."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import ZERO, cents, percent_of
from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import revenue, stoppage_in
from loremaster.rulesets.fgc.economy.plants import CAPACITY, is_captured, pool_of
from loremaster.rulesets.fgc.orders.base import Expense, FgcOrder, Plan
from loremaster.rulesets.fgc.orders.choices import legal, unit_spelling
from loremaster.rulesets.fgc.orders.improve import check_room_for_ic
from loremaster.rulesets.fgc.orders.sites import hosted_site
from loremaster.rulesets.fgc.orders.unit_work import one_unit, work_claim
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Improvement, Unit, World
from loremaster.rulesets.fgc.words import CYCLICAL_MP, RP, Facility, WorldClass

RULE = "fgc.move.infrastructure"


@dataclass(kw_only=True, eq=False)
class PackPlan(Plan):
    world: str
    improvement: Improvement
    """As the turn opened."""
    ship: str = ""


@dataclass(kw_only=True, eq=False)
class UnpackPlan(Plan):
    unit: str
    world: str


@dataclass(kw_only=True, eq=False)
class MendPlan(Plan):
    expense: Expense = Expense.REPAIR
    unit: str


def bulk(rules: Rules, improvement: Improvement) -> Decimal:
    return rules.economy.facilities[improvement.kind].price or rules.works.unpriced_bulk


def yard_of(unit: Unit) -> Decimal:
    """A unit unpacks one yard, however many it carries."""
    return max((hull.yard for hull in unit.hulls), default=ZERO)


def mend_cargo(desk: Desk, order: FgcOrder, unit: Unit) -> MendPlan:
    """fgc.repair.infrastructure."""
    if unit.fp == unit.full_fp:
        raise RefusalError(f"{unit.name} is undamaged.", "repair")
    return MendPlan(
        order=order,
        faction=desk.me,
        key=f"repair {unit.id}",
        summary=f"Repair {unit.name}",
        rule="fgc.repair.infrastructure",
        cost={RP: cents(percent_of(unit.full_fp, desk.rules.works.repair_percent))},
        claims=work_claim(unit),
        unit=unit.id,
    )


class Pack(FgcOrder):
    """Take an improvement offline, to move it from next turn as a transported unit."""

    verb = "pack"
    example = "- pack: military factory\n  at: Kathil"

    pack: Text
    """The kind of improvement, or the name of an unpacked yardship."""
    at: Text | None = None
    """For an improvement: its world."""

    def plan(self, desk: Desk) -> PackPlan:
        ship = None if self.at else self._ship(desk)
        world = hosted_site(desk, (ship.unpacked_at if ship else self.at) or "", "at")
        own = [each for where, each in desk.facilities if where is world and not each.fixed]
        kind = Facility.SY if ship else self._kind()
        found = [each for each in own if each.kind == kind and each.afloat == bool(ship)]
        if not found:
            raise RefusalError(f"You have no {kind} at {world.name} that can be packed.", "pack")
        chosen = max(found, key=lambda each: (each.spent, each.offline_until))
        claim = {ship.id: ship.name} if ship else {f"pack {world.id} {kind}": f"the {kind} there"}
        return PackPlan(
            order=self,
            faction=desk.me,
            key=f"pack {world.id} {ship.id if ship else kind}",
            summary=f"Pack {f'the yard of {ship.name}' if ship else f'the {kind}'} at {world.name}",
            rule=RULE,
            expense=Expense.UPKEEP,
            cost=_output(desk, world, chosen),
            claims=claim,
            world=world.id,
            improvement=chosen,
            ship=ship.id if ship else "",
        )

    def _kind(self) -> Facility:
        try:
            return Facility.read(self.pack)
        except ValueError as error:
            raise RefusalError(f"With “at”, “pack” {error}.", "pack") from None

    def _ship(self, desk: Desk) -> Unit:
        with suppress(ValueError):
            raise RefusalError(f"Say with “at” where the {Facility.read(self.pack)} is.", "pack")
        unit = one_unit(desk, self.pack, "pack")
        if not unit.unpacked_at:
            raise RefusalError(f"{unit.name} has no yard unpacked.", "pack")
        return unit


def _output(desk: Desk, world: World, improvement: Improvement) -> dict[str, Decimal]:
    """It is offline for the whole turn, so it gives back what it gave as the turn opened."""
    if improvement.offline_until >= desk.turn:
        return {}
    rules, cost = desk.rules, {}
    if world.owner == desk.me and not stoppage_in(desk, world.hex):
        cost[RP] = revenue(rules, improvement)
    if improvement.kind in CAPACITY and not improvement.spent:
        pool = pool_of(desk, improvement.kind, world, is_captured(improvement, desk.own.tech))
        cost[pool] = cents(rules.economy.facilities[improvement.kind].capacity * improvement.share)
    if improvement.kind == Facility.RS and not desk.own.mercenary:
        cost[CYCLICAL_MP] = cents(rules.movement.cyclical_pool.per_recharge_station)
    return {resource: amount for resource, amount in cost.items() if amount}


class Unpack(FgcOrder):
    """Spend the turn setting up a packed improvement, or a yardship's yard, where it is."""

    verb = "unpack"
    example = "- unpack: Kathil military factory\n  at: Novaya Zemlya"

    unpack: Text
    """The unit."""
    at: Text | None = None
    """A world in its hex: yours, or one where you have passage. Left out, the one it is on."""

    def plan(self, desk: Desk) -> UnpackPlan:
        unit = one_unit(desk, self.unpack, "unpack")
        if not (unit.cargo or (yard_of(unit) and not (unit.unpacked_at or unit.recovering))):
            raise RefusalError(f"{unit.name} has nothing to unpack.", "unpack")
        if unit.cargo and unit.fp < unit.full_fp:
            raise RefusalError(f"{unit.name} is damaged. Order “repair” first.", "unpack")
        if not (place := self.at or unit.world):
            raise RefusalError(f"{unit.name} is in space. Name a world with “at”.", "unpack")
        world = hosted_site(desk, place, "at")
        if world.hex != unit.hex:
            raise RefusalError(f"{unit.name} must first move to hex {world.hex}.", "at")
        claims = {unit.id: unit.name, **work_claim(unit)}
        if unit.cargo and world.status == WorldClass.MEMBER:
            raise RefusalError(f"{world.name} is a member world, which holds no improvement.", "at")
        if unit.cargo and unit.cargo.kind == Facility.IC:
            check_room_for_ic(desk, world)
            claims[f"ic {world.hex}"] = f"the one place for an IC in hex {world.hex}"
        return UnpackPlan(
            order=self,
            faction=desk.me,
            key=f"unpack {unit.id}",
            summary=f"Unpack {unit.name} at {world.name}",
            rule=RULE if unit.cargo else "fgc.build.yardship-unpack",
            claims=claims,
            unit=unit.id,
            world=world.id,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        packed = (unit for _, unit in sorted(desk.own.units.items()) if unit.cargo or yard_of(unit))
        return legal(desk, (cls(unpack=unit_spelling(desk, unit)) for unit in packed))
