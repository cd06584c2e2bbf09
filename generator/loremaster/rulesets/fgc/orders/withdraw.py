"""Pulling out of an invasion that has spilled over."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from loremaster.core import hexgrid
from loremaster.core.fields import Switch, Text
from loremaster.core.lookups import RefusalError
from loremaster.core.names import listing
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import FgcOrder, Plan
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import Mobility


@dataclass(kw_only=True, eq=False)
class WithdrawPlan(Plan):
    world: str
    units: frozenset[str]
    refuge: str | None
    surrenders: bool


class Withdraw(FgcOrder):
    """Pull all your units out of an unfinished invasion, as attacker or defender. It is free."""

    verb = "withdraw"
    example = "- withdraw: Tikonov\n  to: Kathil"

    withdraw: Text
    """The world that is being fought over."""
    to: Text | None = None
    """A friendly world or hex next door. Left out, your `retreat_to` standing order chooses."""
    surrender: Switch = False
    """Give up instead. Tell the GM of any terms that you have agreed with the enemy."""

    def plan(self, desk: Desk) -> WithdrawPlan:
        world = desk.world(self.withdraw, "withdraw")
        units = [unit for unit in desk.own.units.values() if unit.engaged == world.id]
        if not units:
            fronts = [desk.spelling(each) for each in _fronts(desk)]
            hint = f"You can withdraw from {listing(fronts, 'or')}." if fronts else "Use `move`."
            raise RefusalError(
                f"None of your units is tied down in an invasion of {world.name}. {hint}",
                "withdraw",
            )
        refuge = self._refuge(desk, world)
        where = desk.label(world.hex, world.id)
        warnings = []
        if static := sorted(unit.name for unit in units if unit.mobility == Mobility.STATIC):
            warnings.append(f"{listing(static)} cannot move, and may have to surrender.")
        if any(unit.world == world.id for unit in units) and not _refuges(desk, world):
            warnings.append(
                f"No friendly, uncontested hex is next to {world.name}. Your troops will fight on "
                "unless you hold its orbit, or another world in its hex can take them."
            )
        return WithdrawPlan(
            order=self,
            faction=desk.me,
            key=f"withdraw {world.id}",
            summary=f"{'Surrender at' if self.surrender else 'Withdraw from'} {where}",
            rule="fgc.combat.spill-over",
            claims={f"withdraw {world.id}": f"the force at {where}"},
            warnings=[] if self.surrender else warnings,
            surrenders=self.surrender,
            world=world.id,
            units=frozenset(unit.id for unit in units),
            refuge=refuge,
        )

    def _refuge(self, desk: Desk, world: World) -> str | None:
        if self.to is None:
            return None
        hex_id, named = desk.place(self.to, "to")
        legal = _refuges(desk, world)
        if any(each is named or (not named and each.hex == hex_id) for each in legal):
            return desk.spelling(named) if named else hex_id
        names = sorted(desk.spelling(each) for each in legal)
        hint = f"Choose {listing(names, 'or')}." if names else "There is none: leave `to` out."
        raise RefusalError(
            f"A retreat goes to a friendly, uncontested hex next to {world.name}. {hint}", "to"
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        return (cls(withdraw=desk.spelling(world)) for world in _fronts(desk))


def _refuges(desk: Desk, world: World) -> list[World]:
    return [
        each
        for near in hexgrid.neighbours(world.hex)
        if near in desk.view.hexes and not desk.view.hexes[near].contested
        for each in desk.view.hexes[near].worlds.values()
        if each.owner in (desk.me, *desk.view.allies)
    ]


def _fronts(desk: Desk) -> list[World]:
    engaged = {unit.engaged for unit in desk.own.units.values() if unit.engaged}
    return [desk.worlds[world] for world in sorted(engaged) if world in desk.worlds]
