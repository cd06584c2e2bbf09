"""Adding an improvement to a world."""

from collections.abc import Iterator
from typing import Self

from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import listing
from loremaster.rulesets.fgc.comms.limits import ic_terms
from loremaster.rulesets.fgc.comms.saved import BoxRating
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import spendable
from loremaster.rulesets.fgc.orders.base import PaidOrder
from loremaster.rulesets.fgc.orders.sites import hosted_site, open_sites
from loremaster.rulesets.fgc.orders.work_plan import WorkPlan
from loremaster.rulesets.fgc.projects import Project, Work
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import Facility, WorldClass, so_many


class Improve(PaidOrder):
    """Add an improvement to a world. You pay in full now, and it passes with the world."""

    verb = "improve"
    example = "- improve: Kathil\n  with: military factory"

    improve: Text
    """A control world, homeworld zone or capital: yours, or as a guest one whose owner gives you
    passage."""
    with_: Facility
    """`military factory` (MF), `shipyard` (SY), `recharge station` (RS),
    `improved communications` (IC) or `black box factory` (BF)."""

    def plan(self, desk: Desk) -> WorkPlan:
        kind = self.with_
        world, _ = together(lambda: self._site(desk), lambda: self._check_for_sale(desk))
        slowness, claims = ic_terms(desk) if kind == Facility.IC else (1, {})
        if kind == Facility.IC:
            check_room_for_ic(desk, world)
            claims[f"ic {world.hex}"] = f"the one place for an IC in hex {world.hex}"
        row = desk.rules.economy.facilities[kind]
        due = desk.turn + row.turns * slowness - 1
        return WorkPlan(
            order=self,
            faction=desk.me,
            key=f"improve {world.id} {kind}",
            summary=f"Add {so_many(1, kind)} to {world.name}",
            rule="fgc.hex.ic" if kind == Facility.IC else "fgc.hex.improvements",
            claims=claims,
            projects=[
                Project(
                    world=world.id,
                    work=Work.IMPROVEMENT,
                    facility=kind,
                    price=row.price,
                    due=due,
                    guest=None if world.owner == desk.me else desk.me,
                )
            ],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        means, rows = spendable(desk), desk.rules.economy.facilities
        kinds = [k for k in (Facility.MF, Facility.SY, Facility.RS) if 0 < rows[k].price <= means]
        for world in open_sites(desk) if kinds else ():
            if world.status != WorldClass.MEMBER:
                yield from (cls(improve=desk.spelling(world), with_=kind) for kind in kinds)

    def _site(self, desk: Desk) -> World:
        world = hosted_site(desk, self.improve, "improve")
        if world.status == WorldClass.MEMBER:
            raise RefusalError(
                f"{world.name} is a member world, which cannot hold improvements. "
                f"Order “upgrade: {desk.spelling(world)}” first.",
                "improve",
            )
        return world

    def _check_for_sale(self, desk: Desk) -> None:
        rows = desk.rules.economy.facilities
        makers = (BoxRating.PRIMARY, BoxRating.SECONDARY)
        if self.with_ == Facility.BF and desk.own.comms.black_box not in makers:
            raise RefusalError("Only a primary or secondary black box provider builds one.", "with")
        if not rows[self.with_].price:
            sold = listing([f"“{kind}”" for kind, row in rows.items() if row.price], "or")
            message = f"No {self.with_} can be bought: only the GM grants one. Choose {sold}."
            raise RefusalError(message, "with")


def check_room_for_ic(desk: Desk, world: World) -> None:
    worlds = desk.view.hexes[world.hex].worlds
    zoned = any(each.status == WorldClass.ZONE for each in worlds.values())
    if zoned or desk.rules.map.homeworlds.holds(world.hex):
        raise RefusalError("No IC can be built in the Clan Homeworlds.", "with")
    built = any(i.kind == Facility.IC for each in worlds.values() for i in each.improvements)
    begun = any(
        p.facility == Facility.IC and p.world in worlds for p in desk.view.projects.values()
    )
    if built or begun:
        has = "already has an IC" if built else "has an IC under way"
        raise RefusalError(f"Hex {world.hex} {has}, and a hex can hold only one.", "with")
