"""A map's geometry, in drawing units: 100 to the height of a cell, with y downward."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import Generic, TypeVar

from loremaster.core.presentation import Cell, Point, Presentation
from loremaster.publish.labels import Box

UNIT = 100
Spot = tuple[int, int]
T = TypeVar("T")


class Projection:
    def __init__(self, presentation: Presentation) -> None:
        if presentation.cells:
            heights = [y for _, y in presentation.cells[0].outline]
            spacing = max(heights) - min(heights)
        else:
            left, top, right, bottom = bounds((s.x, s.y) for s in presentation.sites)
            spacing = max(right - left, bottom - top) / math.sqrt(len(presentation.sites) or 1) / 2
        self._scale = round(UNIT / (spacing or 1), 6)

    def spot(self, x: float, y: float) -> Spot:
        return _spot(x, y, self._scale)

    def outline(self, cell: Cell) -> tuple[Spot, ...]:
        return _outline(tuple(cell.outline), self._scale)


class Nearby(Generic[T]):
    """Things by where they are."""

    _SQUARE = 3 * UNIT

    def __init__(self, things: Iterable[tuple[Spot, T]]) -> None:
        self._squares: dict[Spot, list[tuple[Spot, T]]] = defaultdict(list)
        for at, thing in things:
            self._squares[at[0] // self._SQUARE, at[1] // self._SQUARE].append((at, thing))

    def within(self, box: Box, margin: float = 0) -> list[T]:
        across, down = (
            range(int((low - margin) // self._SQUARE), int((high + margin) // self._SQUARE) + 1)
            for low, high in (box[0::2], box[1::2])
        )
        near = (each for square in product(across, down) for each in self._squares.get(square, ()))
        return [thing for at, thing in near if inside(at, box, margin)]


def _spot(x: float, y: float, scale: float) -> Spot:
    # The nudge keeps a corner that two cells share from rounding two ways.
    return round(x * scale + 0.013), round(-y * scale + 0.013)


@lru_cache(maxsize=32768)
def _outline(points: tuple[Point, ...], scale: float) -> tuple[Spot, ...]:
    return tuple(_spot(x, y, scale) for x, y in points)


def bounds(points: Iterable[Point], margin: float = 0) -> Box:
    xs, ys = zip(*(list(points) or [(0, 0)]), strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def inside(point: Point, box: Box, margin: float = 0) -> bool:
    x, y = point
    return box[0] - margin <= x <= box[2] + margin and box[1] - margin <= y <= box[3] + margin


def centre(points: Sequence[Point]) -> Spot:
    xs, ys = zip(*points, strict=True)
    return round(sum(xs) / len(xs)), round(sum(ys) / len(ys))


@lru_cache(maxsize=32768)
def polygon(outline: tuple[Spot, ...]) -> str:
    """As an SVG path. Relative steps repeat from cell to cell, so they compress well."""
    steps = (f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(outline))
    return f"M{outline[0][0]} {outline[0][1]}l{' '.join(steps)}z"


def border(outlines: Iterable[tuple[Spot, ...]]) -> str:
    """As an SVG path."""
    return lines(edges(outlines))


def edges(outlines: Iterable[tuple[Spot, ...]]) -> list[tuple[Spot, Spot]]:
    """Those that only one of these cells has."""
    edges: dict[tuple[Spot, Spot], None] = {}
    for outline in outlines:
        for a, b in zip(outline, (*outline[1:], outline[0]), strict=True):
            if (b, a) in edges:
                del edges[b, a]
            else:
                edges[a, b] = None
    return list(edges)


def lines(pairs: Iterable[tuple[Spot, Spot]]) -> str:
    """As one SVG path."""
    path, pen = [], None
    for a, b in pairs:
        path.append(f"{' ' if a == pen else f'M{a[0]} {a[1]}l'}{b[0] - a[0]} {b[1] - a[1]}")
        pen = b
    return "".join(path)


def heartland(spots: Sequence[Spot]) -> list[Spot]:
    """The largest cluster of `spots`, nearest its middle first."""
    squares: dict[Spot, list[Spot]] = defaultdict(list)
    for x, y in spots:
        squares[x // (2 * UNIT), y // (2 * UNIT)].append((x, y))
    largest: list[Spot] = []
    while squares:
        cluster, edge = [], [next(iter(squares))]
        while edge:
            x, y = edge.pop()
            if (x, y) in squares:
                cluster += squares.pop((x, y))
                edge += [(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
        largest = max(largest, cluster, key=len)
    middle = centre(largest)
    return sorted(largest, key=lambda spot: math.dist(spot, middle))
