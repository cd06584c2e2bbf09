"""Phase 1: keep the legal orders, and adopt the standing ones."""

from loremaster.core.events import Adopted, Verdict
from loremaster.core.screening import open_plan
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.orders.standing import StandingPlan
from loremaster.rulesets.total_war.screening import screen
from loremaster.rulesets.total_war.standing import Standing


def merge_orders(game: Game) -> None:
    for faction, desk in game.desks.items():
        game.factions[faction].carried = {}
        screened = screen(desk, game.orders.get(faction, ()))
        screened.report(game.journal, faction)
        for plan in screened.plans:
            open_plan(plan, game.journal, desk.own.carried)
            if plan.repeats and plan.pinned:
                game.carry(plan, plan.pinned)
            game.plans.append(plan)


def adopt_standing_orders(game: Game) -> None:
    for plan in game.plans_of(StandingPlan):
        own, blank = game.factions[plan.faction], Standing()
        for unit in game.units(plan.faction, plan.units):
            unit.standing = plan.standing.over(blank if plan.reset else unit.standing)
        for world in plan.worlds:
            old = own.world_standing.pop(world, blank)
            if (new := plan.standing.over(blank if plan.reset else old)) != blank:
                own.world_standing[world] = new
        if not (plan.units or plan.worlds):
            own.standing = plan.standing.over(own.standing)
        game.report(plan, Verdict.DONE, Adopted())
