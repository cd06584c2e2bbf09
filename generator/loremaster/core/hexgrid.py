"""A hex grid, for the games that use one.

Hexes are flat-topped. An id is the column, then the row, padded to the same width (`3629`). Rows
count downward, and odd columns sit half a hex higher.
"""

import math
from collections.abc import Container
from functools import cache, lru_cache
from itertools import compress

ROOT3 = math.sqrt(3)
# Clockwise from north, as steps in the axial coordinates of `_axial`.
_DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


@cache
def _axial(hex_id: str) -> tuple[int, int]:
    width = len(hex_id) // 2
    column, row = int(hex_id[:width]), int(hex_id[width:])
    return column, row - (column + 1) // 2


@cache
def _id(q: int, r: int, width: int) -> str | None:
    row = r + (q + 1) // 2
    if not (0 < q < 10**width and 0 < row < 10**width):
        return None
    return f"{q:0{width}}{row:0{width}}"


def is_hex(text: str, like: str) -> bool:
    """Whether `text` names a hex of the grid that `like` is on."""
    if len(text) != len(like) or not (text.isascii() and text.isdigit()):
        return False
    return _id(*_axial(text), len(like) // 2) is not None


def read_hex(like: str, text: str) -> str:
    """A hex from a spreadsheet, which drops the leading zero of 0910 and may add “.0”."""
    digits = text.casefold().removeprefix("hex").removesuffix(".0").strip()
    digits = digits.zfill(len(like)) if len(digits) == len(like) - 1 else digits
    if not is_hex(digits, like):
        raise ValueError(f"should be a column and a row, as in {like}")
    return digits


def distance(a: str, b: str) -> int:
    (aq, ar), (bq, br) = _axial(a), _axial(b)
    return (abs(aq - bq) + abs(ar - br) + abs(aq + ar - bq - br)) // 2


@cache
def neighbours(hex_id: str) -> tuple[str, ...]:
    """Clockwise from north. Fewer than six at the edge of the grid."""
    q, r = _axial(hex_id)
    around = (_id(q + dq, r + dr, len(hex_id) // 2) for dq, dr in _DIRECTIONS)
    return tuple(found for found in around if found)


def within(hex_id: str, radius: int) -> list[str]:
    """The hex itself and all others up to `radius` away, nearest first."""
    found = {hex_id: None}
    for _ in range(radius):
        found |= dict.fromkeys(near for each in found for near in neighbours(each))
    return list(found)


_TO_DIGITS, _TO_FLAGS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")


class Patch:
    """The hexes round one, each a bit of an integer, so that a whole set takes a step at once.

    It holds at least those within `radius`.
    """

    def __init__(self, centre: str, radius: int) -> None:
        (q, r), width = _axial(centre), len(centre) // 2
        self._stride = 2 * radius + 2
        self._ids: list[str] = []
        for column in range(q - radius, q + radius + 1):
            self._ids += _strip(column, r, radius, width)
        self._all = _bits(bytes(map(bool, self._ids)))
        self.centre = 1 << radius * (self._stride + 1)

    def bits(self, hexes: Container[str]) -> int:
        return _bits(bytes(map(hexes.__contains__, self._ids)))

    def hexes(self, bits: int) -> set[str]:
        return set(compress(self._ids, f"{bits:b}".encode().translate(_TO_FLAGS)[::-1]))

    def beside(self, bits: int) -> int:
        """The neighbours of these hexes."""
        stride = self._stride
        east, west = (bits | bits >> 1) << stride, (bits | bits << 1) >> stride
        return (bits << 1 | bits >> 1 | east | west) & self._all


def _bits(flags: bytes) -> int:
    return int(flags.translate(_TO_DIGITS)[::-1], 2)


@lru_cache(maxsize=16384)
def _strip(q: int, r: int, radius: int, width: int) -> tuple[str, ...]:
    """Part of a column, and a gap that no step can cross. Blank beyond the edge of the grid."""
    return (*(_id(q, r + dr, width) or "" for dr in range(-radius, radius + 1)), "")


class Grid:
    """Lays the hexes over a star map: x to the east and y to the north, in light years."""

    def __init__(self, origin: str, spacing: float) -> None:
        self._origin = origin
        self._spacing = spacing

    def centre(self, hex_id: str) -> tuple[float, float]:
        (q, r), (q0, r0) = _axial(hex_id), _axial(self._origin)
        return (q - q0) * self._spacing * ROOT3 / 2, -(r - r0 + (q - q0) / 2) * self._spacing

    def outline(self, hex_id: str) -> tuple[tuple[float, float], ...]:
        return _corners(*self.centre(hex_id), self._spacing / ROOT3)

    def locate(self, x: float, y: float) -> str | None:
        """The hex that holds a point, or None beyond the edge of the grid."""
        q = x / (self._spacing * ROOT3 / 2)
        r = -y / self._spacing - q / 2
        candidates = [(math.floor(q) + i, math.floor(r) + j) for i in (0, 1) for j in (0, 1)]
        dq, dr = min(candidates, key=lambda c: _squared(c[0] - q, c[1] - r))
        q0, r0 = _axial(self._origin)
        return _id(q0 + dq, r0 + dr, len(self._origin) // 2)


def _squared(dq: float, dr: float) -> float:
    return dq * dq + dq * dr + dr * dr


@lru_cache(maxsize=32768)
def _corners(x: float, y: float, radius: float) -> tuple[tuple[float, float], ...]:
    angles = (math.radians(60 * corner) for corner in range(6))
    return tuple((x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles)
