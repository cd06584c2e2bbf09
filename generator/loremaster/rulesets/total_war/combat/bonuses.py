"""What is added to an attack roll."""

from collections.abc import Sequence

from loremaster.rulesets.total_war.combat.bodies import Body
from loremaster.rulesets.total_war.combat.defences import pd_level
from loremaster.rulesets.total_war.combat.events import Modifier
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.leaders import leader_with
from loremaster.rulesets.total_war.words import Spot


def attack_bonuses(
    game: Game,
    world: str,
    attackers: Sequence[Body],
    defenders: Sequence[Body],
    *,
    in_space: bool = False,
) -> list[Modifier]:
    bonuses, gauge = game.rules.combat.bonuses, game.gauge
    units = [body.unit for body in attackers]
    realms = [game.factions[id_] for id_ in {unit.faction for unit in units} & game.factions.keys()]
    clans = {realm.id for realm in realms if realm.is_clan}
    ground = [] if in_space else units
    generals = sum(gauge.has_general(unit, game.turn) for unit in ground)
    least = game.rules.units.least_in_galaxy
    galaxies = sum(u.faction in clans and len(gauge.ground(u)) >= least for u in ground)
    led = any(leader_with(game, u) and (u.faction in clans or not in_space) for u in units)
    alert = pd_level(game, world) >= game.rules.defences.full_control_from and not any(
        game.relations.friendly(game.worlds[world].owner, unit.faction) for unit in units
    )
    sudden = any(game.records.jumped.get(unit.id) == Spot.PIRATE for unit in units)
    amounts = {
        "generals": sum(generals >= step for step in bonuses.general_steps),
        "leader": bonuses.leader * led,
        "full galaxies": bonuses.galaxy * galaxies,
        "surprise": bonuses.surprise * (sudden and not alert),
        "defending leader": bonuses.defending_leader
        * (not in_space and _rallied(game, world, defenders)),
        "dead leader": bonuses.dead_leader * any(r.mourning_until >= game.turn for r in realms),
        "attacker's unit names": bonuses.dull_name * any(unit.dull_name for unit in units),
        "defender's unit names": -bonuses.dull_name * any(b.unit.dull_name for b in defenders),
    }
    return [Modifier(why=why, amount=amount) for why, amount in amounts.items() if amount]


def _rallied(game: Game, world: str, defenders: Sequence[Body]) -> bool:
    """tw.bonus.leader-defence. Only an invader suffers it."""
    for side in {body.unit.faction for body in defenders} & game.factions.keys():
        leader = game.factions[side].leader
        if leader and game.relations.friendly(side, game.worlds[world].owner):
            escort = game.unit(leader.unit)
            afar = escort and (escort.at.in_space or escort.away_until >= game.turn)
            if leader.world == world and not afar:
                return True
    return False
