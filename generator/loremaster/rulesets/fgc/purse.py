"""One faction's means for a turn. The check and the resolver spend from it in the same way."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from loremaster.core.amounts import ZERO, cents
from loremaster.core.ledger import Ledger
from loremaster.rulesets.fgc.words import CYCLICAL_MP, MP, PERMANENT_MP, RP

Cost = Mapping[str, Decimal]


class Grant(NamedTuple):
    """Something gained (or lost) as a turn opens, before any order is paid for."""

    resource: str
    amount: Decimal
    reason: str
    rule: str


class Purse:
    def __init__(self, ledger: Ledger, faction: str, buy_mp: Decimal, mp_price: Decimal) -> None:
        self._ledger = ledger
        self._faction = faction
        self._may_buy = buy_mp
        self._mp_price = mp_price

    def has(self, resource: str) -> Decimal:
        """For MP: both pools, without any that could be bought."""
        if resource == MP:
            return self.has(CYCLICAL_MP) + self.has(PERMANENT_MP)
        return self._ledger.balance(self._faction, resource)

    def lacks(self, cost: Cost) -> dict[str, Decimal]:
        """How much of each resource is missing. Empty if `cost` can be paid."""
        bought = self._to_buy(cost)
        need = {**cost, RP: cost.get(RP, ZERO) + cents(bought * self._mp_price)}
        need[MP] = cost.get(MP, ZERO) - bought
        return {name: due - self.has(name) for name, due in need.items() if due > self.has(name)}

    def pay(self, cost: Cost, reason: str, rule: str) -> None:
        """Pay all of a cost that `lacks` found affordable."""
        bought = self._to_buy(cost)
        self._may_buy -= bought
        self.post(RP, -cents(bought * self._mp_price), "MP bought", "fgc.move.buy-mp")
        self.post(CYCLICAL_MP, bought, "Bought from merchants", "fgc.move.buy-mp")
        for resource, amount in cost.items():
            if resource == MP:
                cyclical = min(amount, self.has(CYCLICAL_MP))
                self.post(CYCLICAL_MP, -cyclical, reason, rule)
                self.post(PERMANENT_MP, cyclical - amount, reason, rule)
            else:
                self.post(resource, -amount, reason, rule)

    def post(self, resource: str, amount: Decimal, reason: str, rule: str) -> None:
        self._ledger.post(self._faction, resource, amount, reason, rule)

    def _to_buy(self, cost: Cost) -> Decimal:
        return min(self._may_buy, max(ZERO, cost.get(MP, ZERO) - self.has(MP)))
