"""Phases 7 and 9 for moves, assaults and bombardments: who goes on to the planet, and lands."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.core.events import Verdict
from loremaster.rulesets.total_war.blockades import has_assault_base
from loremaster.rulesets.total_war.combat.assaults import assign
from loremaster.rulesets.total_war.combat.interface import evacuate_leader, run_the_gauntlet
from loremaster.rulesets.total_war.diplomacy.breaking import betray
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.leaders import leader_ashore
from loremaster.rulesets.total_war.movement.events import Hitch, tell_where
from loremaster.rulesets.total_war.movement.jumps import bound_for_planet
from loremaster.rulesets.total_war.orders.sortie import Aim, Mission
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import refuges
from loremaster.rulesets.total_war.words import Spot, Vessel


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
        _approach(game, world, here)


def _approach(game: Game, world: str, missions: Sequence[Mission]) -> None:
    landing, bombarding = list[Unit](), list[Unit]()
    for mission in missions:
        units = _descend(game, mission)
        if mission.plan.aim == Aim.BOMBARD:
            bombarding += units
        elif _lands(game, mission) and any(not unit.hull for unit in units):
            landing += units
    _warn_leaders(game, world, [each for each in missions if each.plan.aim == Aim.ASSAULT])
    run_the_gauntlet(game, world, landing, bombarding)
    for mission in missions:
        if mission.plan.aim == Aim.ASSAULT:
            assign(game, mission)
        elif mission.plan.aim == Aim.MOVE:
            _disembark(game, mission)


def _lands(game: Game, mission: Mission) -> bool:
    """Whether it means to put its troops on the ground."""
    plan = mission.plan
    if plan.aim == Aim.MOVE:
        return bound_for_planet(game, plan) and Spot.ORBIT not in plan.spots
    return plan.aim == Aim.ASSAULT


def _hitch(game: Game, mission: Mission) -> Hitch:
    plan, force = mission.plan, game.force(mission)
    if not force:
        return Hitch.GONE
    afloat = [unit for unit in force if unit.at.in_space and game.gauge.ground(unit)]
    if not (afloat and _lands(game, mission)):
        return Hitch.NONE
    beside = game.friends_at(plan.faction, plan.target, afloat[0].at)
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
    return going


def _warn_leaders(game: Game, world: str, assaults: Sequence[Mission]) -> None:
    for id_ in game.factions:
        if leader_ashore(game, id_) == world and game.standing(id_, world).leader_flees:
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
