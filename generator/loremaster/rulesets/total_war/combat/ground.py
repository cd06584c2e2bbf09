"""Phase 11: a round at every location where enemies stand together."""

from collections import defaultdict
from collections.abc import Mapping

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
from loremaster.rulesets.total_war.worlds import World


def fight_on_the_ground(game: Game) -> None:
    fronts: dict[str, dict[Spot, list[Unit]]] = defaultdict(dict)
    for world, at, units in contested(game, lambda spot: not spot.in_space):
        fronts[world][at] = units
    for world, front in fronts.items():
        bouts = _rounds(game, game.worlds[world], front)
        # No one moves until every round on the world is fought.
        broken = {bout.at for bout in bouts if bout.beaten}
        for bout in bouts:
            push_out(bout, broken)
        for bout in bouts:
            withdraw(bout, broken)
        for bout in bouts:
            publish(bout)


def _rounds(game: Game, planet: World, front: Mapping[Spot, list[Unit]]) -> list[Bout]:
    sheltered = sum(is_fortified(game, planet.id, units) for units in front.values())
    share = soak_left(game, planet.id) // max(1, sheltered)
    sallying = {
        unit.faction
        for at, units in front.items()
        for unit in units
        if not game.relations.friendly(unit.faction, planet.holder(at))
    }
    bouts = []
    for at, units in front.items():
        camps, soak = camps_of(game, planet.id, units, planet.holder(at)), share
        for attackers, defenders in pairings(game, at, camps, _may_attack):
            fortified = is_fortified(game, planet.id, defenders)
            bout = Bout(
                game=game,
                world=planet.id,
                at=at,
                type=BattleType.ASSAULT,
                attackers=dug_in(game, attackers),
                defenders=dug_in(game, defenders),
                fortified=fortified,
                defensive=fortified and _keeps_to_its_works(game, planet, defenders, sallying),
                pd_soak=soak,
            )
            _storm(bout)
            soak -= bout.round.pd_soak if bout.round else 0
            bouts.append(bout)
    return bouts


def _may_attack(camp: Camp, other: Camp) -> bool:
    """Rebels only defend, and they are all that a location's holder attacks there."""
    return REBELS not in camp.factions and (not camp.holds or REBELS in other.factions)


def _keeps_to_its_works(
    game: Game, planet: World, defenders: list[Unit], sallying: set[str]
) -> bool:
    """tw.combat.defensive. The owner's strongest unit decides, or else the strongest there."""
    lead = max(defenders, key=lambda unit: (unit.faction == planet.owner, game.gauge.av(unit)))
    return lead.faction not in sallying and bool(game.orders_of(lead).fight_defensively)


def _storm(bout: Bout) -> None:
    game, world = bout.game, bout.world
    bout.modifiers += attack_bonuses(game, world, bout.attackers, bout.defenders)
    if bout.defensive:
        bout.modifiers.append(Modifier(why="fighting defensively", amount=-pd_level(game, world)))
    fight(bout)
    game.records.attacked.update(body.unit.id for body in bout.attackers)
    breached = bout.round and bout.round.effect in (Effect.PUSH, Effect.DEFENDER_ELIMINATED)
    if bout.defensive and breached and world not in game.records.battered and lower_pd(game, world):
        game.records.battered.add(world)
        bout.after.append(After(what=Sequel.PD_FELL))
