"""Phases 7, 9 and 12 for moves and assaults: who lands, where, and how the order ends."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from loremaster.core.events import Verdict
from loremaster.rulesets.total_war.combat.interface import evacuate_leader, run_the_gauntlet
from loremaster.rulesets.total_war.diplomacy.breaking import betray
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.movement.events import Hitch, tell_where
from loremaster.rulesets.total_war.movement.jumps import bound_for_planet
from loremaster.rulesets.total_war.orders.attack import Assault
from loremaster.rulesets.total_war.orders.sortie import Aim, Mission
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import has_assault_base, refuges
from loremaster.rulesets.total_war.words import Spot, Vessel

_OBJECTIVES = (Spot.PORT, Spot.FACTORY, Spot.BASE, Spot.CITY, Spot.ORBITAL)


def drop(game: Game, mission: Mission, hitch: Hitch) -> None:
    game.missions.remove(mission)
    tell_where(game, mission.plan, Verdict.FAILED, mission.plan.target, game.force(mission), hitch)


def break_faith(game: Game) -> None:
    """An open attack on a partner ends the treaties. An order from an earlier turn holds back."""
    betrayals = []
    for mission in [m for m in game.missions if m.plan.aim in (Aim.ASSAULT, Aim.BOMBARD)]:
        plan, world = mission.plan, game.worlds[mission.plan.target]
        holders = {world.holder(spot) for spot in plan.spots or world.locations} - {plan.faction}
        partners = sorted(h for h in holders if h and not game.relations.hostile(plan.faction, h))
        if not partners or (len(partners) < len(holders) and not plan.spots):
            continue
        if plan.carried_as or plan.host or plan.rented:
            drop(game, mission, Hitch.TREATY)
        else:
            betrayals += [(plan.faction, partner, world.id) for partner in partners]
    for betrayal in sorted(set(betrayals)):
        betray(game, *betrayal)


def land_forces(game: Game) -> None:
    """Bases and landers are judged before anything leaves its jump point."""
    missions = [m for m in game.missions if m.plan.aim in (Aim.MOVE, Aim.ASSAULT, Aim.BOMBARD)]
    for mission, hitch in [(each, _hitch(game, each)) for each in missions]:
        if hitch != Hitch.NONE:
            drop(game, mission, hitch)
    by_world: dict[str, list[Mission]] = defaultdict(list)
    for mission in (each for each in missions if each in game.missions):
        by_world[mission.plan.target].append(mission)
    for world, here in sorted(by_world.items()):
        descending = {mission: _descend(game, mission) for mission in here}
        assaults = [mission for mission in here if mission.plan.aim == Aim.ASSAULT]
        if assaults:
            _warn_leaders(game, world, assaults)
        opposed = [m for m in here if m in assaults or (m.plan.aim == Aim.MOVE and _lands(game, m))]
        rented = [unit for m in opposed if m.plan.rented for unit in descending[m]]
        run_the_gauntlet(game, world, [unit for m in opposed for unit in descending[m]], rented)
        for mission in here:
            if mission in assaults:
                _assign(game, mission)
            elif mission.plan.aim == Aim.MOVE:
                _disembark(game, mission)


def _lands(game: Game, mission: Mission) -> bool:
    plan = mission.plan
    return bound_for_planet(game, plan) and Spot.ORBIT not in plan.spots


def _hitch(game: Game, mission: Mission) -> Hitch:
    plan, force = mission.plan, game.force(mission)
    if not force:
        return Hitch.GONE
    afloat = [unit for unit in force if unit.at.in_space and game.gauge.ground(unit)]
    if not afloat or not (
        plan.aim == Aim.ASSAULT or (plan.aim == Aim.MOVE and _lands(game, mission))
    ):
        return Hitch.NONE
    beside = [
        u
        for u in game.units_at(plan.target, afloat[0].at)
        if game.relations.friendly(plan.faction, u.faction)
    ]
    if not (plan.rented or Stowage(game.gauge, [u for u in (*beside, *force) if u.hull]).can_land):
        return Hitch.NO_LANDER
    ashore = refuges(game, plan.target, plan.faction) or any(
        unit.faction == plan.faction and not unit.at.in_space and not unit.raider
        for unit in game.units_at(plan.target)
    )
    if plan.aim == Aim.ASSAULT and not (
        ashore or has_assault_base(game, plan.target, plan.faction)
    ):
        return Hitch.NO_BASE
    return Hitch.NONE


def _descend(game: Game, mission: Mission) -> list[Unit]:
    """Bring it to orbit, and return what came. Jumpships wait, and so do warships with no part."""
    plan, gauge, force = mission.plan, game.gauge, game.force(mission)
    if plan.aim == Aim.MOVE and not bound_for_planet(game, plan):
        return []
    afloat = [unit for unit in force if unit.at.in_space]
    cargo = Stowage(gauge, afloat).cargo
    all_in = plan.aim == Aim.BOMBARD or Spot.ORBIT in plan.spots
    going = [
        unit
        for unit in afloat
        if not gauge.is_a(unit, Vessel.JUMPSHIP)
        if all_in or cargo[unit.id] or not gauge.is_a(unit, Vessel.WARSHIP)
    ]
    for unit in going:
        game.place(unit, unit.world, Spot.ORBIT)
    return going if any(not unit.hull for unit in going) or plan.host else []


def _warn_leaders(game: Game, world: str, assaults: Sequence[Mission]) -> None:
    for id_, own in game.factions.items():
        if own.leader and own.leader.world == world and game.standing(id_, world).leader_flees:
            at_home = game.relations.friendly(id_, game.worlds[world].owner)
            if at_home and any(game.relations.hostile(id_, m.plan.faction) for m in assaults):
                evacuate_leader(game, id_, world)


def _disembark(game: Game, mission: Mission) -> None:
    plan, force, hitch = mission.plan, game.force(mission), Hitch.NONE
    if _lands(game, mission):
        havens = refuges(game, plan.target, plan.faction)
        spots = [*(spot for spot in plan.spots if spot in havens), *havens]
        for unit in (u for u in force if spots and not u.hull and (plan.spots or u.at.in_space)):
            game.place(unit, unit.world, spots[0])
        hitch = Hitch.NONE if spots else Hitch.NO_FOOTHOLD
    verdict = Verdict.DONE if force and hitch == Hitch.NONE else Verdict.FAILED
    tell_where(game, plan, verdict, plan.target, force, hitch if force else Hitch.GONE)


def objectives(game: Game, world: str, faction: str) -> list[Spot]:
    """The locations that an enemy holds or stands at, in the order that an assault takes them."""
    planet, hostile = game.worlds[world], partial(game.relations.hostile, faction)
    return [
        spot
        for spot in _OBJECTIVES
        if spot in planet.locations
        if hostile(planet.holder(spot))
        or any(hostile(u.faction) for u in game.units_at(world, spot))
    ]


def _assign(game: Game, mission: Mission) -> None:
    """Regiments at an objective stay there. The rest go where the force is weakest."""
    plan, gauge = mission.plan, game.gauge
    regiments = sorted((u for u in game.force(mission) if not u.hull), key=lambda u: -gauge.av(u))
    wanted = objectives(game, plan.target, plan.faction)
    begun = [spot for spot in wanted if any(unit.at == spot for unit in regiments)]
    spots = (
        plan.spots
        or begun
        or wanted[:1]
        or [*refuges(game, plan.target, plan.faction), Spot.PORT][:1]
    )
    staying = [unit for unit in regiments if unit.at in spots]
    strength = {spot: gauge.av(*(u for u in staying if u.at == spot)) for spot in spots}
    invades = any(unit.at.in_space and gauge.ground(unit) for unit in regiments)
    for unit in (each for each in regiments if each.at not in spots):
        spot = min(spots, key=lambda each: strength[each])
        strength[spot] += gauge.av(unit)
        game.place(unit, unit.world, spot)
    for unit in game.units_at(plan.target) if invades else ():
        unit.raider &= unit.faction != plan.faction


def report_assaults(game: Game) -> None:
    for mission in (each for each in game.missions if each.plan.aim == Aim.ASSAULT):
        plan, world = mission.plan, game.worlds[mission.plan.target]
        ashore = [
            u
            for u in game.force(mission)
            if not u.at.in_space and u.id not in game.records.withdrawn
        ]
        won = game.relations.friendly(plan.faction, world.owner)
        more = objectives(game, world.id, plan.faction)
        if not any(game.gauge.ground(unit) for unit in ashore):
            tell_where(game, plan, Verdict.FAILED, world.id, game.force(mission), Hitch.REPULSED)
            continue
        if more:
            game.carry(plan, Assault(assault=world.id, with_=tuple(unit.id for unit in ashore)))
        cut = not won and not has_assault_base(game, world.id, plan.faction)
        verdict = Verdict.UNDER_WAY if more else Verdict.DONE if won else Verdict.PARTLY
        tell_where(game, plan, verdict, world.id, ashore, Hitch.NO_BASE if cut else Hitch.NONE)
