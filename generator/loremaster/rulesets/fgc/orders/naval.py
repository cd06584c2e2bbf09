"""Attacks in space that are more than a battle."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import CENT, show, total
from loremaster.core.fields import Switch, Text
from loremaster.core.lookups import RefusalError
from loremaster.rulesets.fgc.arms import has_space_fp, has_warships
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import RepeatableOrder
from loremaster.rulesets.fgc.orders.choices import legal, unit_spelling
from loremaster.rulesets.fgc.orders.march import force_name
from loremaster.rulesets.fgc.orders.strike import (
    Aim,
    StrikeOrder,
    StrikePlan,
    enemy_world,
    openings,
)
from loremaster.rulesets.fgc.state import Unit
from loremaster.rulesets.fgc.words import Objective, Operation


def _charted_hex(desk: Desk, text: str, field: str) -> str:
    hex_id, _ = desk.place(text, field)
    if all(world.hidden for world in desk.worlds_in(hex_id)):
        raise RefusalError(f"There is no known world in hex {hex_id}.", field)
    return hex_id


def _require_fleet(units: Sequence[Unit]) -> None:
    if slow := [unit for unit in units if not unit.mobility.jumps]:
        raise RefusalError(
            f"This takes units that can jump, which {force_name(slow)} cannot.", "with"
        )
    _require_craft(units)


def _require_craft(units: Sequence[Unit]) -> None:
    if not has_space_fp(units):
        raise RefusalError("This needs fighters, DropShips or ships. Add some.", "with")


def _require_raid_size(desk: Desk, units: Sequence[Unit], least: Decimal) -> None:
    strength, most = total(map(desk.rules.strength, units)), desk.rules.combat.raid_limit
    if not least <= strength <= most:
        raise RefusalError(
            f"This is a raid, of {show(least)} to {show(most)} FP, and the force has "
            f"{show(strength)}, counting skill.",
            "with",
        )


def _sorties(
    desk: Desk, suits: Callable[[Unit], bool] = lambda _: True
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for unit, world in openings(desk, lambda unit: unit.arm.in_space and suits(unit)):
        if world.owner:
            yield desk.spelling(world), (unit_spelling(desk, unit),)


class Recon(StrikeOrder, RepeatableOrder):
    """Jump in at a pirate point, and if that works learn every force in the hex."""

    verb = "recon"
    operation = Operation.RAID
    example = "- recon: Tikonov\n  with: FSS Argus"

    recon: Text
    """A hex, or a world in it."""

    @property
    def _by_pirate_point(self) -> bool:
        return True

    def _aim(self, desk: Desk) -> Aim:
        hex_id, _ = desk.place(self.recon, "recon")
        return Aim(f"Naval recon of hex {hex_id}", hex_id, None, objective=Objective.NAVAL_RECON)

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        _require_fleet(units)
        _require_raid_size(desk, units, desk.rules.movement.recon_minimum)
        return []

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        sorties = _sorties(desk, lambda unit: unit.mobility.jumps)
        return legal(desk, (cls(recon=at, with_=force) for at, force in sorties))


class Strike(StrikeOrder):
    """Pounce from a pirate point on one formation that another force's naval recon has found."""

    verb = "strike"
    operation = Operation.RAID
    example = "- strike: Tikonov\n  with: FSS Intrepid\n  target: CCS Xizang"

    strike: Text
    """A hex, or a world in it, that you or an ally scouted last turn or scout this turn."""
    target: Text
    """The name of the enemy unit or formation in space there."""

    @property
    def _by_pirate_point(self) -> bool:
        return True

    def _aim(self, desk: Desk) -> Aim:
        hex_id, _ = desk.place(self.strike, "strike")
        words = f"Strike “{self.target}” in hex {hex_id}"
        return Aim(words, hex_id, None, objective=Objective.PLANNED_STRIKE, formation=self.target)

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        _require_fleet(units)
        _require_raid_size(desk, units, CENT)
        ids = {unit.id for unit in units}
        if any(each.hex == aim.hex and ids.isdisjoint(each.units) for each in desk.own.surveys):
            return []
        return ["It will be called off unless another force's naval recon there succeeds."]


class Blockade(StrikeOrder):
    """Win a hex's space, then seal it and freeze its RP until the force leaves or is destroyed."""

    verb = "blockade"
    operation = Operation.BATTLE
    example = "- blockade: Tikonov\n  with: FSS Intrepid"

    blockade: Text
    """A hex, or a world in it. To lift a blockade, `move` its units, even to the same hex."""

    def _aim(self, desk: Desk) -> Aim:
        hex_id = _charted_hex(desk, self.blockade, "blockade")
        return Aim(f"Blockade hex {hex_id}", hex_id, None, objective=Objective.BLOCKADE)

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        _require_craft(units)
        return []

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return legal(desk, (cls(blockade=at, with_=force) for at, force in _sorties(desk)))


class Disrupt(StrikeOrder, RepeatableOrder):
    """Prey on a hex's merchants. It rarely works, and more rarely brings on a fight."""

    verb = "disrupt"
    operation = Operation.BATTLE
    example = "- disrupt: Tikonov\n  with: FSS Argus"

    disrupt: Text
    """A hex, or a world in it."""

    def _aim(self, desk: Desk) -> Aim:
        hex_id = _charted_hex(desk, self.disrupt, "disrupt")
        if all(map(desk.is_friend, desk.view.hexes[hex_id].owners)):
            raise RefusalError(f"No rival holds a world in hex {hex_id}.", "disrupt")
        return Aim(f"Disrupt commerce in hex {hex_id}", hex_id, None, objective=Objective.COMMERCE)

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        _require_craft(units)
        return []

    def plan(self, desk: Desk) -> StrikePlan:
        plan = super().plan(desk)
        plan.claims[f"disrupt {plan.hex}"] = f"your one try at the commerce of hex {plan.hex}"
        return plan

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return legal(desk, (cls(disrupt=at, with_=force) for at, force in _sorties(desk)))


class Bombard(StrikeOrder):
    """Beat a world's interdiction, then lay it waste from orbit. It can never be disguised."""

    verb = "bombard"
    operation = Operation.BATTLE
    example = "- bombard: Tikonov\n  with: FSS Intrepid"

    bombard: Text
    """The world."""
    hpg: Switch = False
    """Destroy its HPG too."""

    def _aim(self, desk: Desk) -> Aim:
        world = enemy_world(desk, self.bombard, "bombard")
        words = f"Bombard {desk.label(world.hex, world.id)}"
        return Aim(words, world.hex, world.id, objective=Objective.BOMBARDMENT, hpg=self.hpg)

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        if not has_warships(units):
            raise RefusalError("Only WarShips can bombard a world.", "with")
        return []

    def plan(self, desk: Desk) -> StrikePlan:
        plan = super().plan(desk)
        where = desk.label(plan.hex, plan.world)
        plan.claims[f"bombard {plan.world}"] = f"your one bombardment this turn of {where}"
        return plan

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        sorties = _sorties(desk, lambda unit: unit.mobility.warship)
        return legal(desk, (cls(bombard=at, with_=force) for at, force in sorties))
