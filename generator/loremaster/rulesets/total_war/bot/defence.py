"""A bot throws out invaders, ships new troops to the border, and rebuilds its regiments."""

from decimal import Decimal

from loremaster.rulesets.total_war.bot.staff import Staff, ids
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.attack import Assault
from loremaster.rulesets.total_war.orders.move import Deploy
from loremaster.rulesets.total_war.orders.organise import Join, regiment_fault
from loremaster.rulesets.total_war.orders.transport import Transport
from loremaster.rulesets.total_war.words import Location, Spot

_LONGEST_CIRCUIT = 4
_FARES = Decimal("0.3")
"""The share of its remaining credits that it spends on civilian transport."""


def counter_attack(staff: Staff) -> None:
    desk = staff.desk
    for world in desk.holdings:
        ashore = [u for u in staff.idle(world.id, local=True) if not u.at.in_space]
        invaded = world.held or staff.enemy[world.id]
        besieged = [
            u.at for u in ashore if u.contact and u.at not in world.held and _faces(desk, u)
        ]
        if reserves := [u for u in ashore if besieged and u.at not in besieged]:
            staff.give(Deploy(deploy=ids(reserves), to=Location(besieged[0].value)), local=True)
            continue
        if invaded and ashore and desk.gauge.av(*ashore) >= staff.enemy[world.id] * Decimal("1.5"):
            staff.give(Assault(assault=world.id, with_=ids(ashore)), local=True)


def _faces(desk: Desk, unit: Unit) -> bool:
    return any((seen.world, seen.at) == (unit.world, unit.at) for seen in desk.own.sightings)


def reinforce_borders(staff: Staff) -> None:
    """From the interior to the nearest world that is invaded, or else on the border."""
    desk, floor = staff.desk, staff.credits * (1 - _FARES)
    invaded = staff.nearest(w.id for w in desk.holdings if w.held and Spot.PORT not in w.held)
    front = staff.nearest(staff.border)
    for world in () if desk.own.is_clan else desk.forces:
        goal, jumps = invaded.get(world, ("", _LONGEST_CIRCUIT + 1))
        if jumps > _LONGEST_CIRCUIT:
            goal, jumps = front.get(world, ("", 0))
        keep = bool(desk.worlds[world].factories) and world != desk.own.capital
        for unit in staff.regiments(world)[keep:] if jumps and not staff.enemy[world] else ():
            if staff.credits > floor and len(unit.battalions) > 2 and not unit.at.in_space:
                staff.give(
                    Transport(transport=(unit.id,), to=goal, circuit=jumps <= _LONGEST_CIRCUIT)
                )


def gather_remnants(staff: Staff) -> None:
    desk = staff.desk
    most = desk.rules.units.most_battalions
    for world in desk.holdings:
        small = [u for u in staff.idle(world.id) if not (u.hull or u.contact or u.at.in_space)]
        small = sorted(
            (u for u in small if len(u.battalions) < most), key=lambda u: -len(u.battalions)
        )
        while len(small) > 1 and world.id not in desk.threatened:
            into, joining = small.pop(0), list[Unit]()
            for unit in list(small):
                if not regiment_fault(desk.gauge, [into, *joining, unit], clan=desk.own.is_clan):
                    joining.append(small.pop(small.index(unit)))
            if joining:
                staff.give(Join(join=ids(joining), into=into.id))
