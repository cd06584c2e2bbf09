"""Builds, from payment to the unit that leaves the plant."""

from collections.abc import Collection
from decimal import Decimal
from math import ceil

from loremaster.core.amounts import ZERO, total
from loremaster.core.events import Event, Verdict
from loremaster.core.inventing import given_name
from loremaster.core.names import fold
from loremaster.rulesets.fgc.economy.naming import drawn_name, names_in_use
from loremaster.rulesets.fgc.economy.plants import (
    CAPACITY,
    is_captured,
    plant_sites,
    plants_for,
    pool_of,
    retooling_price,
    working_plants,
)
from loremaster.rulesets.fgc.events.economy import (
    Abandoned,
    BuildLost,
    Delivery,
    PlantsSpent,
    Setback,
)
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.abandon import AbandonPlan
from loremaster.rulesets.fgc.orders.build_plan import BuildPlan
from loremaster.rulesets.fgc.orders.haul import PackPlan
from loremaster.rulesets.fgc.projects import Build
from loremaster.rulesets.fgc.state import Hull, Unit, World
from loremaster.rulesets.fgc.words import so_many


def start_builds(game: Game) -> None:
    for abandon in game.plans_of(AbandonPlan):
        labels = tuple(game.desks[abandon.faction].own.builds[tag].label for tag in abandon.tags)
        for tag in abandon.tags:
            game.state.factions[abandon.faction].builds.pop(tag, None)
        game.report(abandon, Verdict.DONE, Abandoned(builds=labels))
    for plan in game.plans_of(BuildPlan):
        if not plan.tag:
            token = game.covert.token("build", plan.key, role=plan.faction, count=plan.twin)
            plan.tag = f"b-{token[:6]}"
        build = plan.build.model_copy(update={"paid": plan.build.paid + total(plan.drawn.values())})
        if build.captured and build.owed:
            fp = build.bought_by(build.paid)
            build.count, build.fp, build.price = build.pieces(fp), fp, build.paid
        game.state.factions[plan.faction].builds[plan.tag] = build
    for faction, desk in game.desks.items():
        for world in plant_sites(desk):
            if any(is_captured(plant, desk.own.tech) for plant in world.improvements):
                _use_up_parts(game, faction, game.worlds[world.id])


def _use_up_parts(game: Game, faction: str, world: World) -> None:
    """A captured plant is spent by the first turn in which it is used (r.captured-plant)."""
    desk, purse = game.desks[faction], game.purses[faction]
    captured = [plant for plant in working_plants(desk, world) if is_captured(plant, desk.own.tech)]
    for kind in CAPACITY:
        plants = [plant for plant in captured if plant.kind == kind]
        pool = pool_of(game.desks[faction], kind, world, True)
        each = game.rules.economy.facilities[kind].capacity
        packing = (p.cost.get(pool, ZERO) for p in game.plans_of(PackPlan) if p.faction == faction)
        used = total(each * plant.share for plant in plants) - purse.has(pool) - total(packing)
        purse.post(pool, -purse.has(pool), "Unused, and lapsed", "fgc.build.capacity")
        if used > 0:
            spent = plants[: ceil(used / each)]
            for plant in spent:
                plant.spent = True
            price = len(spent) * retooling_price(game.rules, kind)
            event = PlantsSpent(
                place=world.hex, world=world.name, plants=so_many(len(spent), kind), price=price
            )
            game.journal.tell(faction, event)


def deliver_builds(game: Game, contested: Collection[str]) -> None:
    plans = {(plan.faction, plan.tag): plan for plan in game.plans_of(BuildPlan)}
    for faction in game.desks:
        own = game.state.factions[faction]
        own.builds = dict(sorted(own.builds.items()))
        yard = _Yard(game, faction, contested)
        for tag in list(own.builds):
            plan = plans.get((faction, tag))
            verdict, event = yard.advance(tag, plan)
            if plan:
                game.report(plan, verdict, event)
            # It went unpaid this turn and has had its outcome, so only news is worth telling.
            elif not isinstance(event, Delivery) or event.unit:
                game.journal.tell(faction, event)


