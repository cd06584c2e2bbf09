"""Which worlds border each other, and the routes between them (twr.map)."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import lru_cache

from loremaster.rulesets.total_war.worlds import World

Links = tuple[tuple[str, tuple[str, ...]], ...]


class Starways:
    def __init__(self, worlds: Mapping[str, World]) -> None:
        known = tuple([(id_, tuple(w.links)) for id_, w in worlds.items() if not w.hidden])
        hidden = tuple([(id_, tuple(w.links)) for id_, w in worlds.items() if w.hidden])
        self._next = dict(_public_neighbours(known))
        for id_, more in _both_ways(hidden).items():
            self._next[id_] = sorted({*self.neighbours(id_), *more})

    def neighbours(self, world: str) -> Sequence[str]:
        return self._next.get(world, ())

    def spread(
        self, starts: Iterable[str], passable: Callable[[str], bool] = bool
    ) -> Iterator[tuple[str, str | None]]:
        """Each world that can be reached, nearest first, with the one before it.

        A world that is not passable can be reached, and not crossed.
        """
        queue = deque[tuple[str, str | None]]((start, None) for start in starts)
        seen = {start for start, _ in queue}
        while queue:
            here, before = queue.popleft()
            yield here, before
            if before is None or passable(here):
                onward = [each for each in self.neighbours(here) if each not in seen]
                seen.update(onward)
                queue.extend((each, here) for each in onward)

    def rings(self, start: str, passable: Set[str], jumps: int) -> list[set[str]]:
        """What `spread` reaches in one jump, in two, and so on."""
        rings, seen, edge = [], {start}, {start}
        for _ in range(jumps):
            ring = self._around(edge) - seen
            seen |= ring
            edge = ring & passable
            rings.append(ring)
        return rings

    def route(
        self, start: str, end: str, passable: Callable[[str], bool] = bool
    ) -> list[str] | None:
        """The fewest jumps, as the worlds after `start`. None if there is no way.

        Of routes that are as short, it takes the first by id. It searches from both ends at once.
        """
        out, back = [{start}], [{end}]
        while not (met := out[-1] & back[-1]):
            rings = out if len(out[-1]) <= len(back[-1]) else back
            ring = self._around(rings[-1]).difference(*rings[-2:])
            rings.append({*filter(passable, ring), *ring & {start, end}})
            if not rings[-1]:
                return None
        on_the_way = [met]
        for ring in reversed(out[:-1]):
            on_the_way.insert(0, ring & self._around(on_the_way[0]))
        route = [start]
        for ring in (*on_the_way[1:], *reversed(back[:-1])):
            route.append(min(ring.intersection(self.neighbours(route[-1]))))
        return route[1:]

    def _around(self, worlds: Iterable[str]) -> set[str]:
        return set[str]().union(*filter(None, map(self._next.get, worlds)))


def _both_ways(links: Links) -> dict[str, list[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    for id_, others in links:
        found[id_].update(others)
        for other in others:
            found[other].add(id_)
    return {id_: sorted(others - {id_}) for id_, others in found.items()}


_public_neighbours = lru_cache(maxsize=2)(_both_ways)
"""They are the same in every view of a war."""
