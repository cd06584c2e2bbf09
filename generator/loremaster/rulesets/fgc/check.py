"""Checking a faction's orders: the resolver's own screening and funding, with no effect."""

from collections.abc import Sequence

from loremaster.core.amounts import ZERO, total
from loremaster.core.orders import Budget, Checked, Order
from loremaster.core.screening import Screened, shortfall
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import capacity_grants
from loremaster.rulesets.fgc.funding import fund, place_in_queue, trial_purse
from loremaster.rulesets.fgc.movement.forecast import forecast
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.orders.standing import standing_after
from loremaster.rulesets.fgc.screening import screen
from loremaster.rulesets.fgc.words import FACTORY_CAPACITY, MP, RP, SHIPYARD_CAPACITY


def check_orders(desk: Desk, orders: Sequence[Order]) -> Checked:
    return check_screened(desk, screen(desk, orders))


def check_screened(desk: Desk, screened: Screened[Plan]) -> Checked:
    plans = screened.plans
    purse = trial_purse(desk, standing_after(desk, plans))
    pools = (grant.resource for grant in capacity_grants(desk))
    resources = (RP, MP, FACTORY_CAPACITY, SHIPYARD_CAPACITY, *pools)
    available = {resource: purse.has(resource) for resource in resources}
    skipped = fund(plans, purse, lot=lambda _: 0)
    paid = [plan for plan in plans if plan not in skipped]
    for plan, lacking in skipped.items():
        plan.warnings.append(shortfall(plan, lacking, paid, place_in_queue))
    for plan, warning in forecast(desk, paid):
        plan.warnings.append(warning)
    budget = [
        Budget(
            resource,
            amount,
            asked=total(plan.cost.get(resource, ZERO) for plan in plans),
            spent=amount - purse.has(resource),
        )
        for resource, amount in available.items()
    ]
    return Checked(screened.problems(), budget)
