"""Phase 5: leaders, redeployment and civilian transport."""

from functools import partial

from loremaster.core.amounts import ZERO
from loremaster.core.events import Verdict
from loremaster.rulesets.total_war.blockades import blockaded
from loremaster.rulesets.total_war.forces import Unit
from loremaster.rulesets.total_war.game import Game
from loremaster.rulesets.total_war.movement.events import Hitch, Whereabouts, tell_where
from loremaster.rulesets.total_war.orders.lead import LeadPlan
from loremaster.rulesets.total_war.orders.move import DeployPlan
from loremaster.rulesets.total_war.orders.transport import TransportPlan
from loremaster.rulesets.total_war.words import CREDITS, Spot


def redeploy(game: Game) -> None:
    for lead in game.plans_of(LeadPlan):
        leader = game.factions[lead.faction].leader
        units = game.units(lead.faction, [lead.unit or ""])
        if leader and (units or not lead.unit):
            leader.unit = lead.unit
            tell_where(game, lead, Verdict.DONE, leader.world, units, leader=True)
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
    for plan, (jumps, hitch) in stops.items():
        units, world = game.units(plan.faction, plan.units), [plan.origin, *plan.route][jumps]
        tell = partial(tell_where, game, plan, world=world, units=units, leader=not plan.units)
        if world != plan.origin:
            _carry(game, plan, units, world, plan.at if hitch == Hitch.NONE else Spot.PORT)
        if hitch != Hitch.NONE:
            # tw.move.civilian-blockade: only a blockade forfeits the rest of the fare.
            unused = ZERO if hitch == Hitch.BLOCKADE else plan.price - plan.fare * jumps
            game.post(plan.faction, CREDITS, unused, f"Refund: {plan.summary}", plan.rule)
            tell(Verdict.PARTLY if jumps else Verdict.FAILED, hitch=hitch, refund=unused)
        elif plan.last_leg:
            game.plans.append(plan.last_leg)
        elif plan.onward:
            game.carry(plan, plan.onward)
            tell(Verdict.UNDER_WAY, jumps_left=plan.jumps_left)
        else:
            tell(Verdict.DONE)


def _reach(game: Game, plan: TransportPlan) -> tuple[int, Hitch]:
    """How many jumps lead to the last open friendly system on its route (twr.civilian-route)."""
    own, friendly = game.factions[plan.faction], partial(game.relations.friendly, plan.faction)
    if not (game.units(plan.faction, plan.units) or (plan.leader and own.leader)):
        return 0, Hitch.GONE
    if own.blackout:
        return 0, Hitch.BLACKOUT
    if blockaded(game, plan.origin, plan.faction):
        return 0, Hitch.BLOCKADE
    reached = 0
    for jumps, id_ in enumerate(plan.route, 1):
        if blockaded(game, id_, plan.faction):
            return reached, Hitch.BLOCKADE
        if not friendly(game.worlds[id_].owner):
            break
        reached = jumps if friendly(game.worlds[id_].holder(Spot.PORT)) else reached
    return reached, Hitch.NONE if reached == len(plan.route) else Hitch.PORT


def _carry(game: Game, plan: TransportPlan, units: list[Unit], world: str, at: Spot) -> None:
    for unit in units:
        game.place(unit, world, at)
    if plan.leader and (leader := game.factions[plan.faction].leader):
        leader.world, leader.unit = world, None
