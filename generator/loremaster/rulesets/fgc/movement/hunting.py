"""Sending hunters after what their spies found, and bringing them home (r.hunting)."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from loremaster.core import hexgrid
from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.arms import has_ground_fp, has_space_fp
from loremaster.rulesets.fgc.combat.transit import intercept
from loremaster.rulesets.fgc.events.tactics import Hunted
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.intelligence.attempt import Attempt, Result
from loremaster.rulesets.fgc.mission import Mission
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.movement.marching import March
from loremaster.rulesets.fgc.movement.routes import find_route
from loremaster.rulesets.fgc.movement.territory import Footing, Territory
from loremaster.rulesets.fgc.movement.watch import Watch
from loremaster.rulesets.fgc.orders.hunt import HuntMarch, HuntPlan
from loremaster.rulesets.fgc.orders.march import Column
from loremaster.rulesets.fgc.orders.strike import Aim
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.standing import HuntAt
from loremaster.rulesets.fgc.words import Objective, Operation, Passage


def plot_hunts(game: Game, attempts: Sequence[Attempt]) -> None:
    hunts = [(each.plan, each) for each in attempts if isinstance(each.plan, HuntPlan)]
    goals = {plan: _goal(game, plan, attempt) for plan, attempt in hunts}
    for (a, of_a), (b, of_b) in combinations(hunts, 2):
        mutual = _is_after(of_a, b) and _is_after(of_b, a)
        if mutual and goals[a] and goals[b]:
            host = min((a, b), key=lambda plan: game.lot("meeting", plan.key, plan.faction))
            goals[a] = goals[b] = (host.start, False)
    for plan, attempt in hunts:
        if goal := goals[plan]:
            game.plans.append(_march(game, plan, attempt, *goal))
        else:
            event = Hunted(what="out of range" if attempt.leads else "no lead")
            game.report(plan, Verdict.FAILED, event)


def _is_after(attempt: Attempt, other: HuntPlan) -> bool:
    found = any(unit.id in other.units and unit.faction == other.faction for unit in attempt.units)
    return found and attempt.result == Result.TRUE


def _goal(game: Game, plan: HuntPlan, attempt: Attempt) -> tuple[str, bool] | None:
    """A hex, and whether it is for an ambush, which only space forces can lay."""
    units = game.units(plan.faction, plan.units)
    choices = list(HuntAt)
    wish = game.standing(plan.faction, plan.start, units[0]).hunt_at or HuntAt.AMBUSH
    holds = game.rules.map.homeworlds.holds
    for choice in choices[choices.index(wish) :]:
        hex_id, ambush = attempt.leads.get(choice), choice == HuntAt.AMBUSH
        if not hex_id or (ambush and not has_space_fp(units)) or holds(hex_id) != holds(plan.start):
            continue
        if hexgrid.distance(plan.start, hex_id) <= plan.reach:
            return hex_id, ambush
    return None


def _march(game: Game, plan: HuntPlan, attempt: Attempt, hex_id: str, ambush: bool) -> HuntMarch:
    territory = Territory.as_agreed(game.state, plan.faction, Passage.ATTACK, [plan.rival])
    spare = plan.reach - hexgrid.distance(plan.start, hex_id)
    route = find_route(territory, [plan.start, hex_id], spare)
    return HuntMarch(
        order=plan.hunt,
        faction=plan.faction,
        key=plan.key,
        summary=plan.summary,
        rule=plan.rule,
        columns=[Column(tuple(plan.units), route)],
        hex=hex_id,
        world=None,
        operation=Operation.BATTLE,
        foes=(plan.rival,),
        purpose=None,
        facility=None,
        standing=plan.standing,
        aim=Aim(plan.summary, hex_id, None, objective=Objective.HUNT),
        quarry=frozenset(unit.id for unit in attempt.units),
        rival=plan.rival,
        ambush=ambush,
    )


def corner(game: Game, mission: Mission) -> Hunted | None:
    """Make ready the fight where the quarry ended its turn, or say why there is none."""
    plan = mission.plan
    assert isinstance(plan, HuntMarch)
    if plan.sprung:
        return Hunted(place=mission.hex, what="sprung")
    hunters = game.units(plan.faction, (unit.id for unit in mission.units))
    quarry = [
        unit
        for unit in game.units(plan.rival, sorted(plan.quarry))
        if unit.hex == mission.hex and unit.fp and not (unit.unseen or game.on_hidden_world(unit))
    ]
    if not quarry or friendly(game.state, plan.faction, plan.rival):
        return Hunted(place=mission.hex, what="not there")
    world = game.worlds.get(quarry[0].world or "")
    mission.quarry, mission.rounds = quarry, 1
    if world and has_ground_fp(quarry, world.station) and has_ground_fp(hunters, world.station):
        mission.world = world.id
    elif not has_space_fp(hunters) or (world and not has_space_fp(quarry)):
        return Hunted(place=mission.hex, what="cannot fight")
    elif not has_space_fp(quarry):
        intercept(game, mission.hex, 0, [quarry], hunters)
        return Hunted(place=mission.hex, what="sprung")
    return None


def bring_home(game: Game, missions: Sequence[Mission]) -> list[Mission]:
    """Hunters can be stopped on the way out as well. Returns those that were not."""
    forces = {}
    for mission in missions:
        plan, way = mission.plan, mission.route[::-1]
        assert isinstance(plan, HuntMarch)
        territory = Territory.as_agreed(game.state, plan.faction, Passage.ATTACK, plan.foes)
        friendly_hexes = (Footing.HOME, Footing.GUEST)
        safe = (n for n, h in enumerate(way) if n and territory.footing(h) in friendly_hexes)
        route = tuple(way[: next(safe, len(way)) + 1])
        ids = tuple(u.id for u in mission.units if u.hex == mission.hex and not u.guerrilla)
        back = replace(plan, hex=route[-1], columns=[Column(ids, route)])
        if game.units(plan.faction, ids):
            forces[mission] = Force(game, back, back.columns[0], territory)
    if not forces:
        return []
    watch = Watch(game)
    March(game, list(forces.values()), watch).go(list(forces.values()))
    watch.tell_hosts()
    for mission, force in forces.items():
        if force.halted:
            now_at = (f"hex {force.hex}",) if force.units else ()
            game.journal.tell(mission.plan.faction, Hunted(what="cut off", now_at=now_at))
    return [mission for mission, force in forces.items() if not force.halted]
