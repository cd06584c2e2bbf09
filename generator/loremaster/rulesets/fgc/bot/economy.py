"""What a bot builds."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import islice

from loremaster.rulesets.fgc.bot.front import Front
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.economy.construction import price_per_fp
from loremaster.rulesets.fgc.economy.income import income
from loremaster.rulesets.fgc.economy.plants import CAPACITY, plants_for, pools_at
from loremaster.rulesets.fgc.orders.build import Build
from loremaster.rulesets.fgc.orders.choices import unit_spelling
from loremaster.rulesets.fgc.orders.improve import Improve
from loremaster.rulesets.fgc.orders.repair import Repair
from loremaster.rulesets.fgc.orders.retool import Retool
from loremaster.rulesets.fgc.orders.upgrade import Capital, Upgrade
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import RP, Facility, Tech, WorldClass

_REGIMENT = {Tech.INNER_SPHERE: ("company", 9), Tech.CLAN: ("binary", 6)}
_WEIGHTS = ("light", "medium", "medium", "heavy", "heavy", "assault")
_WING_FP = 6
_FAR = 6
# Units cost no upkeep, so without a limit their number would grow for as long as the war.
_UNITS_PER_WORLD, _UNITS_ANYWAY = 1.25, 20
_MOST_ADDED_FP = 18
_WORLDS_PER_PROJECT = 100
_FACILITIES = (Facility.MF, Facility.MF, Facility.MF, Facility.SY, Facility.RS)


def restore(staff: Staff) -> None:
    """Replace a lost capital, and put captured plants back to work."""
    for kind in (Capital, Retool):
        for order in islice(kind.options(staff.desk), 1):
            staff.issue(order)


def build_units(staff: Staff, front: Front) -> None:
    """A regiment or a wing at each plant, the nearest to the fighting first, while means last.

    A realm that has units enough enlarges those at its plants instead.
    """
    desk = staff.desk
    keep = staff.purse.has(RP) * (1 - Decimal(str(staff.temper.army_share)))
    depths = front.approaches({world.hex for world in front.border}, _FAR)
    sites = sorted(
        (world for world in front.sites if world.improvements),
        key=lambda world: depths.get(world.hex, _FAR) + staff.random.uniform(0, 4),
    )
    room = _UNITS_ANYWAY + _UNITS_PER_WORLD * len(desk.holdings) > len(staff.units)
    for kind, pool in CAPACITY.items():
        for world in sites:
            means = min(staff.purse.has(pool), staff.purse.has(RP) - keep)
            if means >= 1 and pools_at(desk, world, (kind,), captured=False):
                (_build if room else _enlarge)(staff, world, kind, means)


def _enlarge(staff: Staff, world: World, plant: Facility, means: Decimal) -> None:
    """The weakest first, so that remnants become useful again."""
    desk = staff.desk
    suited = (u for u in staff.spare(world.hex) if plant in plants_for(u.arm, u.mobility))
    if unit := min(suited, key=lambda unit: unit.fp, default=None):
        affordable = means / price_per_fp(desk.rules, unit.mobility) - (unit.full_fp - unit.fp)
        add = Decimal(max(0, min(int(affordable), _MOST_ADDED_FP)))
        staff.issue(Repair(repair=unit_spelling(desk, unit), add=add))


def _build(staff: Staff, world: World, plant: Facility, means: Decimal) -> None:
    at = staff.desk.spelling(world)
    if plant == Facility.SY:
        staff.issue(Build(build="aerospace wing", fp=Decimal(min(int(means), _WING_FP)), at=at))
        return
    formation, most = _REGIMENT[staff.desk.own.tech]
    design = f"{staff.random.choice(_WEIGHTS)} mech {formation}"
    price = Build(build=design, at=at).plan(staff.desk).cost.get(RP)
    if price and (count := min(most, int(means / price))):
        staff.issue(Build(build=design, count=count, at=at))


def improve(staff: Staff, front: Front) -> None:
    """Safely behind the border if it can. What it cannot afford, it saves for."""
    desk, random = staff.desk, staff.random
    border = {world.id for world in front.border}
    calm = [world for world in front.sites if not desk.view.hexes[world.hex].contested]
    sites = [world for world in calm if world.id not in border] or calm
    if not sites:
        return
    # More plants are of no use to a realm that cannot pay for those it has.
    idle_plants = _capacity(staff, calm) > income(desk) * Decimal(str(staff.temper.army_share))
    for _ in range(1 + len(desk.holdings) // _WORLDS_PER_PROJECT):
        world = random.choice(sites)
        if not idle_plants:
            staff.issue(Improve(improve=desk.spelling(world), with_=random.choice(_FACILITIES)))
        elif world.status == WorldClass.CONTROL:
            staff.issue(Upgrade(upgrade=desk.spelling(world)))


def _capacity(staff: Staff, worlds: Sequence[World]) -> Decimal:
    rows = staff.desk.rules.economy.facilities
    return sum((rows[each.kind].capacity for w in worlds for each in w.improvements), Decimal(0))
