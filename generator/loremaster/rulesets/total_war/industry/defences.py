"""Buying planetary defences (tw.pd.levels)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.events import Event, Verdict
from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.events import call_off
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan
from loremaster.rulesets.total_war.words import CREDITS


class DefencesRaised(Event):
    kind = "defences_raised"
    world: str
    level: int


@dataclass(kw_only=True, eq=False)
class FortifyPlan(Plan):
    world: str


class Fortify(PaidOrder):
    """Add one level of planetary defences to a world in a production turn. It counts next turn."""

    verb = "fortify"
    example = "- fortify: Kathil"

    fortify: Text
    """The world."""

    def plan(self, desk: Desk) -> Plan:
        desk.require_production_turn("fortify")
        world, defences = desk.own_world(self.fortify, "fortify"), desk.rules.defences
        if world.pd >= defences.highest:
            raise RefusalError(f"{world.name} has the highest level, {world.pd}.", "fortify")
        return FortifyPlan(
            order=self,
            faction=desk.me,
            key=f"fortify {world.id}",
            summary=f"Fortify {world.name}",
            rule="tw.pd.levels",
            cost={CREDITS: defences.price},
            claims={f"fortify {world.id}": f"this turn's one new level on {world.name}"},
            world=world.id,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for world in sorted(desk.holdings, key=lambda each: -each.population):
            yield cls(fortify=desk.spelling(world))


def raise_defences(game: Game) -> None:
    for plan in game.plans_of(FortifyPlan):
        world = game.worlds[plan.world]
        if world.owner == plan.faction:
            world.pd += 1
            raised = DefencesRaised(place=world.id, world=world.name, level=world.pd)
            game.report(plan, Verdict.DONE, raised)
        else:
            call_off(game, plan, "The world was lost first.")
