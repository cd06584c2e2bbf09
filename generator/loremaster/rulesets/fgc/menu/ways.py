"""The routes that `find_route` would take from one hex to all in range, found in one search."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from loremaster.core.hexgrid import Patch
from loremaster.core.menu import Bands
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.movement.routes import BLOCKADE
from loremaster.rulesets.fgc.movement.territory import Territory


class Way(NamedTuple):
    """Hexes whose routes are alike. Only what lies between a route's ends is counted."""

    jumps: int
    risk: int
    crossed: int
    """Hostile hexes. Where routes of one risk and length differ in this, the most."""
    hexes: set[str]


_Step = tuple[int, int, int, int]
"""A way, with its hexes as the bits of a `Patch`."""


class Chart:
    """The map as it is to a faction that these hosts let through."""

    def __init__(self, desk: Desk, hosts: Collection[str]) -> None:
        territory = Territory(desk.view.hexes, desk.me, hosts)
        held = {world.hex for world in desk.worlds.values() if world.owner and not world.hidden}
        welcoming = {desk.me, *hosts}
        self.hostile = held - {w.hex for w in desk.worlds.values() if w.owner in welcoming}
        blockades = (id_ for id_, hex_ in desk.view.hexes.items() if hex_.blockaded_by)
        self._closed = set(filter(territory.closed, blockades))
        self._this_turn: dict[tuple[str, int], Sequence[Way]] = {}

    def this_turn(self, start: str, reach: int) -> Sequence[Way]:
        """The safest routes within the range, as an attack or a reserve goes."""
        if (start, reach) not in self._this_turn:
            self.moves(start, reach, 0)
        return self._this_turn[start, reach]

    def moves(self, start: str, reach: int, detour: int) -> Sequence[Way]:
        """To each hex in range, the safest within a detour. It may be longer than the range."""
        patch = Patch(start, reach + detour // 2)
        found, discs = self._search(patch, reach, detour)
        short = _last([step for step in found if step[0] <= reach], discs[reach])
        self._this_turn[start, reach] = ways = _named(patch, short)
        direct = [
            (jumps, risk, crossed, bits & ~discs[jumps - detour - 1] if jumps > detour else bits)
            for jumps, risk, crossed, bits in found
        ]
        moves = _last(direct, discs[reach])
        return ways if moves == short else _named(patch, moves)

    def _search(self, patch: Patch, reach: int, detour: int) -> tuple[list[_Step], list[int]]:
        """Every way that is safer than the shorter ones, and the hexes within each distance."""
        hostile, closed = patch.bits(self.hostile), patch.bits(self._closed) if self._closed else 0
        dangers = [(0, 0, ~hostile & ~closed), (1, 1, hostile & ~closed)]
        if closed:
            dangers += [(BLOCKADE, 0, closed & ~hostile), (BLOCKADE + 1, 1, closed & hostile)]
        found, discs = [(0, 0, 0, patch.centre)], [patch.centre]
        reached = defaultdict(int, {0: patch.centre})
        # By risk, and then with the most hostile hexes first.
        fronts = {(0, 0): patch.centre}
        for jumps in range(1, reach + detour + 1):
            onward: dict[tuple[int, int], int] = defaultdict(int)
            for (risk, rank), front in sorted(fronts.items()):
                fresh = patch.beside(front)
                for lower, seen in reached.items():
                    if lower <= risk:
                        fresh &= ~seen
                if fresh:
                    found.append((jumps, risk, -rank, fresh))
                    reached[risk] |= fresh
                    for more, crossed, bits in dangers:
                        if part := fresh & bits:
                            onward[risk + more, rank - crossed] |= part
            fronts = onward
            discs.append(discs[-1] | patch.beside(discs[-1]))
            if jumps >= reach and not discs[reach] & ~reached[0]:
                break
        return found, discs


def _last(steps: Sequence[_Step], wanted: int) -> list[_Step]:
    """Each hex in the last of its ways alone, which is the safest."""
    kept = []
    for jumps, risk, crossed, bits in reversed(steps):
        if bits := bits & wanted:
            wanted ^= bits
            kept.append((jumps, risk, crossed, bits))
    return kept


def _named(patch: Patch, steps: Sequence[_Step]) -> list[Way]:
    return [Way(jumps, risk, crossed, patch.hexes(bits)) for jumps, risk, crossed, bits in steps]


def banded(rings: Sequence[set[str]], targets: Mapping[str, Sequence[str]]) -> Bands:
    """What `targets` lists for the hexes of each ring."""
    return [
        [id_ for hex_id in sorted(targets.keys() & ring) for id_ in targets[hex_id]]
        for ring in rings
    ]


def rings_of(ways: Iterable[Way], reach: int) -> list[set[str]]:
    """The hexes for each number of jumps up to the range."""
    rings: list[set[str]] = [set() for _ in range(reach + 1)]
    for way in ways:
        if way.jumps <= reach:
            rings[way.jumps] |= way.hexes
    return rings
