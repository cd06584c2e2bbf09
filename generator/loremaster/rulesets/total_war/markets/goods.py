"""What goods are, what they cost, and who may trade in jumpships."""

from collections.abc import Mapping
from decimal import Decimal

from loremaster.core.amounts import percent_of
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.industry.plant import Line
from loremaster.rulesets.total_war.markets.saved import Goods, Offer
from loremaster.rulesets.total_war.relations import Relations
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import PublicFaction
from loremaster.rulesets.total_war.words import Make, Pact
from loremaster.rulesets.total_war.worlds import World


def describe(goods: Goods) -> str:
    """`3 heavy mech, 1 union`, or `heavy mech line`."""
    if goods.line:
        return line_name(goods.line)
    units = [outfit.unit() for outfit in goods.units]
    hurt = any(u.hull.wounds if u.hull else any(b.wounds for b in u.battalions) for u in units)
    return makeup(units) + " (damaged)" * hurt


def line_name(line: Line) -> str:
    return f"{'' if line.make == Make.INNER_SPHERE else f'{line.make} '}{line.product} line"


def with_fee(rules: Rules, offer: Offer, bid: Decimal) -> Decimal:
    """What the buyer pays. Jumpships do not pass through the black market."""
    return bid if offer.voyage else bid + int(percent_of(bid, rules.market.fee))


def bar_to_trade(
    relations: Relations, factions: Mapping[str, PublicFaction], seller: str | None, buyer: str
) -> str:
    """Why a jumpship cannot pass between them, or nothing (tw.market.limits)."""
    if not seller:
        return ""
    names = f"{factions[seller].name} and {factions[buyer].name}"
    if not relations.between(seller, buyer, Pact.TRADE):
        return f"Jumpships are sold only between trade partners, which {names} are not."
    if factions[seller].blackout or factions[buyer].blackout:
        return f"A ComStar blackout stops any new agreement between {names}."
    return ""


def is_friendly_space(relations: Relations, world: World, seller: str | None, buyer: str) -> bool:
    """The seller's, the buyer's, or that of a realm which is at peace with the buyer."""
    return bool(world.owner) and (
        world.owner == seller or not relations.hostile(buyer, world.owner)
    )
