"""Entering a hex by a pirate point (fgc.move.pirate)."""

from decimal import Decimal

from loremaster.core.amounts import ZERO, cents
from loremaster.core.dice import Roll
from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.combat.losses import lose_share
from loremaster.rulesets.fgc.events.movement import Ending, PirateTransit
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.navy.cordon import blockade_force
from loremaster.rulesets.fgc.orders.march import MarchPlan
from loremaster.rulesets.fgc.orders.strike import StrikePlan
from loremaster.rulesets.fgc.standing import FailedPirate
from loremaster.rulesets.fgc.words import Objective

RULE = "fgc.move.pirate"


class PiratePoints:
    """An order rolls once, and the roll holds for every part of its force."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._table = game.rules.movement.pirate
        self._rolls: dict[MarchPlan, Roll] = {}

    def enter(self, force: Force) -> None:
        """Bring in a force that has reached its last hex, if its order asks for it."""
        if not (force.plan.pirate and force.arrived):
            return
        force.unseen = self.succeeds(force.plan)
        share = self._losses(self._roll(force.plan).total + self._modifier(force.plan))
        reason = f"Misjump into hex {force.hex}"
        if share == 1:
            for unit in force.units:
                self._game.remove_unit(unit, reason, RULE)
        elif share:
            lose_share(self._game, force.units, share, reason, RULE)
        if not force.units:
            force.halted = Ending.MISJUMPED
        elif not force.unseen and self._shies(force):
            force.fall_back(Ending.SHIED)

    def succeeds(self, plan: MarchPlan) -> bool:
        return self._roll(plan).total + self._modifier(plan) >= self._table.succeeds_from

    def _modifier(self, plan: MarchPlan) -> int:
        ends = {plan.hex, *(column.route[0] for column in plan.columns)}
        closed = any(blockade_force(self._game.state, each, plan.faction) for each in ends)
        return self._game.rules.navy.blockade.pirate if closed else 0

    def _losses(self, total: int) -> Decimal:
        table = self._table.misjump_losses
        return table.get(max(total, min(table, default=total)), ZERO)

    def _shies(self, force: Force) -> bool:
        plan = force.plan
        if not isinstance(plan, StrikePlan):
            return False
        standing = plan.standing.over(self._game.standing(plan.faction, plan.hex, force.units[0]))
        if standing.on_failed_pirate == FailedPirate.RECON_RETREATS:
            return plan.aim.objective == Objective.NAVAL_RECON
        return standing.on_failed_pirate == FailedPirate.RETREAT

    def _roll(self, plan: MarchPlan) -> Roll:
        if plan not in self._rolls:
            # Covert: a public roll would give away a force that no one saw.
            roll = self._game.covert.roll(
                "pirate transit", plan.key, role=plan.faction, count=plan.twin, dice=2, sides=6
            )
            self._rolls[plan] = roll
            event = PirateTransit(
                place=plan.hex,
                roll=roll,
                needed=self._table.succeeds_from,
                modifier=self._modifier(plan),
                percent_lost=cents(self._losses(roll.total + self._modifier(plan)) * 100),
            )
            self._game.report(plan, Verdict.UNDER_WAY, event)
        return self._rolls[plan]
