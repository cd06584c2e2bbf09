"""The price of units, and builds that go on from earlier turns."""

from collections.abc import Sequence
from decimal import Decimal

from loremaster.core.plans import NORMAL_PRIORITY
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.plants import plants_for, pools_at
from loremaster.rulesets.fgc.orders.abandon import AbandonPlan
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder, Plan
from loremaster.rulesets.fgc.orders.build_plan import BuildPlan
from loremaster.rulesets.fgc.projects import Build
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.words import Mobility


class Resume(PaidOrder):
    """Stands for the order that began a build. No player writes it."""

    verb = "resume"

    resume: str


def price_per_fp(rules: Rules, mobility: Mobility) -> Decimal:
    """In RP, and also in points of capacity (fgc.build.cost)."""
    return rules.economy.price_per_fp[mobility]


def running_builds(desk: Desk, plans: Sequence[Plan]) -> list[Plan]:
    """A plan for each unfinished build that `plans` do not abandon."""
    abandoned = {tag for plan in plans if isinstance(plan, AbandonPlan) for tag in plan.tags}
    builds = sorted(desk.own.builds.items())
    return [_resume(desk, tag, build) for tag, build in builds if tag not in abandoned]


def _resume(desk: Desk, tag: str, build: Build) -> BuildPlan:
    world = desk.worlds.get(build.world)
    pools = []
    if world:
        pools = pools_at(desk, world, plants_for(build.arm, build.mobility), build.captured)
    priority = NORMAL_PRIORITY if build.priority is None else build.priority
    return BuildPlan(
        order=Resume(resume=tag, priority=priority),
        faction=desk.me,
        key=f"resume {tag}",
        summary=f"Go on building {build.label} at {world.name if world else build.world}",
        rule="fgc.build.multi-turn",
        expense=Expense.RUNNING_PROJECT,
        build=build,
        pools=pools,
        tag=tag,
    )
