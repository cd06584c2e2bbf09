"""What mercenaries cost."""

from collections.abc import Iterable
from decimal import Decimal

from loremaster.core.amounts import percent_of, total
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.gauge import Gauge
from loremaster.rulesets.total_war.markets.saved import Command, Contract
from loremaster.rulesets.total_war.records import Bill
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import Faction

SALARY = "tw.merc.hire"
ARREARS = "tw.merc.dispute"


def members(employer: Faction, command: str) -> list[Unit]:
    """By id, with any that are away."""
    return [unit for _, unit in sorted(employer.units.items()) if unit.command == command]


def own_contracts(desk: Desk) -> list[Contract]:
    contracts = sorted(desk.view.markets.contracts.items())
    return [contract for _, contract in contracts if contract.employer == desk.me]


def roster(command: Command) -> list[Unit]:
    return [outfit.unit() for outfit in command.units]


def salary_of(gauge: Gauge, units: Iterable[Unit]) -> Decimal:
    return Decimal(int(total(map(gauge.upkeep, units)) * gauge.rules.mercenaries.salary))


def least_bid(gauge: Gauge, units: Iterable[Unit]) -> Decimal:
    price = total(map(gauge.price, units))
    return Decimal(int(percent_of(price, gauge.rules.mercenaries.least_bid)))


def compensation(rules: Rules, contract: Contract) -> Decimal:
    """twr.merc-losses."""
    return Decimal(int(percent_of(contract.losses, rules.mercenaries.compensation)))


def rest_of_term(contract: Contract, turn: int) -> Decimal:
    """The salary for the turns after this one (twr.merc-term)."""
    return contract.salary * max(0, contract.until - turn)


def salaries(desk: Desk) -> list[Bill]:
    """Due this turn. Arrears are a bill of their own, which comes after the salary."""
    due = []
    for contract in own_contracts(desk):
        if units := members(desk.own, contract.id):
            whose, av = (desk.me, contract.id, contract.name), desk.gauge.av(*units)
            due.append(Bill(*whose, contract.salary, "Mercenary salaries", SALARY, av, True))
            if contract.arrears:
                due.append(Bill(*whose, contract.arrears, "Arrears", ARREARS, mercenary=True))
    return due
