"""The attacks that a unit can make: which suit it, and the targets of each that it can reach."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from loremaster.core.menu import Action, Bands, Offer
from loremaster.core.offers import PAID
from loremaster.rulesets.fgc.arms import has_ground_fp, has_space_fp, has_warships, team_arm
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.menu.marches import SUPPORT, Marches
from loremaster.rulesets.fgc.menu.pricing import REPEATED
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
# What limits the way there.
_BATTLE, _RAID, _INVASION, _RESERVE = range(4)


class _Aim(NamedTuple):
    kind: str
    route: int
    station: bool = False


class _Role(NamedTuple):
    action: Action
    aim: _Aim
    follows: bool = False


class _Target(NamedTuple):
    id: str
    hosts: frozenset[str]
    """Those whose passage holds on the way: not its own defenders'."""
    aims: tuple[_Aim, ...]


class Sorties:
    def __init__(self, desk: Desk, marches: Marches) -> None:
        self._desk, self._marches = desk, marches
        given = desk.view.passage
        self._hosts = frozenset(host for host in given if given[host] == Passage.ATTACK)
        self._friends = {desk.me, *desk.view.allies}
        self._sighted = {s.hex for s in desk.own.sightings if s.faction not in self._friends}
        self._stations = (False, True)[: 1 + any(w.station for w in desk.worlds.values())]
        self._targets = cache(lambda hex_id: list(self._targets_in(desk.view.hexes[hex_id])))
        self._bands = cache(self._find_bands)
        self._roles: dict[tuple[object, ...], list[_Role]] = {}

    def offers(self, unit: Unit) -> Iterator[Offer]:
        """For a unit that is free to move."""
        if unit.cargo or unit.hulk or (unit.team and unit.team.repairs):
            return
        marches = self._marches
        fares = marches.fares(unit)
        if not (bands := self._bands(unit.hex, len(fares) - 1)):
            return
        key = (unit.arm, unit.mobility, unit.fp, unit.skill, bool(unit.team))
        if key not in self._roles:
            self._roles[key] = list(self._roles_of(unit))
        for action, aim, follows in self._roles[key]:
            if aim in bands:
                yield Offer(action, fares, bands[aim], follows)
        if unit.in_line and (posts := bands.get(_Aim(_ANY, _RESERVE))):
            yield Offer(SUPPORT, marches.retainers(unit.fp, len(fares) - 1), posts)

    def _roles_of(self, unit: Unit) -> Iterator[_Role]:
        strength = self._desk.rules.strength(unit)
        roles = [*self._raids(unit, strength), *self._in_space(unit, strength)]
        for action, aim, follows in [*self._landings(unit), *roles]:
            fitted = self._marches.fitted(action, unit) if action.together else action
            if fitted.together or not follows:
                yield _Role(fitted, aim, follows)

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

    def _targets_in(self, hex_: Hex) -> Iterator[_Target]:
        aims = []
        if rivals := set(hex_.owners) - self._friends:
            aims.append(_Aim(_RIVAL_HEX, _BATTLE))
        if rivals or hex_.contested or hex_.id in self._sighted or self._desk.blockaded(hex_.id):
            aims += [_Aim(_THREAT, _BATTLE), _Aim(_THREAT, _RAID)]
            yield _Target(hex_.id, self._hosts - rivals, tuple(aims))
        for world in hex_.worlds.values():
            if world.status != WorldClass.MEMBER and world.owner not in self._friends:
                yield _Target(world.id, self._hosts - {world.owner}, _aims_at(world))
                yield _Target(world.id, self._hosts, (_Aim(_ANY, _RESERVE),))

    def _find_bands(self, start: str, hexes: int) -> Mapping[_Aim, Bands]:
        marches, depth = self._marches, self._desk.rules.movement.raid_depth
        found: dict[_Aim, list[list[str]]] = defaultdict(lambda: [[] for _ in range(hexes + 1)])
        near = marches.chart(frozenset(self._desk.view.passage)).ways(start, hexes).this_turn
        side = marches.far_side(start)
        for hex_id in sorted(near.keys() & self._desk.view.hexes.keys()):
            if marches.far_side(hex_id) != side:
                continue
            judged = None
            for id_, hosts, aims in self._targets(hex_id):
                if hosts != judged:
                    chart, judged = marches.chart(hosts), hosts
                    jumps, risk = chart.ways(start, hexes).this_turn[hex_id]
                    crossed = chart.crossed(start, hex_id, hexes, risk)
                    entered = crossed + bool(jumps and chart.territory.hostile([hex_id]))
                    raid = entered <= depth or not crossed
                    allowed = (True, raid, not crossed, marches.relieves(start, hex_id, risk))
                for aim in aims:
                    if allowed[aim.route]:
                        found[aim][jumps].append(id_)
        return dict(found)


def _aims_at(world: World) -> tuple[_Aim, ...]:
    kinds = frozenset(each.kind for each in world.improvements)
    seat = world.status == WorldClass.NATIONAL_CAPITAL
    return _aims(bool(world.owner), seat, world.station, kinds)


@cache
def _aims(held: bool, seat: bool, station: bool, kinds: frozenset[Facility]) -> tuple[_Aim, ...]:
    aims: list[tuple[str, int]] = [(_ANY, _INVASION), *((kind, _RAID) for kind in kinds)]
    if held:
        aims += [(_HELD, _BATTLE), (_HELD, _RAID), *[(_STAKE, _BATTLE)] * (not seat)]
    return tuple(_Aim(kind, route, station) for kind, route in aims)
