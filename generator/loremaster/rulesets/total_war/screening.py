"""A faction's plans for the turn, and the check of its orders."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from loremaster.core.amounts import ZERO, show, total
from loremaster.core.orders import Budget, Checked, Order, Problem
from loremaster.core.screening import Screened, on_lines, shortfall
from loremaster.rulesets.total_war.budget import fund, place_in_queue, trial_ledger
from loremaster.rulesets.total_war.chapters import ORDERS
from loremaster.rulesets.total_war.clans.limits import require_clan_custom
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.order_train import warn_of_truants
from loremaster.rulesets.total_war.orders.base import Plan, Quota, TwOrder
from loremaster.rulesets.total_war.orders.harbour import sharing_ships
from loremaster.rulesets.total_war.orders.standing import standing_after
from loremaster.rulesets.total_war.words import CREDITS, HONOR, SALVAGE


def screen(desk: Desk, orders: Sequence[Order]) -> Screened[Plan]:
    screened = Screened(orders, sharing_ships(desk, orders, plan_of))
    screened.resume(desk.own.carried, ORDERS, lambda taken: partial(plan_of, desk.resumed(taken)))
    _refuse_excess(screened)
    warn_of_truants(desk, screened.plans)
    screened.close()
    return screened


def plan_of(desk: Desk, order: Order) -> Plan:
    assert isinstance(order, TwOrder)
    plan = order.plan(desk)
    require_clan_custom(desk, plan)
    return plan


def _refuse_excess(screened: Screened[Plan]) -> None:
    """Orders that together pass a limit are all dropped: to keep some would favour their lines.

    Those from earlier turns give way first.
    """
    for plans, excess in _over_limit(screened.plans):
        for plan in (each for each in plans if each.carried_as and each in screened.plans):
            screened.plans.remove(plan)
            screened.lapse(plan.summary, [f"With it, your orders {excess}"], plan.order.source)
    for plans, excess in _over_limit(screened.plans):
        whose = f"The orders {on_lines(plans)}" if len(plans) > 1 else "Your orders"
        for plan in (each for each in plans if each in screened.plans):
            screened.refuse(plan, f"{whose} {excess}")


def _over_limit(plans: Sequence[Plan]) -> list[tuple[list[Plan], str]]:
    users: dict[str, list[tuple[Plan, Quota]]] = defaultdict(list)
    for plan in plans:
        for quota in plan.quotas:
            users[quota.key].append((plan, quota))
    found = []
    for _, shares in sorted(users.items()):
        used = sum(each.amount for _, each in shares)
        quota = min((each for _, each in shares), key=lambda each: each.limit)
        if used > quota.limit:
            excess = f"need {show(used)} {quota.name}, and the limit is {show(quota.limit)}."
            found.append(([plan for plan, _ in shares], excess))
    return found


def check_orders(desk: Desk, orders: Sequence[Order]) -> Checked:
    return check_screened(desk, screen(desk, orders))


def check_screened(desk: Desk, screened: Screened[Plan]) -> Checked:
    plans = screened.plans
    ledger, unpaid = trial_ledger(desk, standing_after(desk, plans))
    resources = (CREDITS, HONOR, SALVAGE) if desk.own.is_clan else (CREDITS,)
    before = {name: ledger.balance(desk.me, name) for name in resources}
    skipped = fund(plans, ledger, ledger.post, lambda _: 0)
    paid = [plan for plan in plans if plan not in skipped]
    for plan, lacking in skipped.items():
        plan.warnings.append(shortfall(plan, lacking, paid, place_in_queue))
    problems = screened.problems()
    if unpaid:
        names = ", ".join(bill.name for bill in unpaid[:5]) + (" and more" if unpaid[5:] else "")
        problems.append(Problem(f"You cannot pay the upkeep of {names}.", error=False))
    asked = {name: total(plan.cost.get(name, ZERO) for plan in plans) for name in resources}
    return Checked(
        problems,
        [Budget(n, had, asked[n], had - ledger.balance(desk.me, n)) for n, had in before.items()],
    )
