"""Hiring a player's command, and buying MP from hired units."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import ZERO, cents, show
from loremaster.core.fields import Quantity, Switch, Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.mercenaries.payroll import unpaid
from loremaster.rulesets.fgc.mercenaries.saved import Commission
from loremaster.rulesets.fgc.movement.pools import hired_mp
from loremaster.rulesets.fgc.orders.base import Expense, FgcOrder, Plan, RepeatableOrder
from loremaster.rulesets.fgc.orders.choices import legal
from loremaster.rulesets.fgc.orders.diplomacy import other_faction
from loremaster.rulesets.fgc.purse import Purse
from loremaster.rulesets.fgc.words import CYCLICAL_MP, RP


@dataclass(kw_only=True, eq=False)
class ContractPlan(Plan):
    other: str
    command: str
    terms: Commission | None
    """None to end it."""


@dataclass(kw_only=True, eq=False)
class CharterPlan(Plan):
    expense: Expense = Expense.UPKEEP
    mp: Decimal

    def pay(self, purse: Purse) -> dict[str, Decimal]:
        lacking = super().pay(purse)
        if not lacking:
            purse.post(CYCLICAL_MP, self.mp, self.summary, self.rule)
        return lacking


class Employ(FgcOrder):
    """Sign a contract between a realm and a mercenary command. Both must file the same terms."""

    verb = "contract"
    example = "- contract: Wolf's Dragoons\n  fee: 7.5\n  mp: 20"

    contract: Text
    """The other party. You are allies while it runs."""
    fee: Quantity = ZERO
    """The RP that the employer pays each turn."""
    mp: Quantity = ZERO
    """The MP that it provides each turn."""
    end: Switch = False
    """End the contract instead. Either party can."""

    def plan(self, desk: Desk) -> ContractPlan:
        other = other_faction(desk, self.contract, "contract")
        if other.mercenary == desk.own.mercenary:
            raise RefusalError("A contract is between a realm and a mercenary command.", "contract")
        command, realm = (other.id, desk.me) if other.mercenary else (desk.me, other.id)
        running = desk.view.commands.get(command) if other.mercenary else desk.own.contract
        if self.end and not (running and running.employer == realm):
            raise RefusalError(f"You have no contract with {other.name}.", "end")
        terms = f"{show(self.fee)} RP and {show(self.mp)} MP a turn"
        return ContractPlan(
            order=self,
            faction=desk.me,
            key=f"contract {other.id}",
            summary=f"Contract with {other.name}: {'end it' if self.end else terms}",
            rule="fgc.merc.limits",
            claims={f"contract {command}": "the one contract that a command can have"},
            other=other.id,
            command=command,
            terms=None if self.end else Commission(employer=realm, fee=self.fee, mp=self.mp),
        )


class Charter(RepeatableOrder):
    """Buy MP from your hired units, far more cheaply than from merchants. They lapse this turn."""

    verb = "charter"
    example = "- charter: 12"

    charter: Quantity
    """How many, up to what those units would have added to your cyclical pool."""

    def plan(self, desk: Desk) -> CharterPlan:
        if desk.own.mercenary:
            raise RefusalError("A mercenary command gets no MP from its units.", "charter")
        table, most = desk.rules.mercenaries.hired, ZERO if unpaid(desk) else hired_mp(desk)
        if not 0 < self.charter <= most:
            raise RefusalError(f"Your hired units have {show(most)} MP to sell.", "charter")
        return CharterPlan(
            order=self,
            faction=desk.me,
            key="charter",
            summary=f"Buy {show(self.charter)} MP from hired units",
            rule="fgc.merc.npc",
            cost={RP: max(table.least_mp_price, cents(self.charter * table.mp_price))},
            claims={"charter": "your hired units' MP"},
            pinned=self,
            mp=self.charter,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return legal(desk, [cls(charter=hired_mp(desk))])
