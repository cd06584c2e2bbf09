"""Offers of work on a world, and of the work that needs no world."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from loremaster.core.inventing import given_name
from loremaster.core.lookups import RefusalError
from loremaster.core.menu import Action, Offer
from loremaster.core.offers import ONE, PAID, Limits, choice, if_legal
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.naming import names_in_use
from loremaster.rulesets.fgc.economy.plants import is_captured, plant_sites
from loremaster.rulesets.fgc.menu.builds import Builds
from loremaster.rulesets.fgc.menu.pricing import REPEATED, price_of
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.orders.build_plan import BuildPlan
from loremaster.rulesets.fgc.orders.develop import Develop
from loremaster.rulesets.fgc.orders.discovery import Research
from loremaster.rulesets.fgc.orders.improve import Improve, check_room_for_ic
from loremaster.rulesets.fgc.orders.retool import Retool
from loremaster.rulesets.fgc.orders.teams import Recruit
from loremaster.rulesets.fgc.orders.upgrade import SEATS, Capital, being_raised
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import RP, Facility, WorldClass

IMPROVE = Action("Improve", "improve", "improve", "with", free=PAID)
UPGRADE = Action("Upgrade", "upgrade", "upgrade", free=PAID)
RETOOL = Action("Retool", "retool", "retool", free=PAID)
CAPITAL = Action("Move the capital", "capital", target_field="capital")
EXPLORE = Action("Explore", "explore", "explore", times="count", free=("name", "lead", *REPEATED))
RESEARCH = Action("Research", "research", fixed={"research": "yes"}, free=REPEATED)
DEVELOP = Action("Develop plans", "develop", target_field="develop", free=PAID)
_RESEARCH, _RECRUITING, _CAPITAL = "research rolls", "orders to recruit", "new capitals"


def world_offers(desk: Desk, limits: Limits) -> Mapping[str, Sequence[Offer]]:
    """By world id, with those of others where it has a facility."""
    builds, works = Builds(desk), _Works(desk, limits)
    found = {world.id: builds.offers(world) for world in plant_sites(desk)}
    return found | {w.id: [*found.get(w.id, ()), *works.offers(w)] for w in desk.holdings}


def realm_offers(desk: Desk, plans: Sequence[Plan], limits: Limits) -> Iterator[Offer]:
    """`plans` are those that go on with no new order."""
    if price := price_of(desk, Research(research=True)):
        limits[_RESEARCH] = ONE
        yield Offer(RESEARCH, [{**price, _RESEARCH: ONE}])
    yield from choice(DEVELOP, {o.develop: price_of(desk, o) for o in Develop.options(desk)})
    busy = being_raised(desk)
    seats = [
        w.id for w in desk.holdings if w.status in SEATS and _open(desk, w) and w.id not in busy
    ]
    if seats and (price := price_of(desk, Capital(capital=seats[0]))):
        limits[_CAPITAL] = ONE
        yield Offer(CAPITAL, [{**price, _CAPITAL: ONE}], [seats])
    for plan in plans:
        if isinstance(plan, BuildPlan) and plan.tag:
            label = f"Abandon {plan.build.label} ({plan.tag})"
            saving = {resource: -amount for resource, amount in plan.cost.items()}
            yield Offer(Action(label, "abandon", fixed={"abandon": plan.tag}), [saving])


def _open(desk: Desk, world: World) -> bool:
    return not desk.view.hexes[world.hex].contested


class _Works:
    """The offers for the faction's own worlds. Those with one price everywhere are made once."""

    def __init__(self, desk: Desk, limits: Limits) -> None:
        self._desk, self._busy = desk, being_raised(desk)
        sites = [w for w in desk.holdings if _open(desk, w) and w.status != WorldClass.MEMBER]
        self._recruit = list(self._recruiting(sites[0], limits)) if sites else []
        self._improve = cache(lambda room: list(self._improving(sites, room)))
        self._explore = Offer(EXPLORE, [{RP: desk.rules.development.exploration.price}])
        rows = desk.rules.economy.upgrades.items()
        self._upgrade = {status: Offer(UPGRADE, [{RP: row.price}]) for status, row in rows}

    def offers(self, world: World) -> Iterator[Offer]:
        desk = self._desk
        if _open(desk, world):
            if world.status != WorldClass.MEMBER:
                yield from self._improve(self._room_for_ic(world))
                yield from self._recruit
            settled = world.upgrade_from <= desk.turn and world.id not in self._busy
            if settled and world.status in self._upgrade:
                yield self._upgrade[world.status]
            if any(is_captured(each, desk.own.tech) for each in world.improvements):
                yield from if_legal(RETOOL, price_of(desk, Retool(retool=world.id)))
        if not (desk.own.mercenary or world.hidden):
            yield self._explore

    def _room_for_ic(self, world: World) -> bool:
        try:
            check_room_for_ic(self._desk, world)
        except RefusalError:
            return False
        return True

    def _improving(self, sites: Sequence[World], room: bool) -> Iterator[Offer]:
        site = next(each.id for each in sites if self._room_for_ic(each) == room)
        orders = {kind.value: Improve(improve=site, with_=kind) for kind in Facility}
        return choice(IMPROVE, {kind: price_of(self._desk, o) for kind, o in orders.items()})

    def _recruiting(self, site: World, limits: Limits) -> Iterator[Offer]:
        name = given_name("Commandos", names_in_use(self._desk.own))
        action = Action(
            "Raise special forces", "recruit", "at", "skill", {"recruit": name}, free=PAID
        )
        prices = {}
        for skill in self._desk.rules.special.teams:
            if price := price_of(self._desk, Recruit(recruit=(name,), at=site.id, skill=skill)):
                limits[_RECRUITING] = ONE
                prices[skill.value] = {**price, _RECRUITING: ONE}
        return choice(action, prices)
