"""Finding worlds by how near they are."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from loremaster.rulesets.total_war.worlds import World

_HAIR = 0.015


def apart(a: World, b: World) -> float:
    """In light years."""
    return math.hypot(a.x - b.x, a.y - b.y)


class Sky:
    """Worlds filed by squares as wide as a jump."""

    def __init__(self, worlds: Iterable[World], jump: float) -> None:
        self._jump = jump
        self._squares: dict[tuple[int, int], list[World]] = defaultdict(list)
        for world in worlds:
            self._squares[self._square(world)].append(world)

    def in_range(self, world: World) -> list[World]:
        near = (*self._ring(world, 0), *self._ring(world, 1))
        # Coordinates are rounded, so two hexes apart may come to a hair over a jump.
        reach = self._jump + _HAIR
        return [each for each in near if each is not world and apart(world, each) <= reach]

    def nearest(self, world: World, limit: float, wanted: Callable[[World], bool]) -> World | None:
        best, ring = None, 0
        while (ring - 1) * self._jump <= limit:
            for other in filter(wanted, self._ring(world, ring)):
                if (gap := apart(world, other)) <= limit:
                    best, limit = other, gap
            ring += 1
        return best

    def _square(self, world: World) -> tuple[int, int]:
        side = self._jump + _HAIR
        return int(world.x // side), int(world.y // side)

    def _ring(self, world: World, out: int) -> Iterator[World]:
        column, row = self._square(world)
        for across in range(-out, out + 1):
            for down in range(-out, out + 1) if abs(across) == out else (-out, out):
                yield from self._squares.get((column + across, row + down), ())
