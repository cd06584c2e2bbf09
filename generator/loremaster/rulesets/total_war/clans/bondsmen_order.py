"""Buying bondsmen, and their loyalty (tw.clan.bondsmen)."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import ZERO, show
from loremaster.core.fields import Switch, Text, Whole
from loremaster.core.lookups import RefusalError
from loremaster.core.names import counted, fold, listing
from loremaster.rulesets.total_war.clans.roll import honor_of, require_clan
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan, Quota
from loremaster.rulesets.total_war.words import HONOR, SALVAGE, Location, Loyalty, Spot

RULE = "tw.clan.bondsmen"


@dataclass(kw_only=True, eq=False)
class BondsmenPlan(Plan):
    type: str
    count: int
    world: str
    location: Spot | None
    name: str


@dataclass(kw_only=True, eq=False)
class IndoctrinationPlan(Plan):
    unit: str


class Bondsmen(PaidOrder):
    """Turn honor and salvage into second-line clusters at once, or raise their loyalty."""

    verb = "bondsmen"
    example = (
        "- bondsmen: heavy mech\n  at: Twycross\n  name: Stooping Eagles\n"
        "- bondsmen: 5th Garrison Cluster\n  raise: yes"
    )

    bondsmen: Text
    """The type of cluster, or with `raise` a unit of bondsmen."""
    at: Text | None = None
    """A world where you hold a safe location, and that is not blockaded. Normally your capital."""
    location: Location | None = None
    """Where on that world, if it is safe. Normally the first that is."""
    count: Whole = 1
    """How many clusters. They form one unit."""
    name: Text | None = None
    """What the new unit is called."""
    raise_: Switch = False
    """Pay honor to raise the unit's loyalty one rank, in a production turn."""

    def plan(self, desk: Desk) -> Plan:
        require_clan(desk, "bondsmen")
        plan = self._indoctrination(desk) if self.raise_ else self._purchase(desk)
        least = desk.rules.clans.bondsmen.least_honor
        spare, price = max(ZERO, honor_of(desk.own) - least), plan.cost[HONOR]
        if price > spare:
            raise RefusalError(
                f"This costs {show(price)} honor. You have {show(honor_of(desk.own))}, "
                f"and must keep {show(least)}.",
                "bondsmen",
            )
        plan.quotas = (Quota("honor for bondsmen", price, spare, "honor for bondsmen"),)
        return plan

    def _purchase(self, desk: Desk) -> Plan:
        rules = desk.rules
        prices = {k: p for k, p in rules.clans.bondsmen.prices.items() if k in rules.troop_types}
        kind = next((kind for kind in prices if fold(kind) == fold(self.bondsmen)), None)
        if not kind:
            raise RefusalError(
                f"Bondsmen come as {listing(list(prices), 'or')}. "
                "To raise the loyalty of a unit, add “raise: yes”.",
                "bondsmen",
            )
        if not 1 <= self.count <= rules.units.most_battalions:
            raise RefusalError(f"A unit has 1 to {rules.units.most_battalions} clusters.", "count")
        world = desk.world(self.at, "at") if self.at else desk.worlds.get(desk.own.capital or "")
        if not world:
            raise RefusalError("Add “at”, to say where they muster.", "bondsmen")
        held = [spot for spot in world.locations if world.holder(spot) == desk.me]
        if not held:
            raise RefusalError(f"You hold no location on {world.name}.", "at")
        location = Spot(self.location) if self.location else None
        if location and location not in held:
            raise RefusalError(f"You hold no {location} on {world.name}.", "location")
        if self.name and desk.unit_names.find(self.name):
            raise RefusalError(f"You already have something called “{self.name}”.", "name")
        return BondsmenPlan(
            order=self,
            faction=desk.me,
            key=f"bondsmen {kind} {self.count} {world.id} {location}",
            summary=f"Raise {counted(self.count, f'{kind} cluster')} of bondsmen on {world.name}",
            rule=RULE,
            cost={
                HONOR: prices[kind].honor * self.count,
                SALVAGE: prices[kind].salvage * self.count,
            },
            claims={f"name {fold(self.name)}": f"the name “{self.name}”"} if self.name else {},
            type=kind,
            count=self.count,
            world=world.id,
            location=location,
            name=self.name or "",
        )

    def _indoctrination(self, desk: Desk) -> Plan:
        if self.at or self.location or self.name or self.count != 1:
            raise RefusalError("With “raise”, give only the unit's name.", "raise")
        unit = desk.unit(self.bondsmen, "bondsmen")
        if not unit.bondsmen:
            raise RefusalError(f"{unit.name} is not a unit of bondsmen.", "bondsmen")
        if unit.loyalty == Loyalty.FANATICAL:
            raise RefusalError(f"{unit.name} is already fanatical.", "bondsmen")
        desk.require_production_turn("raise")
        price: Decimal = desk.rules.clans.bondsmen.loyalty * len(unit.battalions)
        return IndoctrinationPlan(
            order=self,
            faction=desk.me,
            key=f"bondsmen raise {unit.id}",
            summary=f"Raise the loyalty of {unit.name}",
            rule=RULE,
            cost={HONOR: price},
            claims={f"loyalty {unit.id}": f"the loyalty of {unit.name}"},
            unit=unit.id,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        """The dearest first."""
        prices = desk.rules.clans.bondsmen.prices
        if desk.own.is_clan:
            for kind in sorted(prices, key=lambda kind: -prices[kind].salvage):
                if prices[kind].salvage <= desk.own.salvage:
                    yield cls(bondsmen=kind)
            for unit in (unit for unit in desk.own.units.values() if unit.bondsmen):
                yield cls(bondsmen=desk.unit_spelling(unit), raise_=True)
