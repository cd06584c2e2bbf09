"""Finding a way across the map."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import pairwise

from loremaster.core.hexgrid import distance, neighbours
from loremaster.rulesets.fgc.movement.territory import Footing, Territory

Route = tuple[str, ...]
"""Hexes that touch, from start to finish, both included."""


BLOCKADE = 3
"""The hostile hexes that it is worth crossing to get round one."""


def direct_length(stops: Sequence[str]) -> int:
    """The fewest jumps that visit these hexes in order."""
    return sum(distance(a, b) for a, b in pairwise(stops))


def find_route(territory: Territory, stops: Sequence[str], detour: int) -> Route:
    """The route through `stops` that enters the fewest hostile hexes, and of those the shortest.

    It is at most `detour` jumps longer than the direct one. Between equals it leans towards the
    faction's own hexes. The search is A*, over a hex and the stop that is next.
    """
    beyond = [direct_length(stops[index:]) for index in range(len(stops))]
    limit = beyond[0] + max(detour, 0)
    shortest: dict[tuple[str, int], int] = {}
    # Among equals the longest route goes first, so that open space is crossed without searching.
    queue: list[tuple[int, int, int, int, Route, int]] = [(0, beyond[0], 0, 0, (stops[0],), 0)]
    while True:
        hostile, _, _, abroad, route, stop = heappop(queue)
        while route[-1] == stops[stop]:
            stop += 1
            if stop == len(stops):
                return route
        # An earlier visit met no more hostile hexes, so only a shorter way here can be of use.
        if shortest.get((route[-1], stop), limit + 2) <= len(route):
            continue
        shortest[route[-1], stop] = len(route)
        for near in neighbours(route[-1]):
            length = len(route) + distance(near, stops[stop]) + beyond[stop]
            if length > limit:
                continue
            footing = territory.footing(near)
            # Every route enters the stops, and counting them would only widen the search.
            danger = (footing == Footing.HOSTILE) + BLOCKADE * territory.closed(near)
            risk = hostile + (danger if near != stops[stop] else 0)
            away = abroad + (footing != Footing.HOME)
            heappush(queue, (risk, length, -len(route), away, (*route, near), stop))
