"""This chapter's part of a report, an orders template and a faction's page."""

from decimal import Decimal

from loremaster.core.amounts import show
from loremaster.core.names import counted, listing
from loremaster.core.presentation import Table
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.gauge import makeup
from loremaster.rulesets.total_war.markets.goods import describe, with_fee
from loremaster.rulesets.total_war.markets.hall import may_hire
from loremaster.rulesets.total_war.markets.hire import bar_to_hiring
from loremaster.rulesets.total_war.markets.pay import (
    compensation,
    least_bid,
    members,
    own_contracts,
    rest_of_term,
    roster,
    salary_of,
)
from loremaster.rulesets.total_war.markets.saved import Offer
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.view import View


def tables(desk: Desk) -> list[Table]:
    hall = [] if not may_hire(desk.rules, desk.own) else [_hall(desk)]
    every = [*hall, _contracts(desk), _offers(desk), _shipments(desk)]
    return [table for table in every if table.rows]


def reminders(desk: Desk) -> list[str]:
    markets, lines = desk.view.markets, []
    for _, command in sorted(markets.hall.items()):
        if command.resting_until < desk.turn and not bar_to_hiring(desk):
            units = roster(command)
            least, salary = least_bid(desk.gauge, units), salary_of(desk.gauge, units)
            lines.append(f"For hire: {command.name}, from {show(least)}, salary {show(salary)}")
    for contract in own_contracts(desk):
        terms = f"{show(contract.salary)} a turn, minimum term to turn {contract.until}"
        lines.append(f"In your pay: {contract.name}, {terms}")
    for id_, offer in sorted(markets.offers.items()):
        whose = "Your offer" if offer.seller == desk.me else "For sale"
        lines.append(f"{whose}: {id_}, {describe(offer)}, from {show(offer.price)}")
    return lines


def profile(rules: Rules, view: View, faction: str) -> list[Table]:
    markets = view.markets
    hired = [c for _, c in sorted(markets.contracts.items()) if c.employer == faction]
    grudges = [grudge for grudge in markets.grudges if grudge.faction == faction]
    every = [
        Table("Mercenaries", ("Command", "Minimum term ends"), [(c.name, c.until) for c in hired]),
        Table(
            "Disputes with mercenaries",
            ("Dispute", "Counts until turn"),
            [(grudge.why, grudge.until) for grudge in grudges],
            f"Each adds {show(rules.mercenaries.spurning)}% to the chance that a bid is spurned.",
        ),
    ]
    return [table for table in every if table.rows]


def _hall(desk: Desk) -> Table:
    gauge, rows = desk.gauge, []
    for _, command in sorted(desk.view.markets.hall.items()):
        units = roster(command)
        troops = [unit for unit in units if not unit.hull]
        quality = dict.fromkeys(f"{gauge.experience(unit)}, {unit.loyalty}" for unit in troops)
        resting = command.resting_until >= desk.turn
        row: tuple[str | Decimal, ...] = (
            command.name,
            makeup(troops),
            "; ".join(quality),
            gauge.av(*troops),
            makeup(unit for unit in units if unit.hull),
            least_bid(gauge, units),
            salary_of(gauge, units),
            f"Turn {command.resting_until + 1}" if resting else "Now",
        )
        rows.append(row)
    columns = ("Command", "Troops", "Quality", "AV", "Ships", "Least bid", "Salary", "Takes bids")
    term = counted(desk.rules.mercenaries.term, "turn")
    return Table(
        "Hiring hall", columns, rows, bar_to_hiring(desk) or f"The minimum term is {term}."
    )


def _contracts(desk: Desk) -> Table:
    rows: list[tuple[str | int | Decimal, ...]] = [
        (
            contract.name,
            makeup(members(desk.own, contract.id)),
            contract.salary,
            contract.until,
            contract.arrears,
            rest_of_term(contract, desk.turn) + compensation(desk.rules, contract),
        )
        for contract in own_contracts(desk)
    ]
    columns = ("Command", "Forces", "Salary", "Minimum term ends", "Arrears", "Cost to dismiss")
    return Table("Your mercenaries", columns, rows)


def _offers(desk: Desk) -> Table:
    rows: list[tuple[str | int | Decimal, ...]] = [
        (
            id_,
            describe(offer),
            offer.price,
            with_fee(desk.rules, offer, offer.price),
            _parties(desk, offer),
            "" if offer.until is None else offer.until,
        )
        for id_, offer in sorted(desk.view.markets.offers.items())
    ]
    return Table("For sale", ("Tag", "Goods", "Price", "With the fee", "Seller", "Last turn"), rows)


def _parties(desk: Desk, offer: Offer) -> str:
    factions = desk.view.factions
    if offer.seller == desk.me:
        return f"You, to {listing([factions[id_].name for id_ in offer.to], 'or') or 'anyone'}"
    origin = desk.worlds.get(offer.world or "")
    seller = factions[offer.seller].name if offer.seller else "Unknown"
    return f"{seller}, from {origin.name}" if origin else seller


def _shipments(desk: Desk) -> Table:
    def name(world: str | None) -> str:
        return desk.worlds[world].name if world in desk.worlds and world else ""

    shipments = sorted(desk.view.markets.shipments.items())
    rows = [(describe(each), name(each.world), name(each.to)) for _, each in shipments]
    return Table("On the way to you", ("Goods", "Now at", "Bound for"), rows)
