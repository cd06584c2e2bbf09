"""Offers to build, construct, fortify and research."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from loremaster.core.menu import Action, Cost, Offer
from loremaster.core.offers import ONE, PAID, Limits, choice, if_legal
from loremaster.rulesets.total_war.desk import Desk
from loremaster.rulesets.total_war.industry.designs import (
    Design,
    batch_size,
    line_price,
    plant_for,
    unit_price,
)
from loremaster.rulesets.total_war.industry.gates import (
    factory_bar,
    line_bar,
    new_design,
    product_bar,
)
from loremaster.rulesets.total_war.industry.lines import Fitted, factory_worlds, lines_by_world
from loremaster.rulesets.total_war.industry.order_construct import Construct, Upgrade
from loremaster.rulesets.total_war.industry.order_research import LAB, PROJECTS, Research
from loremaster.rulesets.total_war.industry.plant import Plant
from loremaster.rulesets.total_war.industry.repairs import FACTORIES, Repair
from loremaster.rulesets.total_war.industry.sites import room_quota
from loremaster.rulesets.total_war.menu.pricing import price_of
from loremaster.rulesets.total_war.words import CREDITS, Spot
from loremaster.rulesets.total_war.worlds import World

BUILD = Action("Build", "build", "at", "build", times="count", free=("name", "repeat", *PAID))
BUILD_LATER = Action(
    "Build in every production turn",
    "build",
    "at",
    "build",
    {"repeat": "yes"},
    times="count",
    free=("name", *PAID),
)
FORTIFY = Action("Fortify", "fortify", "fortify", free=PAID)
FACTORY = Action("Construct a factory", "construct", "at", "construct", free=PAID)
LINE = Action("Construct a line", "construct", "at", "construct", free=PAID)
UPGRADE = Action("Upgrade a factory", "upgrade", "upgrade", "factory", free=PAID)
MEND = Action("Repair factories", "repair", "at", fixed={"repair": FACTORIES}, free=PAID)
NEW_LAB = Action("Construct a lab", "construct", fixed={"construct": LAB}, free=PAID)
RESEARCH = Action("Research", "research", target_field="research", free=("repeat", *PAID))


def world_offers(desk: Desk, limits: Limits) -> Mapping[str, list[Offer]]:
    """By world id. It includes the worlds of others where the faction holds the factories."""
    rules, producing = desk.rules, desk.rules.is_production_turn(desk.turn)
    found: dict[str, list[Offer]] = defaultdict(list)
    designs = new_lines(desk) if producing else []
    for world in factory_worlds(desk.worlds.values(), desk.me):
        offers, name = found[world.id], desk.spelling(world)
        products = _products(desk, name, lines_by_world(desk).get(world.id, ()), limits)
        offers += choice(BUILD if producing else BUILD_LATER, products)
        if any(factory.wounds for factory in world.factories.values()):
            offers += if_legal(MEND, price_of(desk, Repair(repair=(FACTORIES,), at=name)))
        if producing:
            offers += choice(LINE, _lines(desk, world, designs, limits))
            upgrades = {id_: Upgrade(upgrade=name, factory=id_) for id_ in sorted(world.factories)}
            offers += choice(UPGRADE, {id_: price_of(desk, each) for id_, each in upgrades.items()})
    if producing:
        fortify = Offer(FORTIFY, [{CREDITS: rules.defences.price}])
        kinds = (kind for kind in Plant if not factory_bar(rules, desk.own, kind))
        shells = list(choice(FACTORY, {k.noun: {CREDITS: rules.industry.shells[k]} for k in kinds}))
        for world in desk.holdings:
            found[world.id] += [fortify] * (world.pd < rules.defences.highest)
            found[world.id] += shells * (world.holder(Spot.FACTORY) == desk.me)
    return found


def lab_offers(desk: Desk) -> Iterator[Offer]:
    if desk.rules.is_production_turn(desk.turn):
        yield from if_legal(NEW_LAB, price_of(desk, Construct(construct_=LAB)))
        projects = map(str, PROJECTS)
        yield from choice(RESEARCH, {p: price_of(desk, Research(research=p)) for p in projects})


def new_lines(desk: Desk) -> list[Design]:
    """Those that the faction can make, each in its usual make."""
    rules = desk.rules
    designs = (new_design(desk, name, "") for name in (*rules.troop_types, *rules.ship_types))
    return [design for design in designs if not line_bar(rules, desk.own, design)]


def _products(desk: Desk, where: str, lines: Sequence[Fitted], limits: Limits) -> dict[str, Cost]:
    rules, producing = desk.rules, desk.rules.is_production_turn(desk.turn)
    designs, prices = sorted({line.design for line in lines}), dict[str, Cost]()
    for design in designs:
        usable = sum(line.idle or not producing for line in lines if line.design == design)
        if usable and not product_bar(rules, desk.own, design):
            several = sum(each.product == design.product for each in designs) > 1
            output = f"{design} output at {where}"
            limits[output] = Decimal(usable * batch_size(rules, design))
            # Between production turns the order waits, and is paid for when it runs.
            price = {CREDITS: unit_price(rules, desk.own, design)} if producing else {}
            prices[design.in_full if several else str(design)] = price | {output: ONE}
    return prices


def _lines(desk: Desk, world: World, designs: Sequence[Design], limits: Limits) -> dict[str, Cost]:
    rules, prices = desk.rules, dict[str, Cost]()
    for kind in sorted({factory.kind for factory in world.factories.values()}):
        if free := room_quota(rules, world, kind, 1).limit:
            room = f"places for {kind} lines at {desk.spelling(world)}"
            limits[room] = Decimal(free)
            for design in (each for each in designs if plant_for(rules, each) == kind):
                prices[f"{design} line"] = {CREDITS: line_price(rules, design), room: ONE}
    return prices
