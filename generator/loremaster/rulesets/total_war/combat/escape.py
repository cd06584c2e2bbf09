"""Fleets that jump away from a stronger enemy (tw.space.escape)."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.events import Event
from loremaster.rulesets.total_war.blockades import point_closed
from loremaster.rulesets.total_war.combat.bodies import living
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import POINTS, REBELS, Spot, Vessel


class Fled(Event):
    kind = "fled"
    section = "Your forces"
    world: str
    to: str
    units: tuple[str, ...]


class Escaped(Event):
    """For those that it fled from, who do not learn where it went."""

    kind = "fleet_escaped"
    section = "Your forces"
    world: str


class Flight(NamedTuple):
    world: str
    haven: str
    ready: list[Unit]
    """Those that are free to go, if there is room."""
    bound: list[Unit]
    """The rest of their side."""
    enemies: list[str]


def plan_flight(
    game: Game, units: Sequence[Unit], strength: Decimal, threat: Decimal, enemy: Sequence[Unit]
) -> Flight | None:
    """Judged before the battle. Nothing jumps twice in a turn, or gives up a landing."""
    gauge, records = game.gauge, game.records

    def outmatched(ship: Unit) -> bool:
        ratio = game.orders_of(ship).jump_out
        return bool(ratio) and threat >= strength * (ratio or 0)

    free = [
        unit
        for unit in units
        if unit.at in POINTS and unit.faction != REBELS and unit.id not in records.jumped
        if unit.id not in records.landing or gauge.is_a(unit, Vessel.JUMPSHIP)
    ]
    drives = [u for u in free if gauge.is_a(u, Vessel.JUMPSHIP, Vessel.WARSHIP) and outmatched(u)]
    if not drives or not (haven := _haven(game, max(drives, key=gauge.price))):
        return None
    owners = {ship.faction for ship in drives}
    dropships = [u for u in free if gauge.is_a(u, Vessel.DROPSHIP) and u.faction in owners]
    ready = [*drives, *dropships, *(unit for unit in free if not unit.hull)]
    ids = {unit.id for unit in ready}
    bound = [unit for unit in units if unit.id not in ids]
    return Flight(drives[0].world, haven, ready, bound, [unit.faction for unit in enemy])


def _haven(game: Game, ship: Unit) -> str | None:
    """A friendly world next door, by lot, and one whose zenith is open if there is any."""

    def risk(world: str) -> tuple[bool, int]:
        closed = point_closed(game, world, Spot.ZENITH, ship.faction)
        return closed, game.covert.lot("haven", world, ship.id)

    near = (game.worlds[each] for each in game.starways.neighbours(ship.world))
    havens = [w.id for w in near if game.relations.friendly(ship.faction, w.owner) and not w.hidden]
    return min(havens, key=risk, default=None)


def jump_away(game: Game, flights: Sequence[Flight]) -> None:
    for flight in flights:
        world, going = game.worlds[flight.world], _going(game, flight)
        for unit in going:
            game.place(unit, flight.haven, Spot.ZENITH)
            game.records.withdrawn.add(unit.id)
        for side in sorted({unit.faction for unit in going}):
            names = tuple(sorted(unit.name for unit in going if unit.faction == side))
            haven = game.worlds[flight.haven].name
            game.tell([side], Fled(place=world.id, world=world.name, to=haven, units=names))
        if going:
            sides = {game.records.covers.get(u.id, u.faction) for u in going if u.hull}
            escaped = Escaped(place=world.id, factions=tuple(sorted(sides)), world=world.name)
            game.tell(flight.enemies, escaped)


def _going(game: Game, flight: Flight) -> list[Unit]:
    """As much as there is room for, and never a ship that troops who stay behind need."""
    gauge = game.gauge
    ready, bound = (
        [unit for unit in living(game, units) if unit.world == flight.world]
        for units in (flight.ready, flight.bound)
    )
    stowage = Stowage(gauge, ready)
    stranded = {ship.id for ship in stowage.undocked}
    ships = [ship for ship in stowage.ships if ship.id not in stranded]
    regiments = sorted((unit for unit in ready if not unit.hull), key=gauge.av, reverse=True)
    adrift = len(Stowage(gauge, [*ready, *bound]).adrift)
    while Stowage(gauge, ships).can_jump and not Stowage(gauge, ships).undocked:
        going = list(ships)
        for unit in regiments:
            going += [] if Stowage(gauge, [*going, unit]).adrift else [unit]
        ids = {unit.id for unit in going}
        if len(Stowage(gauge, [u for u in (*ready, *bound) if u.id not in ids]).adrift) <= adrift:
            return going
        carriers = [s for s in ships if gauge.ship(s).battalions or gauge.ship(s).squadrons]
        ships = [ship for ship in ships if ship is not carriers[-1]] if carriers else []
    return []
