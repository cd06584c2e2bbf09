"""A faction's own housekeeping: standing orders as the turn opens, and names as it ends."""

from loremaster.core.events import Adopted, Verdict
from loremaster.core.names import fold
from loremaster.rulesets.fgc.events.organisation import NameTaken, Reorganised
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.base import Plan
from loremaster.rulesets.fgc.orders.organisation import RegroupPlan, RenamePlan
from loremaster.rulesets.fgc.orders.stance import StancePlan
from loremaster.rulesets.fgc.orders.standing import StandingPlan, choices_in
from loremaster.rulesets.fgc.standing import Standing


def adopt_standing_orders(game: Game) -> None:
    for plan in game.plans_of(StandingPlan):
        own = game.state.factions[plan.faction]
        own.standing = plan.standing.over(own.standing)
        game.report(plan, Verdict.DONE, Adopted())
    for stance in game.plans_of(StancePlan):
        _adopt_stance(game, stance)
        game.report(stance, Verdict.DONE, Adopted())


def _adopt_stance(game: Game, plan: StancePlan) -> None:
    def changed(old: Standing) -> Standing:
        return plan.standing if plan.reset else plan.standing.over(old)

    for unit in game.units(plan.faction, plan.units):
        unit.standing = changed(unit.standing)
    by_hex = game.state.factions[plan.faction].hex_standing
    for hex_id in plan.hexes:
        standing = changed(by_hex.pop(hex_id, Standing()))
        if choices_in(standing):
            by_hex[hex_id] = standing


def reorganise(game: Game) -> None:
    """Last, so that every report of this turn uses the names that its orders did."""

    def report(plan: Plan, done: int, named: int) -> None:
        verdict = Verdict.DONE if done == named else Verdict.PARTLY if done else Verdict.FAILED
        game.report(plan, verdict, Reorganised(done=done, lost=named - done))

    def is_free(plan: Plan, name: str) -> bool:
        """The check could not know what units built or captured this turn would be called."""
        old = game.desks[plan.faction].own.units
        units = game.state.factions[plan.faction].units.values()
        taken = any(unit.id not in old and fold(unit.name) == fold(name) for unit in units)
        if taken:
            game.report(plan, Verdict.FAILED, NameTaken(name=name))
        return not taken

    for rename in (plan for plan in game.plans_of(RenamePlan) if is_free(plan, plan.name)):
        units = game.units(rename.faction, [rename.unit])
        for unit in units:
            unit.name = rename.name
        report(rename, len(units), 1)
    for regroup in (plan for plan in game.plans_of(RegroupPlan) if is_free(plan, plan.formation)):
        units = game.units(regroup.faction, regroup.units)
        for unit in units:
            unit.formation = regroup.formation
        report(regroup, len(units), len(regroup.units))
