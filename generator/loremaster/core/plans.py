"""The plan that a legal order becomes, and orders that last more than a turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar

from pydantic import JsonValue

from loremaster.core.dice import Dice
from loremaster.core.fields import Switch, Texts, Whole
from loremaster.core.lookups import RefusalError
from loremaster.core.model import Model
from loremaster.core.names import fold, listing
from loremaster.core.orders import Order

NORMAL_PRIORITY = 5


class Prioritised(Order):
    priority: Whole = NORMAL_PRIORITY
    """When you cannot pay for everything, lower numbers are paid first. Normally 5."""


class Repeatable(Prioritised):
    repeat: Switch = False
    """Give this order again every turn, until you cancel it."""


class Carried(Model):
    """An order that goes on next turn: a repeat, or the rest of a long move."""

    summary: str
    order: dict[str, JsonValue]
    """As a player would write it, but naming things by id, so that renaming cannot break it."""


@dataclass(kw_only=True, eq=False)
class BasePlan:
    """A legal order with its names turned into ids. Each kind of order subclasses it.

    A plan holds ids, not units or worlds: a view's are the opening state's, and never change.
    """

    order: Order
    faction: str
    key: str
    """What it does, in ids and numbers alone. Sorts plans and keys their covert dice."""
    summary: str
    """What it does, for its owner to read, without a full stop."""
    rule: str
    cost: Mapping[str, Decimal] = field(default_factory=dict)
    claims: dict[str, str] = field(default_factory=dict)
    """What no other order may use this turn: a unit's id or any other key, with its name."""
    warnings: list[str] = field(default_factory=list)
    pinned: Order | None = None
    """The same order naming everything by id. Every repeatable order sets it."""
    cancels: list[str] | None = None
    """For a `Cancelling` order, the tags of the carried orders that it ends."""
    carried_as: str = ""
    """Its tag among the faction's carried orders, if it comes from an earlier turn."""
    twin: int = 0
    """Tells it from the faction's other plans with the same key."""

    @property
    def priority(self) -> int:
        return self.order.priority if isinstance(self.order, Prioritised) else NORMAL_PRIORITY

    @property
    def repeats(self) -> bool:
        return isinstance(self.order, Repeatable) and self.order.repeat

    def carry(self, order: Order, carried: dict[str, Carried], covert: Dice) -> None:
        """Give `order`, which names things by id, again next turn."""
        if not self.carried_as:
            token = covert.token("carried order", self.key, role=self.faction, count=self.twin)
            self.carried_as = f"c-{token[:5]}"
        carried[self.carried_as] = Carried(summary=self.summary, order=order.written())


P = TypeVar("P", bound=BasePlan)


class Cancelling(Order):
    verb = "cancel"
    example = "- cancel: all"

    cancel: Texts
    """The tags that your report gives those orders, or `all`."""

    def plan_as(self, kind: type[P], faction: str, carried: Mapping[str, Carried], rule: str) -> P:
        tags = {fold(tag): tag for tag in carried}
        typed = [fold(text) for text in self.cancel]
        if unknown := [text for text in self.cancel if fold(text) not in (*tags, "all")]:
            known = f"Yours are {listing(list(tags.values()))}." if tags else "You have none."
            raise RefusalError(
                f"“{unknown[0]}” is not an order that carries over. {known}", "cancel"
            )
        cancelled = sorted(tag for key, tag in tags.items() if key in typed or "all" in typed)
        return kind(
            order=self,
            faction=faction,
            key=f"cancel {' '.join(cancelled)}",
            summary=f"Cancel {listing(self.cancel)}",
            rule=rule,
            cancels=cancelled,
        )
