"""Exploration and research."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field

from loremaster.core import hexgrid
from loremaster.core.amounts import ZERO
from loremaster.core.fields import Switch, Text, Whole
from loremaster.core.lookups import RefusalError, together
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import spendable
from loremaster.rulesets.fgc.orders.base import Expense, Plan, RepeatableOrder
from loremaster.rulesets.fgc.orders.organisation import require_usable
from loremaster.rulesets.fgc.orders.sites import require_realm
from loremaster.rulesets.fgc.words import RP, Facility


@dataclass(kw_only=True, eq=False)
class ExplorePlan(Plan):
    hex: str
    searches: int
    lead: str
    name: str


class ResearchPlan(Plan):
    """A roll that was ordered. The free ones need no plan."""


class Explore(RepeatableOrder):
    """Search a hex for a habitable world, at 8 RP a search. A find becomes your member world."""

    verb = "explore"
    example = "- explore: Kathil\n  count: 2"

    explore: Text
    """A hex, or a world in it. You must hold a world there, or else no one may."""
    count: Annotated[Whole, Field(ge=1, le=20)] = 1
    """How many searches to make."""
    lead: Text | None = None
    """Where your story tells of records that point here. If the GM accepts it, you get +3."""
    name: Text | None = None
    """What to call a world that you find."""

    def plan(self, desk: Desk) -> ExplorePlan:
        require_realm(desk, "explore")
        hex_id, _ = together(
            lambda: self._hex(desk),
            lambda: require_usable(self.name, "name") if self.name else None,
        )
        times = f" {self.count} times" if self.count > 1 else ""
        return ExplorePlan(
            order=self,
            faction=desk.me,
            key=f"explore {hex_id} {self.count}",
            summary=f"Explore hex {hex_id}{times}",
            rule="fgc.econ.explore",
            expense=Expense.DISCOVERY,
            cost={RP: desk.rules.development.exploration.price * self.count},
            pinned=self.model_copy(update={"explore": hex_id}),
            hex=hex_id,
            searches=self.count,
            lead=self.lead or "",
            name=self.name or "",
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        if spendable(desk) >= desk.rules.development.exploration.price:
            held = {world.hex for world in desk.holdings if not world.hidden}
            for hex_id in sorted(held, key=lambda id_: (-search_modifier(desk, id_), id_)):
                yield cls(explore=hex_id)

    def _hex(self, desk: Desk) -> str:
        """r.explore."""
        hex_id, _ = desk.place(self.explore, "explore")
        owners = desk.view.hexes[hex_id].owners if hex_id in desk.view.hexes else []
        if owners and desk.me not in owners:
            message = f"Hex {hex_id} is another faction's. Search your own space, or no one's."
            raise RefusalError(message, "explore")
        reach = desk.rules.development.exploration.range
        distances = (hexgrid.distance(hex_id, world.hex) for world in desk.holdings)
        if reach is not None and all(distance > reach for distance in distances):
            message = f"Hex {hex_id} is too far. Search within {reach} of a hex that you hold."
            raise RefusalError(message, "explore")
        return hex_id


class Research(RepeatableOrder):
    """Buy this turn's one research roll, for 5 RP. The free rolls need no order."""

    verb = "research"
    example = "- research: yes"

    research: Switch
    """`yes`."""

    def plan(self, desk: Desk) -> ResearchPlan:
        if not self.research:
            message = "Write “research: yes”, or leave it out. To stop a repeat, use “cancel”."
            raise RefusalError(message, "research")
        table = desk.rules.development.research
        return ResearchPlan(
            order=self,
            faction=desk.me,
            key="research",
            summary="Research",
            rule="fgc.econ.research",
            expense=Expense.DISCOVERY,
            cost={RP: ZERO if table.next_free(desk.turn) == desk.turn else table.price},
            claims={"research": "your one research roll a turn"},
            pinned=self,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        table = desk.rules.development.research
        if table.next_free(desk.turn) != desk.turn and spendable(desk) >= table.price:
            yield cls(research=True)


def search_modifier(desk: Desk, hex_id: str) -> int:
    """From the worlds on the faction's own map, so that it betrays no hidden one."""
    table = desk.rules.development.exploration
    if hex_id not in desk.view.hexes or not desk.view.hexes[hex_id].worlds:
        return table.uncharted
    extra = len(desk.view.hexes[hex_id].worlds) - 1
    return min(table.most_from_worlds, extra * table.per_extra_world)


def research_bonus(desk: Desk) -> int:
    """One for each prestigious facility that works as the turn opens."""
    return min(desk.working(Facility.PF), desk.rules.development.research.most_facilities)
