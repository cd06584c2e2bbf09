"""What a player's command is paid, and what it pays, as a turn opens."""

import re
from decimal import ROUND_DOWN, Decimal
from typing import NamedTuple

from loremaster.core.amounts import CENT, ZERO, cents, percent_of, total
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.economy.catalogue import find_design
from loremaster.rulesets.fgc.purse import Purse
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.rules.options import MercUpkeep
from loremaster.rulesets.fgc.standing import Standing
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import CYCLICAL_MP, MP, RP, Arm

_COUNT = re.compile(r"(?:(\d+) ?[×x]? )?(.*)", re.DOTALL)
_SIZE = re.compile(r"\b(light|medium|heavy|assault) (?:marine )?(mech|armor)\b")
_BV_STEP = 1000
_WEIGHT_PLACES = Decimal("0.0001")


class Pay(NamedTuple):
    rp: Decimal = ZERO
    mp: Decimal = ZERO


class Books(NamedTuple):
    arrears: Decimal
    listed: bool


def upkeep_weight(rules: Rules, unit: Unit) -> Decimal:
    """From its type where that names companies, and otherwise from its FP (fgc.merc.upkeep)."""
    table, kind = rules.mercenaries.upkeep, unit.type.lower()
    if unit.upkeep_weight is not None:
        return unit.upkeep_weight
    thousands = Decimal(rules.forces.bv_per_fp) / _BV_STEP
    shuttles = unit.shuttles * table.shuttle
    if unit.arm == Arm.NAVAL:
        ships = [hull.full_fp for hull in unit.hulls] or [unit.full_fp]
        escorts = max(ZERO, unit.full_fp - total(ships)) * table.per_fp
        return shuttles + escorts + total((fp * thousands).sqrt() for fp in ships)
    if unit.arm == Arm.DROPSHIP:
        return shuttles + (unit.full_fp * thousands) ** (Decimal(1) / 3) / 2
    name, count = _companies(rules, unit)
    if found := _SIZE.search(name):
        return count * (table.mech if found[2] == "mech" else table.armor)[found[1]]
    if "battle armor" in name:
        return count * table.battle_armor
    return ZERO if "infantry" in kind or unit.cargo else shuttles + unit.full_fp * table.per_fp


def _companies(rules: Rules, unit: Unit) -> tuple[str, Decimal]:
    """Their kind and number, if its type is a formation. Added FP count as more of the same."""
    found = _COUNT.match(unit.type)
    assert found
    try:
        design = find_design(rules.forces, found[2])
    except RefusalError:
        return "", ZERO
    each = max((fp for fp in design.values.values() if fp), default=None)
    return design.name.lower(), max(Decimal(found[1] or 1), unit.full_fp / each if each else ZERO)


def overhead(desk: Desk) -> Decimal:
    rules, units = desk.rules, desk.own.units.values()
    weight = total(upkeep_weight(rules, unit).quantize(_WEIGHT_PLACES) for unit in units)
    share = weight * weight / rules.mercenaries.upkeep.divisor
    fp = total(rules.strength(unit) for unit in units if not unit.cargo)
    return cents(
        fp * share if rules.options.merc_upkeep == MercUpkeep.FRACTION else percent_of(fp, share)
    )


def pay_commands(desk: Desk, purse: Purse) -> dict[str, Pay]:
    """An employer who is short pays each command the same share."""
    contracts = desk.view.commands

    def share(resource: str, due: Decimal, all_due: Decimal) -> Decimal:
        means = min(purse.has(resource), all_due)
        return (due * means / all_due).quantize(CENT, ROUND_DOWN) if all_due else ZERO

    fees, mps = total(c.fee for c in contracts.values()), total(c.mp for c in contracts.values())
    paid = {
        i: Pay(share(RP, c.fee, fees), share(MP, c.mp, mps)) for i, c in sorted(contracts.items())
    }
    for id_, pay in paid.items():
        reason = f"Contract with {desk.view.factions[id_].name}"
        purse.pay({RP: pay.rp, MP: pay.mp}, reason, "fgc.merc.limits")
    return paid


def run_command(desk: Desk, purse: Purse, standing: Standing, pay: Pay) -> Books:
    """Its pay, then the MRBC's fee, then any arrears, then its overhead."""
    contract, owed = desk.own.contract, desk.own.debt
    purse.post(RP, pay.rp, "Contract fee", "fgc.merc.limits")
    purse.post(CYCLICAL_MP, pay.mp, "From your employer", "fgc.merc.movement")
    fee = cents(percent_of(contract.fee, desk.rules.mercenaries.mrbc)) if contract else ZERO
    paid = bool(standing.pay_mrbc) and fee <= purse.has(RP)
    if paid:
        purse.post(RP, -fee, "MRBC fee", "fgc.merc.mrbc")
    due = overhead(desk) + owed
    covered = min(due, purse.has(RP))
    purse.post(RP, -covered, "Overhead, with arrears" if owed else "Overhead", "fgc.merc.upkeep")
    return Books(due - covered, paid if fee else not desk.own.unlisted)
