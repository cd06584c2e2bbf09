"""Phase 8: fights at jump points and in orbit."""

from collections.abc import Sequence
from functools import partial

from loremaster.core.amounts import total
from loremaster.rulesets.total_war.blockades import can_hold
from loremaster.rulesets.total_war.combat.boarding import board, boarders
from loremaster.rulesets.total_war.combat.bodies import Body, afloat, living
from loremaster.rulesets.total_war.combat.bonuses import attack_bonuses
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.contact import Camp, camps_of, contested, pairings
from loremaster.rulesets.total_war.combat.engagements import decide_space_engagements
from loremaster.rulesets.total_war.combat.escape import Flight, jump_away, plan_flight
from loremaster.rulesets.total_war.combat.events import BattleType, Sequel
from loremaster.rulesets.total_war.combat.report import note, publish
from loremaster.rulesets.total_war.combat.warships import warship_fire
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.records import Offence
from loremaster.rulesets.total_war.standing import PointStance
from loremaster.rulesets.total_war.words import REBELS, Arm, Spot


def fight_in_space(game: Game) -> None:
    flights: list[Flight] = []
    boarded: set[str] = set()
    for world, at, units in list(contested(game, lambda spot: spot.in_space)):
        camps = camps_of(game, world, units, game.worlds[world].owner)
        for sides in pairings(game, at, camps, partial(_seeks_battle, game)):
            flights += _encounter(game, world, at, sides, boarded)
    # Fleets flee once every battle is fought, so that the order of systems does not matter.
    jump_away(game, flights)
    decide_space_engagements(game)


def willing(game: Game, units: Sequence[Unit]) -> list[Unit]:
    """Raiders slip by if they can, and rebels only defend."""
    return [
        unit
        for unit in living(game, units)
        if unit.faction != REBELS and unit.id not in game.records.covers
        if game.orders_of(unit).jump_point_stance == PointStance.ATTACK
    ]


def opens_fire(game: Game, units: Sequence[Unit]) -> bool:
    """Whether any is both willing and able. Troop carriers only shoot back (tw.space.encounter)."""
    keen = willing(game, units)
    own_fighters = any(unit.hull and game.gauge.of_arm(unit, Arm.FIGHTER) for unit in keen)
    return own_fighters or can_hold(game.gauge, keen)


def exchange_fire(bout: Bout, passengers: Sequence[Unit]) -> None:
    """A whole battle between ships. It says which of these units lose troops that were aboard."""
    game, gauge = bout.game, bout.game.gauge
    before = {unit.id: len(gauge.ground(unit)) for unit in passengers}
    bout.modifiers += attack_bonuses(
        game, bout.world, bout.attackers, bout.defenders, in_space=True
    )
    warship_fire(bout)
    fight(bout)
    note(bout, Sequel.CARGO, [u for u in passengers if len(gauge.ground(u)) < before[u.id]])
    publish(bout)


def _seeks_battle(game: Game, camp: Camp, _: Camp) -> bool:
    return opens_fire(game, camp.units) or bool(boarders(game, willing(game, camp.units)))


def _encounter(
    game: Game, world: str, at: Spot, sides: tuple[list[Unit], list[Unit]], boarded: set[str]
) -> list[Flight]:
    """The battle, then boarding. `boarded` holds the regiments that have tried that this turn."""
    attackers, defenders = sides if opens_fire(game, sides[0]) else sides[::-1]
    if opens_fire(game, attackers) and not opens_fire(game, defenders):
        # Ships that evade stay out of it, unless the enemy would have come for them anyway.
        evading = {unit.id for unit in attackers} - {u.id for u in willing(game, attackers)}
        attackers = [unit for unit in attackers if not (unit.hull and unit.id in evading)]
    ours, theirs = _exposed(game, attackers, defenders), _exposed(game, defenders, attackers)
    attack, defence = (total(body.av(game.gauge) for body in side) for side in (ours, theirs))
    retreat = plan_flight(game, attackers, attack, defence, defenders)
    escape = plan_flight(game, defenders, defence, attack, attackers)
    if opens_fire(game, attackers) and ours and theirs:
        bout = Bout(
            game=game, world=world, at=at, type=BattleType.SPACE, attackers=ours, defenders=theirs
        )
        _log_breach(bout, attackers, defenders, theirs)
        _log_breach(bout, defenders, attackers, ours)
        exchange_fire(bout, [*attackers, *defenders])
    for units, enemy, fleeing in ((attackers, defenders, escape), (defenders, attackers, retreat)):
        parties = [p for p in boarders(game, willing(game, units)) if p.unit.id not in boarded]
        boarded |= board(game, parties, enemy, most=1 if fleeing else None)
    return [flight for flight in (retreat, escape) if flight]


def _lawless(game: Game, units: Sequence[Unit]) -> list[str]:
    """The factions among these that would fire on a jumpship, and have something to fire."""
    armed = (body.unit for body in afloat(game.gauge, units, docked=_docked(game, units)))
    return sorted({u.faction for u in armed if game.orders_of(u).fire_on_jumpships} - {REBELS})


def _exposed(game: Game, units: Sequence[Unit], enemy: Sequence[Unit]) -> list[Body]:
    lawless = bool(_lawless(game, enemy))
    return afloat(game.gauge, units, docked=_docked(game, units), lawless=lawless)


def _docked(game: Game, units: Sequence[Unit]) -> bool:
    return all(
        game.orders_of(unit).jump_point_stance == PointStance.DOCKED
        and unit.id not in game.records.landing
        for unit in units
        if unit.hull
    )


def _log_breach(
    bout: Bout, gunners: Sequence[Unit], victims: Sequence[Unit], exposed: Sequence[Body]
) -> None:
    """tw.space.ares."""
    game = bout.game
    fair = {b.unit.id for b in afloat(game.gauge, victims, docked=_docked(game, victims)) if b.hull}
    protected = [body.unit for body in exposed if body.hull and body.unit.id not in fair]
    note(bout, Sequel.ARES, protected)
    for culprit in _lawless(game, gunners) if protected else ():
        offence = Offence(culprit, protected[0].faction, bout.world, "fired on a jumpship")
        game.records.breaches.append(offence)
