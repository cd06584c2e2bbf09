"""Stockpiles (fgc.nuke.build, fgc.nuke.carry)."""

from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.events.tactics import Arsenal
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.orders.warheads import ArmPlan, Holder, WarheadPlan, is_arsenal
from loremaster.rulesets.fgc.state import Faction


def move_warheads(game: Game) -> None:
    """Several orders may draw on one source. They are served by priority, and then by lot."""
    plans = game.plans_of(ArmPlan)
    left = {(plan.faction, plan.source.id): plan.source.warheads for plan in plans}
    for plan in sorted(plans, key=lambda p: (p.priority, game.lot("warheads", p.key, p.faction))):
        own = game.state.factions[plan.faction]
        count = min(plan.count, left[plan.faction, plan.source.id])
        if any(holder.unit and holder.id not in own.units for holder in (plan.source, plan.to)):
            game.report(plan, Verdict.FAILED, Arsenal(what="gone", count=0, where=plan.to.name))
            continue
        left[plan.faction, plan.source.id] -= count
        _add(own, plan.source, -count)
        _add(own, plan.to, count)
        verdict = (
            Verdict.DONE if count == plan.count else Verdict.PARTLY if count else Verdict.FAILED
        )
        game.report(plan, verdict, Arsenal(what="moved", count=count, where=plan.to.name))


def _add(own: Faction, holder: Holder, count: int) -> None:
    if holder.unit:
        own.units[holder.id].warheads += count
    else:
        _stock(own, holder.id, count)


def _stock(own: Faction, world: str, count: int) -> None:
    stocks = own.warheads | {world: own.warheads.get(world, 0) + count}
    own.warheads = {id_: held for id_, held in sorted(stocks.items()) if held}


def build_warheads(game: Game) -> None:
    for plan in game.plans_of(WarheadPlan):
        world = game.worlds[plan.world]
        if is_arsenal(plan.faction, world):
            _stock(game.state.factions[plan.faction], world.id, plan.count)
            game.report(
                plan, Verdict.DONE, Arsenal(what="built", count=plan.count, where=world.name)
            )
        else:
            event = Arsenal(what="site lost", count=plan.count, where=world.name)
            game.report(plan, Verdict.FAILED, event)
