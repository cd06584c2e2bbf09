"""Taking FP from units and giving it back, with their hulls kept consistent."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal

from loremaster.core.amounts import CENT, ZERO, cents, total
from loremaster.rulesets.fgc.combat.exchange import damage_control
from loremaster.rulesets.fgc.combat.fights import Member
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.state import Hull, Unit
from loremaster.rulesets.fgc.words import Arm, Mobility

LONGEST_NAME = 120


def exists(game: Game, unit: Unit) -> bool:
    return unit.id in game.state.factions[unit.faction].units


def escorts(unit: Unit) -> Decimal:
    return max(ZERO, unit.fp - total(hull.fp for hull in unit.hulls))


def suffixed(name: str, suffix: str) -> str:
    return f"{name[: LONGEST_NAME - len(suffix) - 1]} {suffix}"


@contextmanager
def counting(game: Game, member: Member) -> Iterator[None]:
    """Put whatever the unit loses or regains meanwhile down to this member's fight."""
    unit = member.unit
    fp, strength = unit.fp, game.rules.strength(unit)
    yield
    member.lost += fp - unit.fp
    member.lost_with_skill += strength - game.rules.strength(unit)


def lose_share(game: Game, units: Iterable[Unit], share: Decimal, reason: str, rule: str) -> None:
    """Each unit loses that fraction of its ships and escorts alike. Nothing is salvaged."""
    for unit in [unit for unit in units if exists(game, unit)]:
        if share >= 1:
            game.remove_unit(unit, reason, rule)
            continue
        loss = cents(escorts(unit) * share)
        for hull in unit.hulls:
            loss += _damage(hull, min(cents(hull.fp * share), max(ZERO, hull.fp - CENT)))
        game.change_fp(unit, -min(loss, unit.fp), reason, rule)


def wound(
    game: Game, unit: Unit, loss: Decimal, reason: str, rule: str, first: Hull | None = None
) -> list[Hull]:
    """Hit `first`, then the escorts, then the other hulls (r.warship). Returns the ships lost."""
    loss = min(loss, unit.fp)
    screen = escorts(unit)
    left = loss - (_damage(first, loss) if first else ZERO)
    left -= min(left, screen)
    struck = [first] if first else []
    for hull in sorted(unit.hulls, key=lambda hull: hull.fp):
        if left and hull.fp:
            left -= _damage(hull, left)
            struck.append(hull)
    sunk = [hull for hull in struck if not hull.fp]
    game.change_fp(unit, -loss, reason, rule)
    if sunk:
        _go_on_without(unit, sunk)
    return sunk


def mend(game: Game, unit: Unit, gain: Decimal, reason: str, rule: str) -> Decimal:
    """Hulls are patched before escorts are replaced. Returns the FP that there was room for."""
    gain = left = min(gain, unit.full_fp - unit.fp)
    for hull in unit.hulls:
        patch = min(left, hull.damage)
        hull.fp, hull.damage, left = hull.fp + patch, hull.damage - patch, left - patch
    game.change_fp(unit, gain, reason, rule)
    return gain


def control_damage(game: Game, unit: Unit, lost: Decimal) -> None:
    """A unit that survives gets back a part of what it lost."""
    if unit.fp and (due := damage_control(game.rules, lost)):
        mend(game, unit, due, "Damage control", "fgc.combat.damage-control")


def _damage(hull: Hull, most: Decimal) -> Decimal:
    taken = min(most, hull.fp)
    hull.fp, hull.damage = hull.fp - taken, hull.damage + taken
    return taken


def _go_on_without(unit: Unit, sunk: list[Hull]) -> None:
    unit.hulls = [hull for hull in unit.hulls if not any(hull is each for each in sunk)]
    unit.full_fp = max(unit.fp, unit.full_fp - total(hull.damage for hull in sunk))
    if unit.fp and not unit.hulls and unit.mobility.jumps:
        # fgc.naval.survival: the escorts have lost their ride.
        unit.name = suffixed(unit.name, "Survivors")
        unit.type = "flotilla survivors"
        unit.arm, unit.mobility = Arm.AEROSPACE, Mobility.TRANSPORTED
