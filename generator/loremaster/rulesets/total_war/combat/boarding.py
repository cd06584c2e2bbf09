"""Taking ships (twr.boarding)."""

from collections.abc import Sequence

from loremaster.core.events import Event
from loremaster.rulesets.total_war.combat.bodies import Body, standing_bodies
from loremaster.rulesets.total_war.combat.bonuses import attack_bonuses
from loremaster.rulesets.total_war.combat.bout import Bout, fight
from loremaster.rulesets.total_war.combat.events import BattleType, Sequel
from loremaster.rulesets.total_war.combat.harm import lose_cargo
from loremaster.rulesets.total_war.combat.report import note, publish, shown_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.leaders import kill_leader, leader_with
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Loyalty, Spot, Vessel

RULE = "tw.space.boarding"


class ShipTaken(Event):
    kind = "ship_taken"
    section = "Battles"
    world: str
    ship: str
    type: str


def boarders(game: Game, units: Sequence[Unit]) -> list[Body]:
    """Those with a berth. A ship's own marines never leave it."""
    living = [unit for unit in units if game.unit(unit.id)]
    stowage, parties = Stowage(game.gauge, living), []
    for unit in (each for each in living if not each.hull and game.orders_of(each).board_ships):
        if trained := [each for each in stowage.aboard(unit) if game.gauge.troop(each).boards]:
            parties.append(Body(unit, trained))
    return parties


def board(
    game: Game, world: str, at: Spot, units: Sequence[Unit], enemy: Sequence[Unit], most: int | None
) -> None:
    """Each regiment goes for one ship, jumpships first. With more regiments, they double up."""
    gauge, parties = game.gauge, boarders(game, units)
    ships = [unit for unit in enemy if unit.hull and game.unit(unit.id)]
    ships.sort(
        key=lambda u: (not gauge.is_a(u, Vessel.JUMPSHIP), gauge.av(u), -gauge.price(u), u.id)
    )
    ships = ships[: min(len(parties), most or len(parties))]
    for index, ship in enumerate(ships):
        if party := standing_bodies(game, parties[index :: len(ships)]):
            _storm(game, world, at, party, ship, enemy)


def _storm(
    game: Game, world: str, at: Spot, party: list[Body], ship: Unit, fleet: Sequence[Unit]
) -> None:
    gauge, taker = game.gauge, party[0].unit.faction
    cargo = Stowage(gauge, [unit for unit in fleet if game.unit(unit.id)]).cargo[ship.id]
    guards = [Body(ship, [each for each in ship.battalions if gauge.troop(each).boards])]
    for unit in {unit.id: unit for unit, _ in cargo}.values():
        guards.append(Body(unit, [b for u, b in cargo if u is unit and gauge.troop(b).boards]))
    # A dropship has no marines, and until it is crippled its guns and hull stand in for them.
    if gauge.is_a(ship, Vessel.DROPSHIP) and not gauge.crippled(ship):
        guards[0] = Body(ship, [], hull=True, guns=True)
    if guards := standing_bodies(game, guards):
        bout = Bout(
            game=game,
            world=world,
            at=at,
            type=BattleType.BOARDING,
            attackers=party,
            defenders=guards,
        )
        bout.modifiers += attack_bonuses(game, world, party, guards, in_space=True)
        bout.capturing = True
        fight(bout)
        taken = bout.beaten and bool(standing_bodies(game, party)) and bool(game.unit(ship.id))
        note(bout, Sequel.BOARDED, [ship] * taken)
        publish(bout)
        if not taken:
            return
    else:
        assert ship.hull
        sides = (taker, game.records.covers.get(ship.id, ship.faction))
        name, where = shown_name(game, ship), game.worlds[world].name
        event = ShipTaken(place=world, factions=sides, world=where, ship=name, type=ship.hull.type)
        game.announce(world, [taker, ship.faction], event)
    lose_cargo(game, ship, taker)
    if leader_with(game, ship):
        kill_leader(game, ship.faction, "in action")
    prize = game.transfer_unit(ship, taker, f"{ship.name} boarded", RULE)
    prize.battalions, prize.loyalty, prize.contact = [], Loyalty.RELIABLE, None
