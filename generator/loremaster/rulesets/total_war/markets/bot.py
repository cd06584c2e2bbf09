"""A bot's dealings with mercenaries and the market."""

from decimal import Decimal
from random import Random

from loremaster.core.amounts import total
from loremaster.rulesets.total_war.budget import bills, income
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.markets.buy import Buy
from loremaster.rulesets.total_war.markets.contract_orders import Dismiss, why_unsafe
from loremaster.rulesets.total_war.markets.goods import with_fee
from loremaster.rulesets.total_war.markets.hire import Hire, bar_to_hiring, muster_world
from loremaster.rulesets.total_war.markets.pay import (
    compensation,
    least_bid,
    members,
    own_contracts,
    rest_of_term,
    roster,
    salary_of,
)
from loremaster.rulesets.total_war.markets.saved import Offer
from loremaster.rulesets.total_war.markets.sell import Sell, why_unsaleable
from loremaster.rulesets.total_war.orders.base import TwOrder

_SALARY_SHARE = 4
"""It takes on no salary above one part in so many of its spare income."""


def markets_bot(desk: Desk, budget: Decimal, random: Random) -> list[TwOrder]:
    earned = total(grant.amount for grant in income(desk, blackout=desk.own.blackout))
    spare = earned - total(bill.amount for bill in bills(desk, desk.standing))
    if spare < 0:
        return _retrench(desk, budget)
    return _bargain(desk, budget) or _hire(desk, budget, spare, random)


def _retrench(desk: Desk, budget: Decimal) -> list[TwOrder]:
    """Let the dearest command go if it can, or else sell a regiment cheaply."""
    for contract in sorted(own_contracts(desk), key=lambda each: -each.salary):
        due = rest_of_term(contract, desk.turn) + compensation(desk.rules, contract)
        safe = not any(why_unsafe(desk, unit) for unit in members(desk.own, contract.id))
        if safe and due <= budget and contract.until <= desk.turn:
            return [Dismiss(dismiss=contract.id)]
    units = (unit for here in desk.forces.values() for unit in here if not unit.hull)
    surplus = [unit for unit in units if not why_unsaleable(desk, unit)]
    if unit := min(surplus, key=desk.gauge.av, default=None):
        return [Sell(sell=(unit.id,), price=Decimal(int(desk.gauge.price(unit) * 2 / 3)))]
    return []


def _bargain(desk: Desk, budget: Decimal) -> list[TwOrder]:
    """Units that cost less than they would to build."""

    def saving(offer: Offer) -> Decimal:
        worth = total(desk.gauge.price(outfit.unit()) for outfit in offer.units)
        return worth - with_fee(desk.rules, offer, offer.price)

    offers = [
        offer
        for _, offer in sorted(desk.view.markets.offers.items())
        if offer.units and not offer.voyage and offer.seller != desk.me
        if with_fee(desk.rules, offer, offer.price) <= budget and saving(offer) >= 0
    ]
    return [Buy(buy=max(offers, key=saving).id)] if offers and desk.holdings else []


def _hire(desk: Desk, budget: Decimal, spare: Decimal, random: Random) -> list[TwOrder]:
    choices = []
    for _, command in sorted(desk.view.markets.hall.items()):
        units = roster(command)
        least, salary = least_bid(desk.gauge, units), salary_of(desk.gauge, units)
        affordable = least + salary <= budget and salary * _SALARY_SHARE <= spare
        if units and affordable and command.resting_until < desk.turn:
            choices.append((command.id, least, min(budget - salary, least * 3 / 2)))
    if not choices or bar_to_hiring(desk) or not (world := muster_world(desk)):
        return []
    id_, least, most = random.choice(choices)
    bid = Decimal(random.randint(int(least), int(most)))
    return [Hire(hire=id_, bid=bid, at=desk.spelling(world))]
