"""A bot's diplomacy: it trades, takes gifts, and makes peace only where it has little to gain."""

from collections import Counter
from decimal import Decimal
from random import Random

from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.diplomacy.deal_order import OfferDeal
from loremaster.rulesets.total_war.diplomacy.protocol import obstacle, strayer, trade_bar
from loremaster.rulesets.total_war.diplomacy.trade import base_income, trade_partners, trade_return
from loremaster.rulesets.total_war.diplomacy.treaty_orders import Invest, OfferTreaty, room_for
from loremaster.rulesets.total_war.orders.base import TwOrder
from loremaster.rulesets.total_war.words import Pact, Power

MOST_PARTNERS = 3
PAYBACK_TURNS = 20
OFFER_CHANCE = 0.25


def diplomacy_bot(desk: Desk, credits: Decimal, chance: Random) -> list[TwOrder]:
    return [*_treaties(desk, chance), *_gifts(desk), *_investments(desk, credits)]


def _welcome(desk: Desk, other_id: str, kind: Pact) -> bool:
    """Whether it could sign that, with no loss of honor."""
    other = desk.view.factions[other_id]
    if other_id == desk.me or other.kind == Power.PIRATE or desk.own.kind == Power.PIRATE:
        return False
    if obstacle(desk, other) or strayer(desk.own, other, trade=kind == Pact.TRADE):
        return False
    return not desk.relations.between(desk.me, other_id, kind)


def _treaties(desk: Desk, chance: Random) -> list[TwOrder]:
    size = Counter(world.owner for world in desk.worlds.values() if world.owner)
    near = (id_ for world in desk.holdings for id_ in desk.starways.neighbours(world.id))
    rivals = {
        owner
        for owner in {desk.worlds[id_].owner for id_ in near}
        if owner and desk.relations.hostile(desk.me, owner)
    }
    wanted: set[tuple[str, Pact]] = set()
    for offer in desk.view.dispatches.offers:
        other = offer.other(desk.me)
        # It always keeps one front, or a war of bots would end in general peace.
        spare = other not in rivals or (len(rivals) > 1 and size[other] >= size[desk.me])
        ally = not (desk.relations.allies(desk.me) or any(k == Pact.ALLIANCE for _, k in wanted))
        agrees = {Pact.TRADE: other not in rivals, Pact.PEACE: spare, Pact.ALLIANCE: spare and ally}
        if agrees[offer.kind] and _welcome(desk, other, offer.kind):
            wanted.add((other, offer.kind))
            rivals -= set() if offer.kind == Pact.TRADE else {other}
    if not desk.own.chancery.offers and chance.random() < OFFER_CHANCE:
        markets = [
            id_
            for id_ in sorted(size.keys() - rivals)
            if _welcome(desk, id_, Pact.TRADE) and not trade_bar(desk.own, desk.view.factions[id_])
        ]
        threats = [id_ for id_ in sorted(rivals) if size[id_] >= size[desk.me]]
        threats = [id_ for id_ in threats if _welcome(desk, id_, Pact.PEACE)]
        if markets and len(trade_partners(desk)) < MOST_PARTNERS:
            wanted.add((chance.choices(markets, [size[id_] for id_ in markets])[0], Pact.TRADE))
        elif threats and len(rivals) > 2:
            wanted.add((chance.choice(threats), Pact.PEACE))
    return [OfferTreaty(treaty=other, kind=kind) for other, kind in sorted(wanted)]


def _gifts(desk: Desk) -> list[TwOrder]:
    orders: list[TwOrder] = []
    for tag, deal in desk.view.dispatches.proposals.items():
        other = desk.view.factions[deal.other(desk.me)]
        barred = obstacle(desk, other) or strayer(desk.own, other, trade=True)
        if not (barred or deal.terms or desk.me in deal.dues):
            orders.append(OfferDeal(deal=other.id, accept=tag))
    return orders


def _investments(desk: Desk, credits: Decimal) -> list[TwOrder]:
    orders: list[TwOrder] = []
    bases = {partner: base_income(desk, partner) for partner in trade_partners(desk)}
    for partner in sorted(bases, key=lambda id_: -bases[id_]):
        stake = Decimal(int(min(credits, room_for(desk, partner))))
        if stake > 0 and trade_return(desk, bases[partner], stake) * PAYBACK_TURNS >= stake:
            orders.append(Invest(invest=stake, with_=partner))
            credits -= stake
    return orders
