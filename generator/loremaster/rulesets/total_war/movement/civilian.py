"""Phase 5: leaders, redeployment and civilian transport."""

from loremaster.core.events import Verdict
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.movement.events import Hitch, Whereabouts, tell_where
from loremaster.rulesets.total_war.orders.move import DeployPlan
from loremaster.rulesets.total_war.orders.organise import LeadPlan
from loremaster.rulesets.total_war.orders.transport import TransportPlan
from loremaster.rulesets.total_war.territory import blockaded
from loremaster.rulesets.total_war.words import CREDITS, Spot


def redeploy(game: Game) -> None:
    for lead in game.plans_of(LeadPlan):
        leader, units = (
            game.factions[lead.faction].leader,
            game.units(lead.faction, [lead.unit or ""]),
        )
        if leader and (units or not lead.unit):
            leader.unit = lead.unit
            tell_where(game, lead, Verdict.DONE, leader.world, units)
        else:
            game.report(lead, Verdict.FAILED, Whereabouts(world="", hitch=Hitch.GONE))
    for plan in game.plans_of(DeployPlan):
        units = game.units(plan.faction, plan.units)
        for unit in units:
            game.place(unit, unit.world, plan.to)
        world = game.desks[plan.faction].own.units[plan.units[0]].world
        verdict, hitch = (Verdict.DONE, Hitch.NONE) if units else (Verdict.FAILED, Hitch.GONE)
        tell_where(game, plan, verdict, world, units, hitch)


def run_circuits(game: Game) -> None:
    plans = game.plans_of(TransportPlan)
    # All are judged against the blockades as the turn began, before any dropship is carried off.
    stops = {plan: _reach(game, plan) for plan in plans}
    for plan, (world, hitch) in stops.items():
        own, units = game.factions[plan.faction], game.units(plan.faction, plan.units)
        if own.blackout or not (units or (plan.leader and own.leader)):
            game.post(plan.faction, CREDITS, plan.price, f"Refund: {plan.summary}", plan.rule)
            why = Hitch.BLACKOUT if own.blackout else Hitch.GONE
            tell_where(game, plan, Verdict.FAILED, plan.origin, units, why, refund=plan.price)
            continue
        _carry(game, plan, units, world, plan.at if hitch == Hitch.NONE else Spot.PORT)
        if hitch != Hitch.NONE:
            verdict = Verdict.FAILED if world == plan.origin else Verdict.PARTLY
            tell_where(game, plan, verdict, world, units, hitch)
        elif plan.last_leg:
            game.plans.append(plan.last_leg)
        else:
            if plan.onward:
                game.carry(plan, plan.onward)
            tell_where(game, plan, Verdict.UNDER_WAY if plan.onward else Verdict.DONE, world, units)


def _reach(game: Game, plan: TransportPlan) -> tuple[str, Hitch]:
    """The last open friendly system on the route (twr.civilian-route)."""
    here = plan.origin
    if blockaded(game, here, plan.faction):
        return here, Hitch.BLOCKADE
    for id_ in plan.route:
        world = game.worlds[id_]
        if blockaded(game, id_, plan.faction):
            return here, Hitch.BLOCKADE
        if game.relations.friendly(plan.faction, world.owner) and game.relations.friendly(
            plan.faction, world.holder(Spot.PORT)
        ):
            here = id_
        elif id_ == plan.route[-1] or not game.relations.friendly(plan.faction, world.owner):
            return here, Hitch.PORT
    return here, Hitch.NONE


def _carry(game: Game, plan: TransportPlan, units: list[Unit], world: str, at: Spot) -> None:
    if world == plan.origin:
        return
    for unit in units:
        game.place(unit, world, at)
    if plan.leader and (leader := game.factions[plan.faction].leader):
        leader.world, leader.unit = world, None
