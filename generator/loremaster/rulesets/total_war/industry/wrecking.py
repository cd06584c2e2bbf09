"""Damaging and destroying factories (tw.factory.damage, tw.factory.destroy)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.events import Event, Verdict
from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import fold
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.choices import SalvageLine
from loremaster.rulesets.total_war.industry.designs import design_of, line_price
from loremaster.rulesets.total_war.industry.events import call_off
from loremaster.rulesets.total_war.industry.lines import store_line
from loremaster.rulesets.total_war.industry.order_research import LAB, plan_lab_razing
from loremaster.rulesets.total_war.industry.sites import claim_factory, find_factory
from loremaster.rulesets.total_war.orders.base import Plan, TwOrder
from loremaster.rulesets.total_war.words import Spot
from loremaster.rulesets.total_war.worlds import World


class FactoryHarmed(Event):
    kind = "factory_harmed"
    section = "Industry"
    world: str
    factory: str
    damage: int
    left: int


class FactoryDestroyed(Event):
    kind = "factory_destroyed"
    section = "Industry"
    world: str
    factory: str
    lines: int
    razed_by: str | None = None


class LineSalvaged(Event):
    kind = "line_salvaged"
    section = "Industry"
    world: str
    line: str | None


@dataclass(kw_only=True, eq=False)
class RazePlan(Plan):
    world: str
    factory: str


class Raze(TwOrder):
    """Destroy a factory, with troops that are at it and meet no enemy there. Or your own lab."""

    verb = "raze"
    example = "- raze: Tikonov\n  factory: ground"

    raze: Text
    """The world, or `lab`."""
    factory: Text | None = None
    """Its kind or id, if the world has several."""

    def plan(self, desk: Desk) -> Plan:
        if fold(self.raze) == LAB:
            return plan_lab_razing(self, desk)
        world = desk.world(self.raze, "raze")
        id_, factory = find_factory(world, self.factory, "factory" if self.factory else "raze")
        holder = world.holder(Spot.FACTORY)
        if holder != desk.me and not desk.relations.hostile(desk.me, holder):
            raise RefusalError("A treaty partner holds that factory.", "raze")
        here = (unit for unit in desk.forces.get(world.id, ()) if desk.gauge.ground(unit))
        manned = any(unit.at == Spot.FACTORY for unit in here)
        return RazePlan(
            order=self,
            faction=desk.me,
            key=f"raze {world.id} {id_}",
            summary=f"Raze a {factory.kind.noun} on {world.name}",
            rule="tw.factory.destroy",
            claims={f"raze {world.id}": f"this turn's one razing on {world.name}"}
            | claim_factory(world, id_),
            warnings=["It will fail unless your troops reach the factory this turn."]
            * (not manned),
            world=world.id,
            factory=id_,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for id_, units in desk.forces.items():
            world = desk.worlds[id_]
            if world.owner != desk.me and any(unit.at == Spot.FACTORY for unit in units):
                for factory in sorted(world.factories):
                    yield cls(raze=desk.spelling(world), factory=factory)


def apply_hits(game: Game) -> None:
    damage: Counter[tuple[str, bool]] = Counter()
    for hit in game.records.factory_hits:
        damage[hit.world, not hit.from_orbit] += hit.damage
    for (id_, on_the_ground), amount in sorted(damage.items()):
        _batter(game, game.worlds[id_], amount, spills=on_the_ground)


def _batter(game: Game, world: World, damage: int, *, spills: bool) -> None:
    """The most damaged first. Only damage from the ground goes on to a second factory."""
    lots = {id_: game.covert.lot("factory hit", world.id, id_) for id_ in world.factories}
    for id_ in sorted(lots, key=lambda each: (-world.factories[each].wounds, lots[each])):
        factory = world.factories[id_]
        left = max(1, game.rules.industry.factory_hp - factory.wounds)
        if damage >= left:
            holder = world.holder(Spot.FACTORY)
            saved = _destroy(game, world, id_, holder, None)
            if saved.line:
                game.tell([holder], saved)
        elif damage:
            factory.wounds += damage
            harmed = FactoryHarmed(
                place=world.id,
                world=world.name,
                factory=factory.kind.noun,
                damage=damage,
                left=left - damage,
            )
            game.announce(world.id, _witnesses(game, world), harmed)
        damage = max(0, damage - left) if spills else 0


def raze_factories(game: Game) -> None:
    def first(plan: RazePlan) -> tuple[bool, int]:
        holds = game.worlds[plan.world].holder(Spot.FACTORY) == plan.faction
        return not holds, game.covert.lot("razing", plan.world, plan.faction)

    for plan in sorted(game.plans_of(RazePlan), key=first):
        if obstacle := _obstacle(game, plan):
            call_off(game, plan, obstacle)
        else:
            saved = _destroy(
                game, game.worlds[plan.world], plan.factory, plan.faction, plan.faction
            )
            game.report(plan, Verdict.DONE, saved)


def _obstacle(game: Game, plan: RazePlan) -> str:
    world, there = game.worlds[plan.world], game.units_at(plan.world, Spot.FACTORY)
    holder = world.holder(Spot.FACTORY)
    if plan.factory not in world.factories:
        return "It was already destroyed."
    if not any(unit.faction == plan.faction and game.gauge.ground(unit) for unit in there):
        return "You had no ground troops at the factory."
    if (world.id, Spot.FACTORY) in game.records.battlefields:
        return "There was fighting at the factory."
    if any(game.relations.hostile(plan.faction, unit.faction) for unit in there):
        return "An enemy was at the factory."
    if holder != plan.faction and not game.relations.hostile(plan.faction, holder):
        return "A treaty partner holds the factory."
    return ""


def _destroy(
    game: Game, world: World, id_: str, salvager: str | None, razer: str | None
) -> LineSalvaged:
    rules, factory, saved = game.rules, world.factories.pop(id_), None
    finished = [line for line in factory.lines if line.ready <= game.turn]
    if salvager and len(factory.lines) > 1 and finished:
        cheapest = game.standing(salvager, world.id).salvage_line == SalvageLine.CHEAPEST
        designs = {design_of(rules, line): line for line in finished}
        ranked = sorted(designs, key=lambda design: (line_price(rules, design), design))
        saved = ranked[0 if cheapest else -1]
        store_line(game, salvager, world.id, designs[saved])
    ruin = FactoryDestroyed(
        place=world.id,
        factions=(razer,) if razer else (),
        world=world.name,
        factory=factory.kind.noun,
        lines=len(factory.lines),
        razed_by=razer,
    )
    game.announce(world.id, _witnesses(game, world), ruin)
    return LineSalvaged(place=world.id, world=world.name, line=str(saved) if saved else None)


def _witnesses(game: Game, world: World) -> list[str]:
    return [unit.faction for unit in game.units_at(world.id)]
