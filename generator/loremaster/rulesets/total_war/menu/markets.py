"""Offers to hire and buy, each at the least bid."""

from collections.abc import Iterator

from loremaster.core.menu import Action, Offer
from loremaster.core.offers import PAID, choice, if_legal, spelt
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.markets.buy import Buy
from loremaster.rulesets.total_war.markets.goods import describe
from loremaster.rulesets.total_war.markets.hire import Hire, bar_to_hiring, is_open, muster_world
from loremaster.rulesets.total_war.menu.pricing import price_of


def market_offers(desk: Desk) -> Iterator[Offer]:
    yield from _hires(desk)
    for tag, lot in sorted(desk.view.markets.offers.items()):
        # A tag says nothing of the goods, so each lot has its own button.
        label = f"Buy {describe(lot)} ({tag})"
        action = Action(label, "buy", fixed={"buy": tag}, free=("name", *PAID))
        yield from if_legal(action, price_of(desk, Buy(buy=tag)))


def _hires(desk: Desk) -> Iterator[Offer]:
    if bar_to_hiring(desk):
        return
    markets, home = desk.view.markets, desk.worlds.get(desk.own.capital or "")
    at_home = home and home.owner == desk.me and is_open(desk, home)
    if world := home if at_home else muster_world(desk):
        at, names = desk.spelling(world), spelt({**markets.contracts, **markets.hall})
        fixed = {} if at_home else {"at": at}
        action = Action("Hire", "hire", "", "hire", fixed, free=(*["at"] * (not fixed), *PAID))
        bids = {names[id_]: Hire(hire=id_, at=at) for id_ in sorted(markets.hall)}
        yield from choice(action, {name: price_of(desk, bid) for name, bid in bids.items()})
