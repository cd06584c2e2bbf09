"""What trade earns, and what deals cost (tw.treaty.trade)."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, percent_of, show, total
from loremaster.rulesets.total_war.clans.income import pays_by_honor
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.diplomacy.protocol import trade_bar
from loremaster.rulesets.total_war.income import world_income
from loremaster.rulesets.total_war.records import Grant
from loremaster.rulesets.total_war.words import Pact

TRADE = "tw.treaty.trade"
DEALS = "tw.treaty.deals"


def base_income(desk: Desk, faction: str) -> Decimal:
    """What its worlds pay. Trade is left out, so that returns never feed each other."""
    partner = desk.view.factions[faction]
    by_honor = Decimal(int(max(ZERO, partner.honor or ZERO) * desk.rules.clans.home_income))
    return total(
        by_honor if pays_by_honor(partner, world) else world_income(desk.rules, world, desk.turn)
        for world in desk.worlds.values()
        if world.owner == faction and not world.hidden
    )


def trade_return(desk: Desk, base: Decimal, stake: Decimal) -> Decimal:
    rules = desk.rules.diplomacy
    counted_stake = min(stake, rules.trade_cap)
    return Decimal(int(percent_of(base, rules.trade_return) * counted_stake / rules.trade_cap))


def trade_partners(desk: Desk) -> list[str]:
    """Those that it can earn from."""
    return [
        id_
        for id_, other in sorted(desk.view.factions.items())
        if desk.relations.between(desk.me, id_, Pact.TRADE) and not trade_bar(desk.own, other)
    ]


def trade_income(desk: Desk) -> list[Grant]:
    """Before any blackout."""
    grants = []
    for partner in trade_partners(desk):
        if stake := desk.own.chancery.stakes.get(partner):
            base, name = base_income(desk, partner), desk.view.factions[partner].name
            reason = f"Trade with {name}: a stake of {show(stake)} in a base income of {show(base)}"
            grants.append(Grant(trade_return(desk, base, stake), reason, TRADE))
    return grants


def deal_payments(desk: Desk) -> list[Grant]:
    """What it owes this turn under deals that are signed already."""
    return [
        Grant(-deal.dues[desk.me].credits, f"Deal {tag}", DEALS)
        for tag, deal in desk.view.dispatches.deals.items()
        if deal.instalments and desk.me in deal.dues
    ]
