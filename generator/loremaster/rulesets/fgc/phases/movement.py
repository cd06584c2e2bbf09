"""Phase 5: circuits, then everyone else together, one hex at a time."""

from collections.abc import Sequence
from functools import cache, partial

from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.arrival import Arrivals
from loremaster.rulesets.fgc.movement.circuits import run_circuits
from loremaster.rulesets.fgc.movement.encounters import Pickets, clash_swaps
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.movement.pirate import PiratePoints
from loremaster.rulesets.fgc.movement.territory import Territory
from loremaster.rulesets.fgc.movement.watch import Watch
from loremaster.rulesets.fgc.orders.march import MarchPlan
from loremaster.rulesets.fgc.orders.move import MovePlan
from loremaster.rulesets.fgc.orders.strike import StrikePlan
from loremaster.rulesets.fgc.rules import Swap


def move_forces(game: Game) -> None:
    territory = cache(partial(Territory.as_agreed, game.state))

    def muster(plan: MarchPlan) -> list[Force]:
        known = territory(plan.faction, plan.passage_needed, plan.foes)
        return [Force(game, plan, column, known) for column in plan.columns]

    riders = {plan: muster(plan) for plan in run_circuits(game)}
    moves = {plan: muster(plan) for plan in game.plans_of(MovePlan) if not plan.by_circuit}
    strikes = {plan: muster(plan) for plan in game.plans_of(StrikePlan)}

    watch = Watch(game)
    _ride([force for forces in riders.values() for force in forces], watch)
    _march(game, [f for forces in (*moves.values(), *strikes.values()) for f in forces], watch)

    arrivals = Arrivals(game)
    for move, forces in (riders | moves).items():
        arrivals.end_move(move, forces)
    for strike, forces in strikes.items():
        arrivals.start_attack(strike, forces)
    watch.tell_hosts()


def _ride(forces: Sequence[Force], watch: Watch) -> None:
    for force in forces:
        while force.moving:
            force.advance()
            watch.note(force)


def _march(game: Game, forces: Sequence[Force], watch: Watch) -> None:
    pickets, pirate_points = Pickets(game, forces), PiratePoints(game)
    for force in forces:
        if force.plan.operation and not force.moving:
            pirate_points.enter(force)
    if game.rules.options.swap == Swap.CLASH:
        clash_swaps(game, forces)
    step = 0
    while moving := [force for force in forces if force.moving]:
        step += 1
        for force in moving:
            force.advance()
            pirate_points.enter(force)
        pickets.engage([force for force in moving if not force.halted and watch.note(force)], step)
        # Only now, so that two forces which enter a hex together ignore each other.
        for force in moving:
            if not force.moving and (force.halted or not force.plan.operation):
                pickets.post(force.units)
