"""The order to sell."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import Self

from loremaster.core.amounts import ZERO, show
from loremaster.core.fields import Quantity, Switch, Text, Texts
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold, listing
from loremaster.rulesets.total_war.desk import Desk, claims_on, force_name
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.industry.lines import LineRef, find_line, quotas_for
from loremaster.rulesets.total_war.markets.buy import find_offer
from loremaster.rulesets.total_war.markets.contract_orders import why_unsafe
from loremaster.rulesets.total_war.markets.goods import bar_to_trade, describe
from loremaster.rulesets.total_war.orders.base import Plan, Quota, TwOrder
from loremaster.rulesets.total_war.words import Vessel

RULE = "tw.market.sale"


@dataclass(kw_only=True, eq=False)
class SellPlan(Plan):
    world: str
    asking: Decimal = ZERO
    to: list[str] = field(default_factory=list)
    units: list[str] = field(default_factory=list)
    line: LineRef | None = None
    voyage: bool = False


@dataclass(kw_only=True, eq=False)
class WithdrawPlan(Plan):
    offer: str


class Sell(TwOrder):
    """Offer units or a production line for sale. They leave play now, and bids open next turn.

    Jumpships go only to trade partners. Warships and factories cannot be sold.
    """

    verb = "sell"
    example = (
        "- sell: 4th Kathil Militia\n  price: 900\n"
        "- sell: heavy mech line\n  at: Kathil\n  price: 3500\n  to: Lyran Commonwealth"
    )

    sell: Texts
    """Units at one world, sold as one lot; or a line, as `heavy mech line`; or an offer's tag."""
    price: Quantity | None = None
    """The least that you will take. The buyer pays the black market's fee on top."""
    to: Texts = ()
    """The factions that may buy. Normally anyone, or for jumpships any trade partner."""
    at: Text | None = None
    """The world that the line is on, if you have such lines on several."""
    withdraw: Switch = False
    """Close the offer with this tag, and take back the goods unless they sell this turn."""

    def plan(self, desk: Desk) -> Plan:
        if self.withdraw:
            return self._withdrawal(desk)
        found = together(partial(self._goods, desk), partial(self._buyers, desk))
        plan: SellPlan = found[0]
        buyers = found[1]
        if self.price is None:
            raise RefusalError("Add the “price” that you ask.", "sell")
        plan.asking, plan.to = self.price, _partners(desk, buyers) if plan.voyage else buyers
        plan.key += f" {show(self.price)} {' '.join(plan.to)}"
        names = listing([desk.view.factions[id_].name for id_ in plan.to], "or")
        plan.summary += f" to {names or 'anyone'} for {show(self.price)}"
        return plan

    def _goods(self, desk: Desk) -> SellPlan:
        others = [text for text in self.sell if not desk.unit_names.find(text)]
        if any(fold(text).endswith(("factory", "factories", "yard")) for text in others):
            raise RefusalError("A factory cannot be moved or sold, though its lines can.", "sell")
        if not any(map(_is_line, others)):
            return self._units(desk)
        if len(self.sell) > 1:
            raise RefusalError("Each line needs a “sell” order of its own.", "sell")
        line = find_line(desk, self.sell[0], self.at, "sell", "at")
        limit = Quota("lines sold", 1, desk.rules.market.most_lines, "sales of lines in one turn")
        return SellPlan(
            order=self,
            faction=desk.me,
            key=f"sell line {line.design} {line.world}",
            summary=f"Offer a {line.design} line on {desk.worlds[line.world].name}",
            rule=RULE,
            quotas=(limit, *quotas_for(desk, line)),
            world=line.world,
            line=line,
        )

    def _units(self, desk: Desk) -> SellPlan:
        units = desk.units(self.sell, "sell")
        for unit in units:
            if hindrance := why_unsaleable(desk, unit):
                raise RefusalError(f"{unit.name} {hindrance}.", "sell")
        if len({unit.world for unit in units}) > 1:
            raise RefusalError("The units in one offer must be at one world.", "sell")
        jumpships = [desk.gauge.is_a(unit, Vessel.JUMPSHIP) for unit in units]
        if any(jumpships) and not all(jumpships):
            raise RefusalError(
                "Jumpships cannot go through the black market. Offer them on their own.", "sell"
            )
        if any(jumpships) and desk.worlds[units[0].world].hidden:
            raise RefusalError("No buyer could collect a jumpship from a hidden world.", "sell")
        return SellPlan(
            order=self,
            faction=desk.me,
            key=f"sell {' '.join(unit.id for unit in units)}",
            summary=f"Offer {force_name(units)}",
            rule=RULE,
            claims=claims_on(units),
            world=units[0].world,
            units=[unit.id for unit in units],
            voyage=any(jumpships),
        )

    def _buyers(self, desk: Desk) -> list[str]:
        buyers = {each.id for each in together(*(partial(desk.faction, t, "to") for t in self.to))}
        if desk.me in buyers:
            raise RefusalError("You cannot sell to yourself.", "to")
        return sorted(buyers)

    def _withdrawal(self, desk: Desk) -> Plan:
        if len(self.sell) != 1:
            raise RefusalError("Give the tag of one offer.", "sell")
        offer = find_offer(desk, self.sell[0], "sell")
        if offer.seller != desk.me:
            raise RefusalError(f"The offer {offer.id} is not yours.", "sell")
        return WithdrawPlan(
            order=self,
            faction=desk.me,
            key=f"withdraw offer {offer.id}",
            summary=f"Withdraw the offer of {describe(offer)} ({offer.id})",
            rule=RULE,
            claims={f"offer {offer.id}": f"the offer {offer.id}"},
            offer=offer.id,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for unit in sorted(desk.own.units.values(), key=lambda u: (desk.gauge.price(u), u.id)):
            if not why_unsaleable(desk, unit):
                yield cls(sell=(desk.unit_spelling(unit),), price=desk.gauge.price(unit))


def why_unsaleable(desk: Desk, unit: Unit) -> str:
    """Words to follow its name, or nothing (tw.market.limits)."""
    if unit.command:
        return "belongs to mercenaries, whose equipment cannot be sold or swapped"
    if desk.gauge.is_a(unit, Vessel.WARSHIP):
        return "is a warship, and warships cannot be sold"
    if unit.new_until >= desk.turn:
        return f"was only just built, and can be sold from turn {unit.new_until + 1}"
    if unsafe := why_unsafe(desk, unit):
        return f"{unsafe}. Goods must be at a safe world of yours"
    return ""


def _is_line(text: str) -> bool:
    return text.lower().split()[-1] in ("line", "lines")


def _partners(desk: Desk, named: list[str]) -> list[str]:
    factions = desk.view.factions
    bars = {id_: bar_to_trade(desk.relations, factions, desk.me, id_) for id_ in sorted(factions)}
    for id_ in named:
        if bars[id_]:
            raise RefusalError(bars[id_], "to")
    if partners := named or [id_ for id_, bar in bars.items() if not bar]:
        return partners
    raise RefusalError("Jumpships are sold only to trade partners, and none can buy now.", "sell")
