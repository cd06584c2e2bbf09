"""Turning the attacks that arrived, and the invasions still running, into fights."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.rulesets.fgc.combat import spill
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.fights import Fight, Member, craft, factions_in, units_of
from loremaster.rulesets.fgc.combat.sides import (
    add_side,
    count_in,
    form_sides,
    member_for,
    mission_members,
)
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.events.combat import Action
from loremaster.rulesets.fgc.game import Game, Mission, Objective
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.state import Unit

ACTIONS = {
    Objective.CONQUEST: Action.INVASION,
    Objective.GROUND_BATTLE: Action.GROUND_BATTLE,
    Objective.NAVAL_BATTLE: Action.NAVAL_BATTLE,
}


def action_of(mission: Mission) -> Action:
    return ACTIONS.get(mission.objective, Action.RAID)


def open_fights(game: Game, theatre: Theatre) -> tuple[list[Fight], list[Mission]]:
    """The fights, invasions first, and the missions that have no one or nothing to attack."""
    engaged = spill.release_engaged(game)
    fights = {world: _new_fight(game, Action.INVASION, "", world, world) for world in engaged}
    attackers: dict[str, list[Member]] = defaultdict(list)
    for world, units in engaged.items():
        attackers[world] = spill.resume_invaders(game, fights[world], units)
    idle = []
    for mission in game.missions:
        members = mission_members(game, mission)
        theatre.attacking.update(unit.id for unit in units_of(members))
        if not members or _is_called_off(game, mission):
            idle.append(mission)
            continue
        place = _place(mission)
        if place not in fights:
            fights[place] = _new_fight(game, action_of(mission), mission.hex, mission.world, place)
        fights[place].missions.append(mission)
        attackers[place] += members
    theatre.attacking.update(m.unit.id for members in attackers.values() for m in members)
    ordered = sorted(fights.values(), key=lambda f: (f.action != Action.INVASION, f.cup.place))
    invaders: dict[str, list[Unit]] = defaultdict(list)
    for fight in ordered:
        _line_up(game, theatre, fight, attackers[fight.cup.place], invaders[fight.hex])
        if fight.action == Action.INVASION:
            theatre.invasions[fight.cup.place] = fight
            invaders[fight.hex] += units_of(attackers[fight.cup.place])
    return ordered, idle


def _is_called_off(game: Game, mission: Mission) -> bool:
    """A battle can still be sought on a friend's world, against those who have invaded it."""
    if not mission.world or action_of(mission) not in (Action.INVASION, Action.RAID):
        return False
    return friendly(game.state, mission.plan.faction, game.worlds[mission.world].owner)


def _place(mission: Mission) -> str:
    """Names a fight in dice keys. Attacks that share a place are one fight."""
    return {
        Action.INVASION: f"{mission.world}",
        Action.GROUND_BATTLE: f"{mission.world}/battle",
        Action.NAVAL_BATTLE: f"{mission.hex}/space",
        Action.RAID: f"{mission.world}/raid/{mission.plan.faction}",
    }[action_of(mission)]


def _new_fight(game: Game, action: Action, hex_id: str, world_id: str | None, place: str) -> Fight:
    world = game.worlds[world_id] if world_id and action != Action.NAVAL_BATTLE else None
    return Fight(
        action=action,
        hex=world.hex if world else hex_id,
        world=world,
        owner=world.owner if world else None,
        cup=Cup(game.open, game.covert, place),
    )


def _line_up(
    game: Game, theatre: Theatre, fight: Fight, attackers: list[Member], invaders: Sequence[Unit]
) -> None:
    factions = factions_in(attackers)
    residents = theatre.residents(fight.hex)
    own = [member_for(game, unit, fight.hex) for unit in residents if unit.faction in factions]
    if fight.action == Action.RAID:
        add_side(game, fight, attackers, attacking=True)
        if garrison := theatre.defenders(fight, residents, factions):
            add_side(game, fight, garrison, attacking=False)
    elif fight.action == Action.INVASION:
        joining = fight.landed(own)
        theatre.attacking.update(member.unit.id for member in joining)
        defenders = theatre.defenders(fight, residents, factions)
        form_sides(game, fight, attackers + joining, defenders)
    else:
        joining = [] if fight.world else [m for m in craft(own) if m.standing.defend]
        defenders = theatre.defenders(fight, [*residents, *invaders], factions)
        form_sides(game, fight, attackers + joining, defenders)
    count_in(game, fight, spill.restore(game, fight) if fight.resumed else fight.members)


def reinforce(game: Game, theatre: Theatre, fight: Fight, units: Sequence[Unit]) -> None:
    """Units that retreat onto a world under invasion join its defence."""
    invading = [faction for side in fight.attackers for faction in side.factions]
    arrivals = theatre.defenders(fight, units, invading)
    for faction in factions_in(arrivals):
        members = [member for member in arrivals if member.unit.faction == faction]
        side = next((side for side in fight.defenders if faction in side.factions), None)
        if side:
            known = {member.unit.id for member in side.members}
            members = [member for member in members if member.unit.id not in known]
            side.members += members
        else:
            add_side(game, fight, members, attacking=False)
        count_in(game, fight, members)
