"""What an audience knows of the hall, the contracts and the market."""

from loremaster.rulesets.total_war.markets.saved import Contract, Markets, Offer, Outfit
from loremaster.rulesets.total_war.state import State


def markets_as_seen(state: State, me: str | None) -> Markets:
    """None is the public."""
    markets = state.markets
    return Markets(
        hall=markets.hall,
        contracts={id_: _contract(each, me) for id_, each in markets.contracts.items()},
        grudges=markets.grudges,
        offers={
            id_: _offer(offer, me)
            for id_, offer in markets.offers.items()
            if not offer.to or (me and me in (offer.seller, *offer.to))
        },
        shipments={id_: each for id_, each in markets.shipments.items() if each.buyer == me},
    )


def bare(outfit: Outfit) -> Outfit:
    """The equipment alone, without its name, its history or its people."""
    unmanned = {"stars": 0, "marks": 0, "alone": 0}
    return Outfit(
        name=outfit.hull.type.title() if outfit.hull else "Regiment",
        hull=outfit.hull,
        battalions=[each.model_copy(update=unmanned) for each in outfit.battalions],
    )


def _contract(contract: Contract, me: str | None) -> Contract:
    if contract.employer == me:
        return contract
    return Contract(**contract.model_dump(include={"name", "employer", "salary", "until"}))


def _offer(offer: Offer, me: str | None) -> Offer:
    """Only a named buyer learns who sells. Nobody learns who else was named."""
    if me and offer.seller == me:
        return offer
    named = {"seller": offer.seller, "to": [me]} if offer.to else {"seller": None}
    origin = offer.world if offer.voyage else None
    units = [bare(each) for each in offer.units]
    return offer.model_copy(update={**named, "world": origin, "units": units})
