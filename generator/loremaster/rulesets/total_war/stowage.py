"""Which troops ride in which ship, and which dropships on which jumpship (tw.ship.capacity)."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from loremaster.core.names import counted, listing
from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.words import Arm, Vessel

Berth = tuple[Unit, Battalion]


class Stowage:
    """The largest ships are filled first, and a faction's own troops before its guests'.

    A Clan cluster with no whole bay is split into trinaries, and is in each such ship's `cargo`.
    """

    def __init__(self, gauge: Gauge, units: Iterable[Unit]) -> None:
        self._gauge = gauge
        listed = sorted(units, key=lambda unit: unit.id)
        self.ships = sorted((unit for unit in listed if unit.hull), key=self._size)
        self.cargo: dict[str, list[Berth]] = defaultdict(list)
        self.docked: dict[str, list[Unit]] = defaultdict(list)
        self.adrift: list[Berth] = []
        self.undocked: list[Unit] = []
        self._small_bays = [ship for ship in self.ships for _ in range(gauge.ship(ship).trinaries)]
        self._split_hp: dict[tuple[str, int], int] = {}
        self._load([(unit, each) for unit in listed if not unit.hull for each in unit.battalions])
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
        return any(kind.lands and (kind.battalions or kind.trinaries) for kind in kinds)

    @property
    def room_lacking(self) -> int:
        """In trinaries, so that a ship counts even if it takes only part of a cluster."""
        spare = len(self._small_bays) if any(self._splits(b) for _, b in self.adrift) else 0
        return len(self.adrift) * self._gauge.rules.units.trinaries_in_cluster - spare

    def aboard(self, unit: Unit) -> list[Battalion]:
        """Its battalions that have a berth."""
        adrift = {id(each) for _, each in self.adrift}
        return [each for each in unit.battalions if id(each) not in adrift]

    def hp_in(self, ship: Unit, unit: Unit, battalion: Battalion) -> int:
        """How much of a battalion in its cargo a ship holds: all, unless it is a split cluster."""
        return self._split_hp.get((ship.id, id(battalion)), self._gauge.hp(unit, [battalion]))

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
        gauge, owners = self._gauge, {ship.faction for ship in self.ships}
        kinds = [(ship, gauge.ship(ship)) for ship in self.ships]
        hangars = [ship for ship, kind in kinds for _ in range(kind.squadrons)]
        bays = [ship for ship, kind in kinds if not kind.assault for _ in range(kind.battalions)]
        locks = [ship for ship, kind in kinds if kind.assault for _ in range(kind.battalions)]
        if self._small_bays:
            # Whole bays go to those that cannot split, then to the clusters that need most room.
            berths.sort(key=lambda berth: (self._splits(berth[1]), -self._trinaries(*berth)))
        for berth in sorted(berths, key=lambda berth: berth[0].faction not in owners):
            boards = gauge.troop(berth[1]).boards
            free = hangars if self._flies(berth[1]) else locks if boards and locks else bays
            if free:
                self.cargo[free.pop(0).id].append(berth)
            elif self._splits(berth[1]) and self._trinaries(*berth) <= len(self._small_bays):
                self._split(*berth)
            else:
                self.adrift.append(berth)

    def _split(self, unit: Unit, cluster: Battalion) -> None:
        parts, hp = self._trinaries(unit, cluster), self._gauge.hp(unit, [cluster])
        for ship, held in Counter(self._small_bays.pop(0).id for _ in range(parts)).items():
            self.cargo[ship].append((unit, cluster))
            self._split_hp[ship, id(cluster)] = math.ceil(hp * held / parts)

    def _trinaries(self, unit: Unit, cluster: Battalion) -> int:
        """How many it has left, going by its HP."""
        hp, [full] = self._gauge.hp(unit, [cluster]), self._gauge.full_hps(unit, [cluster])
        return math.ceil(self._gauge.rules.units.trinaries_in_cluster * hp / full)

    def _splits(self, battalion: Battalion) -> bool:
        return battalion.make.clan and not self._flies(battalion)

    def _flies(self, battalion: Battalion) -> bool:
        return self._gauge.troop(battalion).arm == Arm.FIGHTER

    def _size(self, ship: Unit) -> tuple[int, int, int]:
        kind = self._gauge.ship(ship)
        return -kind.battalions - kind.squadrons, -kind.trinaries, -kind.dropships
