"""A small force that strikes a world and leaves."""

from collections.abc import Iterator, Sequence
from typing import Self

from loremaster.core.amounts import show, total
from loremaster.core.fields import Switch, Text
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import listing
from loremaster.rulesets.fgc.arms import can_reach_surface, has_ground_fp, has_space_fp
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import RepeatableOrder
from loremaster.rulesets.fgc.orders.choices import legal, unit_spelling
from loremaster.rulesets.fgc.orders.strike import (
    Aim,
    Purpose,
    StrikeOrder,
    StrikePlan,
    enemy_world,
    openings,
)
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import Facility, Operation


class Raid(StrikeOrder, RepeatableOrder):
    """Strike a world with a small force, to steal RP, scout or wreck something, then leave."""

    verb = "raid"
    operation = Operation.RAID
    example = "- raid: Tikonov\n  with: 1st Kathil Uhlans\n  for: resources"

    raid: Text
    """The world to raid. You can raid each world once a turn."""
    for_: Purpose | None = None
    """`resources`, `recon` or `destroy`. If left out: `destroy` with a target, else `resources`."""
    target: Facility | None = None
    """The improvement to destroy, such as `military factory`."""
    pirate: Switch = False
    """Enter by a pirate point: past the air defence if it works, but at the risk of a misjump."""

    def plan(self, desk: Desk) -> StrikePlan:
        plan = super().plan(desk)
        where = desk.label(plan.hex, plan.world)
        plan.claims[f"raid {plan.world}"] = f"your one raid this turn on {where}"
        return plan

    def _aim(self, desk: Desk) -> Aim:
        world = enemy_world(desk, self.raid, "raid")
        where = desk.label(world.hex, world.id)
        purpose = self.for_ or (Purpose.DESTROY if self.target else Purpose.RESOURCES)
        if purpose == Purpose.DESTROY:
            facility = self._facility(world)
            words = f"Raid {where} to destroy its {facility}"
            return Aim(words, world.hex, world.id, purpose, facility)
        if self.target:
            raise RefusalError(f"A raid for {purpose} has no “target”. Remove it.", "target")
        if purpose == Purpose.RESOURCES and not world.owner:
            raise RefusalError(
                f"No one holds {world.name}, so there is nothing to steal. Use “invade”.", "raid"
            )
        return Aim(f"Raid {where} for {purpose}", world.hex, world.id, purpose)

    def _facility(self, world: World) -> Facility:
        kinds = sorted({improvement.kind for improvement in world.improvements})
        if not kinds:
            raise RefusalError(f"{world.name} has no improvement to destroy.", "raid")
        if self.target in kinds or (not self.target and len(kinds) == 1):
            return self.target or kinds[0]
        fault = f"{world.name} has no {self.target}" if self.target else "Say what to destroy"
        choices = listing([f"“{kind}”" for kind in kinds], "or")
        raise RefusalError(f"{fault}. Set “target” to {choices}.", "target")

    def _check_force(self, desk: Desk, aim: Aim, units: Sequence[Unit]) -> list[str]:
        together(lambda: _check_size(desk, aim, units), lambda: _check_arms(desk, aim, units))
        return []

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        rules = desk.rules
        candidates = (
            cls(raid=desk.spelling(world), with_=(unit_spelling(desk, unit),), for_=purpose)
            for purpose in Purpose
            for unit, world in openings(
                desk, lambda u: rules.strength(u) <= rules.combat.raid_limit
            )
        )
        return legal(desk, candidates)


def _check_size(desk: Desk, aim: Aim, units: Sequence[Unit]) -> None:
    rules = desk.rules
    strength = total(rules.strength(unit) for unit in units)
    has = f"this force has {show(strength)}, counting skill"
    if strength > rules.combat.raid_limit:
        raise RefusalError(
            f"A raid is at most {show(rules.combat.raid_limit)} FP, and {has}. "
            "Send less, or use “attack”.",
            "with",
        )
    if aim.facility:
        least, what = rules.combat.destroy_raid_minimum[aim.facility], f"on its {aim.facility}"
        if strength < least:
            raise RefusalError(f"A raid {what} needs {show(least)} FP, and {has}.", "with")
    if aim.purpose == Purpose.RECON and strength < (least := rules.movement.recon_minimum):
        raise RefusalError(f"A recon raid needs {show(least)} FP, and {has}.", "with")


def _check_arms(desk: Desk, aim: Aim, units: Sequence[Unit]) -> None:
    assert aim.purpose
    station = desk.worlds[aim.world or ""].station
    if fault := unfit_to_raid(desk.rules, aim.purpose, aim.facility, units, station):
        raise RefusalError(fault, "with")


def unfit_to_raid(
    rules: Rules, purpose: Purpose, facility: Facility | None, units: Sequence[Unit], station: bool
) -> str | None:
    """Why none of these units could get to a raid's objective, if none could."""
    if not any(unit.fp for unit in units):
        return "A force of 0 FP cannot raid. Add a unit that can fight."
    if station:
        fit = has_space_fp(units) or has_ground_fp(units, station=True)
        return None if fit else "Only space forces or marines can raid a space station."
    if facility:
        in_space = facility in rules.movement.space_targets
        if has_space_fp(units) if in_space else has_ground_fp(units):
            return None
        arm = "space" if in_space else "ground"
        return f"Only {arm} forces can destroy its {facility}. Add some."
    if can_reach_surface(units) or (purpose == Purpose.RECON and has_space_fp(units)):
        return None
    if purpose == Purpose.RECON:
        return "Marines cannot scout by themselves. Add ground troops, fighters or ships."
    return (
        "Neither WarShips nor marines can fight on a planet, so this force could steal nothing. "
        "Add ground troops, fighters or DropShips."
    )
