"""Treaties, trade, ComStar and absent players."""

from random import Random

from loremaster.core.names import fold
from loremaster.rulesets.total_war.chapter import Chapter
from loremaster.rulesets.total_war.diplomacy.bot import diplomacy_bot
from loremaster.rulesets.total_war.diplomacy.deal_order import OfferDeal
from loremaster.rulesets.total_war.diplomacy.papers import profile, reminders, tables
from loremaster.rulesets.total_war.diplomacy.treaty_orders import Invest, OfferTreaty, Renounce
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.state import State
from loremaster.rulesets.total_war.worlds import worlds_in


def found(rules: Rules, state: State, _: Random) -> None:
    """The flag is set once, so that renaming a Clan changes nothing (twr.clan-trade)."""
    for own in state.factions.values():
        named = any(fold(name) in fold(own.name) for name in rules.diplomacy.merchant_clans)
        own.merchant |= own.is_clan and named


def inherit(state: State, worlds: set[str], giver: str, _: str) -> None:
    """Agreements never pass to an heir, and they end with a realm that has no world left."""
    for deal in (*state.deals.values(), *state.factions[giver].chancery.proposals.values()):
        if giver in deal.dues and deal.dues[giver].depot in worlds:
            deal.dues[giver].depot = None
    every = worlds_in(state.hexes).items()
    if any(world.owner == giver and id_ not in worlds for id_, world in every):
        return
    state.treaties = {i: each for i, each in state.treaties.items() if giver not in each.parties}
    state.deals = {tag: each for tag, each in state.deals.items() if giver not in each.parties}
    for faction in state.factions.values():
        own = faction.chancery
        own.offers = {id_: each for id_, each in own.offers.items() if giver not in each.parties}
        own.proposals = {t: each for t, each in own.proposals.items() if giver not in each.parties}
        own.stakes = {p: n for p, n in own.stakes.items() if giver not in (p, faction.id)}


DIPLOMACY = Chapter(
    orders=(OfferTreaty, OfferDeal, Renounce, Invest),
    tables=tables,
    reminders=reminders,
    profile=profile,
    bot=diplomacy_bot,
    found=found,
    inherit=inherit,
)
