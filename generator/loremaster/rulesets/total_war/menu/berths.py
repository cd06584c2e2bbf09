"""Which of a system's units can leave it, and how much of its shipping each would use.

Prices can only add up, and stowage does not. So the limits count just the room that is certain,
and a unit that does not fit them is tried alone by the rules' own `Lift`.
"""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.lookups import RefusalError
from loremaster.core.menu import Cost
from loremaster.core.offers import FREE, Limits
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.orders.lift import Lift
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Vessel

BAYS, HANGARS, COLLARS = "battalion bays", "squadron bays", "docking collars"


class Berths:
    """For units in one system that draw on the same ships. `where` ends each limit's name."""

    def __init__(self, desk: Desk, units: Sequence[Unit], where: str, limits: Limits) -> None:
        self._desk, self._gauge, self._where, self._limits = desk, desk.gauge, where, limits
        gauge = desk.gauge
        self.aboard: set[str] = set()
        """The regiments in space that have berths."""
        self.landing: set[str] = set()
        """Those of them that are beside a dropship that can land."""
        loaded: set[str] = set()
        for spot in {unit.at for unit in units if unit.at.in_space and not unit.hull}:
            there = [unit for unit in units if unit.at == spot]
            stowage = Stowage(gauge, there)
            loaded |= stowage.cargo.keys()
            # A warship's bays serve only an order that names it.
            stowage = Stowage(gauge, [u for u in there if not gauge.is_a(u, Vessel.WARSHIP)])
            loaded |= stowage.cargo.keys()
            berthed = {u.id for u in there if not u.hull} - {u.id for u, _ in stowage.adrift}
            self.aboard |= berthed
            self.landing |= berthed if stowage.can_land else set()
        self._splits = all(b.make.clan for u in units for b in gauge.ground(u))
        dropships = [unit for unit in units if gauge.is_a(unit, Vessel.DROPSHIP)]
        collars = sum(gauge.collars(unit) for unit in units if gauge.is_a(unit, Vessel.JUMPSHIP))
        self._roomy = len(dropships) <= collars
        if not self._roomy:
            dropships.sort(key=lambda u: (u.id not in loaded, -self._holds([u]).total(), u.id))
        self._docked = {unit.id for unit in dropships[:collars]}
        self._all_docked = loaded <= self._docked
        self._spare = [u for u in dropships[:collars] if u.id not in loaded or not self._all_docked]
        self._room = self._holds(self._spare) + Counter({COLLARS: collars})
        jumpers = (u for u in desk.forces[units[0].world] if gauge.is_a(u, Vessel.JUMPSHIP))
        self._can_jump = any(jumpers)

    def price(self, unit: Unit) -> Cost | None:
        """Of one jump, or None if it has no lift."""
        if self._gauge.is_a(unit, Vessel.JUMPSHIP, Vessel.WARSHIP):
            return FREE
        if not self._can_jump:
            return None
        needs = self._needs(unit)
        certain = self._roomy and needs <= self._room
        if unit.id in self.aboard and self._gauge.ground(unit):
            certain &= unit.id in self.landing
        if not (certain or self._lifts(unit)):
            return None
        price = {}
        for what, count in needs.items():
            name, room = f"{what} {self._where}", max(1, self._room[what])
            self._limits[name], price[name] = Decimal(room), Decimal(min(count, room))
        return price

    def _needs(self, unit: Unit) -> Counter[str]:
        if unit.hull:
            needs = Counter({COLLARS: 1})
            if unit.id not in self._docked:
                # It takes the collar of a ship whose bays were counted.
                for ship in self._spare:
                    needs |= self._holds([ship], round_up=True)
            return needs
        if unit.id in self.aboard and self._all_docked:
            return Counter()
        ground = len(self._gauge.ground(unit))
        return +Counter({BAYS: ground, HANGARS: len(unit.battalions) - ground})

    def _holds(self, ships: Sequence[Unit], *, round_up: bool = False) -> Counter[str]:
        kinds = [self._gauge.ship(ship) for ship in ships]
        landers = [kind for kind in kinds if kind.lands and not kind.assault]
        small = sum(kind.trinaries for kind in landers) * self._splits
        whole, rest = divmod(small, self._desk.rules.units.trinaries_in_cluster)
        bays = sum(kind.battalions for kind in landers) + whole + bool(rest and round_up)
        return Counter({BAYS: bays, HANGARS: sum(kind.squadrons for kind in kinds)})

    def _lifts(self, unit: Unit) -> bool:
        lift = Lift(self._desk, [unit])
        try:
            lift.add_ships("", jumping=True)
        except RefusalError:
            return False
        return True
