"""Orders that add factories and lines, or make a factory larger or different."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from loremaster.core.amounts import ZERO, percent_of, show, total
from loremaster.core.fields import Quantity, Text, Texts
from loremaster.core.lookups import RefusalError
from loremaster.core.names import counted, fold, listing
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.designs import Design, line_price, plant_for
from loremaster.rulesets.total_war.industry.gates import line_bar, new_design, require, shell_bar
from loremaster.rulesets.total_war.industry.lines import own_lines
from loremaster.rulesets.total_war.industry.order_research import LAB, plan_lab
from loremaster.rulesets.total_war.industry.plant import Factory, Plant
from loremaster.rulesets.total_war.industry.sites import (
    claim_factory,
    find_factory,
    held_factories,
    read_plant,
    room_quota,
)
from loremaster.rulesets.total_war.orders.base import PaidOrder, Plan
from loremaster.rulesets.total_war.rules.book import Rules
from loremaster.rulesets.total_war.words import CREDITS, Spot
from loremaster.rulesets.total_war.worlds import World

BUILD = "tw.factory.build"


@dataclass(kw_only=True, eq=False)
class SitePlan(Plan):
    """Work on a world's factories, and the lines that are built with it."""

    world: str
    kind: Plant
    lines: list[Design]


@dataclass(kw_only=True, eq=False)
class FactoryPlan(SitePlan):
    partner: str | None
    whole: Decimal
    """The price that it and any partner must meet between them."""


@dataclass(kw_only=True, eq=False)
class LinePlan(SitePlan):
    pass


@dataclass(kw_only=True, eq=False)
class UpgradePlan(SitePlan):
    factory: str


@dataclass(kw_only=True, eq=False)
class ConvertPlan(SitePlan):
    factory: str


