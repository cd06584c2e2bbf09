"""Phase 11: a round at every location where enemies stand together."""

from collections import defaultdict

from loremaster.rulesets.total_war.combat.bodies import troops
from loremaster.rulesets.total_war.combat.bonuses import attack_bonuses
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.contact import Camp, camps_of, contested, pairings
from loremaster.rulesets.total_war.combat.defences import (
    dug_in,
    is_fortified,
    lower_pd,
    pd_level,
    soak_left,
)
from loremaster.rulesets.total_war.combat.events import After, BattleType, Modifier, Sequel
from loremaster.rulesets.total_war.combat.report import publish
from loremaster.rulesets.total_war.combat.retreat import push_out, withdraw
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.rules.combat import Effect
from loremaster.rulesets.total_war.words import REBELS, Spot


def fight_on_the_ground(game: Game) -> None:
    fronts: dict[str, dict[Spot, list[Unit]]] = defaultdict(dict)
    for world, at, units in contested(game, lambda spot: not spot.in_space):
        fronts[world][at] = units
    for world, front in fronts.items():
        planet = game.worlds[world]
        held = [at for at in front if game.relations.friendly(planet.owner, planet.holder(at))]
        share = soak_left(game, world) // max(1, len(held))
        sallying = {
            unit.faction
            for at, units in front.items()
            for unit in units
            if not game.relations.friendly(unit.faction, planet.holder(at))
        }
        bouts = [
            _round(game, world, at, *pair, share, sallying)
            for at, units in front.items()
            for pair in pairings(
                game, world, at, camps_of(game, world, units, planet.holder(at)), _may_attack
            )
        ]
        # No one moves until every round on the world is fought.
        for bout in bouts:
            push_out(bout)
        for bout in bouts:
            withdraw(bout)
            publish(bout)


def _may_attack(camp: Camp, other: Camp) -> bool:
    """Rebels only defend, and they are all that a location's holder attacks there."""
    return REBELS not in camp.factions and (not camp.holds or REBELS in other.factions)


def _round(
    game: Game,
    world: str,
    at: Spot,
    attackers: list[Unit],
    defenders: list[Unit],
    pd_soak: int,
    sallying: set[str],
) -> Bout:
    planet = game.worlds[world]
    theirs = game.relations.friendly(planet.owner, planet.holder(at))
    fortified = theirs and is_fortified(game, world, defenders)
    lead = max(defenders, key=lambda unit: (unit.faction == planet.owner, game.gauge.av(unit)))
    defensive = (
        fortified and lead.faction not in sallying and bool(game.orders_of(lead).fight_defensively)
    )
    bout = Bout(
        game=game,
        world=world,
        at=at,
        type=BattleType.ASSAULT,
        attackers=troops(attackers),
        defenders=dug_in(game, defenders) if fortified else troops(defenders),
        fortified=fortified,
        defensive=defensive,
        pd_soak=pd_soak,
    )
    bout.modifiers += attack_bonuses(game, world, bout.attackers, bout.defenders)
    if defensive:
        bout.modifiers.append(Modifier(why="fighting defensively", amount=-pd_level(game, world)))
    fight(bout)
    game.records.attacked.update(unit.id for unit in attackers)
    breached = bout.round and bout.round.effect in (Effect.PUSH, Effect.DEFENDER_ELIMINATED)
    if defensive and breached and world not in game.records.battered and lower_pd(game, world):
        game.records.battered.add(world)
        bout.after.append(After(what=Sequel.PD_FELL))
    return bout
