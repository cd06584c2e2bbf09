"""Which worlds border each other, and the routes between them (twr.map)."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Set

from loremaster.rulesets.total_war.worlds import World


class Starways:
    def __init__(self, worlds: Mapping[str, World]) -> None:
        both_ways: dict[str, set[str]] = defaultdict(set)
        for id_, world in worlds.items():
            for other in world.links:
                both_ways[id_].add(other)
                both_ways[other].add(id_)
        self._next = {id_: sorted(others - {id_}) for id_, others in both_ways.items()}

    def neighbours(self, world: str) -> list[str]:
        return self._next.get(world, [])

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
            ring = set[str]().union(*map(self.neighbours, edge)) - seen
            seen |= ring
            edge = ring & passable
            rings.append(ring)
        return rings

    def route(
        self, start: str, end: str, passable: Callable[[str], bool] = bool
    ) -> list[str] | None:
        """The fewest jumps, as the worlds after `start`. None if there is no way."""
        came_from: dict[str, str | None] = {}
        for here, before in self.spread([start], passable):
            came_from[here] = before
            if here == end:
                route = []
                while (step := came_from[here]) is not None:
                    route.append(here)
                    here = step
                return route[::-1]
        return None
