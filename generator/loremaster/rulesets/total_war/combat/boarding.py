"""Taking ships (twr.boarding)."""

from collections.abc import Sequence

from loremaster.core.amounts import percent_of
from loremaster.core.events import Event
from loremaster.rulesets.total_war.combat.bodies import Body, living, standing_bodies
from loremaster.rulesets.total_war.combat.bonuses import attack_bonuses
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.events import BattleType, Sequel
from loremaster.rulesets.total_war.combat.harm import lose_passengers
from loremaster.rulesets.total_war.combat.report import note, publish, shown_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.leaders import kill_leader, leader_with
from loremaster.rulesets.total_war.standing import PointStance
from loremaster.rulesets.total_war.stowage import Berth, Stowage
from loremaster.rulesets.total_war.words import Advance, Loyalty, Vessel

RULE = "tw.space.boarding"


class ShipTaken(Event):
    kind = "ship_taken"
    section = "Battles"
    world: str
    ship: str
    type: str
    cargo: tuple[str, ...]
    """The units that lost troops with it."""


def boarders(game: Game, units: Sequence[Unit]) -> list[Body]:
    """Those with a berth. A ship's own marines never leave it."""
    force = living(game, units)
    stowage, parties = Stowage(game.gauge, force), []
    for unit in (each for each in force if not each.hull and game.orders_of(each).board_ships):
        if trained := [each for each in stowage.aboard(unit) if game.gauge.troop(each).boards]:
            parties.append(Body(unit, trained))
    return parties


def board(game: Game, parties: Sequence[Body], enemy: Sequence[Unit], most: int | None) -> set[str]:
    """Each regiment goes for one ship, and spare ones double up. Returns the ids of all that go."""
    gauge = game.gauge

    def appeal(ship: Unit) -> tuple[object, ...]:
        lot = game.covert.lot("boarded", ship.id)
        return not gauge.is_a(ship, Vessel.JUMPSHIP), gauge.av(ship), -gauge.price(ship), lot

    ships = sorted((unit for unit in living(game, enemy) if unit.hull and parties), key=appeal)
    ships = ships[: min(len(parties), most or len(parties))]
    parties = sorted(parties, key=lambda party: party.av(gauge), reverse=True)
    for index, ship in enumerate(ships):
        _storm(game, parties[index :: len(ships)], ship, enemy)
    return {party.unit.id for party in parties if ships}


def _storm(game: Game, party: list[Body], ship: Unit, fleet: Sequence[Unit]) -> None:
    world, taker = game.worlds[ship.world], party[0].unit.faction
    stowage = Stowage(game.gauge, living(game, fleet))
    cargo = stowage.cargo[ship.id]
    passengers = [unit for unit, _ in cargo]
    if guards := _guards(game, ship, cargo):
        bout = Bout(
            game=game,
            world=world.id,
            at=ship.at,
            type=BattleType.BOARDING,
            attackers=party,
            defenders=guards,
            modifiers=attack_bonuses(game, world.id, party, guards, in_space=True),
            capturing=True,
        )
        fight(bout)
        if taken := bout.beaten and bool(standing_bodies(game, party)):
            note(bout, Sequel.BOARDED, [ship])
            note(bout, Sequel.CARGO, passengers)
        publish(bout)
        if not taken:
            return
    else:
        assert ship.hull
        event = ShipTaken(
            place=world.id,
            factions=(taker, game.records.covers.get(ship.id, ship.faction)),
            world=world.name,
            ship=shown_name(game, ship),
            type=ship.hull.type,
            cargo=tuple(sorted({shown_name(game, unit) for unit in passengers})),
        )
        game.announce(world.id, [taker, ship.faction], event)
    _seize(game, ship, taker, stowage)


def _guards(game: Game, ship: Unit, cargo: Sequence[Berth]) -> list[Body]:
    """Its marines, passengers who can fight in space, and its fighters if they stayed docked."""
    gauge = game.gauge
    launch = game.orders_of(ship).jump_point_stance == PointStance.DOCKED
    guards = [Body(ship, [b for b in ship.battalions if launch or gauge.troop(b).boards])]
    if gauge.is_a(ship, Vessel.DROPSHIP) and not gauge.crippled(ship):
        # A dropship has no marines, and until it is crippled its guns and hull stand in for them.
        rules, sealed = game.rules.ships, gauge.knows(ship, Advance.HULL_SEALANT)
        limit = rules.sealed_crippled_at if sealed else rules.crippled_at
        spared = max(1, int(percent_of(gauge.ship(ship).hp, limit)))
        guards = [Body(ship, [], hull=True, guns=True, spared=spared)]
    for unit in {unit.id: unit for unit, _ in cargo}.values():
        guards.append(Body(unit, [b for u, b in cargo if u is unit and gauge.troop(b).boards]))
    return standing_bodies(game, guards)


def _seize(game: Game, ship: Unit, taker: str, stowage: Stowage) -> None:
    """Everyone aboard is lost, and it has no troops of its own until it is repaired."""
    lose_passengers(game, ship, stowage, taker)
    if leader_with(game, ship):
        kill_leader(game, ship.faction, "in action")
    prize = game.transfer_unit(ship, taker, f"{ship.name} boarded", RULE)
    prize.battalions, prize.loyalty, prize.contact = [], Loyalty.RELIABLE, None
