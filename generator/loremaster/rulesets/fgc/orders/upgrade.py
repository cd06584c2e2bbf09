"""Raising a world's class: an upgrade, or a new national capital."""

from collections.abc import Iterator
from typing import Self

from loremaster.core.amounts import show
from loremaster.core.fields import Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import income, spendable
from loremaster.rulesets.fgc.orders.base import Expense, FgcOrder, PaidOrder
from loremaster.rulesets.fgc.orders.sites import open_sites, own_site
from loremaster.rulesets.fgc.orders.work_plan import WorkPlan
from loremaster.rulesets.fgc.projects import Project, Work
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import WorldClass

SEATS = (WorldClass.CONTROL, WorldClass.REGIONAL_CAPITAL)
"""What a national capital can be made from. A homeworld zone always stays one."""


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
        if world.upgrade_from > desk.turn:
            message = f"{world.name} is newly settled. Upgrade it from turn {world.upgrade_from}."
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
        means, busy = spendable(desk), being_raised(desk)
        classes = {old for old, row in desk.rules.economy.upgrades.items() if row.price <= means}
        for world in open_sites(desk) if classes else ():
            if world.status in classes and world.id not in busy and world.upgrade_from <= desk.turn:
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
            busy = being_raised(desk)
            for world in open_sites(desk):
                if world.status in SEATS and world.id not in busy:
                    yield cls(capital=desk.spelling(world))


def being_raised(desk: Desk) -> set[str]:
    return {project.world for project in desk.view.projects.values() if project.status}


def _capital_pending(desk: Desk) -> bool:
    return any(project.work == Work.CAPITAL for project in desk.view.projects.values())


def _claim_class(desk: Desk, world: World, verb: str) -> dict[str, str]:
    """A world's class changes by one order at a time."""
    if world.id in being_raised(desk):
        raise RefusalError(f"{world.name} is already being upgraded. Let that finish first.", verb)
    return {f"class {world.id}": world.name}
