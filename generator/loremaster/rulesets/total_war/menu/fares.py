"""Offers of civilian transport."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from loremaster.core.menu import Action, Bands, Cost, Offer
from loremaster.core.offers import PAID
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.transport import friendly_ports, jump_fare
from loremaster.rulesets.total_war.words import CREDITS, Vessel

_JUMPS, _RENTED_JUMPS = 3, 2
"""How far the menu looks. A written order can go farther."""


def _transport(label: str) -> Action:
    return Action(label, "transport", "transport", "to", {}, True, True, free=("at", *PAID))


TROOPS = _transport("Civilian transport")
DROPSHIPS = _transport("Civilian transport for dropships")
"""Apart from troops, who would ride in them free, so that the prices would not add up."""
RENTED = _transport("Assault from rented ships")


class Fares:
    def __init__(self, desk: Desk) -> None:
        self._desk, rules = desk, desk.rules
        served = not (desk.own.is_clan or desk.own.blackout)
        self._friendly = desk.friendly_space
        self._ports = friendly_ports(desk) if served else set()
        sides = (None, *desk.view.factions)
        self._enemies = {side for side in sides if desk.relations.hostile(desk.me, side)}
        circuits = [jump_fare(rules, jumps) * jumps for jumps in range(_JUMPS + 1)]
        rented = [fare + rules.movement.fares.rented for fare in circuits[:_RENTED_JUMPS]]
        self._fares: dict[bool, list[Decimal]] = {False: circuits[1:], True: rented}
        self._prices: dict[tuple[int, bool], list[Cost]] = {}

    def offers(self, world: str, units: Sequence[Unit]) -> Iterator[tuple[str, Offer]]:
        if world not in self._ports:
            return
        desk, gauge = self._desk, self._desk.gauge
        rings = desk.starways.rings(world, self._friendly, _JUMPS)
        ports = [sorted(ring & self._ports) for ring in rings]
        fronts = self._fronts(world) if any(map(gauge.ground, units)) else []
        for unit in units:
            if not unit.hull:
                loads = len(unit.battalions)
                if any(ports):
                    yield unit.id, Offer(TROOPS, self._priced(loads), ports)
                if any(fronts):
                    prices = self._priced(loads, rented=True)
                    yield unit.id, Offer(RENTED, prices, fronts, not gauge.ground(unit))
            elif any(ports) and gauge.is_a(unit, Vessel.DROPSHIP):
                yield unit.id, Offer(DROPSHIPS, self._priced(1), ports)

    def _fronts(self, world: str) -> Bands:
        worlds = self._desk.worlds
        return [
            sorted(id_ for id_ in ring - self._friendly if worlds[id_].owner in self._enemies)
            for ring in self._desk.starways.rings(world, self._ports, _RENTED_JUMPS)
        ]

    def _priced(self, loads: int, *, rented: bool = False) -> list[Cost]:
        if (loads, rented) not in self._prices:
            self._prices[loads, rented] = [{CREDITS: fare * loads} for fare in self._fares[rented]]
        return self._prices[loads, rented]
