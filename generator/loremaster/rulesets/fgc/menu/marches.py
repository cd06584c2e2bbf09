"""Where a unit can go from its hex, in bands by the length of the route, and the fare for each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cache

from loremaster.core.amounts import cents
from loremaster.core.hexgrid import distance, within
from loremaster.core.menu import Action, Bands, Cost, Offer
from loremaster.core.offers import FREE, PAID
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.menu.pricing import REPEATED
from loremaster.rulesets.fgc.menu.ways import Chart, Way, banded, rings_of
from loremaster.rulesets.fgc.movement.travel import reach
from loremaster.rulesets.fgc.orders.march import own_fare
from loremaster.rulesets.fgc.rules.map import Homeworlds
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import MP, Mobility, WorldClass

MOVE = Action(
    "Move", "move", "move", "to", together=True, exclusive=True, free=("run_blockade", *PAID)
)
JOURNEY = replace(MOVE, label="Move over several turns")
DEFEND, SUPPORT = (
    Action(label, "reserve", "reserve", "for", together=True, exclusive=True, free=REPEATED)
    for label in ("Defensive reserve", "Offensive reserve")
)
_DISTRICT = 6
"""Far worlds are listed in squares of this many hexes a side, which the origins share."""


@cache
def _far_side(homeworlds: Homeworlds) -> frozenset[str]:
    return frozenset(filter(homeworlds.holds, within(homeworlds.centre, homeworlds.radius)))


@cache
def singly(action: Action) -> Action:
    return replace(action, together=False)


class Marches:
    """Each thing is worked out once, so that the offers share it."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.chart = cache(lambda hosts: Chart(desk, hosts))
        """Given a frozenset of hosts."""
        self.open = self.chart(frozenset(desk.view.passage))
        self._far = _far_side(desk.rules.map.homeworlds)
        hexes = desk.view.hexes
        self._shut = {id_ for id_ in hexes if hexes[id_].blockaded_by and desk.blockaded(id_)}
        self._fares: dict[tuple[Decimal, Mobility], Sequence[Cost]] = {}
        self._mp = cache(lambda amount: {MP: amount} if amount else FREE)
        self.retainers = cache(self._retainers)
        self._bands = cache(self._find_bands)
        self._last_fares = cache(self._repeat)
        self._havens: dict[str, list[str]] = {}
        self._posts: dict[str, list[str]] = {}
        self._districts: dict[tuple[bool, int, int], list[str]] = defaultdict(list)
        self._survey()
        self._stops: Mapping[str, Sequence[str]] = {id_: (id_,) for id_ in hexes} | self._havens
        self._district_worlds = {
            key: [world for hex_id in hexes for world in self._havens[hex_id]]
            for key, hexes in self._districts.items()
        }
        ranges = desk.rules.movement.range
        slowed = any(ranges[each] < ranges[Mobility.TRANSPORTED] for each in ranges if each.jumps)
        self._add_up = not (desk.own.mercenary or slowed)

    def fitted(self, action: Action, unit: Unit) -> Action:
        """One unit at a time where company would change its route or its fare."""
        return action if self._add_up and not unit.team else singly(action)

    def fares(self, unit: Unit) -> Sequence[Cost]:
        """For each number of jumps in its range."""
        if (key := (unit.fp, unit.mobility)) not in self._fares:
            jumps = range(reach(self._desk.rules, [unit]) + 1)
            self._fares[key] = [self._mp(own_fare(self._desk, [unit], n)) for n in jumps]
        return self._fares[key]

    def offers(self, unit: Unit) -> Iterator[Offer]:
        fares = self.fares(unit)
        hexes = len(fares) - 1
        near, far, posts = self._bands(unit.hex, hexes, bool(unit.team))
        if any(near):
            yield Offer(self.fitted(MOVE, unit), fares, near)
        if any(far):
            prices = self._last_fares(fares[-1].get(MP), len(far))
            yield Offer(self.fitted(JOURNEY, unit), prices, far)
        if unit.in_line and any(posts):
            yield Offer(DEFEND, self.retainers(unit.fp, hexes), posts)

    def rings(self, start: str, ways: Iterable[Way], hexes: int) -> list[set[str]]:
        """By jumps, the hexes of these ways that are on the same map."""
        rings = rings_of(ways, hexes)
        return [ring & self._far if start in self._far else ring - self._far for ring in rings]

    def relief(self, start: str, ways: Iterable[Way], hexes: int) -> list[set[str]]:
        """The same for a reserve, which must meet no hostile hex and no blockade."""
        if start in self._shut:
            return [{start}]
        safe = self.rings(start, (way for way in ways if not way.risk), hexes)
        return [ring - self._shut for ring in safe]

    def _retainers(self, fp: Decimal, hexes: int) -> Sequence[Cost]:
        """A reserve's price for each number of jumps, which ships pay too."""
        rate = self._desk.rules.movement.mp_per_fp_hex
        return [self._mp(cents(fp * jumps * rate)) for jumps in range(hexes + 1)]

    def _repeat(self, fare: Decimal | None, times: int) -> Sequence[Cost]:
        return [self._mp(fare)] * times

    def _survey(self) -> None:
        desk = self._desk
        hosts, friends = {desk.me, *desk.view.passage}, {desk.me, *desk.view.allies}
        for id_, world in desk.worlds.items():
            if world.owner in hosts:
                self._havens.setdefault(world.hex, []).append(id_)
            if world.owner in friends and world.status != WorldClass.MEMBER:
                self._posts.setdefault(world.hex, []).append(id_)
        for hex_id in sorted(self._havens):
            half = len(hex_id) // 2
            square = int(hex_id[:half]) // _DISTRICT, int(hex_id[half:]) // _DISTRICT
            self._districts[hex_id in self._far, *square].append(hex_id)

    def _find_bands(self, start: str, hexes: int, direct: bool) -> tuple[Bands, Bands, Bands]:
        """For a move that arrives this turn, for one that does not, and for a defensive reserve."""
        detour = 0 if direct else self._desk.rules.movement.longest_detour
        near = self.rings(start, self.open.moves(start, hexes, detour), hexes)
        relief = self.relief(start, self.open.this_turn(start, hexes), hexes)
        far = self._beyond(start, set[str]().union(*near))
        return banded(near, self._stops), far, banded(relief, self._posts)

    def _beyond(self, start: str, arrives: set[str]) -> Bands:
        """The worlds that it may land on. A turn's fare is the same for them all."""
        longest, side = self._desk.rules.movement.longest_journey, start in self._far
        whole, rest = [], []
        for key, hexes in self._districts.items():
            if key[0] != side:
                continue
            safe = distance(start, hexes[0]) + 2 * _DISTRICT <= longest
            if safe and arrives.isdisjoint(hexes):
                whole.append(self._district_worlds[key])
                continue
            for hex_id in hexes:
                if hex_id not in arrives and (safe or distance(start, hex_id) <= longest):
                    rest += self._havens[hex_id]
        return [rest, *whole]
