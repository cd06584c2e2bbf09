"""A faction's money for the coming turn, as the check will work it out."""

from decimal import Decimal
from typing import NamedTuple

from loremaster.core.amounts import total
from loremaster.rulesets.total_war.budget import income, trial_ledger
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.words import CREDITS


class Purse(NamedTuple):
    income: Decimal
    upkeep: Decimal
    """What it can pay of it."""
    to_spend: Decimal
    unpaid: list[str]


def purse_of(desk: Desk) -> Purse:
    ledger, unpaid = trial_ledger(desk)
    earned = total(grant.amount for grant in income(desk, blackout=desk.own.blackout))
    left = ledger.balance(desk.me, CREDITS)
    return Purse(earned, desk.own.credits + earned - left, left, [bill.name for bill in unpaid])
