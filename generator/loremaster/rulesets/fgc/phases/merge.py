"""Phase 0: keep the legal orders, and drop the rest one by one with their reasons."""

from loremaster.core.events import Verdict
from loremaster.core.questions import Question
from loremaster.core.screening import open_plan
from loremaster.rulesets.fgc.events.movement import Hindrance, Stayed
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.hunt import HuntPlan
from loremaster.rulesets.fgc.orders.strike import StrikePlan
from loremaster.rulesets.fgc.screening import screen


def merge_orders(game: Game) -> None:
    for faction, desk in game.desks.items():
        screened = screen(desk, game.orders.get(faction, ()))
        screened.report(game.journal, faction)
        game.plans += screened.plans
        game.state.factions[faction].carried = {}
    _bar_latecomers(game)
    for plan in game.plans:
        open_plan(plan, game.journal, game.desks[plan.faction].own.carried)
        if plan.pinned and plan.repeats:
            game.carry(plan, plan.pinned)


def _bar_latecomers(game: Game) -> None:
    """fgc.admin.late. If every faction is that late, it is the deadline that slipped (r.late)."""
    late = {f: days for f, days in game.days_late.items() if days > game.rules.tactics.late_days}
    for faction, days in sorted(late.items()) if len(late) < len(game.days_late) else ():
        question = Question(
            key=f"late-{faction}",
            text=f"The orders of {game.name(faction)} were sent {days} days after the deadline. "
            "May they still start attacks?",
            default="no",
            choices=("no", "yes"),
        )
        if game.journal.ask(question) == "yes":
            continue
        for plan in [
            each for each in game.plans if each.faction == faction and not each.carried_as
        ]:
            if isinstance(plan, StrikePlan | HuntPlan):
                game.plans.remove(plan)
                game.report(plan, Verdict.SKIPPED, Stayed(because=Hindrance.LATE))
