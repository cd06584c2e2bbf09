"""Repairing troops, ships and factories (twr.damaged-units)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import ZERO, Amount, percent_of, total
from loremaster.core.events import Event, Verdict
from loremaster.core.fields import Text, Texts
from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.industry.events import call_off, refund
from loremaster.rulesets.total_war.industry.sites import has_yard, held_factories
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan
from loremaster.rulesets.total_war.state import Faction
from loremaster.rulesets.total_war.words import CREDITS, Arm, Spot
from loremaster.rulesets.total_war.worlds import World

FACTORIES = "factories"


class RepairsMade(Event):
    kind = "repairs_made"
    mended: tuple[str, ...]
    missed: tuple[str, ...]
    refund: Amount


@dataclass(kw_only=True, eq=False)
class RepairPlan(Plan):
    units: dict[str, tuple[str, str, Decimal]]
    """By id, each one's name, world and price."""


@dataclass(kw_only=True, eq=False)
class MendPlan(Plan):
    world: str
    wounds: dict[str, int]
    """By factory, the HP that are paid for."""


class Repair(PaidOrder):
    """Restore lost HP in one turn, on a world of yours with no enemy in its system.

    Ships need a shipyard there, and get their own troops back too.
    """

    verb = "repair"
    example = "- repair: [1st Davion Guards, Task Force Sword]\n- repair: factories\n  at: Kathil"

    repair: Texts
    """Units, formations or `all at WORLD`, of which the unhurt are left out. Or `factories`."""
    at: Text | None = None
    """For `factories`, the world."""

    def plan(self, desk: Desk) -> Plan:
        if [fold(text) for text in self.repair] in ([FACTORIES], ["factory"]):
            return self._factories(desk)
        if self.at:
            raise RefusalError("“at” goes only with “repair: factories”.", "at")
        prices = {u.id: repair_price(desk, u) for u in desk.units(self.repair, "repair")}
        hurt = [desk.own.units[id_] for id_, price in prices.items() if price is not None]
        obstacles = {unit.id: repair_bar(desk, unit) for unit in hurt}
        if not (units := [unit for unit in hurt if not obstacles[unit.id]]):
            raise RefusalError(
                next(iter(obstacles.values()), "Nothing there is damaged."), "repair"
            )
        bills = {unit.id: (unit.name, unit.world, prices[unit.id] or ZERO) for unit in units}
        return RepairPlan(
            order=self,
            faction=desk.me,
            key=f"repair {' '.join(bills)}",
            summary=f"Repair {force_name(units)}",
            rule="tw.ship.crippled" if all(unit.hull for unit in units) else "tw.unit.maintenance",
            cost={CREDITS: total(price for _, _, price in bills.values())},
            claims=claims_on(units),
            warnings=[f"{text} It is left out." for text in obstacles.values() if text],
            units=bills,
        )

    def _factories(self, desk: Desk) -> Plan:
        if not self.at:
            raise RefusalError("Say on which world, with “at”.", "repair")
        world = held_factories(desk, self.at, "at")
        desk.own_world(self.at, "at")
        if not (wounds := {id_: f.wounds for id_, f in world.factories.items() if f.wounds}):
            raise RefusalError(f"No factory on {world.name} is damaged.", "at")
        return MendPlan(
            order=self,
            faction=desk.me,
            key=f"repair factories {world.id}",
            summary=f"Repair the factories on {world.name}",
            rule="tw.factory.damage",
            cost={CREDITS: desk.rules.industry.factory_repair * sum(wounds.values())},
            claims={f"repair {world.id}": f"the repair of the factories on {world.name}"},
            world=world.id,
            wounds=wounds,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for world in desk.holdings:
            for unit in desk.forces.get(world.id, ()):
                if repair_price(desk, unit) is not None:
                    yield cls(repair=(desk.unit_spelling(unit),))
            if any(factory.wounds for factory in world.factories.values()):
                yield cls(repair=(FACTORIES,), at=desk.spelling(world))


def repair_bar(desk: Desk, unit: Unit) -> str:
    world = desk.worlds[unit.world]
    if world.owner != desk.me:
        return f"{unit.name} is not at a world of yours."
    if unit.hull and not has_yard(world, desk.me, desk.turn):
        return f"{unit.name} needs a shipyard, and you have none on {world.name}."
    return ""


def repair_price(desk: Desk, unit: Unit) -> Decimal | None:
    """None if it is whole."""
    gauge, gone = desk.gauge, _lost_troops(desk.gauge, desk.own, unit)
    hull_wounds = unit.hull.wounds if unit.hull else 0
    if not (gone or hull_wounds or any(each.wounds for each in unit.battalions)):
        return None
    worth = total(map(gauge.battalion_price, gone))
    for each, full in zip(unit.battalions, gauge.full_hps(unit), strict=True):
        worth += gauge.battalion_price(each) * min(each.wounds, full) / full
    if hull_wounds:
        ship = gauge.ship(unit)
        worth += ship.price * min(hull_wounds, ship.hp) / ship.hp
    return Decimal(int(percent_of(worth, desk.rules.industry.repair)))


def _lost_troops(gauge: Gauge, own: Faction, unit: Unit) -> list[Battalion]:
    """What a ship lacks of its complement. A prize keeps whatever marines it has."""
    aboard = Counter(gauge.troop(each).arm == Arm.FIGHTER for each in unit.battalions)
    lost = []
    for each in gauge.complement(unit.hull.type, own) if unit.hull else ():
        aboard[flies := gauge.troop(each).arm == Arm.FIGHTER] -= 1
        lost += [each] * (aboard[flies] < 0)
    return lost


def make_repairs(game: Game) -> None:
    for plan in game.plans_of(RepairPlan):
        mended, missed, back = [], [], ZERO
        for id_, (name, world, price) in plan.units.items():
            units = game.units(plan.faction, [id_])
            if units and _undisturbed(game, units[0], game.worlds[world]):
                _restore(game, units[0], plan)
                mended.append(name)
            else:
                missed.append(name)
                back += price
        refund(game, plan, back)
        verdict = Verdict.FAILED if not mended else Verdict.PARTLY if missed else Verdict.DONE
        game.report(plan, verdict, RepairsMade(mended=mended, missed=missed, refund=back))
    for mend in game.plans_of(MendPlan):
        _mend(game, mend)


def _undisturbed(game: Game, unit: Unit, world: World) -> bool:
    stayed = (
        unit.world == world.id and unit.id not in game.records.fought | game.records.harm.keys()
    )
    docked = not unit.hull or has_yard(world, unit.faction, game.turn)
    return stayed and docked and _is_quiet(game, world, unit.faction)


def _is_quiet(game: Game, world: World, faction: str) -> bool:
    return world.owner == faction and not game.threatened(world.id, faction)


def _restore(game: Game, unit: Unit, plan: Plan) -> None:
    # A ship's experience is that of its troops, so replacements share it (tw.ship.integral).
    stars = min((each.stars for each in unit.battalions), default=0)
    for each in _lost_troops(game.gauge, game.factions[unit.faction], unit):
        each.stars = stars
        game.add_battalion(unit, each, plan.summary, plan.rule)
    for each in unit.battalions:
        each.wounds = 0
    if unit.hull:
        unit.hull.wounds = 0


def _mend(game: Game, plan: MendPlan) -> None:
    world = game.worlds[plan.world]
    held = world.holder(Spot.FACTORY) == plan.faction and _is_quiet(game, world, plan.faction)
    if not held or plan.wounds.keys() - world.factories.keys():
        call_off(game, plan, "An enemy was in the system, or a factory was lost.")
        return
    for id_, paid in plan.wounds.items():
        world.factories[id_].wounds -= paid
    mended = (f"the factories on {world.name}",)
    game.report(plan, Verdict.DONE, RepairsMade(mended=mended, missed=(), refund=ZERO))
