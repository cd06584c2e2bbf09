"""Phase 9: from the jump points to the ground, past fighters and planetary defences."""

from collections.abc import Sequence

from loremaster.core.events import Event
from loremaster.rulesets.total_war.combat.batteries import pd_fire
from loremaster.rulesets.total_war.combat.bodies import Body, afloat, living, standing_bodies
from loremaster.rulesets.total_war.combat.bout import Bout
from loremaster.rulesets.total_war.combat.contact import at_war, camps_of, in_play
from loremaster.rulesets.total_war.combat.events import BattleType
from loremaster.rulesets.total_war.combat.space import exchange_fire, opens_fire, willing
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.standing import FighterRole
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.territory import nearest_first
from loremaster.rulesets.total_war.words import Arm, Spot


class LeaderFled(Event):
    kind = "leader_fled"
    section = "Leaders"
    world: str
    to: str


def run_the_gauntlet(
    game: Game, world: str, landing: Sequence[Unit], bombarding: Sequence[Unit]
) -> None:
    """For forces that have come into orbit. The defences answer a bombardment after it falls."""
    owner, landers = game.worlds[world].owner, {unit.id for unit in landing}
    arrivals = (*landing, *bombarding)
    invaders = [unit for unit in arrivals if owner and game.relations.hostile(owner, unit.faction)]
    # Ships that have fought in orbit this turn do not also intercept.
    spent = {unit.id for unit in in_play(game, world, Spot.ORBIT)} & game.records.fought
    for camp in camps_of(game, world, invaders):
        convoy = [unit for unit in camp.units if unit.id in landers]
        escorts = [unit for unit in camp.units if unit.id not in landers]
        bodies = _bodies(game, convoy)
        everyone = [*bodies, *_bodies(game, escorts)]
        if everyone and (interceptors := _interceptors(game, world, camp.units, spent)):
            spent |= {body.unit.id for body in interceptors}
            _intercept(game, world, interceptors, everyone, convoy)
        pd_fire(game, world, standing_bodies(game, bodies), living(game, convoy))


def _bodies(game: Game, force: Sequence[Unit]) -> list[Body]:
    """Troops with no berth in it came on rented or allied ships, and are hit directly."""
    bodies, adrift = afloat(game.gauge, force), Stowage(game.gauge, force).adrift
    for body in bodies:
        body.convoy = force
    for unit in force:
        if passengers := [battalion for owner, battalion in adrift if owner is unit]:
            bodies.append(Body(unit, passengers, armed=False))
    return bodies


def _interceptors(game: Game, world: str, enemy: Sequence[Unit], spent: set[str]) -> list[Body]:
    """The fighters on the world, and the ships that guard its orbit."""
    owner, gauge = game.worlds[world].owner, game.gauge
    friends = (u for u in in_play(game, world) if game.relations.friendly(owner, u.faction))
    ready = [unit for unit in at_war(game, friends, enemy) if unit.id not in spent]
    fighters = [
        Body(unit, squadrons)
        for unit in ready
        if not unit.at.in_space and game.orders_of(unit).asf_role == FighterRole.INTERCEPT
        if (squadrons := gauge.of_arm(unit, Arm.FIGHTER))
    ]
    guards = willing(game, [unit for unit in ready if unit.at == Spot.ORBIT])
    return fighters + (afloat(gauge, guards) if opens_fire(game, guards) else [])


def _intercept(
    game: Game, world: str, interceptors: list[Body], invaders: list[Body], convoy: Sequence[Unit]
) -> None:
    bout = Bout(
        game=game,
        world=world,
        at=Spot.ORBIT,
        type=BattleType.INTERCEPTION,
        attackers=interceptors,
        defenders=invaders,
        scored=bool(convoy),
    )
    exchange_fire(bout, convoy)
    wings = (body.unit for body in interceptors if not game.gauge.ground(body.unit))
    game.records.attacked.update(unit.id for unit in wings)


def evacuate_leader(game: Game, faction: str, world: str) -> None:
    """To the nearest other world of the realm, and one with no enemy if there is any."""
    leader = game.factions[faction].leader
    havens = [id_ for id_ in nearest_first(game, world, faction) if id_ != world]
    if leader and havens:
        haven = next((id_ for id_ in havens if not game.threatened(id_, faction)), havens[0])
        leader.world, leader.unit = haven, None
        fled = LeaderFled(place=world, world=game.worlds[world].name, to=game.worlds[haven].name)
        game.tell([faction], fled)
