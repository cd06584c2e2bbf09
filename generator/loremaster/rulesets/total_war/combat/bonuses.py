"""What is added to an attack roll."""

from collections.abc import Mapping, Sequence

from loremaster.rulesets.total_war.combat.bodies import Body
from loremaster.rulesets.total_war.combat.defences import pd_level
from loremaster.rulesets.total_war.combat.events import Modifier
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.leaders import leader_ashore, leader_with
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
    clans = {id_ for id_, own in game.factions.items() if own.is_clan}
    ground = [] if in_space else units
    generals = sum(gauge.has_general(unit, game.turn) for unit in ground)
    least = game.rules.units.least_in_galaxy
    galaxies = sum(u.faction in clans and len(gauge.ground(u)) >= least for u in ground)
    led = any(leader_with(game, u) and (u.faction in clans or not in_space) for u in units)
    rallied = not in_space and _rallied(game, world, defenders)
    amounts = {
        "generals": sum(generals >= step for step in bonuses.general_steps),
        "leader": bonuses.leader * led,
        "full galaxies": bonuses.galaxy * galaxies,
        "surprise": bonuses.surprise * _surprises(game, world, units),
        "defending leader": bonuses.defending_leader * rallied,
        "attacker's unit names": bonuses.dull_name * any(unit.dull_name for unit in units),
        "defender's unit names": -bonuses.dull_name * any(b.unit.dull_name for b in defenders),
    }
    return [*_modifiers(amounts), *mourning(game, attackers)]


def mourning(game: Game, attackers: Sequence[Body]) -> list[Modifier]:
    """tw.bonus.leader-death. It is on every attack roll, even that of artillery."""
    realms = filter(None, (game.factions.get(body.unit.faction) for body in attackers))
    mourns = any(realm.mourning_until >= game.turn for realm in realms)
    return _modifiers({"dead leader": game.rules.combat.bonuses.dead_leader * mourns})


def _modifiers(amounts: Mapping[str, int]) -> list[Modifier]:
    return [Modifier(why=why, amount=amount) for why, amount in amounts.items() if amount]


def _surprises(game: Game, world: str, units: Sequence[Unit]) -> bool:
    """tw.bonus.surprise. The best defences see an enemy of their owner coming."""
    alert = pd_level(game, world) >= game.rules.defences.full_control_from
    owner = game.worlds[world].owner
    return any(
        game.records.jumped.get(unit.id) == Spot.PIRATE
        and (not alert or game.relations.friendly(owner, unit.faction))
        for unit in units
    )


def _rallied(game: Game, world: str, defenders: Sequence[Body]) -> bool:
    """tw.bonus.leader-defence. Only an invader suffers it, whichever ally it attacks."""
    friendly, owner = game.relations.friendly, game.worlds[world].owner
    return any(
        leader_ashore(game, id_) == world
        and friendly(id_, owner)
        and any(friendly(id_, body.unit.faction) for body in defenders)
        for id_ in game.factions
    )
