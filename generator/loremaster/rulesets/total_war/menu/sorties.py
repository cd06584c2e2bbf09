"""Offers to move and attack on a faction's own ships: in one system, and one jump from it."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import cached_property, partial

from loremaster.core.lookups import RefusalError
from loremaster.core.menu import Action, Bands, Cost, Offer
from loremaster.core.offers import FREE, GRATIS, Limits
from loremaster.rulesets.total_war.clans.challenge import defender_of
from loremaster.rulesets.total_war.clans.limits import must_hold
from loremaster.rulesets.total_war.clans.roll import is_sanctuary
from loremaster.rulesets.total_war.clans.saved import Stake
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.menu.berths import Berths
from loremaster.rulesets.total_war.orders.attack import INDUSTRY
from loremaster.rulesets.total_war.orders.raid import Head
from loremaster.rulesets.total_war.rules.book import RaidSize
from loremaster.rulesets.total_war.words import POINTS, RaidType, Spot, Vessel
from loremaster.rulesets.total_war.worlds import World

Test = Callable[[Desk, World], bool]


def _sortie(label: str, verb: str, fixed: dict[str, str], *free: str) -> Action:
    units, target = (verb, "to") if verb == "move" else ("with", verb)
    # A player may point at any mixture of troops and ships.
    fixed = fixed | {"top_up": "yes"}
    return Action(label, verb, units, target, fixed, True, True, free=("point", *free))


def _raid(label: str, kind: RaidType, head: Head | None = None) -> Action:
    fixed = {"for": kind.value} | ({"kill": head.value} if head else {})
    return _sortie(label, "raid", fixed, "at", "as", "home")


def _challenge(label: str, stake: Stake) -> tuple[Action, Test]:
    return _sortie(label, "challenge", {"for": stake.value}), partial(_can_challenge, stake)


def _is_open(desk: Desk, world: World) -> bool:
    """A Clan would be turned back from another's capital enclave, and lose honor."""
    return not (desk.own.is_clan and is_sanctuary(desk.view, world, desk.me))


def _is_enemys(desk: Desk, world: World) -> bool:
    """An attack on a treaty partner is legal, but is too grave to be given by pointing."""
    return desk.relations.hostile(desk.me, world.owner) and _is_open(desk, world)


def _can_assault(desk: Desk, world: World) -> bool:
    if world.owner == desk.me and world.id in desk.threatened:
        return True
    holders = {world.holder(spot) for spot in world.locations} if world.held else {world.owner}
    return any(desk.relations.hostile(desk.me, h) for h in holders) and _is_open(desk, world)


def _can_raid(desk: Desk, world: World) -> bool:
    return _is_enemys(desk, world) and any(world.holder(s) != desk.me for s in world.locations)


def _can_raid_realm(desk: Desk, world: World) -> bool:
    return bool(world.owner) and _can_raid(desk, world)


def _can_raid_defences(desk: Desk, world: World) -> bool:
    return bool(world.pd) and _can_raid(desk, world)


def _can_raid_lab(desk: Desk, world: World) -> bool:
    owner = desk.view.factions.get(world.owner or "")
    return bool(owner and owner.capital == world.id) and _can_raid(desk, world)


def _can_bombard_industry(desk: Desk, world: World) -> bool:
    return bool(world.factories) and _is_enemys(desk, world)


def _can_challenge(stake: Stake, desk: Desk, world: World) -> bool:
    if not desk.own.is_clan:
        return False
    try:
        defender_of(desk, world, stake)
    except RefusalError:
        return False
    return stake != Stake.ENCLAVE or _is_open(desk, world)


MOVE = _sortie("Move", "move", {}, "at")
LAND = Action("Land", "move", "move", "at", {"top_up": "yes"}, together=True, exclusive=True)
STATION = Action("Take station", "move", "move", "at", together=True, exclusive=True)
_LANDINGS: Sequence[tuple[Action, Test]] = (
    (_sortie("Assault", "assault", {}, "at"), _can_assault),
    (_raid("Raid to smash and grab", RaidType.SMASH), _can_raid),
    (_raid("Raid the economy", RaidType.ECONOMIC), _can_raid),
    (_raid("Raid the defences", RaidType.DEFENCES), _can_raid_defences),
    (_raid("Raid for technology", RaidType.TECHNOLOGY), _can_raid_lab),
    (_raid("Raid for intelligence", RaidType.INTEL), _can_raid),
    (_raid("Raid to kill the governor", RaidType.HEADHUNTING, Head.GOVERNOR), _can_raid_realm),
    (_raid("Raid to kill a general", RaidType.HEADHUNTING, Head.GENERAL), _can_raid_realm),
    _challenge("Challenge for the enclave", Stake.ENCLAVE),
    _challenge("Challenge for a bloodname", Stake.BLOODNAME),
    _challenge("Challenge for technology", Stake.TECHNOLOGY),
)
_BOMBARDMENTS: Sequence[tuple[Action, Test]] = (
    (_sortie("Bombard the base", "bombard", {"at": Spot.BASE.value}), _is_enemys),
    (_sortie("Bombard industry", "bombard", {"at": INDUSTRY}), _can_bombard_industry),
)
_STATIONS = {
    spot: [[other.value for other in (Spot.ORBIT, *POINTS) if other != spot]]
    for spot in (Spot.ORBIT, *POINTS)
}


