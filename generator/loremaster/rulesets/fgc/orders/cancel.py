"""Ending an order that carries over."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.fields import Texts
from loremaster.core.names import fold, listing
from loremaster.rulesets.fgc.desk import Desk, RefusalError
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan


@dataclass(kw_only=True, eq=False)
class CancelPlan(Plan):
    cancelled: list[str]


class Cancel(FgcOrder):
    """End repeating orders and unfinished moves before they run again."""

    verb = "cancel"
    example = "- cancel: all"

    cancel: Texts
    """The tags that your report gives those orders, or `all`."""

    def plan(self, desk: Desk) -> CancelPlan:
        tags = {fold(tag): tag for tag in desk.own.carried}
        typed = [fold(text) for text in self.cancel]
        if unknown := [text for text in self.cancel if fold(text) not in (*tags, "all")]:
            known = f"Yours are {listing(list(tags.values()))}." if tags else "You have none."
            raise RefusalError(
                f"“{unknown[0]}” is not an order that carries over. {known}", "cancel"
            )
        cancelled = sorted(tag for key, tag in tags.items() if key in typed or "all" in typed)
        return CancelPlan(
            order=self,
            faction=desk.me,
            key=f"cancel {' '.join(cancelled)}",
            summary=f"Cancel {listing(self.cancel)}",
            rule="fgc.admin.orders",
            cancelled=cancelled,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return (cls(cancel=(tag,)) for tag in desk.own.carried)
