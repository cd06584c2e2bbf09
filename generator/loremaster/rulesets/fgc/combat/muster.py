"""Turning the attacks that arrived, and the invasions still running, into fights."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.rulesets.fgc.combat import spill
from loremaster.rulesets.fgc.combat.cup import Cup
from loremaster.rulesets.fgc.combat.disguise import put_on_masks
from loremaster.rulesets.fgc.combat.fights import Fight, Member, craft, factions_in, units_of
from loremaster.rulesets.fgc.combat.sides import (
    add_side,
    count_in,
    form_sides,
    member_for,
    mission_members,
)
from loremaster.rulesets.fgc.combat.theatre import Theatre
from loremaster.rulesets.fgc.combat.trials import line_up_trial
from loremaster.rulesets.fgc.events.combat import Action, Happening
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mission import Mission
from loremaster.rulesets.fgc.navy.cordon import blockade_force
from loremaster.rulesets.fgc.relations import friendly
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Objective

ACTIONS = {
    Objective.CONQUEST: Action.INVASION,
    Objective.GROUND_BATTLE: Action.GROUND_BATTLE,
    Objective.TRIAL: Action.TRIAL,
    Objective.RECON: Action.RAID,
    Objective.RESOURCES: Action.RAID,
    Objective.DESTROY: Action.RAID,
}
# The attacks that are a fight of their own, by the word for them in its place.
_APART = {
    Objective.RECON: "raid",
    Objective.RESOURCES: "raid",
    Objective.DESTROY: "raid",
    Objective.TRIAL: "trial",
    Objective.COMMERCE: "commerce",
    Objective.PLANNED_STRIKE: "strike",
    Objective.HUNT: "hunt",
}


def action_of(mission: Mission) -> Action:
    if mission.objective == Objective.HUNT and mission.world:
        return Action.GROUND_BATTLE
    return ACTIONS.get(mission.objective, Action.NAVAL_BATTLE)


def open_fights(game: Game, theatre: Theatre) -> tuple[list[Fight], list[Mission]]:
    """The fights, invasions first, and the missions that have no one or nothing to attack."""
    engaged = spill.release_engaged(game)
    fights = {world: _new_fight(game, Action.INVASION, "", world, world) for world in engaged}
    attackers: dict[str, list[Member]] = defaultdict(list)
    for world, units in engaged.items():
        attackers[world] = spill.resume_invaders(game, fights[world], units)
    idle = []
    places = places_of(game, game.missions)
    for mission in game.missions:
        members = mission_members(game, mission)
        theatre.attacking.update(unit.id for unit in units_of(members))
        if not members or _is_called_off(game, mission):
            idle.append(mission)
            continue
        place = places[mission]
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


def open_hunt(game: Game, theatre: Theatre, mission: Mission, place: str) -> Fight:
    fight = _new_fight(game, action_of(mission), mission.hex, mission.world, place)
    fight.missions.append(mission)
    _line_up(game, theatre, fight, mission_members(game, mission), ())
    return fight


def _is_called_off(game: Game, mission: Mission) -> bool:
    """A battle can still be sought on a friend's world, against those who have invaded it."""
    if not mission.world or action_of(mission) == Action.GROUND_BATTLE:
        return False
    return friendly(game.state, mission.plan.faction, game.worlds[mission.world].owner)


def places_of(game: Game, missions: Sequence[Mission]) -> dict[Mission, str]:
    """What names each one's fight in dice keys. Attacks that share a place are one fight.

    Keys are public, so a disguised force goes by its disguise, and lookalikes are numbered by lot.
    """
    places = {}
    alike: dict[str, list[Mission]] = defaultdict(list)
    for mission in missions:
        if word := _APART.get(mission.objective):
            shown = game.masked.get(mission.units[0].id, mission.plan.faction)
            alike[f"{mission.world or mission.hex}/{word}/{shown}"].append(mission)
        else:
            places[mission] = _shared_place(mission)
    for place, rivals in alike.items():
        rivals.sort(key=lambda m: game.lot("lookalike", m.plan.key, m.plan.faction))
        places |= {each: f"{place}/{n}" if n > 1 else place for n, each in enumerate(rivals, 1)}
    return places


