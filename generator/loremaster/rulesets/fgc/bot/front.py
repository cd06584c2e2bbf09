"""A bot's picture of the war: where its borders lie, and what it expects to find across them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from loremaster.core import hexgrid
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.economy.income import world_output
from loremaster.rulesets.fgc.movement.territory import Footing, Territory
from loremaster.rulesets.fgc.state import Sighting, Unit, World
from loremaster.rulesets.fgc.words import Passage, WorldClass

_HORIZON = 4
_TRUST_KEPT = 0.8
"""Of a sighting, for each turn of its age."""
_LEAST_GUESS = 4
_CAPITAL_GUESS = {WorldClass.REGIONAL_CAPITAL: 1.5, WorldClass.NATIONAL_CAPITAL: 3}


@dataclass(frozen=True)
class Target:
    world: World
    garrison: float
    """The FP that the bot expects there."""
    scouted: bool
    appeal: float


class Front:
    def __init__(self, staff: Staff) -> None:
        desk = self._desk = staff.desk
        self._territory = Territory.as_known(desk, Passage.ATTACK)
        # A force sent from a hidden world, or industry put there, could give it away.
        self.sites = sorted(
            (w for w in desk.holdings if w.status != WorldClass.MEMBER and not w.hidden),
            key=lambda world: world.id,
        )
        self.stationed: dict[str | None, list[Unit]] = defaultdict(list)
        for unit in (unit for unit in staff.units if unit.in_line):
            self.stationed[unit.world].append(unit)
        self._seen: dict[str, list[Sighting]] = defaultdict(list)
        for sighting in desk.own.sightings:
            # One that names no units shows only the part that turned out against a raid.
            whole = sighting.units or not sighting.fp
            if whole and sighting.faction not in desk.view.allies:
                self._seen[sighting.hex].append(sighting)

        depths = self.approaches({world.hex for world in self.sites}, _HORIZON)
        foreign = [world for hex_id in depths for world in self._prey(hex_id)]
        facing = {h for w in foreign if w.owner for h in hexgrid.within(w.hex, 1)}
        self.border = [world for world in self.sites if world.hex in facing]
        # With nothing better to go on, it takes the enemy's borders to be held like its own.
        posts = self.border or self.sites
        troops = sum(staff.ground_strength(self.stationed[world.id]) for world in posts)
        self._usual = max(_LEAST_GUESS, 0.7 * troops / max(len(posts), 1))

        enmity = self._enmity()
        targets = []
        for world in foreign:
            garrison, scouted = self._garrison(world)
            worth = 1 + float(world_output(desk.rules, world))
            # Clearing a shared hex makes its own worlds there earn again.
            nearness = 1 / (0.7 + depths[world.hex])
            appeal = worth * nearness * enmity[world.owner] / (garrison + self._usual / 2)
            targets.append(Target(world, garrison, scouted, appeal * staff.random.uniform(1, 2.5)))
        self.targets = sorted(targets, key=lambda target: -target.appeal)

    def approaches(self, starts: Iterable[str], reach: int) -> dict[str, int]:
        """The jumps to each hex in reach, by routes that cross no hostile hex. Nearest first."""
        depths = dict.fromkeys(sorted(starts), 0)
        edge = list(depths)
        for depth in range(1, reach + 1):
            fresh = {n: depth for h in edge for n in hexgrid.neighbours(h) if n not in depths}
            depths |= fresh
            edge = [h for h in fresh if self._territory.footing(h) != Footing.HOSTILE]
        return depths

    def last_seen(self, world: World) -> tuple[float, int] | None:
        """The FP last seen on a world, and how many turns have been played since."""
        seen = [each for each in self._seen.get(world.hex, ()) if each.world == world.id]
        if not seen:
            return None
        turn = max(each.turn for each in seen)
        return float(max(e.fp for e in seen if e.turn == turn)), self._desk.turn - turn - 1

    def _garrison(self, world: World) -> tuple[float, bool]:
        guess = self._usual * _CAPITAL_GUESS.get(world.status, 1) if world.owner else 0
        if seen := self.last_seen(world):
            trust = _TRUST_KEPT ** seen[1]
            return seen[0] * trust + guess * (1 - trust), True
        return guess, not world.owner

    def _prey(self, hex_id: str) -> list[World]:
        view = self._desk.view
        friends = {self._desk.me, *view.allies, *view.passage}
        worlds = view.hexes[hex_id].worlds if hex_id in view.hexes else {}
        return [
            world
            for _, world in sorted(worlds.items())
            if world.status != WorldClass.MEMBER and world.owner not in friends
        ]

    def _enmity(self) -> dict[str | None, float]:
        """It prefers smaller neighbours, and those whom it has met on its own worlds."""
        desk = self._desk
        sizes = Counter(world.owner for world in desk.worlds.values())
        held = {world.id for world in self.sites}
        intruders = {each.faction for each in desk.own.sightings if each.world in held}
        return {
            owner: (1.3 if size < sizes[desk.me] else 1) * (1.4 if owner in intruders else 1)
            for owner, size in sizes.items()
        }
