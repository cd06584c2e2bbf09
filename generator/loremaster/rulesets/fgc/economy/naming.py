"""Names for new units."""

from itertools import count

from loremaster.core.inventing import LONGEST_STEM, first_free, ordinal
from loremaster.core.names import fold
from loremaster.rulesets.fgc.state import Faction

HIGHEST_DRAWN = 99


def names_in_use(faction: Faction) -> set[str]:
    """Folded, as orders look them up."""
    units = faction.units.values()
    return {fold(name) for unit in units for name in (unit.name, unit.formation) if name}


def drawn_name(stem: str, lot: int, taken: set[str]) -> str:
    """`47th Kathil Heavy Mechs`. The number is drawn, so it tells a rival nothing."""
    numbers = count(lot % HIGHEST_DRAWN + 1)
    return first_free((f"{ordinal(n)} {stem[:LONGEST_STEM]}" for n in numbers), taken)
