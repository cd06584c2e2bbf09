"""Which troops ride in which ship, and which dropships on which jumpship (tw.ship.capacity)."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from loremaster.core.names import counted, listing
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.words import Arm, Vessel

Berth = tuple[Unit, Battalion]


class Stowage:
    """The largest ships are filled first, and a faction's own troops before its guests'."""

    def __init__(self, gauge: Gauge, units: Iterable[Unit]) -> None:
        self._gauge = gauge
        listed = sorted(units, key=lambda unit: unit.id)
        self.ships = sorted((unit for unit in listed if unit.hull), key=self._size)
        self.cargo: dict[str, list[Berth]] = defaultdict(list)
        self.docked: dict[str, list[Unit]] = defaultdict(list)
        self.adrift: list[Berth] = []
        self.undocked: list[Unit] = []
        owners = {ship.faction for ship in self.ships}
        troops = sorted((u for u in listed if not u.hull), key=lambda u: u.faction not in owners)
        self._load([(unit, each) for unit in troops for each in unit.battalions])
        carriers = [ship for ship in self.ships for _ in range(gauge.collars(ship))]
        for dropship in (ship for ship in self.ships if gauge.is_a(ship, Vessel.DROPSHIP)):
            (self.docked[carriers.pop(0).id] if carriers else self.undocked).append(dropship)

    @property
    def can_jump(self) -> bool:
        return any(not self._gauge.is_a(ship, Vessel.DROPSHIP) for ship in self.ships)

    @property
    def can_land(self) -> bool:
        """Hulls that cannot land unload through any dropship that can."""
        kinds = [self._gauge.ship(ship) for ship in self.ships]
        return any(kind.lands and kind.battalions for kind in kinds)

    def aboard(self, unit: Unit) -> list[Battalion]:
        """Its battalions that have a berth."""
        adrift = {id(each) for _, each in self.adrift}
        return [each for each in unit.battalions if id(each) not in adrift]

    def shortage(self, *, jumping: bool) -> str:
        """What is missing, in words, or nothing."""
        short = Counter(
            "squadron bay" if self._flies(b) else "battalion bay" for _, b in self.adrift
        )
        if jumping:
            short["docking collar"] = len(self.undocked)
        return listing(
            [counted(number, f"more {what}") for what, number in short.items() if number]
        )

    def _load(self, berths: list[Berth]) -> None:
        gauge = self._gauge
        kinds = [(ship, gauge.ship(ship)) for ship in self.ships]
        hangars = [ship for ship, kind in kinds for _ in range(kind.squadrons)]
        bays = [ship for ship, kind in kinds if not kind.assault for _ in range(kind.battalions)]
        locks = [ship for ship, kind in kinds if kind.assault for _ in range(kind.battalions)]
        for berth in berths:
            boards = gauge.troop(berth[1]).boards
            free = hangars if self._flies(berth[1]) else locks if boards and locks else bays
            (self.cargo[free.pop(0).id] if free else self.adrift).append(berth)

    def _flies(self, battalion: Battalion) -> bool:
        return self._gauge.troop(battalion).arm == Arm.FIGHTER

    def _size(self, ship: Unit) -> tuple[int, int]:
        kind = self._gauge.ship(ship)
        return -kind.battalions - kind.squadrons, -kind.dropships
