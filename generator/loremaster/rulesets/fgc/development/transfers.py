"""Developing plans (fgc.econ.tech-transfer, r.tech-transfer)."""

from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.development.designs import design_named
from loremaster.rulesets.fgc.events.works import Developed
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.develop import DevelopPlan


def begin_development(game: Game) -> None:
    for plan in game.plans_of(DevelopPlan):
        design = design_named(game.state.factions[plan.faction].plans, plan.design)
        assert design
        for sample in game.units(plan.faction, [plan.sample]):
            game.remove_unit(sample, "Taken apart", plan.rule)
        roll = game.throw("development", plan.key, plan.faction)
        design.due = game.turn + roll.total - 1
        event = Developed(design=design.name, what="begun", roll=roll, turns=roll.total)
        game.report(plan, Verdict.UNDER_WAY, event)


def finish_development(game: Game) -> None:
    for id_, faction in sorted(game.state.factions.items()):
        forged = game.state.forged_plans.pop(id_, [])
        for design in [each for each in faction.plans if each.due is not None]:
            if (design.due or 0) > game.turn:
                continue
            faction.plans.remove(design)
            if design.name in forged:
                forged.remove(design.name)
                game.journal.tell(id_, Developed(design=design.name, what="forged"))
            else:
                faction.designs.append(design.model_copy(update={"due": None}))
                game.journal.tell(id_, Developed(design=design.name, what="ready"))
        if forged:
            game.state.forged_plans[id_] = forged
