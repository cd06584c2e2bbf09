"""The two pools of movement points. Both count FP before skill (r.which-fp)."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import combinations

from loremaster.core.amounts import cents, show, total
from loremaster.core.names import fold
from loremaster.rulesets.fgc.desk import Desk
from loremaster.rulesets.fgc.purse import Grant
from loremaster.rulesets.fgc.rules import Rules
from loremaster.rulesets.fgc.state import Faction, Unit
from loremaster.rulesets.fgc.words import CYCLICAL_MP, PERMANENT_MP, Facility, Mobility

CYCLICAL = "fgc.move.cyclical-pool"
WARSHIP_BONUS = "fgc.move.warship-bonus"


def permanent_pool_size(rules: Rules, faction: Faction) -> Decimal:
    transported = _transported_fp(_pooled(faction))
    return cents(transported * rules.movement.permanent_pool.per_transported_fp)


def next_refill(rules: Rules, turn: int) -> int:
    """The first turn, from `turn` on, that opens with a refill of the permanent pool."""
    pool = rules.movement.permanent_pool
    return turn + (pool.refill_turn - turn) % pool.refill_every


def pool_grants(desk: Desk) -> list[Grant]:
    if desk.own.mercenary:
        return []  # fgc.merc.movement
    units, stations = _pooled(desk.own), desk.working(Facility.RS)
    mp = cents(stations * desk.rules.movement.cyclical_pool.per_recharge_station)
    grants = [
        Grant(CYCLICAL_MP, mp, f"Working recharge stations: {stations}", CYCLICAL),
        *_cyclical(desk, units),
        *_warship_bonus(desk, units),
        *_refill(desk),
    ]
    return [grant for grant in grants if grant.amount]


def hired_mp(desk: Desk) -> Decimal:
    """What hired units would add to the cyclical pool. They sell it instead (r.npc-merc)."""
    units = [unit for unit in desk.own.units.values() if unit.hired and unit.in_line]
    return total(grant.amount for grant in (*_cyclical(desk, units), *_warship_bonus(desk, units)))


def _pooled(faction: Faction) -> list[Unit]:
    """Neither a packed improvement nor a wreck that is short of full strength gives MP."""
    return [u for u in faction.units.values() if u.in_line and not (u.hired or u.recovering)]


def _cyclical(desk: Desk, units: Sequence[Unit]) -> Iterator[Grant]:
    pool = desk.rules.movement.cyclical_pool
    jumping = [unit for unit in units if unit.mobility.jumps]
    # r.pool-fraction: pro rata on the faction's total.
    transported = _transported_fp(units)
    mobile = total(unit.fp for unit in jumping if not unit.mobility.lfb)
    lfb = total(unit.fp for unit in jumping if unit.mobility.lfb)
    for amount, reason in (
        (
            transported * pool.per_transported_fp[desk.own.tech],
            f"{show(transported)} FP of transported units",
        ),
        (mobile * pool.per_mobile_fp, f"{show(mobile)} FP of mobile units"),
        (lfb * pool.per_lfb_fp, f"{show(lfb)} FP of units with lithium-fusion batteries"),
    ):
        yield Grant(CYCLICAL_MP, cents(amount), reason, CYCLICAL)


def _warship_bonus(desk: Desk, units: Sequence[Unit]) -> Iterator[Grant]:
    pool = desk.rules.movement.cyclical_pool
    hulls = [h for unit in units if unit.mobility.warship for h in unit.hulls]
    collars = sum(hull.collars for hull in hulls)
    special = sum(bool(class_among(hull.design, pool.special_warships)) for hull in hulls)
    for amount, reason in (
        (collars * pool.per_collar, f"WarShip docking collars: {collars}"),
        (special * pool.per_special_warship, f"WarShips of the great transport classes: {special}"),
    ):
        yield Grant(CYCLICAL_MP, cents(amount), reason, WARSHIP_BONUS)


def class_among(design: str, classes: Iterable[str]) -> str | None:
    """The one of these classes that a design is of, if any."""
    phrases = _phrases(design)
    return next((each for each in classes if fold(each) in phrases), None)


def _phrases(design: str) -> set[str]:
    """Each run of whole words, so that “Night Lord II” is a Nightlord, and “Panthera” no Thera."""
    words = re.findall(r"[^\W_]+", design)
    return {fold("".join(words[i:j])) for i, j in combinations(range(len(words) + 1), 2)}


def _refill(desk: Desk) -> Iterator[Grant]:
    """r.pool-refill: the pool is set, so an army that has shrunk can lose by it."""
    if next_refill(desk.rules, desk.turn) == desk.turn:
        size = permanent_pool_size(desk.rules, desk.own)
        reason = f"Reset to {show(size)}, to match your transported units"
        yield Grant(PERMANENT_MP, size - desk.own.permanent_mp, reason, "fgc.move.permanent-pool")


def _transported_fp(units: Iterable[Unit]) -> Decimal:
    return total(u.fp for u in units if u.mobility == Mobility.TRANSPORTED)
