"""A force that can leave a world in its own ships, for examples and bots."""

from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Vessel


def task_force(desk: Desk, world: str, *, garrison: bool = False) -> list[Unit]:
    """The strongest troops there that fit, with their transport. `garrison` leaves the weakest."""
    gauge = desk.gauge
    free = [u for u in desk.forces.get(world, ()) if u.new_until < desk.turn and not u.contact]
    carriers = [unit for unit in free if gauge.is_a(unit, Vessel.JUMPSHIP, Vessel.WARSHIP)]
    landers = [u for u in free if gauge.is_a(u, Vessel.DROPSHIP) and gauge.ship(u).battalions]
    landers.sort(key=lambda ship: -gauge.ship(ship).battalions)
    ships = carriers + landers[: sum(map(gauge.collars, carriers))]
    ranked = sorted((unit for unit in free if gauge.ground(unit)), key=gauge.av, reverse=True)
    troops: list[Unit] = []
    for unit in ranked[:-1] if garrison else ranked:
        if not Stowage(gauge, [*ships, *troops, unit]).shortage(jumping=True):
            troops.append(unit)
    if not troops:
        return []
    stowage = Stowage(gauge, ships + troops)
    loaded = [ship for ship in ships if stowage.cargo[ship.id]]
    stowage = Stowage(gauge, {u.id: u for u in carriers + loaded + troops}.values())
    return troops + [s for s in stowage.ships if stowage.cargo[s.id] or stowage.docked[s.id]]
