"""Converting captured plants to the faction's own technology."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field

from loremaster.core.amounts import total
from loremaster.core.fields import Text, Whole
from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import spendable
from loremaster.rulesets.fgc.economy.plants import CAPACITY, is_captured, retooling_price
from loremaster.rulesets.fgc.orders.base import PaidOrder
from loremaster.rulesets.fgc.orders.sites import open_sites, own_site
from loremaster.rulesets.fgc.orders.work_plan import WorkPlan
from loremaster.rulesets.fgc.projects import Project, Work
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import Facility, so_many


class Retool(PaidOrder):
    """Convert captured plants of the other technology to your own, for a third of their price."""

    verb = "retool"
    example = "- retool: Twycross"

    retool: Text
    """One of your worlds with a captured factory or shipyard."""
    plant: Facility | None = None
    """`military factory` or `shipyard`, to retool only that kind."""
    count: Annotated[Whole, Field(ge=1)] | None = None
    """The most plants to retool. Left out, all of them are."""

    def plan(self, desk: Desk) -> WorkPlan:
        world = own_site(desk, self.retool, "retool")
        kinds = [kind for kind in _to_retool(desk, world) if self.plant in (None, kind)]
        kinds = kinds[: self.count]
        if not kinds:
            what = self.plant or "plant"
            raise RefusalError(f"{world.name} has no captured {what} left to retool.", "retool")
        plants = listing([so_many(kinds.count(k), k) for k in CAPACITY if k in kinds])
        due = desk.turn + desk.rules.economy.retooling.turns - 1
        return WorkPlan(
            order=self,
            faction=desk.me,
            key=f"retool {world.id} {' '.join(kinds)}",
            summary=f"Retool {plants} at {world.name}",
            rule="fgc.build.captured",
            claims={f"retool {world.id} {k}": f"the {k} at {world.name}" for k in kinds},
            projects=[
                Project(
                    world=world.id,
                    work=Work.RETOOLING,
                    facility=kind,
                    price=retooling_price(desk.rules, kind),
                    due=due,
                )
                for kind in kinds
            ],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        means = spendable(desk)
        for world in open_sites(desk):
            kinds = _to_retool(desk, world) if world.improvements else []
            if kinds and total(retooling_price(desk.rules, kind) for kind in kinds) <= means:
                yield cls(retool=desk.spelling(world))


def _to_retool(desk: Desk, world: World) -> list[Facility]:
    """The kind of each captured plant that is not being retooled already."""
    own = (each for each in world.improvements if not each.guest)
    kinds = sorted(each.kind for each in own if is_captured(each, desk.own.tech))
    for project in desk.view.projects.values():
        retooling = project.world == world.id and project.work == Work.RETOOLING
        if retooling and project.facility in kinds:
            kinds.remove(project.facility)
    return kinds
