"""What each arm can fight for. The check, movement and combat must agree on it."""

from collections.abc import Sequence

from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Arm, Facility, Mobility


def has_ground_fp(units: Sequence[Unit], station: bool = False) -> bool:
    """On a space station only marines count (fgc.hex.station-effects)."""
    arm = Arm.MARINE if station else Arm.GROUND
    return any(unit.arm == arm and unit.fp and not unit.cargo for unit in units)


def has_space_fp(units: Sequence[Unit]) -> bool:
    return any(unit.arm.in_space and unit.fp and not unit.hulk for unit in units)


def has_warships(units: Sequence[Unit]) -> bool:
    return any(unit.mobility.warship and unit.fp for unit in units)


def team_arm(rules: Rules, world: str | None, facility: Facility | None) -> Arm:
    """Special forces fight in the air or on the ground, as their target needs (fgc.sf.team)."""
    aloft = world is None or facility in rules.movement.space_targets
    return Arm.AEROSPACE if aloft else Arm.GROUND


def can_support(unit: Unit) -> bool:
    """Neither WarShips nor orbital defences can join a ground fight (fgc.order.ground-support)."""
    orbital = unit.arm == Arm.NAVAL and unit.mobility == Mobility.STATIC
    return unit.arm.in_space and not (unit.mobility.warship or orbital)


def can_reach_surface(units: Sequence[Unit]) -> bool:
    """Whether any of these raiders can fight on a world, or in its sky."""
    return has_ground_fp(units) or any(unit.fp and can_support(unit) for unit in units)
