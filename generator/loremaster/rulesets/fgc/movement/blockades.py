"""Forces that meet a blockade (fgc.order.blockade, fgc.order.blockade-running)."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal

from loremaster.core.amounts import ZERO, percent_of
from loremaster.rulesets.fgc.combat.exchange import rounded
from loremaster.rulesets.fgc.combat.harm import skirmish
from loremaster.rulesets.fgc.events.movement import BlockadeRun, Ending
from loremaster.rulesets.fgc.game import Game
from loremaster.rulesets.fgc.movement.encounters import Pickets
from loremaster.rulesets.fgc.movement.force import Force
from loremaster.rulesets.fgc.movement.pirate import PiratePoints
from loremaster.rulesets.fgc.navy.cordon import blockade_force
from loremaster.rulesets.fgc.orders.strike import StrikePlan
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Objective

RULE = "fgc.order.blockade-running"


class Cordons:
    def __init__(self, game: Game, pickets: Pickets, pirate_points: PiratePoints) -> None:
        self._game, self._pickets, self._pirate_points = game, pickets, pirate_points

    def let_out(self, forces: Sequence[Force], step: int) -> None:
        """Before a step. Those that cannot pass stop where they are (r.blockade-run)."""
        barred = [force for force in forces if self._bars(force, force.hex)]
        pirates = [
            force
            for force in barred
            if force.plan.pirate and force.column.arrives and not force.steps
        ]
        self._attack([f for f in pirates if not self._pirate_points.succeeds(f.plan)], step)
        self._run((force, force.hex) for force in barred if force not in pirates)
        ahead = ((force, force.column.route[force.steps + 1]) for force in forces if force.moving)
        self._run(
            (force, hex_id)
            for force, hex_id in ahead
            if self._bars(force, hex_id) and not _enters_anyway(force)
        )

    def catch(self, forces: Sequence[Force], step: int) -> None:
        """After a step: those whose pirate transit failed, or whose cover was just blown."""
        self._attack(
            [
                force
                for force in forces
                if (force.found_in == force.hex or (force.plan.pirate and force.arrived))
                and not (force.halted or force.unseen)
                and self._bars(force, force.hex)
            ],
            step,
        )

    def _attack(self, forces: Sequence[Force], step: int) -> None:
        self._pickets.engage(forces, step, blockade=True)

    def _bars(self, force: Force, hex_id: str) -> bool:
        if force.hidden or hex_id in force.past:
            return False
        return bool(blockade_force(self._game.state, hex_id, force.faction))

    def _run(self, meetings: Iterable[tuple[Force, str]]) -> None:
        """A faction's runners roll as one. All are shot at by the blockade as it stood."""
        game = self._game
        runs: dict[tuple[str, str], list[Force]] = defaultdict(list)
        for force, hex_id in meetings:
            if force.plan.runs_blockade:
                runs[hex_id, force.faction].append(force)
            else:
                force.halted = Ending.BLOCKADED
        hits = [hit for key, forces in sorted(runs.items()) for hit in self._roll(*key, forces)]
        for units, damage, hex_id in sorted(hits, key=lambda hit: hit[1]):
            skirmish(game, units, damage, hex_id, f"Lost at the blockade of hex {hex_id}", RULE)
        for force in (force for forces in runs.values() for force in forces if not force.units):
            force.halted = Ending.DESTROYED

    def _roll(
        self, hex_id: str, faction: str, forces: Sequence[Force]
    ) -> list[tuple[list[Unit], Decimal, str]]:
        game, table = self._game, self._game.rules.navy.blockade
        wall = blockade_force(game.state, hex_id, faction)
        runners = [unit for force in forces for unit in force.units]
        roll = game.throw("blockade run", hex_id, faction)
        through, caught = roll.total >= table.through_from, roll.total <= table.caught_to
        rolls, dealt = [], [ZERO, ZERO]
        if caught:
            rolls = [
                game.throw("blockader damage", hex_id, faction),
                game.throw("runner damage", hex_id, faction, dice=1),
            ]
            armed = [unit for unit in runners if not (unit.cargo or unit.hulk)]
            dealt = [
                rounded(
                    game.rules, percent_of(game.strength(units), table.percent_per_pip * r.total)
                )
                for units, r in zip((wall, armed), rolls, strict=True)
            ]
        event = BlockadeRun(
            place=hex_id,
            runner=forces[0].shown,
            roll=roll.model_copy(update={"role": ""}),
            through=through,
            caught=caught,
            damage_to_runner=dealt[0],
            damage_to_blockade=dealt[1],
            damage_rolls=tuple(each.model_copy(update={"role": ""}) for each in rolls),
        )
        for party in sorted({faction, *(unit.faction for unit in wall)}):
            game.journal.tell(party, event)
        for force in forces:
            force.past.add(hex_id)
            force.halted = None if through else Ending.BLOCKADED
        return [(runners, dealt[0], hex_id), (wall, dealt[1], hex_id)] if caught else []


def _enters_anyway(force: Force) -> bool:
    """By a pirate point, or to fight the blockaders."""
    plan = force.plan
    last = force.column.arrives and force.steps == len(force.column.route) - 2
    return last and (plan.pirate or (isinstance(plan, StrikePlan) and _seeks_battle(plan)))


def _seeks_battle(plan: StrikePlan) -> bool:
    return plan.world is None and plan.aim.objective != Objective.COMMERCE
