"""How far units go in a turn, what it costs, and how deep into hostile space they may go."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, cents, total
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.movement.routes import Route
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Operation


def reach(rules: Rules, units: Iterable[Unit], *, fast: bool = False) -> int:
    """The range of the slowest (fgc.move.range, fgc.move.fast)."""
    table = rules.movement
    return min(
        max(
            table.range[unit.mobility],
            table.fast_range if fast and unit.mobility.lfb and not unit.team else 0,
        )
        for unit in units
    )


def fare(rules: Rules, units: Iterable[Unit], hexes: int) -> Decimal:
    """The MP to move this far in one turn. Ships pay only beyond their range (fgc.move.cost)."""
    table = rules.movement

    def paid_hexes(unit: Unit) -> int:
        return max(0, hexes - table.range[unit.mobility]) if unit.mobility.jumps else hexes

    # Rounded by unit, so that it makes no difference how units are grouped into orders.
    return total(cents(unit.fp * paid_hexes(unit) * table.mp_per_fp_hex) for unit in units)


def command_fare(rules: Rules, units: Sequence[Unit], hexes: int) -> Decimal:
    """A mercenary command pays only for troops that its ships cannot carry (fgc.merc.movement)."""
    troops = total(unit.fp for unit in units if not unit.mobility.jumps)
    room = total(unit.bays for unit in units if unit.mobility.jumps)
    return cents(max(ZERO, troops - room) * hexes * rules.movement.mp_per_fp_hex)


def require_one_map(rules: Rules, stops: Iterable[str], field: str) -> None:
    if len(set(map(rules.map.homeworlds.holds, stops))) > 1:
        message = "Only a “voyage” goes between the Clan homeworlds and the main map."
        raise RefusalError(message, field)


def barring_hexes(
    rules: Rules, territory: Territory, route: Route, operation: Operation | None
) -> list[str]:
    """The hostile hexes before its target, if they are more than this operation may cross."""
    crossed = territory.hostile(route[1:-1])
    if operation == Operation.RAID:
        # r.hostile-depth: the target counts.
        return crossed if len(territory.hostile(route[1:])) > rules.movement.raid_depth else []
    return crossed if operation == Operation.INVASION else []
