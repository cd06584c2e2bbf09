"""This chapter's steps in the sequence of play."""

from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.markets.auction import drop_uncovered_bids
from loremaster.rulesets.total_war.markets.capitulation import capitulate
from loremaster.rulesets.total_war.markets.contracts import (
    give_notice,
    make_gifts,
    review_contracts,
)
from loremaster.rulesets.total_war.markets.delivery import deliver_goods
from loremaster.rulesets.total_war.markets.hiring import auction_commands
from loremaster.rulesets.total_war.markets.roster import withdraw_commands
from loremaster.rulesets.total_war.markets.sales import (
    auction_goods,
    close_offers,
    list_goods,
    pay_sellers,
)

__all__ = ["capitulate", "deal", "deliver", "hold_auctions", "review_contracts"]


def hold_auctions(game: Game) -> None:
    """Phase 4, before orders are paid for."""
    withdraw_commands(game)
    drop_uncovered_bids(game)
    auction_commands(game)
    auction_goods(game)


def deal(game: Game) -> None:
    """Phase 4, after."""
    pay_sellers(game)
    list_goods(game)
    make_gifts(game)
    give_notice(game)


def deliver(game: Game) -> None:
    """Phase 15."""
    close_offers(game)
    deliver_goods(game)
