"""Phase 11 begins with fire from afar: bombardment, then artillery."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle, islice

from loremaster.core.events import Event, Verdict
from loremaster.rulesets.total_war.combat.batteries import pd_fire
from loremaster.rulesets.total_war.combat.bodies import Body, living, standing_bodies
from loremaster.rulesets.total_war.combat.bonuses import mourning
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.contact import in_play
from loremaster.rulesets.total_war.combat.defences import absorb, dug_in, is_fortified
from loremaster.rulesets.total_war.combat.events import After, BattleType, Salvo, Sequel
from loremaster.rulesets.total_war.combat.harm import strike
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
    """tw.ship.bombardment. The defences answer each faction once, however many orders it gave."""
    fired: dict[tuple[str, str], list[Unit]] = defaultdict(list)
    missions = [each for each in game.missions if isinstance(each.plan, BombardPlan)]
    for mission in sorted(missions, key=lambda each: game.covert.lot("bombard", each.plan.key)):
        plan, force = mission.plan, game.force(mission)
        assert isinstance(plan, BombardPlan)
        if ships := [unit for unit in force if game.gauge.is_a(unit, Vessel.WARSHIP)]:
            _bombard(game, plan, ships)
            fired[plan.target, plan.faction] += ships
        verdict, hitch = (Verdict.DONE, Hitch.NONE) if ships else (Verdict.FAILED, Hitch.GONE)
        tell_where(game, plan, verdict, plan.target, force, hitch)
    for (world, faction), ships in fired.items():
        if game.relations.hostile(faction, game.worlds[world].owner):
            pd_fire(game, world, [Body(ship, [], hull=True) for ship in ships], ships)


def _bombard(game: Game, plan: BombardPlan, ships: Sequence[Unit]) -> None:
    world, gauge, rules = game.worlds[plan.target], game.gauge, game.rules.ships
    enemy = _enemies(game, plan.faction, in_play(game, world.id))
    marks = list(islice(cycle(plan.marks), rules.attacks))
    before, salvos, killed = sum(map(gauge.hp, enemy)), [], 0
    for ship in ships:
        for mark in marks:
            salvos.append(shot := salvo(game, ship, Spot.ORBIT, mark, gauge.guns(ship)))
            _land_salvo(game, plan, mark, shot.damage, living(game, enemy))
        if Spot.CITY in marks:
            killed += depopulate(game.rules, world, int(gauge.guns(ship) / rules.population_share))
    sides = tuple(dict.fromkeys(side for side in (plan.faction, world.owner) if side))
    news = Bombarded(
        place=world.id,
        factions=sides,
        world=world.name,
        salvos=tuple(salvos),
        hp_lost=max(0, before - sum(map(gauge.hp, enemy))),
        population_lost=killed,
    )
    game.announce(world.id, [*sides, *(unit.faction for unit in enemy)], news)


def _land_salvo(game: Game, plan: BombardPlan, mark: str, damage: int, enemy: list[Unit]) -> None:
    if mark == INDUSTRY:
        hit = FactoryHit(plan.target, plan.faction, damage, from_orbit=True)
        game.records.factory_hits.append(hit)
    elif targets := [u for u in enemy if mark == (u.at if isinstance(mark, Spot) else u.name)]:
        if is_fortified(game, plan.target, targets):
            damage -= absorb(game, plan.target, damage)
        strike(game, dug_in(game, targets), damage, plan.faction)


def _enemies(game: Game, faction: str, units: Sequence[Unit]) -> list[Unit]:
    """Those on the ground."""
    return [u for u in units if not u.at.in_space and game.relations.hostile(faction, u.faction)]


def fire_artillery(game: Game) -> None:
    """tw.combat.artillery. Who can fire, and on whom, is settled before any does."""
    plans = sorted(game.plans_of(ShellPlan), key=lambda p: game.covert.lot("artillery", p.key))
    for plan, guns, targets in [(p, _guns(game, p), _under_fire(game, p)) for p in plans]:
        guns, targets = standing_bodies(game, guns), living(game, targets)
        own_goal = bool(targets) and not _enemies(game, plan.faction, targets)
        if guns and targets:
            bout = Bout(
                game=game,
                world=plan.world,
                at=plan.target,
                type=BattleType.ARTILLERY,
                attackers=guns,
                defenders=dug_in(game, targets),
                modifiers=mourning(game, guns),
                fortified=is_fortified(game, plan.world, targets),
                after=[After(what=Sequel.FRIENDLY_FIRE)] * own_goal,
            )
            fight(bout)
            publish(bout)
        units = game.units(plan.faction, plan.units)
        if not guns:
            hitch = Hitch.UNDER_ATTACK if units else Hitch.GONE
        else:
            hitch = Hitch.NO_TARGET if own_goal or not targets else Hitch.NONE
        verdict = Verdict.DONE if hitch == Hitch.NONE else Verdict.FAILED
        tell_where(game, plan, verdict, plan.world, units, hitch)


def _guns(game: Game, plan: ShellPlan) -> list[Body]:
    """The vehicles that are not under attack, by troops who have stayed or by raiders."""
    return [
        Body(unit, vehicles)
        for unit in game.units(plan.faction, plan.units)
        if (vehicles := game.gauge.of_arm(unit, Arm.VEHICLE))
        if not _enemies(game, plan.faction, in_play(game, unit.world, unit.at))
        if (unit.world, unit.at) not in game.records.battlefields
    ]


def _under_fire(game: Game, plan: ShellPlan) -> list[Unit]:
    """The enemy, or if there is none, any friends who are assaulting the location."""
    there, relations = in_play(game, plan.world, plan.target), game.relations
    assaulted = relations.hostile(plan.faction, game.worlds[plan.world].holder(plan.target))
    friends = [u for u in there if assaulted and relations.friendly(plan.faction, u.faction)]
    return _enemies(game, plan.faction, there) or friends
