"""What a realm pays its hired units, and the MP that they sell it (fgc.merc.npc)."""

from decimal import Decimal

from loremaster.core.amounts import cents, total
from loremaster.rulesets.fgc.desk import Desk, once_per_desk
from loremaster.rulesets.fgc.economy.income import spendable
from loremaster.rulesets.fgc.purse import Grant
from loremaster.rulesets.fgc.words import RP


@once_per_desk
def hired_fee(desk: Desk) -> Decimal:
    hired = (unit for unit in desk.own.units.values() if unit.hired)
    return cents(total(map(desk.rules.strength, hired)) / desk.rules.mercenaries.hired.fp_per_rp)


def unpaid(desk: Desk) -> bool:
    """The fee comes first from the bank and the income, so the faction can foresee this."""
    return hired_fee(desk) > spendable(desk)


def payroll_grants(desk: Desk) -> list[Grant]:
    fee = hired_fee(desk)
    return [Grant(RP, -fee, "Hired units", "fgc.merc.npc")] if fee and not unpaid(desk) else []
