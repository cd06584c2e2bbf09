"""What a bot builds."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import islice

from loremaster.rulesets.fgc.bot.front import Front
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.economy.income import income
from loremaster.rulesets.fgc.economy.plants import CAPACITY, pools_at
from loremaster.rulesets.fgc.orders.build import Build
from loremaster.rulesets.fgc.orders.improve import Improve
from loremaster.rulesets.fgc.orders.retool import Retool
from loremaster.rulesets.fgc.orders.upgrade import Capital, Upgrade
from loremaster.rulesets.fgc.state import World
from loremaster.rulesets.fgc.words import RP, Facility, Tech, WorldClass

_REGIMENT = {Tech.INNER_SPHERE: ("company", 9), Tech.CLAN: ("binary", 6)}
_WEIGHTS = ("light", "medium", "medium", "heavy", "heavy", "assault")
_WING_FP = 6
_FAR = 6
_WORLDS_PER_PROJECT = 100
_FACILITIES = (Facility.MF, Facility.MF, Facility.MF, Facility.SY, Facility.RS)


def restore(staff: Staff) -> None:
    """Replace a lost capital, and put captured plants back to work."""
    for kind in (Capital, Retool):
        for order in islice(kind.options(staff.desk), 1):
            staff.issue(order)


def build_units(staff: Staff, front: Front) -> None:
    """A regiment or a wing at each plant, the nearest to the fighting first, while means last."""
    desk = staff.desk
    keep = staff.purse.has(RP) * (1 - Decimal(str(staff.temper.army_share)))
    depths = front.approaches({world.hex for world in front.border}, _FAR)
    sites = sorted(
        (world for world in front.sites if world.improvements),
        key=lambda world: depths.get(world.hex, _FAR) + staff.random.uniform(0, 4),
    )
    for kind, pool in CAPACITY.items():
        for world in sites:
            means = min(staff.purse.has(pool), staff.purse.has(RP) - keep)
            if means >= 1 and pools_at(desk, world, (kind,), captured=False):
                _build(staff, world, kind, means)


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
