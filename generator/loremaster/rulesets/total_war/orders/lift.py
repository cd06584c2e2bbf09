"""Finding ships for a force, and seeing to the troops that its ships would leave behind."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.desk import Desk, force_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Spot, Vessel


class Passengers(NamedTuple):
    """Regiments that the order does not name, and that are aboard its ships."""

    going: list[Unit]
    warnings: list[str]


class Lift:
    """For units in one system. Ships that are at `stays` will not have to leave it."""

    def __init__(self, desk: Desk, units: Sequence[Unit], stays: Spot | None = None) -> None:
        self._desk, self._gauge, self._stays = desk, desk.gauge, stays
        self._named = list(units)
        self.units = list(units)
        """With the ships that have been added."""
        self._here = desk.forces[units[0].world] if units else []

    def add_ships(self, field: str, *, jumping: bool, top_up: bool = False) -> None:
        """Just enough of each kind that the order names none of, or with `top_up` of every kind.

        An old order gets no more.
        """
        gauge = self._gauge
        carries = any(map(gauge.ground, self._named))
        if top_up or not any(gauge.is_a(unit, Vessel.DROPSHIP) for unit in self._named):
            self._add(Vessel.DROPSHIP, lambda stowage: stowage.room_lacking)
            self._add(Vessel.DROPSHIP, lambda stowage: carries and not stowage.can_land)
        if top_up or not any(gauge.is_a(unit, Vessel.JUMPSHIP) for unit in self._named):
            self._add(Vessel.JUMPSHIP, lambda stowage: jumping * len(stowage.undocked))
        if short := Stowage(gauge, self.units).shortage(jumping=jumping):
            raise RefusalError(f"This force needs {short}. {self._advice()}", field)
        grounded = any(gauge.ground(unit) and not unit.at.in_space for unit in self._named)
        if grounded and not Stowage(gauge, self._here).can_land:
            raise RefusalError("You have no dropship here that can land to fetch troops.", field)

    def passengers(self, *, welcome: bool, jumping: bool) -> Passengers:
        going, left = list[Unit](), list[Unit]()
        for unit in self._stranded(self.units):
            fits = not Stowage(self._gauge, [*self.units, *going, unit]).shortage(jumping=jumping)
            (going if welcome and fits else left).append(unit)
        warning = f"This leaves {force_name(left)} with no berth, to be put ashore."
        return Passengers(going, [warning] * bool(left))

    def _add(self, kind: Vessel, lack: Callable[[Stowage], int]) -> None:
        """Best fit: the ship that does most to end the lack, and of those the smallest."""
        gauge, added = self._gauge, list[Unit]()
        if self._desk.resuming is not None:
            return

        def lacking(*ships: Unit) -> int:
            return lack(Stowage(gauge, [*self.units, *ships]))

        while now := lacking(*added):
            helpful = [
                (self._reluctance(ship, added), after, self._size(ship), ship)
                for ship in self._candidates(kind, added)
                if (after := lacking(*added, ship)) < now
            ]
            if not helpful:
                break
            added.append(min(helpful, key=lambda each: each[:3])[3])
        for ship in list(added):
            others = [each for each in added if each is not ship]
            added = added if lacking(*others) > now else others
        self.units += added

    def _candidates(self, kind: Vessel, added: Sequence[Unit]) -> list[Unit]:
        """The soundest free ship of each type at each spot. Never one from under other troops."""
        desk, used = self._desk, {unit.id for unit in (*self.units, *added)}
        best: dict[tuple[str, Spot], Unit] = {}
        for ship in sorted(self._here, key=lambda unit: unit.hull.wounds if unit.hull else 0):
            free = not (
                ship.id in used or ship.id in desk.spoken_for or ship.new_until >= desk.turn
            )
            if ship.hull and free and self._gauge.is_a(ship, kind):
                best.setdefault((ship.hull.type, ship.at), ship)
        return [s for s in best.values() if self._is_beside(s) or not self._strands(s, added)]

    def _reluctance(self, ship: Unit, added: Sequence[Unit]) -> tuple[bool, bool, bool]:
        """Troops keep the ships that they are on, and pickets stay on station if they can."""
        away = self._gauge.is_a(ship, Vessel.DROPSHIP) and not self._is_beside(ship)
        return self._strands(ship, added), away, self._gauge.ship(ship).assault

    def _size(self, ship: Unit) -> tuple[int, int, bool]:
        kind = self._gauge.ship(ship)
        room = kind.battalions + kind.squadrons + kind.dropships
        return room, kind.trinaries, not self._is_beside(ship)

    def _is_beside(self, ship: Unit) -> bool:
        return any(unit.at == ship.at for unit in self._named)

    def _strands(self, ship: Unit, added: Sequence[Unit]) -> bool:
        force = [*self.units, *added]
        return len(self._stranded([*force, ship])) > len(self._stranded(force))

    def _stranded(self, force: Sequence[Unit]) -> list[Unit]:
        """The regiments with no orders that have berths now, and would not without its ships."""
        ships = [unit for unit in force if unit.hull and unit.at != self._stays]
        gone = {unit.id for unit in force if unit.at != self._stays or not unit.hull}
        rest = [u for u in self._here if u.id not in gone and u.id not in self._desk.spoken_for]
        stranded: dict[str, Unit] = {}
        for spot in sorted({ship.at for ship in ships} & {u.at for u in rest if not u.hull}):
            left, leaving = ([u for u in units if u.at == spot] for units in (rest, ships))
            before = {unit.id for unit, _ in Stowage(self._gauge, [*left, *leaving]).adrift}
            after = Stowage(self._gauge, left).adrift
            stranded |= {unit.id: unit for unit, _ in after if unit.id not in before}
        return list(stranded.values())

    def _advice(self) -> str:
        desk, own = self._desk, {unit.id for unit in self.units}
        if desk.resuming is not None:
            return "It has lost ships on the way."
        others = [unit for unit in self._here if unit.hull and unit.id not in own]
        if bound := [ship for ship in others if ship.id in desk.pledged]:
            return f"{force_name(bound)} must stay to fight last turn's batchall."
        if busy := [ship for ship in others if ship.id in desk.spoken_for]:
            return (
                f"Your other orders use {force_name(busy)}. "
                "Forces that are to share a ship must be in one order."
            )
        if others and any(unit.hull for unit in self._named):
            return "Name more ships, or name none and have them chosen for you."
        where = desk.worlds[self._named[0].world].name
        return f"Bays are on dropships and collars on jumpships: you have too few free at {where}."
