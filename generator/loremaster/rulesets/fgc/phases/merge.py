"""Phase 0: keep the legal orders, and drop the rest one by one with their reasons."""

from loremaster.core.events import Refused, Verdict, Warned
from loremaster.rulesets.fgc.events.orders import Cancelled, Lapsed
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.cancel import CancelPlan
from loremaster.rulesets.fgc.screening import screen


def merge_orders(game: Game) -> None:
    for faction, desk in game.desks.items():
        screened = screen(desk, game.orders.get(faction, ()))
        for each in screened.refused:
            refused = Refused(reasons=tuple(problem.message for problem in each.problems))
            game.journal.outcome(faction, each.order, Verdict.REFUSED, refused, each.summary)
        for each in screened.lapsed:
            lapsed = Lapsed(reasons=tuple(problem.message for problem in each.problems))
            game.journal.outcome(faction, each.order, Verdict.SKIPPED, lapsed, each.summary)
        game.plans += screened.plans
        game.state.factions[faction].carried = {}
    for plan in game.plans:
        if plan.warnings:
            game.report(plan, Verdict.UNDER_WAY, Warned(warnings=tuple(plan.warnings)))
        if plan.pinned and plan.repeats:
            game.carry(plan, plan.pinned)
    for cancel in game.plans_of(CancelPlan):
        carried = game.desks[cancel.faction].own.carried
        summaries = tuple(carried[tag].summary for tag in cancel.cancelled)
        game.report(cancel, Verdict.DONE, Cancelled(orders=summaries))
