"""Sealed bids, for commands and goods alike (twr.bids)."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

from loremaster.core.events import Event, Unfunded, Verdict
from loremaster.rulesets.total_war.accounts import open_ledger
from loremaster.rulesets.total_war.budget import fund
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.markets.bids import Bid
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.words import CREDITS

B = TypeVar("B", bound=Bid)


class BidLost(Event):
    kind = "market_bid_lost"
    reason: str


def drop_uncovered_bids(game: Game) -> None:
    """A bid stands only if its faction could pay for it in its place among all its orders."""

    def lot(plan: Plan) -> int:
        return game.covert.lot("bid cover", plan.key, plan.faction)

    for faction in sorted({bid.faction for bid in game.plans_of(Bid)}):
        ledger = open_ledger([game.factions[faction]])
        plans = [plan for plan in game.plans if plan.faction == faction]
        for plan, lacking in fund(plans, ledger, ledger.post, lot).items():
            if isinstance(plan, Bid):
                game.report(plan, Verdict.SKIPPED, Unfunded(lacking=lacking, goes_on=False))
                game.plans.remove(plan)


def lose(game: Game, bid: Bid, reason: str) -> None:
    """It costs nothing, so its credits are free for other orders."""
    game.report(bid, Verdict.FAILED, BidLost(reason=reason))
    game.plans.remove(bid)


def best_bids(game: Game, bids: Sequence[B]) -> list[B]:
    """One for each lot. The rest lose."""
    by_lot: dict[str, list[B]] = defaultdict(list)
    for bid in bids:
        by_lot[bid.lot].append(bid)
    winners = []
    for lot, rivals in sorted(by_lot.items()):
        rivals.sort(key=lambda bid: (-bid.amount, game.covert.lot("tied bid", lot, bid.faction)))
        best, *others = rivals
        winners.append(best)
        for bid in others:
            tied = bid.amount == best.amount
            lose(game, bid, "An equal bid won the draw." if tied else "You were outbid.")
    return winners


def collect(game: Game, bid: Bid) -> None:
    """Paid at once, so that no other order can take the winner's credits."""
    game.post(bid.faction, CREDITS, -bid.price, bid.summary, bid.rule)
    game.plans.remove(bid)
