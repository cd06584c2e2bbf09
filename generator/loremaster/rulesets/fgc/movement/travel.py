"""How far units go in a turn, what it costs, and how deep into hostile space they may go."""

from collections.abc import Iterable
from decimal import Decimal

from loremaster.core.amounts import cents, total
from loremaster.rulesets.fgc.movement.routes import Route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Operation


def reach(rules: Rules, units: Iterable[Unit], *, fast: bool = False) -> int:
    """The range of the slowest (fgc.move.range, fgc.move.fast)."""
    table = rules.movement
    return min(
        max(table.range[unit.mobility], table.fast_range if fast and unit.mobility.lfb else 0)
        for unit in units
    )


def fare(rules: Rules, units: Iterable[Unit], hexes: int) -> Decimal:
    """The MP to move this far in one turn. Ships pay only beyond their range (fgc.move.cost)."""
    table = rules.movement

    def paid_hexes(unit: Unit) -> int:
        return max(0, hexes - table.range[unit.mobility]) if unit.mobility.jumps else hexes

    # Rounded by unit, so that it makes no difference how units are grouped into orders.
    return total(cents(unit.fp * paid_hexes(unit) * table.mp_per_fp_hex) for unit in units)


def barring_hexes(
    rules: Rules, territory: Territory, route: Route, operation: Operation | None
) -> list[str]:
    """The hostile hexes before its target, if they are more than this operation may cross."""
    crossed = territory.hostile(route[1:-1])
    if operation == Operation.RAID:
        # r.hostile-depth: the target counts.
        return crossed if len(territory.hostile(route[1:])) > rules.movement.raid_depth else []
    return crossed if operation == Operation.INVASION else []