class Construct(PaidOrder):
    """Start a factory, a line or a lab in a production turn. It works from the next one."""

    verb = "construct"
    example = (
        "- construct: ground factory\n  at: Kathil\n  lines: heavy mech\n"
        "- construct: union line\n  at: Kathil\n- construct: lab"
    )

    construct_: Text
    """`lab`; a line, as `heavy mech line`; or a factory: ground, fighter, dropship, jumpship or
    warship."""
    at: Text | None = None
    """The world. A lab is always on your home world."""
    lines: Texts = ()
    """What to build in a new factory at the same time."""
    with_: Text | None = None
    """An ally who gives the same order, for a factory on your world or on theirs."""
    paying: Quantity | None = None
    """Your part of a shared price. Without it, the guest pays all and the world's owner nothing."""

    def plan(self, desk: Desk) -> Plan:
        desk.require_production_turn("construct")
        kind = read_plant(self.construct_)
        if not kind and (self.lines or self.with_):
            raise RefusalError("“lines” and “with” go only with a new factory.", "construct")
        if self.paying is not None and not self.with_:
            raise RefusalError("Name the ally who pays the rest, with “with”.", "paying")
        if fold(self.construct_) == LAB:
            return plan_lab(self, desk, self.at)
        if fold(self.construct_) in ("factory", "yard", "shipyard"):
            kinds = listing([f"“{each.noun}”" for each in Plant], "or")
            raise RefusalError(f"Say which kind: {kinds}.", "construct")
        if not self.at:
            raise RefusalError("Say on which world, with “at”.", "construct")
        return self._shell(desk, kind, self.at) if kind else self._line(desk, self.at)

    def _line(self, desk: Desk, at: str) -> Plan:
        design, world = new_design(desk, self.construct_, "construct"), desk.world(at, "at")
        require(line_bar(desk.rules, desk.own, design), "construct")
        kind = plant_for(desk.rules, design)
        if not (quota := room_quota(desk.rules, world, kind, 1)).limit:
            raise RefusalError(
                f"{world.name} has no {kind.noun} with room for a line. To build one with a new, "
                "upgraded or converted factory, list it under “lines” in that order.",
                "at",
            )
        held_factories(desk, at, "at")
        return LinePlan(
            order=self,
            faction=desk.me,
            key=f"line {world.id} {design}",
            summary=f"Construct a line for {design} on {world.name}",
            rule=BUILD,
            cost={CREDITS: line_price(desk.rules, design)},
            quotas=(quota,),
            world=world.id,
            kind=kind,
            lines=[design],
        )

    def _shell(self, desk: Desk, kind: Plant, at: str) -> Plan:
        rules, world = desk.rules, desk.world(at, "at")
        partner = _partner(desk, self.with_) if self.with_ else None
        if not world.owner or world.owner not in (desk.me, partner):
            hint = " Name its owner under “with”." if world.owner in desk.friends else ""
            raise RefusalError(f"{world.name} is not your world.{hint}", "at")
        if world.holder(Spot.FACTORY) != world.owner:
            raise RefusalError(f"An invader holds the factories on {world.name}.", "at")
        lines = _lines(desk, self.lines, kind, min(rules.industry.classes))
        if (obstacle := shell_bar(rules, desk.own, kind, lines)) and not partner:
            raise RefusalError(obstacle, "construct")
        whole = rules.industry.shells[kind] + _price(rules, lines)
        part = ZERO if partner and world.owner == desk.me else whole
        if self.paying is not None and self.paying > whole:
            raise RefusalError(f"The whole price is only {show(whole)} credits.", "paying")
        jointly = f", together with {desk.view.factions[partner].name}" if partner else ""
        return FactoryPlan(
            order=self,
            faction=desk.me,
            key=f"factory {world.id} {kind} {_ids(lines)} {partner}",
            summary=f"Construct a {kind.noun} on {world.name}{_with(lines)}{jointly}",
            rule="tw.factory.allied" if partner else BUILD,
            cost={CREDITS: part if self.paying is None else self.paying},
            claims={f"joint {world.id} {kind}": f"a shared {kind.noun}"} if partner else {},
            warnings=[f"{obstacle} It goes ahead only if your ally can build it."] * bool(obstacle),
            world=world.id,
            kind=kind,
            lines=lines,
            partner=partner,
            whole=whole,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        yield cls(construct_=LAB)
        for world in desk.holdings[:1]:
            yield cls(construct_=Plant.GROUND.noun, at=desk.spelling(world), lines=("medium mech",))
        for line in own_lines(desk):
            yield cls(construct_=f"{line.design} line", at=desk.spelling(line.world))


class Upgrade(PaidOrder):
    """Raise a finished factory one class in a production turn. Its lines go on working."""

    verb = "upgrade"
    example = "- upgrade: Kathil\n  factory: ground\n  lines: [heavy mech, light vehicle]"

    upgrade: Text
    """The world."""
    factory: Text | None = None
    """Its kind, or the id in your report, if the world has several."""
    lines: Texts = ()
    """What to build in it at the same time."""

    def plan(self, desk: Desk) -> Plan:
        rules = desk.rules
        world, id_, factory = _finished(desk, self.upgrade, self.factory, self.verb)
        if not (size := rules.industry.next_class(factory.size)):
            raise RefusalError(f"That {factory.kind.noun} is of the highest class.", "upgrade")
        lines = _lines(desk, self.lines, factory.kind, max(0, size - len(factory.lines)))
        for design in lines:
            require(line_bar(rules, desk.own, design), "lines")
        price = int(percent_of(rules.industry.shells[factory.kind], rules.industry.upgrade))
        in_old_room = max(0, len(lines) - (size - factory.size))
        return UpgradePlan(
            order=self,
            faction=desk.me,
            key=f"upgrade {world.id} {id_} {_ids(lines)}",
            summary=f"Upgrade a {factory.kind.noun} on {world.name} to class {size}{_with(lines)}",
            rule="tw.factory.upgrade",
            cost={CREDITS: price + _price(rules, lines)},
            claims=claim_factory(world, id_),
            quotas=(room_quota(rules, world, factory.kind, in_old_room),) * bool(in_old_room),
            world=world.id,
            kind=factory.kind,
            lines=lines,
            factory=id_,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for world in desk.holdings:
            for id_ in sorted(world.factories):
                yield cls(upgrade=desk.spelling(world), factory=id_)


class Convert(PaidOrder):
    """Make a jumpship yard a warship yard of the first class. Its lines are stored at the port."""

    verb = "convert"
    example = "- convert: Kathil\n  lines: corvette"

    convert: Text
    """The world."""
    factory: Text | None = None
    """The id in your report, if the world has several jumpship yards."""
    lines: Texts = ()
    """The warship line to build at the same time."""

    def plan(self, desk: Desk) -> Plan:
        rules, kind = desk.rules, Plant.WARSHIP
        factories = desk.world(self.convert, "convert").factories
        yards = [id_ for id_, each in factories.items() if each.kind == Plant.JUMPSHIP]
        if not yards:
            raise RefusalError("That world has no jumpship yard.", "convert")
        named = self.factory or (yards[0] if len(yards) == 1 else None)
        world, id_, _ = _finished(desk, self.convert, named, self.verb)
        if id_ not in yards:
            raise RefusalError("Only a jumpship yard can be converted.", "factory")
        lines = _lines(desk, self.lines, kind, min(rules.industry.classes))
        require(shell_bar(rules, desk.own, kind, lines), "convert")
        price = int(percent_of(rules.industry.shells[kind], rules.industry.convert))
        return ConvertPlan(
            order=self,
            faction=desk.me,
            key=f"convert {world.id} {id_} {_ids(lines)}",
            summary=f"Convert a jumpship yard on {world.name} to a {kind.noun}{_with(lines)}",
            rule="tw.factory.convert",
            cost={CREDITS: price + _price(rules, lines)},
            claims=claim_factory(world, id_),
            world=world.id,
            kind=kind,
            lines=lines,
            factory=id_,
        )

    @classmethod
    def options(cls, desk: Desk) -> Iterator[Self]:
        for world in desk.holdings:
            for id_, factory in sorted(world.factories.items()):
                if factory.kind == Plant.JUMPSHIP:
                    yield cls(convert=desk.spelling(world), factory=id_)


def _partner(desk: Desk, text: str) -> str:
    ally = desk.faction(text, "with")
    if ally.id == desk.me or ally.id not in desk.friends:
        raise RefusalError(f"You have no alliance with {ally.name}.", "with")
    if ally.is_clan != desk.own.is_clan:
        raise RefusalError("A Clan builds no factory with a realm outside the Clans.", "with")
    return ally.id


def _finished(desk: Desk, text: str, named: str | None, field: str) -> tuple[World, str, Factory]:
    desk.require_production_turn(field)
    world = held_factories(desk, text, field)
    if world.owner != desk.me:
        raise RefusalError(f"A captured factory must wait until you control {world.name}.", field)
    id_, factory = find_factory(world, named, "factory" if named else field)
    if (ready := max(factory.ready, factory.upgrade_ready)) > desk.turn:
        raise RefusalError(f"That {factory.kind.noun} is not finished until turn {ready}.", field)
    return world, id_, factory


def _lines(desk: Desk, texts: Sequence[str], kind: Plant, most: int) -> list[Design]:
    designs = sorted(new_design(desk, text, "lines") for text in texts)
    for design in designs:
        if (needed := plant_for(desk.rules, design)) != kind:
            raise RefusalError(f"A line for {design} goes in a {needed.noun}.", "lines")
    if len(designs) > most:
        raise RefusalError(f"It will have room for only {counted(most, 'new line')}.", "lines")
    return designs


def _price(rules: Rules, lines: Sequence[Design]) -> Decimal:
    return total(line_price(rules, design) for design in lines)


def _ids(lines: Sequence[Design]) -> str:
    return ",".join(map(str, lines))


def _with(lines: Sequence[Design]) -> str:
    what = "lines" if len(lines) > 1 else "a line"
    return f", with {what} for {listing([str(design) for design in lines])}" if lines else ""
