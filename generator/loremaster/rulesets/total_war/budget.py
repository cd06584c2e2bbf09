"""A faction's income, upkeep and spending. The check and the resolver work them out alike."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from decimal import Decimal

from loremaster.core.amounts import percent_of, total
from loremaster.core.ledger import Ledger
from loremaster.core.names import counted
from loremaster.rulesets.total_war.accounts import open_ledger
from loremaster.rulesets.total_war.clans.income import clan_income, pays_by_honor
from loremaster.rulesets.total_war.covert.upkeep import cell_upkeep
from loremaster.rulesets.total_war.desk import Desk, once_a_desk
from loremaster.rulesets.total_war.diplomacy.trade import deal_payments, trade_income
from loremaster.rulesets.total_war.income import world_income
from loremaster.rulesets.total_war.markets.pay import salaries
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.records import Bill, Grant
from loremaster.rulesets.total_war.standing import Standing, UpkeepPriority
from loremaster.rulesets.total_war.words import CREDITS

UPKEEP = "tw.unit.maintenance"
SHIP_UPKEEP = "tw.ship.maintenance"
Post = Callable[[str, str, Decimal, str, str], None]


def income(desk: Desk, *, blackout: bool) -> list[Grant]:
    """From what it held as the turn opened (twr.income-timing)."""
    grants = list(_earnings(desk))
    if blackout:
        whole = total(grant.amount for grant in grants)
        kept = int(whole - percent_of(whole, desk.rules.economy.blackout))
        grants.append(Grant(kept - whole, "Lost to the blackout", "tw.comstar.blackout"))
    return grants


@once_a_desk
def _earnings(desk: Desk) -> Sequence[Grant]:
    worlds = [world for world in desk.holdings if not pays_by_honor(desk.own, world)]
    base = total(world_income(desk.rules, world, desk.turn) for world in worlds)
    own = Grant(base, f"Income of {counted(len(worlds), 'world')}", "tw.turn.income")
    return [own, *clan_income(desk), *trade_income(desk)]


def bills(desk: Desk, standing: Standing) -> list[Bill]:
    """In the order of paying."""
    due = _unsorted_bills(desk)
    hired_first = standing.upkeep_priority == UpkeepPriority.MERCENARIES
    if standing.upkeep_priority == UpkeepPriority.CHEAPEST:
        return sorted(due, key=lambda bill: (bill.amount, bill.key))
    return sorted(due, key=lambda b: (hired_first and not b.mercenary, -b.strength, b.key))


@once_a_desk
def _unsorted_bills(desk: Desk) -> Sequence[Bill]:
    due = [*salaries(desk), *cell_upkeep(desk)]
    for unit in desk.own.units.values():
        if not unit.command:
            heading, rule = ("ships", SHIP_UPKEEP) if unit.hull else ("troops", UPKEEP)
            cost, av = desk.gauge.upkeep(unit), desk.gauge.av(unit)
            due.append(Bill(desk.me, unit.id, unit.name, cost, f"Upkeep of {heading}", rule, av))
    return due


def pay_bills(due: Sequence[Bill], cash: Decimal, post: Post) -> list[Bill]:
    """Returns those that could not be paid (twr.unpaid)."""
    paid: dict[tuple[str, str, str], Decimal] = defaultdict(Decimal)
    unpaid = []
    for bill in due:
        if bill.amount > cash:
            unpaid.append(bill)
        else:
            cash -= bill.amount
            paid[bill.faction, bill.heading, bill.rule] += bill.amount
    for (faction, heading, rule), amount in paid.items():
        post(faction, CREDITS, -amount, heading, rule)
    return unpaid


def trial_ledger(desk: Desk, standing: Standing | None = None) -> tuple[Ledger, list[Bill]]:
    """What the faction will have to spend this turn, and the bills that it cannot pay."""
    ledger = open_ledger([desk.own])
    for grant in income(desk, blackout=desk.own.blackout):
        ledger.post(desk.me, CREDITS, *grant)
    for payment in deal_payments(desk):
        if ledger.balance(desk.me, CREDITS) + payment.amount >= 0:
            ledger.post(desk.me, CREDITS, *payment)
    due = bills(desk, standing or desk.standing)
    return ledger, pay_bills(due, ledger.balance(desk.me, CREDITS), ledger.post)


def place_in_queue(plan: Plan) -> tuple[int, Decimal]:
    return plan.priority, plan.price


def fund(
    plans: Sequence[Plan], ledger: Ledger, post: Post, lot: Callable[[Plan], int]
) -> dict[Plan, dict[str, Decimal]]:
    """Pay by priority, then cheapest first. Returns the plans skipped, with what each lacked."""
    skipped = {}
    for plan in sorted((p for p in plans if p.cost), key=lambda p: (place_in_queue(p), lot(p))):
        short = {
            name: due - ledger.balance(plan.faction, name) for name, due in plan.cost.items() if due
        }
        if lacking := {name: amount for name, amount in short.items() if amount > 0}:
            skipped[plan] = lacking
            continue
        for name, due in plan.cost.items():
            post(plan.faction, name, -due, plan.summary, plan.rule)
    return skipped
