"""A unit, or the part of one, as it stands in a fight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from loremaster.rulesets.total_war.forces import Battalion, Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.stowage import Stowage
from loremaster.rulesets.total_war.words import Arm, Vessel


@dataclass(eq=False)
class Body:
    unit: Unit
    battalions: list[Battalion]
    """Those that fight."""
    hull: bool = False
    """Whether its hull can be hit."""
    guns: bool = False
    """Whether its hull counts in the odds. Only a dropship's fires by the table."""
    bombs: int = 0
    """Added to its damage."""
    cover: int = 0
    """Added to its soak."""
    spared: int = 0
    """Hull HP that cannot be hit, since boarders want the ship whole."""
    armed: bool = True
    """False for troops who are passengers on rented ships."""
    convoy: Sequence[Unit] = ()
    """The force whose troops it may be carrying, if that is not all its friends at its spot."""

    def living(self) -> list[Battalion]:
        return [each for each in self.battalions if any(each is b for b in self.unit.battalions)]

    def damage(self, gauge: Gauge) -> Decimal:
        fires = self.guns and gauge.is_a(self.unit, Vessel.DROPSHIP)
        troops = gauge.damage(self.unit, self.living()) * self.armed
        return troops + self.bombs + gauge.guns(self.unit) * fires

    def av(self, gauge: Gauge) -> Decimal:
        troops = gauge.troops_av(self.unit, self.living())
        if not self.armed:
            return troops - gauge.damage(self.unit, self.living())
        return troops + self.bombs + gauge.guns(self.unit) * self.guns

    def targets(self) -> list[Battalion]:
        """All of a ship's own troops stand before its hull (tw.ship.integral)."""
        return list(self.unit.battalions) if self.hull else self.living()

    def hull_hp(self, gauge: Gauge) -> int:
        return max(0, gauge.hull_hp(self.unit) - self.spared) * self.hull

    def hp(self, gauge: Gauge) -> int:
        return gauge.hp(self.unit, self.targets()) + self.hull_hp(gauge)

    def fighters(self, gauge: Gauge) -> "Body":
        """Its squadrons alone."""
        flying = [each for each in self.living() if gauge.troop(each).arm == Arm.FIGHTER]
        return Body(self.unit, flying)

    def soak(self, gauge: Gauge) -> int:
        return gauge.soak(self.unit, self.targets()) + self.cover


def troops(units: Iterable[Unit]) -> list[Body]:
    """Whole regiments, for a fight on the ground."""
    return [Body(unit, list(unit.battalions)) for unit in units if not unit.hull]


def afloat(
    gauge: Gauge, units: Sequence[Unit], *, docked: bool = False, lawless: bool = False
) -> list[Body]:
    """What of a force fights in space: fighters with a berth, dropships and warships.

    Jumpships, and with `docked` the dropships on them, are left out unless the enemy is `lawless`.
    """
    stowage, bodies = Stowage(gauge, units), []
    jumpships = [ship for ship in stowage.ships if docked and gauge.is_a(ship, Vessel.JUMPSHIP)]
    shielded = {each.id for ship in jumpships for each in (ship, *stowage.docked[ship.id])}
    for unit in units:
        fighters = [b for b in stowage.aboard(unit) if gauge.troop(b).arm == Arm.FIGHTER]
        protected = gauge.is_a(unit, Vessel.JUMPSHIP) or unit.id in shielded
        hull = bool(unit.hull) and (lawless or not protected)
        if hull or (fighters and (lawless or not docked)):
            bodies.append(Body(unit, fighters, hull=hull, guns=hull))
    return bodies


def living(game: Game, units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if game.unit(unit.id)]


def standing_bodies(game: Game, bodies: Iterable[Body]) -> list[Body]:
    return [body for body in bodies if game.unit(body.unit.id) and body.hp(game.gauge)]
