"""Placing labels on a map so that none covers another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

# Of the font size, for an average letter of a sans-serif face.
LETTER_WIDTH = 0.56
_BUCKET = 200


@dataclass(frozen=True, slots=True)
class Label:
    lines: Sequence[str]
    x: int
    y: int
    """Of its centre."""
    size: int


class Layout:
    def __init__(self, frame: Box) -> None:
        self._frame = frame
        self._taken: dict[tuple[int, int], list[Box]] = defaultdict(list)

    def reserve(self, box: Box) -> None:
        for bucket in _buckets(box):
            self._taken[bucket].append(box)

    def place(
        self, lines: Sequence[str], size: float, spots: Iterable[tuple[float, float]]
    ) -> Label | None:
        """At the first of `spots` where there is room."""
        half_width, half_height = text_width(lines, size) / 2, len(lines) * size * 0.55
        for x, y in spots:
            box = (x - half_width, y - half_height, x + half_width, y + half_height)
            if self._is_free(box):
                self.reserve(box)
                return Label(lines, round(x), round(y), round(size))
        return None

    def place_beside(self, text: str, size: float, x: float, y: float, gap: float) -> Label | None:
        across, down = text_width([text], size) / 2 + gap, size * 0.56 + gap
        spots = [(x, y + down), (x, y - down), (x + across, y), (x - across, y)]
        spots += [(x + i * (across - gap), y + j * down) for i in (1, -1) for j in (1, -1)]
        return self.place([text], size, spots)

    def _is_free(self, box: Box) -> bool:
        left, top, right, bottom = box
        frame = self._frame
        if left < frame[0] or top < frame[1] or right > frame[2] or bottom > frame[3]:
            return False
        return not any(
            left < other[2] and other[0] < right and top < other[3] and other[1] < bottom
            for bucket in _buckets(box)
            for other in self._taken.get(bucket, ())
        )


def text_width(lines: Sequence[str], size: float) -> float:
    return max(map(len, lines)) * size * LETTER_WIDTH


def _buckets(box: Box) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = (int(edge // _BUCKET) for edge in box)
    return product(range(left, right + 1), range(top, bottom + 1))
