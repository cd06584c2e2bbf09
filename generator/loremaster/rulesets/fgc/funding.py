"""Paying for plans when there may not be enough for all of them."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, total
from loremaster.core.ledger import Balances, Ledger
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.income import income_grants
from loremaster.rulesets.fgc.mercenaries.payroll import payroll_grants
from loremaster.rulesets.fgc.mercenaries.upkeep import Pay, pay_commands, run_command
from loremaster.rulesets.fgc.movement.pools import pool_grants
from loremaster.rulesets.fgc.orders.base import Expense, Plan
from loremaster.rulesets.fgc.purse import Purse
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Faction
from loremaster.rulesets.fgc.words import FP, MP, PERMANENT_MP, RP


def balances(faction: Faction) -> Balances:
    """What a faction keeps from one turn to the next."""
    return {
        (faction.id, RP): faction.rp,
        (faction.id, PERMANENT_MP): faction.permanent_mp,
        (faction.id, FP): total(unit.fp for unit in faction.units.values()),
    }


def open_purse(desk: Desk, ledger: Ledger, standing: Standing) -> Purse:
    """Post the turn's income, MP and capacity, all of which the faction can work out itself."""
    purse = Purse(ledger, desk.me, standing.buy_mp or ZERO, desk.rules.movement.mp_price)
    for grant in (*income_grants(desk), *pool_grants(desk), *payroll_grants(desk)):
        purse.post(*grant)
    return purse


def trial_purse(desk: Desk, standing: Standing | None = None) -> Purse:
    """The purse that the faction will have this turn, to spend from without effect."""
    standing = standing or desk.standing
    purse = open_purse(desk, Ledger(balances(desk.own)), standing)
    pay_commands(desk, purse)
    if desk.own.mercenary:
        terms = desk.own.contract
        run_command(desk, purse, standing, Pay(terms.fee, terms.mp) if terms else Pay())
    return purse


def place_in_queue(plan: Plan) -> tuple[bool, int, int, Decimal]:
    """Capacity is no part of a price: it only limits how fast a build's RP can be spent."""
    price = plan.cost.get(RP, ZERO) + plan.cost.get(MP, ZERO)
    return plan.expense != Expense.UPKEEP, plan.priority, plan.expense, price


def fund(
    plans: Sequence[Plan], purse: Purse, lot: Callable[[Plan], int]
) -> dict[Plan, dict[str, Decimal]]:
    """Pay for each plan in turn. Returns those that were skipped, with what each lacked."""
    queue = sorted(plans, key=lambda plan: (place_in_queue(plan), lot(plan)))
    attempts = ((plan, plan.pay(purse)) for plan in queue)
    return {plan: lacking for plan, lacking in attempts if lacking}
