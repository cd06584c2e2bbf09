"""Checking a faction's orders: the resolver's own screening and funding, with no effect."""

from collections.abc import Sequence

from loremaster.core.amounts import ZERO, show, total
from loremaster.core.names import listing
from loremaster.core.orders import Budget, Checked, Order, Problem
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.funding import fund, trial_purse
from loremaster.rulesets.fgc.orders.standing import standing_after
from loremaster.rulesets.fgc.screening import screen
from loremaster.rulesets.fgc.words import FACTORY_CAPACITY, MP, RP, SHIPYARD_CAPACITY


def check_orders(desk: Desk, orders: Sequence[Order]) -> Checked:
    screened = screen(desk, orders)
    problems = [problem for dropped in screened.refused for problem in dropped.problems]
    problems += [
        Problem(f"Your earlier order “{each.summary}” ends. {problem.message}", error=False)
        for each in screened.lapsed
        for problem in each.problems
    ]
    purse = trial_purse(desk, standing_after(desk, screened.plans))
    resources = (RP, MP, FACTORY_CAPACITY, SHIPYARD_CAPACITY)
    available = {resource: purse.has(resource) for resource in resources}
    skipped = fund(screened.plans, purse, lot=lambda _: 0)
    for plan in screened.plans:
        warnings = list(plan.warnings)
        if plan in skipped:
            short = listing([f"{show(amount)} {name}" for name, amount in skipped[plan].items()])
            warnings.append(
                f"You are {short} short, so this will be skipped (or another of the same "
                "priority and cost will). Use “priority” to choose what is paid first."
            )
        about = "" if plan.order.source.line else f"{plan.summary}: "
        problems += [Problem(about + text, plan.order.source, error=False) for text in warnings]
    budget = [
        Budget(
            resource,
            available[resource],
            asked=total(plan.cost.get(resource, ZERO) for plan in screened.plans),
            spent=available[resource] - purse.has(resource),
        )
        for resource in resources
    ]
    return Checked(problems, budget)
