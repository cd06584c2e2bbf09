"""What any game with worlds in hexes, and units, checks and fills in for a GM's workbook."""

import math
from collections.abc import Sequence

from loremaster.core.workbook import Entry


def require_own_ids(rows: Sequence[Entry]) -> None:
    """For rows whose ids must differ even where their parents do."""
    first: dict[str, Entry] = {}
    for row in rows:
        other = first.setdefault(row.id, row)
        if other.parent is not row.parent:
            name = other.values.get("name", "another row")
            row.fault("id", f"the id “{row.id}” belongs to {name}. Empty this one.")


def require_holdings(
    factions: Sequence[Entry], worlds: Sequence[Entry], units: Sequence[Entry]
) -> None:
    """Each world and unit has its own id, and each typed faction has one or the other."""
    require_own_ids(worlds)
    require_own_ids(units)
    # A row whose owner cannot be read may be the one that is lacking.
    if any("owner" in world.faults for world in worlds) or not all(u.parent for u in units):
        return
    holders = {world.values.get("owner") for world in worlds}
    holders |= {unit.parent.id for unit in units if unit.parent}
    for faction in factions:
        if faction.new and faction.id not in holders and not faction.faults:
            faction.fault("name", "it has no world and no unit, so it would be out of the war.")


def place_in_hex(centre: tuple[float, float], width: float, worlds: Sequence[Entry]) -> None:
    """Fills in `x` and `y`. The others' places must not show that a hidden world is among them."""
    seen = [world for world in worlds if not world.values.get("hidden")]
    for world in worlds:
        ring, share = (seen, 1 / 4 if seen[1:] else 0) if world in seen else (worlds, 1 / 8)
        angle = math.tau * ring.index(world) / len(ring)
        world.values.setdefault("x", round(centre[0] + width * share * math.cos(angle), 2))
        world.values.setdefault("y", round(centre[1] + width * share * math.sin(angle), 2))
