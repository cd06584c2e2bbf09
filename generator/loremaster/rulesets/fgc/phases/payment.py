"""Phases 1 and 3: collect the turn's means, then pay for orders."""

from loremaster.core.events import Unfunded, Verdict
from loremaster.rulesets.fgc.funding import fund, open_purse
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.mercenaries.commands import pay_mercenaries, report_charters
from loremaster.rulesets.fgc.orders.base import Expense, Plan


def collect_income(game: Game) -> None:
    for faction, desk in game.desks.items():
        game.purses[faction] = open_purse(desk, game.ledger, game.standing(faction))
    pay_mercenaries(game)


def pay_for_orders(game: Game) -> None:
    def lot(plan: Plan) -> int:
        return game.covert.lot("payment", plan.key, role=plan.faction, count=plan.twin)

    for faction, purse in game.purses.items():
        skipped = fund([plan for plan in game.plans if plan.faction == faction], purse, lot)
        for plan, lacking in skipped.items():
            carried = plan.carried_as in game.state.factions[faction].carried
            goes_on = carried or plan.expense == Expense.RUNNING_PROJECT
            game.report(plan, Verdict.SKIPPED, Unfunded(lacking=lacking, goes_on=goes_on))
        game.plans = [plan for plan in game.plans if plan not in skipped]
    report_charters(game)
