"""Names for new units."""

from collections.abc import Iterable
from itertools import chain, count

from loremaster.core.names import fold
from loremaster.rulesets.fgc.state import Faction

# Leaves room for a number within the 120 characters of a name.
LONGEST_STEM = 110
HIGHEST_DRAWN = 99


def names_in_use(faction: Faction) -> set[str]:
    """Folded, as orders look them up."""
    units = faction.units.values()
    return {fold(name) for unit in units for name in (unit.name, unit.formation) if name}


def given_name(name: str, taken: set[str]) -> str:
    """The name, or if it is taken the first free one of `name 2`, `name 3` and so on."""
    return _claim(chain([name], (f"{name[:LONGEST_STEM]} {n}" for n in count(2))), taken)


def drawn_name(stem: str, lot: int, taken: set[str]) -> str:
    """`47th Kathil Heavy Mechs`. The number is drawn, so it tells a rival nothing."""
    numbers = count(lot % HIGHEST_DRAWN + 1)
    return _claim((f"{_ordinal(n)} {stem[:LONGEST_STEM]}" for n in numbers), taken)


def _claim(candidates: Iterable[str], taken: set[str]) -> str:
    name = next(each for each in candidates if fold(each) not in taken)
    taken.add(fold(name))
    return name


def _ordinal(number: int) -> str:
    last = 0 if 11 <= number % 100 <= 13 else number % 10
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")
