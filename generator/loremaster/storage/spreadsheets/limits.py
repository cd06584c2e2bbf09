"""How large a spreadsheet may be."""

from typing import NamedTuple

from loremaster.core.errors import LoremasterError

MOST_ROWS = 100_000
MOST_COLUMNS = 200
"""Those further right are not read."""
MOST_SHEETS = 100
MOST_STYLES = 50_000
LONGEST_CELL = 32_767
HEADER_WITHIN = 30


class Limits(NamedTuple):
    packed: int
    """The bytes of the file, and the characters in all its cells."""
    unpacked: int
    cells: int


IMPORTS = Limits(packed=20 * 2**20, unpacked=64 * 2**20, cells=1_000_000)
ORDERS = Limits(packed=5 * 2**20, unpacked=30 * 2**20, cells=300_000)


def over(name: str, most: int, what: str) -> LoremasterError:
    return LoremasterError(f"{name} is over the limit of {most:,} {what}.")
