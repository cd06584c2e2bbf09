"""Ordering new units."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Self

from pydantic import Field

from loremaster.core.amounts import CENT, ZERO, cents, show
from loremaster.core.fields import Quantity, Text, Whole
from loremaster.core.lookups import RefusalError, together
from loremaster.core.names import fold, listing
from loremaster.rulesets.fgc import projects
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.development.designs import design_named, guarded_class, known_designs
from loremaster.rulesets.fgc.economy.catalogue import Design, find_design
from loremaster.rulesets.fgc.economy.naming import names_in_use
from loremaster.rulesets.fgc.economy.plants import is_captured, working_plants
from loremaster.rulesets.fgc.movement.pools import class_among
from loremaster.rulesets.fgc.orders.base import Expense, RepeatableOrder
from loremaster.rulesets.fgc.orders.build_plan import BuildPlan
from loremaster.rulesets.fgc.orders.organisation import require_usable
from loremaster.rulesets.fgc.orders.sites import hosted_site, open_sites
from loremaster.rulesets.fgc.orders.tooling import tooling_for
from loremaster.rulesets.fgc.rules.forces import Level
from loremaster.rulesets.fgc.rules.works import Yardship
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import Facility, Mobility, Tech


class Build(RepeatableOrder):
    """Build a unit. What you cannot pay for this turn is finished in later turns."""

    verb = "build"
    example = (
        "- build: heavy mech company\n  count: 3\n  at: New Avalon\n"
        "- build: aerospace wing\n  fp: 2\n  at: Kathil"
    )

    build: Text
    """A formation, such as `heavy mech company`, `clan light armor star` or `introductory medium
    armor company`. Or, with `fp` or `bv`: `aerospace wing`, `DropShip squadron`, `JumpShip
    flotilla`, `WarShip`, `space defences` or `ground defences`."""
    count: Annotated[Whole, Field(ge=1, le=100)] = 1
    """How many of them make up the unit."""
    fp: Quantity | None = None
    """The size of each, for fighters, ships and defences."""
    bv: Quantity | None = None
    """Or the battle value of each: 15000 BV make 1 FP."""
    collars: Annotated[Whole, Field(ge=0)] = 0
    """The docking collars on each WarShip."""
    class_: Text | None = None
    """A WarShip's class. A yardship or a great transport takes a design that you know."""
    shuttles: Annotated[Whole, Field(ge=0)] = 0
    """Assault shuttles among its FP, for boarding: one to each FP at most."""
    at: Text
    """A world of yours with a military factory; or with a shipyard, for ships and mobile units."""
    name: Text | None = None
    """What to call it. Left out, it is named after the world."""
    formation: Text | None = None
    """The formation that it joins."""
    movement: Mobility | None = None
    """Its movement class, if not the usual one. Mobile costs 6 times as much, and LFB 10 times."""

    def plan(self, desk: Desk) -> BuildPlan:
        design, world, *_ = together(
            lambda: find_design(desk.rules.forces, self.build),
            lambda: hosted_site(desk, self.at, "at"),
            lambda: require_usable(self.name, "name") if self.name else None,
            lambda: require_usable(self.formation, "formation") if self.formation else None,
        )
        mobility, size = together(lambda: self._mobility(design), lambda: self._size(desk, design))
        level, captured, pools = tooling_for(desk, world, design, mobility)
        each = size or design.values[level] or Decimal(0)
        step, _ = together(
            lambda: self._step(design, each), lambda: self._check_collars(desk, mobility, each)
        )
        in_pieces = mobility.warship or not design.rated
        fp = cents(each * self.count)
        yardship = self._check_class(desk, mobility, each)
        if self.shuttles > (int(fp) if design.arm.in_space else 0):
            raise RefusalError("Only space forces carry shuttles, one to each FP.", "shuttles")
        rates = desk.rules.economy.price_per_fp
        # r.yardship: the yard is priced as plain WarShip FP, and adds none.
        yard = self.count * yardship.extra * rates[Mobility.WARSHIP] if yardship else ZERO
        build = projects.Build(
            world=world.id,
            type=type_name(design, level, desk.own.tech),
            title=design.title,
            name=self.name or "",
            formation=self.formation or "",
            arm=design.arm,
            mobility=mobility,
            tech=level.tech,
            count=self.count if in_pieces else 0,
            collars=self.collars,
            fp=fp,
            step=step if in_pieces else CENT,
            design=self.class_ or "",
            yard=yardship.yard if yardship else ZERO,
            shuttles=self.shuttles,
            price=cents(fp * rates[mobility] + yard),
            captured=captured,
            priority=self.priority,
        )
        unusual = "" if mobility == design.movement[0] and not mobility.lfb else f" ({mobility})"
        what = f"{level} {design.name} {mobility} {build.count} {show(fp)} {self.collars}"
        return BuildPlan(
            order=self,
            faction=desk.me,
            key=f"build {what} at {world.id}",
            summary=f"Build {build.label}{unusual} at {world.name}",
            rule="fgc.build.cost",
            expense=Expense.NEW_BUILD,
            warnings=list(self._warnings(desk, world, build)),
            pinned=self.model_copy(update={"at": world.id}),
            build=build,
            pools=pools,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        formation = "binary" if desk.own.tech == Tech.CLAN else "company"
        for world in open_sites(desk):
            plants = working_plants(desk, world)
            kinds = {plant.kind for plant in plants if not is_captured(plant, desk.own.tech)}
            if Facility.MF in kinds:
                yield cls(build=f"heavy mech {formation}", at=desk.spelling(world))
            if kinds:
                yield cls(build="aerospace wing", fp=Decimal(1), at=desk.spelling(world))

    def _mobility(self, design: Design) -> Mobility:
        if self.movement is None or self.movement in design.movement:
            return self.movement or design.movement[0]
        allowed = listing([f"“{each}”" for each in design.movement], "or")
        raise RefusalError(f"The movement of this {design.name} can be {allowed}.", "movement")

    def _size(self, desk: Desk, design: Design) -> Decimal | None:
        """The FP of each, where the order must give it."""
        given = [field for field in ("fp", "bv") if getattr(self, field) is not None]
        if not design.rated:
            if given:
                message = f"Each {design.name} has a fixed FP. Use “count” for a larger unit."
                raise RefusalError(message, given[0])
            return None
        if len(given) != 1:
            message = f"Give the size of the {design.name} once, as “fp: 2” or as “bv: 30000”."
            raise RefusalError(message, given[-1] if given else "build")
        size = cents(self.bv / desk.rules.forces.bv_per_fp) if self.bv else self.fp
        if not size:
            raise RefusalError("That comes to no FP at all. Give a larger size.", given[0])
        return size

    def _step(self, design: Design, each: Decimal) -> Decimal:
        """FP are kept to a hundredth, and rounding would make some counts a better buy."""
        if each == cents(each):
            return each or CENT
        if self.count % 2:
            raise RefusalError(
                f"Each {design.name} of this kind is {show(each)} FP, so they are built in pairs. "
                f"Write “count: {self.count + 1}”.",
                "count",
            )
        return max(CENT, cents(2 * each))

    def _check_class(self, desk: Desk, mobility: Mobility, each: Decimal) -> Yardship | None:
        if not self.class_:
            return None
        if not mobility.warship:
            raise RefusalError("Only a WarShip has a class. Leave this out.", "class")
        works, name = desk.rules.works, guarded_class(desk.rules, self.class_)
        great = class_among(self.class_, desk.rules.movement.cyclical_pool.special_warships)
        for needed in filter(None, (name, great)):
            if not design_named(known_designs(desk), needed):
                message = f"You do not know the {needed} design. Get its plans first."
                raise RefusalError(message, "class")
        if great and each < works.least_great_transport:
            message = f"A {great} has at least {show(works.least_great_transport)} FP."
            raise RefusalError(message, "bv" if self.bv else "fp")
        return works.yardships.get(name or "")

    def _check_collars(self, desk: Desk, mobility: Mobility, each: Decimal) -> None:
        if self.collars and not mobility.warship:
            raise RefusalError("Only a WarShip has docking collars. Leave this out.", "collars")
        most = int(each * desk.rules.forces.collars_per_fp)
        if self.collars > most:
            message = f"The most collars on a WarShip of {show(each)} FP is {most}."
            raise RefusalError(message, "collars")

    def _warnings(self, desk: Desk, world: World, build: projects.Build) -> Iterator[str]:
        if build.captured:
            yield (
                f"This uses a captured plant at {world.name}, which then runs out of parts "
                "until you retool it."
            )
        if not build.fp:
            yield "This unit has no FP, so it cannot invade, hold or contest a world."
        if self.name and not self.repeat and fold(self.name) in names_in_use(desk.own):
            yield (
                f"You already have a unit or formation called “{self.name}”, so a number will be "
                "added to this one's name."
            )


def type_name(design: Design, level: Level, own: Tech) -> str:
    """The level is named only where it is not what the faction would get anyway."""
    usual = Level.CLAN if own == Tech.CLAN else Level.STANDARD
    prefix = {Level.CLAN: "Clan", Level.STANDARD: "Inner Sphere"}.get(level, level)
    return design.name if level == usual else f"{prefix} {design.name}"
