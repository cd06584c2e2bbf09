"""Phase 11 begins with fire from afar: bombardment, then artillery."""

from collections.abc import Sequence
from itertools import cycle, islice

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.combat.bodies import Body, troops
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.defences import absorb, dug_in, is_fortified
from loremaster.rulesets.total_war.combat.events import After, BattleType, Salvo, Sequel
from loremaster.rulesets.total_war.combat.harm import strike
from loremaster.rulesets.total_war.combat.interface import pd_fire
from loremaster.rulesets.total_war.combat.report import publish
from loremaster.rulesets.total_war.combat.warships import salvo
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.income import depopulate
from loremaster.rulesets.total_war.movement.events import Hitch, tell_where
from loremaster.rulesets.total_war.orders.attack import INDUSTRY, BombardPlan, ShellPlan
from loremaster.rulesets.total_war.records import FactoryHit
from loremaster.rulesets.total_war.words import Arm, Spot, Vessel


class Bombarded(Event):
    kind = "bombarded"
    section = "Battles"
    world: str
    salvos: tuple[Salvo, ...]
    hp_lost: int
    population_lost: int


def bombard_worlds(game: Game) -> None:
    """tw.ship.bombardment."""
    for mission in game.missions:
        if isinstance(plan := mission.plan, BombardPlan):
            force = game.force(mission)
            ships = [unit for unit in force if game.gauge.is_a(unit, Vessel.WARSHIP)]
            if ships:
                _bombard(game, plan, ships)
                if game.relations.hostile(plan.faction, game.worlds[plan.target].owner):
                    pd_fire(game, plan.target, [Body(ship, [], hull=True) for ship in ships], [])
            verdict, hitch = (Verdict.DONE, Hitch.NONE) if ships else (Verdict.FAILED, Hitch.GONE)
            tell_where(game, plan, verdict, plan.target, game.force(mission), hitch)


def _bombard(game: Game, plan: BombardPlan, ships: Sequence[Unit]) -> None:
    world, gauge, rules = game.worlds[plan.target], game.gauge, game.rules.ships
    enemy = [
        u
        for u in game.units_at(world.id)
        if not u.at.in_space and game.relations.hostile(plan.faction, u.faction)
    ]
    before, salvos, killed = sum(map(gauge.hp, enemy)), [], 0
    for ship in ships:
        marks = list(islice(cycle(plan.marks), rules.attacks))
        for mark in marks:
            salvos.append(shot := salvo(game, ship, Spot.ORBIT, mark, gauge.guns(ship)))
            if mark == INDUSTRY:
                game.records.factory_hits.append(
                    FactoryHit(world.id, plan.faction, shot.damage, True)
                )
            elif targets := [u for u in enemy if game.unit(u.id) and mark in (u.at, u.name)]:
                soaked = (
                    absorb(game, world.id, shot.damage)
                    if is_fortified(game, world.id, targets)
                    else 0
                )
                strike(game, dug_in(game, targets), shot.damage - soaked, plan.faction)
        if Spot.CITY in marks:
            killed += depopulate(game.rules, world, int(gauge.guns(ship) / rules.population_share))
    sides = tuple(side for side in (plan.faction, world.owner) if side)
    lost = max(0, before - sum(map(gauge.hp, enemy)))
    news = Bombarded(
        place=world.id,
        factions=sides,
        world=world.name,
        salvos=tuple(salvos),
        hp_lost=lost,
        population_lost=killed,
    )
    game.announce(world.id, sides, news)


def fire_artillery(game: Game) -> None:
    """tw.combat.artillery. Who can fire is settled before any does."""
    ready = {plan: _guns(game, plan) for plan in game.plans_of(ShellPlan)}
    for plan in sorted(ready, key=lambda plan: game.covert.lot("artillery", plan.key)):
        there = [
            u for u in game.units_at(plan.world, plan.target) if u.id not in game.records.safcon
        ]
        enemy = [unit for unit in there if game.relations.hostile(plan.faction, unit.faction)]
        assaulted = game.relations.hostile(
            plan.faction, game.worlds[plan.world].holder(plan.target)
        )
        friends = [
            u for u in there if assaulted and game.relations.friendly(plan.faction, u.faction)
        ]
        guns, targets = ready[plan], enemy or friends
        if guns and targets:
            bout = Bout(
                game=game,
                world=plan.world,
                at=plan.target,
                type=BattleType.ARTILLERY,
                attackers=guns,
                defenders=dug_in(game, enemy) if enemy else troops(friends),
                fortified=is_fortified(game, plan.world, enemy),
                after=[After(what=Sequel.FRIENDLY_FIRE)] * (not enemy),
            )
            fight(bout)
            publish(bout)
        hitch = Hitch.NONE if guns and targets else Hitch.NO_TARGET if guns else Hitch.UNDER_ATTACK
        verdict = Verdict.DONE if guns and enemy else Verdict.FAILED
        tell_where(game, plan, verdict, plan.world, game.units(plan.faction, plan.units), hitch)


def _guns(game: Game, plan: ShellPlan) -> list[Body]:
    return [
        Body(unit, vehicles)
        for unit in game.units(plan.faction, plan.units)
        if (vehicles := game.gauge.of_arm(unit, Arm.VEHICLE))
        if not any(
            game.relations.hostile(plan.faction, u.faction)
            for u in game.units_at(unit.world, unit.at)
        )
    ]
