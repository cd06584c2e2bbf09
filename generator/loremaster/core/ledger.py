"""Where every resource came from and where it went."""

from collections.abc import Collection, Mapping
from decimal import Decimal

from loremaster.core.amounts import ZERO, Amount, total
from loremaster.core.model import Frozen

Balances = Mapping[tuple[str, str], Decimal]
"""By faction and resource."""


class Posting(Frozen):
    amount: Amount
    reason: str
    rule: str


class Account(Frozen):
    """One faction's turn in one resource."""

    faction: str
    resource: str
    opening: Amount
    postings: tuple[Posting, ...] = ()
    closing: Amount
    signed: bool = False
    """Whether it may fall below zero, as a score can and money cannot."""

    @property
    def balances(self) -> bool:
        change = total(posting.amount for posting in self.postings)
        return (self.signed or self.closing >= 0) and self.opening + change == self.closing


class OverdrawnError(Exception):
    """A ruleset spent what a faction does not have. That is a bug: it should have asked first."""


class Ledger:
    def __init__(self, opening: Balances, signed: Collection[str] = ()) -> None:
        self._signed = signed
        self._opening = dict(opening)
        self._balances = dict(opening)
        self._postings: dict[tuple[str, str], list[Posting]] = {}

    def balance(self, faction: str, resource: str) -> Decimal:
        return self._balances.get((faction, resource), ZERO)

    def post(self, faction: str, resource: str, amount: Decimal, reason: str, rule: str) -> None:
        """Add `amount`, or take it if negative. The faction's report shows `reason`."""
        if not amount:
            return
        after = self.balance(faction, resource) + amount
        if after < 0 and resource not in self._signed:
            raise OverdrawnError(f"{resource} under {rule}")
        posting = Posting(amount=amount, reason=reason, rule=rule)
        self._postings.setdefault((faction, resource), []).append(posting)
        self._balances[faction, resource] = after

    def close(self, closing: Balances) -> list[Account]:
        """The accounts, given the balances read from the new state.

        They are read from the state, not from the postings, so that a change which was never
        posted shows as an account that does not balance.
        """
        accounts = dict.fromkeys([*self._balances, *closing])
        return [
            Account(
                faction=key[0],
                resource=key[1],
                opening=self._opening.get(key, ZERO),
                postings=tuple(self._postings.get(key, ())),
                closing=closing.get(key, ZERO),
                signed=key[1] in self._signed,
            )
            for key in sorted(accounts, key=lambda key: key[0])
        ]
