"""Orders about a command that is already hired."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.amounts import ZERO, show
from loremaster.core.fields import Switch, Text, Texts
from loremaster.core.lookups import RefusalError, by_name, together
from loremaster.core.names import counted
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.markets.pay import (
    compensation,
    members,
    own_contracts,
    rest_of_term,
)
from loremaster.rulesets.total_war.markets.saved import Contract
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan, TwOrder
from loremaster.rulesets.total_war.words import CREDITS


@dataclass(kw_only=True, eq=False)
class DismissPlan(Plan):
    command: str
    withheld: bool


@dataclass(kw_only=True, eq=False)
class EquipPlan(Plan):
    command: str
    parent: str
    """The unit whose loyalty and experience the gifts follow."""
    units: list[str]


class Dismiss(PaidOrder):
    """End a command's contract. All of it must be at worlds of yours with no enemy there.

    You pay this turn's salary, the rest of the minimum term and compensation for its losses.
    """

    verb = "dismiss"
    example = "- dismiss: Kell Hounds"

    dismiss: Text
    """The command."""
    withhold: Switch = False
    """Refuse to pay the rest of its term and its compensation. This starts a dispute."""

    def plan(self, desk: Desk) -> Plan:
        contract = _contract(desk, self.dismiss, "dismiss")
        units = members(desk.own, contract.id)
        for unit in units:
            if hindrance := why_unsafe(desk, unit):
                raise RefusalError(
                    f"{unit.name} {hindrance}. Bring all of {contract.name} to a safe world of "
                    "yours first.",
                    "dismiss",
                )
        due = rest_of_term(contract, desk.turn) + compensation(desk.rules, contract)
        warning = f"Withholding {show(due)} credits starts a dispute, and may bring a hiring ban."
        return DismissPlan(
            order=self,
            faction=desk.me,
            key=f"dismiss {contract.id}",
            summary=f"Dismiss {contract.name}",
            rule="tw.merc.cancel",
            cost={CREDITS: ZERO if self.withhold else due},
            claims=claims_on(units) | {f"contract {contract.id}": contract.name},
            warnings=[warning] if self.withhold and due else [],
            command=contract.id,
            withheld=self.withhold,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return (cls(dismiss=contract.name) for contract in own_contracts(desk))


class Equip(TwOrder):
    """Give newly built units to a command that you employ. They leave when it does."""

    verb = "equip"
    example = "- equip: Kell Hounds\n  with: 9th Donegal Guards"

    equip: Text
    """The command, or the regiment of it whose loyalty and experience the gifts should follow."""
    with_: Texts
    """The units to give."""

    def plan(self, desk: Desk) -> Plan:
        parent, units = together(lambda: self._parent(desk), lambda: desk.units(self.with_, "with"))
        for unit in units:
            if unit.command:
                raise RefusalError(
                    f"{unit.name} is a mercenary unit, and those cannot be swapped.", "with"
                )
            if not is_production(desk, unit):
                turns = counted(desk.rules.mercenaries.newly_built, "turn")
                raise RefusalError(
                    f"Only production can be given: {unit.name} was not built in the last {turns}.",
                    "with",
                )
        contract = _contract(desk, parent.command, "equip")
        return EquipPlan(
            order=self,
            faction=desk.me,
            key=f"equip {parent.id} {' '.join(unit.id for unit in units)}",
            summary=f"Give {force_name(units)} to {contract.name}",
            rule="tw.merc.expand",
            claims=claims_on(units),
            command=contract.id,
            parent=parent.id,
            units=[unit.id for unit in units],
        )

    def _parent(self, desk: Desk) -> Unit:
        named = desk.unit_names.find(self.equip)
        if len(named) == 1 and len(named[0]) == 1 and named[0][0].command:
            return named[0][0]
        contract = _contract(desk, self.equip, "equip")
        if not (units := members(desk.own, contract.id)):
            raise RefusalError(f"{contract.name} has no units left.", "equip")
        return max(units, key=lambda unit: (not unit.hull, desk.gauge.av(unit)))

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for contract in own_contracts(desk):
            for _, unit in sorted(desk.own.units.items()):
                if not unit.command and is_production(desk, unit):
                    yield cls(equip=contract.name, with_=(desk.unit_spelling(unit),))


def is_production(desk: Desk, unit: Unit) -> bool:
    return unit.built > 0 and desk.turn - unit.built <= desk.rules.mercenaries.newly_built


def _contract(desk: Desk, text: str, field: str) -> Contract:
    if not (contracts := own_contracts(desk)):
        raise RefusalError("You employ no mercenaries.", field)
    return by_name(contracts, text, field, "command in your pay called")


def why_unsafe(desk: Desk, unit: Unit) -> str:
    """Words to follow its name, unless it is at rest at a safe world of its faction's."""
    world = desk.worlds[unit.world]
    if unit.away_until >= desk.turn:
        return "is on a mission"
    if unit.contact:
        return f"is in combat at {world.name}"
    if world.owner != desk.me:
        return f"is at {world.name}, which is not yours"
    return f"is at {world.name}, where there are enemies" if world.id in desk.threatened else ""
