"""Checking a faction's orders: the resolver's own screening and funding, with no effect."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, show, total
from loremaster.core.names import listing
from loremaster.core.orders import Budget, Checked, Order, Problem
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import capacity_grants
from loremaster.rulesets.fgc.funding import fund, place_in_queue, trial_purse
from loremaster.rulesets.fgc.movement.forecast import forecast
from loremaster.rulesets.fgc.orders.base import PaidOrder, Plan
from loremaster.rulesets.fgc.orders.standing import standing_after
from loremaster.rulesets.fgc.screening import screen
from loremaster.rulesets.fgc.words import FACTORY_CAPACITY, MP, RP, SHIPYARD_CAPACITY


def check_orders(desk: Desk, orders: Sequence[Order]) -> Checked:
    screened = screen(desk, orders)
    plans = screened.plans
    problems = [problem for dropped in screened.refused for problem in dropped.problems]
    problems += [
        Problem(f"Your earlier order “{each.summary}” ends. {problem.message}", error=False)
        for each in screened.lapsed
        for problem in each.problems
    ]
    purse = trial_purse(desk, standing_after(desk, plans))
    pools = (grant.resource for grant in capacity_grants(desk))
    resources = (RP, MP, FACTORY_CAPACITY, SHIPYARD_CAPACITY, *pools)
    available = {resource: purse.has(resource) for resource in resources}
    skipped = fund(plans, purse, lot=lambda _: 0)
    paid = [plan for plan in plans if plan not in skipped]
    for plan, lacking in skipped.items():
        plan.warnings.append(_shortfall(plan, lacking, paid))
    for plan, warning in forecast(desk, paid):
        plan.warnings.append(warning)
    for plan in plans:
        source = plan.order.source
        about = "" if source.line else f"{plan.summary}: "
        problems += [Problem(about + text, source, error=False) for text in plan.warnings]
    budget = [
        Budget(
            resource,
            amount,
            asked=total(plan.cost.get(resource, ZERO) for plan in plans),
            spent=amount - purse.has(resource),
        )
        for resource, amount in available.items()
    ]
    return Checked(problems, budget)


def _shortfall(plan: Plan, lacking: Mapping[str, Decimal], paid: Sequence[Plan]) -> str:
    short = listing([f"{show(amount)} {name}" for name, amount in lacking.items()])
    rivals = [other for other in paid if other.cost.keys() & lacking.keys()]
    tied = any(place_in_queue(other) == place_in_queue(plan) for other in rivals)
    lot = " (or, by lot, another of the same priority and cost will)" if tied else ""
    can_choose = rivals and isinstance(plan.order, PaidOrder)
    advice = " Use “priority” to choose what is paid first." if can_choose else ""
    return f"You are {short} short, so this will be skipped{lot}.{advice}"
