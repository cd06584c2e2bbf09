"""Listing goods, and selling them to the best bid (tw.market.sale)."""

from collections import Counter

from loremaster.core.amounts import Amount
from loremaster.core.events import Event, Lapsed, Verdict
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.industry.lines import take_line
from loremaster.rulesets.total_war.industry.plant import Line
from loremaster.rulesets.total_war.markets.ashore import take_out
from loremaster.rulesets.total_war.markets.auction import best_bids, collect, lose
from loremaster.rulesets.total_war.markets.buy import BuyPlan
from loremaster.rulesets.total_war.markets.delivery import hand_over
from loremaster.rulesets.total_war.markets.goods import bar_to_trade, describe
from loremaster.rulesets.total_war.markets.saved import Offer, Shipment
from loremaster.rulesets.total_war.markets.sell import SellPlan, WithdrawPlan
from loremaster.rulesets.total_war.markets.sight import bare
from loremaster.rulesets.total_war.records import Grant
from loremaster.rulesets.total_war.words import CREDITS

RULE = "tw.market.sale"


class Listed(Event):
    kind = "market_listed"
    offer: str
    goods: str
    price: Amount
    until: int


class Bought(Event):
    kind = "market_bought"
    goods: str
    bid: Amount
    fee: Amount


class Sold(Event):
    kind = "market_sold"
    section = "Markets"
    offer: str
    goods: str
    price: Amount
    buyer: str | None
    """None on an open offer, where the black market keeps the name."""


class Unsold(Event):
    kind = "market_unsold"
    section = "Markets"
    offer: str
    goods: str
    world: str | None
    """None if the seller has no world to take them back to."""


def auction_goods(game: Game) -> None:
    offers = game.state.markets.offers
    for bid in game.plans_of(BuyPlan):
        offer = offers[bid.lot]
        bar = bar_to_trade(game.relations, game.factions, offer.seller, bid.faction)
        if offer.voyage and bar:
            lose(game, bid, bar)
    winners = best_bids(game, game.plans_of(BuyPlan))
    winners.sort(key=lambda bid: (-bid.amount, game.covert.lot("line sale", bid.lot)))
    lines: Counter[str | None] = Counter()
    for bid in winners:
        offer = offers[bid.lot]
        if offer.line and offer.seller:
            lines[offer.seller] += 1
            if lines[offer.seller] > game.rules.market.most_lines:
                lose(game, bid, "Its seller may sell no more lines this turn. The offer stands.")
                continue
        collect(game, bid)
        _ship(game, bid, offers.pop(bid.lot))


def _ship(game: Game, bid: BuyPlan, offer: Offer) -> None:
    units = [bare(outfit) for outfit in offer.units]
    for number, outfit in enumerate(units, 1):
        name = bid.name or f"{outfit.name} {offer.id.removeprefix('o-').upper()}"
        outfit.name = f"{name[:110]} {number}" if len(units) > 1 else name
    shipment = Shipment(buyer=bid.faction, units=units, line=offer.line)
    if offer.voyage:
        shipment.seller, shipment.world, shipment.to = offer.seller, offer.world, bid.to
    game.state.markets.shipments[offer.id] = shipment
    goods = describe(offer)
    game.report(bid, Verdict.DONE, Bought(goods=goods, bid=bid.amount, fee=bid.price - bid.amount))
    if offer.seller:
        game.records.proceeds.append((offer.seller, Grant(bid.amount, f"Sale of {goods}", RULE)))
        buyer = bid.faction if offer.to else None
        game.tell([offer.seller], Sold(offer=offer.id, goods=goods, price=bid.amount, buyer=buyer))


def pay_sellers(game: Game) -> None:
    """After all orders are paid for, so that no order can depend on a sale."""
    for seller, grant in game.records.proceeds:
        game.post(seller, CREDITS, *grant)


def list_goods(game: Game) -> None:
    """Goods leave play now, and can be bought from next turn (twr.market-scope)."""
    offers, until = game.state.markets.offers, game.turn + game.rules.market.offer_turns
    for plan in game.plans_of(SellPlan):
        units = game.units(plan.faction, plan.units)
        line = take_line(game, plan.faction, plan.line) if plan.line else None
        if len(units) < len(plan.units) or not (units or line):
            game.report(plan, Verdict.FAILED, Lapsed(reasons=("The goods are no longer yours.",)))
            continue
        id_ = ""
        while not id_ or id_ in offers or id_ in game.state.markets.shipments:
            id_ = f"o-{game.covert.token('offer', plan.key, plan.faction)[:5]}"
        offers[id_] = Offer(
            id=id_,
            units=take_out(game, units, "Offered for sale", RULE),
            line=line and Line(product=line.product, make=line.make),
            seller=plan.faction,
            world=plan.world,
            price=plan.asking,
            to=plan.to,
            until=until,
            voyage=plan.voyage,
        )
        listed = Listed(offer=id_, goods=describe(offers[id_]), price=plan.asking, until=until)
        game.report(plan, Verdict.DONE, listed)
    # The order of listing would show whose offer is whose.
    game.state.markets.offers = dict(sorted(offers.items()))


def close_offers(game: Game) -> None:
    """Goods that were withdrawn, or not sold in time, go back to their seller."""
    offers = game.state.markets.offers
    withdrawn = {plan.offer: plan for plan in game.plans_of(WithdrawPlan)}
    for id_, plan in withdrawn.items():
        if id_ not in offers:
            game.report(plan, Verdict.FAILED, Lapsed(reasons=("It was sold first.",)))
    for id_, offer in sorted(offers.items()):
        if id_ in withdrawn or (offer.until is not None and offer.until <= game.turn):
            del offers[id_]
            if offer.seller:
                world = hand_over(game, id_, offer, offer.seller, offer.world, "Unsold")
                unsold = Unsold(offer=id_, goods=describe(offer), world=world and world.name)
                if id_ in withdrawn:
                    game.report(withdrawn[id_], Verdict.DONE, unsold)
                else:
                    game.tell([offer.seller], unsold)
