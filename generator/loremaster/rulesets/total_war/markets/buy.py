"""The order to buy."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core.amounts import show
from loremaster.core.fields import Quantity, Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import did_you_mean, fold
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.markets.bids import Bid
from loremaster.rulesets.total_war.markets.goods import (
    bar_to_trade,
    describe,
    is_friendly_space,
    with_fee,
)
from loremaster.rulesets.total_war.markets.saved import Offer
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan
from loremaster.rulesets.total_war.words import CREDITS


@dataclass(kw_only=True, eq=False)
class BuyPlan(Bid):
    to: str | None
    name: str


class Buy(PaidOrder):
    """Bid for goods on the market. The best bid wins, and only the winner pays."""

    verb = "buy"
    example = "- buy: o-7k2mq\n  bid: 3000"

    buy: Text
    """The offer's tag, from your report."""
    bid: Quantity | None = None
    """What the seller gets, if more than the asking price. The black market's fee is added."""
    name: Text | None = None
    """What to call the units."""
    to: Text | None = None
    """For jumpships, the world of yours that they sail to. Normally the nearest."""

    def plan(self, desk: Desk) -> Plan:
        offer = find_offer(desk, self.buy, "buy")
        if offer.seller == desk.me:
            raise RefusalError("That is your own offer. Use “sell” with “withdraw: yes”.", "buy")
        if not desk.holdings:
            raise RefusalError("You have no world for the goods to be delivered to.", "buy")
        bid = offer.price if self.bid is None else self.bid
        if bid < offer.price:
            raise RefusalError(f"The seller takes no less than {show(offer.price)}.", "bid")
        if self.to and not offer.voyage:
            raise RefusalError("The black market delivers only to your home world.", "to")
        return BuyPlan(
            order=self,
            faction=desk.me,
            key=f"buy {offer.id}",
            summary=f"Bid {show(bid)} for {describe(offer)} ({offer.id})",
            rule="tw.market.sale",
            cost={CREDITS: with_fee(desk.rules, offer, bid)},
            claims={f"offer {offer.id}": f"the offer {offer.id}"},
            lot=offer.id,
            amount=bid,
            to=self._harbour(desk, offer) if offer.voyage else None,
            name=self.name or "",
        )

    def _harbour(self, desk: Desk, offer: Offer) -> str:
        if bar := bar_to_trade(desk.relations, desk.view.factions, offer.seller, desk.me):
            raise RefusalError(bar, "buy")
        wanted = [desk.own_world(self.to, "to")] if self.to else desk.holdings
        ids = {world.id for world in wanted}

        def passable(world: str) -> bool:
            return is_friendly_space(desk.relations, desk.worlds[world], offer.seller, desk.me)

        reached = desk.starways.spread([offer.world or wanted[0].id], passable)
        if harbour := next((world for world, _ in reached if world in ids), None):
            return harbour
        goal = wanted[0].name if self.to else "any world of yours"
        raise RefusalError(
            f"No route through friendly space leads from the seller's ships to {goal}.",
            "to" if self.to else "buy",
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        offers = sorted(desk.view.markets.offers.items())
        return (cls(buy=id_) for id_, offer in offers if offer.seller != desk.me)


def find_offer(desk: Desk, text: str, field: str) -> Offer:
    offers = desk.view.markets.offers
    for id_, offer in sorted(offers.items(), key=lambda item: item[0] != text):
        if fold(text) in (fold(id_), fold(id_.removeprefix("o-"))):
            return offer
    hint = did_you_mean(text, offers) or " Your report lists the tags."
    raise RefusalError(f"No offer “{text}” is open to you.{hint}", field)
