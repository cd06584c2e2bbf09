"""Following a realm's worlds when the GM hands them to another faction."""

from loremaster.rulesets.total_war.markets.pay import members
from loremaster.rulesets.total_war.markets.saved import Contract
from loremaster.rulesets.total_war.state import State


def inherit(state: State, worlds: set[str], giver: str, taker: str) -> None:
    """Goods go with the world that they were listed at or are bound for."""
    markets = state.markets
    for offer in markets.offers.values():
        if offer.seller == giver and offer.world in worlds:
            offer.seller = taker
    for shipment in markets.shipments.values():
        if shipment.buyer == giver and (shipment.to or state.factions[giver].capital) in worlds:
            shipment.buyer = taker
    for id_, contract in markets.contracts.items():
        if contract.employer == giver and members(state.factions[taker], id_):
            _keep_together(state, contract, taker)


def _keep_together(state: State, contract: Contract, taker: str) -> None:
    """A command that passed whole serves the taker. One that was split stays with its employer."""
    employer = state.factions[contract.employer]
    if not members(employer, contract.id):
        contract.employer = taker
        return
    for unit in members(state.factions[taker], contract.id):
        employer.units[unit.id] = state.factions[taker].units.pop(unit.id)
        unit.faction = employer.id
