"""The length of the route from one hex to every other in range, found in one search."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from loremaster.core.hexgrid import distance, neighbours
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.routes import BLOCKADE, danger, find_route
from loremaster.rulesets.fgc.movement.territory import Territory

Way = tuple[int, int]
"""A route's jumps, and its risk: that of the hexes between its ends, as `find_route` counts it."""


class Ways(NamedTuple):
    """By hex, from one start."""

    this_turn: Mapping[str, Way]
    """The safest within a range, as an attack or a reserve goes."""
    moving: Mapping[str, Way]
    """The safest within a detour, as a move goes. It may be longer than the range."""


class Chart:
    """The map as it is to a faction that these hosts let through."""

    def __init__(self, desk: Desk, hosts: Collection[str]) -> None:
        self.territory = Territory(desk.view.hexes, desk.me, hosts)
        self._risks = _Risks(self.territory)
        self.blockades = any(hex_.blockaded_by for hex_ in desk.view.hexes.values())
        self._found: dict[tuple[str, int, int], Ways] = {}

    def ways(self, start: str, reach: int, detour: int = 0) -> Ways:
        if (start, reach, detour) not in self._found:
            ways = _search(self._risks, start, reach, detour)
            self._found[start, reach, detour] = self._found[start, reach, 0] = ways
        return self._found[start, reach, detour]

    def crossed(self, start: str, goal: str, reach: int, risk: int) -> int:
        """The hostile hexes that an attack crosses, which a blockade's risk may hide."""
        if risk < BLOCKADE or not self.blockades:
            return risk
        route = find_route(self.territory, [start, goal], reach - distance(start, goal))
        return len(self.territory.hostile(route[1:-1]))


class _Risks(dict[str, int]):
    def __init__(self, territory: Territory) -> None:
        self._territory = territory

    def __missing__(self, hex_id: str) -> int:
        self[hex_id] = danger(self._territory, hex_id)
        return self[hex_id]


def _search(risks: Mapping[str, int], start: str, reach: int, detour: int) -> Ways:
    """Jump by jump. A hex is entered again only by a safer route, so its last is its best."""
    best, moving = {start: (0, 0)}, {start: (0, 0)}
    this_turn, apart = dict(best), {start: 0}
    fronts: Mapping[int, list[str]] = {0: [start]}
    for jumps in range(1, reach + detour + 1):
        onward = defaultdict(list)
        # Any further out, and it could not get back in range.
        nearest, furthest = jumps - detour, 2 * reach + detour - jumps
        for risk in sorted(fronts):
            way = (jumps, risk)
            for hex_id in set[str]().union(*map(neighbours, fronts[risk])):
                if hex_id not in best:
                    direct = apart[hex_id] = jumps
                elif best[hex_id][1] > risk:
                    direct = apart[hex_id]
                else:
                    continue
                best[hex_id] = way
                if nearest <= direct <= reach:
                    moving[hex_id] = way
                if jumps <= reach or nearest <= direct <= furthest:
                    onward[risk + risks[hex_id]].append(hex_id)
        fronts = onward
        if jumps == reach:
            this_turn = dict(best)
            if not any(risk for _, risk in moving.values()):
                break
    return Ways(this_turn, moving)