def _shared_place(mission: Mission) -> str:
    return {
        Action.INVASION: f"{mission.world}",
        Action.GROUND_BATTLE: f"{mission.world}/battle",
        Action.NAVAL_BATTLE: f"{mission.hex}/space",
    }[action_of(mission)]


def _new_fight(game: Game, action: Action, hex_id: str, world_id: str | None, place: str) -> Fight:
    world = game.worlds[world_id] if world_id and action != Action.NAVAL_BATTLE else None
    return Fight(
        action=action,
        hex=world.hex if world else hex_id,
        world=world,
        owner=world.owner if world else None,
        cup=Cup(game.open, game.covert, place),
        blockaded=frozenset(
            faction
            for faction in game.state.factions
            if blockade_force(game.state, world.hex if world else hex_id, faction)
        ),
    )


def _line_up(
    game: Game, theatre: Theatre, fight: Fight, attackers: list[Member], invaders: Sequence[Unit]
) -> None:
    factions = factions_in(attackers)
    residents = theatre.residents(fight.hex)
    own = [member_for(game, unit, fight.hex) for unit in residents if unit.faction in factions]
    fight.enlist(own)
    fight.forced_rounds = max((mission.rounds for mission in fight.missions), default=0)
    if fight.action == Action.TRIAL:
        line_up_trial(game, theatre, fight, attackers)
    elif fight.missions and fight.missions[0].quarry is not None:
        form_sides(game, fight, attackers, _hunted(game, theatre, fight, factions))
    elif fight.action == Action.RAID:
        add_side(game, fight, attackers, attacking=True)
        if garrison := theatre.defenders(fight, residents, factions):
            add_side(game, fight, garrison, attacking=False)
    elif fight.action == Action.INVASION:
        joining = fight.landed(own)
        theatre.attacking.update(member.unit.id for member in joining)
        defenders = theatre.defenders(fight, residents, factions)
        form_sides(game, fight, attackers + joining, defenders)
    else:
        caught = fight.missions[0].objective == Objective.COMMERCE
        joining = [] if fight.world or caught else [m for m in craft(own) if m.standing.defend]
        defenders = theatre.defenders(fight, [*residents, *invaders], factions)
        form_sides(game, fight, attackers + joining, defenders)
    count_in(game, fight, spill.restore(game, fight) if fight.resumed else fight.members)
    put_on_masks(game, fight)
    if any(mission.refused_trial for mission in fight.missions):
        fight.note(Happening.TRIAL_REFUSED, filter(None, [fight.owner]))


def _hunted(game: Game, theatre: Theatre, fight: Fight, hunters: Sequence[str]) -> list[Member]:
    """The quarry must fight. In a hunt its friends may stand by it (fgc.move.hunting)."""
    mission = fight.missions[0]
    quarry = [member_for(game, unit, fight.hex) for unit in mission.quarry or ()]
    if mission.objective != Objective.HUNT:
        return quarry
    ids, prey = {member.unit.id for member in quarry}, quarry[0].unit.faction
    near = [
        unit
        for unit in theatre.residents(fight.hex)
        if unit.id not in ids and friendly(game.state, unit.faction, prey)
    ]
    return quarry + [m for m in theatre.defenders(fight, near, hunters) if m.standing.join_fights]


def reinforce(game: Game, theatre: Theatre, fight: Fight, units: Sequence[Unit]) -> None:
    """Units that retreat onto a world under invasion join its defence."""
    invading = [faction for side in fight.attackers for faction in side.factions]
    arrivals = theatre.defenders(fight, units, invading)
    for faction in factions_in(arrivals):
        members = [member for member in arrivals if member.unit.faction == faction]
        side = next((side for side in fight.defenders if faction in side.factions), None)
        if side:
            known = {member.unit.id for member in side.members}
            members = fight.enlist(member for member in members if member.unit.id not in known)
            side.members += members
        else:
            add_side(game, fight, members, attacking=False)
        count_in(game, fight, members)