class _Yard:
    """One faction's deliveries."""

    def __init__(self, game: Game, faction: str, contested: Collection[str]) -> None:
        self._game = game
        self._own = game.state.factions[faction]
        self._contested = contested
        self._names = names_in_use(self._own) if self._own.builds else set()

    def advance(self, tag: str, plan: BuildPlan | None) -> tuple[Verdict, Event]:
        build = self._own.builds[tag]
        world = self._game.worlds.get(build.world)
        guest = world and any(each.guest == self._own.id for each in world.improvements)
        if world is None or not (world.owner == self._own.id or guest):
            return self._write_off(tag, world, Setback.WORLD_LOST)
        setback = self._setback(build, world)
        if setback == Setback.PLANT_LOST:
            return self._write_off(tag, world, setback)

        finished = not setback and not build.owed
        fp = ZERO if setback else build.bought_by(build.paid) - build.delivered
        joined = self._earlier_part(build) if fp else None
        unit = self._deliver(tag, world, fp, joined) if fp > 0 or finished else None
        if finished:
            del self._own.builds[tag]
        elif plan and not plan.pools and not setback:
            was_contested = self._game.desks[plan.faction].view.hexes[world.hex].contested
            setback = Setback.CONTESTED if was_contested else Setback.IDLE
        event = Delivery(
            place=world.hex,
            world=world.name,
            build=build.label,
            tag=tag,
            paid=total(plan.drawn.values()) if plan else ZERO,
            owed=build.owed,
            finished=finished,
            unit=unit.name if unit else "",
            part=build.part(fp),
            fp=fp,
            joined=joined is not None,
            name_taken=build.name if unit and not joined and unit.name != build.name else "",
            short_of=plan.short_of if plan else "",
            setback=setback,
        )
        if not finished:
            return Verdict.UNDER_WAY, event
        return (Verdict.PARTLY if event.short_of else Verdict.DONE), event

    def _write_off(self, tag: str, world: World | None, why: Setback) -> tuple[Verdict, Event]:
        """Progress is lost with the site (r.capacity)."""
        build = self._own.builds.pop(tag)
        place, name = (world.hex, world.name) if world else ("", build.world)
        return Verdict.FAILED, BuildLost(place=place, world=name, build=build.label, setback=why)

    def _setback(self, build: Build, world: World) -> Setback | None:
        kinds = plants_for(build.arm, build.mobility)
        own = (each for each in world.improvements if world.operator(each) == self._own.id)
        plants = [plant for plant in own if plant.kind in kinds]
        if not plants:
            return Setback.PLANT_LOST
        if world.hex in self._contested:
            return Setback.CONTESTED
        return Setback.IDLE if all(p.offline_until >= self._game.turn for p in plants) else None

    def _earlier_part(self, build: Build) -> Unit | None:
        """The unit formed by earlier deliveries, if it is still at the plant and still as built."""
        unit = self._own.units.get(build.unit or "")
        if unit is None or unit.world != build.world or unit.engaged:
            return None
        as_built = (build.part(unit.full_fp), build.mobility, self._game.rules.forces.new_skill)
        return unit if (unit.type, unit.mobility, unit.skill) == as_built else None

    def _deliver(self, tag: str, world: World, fp: Decimal, unit: Unit | None) -> Unit:
        build = self._own.builds[tag]
        reason, rule = f"Built at {world.name}", "fgc.build.cost"
        if unit:
            unit.full_fp += fp
            self._game.change_fp(unit, fp, reason, rule)
        else:
            unit = Unit(
                name=self._name(tag, world),
                formation=build.formation,
                arm=build.arm,
                mobility=build.mobility,
                skill=self._game.rules.forces.new_skill,
                tech=build.tech,
                fp=fp,
                hex=world.hex,
                world=world.id,
            )
            self._game.add_unit(self._own.id, unit, f"build {tag}", reason, rule)
        unit.type = build.part(unit.full_fp)
        if build.mobility.warship:
            hulls = {fold(hull.name) for hull in unit.hulls}
            for _ in range(build.pieces(fp)):
                name = given_name(unit.name, hulls)
                hull = {"collars": build.collars, "design": build.design, "yard": build.yard}
                unit.hulls.append(Hull.model_validate({"name": name, "fp": build.step, **hull}))
        if not build.delivered:
            unit.shuttles = build.shuttles
        build.delivered += fp
        build.unit = unit.id
        return unit

    def _name(self, tag: str, world: World) -> str:
        build = self._own.builds[tag]
        if build.name:
            return given_name(build.name, self._names)
        # The name is published when the unit fights, so it must not be a hidden world's.
        stem = build.title if world.hidden else f"{world.name} {build.title}"
        lot = self._game.covert.lot("unit number", tag, role=self._own.id)
        return drawn_name(stem, lot, self._names)
