"""The attacks that a unit can make: which suit it, and the targets of each that it can reach."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from loremaster.core.menu import Action, Bands, Offer
from loremaster.core.offers import PAID
from loremaster.rulesets.fgc.arms import has_ground_fp, has_space_fp, has_warships, team_arm
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.menu.marches import SUPPORT, Marches
from loremaster.rulesets.fgc.menu.pricing import REPEATED
from loremaster.rulesets.fgc.menu.ways import banded
from loremaster.rulesets.fgc.orders.raid import unfit_to_raid
from loremaster.rulesets.fgc.orders.strike import Prize, Purpose
from loremaster.rulesets.fgc.standing import CombatStanding
from loremaster.rulesets.fgc.state import Hex, Unit, World
from loremaster.rulesets.fgc.words import Facility, Passage, Tech, WorldClass


def _strike(label: str, verb: str, *free: str, together: bool = True, **fixed: str) -> Action:
    fields = {name.rstrip("_"): value for name, value in fixed.items()}
    free = (*free, "run_blockade", *CombatStanding.model_fields)
    return Action(label, verb, "with", verb, fields, together, exclusive=True, free=free)


def _raid(label: str, **fixed: str) -> Action:
    """Not together, since a raid has a greatest size."""
    return _strike(label, "raid", "pirate", *REPEATED, together=False, **fixed)


INVADE = _strike("Invade", "invade", *PAID)
GROUND = _strike("Attack on the ground", "attack", "pirate", *REPEATED)
SPACE = _strike("Attack in space", "attack", "pirate", *REPEATED)
BLOCKADE = _strike("Blockade", "blockade", *PAID)
DISRUPT = _strike("Disrupt commerce", "disrupt", *REPEATED)
BOMBARD = _strike("Bombard", "bombard", "hpg", *PAID)
RECON = _strike("Naval recon", "recon", *REPEATED, together=False)
TRIALS = {each: _strike(f"Trial for {each}", "trial", *PAID, for_=each.value) for each in Prize}
LOOT = _raid("Raid for resources", for_=Purpose.RESOURCES.value)
SCOUT = _raid("Raid for recon", for_=Purpose.RECON.value)
WRECK = {each: _raid(f"Raid to destroy: {each}", target=each.value) for each in Facility}

# What a target is. A world with an improvement is also that `Facility`.
_ANY, _HELD, _STAKE, _RIVAL_HEX, _THREAT = "any", "held", "stake", "rival hex", "threat"
_FRONT = "front"
"""A world at which a reserve may join an attack."""
_Sort = tuple[str, bool]
"""One of those, and whether it is a space station."""
# What limits the way there.
_BATTLE, _RAID, _INVASION, _RESERVE = range(4)


class _Aim(NamedTuple):
    kind: str
    route: int
    station: bool = False


_RELIEF = _Aim(_FRONT, _RESERVE)


class _Role(NamedTuple):
    action: Action
    aim: _Aim
    follows: bool = False


class Sorties:
    def __init__(self, desk: Desk, marches: Marches) -> None:
        self._desk, self._marches = desk, marches
        given = desk.view.passage
        self._hosts = frozenset(host for host in given if given[host] == Passage.ATTACK)
        self._friends = {desk.me, *desk.view.allies}
        self._sighted = {s.hex for s in desk.own.sightings if s.faction not in self._friends}
        self._stations = (False, True)[: 1 + any(w.station for w in desk.worlds.values())]
        self._surveyed: set[str] = set()
        self._targets: dict[_Sort, dict[frozenset[str], dict[str, list[str]]]] = defaultdict(
            lambda: defaultdict(dict)
        )
        """By the hosts whose passage holds on the way, which no defender's does, and by hex."""
        self._bands = cache(self._find_bands)
        self._rings = cache(self._find_rings)
        self._known: dict[tuple[str, int], list[Bands]] = {}
        self._roles: dict[tuple[object, ...], list[_Role]] = {}
        combat = desk.rules.combat
        self._sizes = sorted(
            {desk.rules.movement.recon_minimum, *combat.destroy_raid_minimum.values()}
        )

    def offers(self, unit: Unit) -> Iterator[Offer]:
        """For a unit that is free to move."""
        if unit.cargo or unit.hulk or (unit.team and unit.team.repair_turns):
            return
        fares, rules = self._marches.fares(unit), self._desk.rules
        hexes, strength = len(fares) - 1, rules.strength(unit)
        size = bisect(self._sizes, strength) if strength <= rules.combat.raid_limit else None
        key = (unit.arm, unit.mobility, bool(unit.fp), size, bool(unit.team))
        if key not in self._roles:
            self._roles[key] = list(self._roles_of(unit))
        for action, aim, follows in self._roles[key]:
            if bands := self._bands(unit.hex, hexes, aim):
                yield Offer(action, fares, bands, follows)
        if unit.in_line and (posts := self._bands(unit.hex, hexes, _RELIEF)):
            yield Offer(SUPPORT, self._marches.retainers(unit.fp, hexes), posts)

    def _roles_of(self, unit: Unit) -> Iterator[_Role]:
        strength = self._desk.rules.strength(unit)
        roles = [*self._raids(unit, strength), *self._in_space(unit, strength)]
        for action, aim, follows in [*self._landings(unit), *roles]:
            fitted = self._marches.fitted(action, unit) if action.together else action
            if fitted.together or not follows:
                # Special forces go unseen, so no hostile hex bars them.
                yield _Role(fitted, aim._replace(route=_BATTLE) if unit.team else aim, follows)

    def _as_sent(self, unit: Unit, world: str | None, facility: Facility | None = None) -> Unit:
        arm = team_arm(self._desk.rules, world, facility)
        return unit.model_copy(update={"arm": arm}) if unit.team else unit

    def _landings(self, unit: Unit) -> Iterator[_Role]:
        for station in self._stations:
            escort = not has_ground_fp([self._as_sent(unit, _ANY)], station)
            held = _Aim(_HELD, _BATTLE, station)
            yield _Role(INVADE, _Aim(_ANY, _INVASION, station), escort)
            yield _Role(GROUND, held, escort)
            for prize, action in TRIALS.items() if self._desk.own.tech == Tech.CLAN else ():
                stake = held._replace(kind=_STAKE) if prize == Prize.WORLD else held
                yield _Role(action, stake, escort)
            if unit.arm.in_space:
                yield _Role(BOMBARD, held, not has_warships([unit]))

    def _raids(self, unit: Unit, strength: Decimal) -> Iterator[_Role]:
        rules = self._desk.rules
        if strength > rules.combat.raid_limit:
            return
        kinds: list[tuple[Action, Purpose, Facility | None]] = [(LOOT, Purpose.RESOURCES, None)]
        if strength >= rules.movement.recon_minimum:
            kinds.append((SCOUT, Purpose.RECON, None))
        for kind, least in rules.combat.destroy_raid_minimum.items():
            if strength >= least:
                kinds.append((WRECK[kind], Purpose.DESTROY, kind))
        for action, purpose, facility in kinds:
            force = [self._as_sent(unit, _ANY, facility)]
            for station in self._stations:
                if not unfit_to_raid(rules, purpose, facility, force, station):
                    yield _Role(action, _Aim(facility or _HELD, _RAID, station))

    def _in_space(self, unit: Unit, strength: Decimal) -> Iterator[_Role]:
        rules = self._desk.rules
        if not has_space_fp([self._as_sent(unit, None)]):
            return
        yield _Role(SPACE, _Aim(_THREAT, _BATTLE))
        yield _Role(BLOCKADE, _Aim(_RIVAL_HEX, _BATTLE))
        yield _Role(DISRUPT, _Aim(_RIVAL_HEX, _BATTLE))
        small = rules.movement.recon_minimum <= strength <= rules.combat.raid_limit
        if small and unit.mobility.jumps:
            yield _Role(RECON, _Aim(_THREAT, _RAID))

    def _survey(self, hex_: Hex) -> None:
        def add(id_: str, foes: Collection[str | None], sort: _Sort) -> None:
            hosts = self._hosts.difference(foes) if self._hosts else self._hosts
            self._targets[sort][hosts].setdefault(hex_.id, []).append(id_)

        if rivals := set(hex_.owners) - self._friends:
            add(hex_.id, rivals, (_RIVAL_HEX, False))
        if rivals or hex_.contested or hex_.id in self._sighted or self._desk.blockaded(hex_.id):
            add(hex_.id, rivals, (_THREAT, False))
        for world in hex_.worlds.values():
            if world.status != WorldClass.MEMBER and world.owner not in self._friends:
                add(world.id, (), (_FRONT, False))
                for kind in _kinds(world):
                    add(world.id, (world.owner,), (kind, world.station))

    def _find_rings(
        self, start: str, hexes: int, hosts: frozenset[str], route: int
    ) -> Sequence[set[str]]:
        chart = self._marches.chart(hosts)
        ways = chart.this_turn(start, hexes)
        if route == _RESERVE:
            return self._marches.relief(start, ways, hexes)
        if route == _INVASION:
            ways = [way for way in ways if not way.crossed]
        elif route == _RAID:
            # r.hostile-depth: the target counts.
            depth = self._desk.rules.movement.raid_depth
            ways = [
                way._replace(hexes=way.hexes - chart.hostile) if 0 < way.crossed == depth else way
                for way in ways
                if way.crossed <= depth
            ]
        return self._marches.rings(start, ways, hexes)

    def _find_bands(self, start: str, hexes: int, aim: _Aim) -> Bands:
        """Empty if there is no target."""
        if (start, hexes) not in self._known:
            self._known[start, hexes] = []
            charted = self._desk.view.hexes
            for way in self._marches.open.this_turn(start, hexes):
                for hex_id in charted.keys() & (way.hexes - self._surveyed):
                    self._survey(charted[hex_id])
                self._surveyed |= way.hexes
        bands: Bands = ()
        for hosts, targets in self._targets[aim.kind, aim.station].items():
            if any(more := banded(self._rings(start, hexes, hosts, aim.route), targets)):
                bands = [sorted([*a, *b]) for a, b in zip(bands, more, strict=False)] or more
        known = self._known[start, hexes]
        if bands in known:
            return known[known.index(bands)]
        known.append(bands)
        return bands


def _kinds(world: World) -> Iterator[str]:
    yield from (_ANY, *{each.kind for each in world.improvements})
    if world.owner:
        yield _HELD
        if world.status != WorldClass.NATIONAL_CAPITAL:
            yield _STAKE
