"""Building nuclear warheads, and moving them."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from loremaster.core import hexgrid
from loremaster.core.fields import Text, Whole
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import counted
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.orders.base import Expense, PaidOrder, Plan, RepeatableOrder
from loremaster.rulesets.fgc.orders.sites import own_site
from loremaster.rulesets.fgc.orders.unit_work import one_unit
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import MP, RP, Arm, Facility, Mobility, WorldClass


@dataclass(kw_only=True, eq=False)
class WarheadPlan(Plan):
    expense: Expense = Expense.NEW_BUILD
    world: str
    count: int


class Holder(NamedTuple):
    """A stockpile or a unit."""

    id: str
    name: str
    hex: str
    warheads: int
    unit: Unit | None = None


@dataclass(kw_only=True, eq=False)
class ArmPlan(Plan):
    expense: Expense = Expense.MOVEMENT
    source: Holder
    to: Holder
    count: int


def _require_allowed(desk: Desk, field: str) -> None:
    if not desk.rules.options.nuclear_weapons:
        raise RefusalError("This campaign has no nuclear weapons.", field)


def is_arsenal(faction: str, world: World) -> bool:
    """Where warheads can be built."""
    prestigious = any(each.kind == Facility.PF and not each.guest for each in world.improvements)
    return world.owner == faction and (prestigious or world.status.capital)


def can_carry(rules: Rules, unit: Unit) -> bool:
    regiment = unit.arm == Arm.GROUND and (
        unit.formation or unit.full_fp >= rules.nuclear.regiment_fp
    )
    return unit.in_line and bool(regiment or (unit.arm.in_space and unit.mobility.jumps))


class Warheads(RepeatableOrder):
    """Build nuclear warheads: one a turn, or one for each of your prestigious facilities."""

    verb = "warheads"
    example = "- warheads: 1\n  at: New Avalon"

    warheads: Annotated[Whole, Field(ge=1)]
    """How many."""
    at: Text
    """A capital of yours, or a world with a prestigious facility. They are stockpiled there."""

    def plan(self, desk: Desk) -> WarheadPlan:
        _require_allowed(desk, "warheads")
        world, most = own_site(desk, self.at, "at"), max(1, desk.working(Facility.PF))
        if not is_arsenal(desk.me, world):
            raise RefusalError(
                f"{world.name} is no capital, and has no prestigious facility.", "at"
            )
        if self.warheads > most:
            raise RefusalError(f"You can build {most} a turn.", "warheads")
        return WarheadPlan(
            order=self,
            faction=desk.me,
            key="warheads",
            summary=f"Build {counted(self.warheads, 'nuclear warhead')} at {world.name}",
            rule="fgc.nuke.build",
            cost={RP: desk.rules.nuclear.price * self.warheads},
            claims={"warheads": "your one batch of warheads a turn"},
            pinned=self.model_copy(update={"at": world.id}),
            world=world.id,
            count=self.warheads,
        )


class ArmWith(PaidOrder):
    """Move warheads between stockpiles and units, before anything else moves."""

    verb = "arm"
    example = "- arm: FSS Intrepid\n  from: New Avalon\n  count: 2"

    arm: Text
    """A regiment, a unit in a formation, a flotilla or a WarShip; or a world to keep them."""
    from_: Text
    """The world or the unit that has them."""
    count: Annotated[Whole, Field(ge=1)] = 1
    """How many."""

    def plan(self, desk: Desk) -> ArmPlan:
        _require_allowed(desk, "arm")
        to, source = together(
            lambda: _holder(desk, self.arm, "arm"), lambda: _holder(desk, self.from_, "from")
        )
        if source.warheads < self.count or source.id == to.id:
            raise RefusalError(f"{source.name} has {source.warheads} to send elsewhere.", "from")
        hexes, most = (
            hexgrid.distance(source.hex, to.hex),
            desk.rules.movement.range[Mobility.TRANSPORTED],
        )
        if hexes > most or (hexes and any(map(desk.blockaded, (source.hex, to.hex)))):
            raise RefusalError(
                f"Warheads go {most} hexes a turn, and not through a blockade.", "arm"
            )
        return ArmPlan(
            order=self,
            faction=desk.me,
            key=f"arm {to.id} from {source.id}",
            summary=f"Send {counted(self.count, 'warhead')} from {source.name} to {to.name}",
            rule="fgc.nuke.carry",
            cost={MP: desk.rules.nuclear.mp_per_hex * hexes * self.count},
            claims=self._check_room(desk, to),
            source=source,
            to=to,
            count=self.count,
        )

    def _check_room(self, desk: Desk, to: Holder) -> dict[str, str]:
        """The limit is on the whole formation (r.unit-size)."""
        if not (unit := to.unit):
            world = desk.worlds[to.id]
            if not (is_arsenal(desk.me, world) or world.status == WorldClass.ZONE):
                message = "Only a capital, a homeworld zone or a prestigious facility keeps them."
                raise RefusalError(message, "arm")
            return {}
        if not can_carry(desk.rules, unit):
            raise RefusalError(f"{unit.name} is no regiment, flotilla or WarShip.", "arm")
        group, most = unit.formation or unit.name, desk.rules.nuclear.most_carried
        kin = (
            u for u in desk.own.units.values() if u is unit or "" != u.formation == unit.formation
        )
        if (carried := sum(each.warheads for each in kin)) + self.count > most:
            raise RefusalError(f"{group} can carry {most} warheads, and has {carried}.", "count")
        return {f"warheads {unit.formation or unit.id}": f"the magazines of {group}"}


def _holder(desk: Desk, text: str, field: str) -> Holder:
    try:
        unit = one_unit(desk, text, field)
    except RefusalError:
        with suppress(RefusalError):
            if (world := desk.world(text, field)).owner == desk.me:
                return Holder(world.id, world.name, world.hex, desk.own.warheads.get(world.id, 0))
        raise
    return Holder(unit.id, unit.name, unit.hex, unit.warheads, unit)