class Sorties:
    """From one system. An attack's first band is that system, and its second those next to it."""

    def __init__(self, desk: Desk, world: World, limits: Limits) -> None:
        self._desk, self._world, self._limits = desk, world, limits
        self._near = [desk.starways.neighbours(world.id)]
        self._bands: dict[Test, Bands] = {}

    def offers(self, fleets: Sequence[tuple[Berths, Sequence[Unit]]]) -> dict[str, list[Offer]]:
        desk, gauge = self._desk, self._desk.gauge
        units = [(berths, unit) for berths, members in fleets for unit in members]
        ashore = any(not unit.at.in_space and gauge.ground(unit) for _, unit in units)
        warship = any(gauge.is_a(unit, Vessel.WARSHIP) for _, unit in units)
        found = {}
        for berths, unit in units:
            jump, ground = berths.price(unit), len(gauge.ground(unit))
            # Only ground troops in space are given a dropship that can land, and a wing needs one.
            descends = unit.id in berths.landing and (ground or not ashore)
            here = FREE if unit.hull or descends or not unit.at.in_space else None
            offers = found[unit.id] = list(self._moves(unit, jump, berths))
            if not must_hold(desk, unit):
                offers += self._landings((here, jump), ground)
            if unit.hull and warship:
                follows = not gauge.is_a(unit, Vessel.WARSHIP)
                for action, test in _BOMBARDMENTS:
                    offers += self._attack(action, test, (here, jump), follows=follows)
        led = {offer.action for offers in found.values() for offer in offers if not offer.follows}
        return {id_: [o for o in offers if o.action in led] for id_, offers in found.items()}

    def _moves(self, unit: Unit, jump: Cost | None, berths: Berths) -> Iterator[Offer]:
        held = must_hold(self._desk, unit) and not unit.at.in_space
        if jump is not None and self._near[0] and not held:
            yield Offer(MOVE, [jump], self._near)
        if unit.hull:
            yield Offer(STATION, GRATIS, _STATIONS[unit.at])
        elif unit.id in berths.aboard and self._havens[0]:
            yield Offer(LAND, GRATIS, self._havens)

    @cached_property
    def _havens(self) -> Bands:
        world = self._world
        return [[s.value for s in world.locations if world.holder(s) in self._desk.friends]]

    def _landings(self, prices: Sequence[Cost | None], ground: int) -> Iterator[Offer]:
        if prices[1] is None and (prices[0] is None or not self._contested):
            return
        raiding = self._raid_prices(prices, ground)
        for action, test in _LANDINGS:
            asked = raiding if action.verb == "raid" else prices
            yield from self._attack(action, test, asked, follows=not ground)

    @cached_property
    def _contested(self) -> bool:
        """Whether there could be anything to attack without jumping."""
        return self._world.owner != self._desk.me or _can_assault(self._desk, self._world)

    def _raid_prices(self, prices: Sequence[Cost | None], ground: int) -> Sequence[Cost | None]:
        rules = self._desk.rules
        if not ground or rules.options.raid_size != RaidSize.FIVE:
            return prices
        if ground > rules.raids.most_battalions:
            return (None, None)
        name = f"battalions in a raid from {self._desk.spelling(self._world)}"
        self._limits[name] = Decimal(rules.raids.most_battalions)
        return [None if price is None else {**price, name: Decimal(ground)} for price in prices]

    def _attack(
        self, action: Action, test: Test, prices: Sequence[Cost | None], *, follows: bool
    ) -> tuple[Offer, ...]:
        if test not in self._bands:
            desk, every = self._desk, ([self._world.id], *self._near)
            found = [[id_ for id_ in band if test(desk, desk.worlds[id_])] for band in every]
            self._bands[test] = next((b for b in self._bands.values() if b == found), found)
        here, near = bands = self._bands[test]
        if (here and prices[0] is not None) or (near and prices[1] is not None):
            return (Offer(action, prices, bands, follows),)
        return ()
