"""Phases 3 and 4: income, upkeep, and paying for orders."""

from loremaster.core.events import Event, Unfunded, Verdict
from loremaster.rulesets.total_war.budget import SHIP_UPKEEP, UPKEEP, bills, fund, income, pay_bills
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.base import Plan
from loremaster.rulesets.total_war.words import CREDITS, REBELS, Loyalty


class Unpaid(Event):
    kind = "unpaid"
    section = "Your forces"
    unit: str
    world: str
    loyalty: Loyalty | None
    """None if it has rebelled."""


def collect_income(game: Game) -> None:
    for id_, desk in game.desks.items():
        for grant in income(desk, blackout=game.factions[id_].blackout):
            game.post(id_, CREDITS, *grant)


def pay_upkeep(game: Game) -> None:
    for id_, desk in game.desks.items():
        unpaid = pay_bills(bills(desk, game.standing(id_)), game.has(id_), game.post)
        game.records.unpaid += unpaid
        for unit in game.units(id_, (b.key for b in unpaid if b.rule in (UPKEEP, SHIP_UPKEEP))):
            _sour(game, unit)


def _sour(game: Game, unit: Unit) -> None:
    """twr.unpaid."""
    rebels = unit.loyalty == Loyalty.QUESTIONABLE
    unit.loyalty = unit.loyalty.shifted(-1)
    world, now = game.worlds[unit.world], None if rebels else unit.loyalty
    game.tell([unit.faction], Unpaid(place=world.id, unit=unit.name, world=world.name, loyalty=now))
    if rebels:
        game.transfer_unit(unit, REBELS, f"{unit.name} rebelled", UPKEEP)


def pay_for_orders(game: Game) -> None:
    def lot(plan: Plan) -> int:
        return game.covert.lot("payment", plan.key, plan.faction)

    skipped = fund(game.plans, game.ledger, game.post, lot)
    for plan, lacking in skipped.items():
        game.report(plan, Verdict.SKIPPED, Unfunded(lacking=lacking, goes_on=plan.repeats))
    game.plans = [plan for plan in game.plans if plan not in skipped]
