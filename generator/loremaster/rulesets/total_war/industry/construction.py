"""Starting and finishing work on factories and lines."""

from collections.abc import Sequence

from loremaster.core.amounts import show
from loremaster.core.events import Event
from loremaster.core.names import slug
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.designs import Design, design_of
from loremaster.rulesets.total_war.industry.events import begun, call_off
from loremaster.rulesets.total_war.industry.gates import shell_bar
from loremaster.rulesets.total_war.industry.lines import idle_lines, store_line
from loremaster.rulesets.total_war.industry.order_construct import (
    ConvertPlan,
    FactoryPlan,
    LinePlan,
    SitePlan,
    UpgradePlan,
)
from loremaster.rulesets.total_war.industry.order_lines import RetoolPlan
from loremaster.rulesets.total_war.industry.plant import Factory, Line
from loremaster.rulesets.total_war.industry.sites import room
from loremaster.rulesets.total_war.words import Spot


class WorksOpened(Event):
    kind = "works_opened"
    section = "Industry"
    world: str
    finished: tuple[str, ...]


def start_construction(game: Game) -> None:
    ready = game.rules.next_production_turn(game.turn)
    for conversion in game.plans_of(ConvertPlan):
        if factory := _site(game, conversion, conversion.factory):
            for line in factory.lines:
                store_line(game, conversion.faction, conversion.world, line)
            factory.kind, factory.size = conversion.kind, min(game.rules.industry.classes)
            factory.ready, factory.lines = ready, _new_lines(conversion.lines, ready)
            begun(game, conversion, conversion.world)
    for upgrade in game.plans_of(UpgradePlan):
        if factory := _site(game, upgrade, upgrade.factory):
            factory.upgrade_ready = ready
            factory.lines += _new_lines(upgrade.lines, ready)
            begun(game, upgrade, upgrade.world)
    for plan in game.plans_of(LinePlan):
        if factory := _with_room(game, plan):
            factory.lines += _new_lines(plan.lines, ready)
            begun(game, plan, plan.world)
        else:
            call_off(game, plan, "No factory there had room for it.")
    _start_shells(game, ready)


def _site(game: Game, plan: SitePlan, id_: str) -> Factory | None:
    world = game.worlds[plan.world]
    if world.holder(Spot.FACTORY) == plan.faction and id_ in world.factories:
        return world.factories[id_]
    call_off(game, plan, "You no longer hold the factory.")
    return None


def _with_room(game: Game, plan: LinePlan) -> Factory | None:
    world = game.worlds[plan.world]
    held = sorted(world.factories.items()) if world.holder(Spot.FACTORY) == plan.faction else []
    return next((f for _, f in held if f.kind == plan.kind and room(game.rules, f)), None)


def _new_lines(designs: Sequence[Design], ready: int) -> list[Line]:
    return [Line(product=each.product, make=each.make, ready=ready) for each in designs]


def _start_shells(game: Game, ready: int) -> None:
    plans = game.plans_of(FactoryPlan)
    for plan in sorted(plans, key=lambda each: (each.kind, each.lines)):
        world = game.worlds[plan.world]
        if world.owner not in (plan.faction, plan.partner or plan.faction):
            call_off(game, plan, "The world has changed hands.")
        elif obstacle := plan.partner and _disagreement(game, plan, plan.partner, plans):
            call_off(game, plan, obstacle)
        else:
            if world.owner == plan.faction:
                world.factories[slug(plan.kind, world.factories)] = Factory(
                    kind=plan.kind,
                    size=min(game.rules.industry.classes),
                    ready=ready,
                    lines=_new_lines(plan.lines, ready),
                )
            begun(game, plan, plan.world)


def _disagreement(game: Game, plan: FactoryPlan, partner: str, plans: list[FactoryPlan]) -> str:
    """tw.factory.allied. Both sides' orders give the same answer."""
    wanted = (partner, plan.faction, plan.world, plan.kind, plan.lines)
    twin = next(
        (p for p in plans if (p.faction, p.partner, p.world, p.kind, p.lines) == wanted), None
    )
    if not game.relations.friendly(plan.faction, partner):
        return "The alliance has ended."
    if not twin:
        return "Your ally did not give and pay for the same order."
    if (paid := plan.price + twin.price) != plan.whole:
        return f"Together you offered {show(paid)} credits, and the price is {show(plan.whole)}."
    builders = (game.factions[side] for side in (plan.faction, partner))
    barred = all(shell_bar(game.rules, each, plan.kind, plan.lines) for each in builders)
    return "Neither of you can build it." if barred else ""


def start_retooling(game: Game) -> None:
    ready = game.rules.next_production_turn(game.turn)
    for plan in game.plans_of(RetoolPlan):
        idle = idle_lines(game, plan.faction, plan.line.world)
        if line := next((f.line for f in idle if f.design == plan.line.design), None):
            line.product, line.make, line.ready = plan.design.product, plan.design.make, ready
            begun(game, plan, plan.line.world)
        else:
            call_off(game, plan, "No such line was left free.")


def finish_construction(game: Game) -> None:
    """What is due next turn is finished now, so that it can be given orders."""
    due = range(1, game.turn + 2)
    for world in game.worlds.values():
        finished = []
        for _, factory in sorted(world.factories.items()):
            if factory.ready in due:
                factory.ready = 0
                finished.append(f"a {factory.kind.noun}")
            if factory.upgrade_ready in due:
                factory.size = game.rules.industry.next_class(factory.size) or factory.size
                factory.upgrade_ready = 0
                finished.append(f"the upgrade of a {factory.kind.noun} to class {factory.size}")
            for line in factory.lines:
                if line.ready in due:
                    line.ready = 0
                    finished.append(f"a line for {design_of(game.rules, line)}")
        if finished:
            opened = WorksOpened(place=world.id, world=world.name, finished=tuple(finished))
            game.tell([world.holder(Spot.FACTORY)], opened)
