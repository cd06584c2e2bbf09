"""Entering a hex by a pirate point (fgc.move.pirate)."""

from loremaster.core.amounts import ZERO, cents
from loremaster.core.dice import Roll
from loremaster.core.events import Verdict
from loremaster.rulesets.fgc.combat.losses import lose_share
from loremaster.rulesets.fgc.events.movement import Ending, PirateTransit
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.orders.march import MarchPlan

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
        total = self._roll(force.plan).total
        force.unseen = total >= self._table.succeeds_from
        share = self._table.misjump_losses.get(total, ZERO)
        reason = f"Misjump into hex {force.hex}"
        if share == 1:
            for unit in force.units:
                self._game.remove_unit(unit, reason, RULE)
        elif share:
            lose_share(self._game, force.units, share, reason, RULE)
        if not force.units:
            force.halted = Ending.MISJUMPED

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
                percent_lost=cents(self._table.misjump_losses.get(roll.total, ZERO) * 100),
            )
            self._game.report(plan, Verdict.UNDER_WAY, event)
        return self._rolls[plan]
