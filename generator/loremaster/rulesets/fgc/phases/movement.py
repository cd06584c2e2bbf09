"""Phase 5: circuits, then hunters, then everyone else together, one hex at a time."""

from collections.abc import Sequence
from functools import cache, partial

from loremaster.rulesets.fgc.arms import team_arm
from loremaster.rulesets.fgc.events.movement import Ending
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.arrival import Arrivals
from loremaster.rulesets.fgc.movement.circuits import run_circuits
from loremaster.rulesets.fgc.movement.encounters import clash_swaps
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.movement.hazards import expose_visitors
from loremaster.rulesets.fgc.movement.marching import March
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.movement.voyages import set_sail
from loremaster.rulesets.fgc.movement.watch import Watch
from loremaster.rulesets.fgc.navy.cordon import blockade_force
from loremaster.rulesets.fgc.orders.hunt import HuntMarch
from loremaster.rulesets.fgc.orders.march import MarchPlan
from loremaster.rulesets.fgc.orders.move import MovePlan
from loremaster.rulesets.fgc.orders.reserve import ReservePlan
from loremaster.rulesets.fgc.orders.strike import StrikePlan
from loremaster.rulesets.fgc.rules.options import Swap


def move_forces(game: Game) -> None:
    territory = cache(partial(Territory.as_agreed, game.state))

    def muster(plan: MarchPlan) -> list[Force]:
        known = territory(plan.faction, plan.passage_needed, plan.foes)
        return [Force(game, plan, column, known) for column in plan.columns]

    set_sail(game)
    game.standing_by.update(id_ for plan in game.plans_of(ReservePlan) for id_ in plan.routes)
    riders = {plan: muster(plan) for plan in run_circuits(game)}
    moves = {plan: muster(plan) for plan in game.plans_of(MovePlan) if not plan.by_circuit}
    strikes = {plan: muster(plan) for plan in game.plans_of(StrikePlan)}
    riding = [force for forces in riders.values() for force in forces]
    marching = [force for forces in (*moves.values(), *strikes.values()) for force in forces]
    for unit in (unit for force in (*riding, *marching) for unit in force.units):
        unit.blockading = None
    for strike, forces in strikes.items():
        for team in (unit for force in forces for unit in force.units if unit.team):
            team.arm = team_arm(game.rules, strike.world, strike.facility)

    watch = Watch(game)
    _ride(game, riding, watch)
    march = March(game, marching, watch)
    # Hunters go first, so that an ambush is in place whenever its quarry passes.
    hunters = [force for force in marching if isinstance(force.plan, HuntMarch)]
    march.go(hunters)
    others = [force for force in marching if force not in hunters]
    if game.rules.options.swap == Swap.CLASH:
        clash_swaps(game, others)
    march.go(others, hunters)
    expose_visitors(game, [*riding, *marching])

    arrivals = Arrivals(game)
    for move, forces in (riders | moves).items():
        arrivals.end_move(move, forces)
    for strike, forces in strikes.items():
        arrivals.start_attack(strike, forces)
    watch.tell_hosts()


def _ride(game: Game, forces: Sequence[Force], watch: Watch) -> None:
    for force in forces:
        while force.moving:
            both = force.column.route[force.steps : force.steps + 2]
            if any(blockade_force(game.state, hex_id, force.faction) for hex_id in both):
                force.halted = Ending.BLOCKADED
            else:
                force.advance()
                watch.note(force)
