"""What each arm can fight for. The check, movement and combat must agree on it."""

from collections.abc import Sequence

from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Arm, Mobility


def has_ground_fp(units: Sequence[Unit]) -> bool:
    return any(unit.arm == Arm.GROUND and unit.fp for unit in units)


def has_space_fp(units: Sequence[Unit]) -> bool:
    return any(unit.arm.in_space and unit.fp for unit in units)


def can_support(unit: Unit) -> bool:
    """Neither WarShips nor orbital defences can join a ground fight (fgc.order.ground-support)."""
    orbital = unit.arm == Arm.NAVAL and unit.mobility == Mobility.STATIC
    return unit.arm.in_space and not (unit.mobility.warship or orbital)


def can_reach_surface(units: Sequence[Unit]) -> bool:
    """Whether any of these raiders can fight on a world, or in its sky."""
    return has_ground_fp(units) or any(unit.fp and can_support(unit) for unit in units)
