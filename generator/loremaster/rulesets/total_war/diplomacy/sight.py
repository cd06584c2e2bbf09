"""What an audience knows of treaties, deals and offers."""

from loremaster.rulesets.total_war.diplomacy.saved import Deal, Dispatches, Treaty
from loremaster.rulesets.total_war.state import State


def treaties_as_seen(state: State, me: str | None) -> dict[str, Treaty]:
    """None is the public."""
    return {i: t for i, t in state.treaties.items() if not t.secret or me in t.parties}


def dispatches_for(state: State, me: str) -> Dispatches:
    others = [own.chancery for id_, own in sorted(state.factions.items()) if id_ != me]
    proposals = {tag: deal for each in others for tag, deal in each.proposals.items()}
    offers = (offer for each in others for offer in sorted(each.offers.items()))
    return Dispatches(
        offers=[offer for _, offer in offers if me in offer.parties],
        proposals=_as_seen(proposals, me),
        deals=_as_seen(state.deals, me),
    )


def _as_seen(deals: dict[str, Deal], me: str) -> dict[str, Deal]:
    """A buyer does not learn where the seller keeps its goods."""
    seen = {tag: deal.model_copy(deep=True) for tag, deal in deals.items() if me in deal.parties}
    for deal in seen.values():
        deal.dues = dict(sorted(deal.dues.items()))
        if due := deal.dues.get(deal.other(me)):
            due.depot = None
    return dict(sorted(seen.items()))
