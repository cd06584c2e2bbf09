"""Moving forces together, one hex at a time."""

from collections.abc import Sequence

from loremaster.rulesets.fgc.arms import has_space_fp
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.blockades import Cordons
from loremaster.rulesets.fgc.movement.encounters import Pickets
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.movement.pirate import PiratePoints
from loremaster.rulesets.fgc.movement.watch import Watch
from loremaster.rulesets.fgc.orders.hunt import HuntMarch


class March:
    def __init__(self, game: Game, forces: Sequence[Force], watch: Watch) -> None:
        self._watch = watch
        self._pickets, self._pirate_points = Pickets(game, forces), PiratePoints(game)
        self._cordons = Cordons(game, self._pickets, self._pirate_points)

    def go(self, forces: Sequence[Force], hunters: Sequence[Force] = ()) -> None:
        pickets = self._pickets
        for force in forces:
            if force.plan.operation and not force.moving:
                self._pirate_points.enter(force)
        step = 0
        while setting_out := [force for force in forces if force.moving]:
            step += 1
            self._cordons.let_out(setting_out, step)
            moving = [force for force in setting_out if force.moving]
            for force in moving:
                force.advance()
                self._pirate_points.enter(force)
            exposed = [force for force in moving if not force.halted and self._watch.note(force)]
            self._cordons.catch(moving, step)
            pickets.engage([force for force in exposed if not force.halted], step)
            self._spring(hunters, moving, step)
            # Only now, so that two forces which enter a hex together ignore each other.
            for force in setting_out:
                if not force.moving and (force.halted or not force.plan.operation):
                    pickets.post(force.units)

    def _spring(self, hunters: Sequence[Force], moving: Sequence[Force], step: int) -> None:
        """An ambush is an interception that its quarry cannot avoid (r.hunting)."""
        for hunter in hunters:
            plan = hunter.plan
            assert isinstance(plan, HuntMarch)
            if plan.sprung or not (plan.ambush and hunter.arrived):
                continue
            prey = [
                force
                for force in moving
                if force.hex == hunter.hex
                and not force.halted
                and any(unit.id in plan.quarry for unit in force.units)
            ]
            if prey and has_space_fp(hunter.units):
                plan.sprung = True
                self._pickets.fight(hunter.hex, step, hunter.units, prey)
