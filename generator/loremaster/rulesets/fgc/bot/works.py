"""A bot's rarer works: moving a plant from danger, stations, circuits and new designs."""

from decimal import Decimal

from loremaster.core import hexgrid
from loremaster.rulesets.fgc.bot.front import Front
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.orders.build import Build
from loremaster.rulesets.fgc.orders.choices import unit_spelling
from loremaster.rulesets.fgc.orders.circuit import Circuit
from loremaster.rulesets.fgc.orders.develop import Develop
from loremaster.rulesets.fgc.orders.haul import Pack, Unpack
from loremaster.rulesets.fgc.orders.move import Move
from loremaster.rulesets.fgc.orders.repair import Repair
from loremaster.rulesets.fgc.orders.station import BuildStation
from loremaster.rulesets.fgc.words import Facility

_RICH = 60
_HAUL = 3


def relocate(staff: Staff, front: Front) -> None:
    desk = staff.desk
    border = {world.id for world in front.border}
    rear = [w for w in front.sites if w.id not in border and not desk.view.hexes[w.hex].contested]
    cargo = [unit for unit in staff.units if unit.cargo]
    for unit in cargo:
        name = unit_spelling(desk, unit)
        haven = min(
            rear or front.sites, key=lambda w: hexgrid.distance(w.hex, unit.hex), default=None
        )
        if unit.fp < unit.full_fp:
            staff.issue(Repair(repair=name))
        elif haven and not (unit.hex != haven.hex and staff.issue(Move(move=(name,), to=haven.id))):
            staff.issue(Unpack(unpack=name, at=haven.id if unit.hex == haven.hex else None))
    if rear and not cargo and staff.fancies(0.3):
        staff.first(
            Pack(pack=Facility.MF, at=desk.spelling(world))
            for world in front.border
            if any(each.kind == Facility.MF for each in world.improvements)
            and any(hexgrid.distance(world.hex, each.hex) <= _HAUL for each in rear)
        )


def dabble(staff: Staff, front: Front) -> None:
    desk = staff.desk
    staff.first(Develop.options(desk))
    if not (front.sites and staff.has(_RICH)):
        return
    if staff.fancies(0.3):
        around = hexgrid.neighbours(staff.random.choice(front.sites).hex)
        staff.first(BuildStation(station=each) for each in around if each not in desk.view.hexes)
    if staff.fancies(0.5):
        yards = (w for w in front.sites if any(each.kind == Facility.SY for each in w.improvements))
        staff.first(Build(build="WarShip", fp=Decimal(3), at=desk.spelling(w)) for w in yards)
    if staff.fancies(0.5):
        staff.first(order.model_copy(update={"repeat": False}) for order in Circuit.options(desk))
