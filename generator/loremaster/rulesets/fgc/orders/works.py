"""Orders for work on a world: improvements, upgrades, a new capital and retooling."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field

from loremaster.core.amounts import show, total
from loremaster.core.fields import Text, Whole
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk, RefusalError, together
from loremaster.rulesets.fgc.economy.income import counted, income, spendable
from loremaster.rulesets.fgc.economy.plants import CAPACITY, is_captured, retooling_price
from loremaster.rulesets.fgc.orders.base import Expense, FgcOrder, PaidOrder, Plan
from loremaster.rulesets.fgc.orders.sites import open_sites, own_site
from loremaster.rulesets.fgc.projects import Project, Work
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import RP, Facility, WorldClass

SEATS = (WorldClass.CONTROL, WorldClass.REGIONAL_CAPITAL)
"""What a national capital can be made from. A homeworld zone always stays one."""


@dataclass(kw_only=True, eq=False)
class WorkPlan(Plan):
    projects: list[Project]
    ids: list[str] = field(default_factory=list)
    """Those of its projects, once they have started."""
    expense: Expense = Expense.NEW_BUILD

    def __post_init__(self) -> None:
        self.cost = {RP: total(project.price for project in self.projects)}


class Improve(PaidOrder):
    """Add an improvement to a world. You pay in full now, and it passes with the world."""

    verb = "improve"
    example = "- improve: Kathil\n  with: military factory"

    improve: Text
    """One of your control worlds, homeworld zones or capitals."""
    with_: Facility
    """`military factory` (MF), `shipyard` (SY), `recharge station` (RS) or
    `improved communications` (IC)."""

    def plan(self, desk: Desk) -> WorkPlan:
        kind = self.with_
        world, _ = together(lambda: self._site(desk), lambda: self._check_for_sale(desk))
        claims = {}
        if kind == Facility.IC:
            _check_room_for_ic(desk, world)
            claims[f"ic {world.hex}"] = f"the one place for an IC in hex {world.hex}"
        row = desk.rules.economy.facilities[kind]
        due = desk.turn + row.turns - 1
        return WorkPlan(
            order=self,
            faction=desk.me,
            key=f"improve {world.id} {kind}",
            summary=f"Add {counted(1, kind)} to {world.name}",
            rule="fgc.hex.ic" if kind == Facility.IC else "fgc.hex.improvements",
            claims=claims,
            projects=[
                Project(
                    world=world.id, work=Work.IMPROVEMENT, facility=kind, price=row.price, due=due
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
        world = own_site(desk, self.improve, "improve")
        if world.status == WorldClass.MEMBER:
            raise RefusalError(
                f"{world.name} is a member world, which cannot hold improvements. "
                f"Order “upgrade: {desk.spelling(world)}” first.",
                "improve",
            )
        return world

    def _check_for_sale(self, desk: Desk) -> None:
        rows = desk.rules.economy.facilities
        if not rows[self.with_].price:
            sold = listing([f"“{kind}”" for kind, row in rows.items() if row.price], "or")
            message = f"No {self.with_} can be bought: only the GM grants one. Choose {sold}."
            raise RefusalError(message, "with")


class Upgrade(PaidOrder):
    """Raise a member world to a control world, or a control world to a regional capital."""

    verb = "upgrade"
    example = "- upgrade: Novaya Zemlya"

    upgrade: Text
    """One of your member worlds or control worlds."""

    def plan(self, desk: Desk) -> WorkPlan:
        world = own_site(desk, self.upgrade, "upgrade")
        row = desk.rules.economy.upgrades.get(world.status)
        if row is None:
            hint = " Use “capital” to move your capital there." if world.status in SEATS else ""
            message = f"{world.name} is a {world.status}, which has no upgrade.{hint}"
            raise RefusalError(message, "upgrade")
        due = desk.turn + row.turns - 1
        return WorkPlan(
            order=self,
            faction=desk.me,
            key=f"upgrade {world.id}",
            summary=f"Upgrade {world.name} to a {row.to}",
            rule="fgc.hex.upgrade",
            claims=_claim_class(desk, world, "upgrade"),
            projects=[
                Project(world=world.id, work=Work.UPGRADE, status=row.to, price=row.price, due=due)
            ],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        means, busy = spendable(desk), _being_raised(desk)
        classes = {old for old, row in desk.rules.economy.upgrades.items() if row.price <= means}
        for world in open_sites(desk) if classes else ():
            if world.status in classes and world.id not in busy:
                yield cls(upgrade=desk.spelling(world))


class Capital(FgcOrder):
    """Move or replace your national capital, for all of this turn's income. It is paid first."""

    verb = "capital"
    example = "- capital: Robinson"

    capital: Text
    """One of your control worlds or regional capitals."""

    def plan(self, desk: Desk) -> WorkPlan:
        world = own_site(desk, self.capital, "capital")
        if world.status == WorldClass.NATIONAL_CAPITAL:
            raise RefusalError(f"{world.name} is already your national capital.", "capital")
        if world.status not in SEATS:
            message = f"{world.name} is a {world.status}. Name a {listing(SEATS, 'or')}."
            raise RefusalError(message, "capital")
        if _capital_pending(desk):
            message = "A new capital that you have paid for is still waiting. Let it finish first."
            raise RefusalError(message, "capital")
        price, status = income(desk), WorldClass.NATIONAL_CAPITAL
        return WorkPlan(
            order=self,
            faction=desk.me,
            key=f"capital {world.id}",
            summary=f"Make {world.name} the national capital, for {show(price)} RP",
            rule="fgc.hex.national-capital",
            expense=Expense.UPKEEP,
            claims={"capital": "your national capital", **_claim_class(desk, world, "capital")},
            projects=[
                Project(
                    world=world.id, work=Work.CAPITAL, status=status, price=price, due=desk.turn
                )
            ],
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        """Offered only to a faction without one: it is too dear to suggest otherwise."""
        if desk.own.capital is None and not _capital_pending(desk):
            busy = _being_raised(desk)
            for world in open_sites(desk):
                if world.status in SEATS and world.id not in busy:
                    yield cls(capital=desk.spelling(world))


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
        plants = listing([counted(kinds.count(k), k) for k in CAPACITY if k in kinds])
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


def _check_room_for_ic(desk: Desk, world: World) -> None:
    worlds = desk.view.hexes[world.hex].worlds
    if any(each.status == WorldClass.ZONE for each in worlds.values()):
        raise RefusalError("No IC can be built in the Clan Homeworlds.", "with")
    built = any(i.kind == Facility.IC for each in worlds.values() for i in each.improvements)
    begun = any(
        p.facility == Facility.IC and p.world in worlds for p in desk.view.projects.values()
    )
    if built or begun:
        has = "already has an IC" if built else "has an IC under way"
        raise RefusalError(f"Hex {world.hex} {has}, and a hex can hold only one.", "with")


def _being_raised(desk: Desk) -> set[str]:
    return {project.world for project in desk.view.projects.values() if project.status}


def _capital_pending(desk: Desk) -> bool:
    return any(project.work == Work.CAPITAL for project in desk.view.projects.values())


def _claim_class(desk: Desk, world: World, verb: str) -> dict[str, str]:
    """A world's class changes by one order at a time."""
    if world.id in _being_raised(desk):
        raise RefusalError(f"{world.name} is already being upgraded. Let that finish first.", verb)
    return {f"class {world.id}": world.name}


def _to_retool(desk: Desk, world: World) -> list[Facility]:
    """The kind of each captured plant that is not being retooled already."""
    kinds = sorted(each.kind for each in world.improvements if is_captured(each, desk.own.tech))
    for project in desk.view.projects.values():
        retooling = project.world == world.id and project.work == Work.RETOOLING
        if retooling and project.facility in kinds:
            kinds.remove(project.facility)
    return kinds
