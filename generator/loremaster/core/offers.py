"""What the rulesets share in making a menu."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal

from loremaster.core.lookups import Named
from loremaster.core.menu import Action, Cost, Offer, Ongoing
from loremaster.core.names import fold
from loremaster.core.plans import BasePlan

Limits = dict[str, Decimal]
"""Each part of a menu adds those that its prices name."""

FREE: Cost = {}
GRATIS = (FREE,)
ONE = Decimal(1)
PAID = ("priority",)
"""The field that every paid order has, and that never changes its price."""


def ongoing(plans: Iterable[BasePlan], spellings: Mapping[str, str]) -> list[Ongoing]:
    """The plans that were carried over. `spellings` are the faction's units', by id."""
    return [
        Ongoing(
            plan.carried_as,
            plan.summary,
            plan.cost,
            [spellings[id_] for id_ in plan.claims if id_ in spellings],
            plan.order.verb if plan.repeats or plan.claims.keys() - spellings.keys() else "",
        )
        for plan in sorted(plans, key=lambda plan: plan.carried_as)
        if plan.carried_as
    ]


def if_legal(action: Action, price: Cost | None) -> Iterator[Offer]:
    if price is not None:
        yield Offer(action, [price])


def choice(action: Action, prices: Mapping[str, Cost | None]) -> Iterator[Offer]:
    """An offer of those words that have a price, if any has."""
    if legal := {word: price for word, price in prices.items() if price is not None}:
        yield Offer(action, list(legal.values()), [[word] for word in legal])


def spelt(things: Mapping[str, Named]) -> dict[str, str]:
    """By id, each one's name, or its id where the name could mean another."""
    uses = Counter(word for id_, each in things.items() for word in {fold(id_), fold(each.name)})
    return {id_: each.name if uses[fold(each.name)] == 1 else id_ for id_, each in things.items()}


def hints_from(fields: Mapping[str, str]) -> dict[str, str]:
    """`Menu.hints`, given each vocabulary's fields with spaces between them."""
    return {field: name for name, listed in fields.items() for field in listed.split()}
