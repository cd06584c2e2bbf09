"""A bot's garrisons, its unfinished fights, and the moves that feed its borders."""

from collections import defaultdict
from collections.abc import Sequence

from loremaster.core import hexgrid
from loremaster.rulesets.fgc.bot.front import Front, Target
from loremaster.rulesets.fgc.bot.offence import muster, send_invasion
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.movement.pools import next_refill
from loremaster.rulesets.fgc.orders.move import Move
from loremaster.rulesets.fgc.orders.withdraw import Withdraw
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import MP, Arm, Mobility

_MOST_OF_ARMY_AT_ONE_POST = 0.3
_WORLDS_PER_MOVE = 40
_STAGING_POSTS = 3
_FAR_FROM_BORDER = 2


def hold_posts(staff: Staff, front: Front) -> list[tuple[World, float]]:
    """Keep garrisons at home. Returns the worlds that are short of one, with the FP lacking."""
    most = staff.ground_strength(staff.units) * _MOST_OF_ARMY_AT_ONE_POST
    border = {world.id for world in front.border}
    short = []
    for world in front.sites:
        # Any garrison at all stops a world from falling without a fight.
        want = min(most, staff.temper.garrisons.get(world.status, 0) or int(world.id in border))
        troops = [unit for unit in front.stationed[world.id] if unit.arm == Arm.GROUND]
        for unit in sorted(troops, key=lambda unit: (unit.mobility != Mobility.STATIC, unit.fp)):
            if want > 0:
                staff.hold(unit)
                want -= staff.strength([unit])
        if want > 0:
            short.append((world, want))
    return sorted(short, key=lambda pair: -pair[1])


def fight_on(staff: Staff, front: Front) -> set[str]:
    """Reinforce each unfinished invasion, or give it up. Returns the worlds at stake."""
    desk = staff.desk
    fights: dict[str, list[Unit]] = defaultdict(list)
    for unit in staff.units:
        if unit.engaged in desk.worlds:
            fights[unit.engaged].append(unit)
    for world_id, units in fights.items():
        world, own = desk.worlds[world_id], staff.ground_strength(units)
        enemy, _ = front.last_seen(world) or (own, 0)
        lacking = enemy * staff.temper.odds - own
        if world.owner == desk.me:
            if lacking > 0:
                _move(staff, muster(staff, front, world, lacking / 2), world)
        elif lacking > 0 and send_invasion(staff, front, world, lacking):
            continue
        elif enemy >= own * staff.temper.withdraw_at:
            staff.issue(Withdraw(withdraw=desk.spelling(world)))
    return set(fights)


def fill_posts(staff: Staff, front: Front, short: Sequence[tuple[World, float]]) -> None:
    for world, lacking in short[: _moves(staff) * 2]:
        nearby = (
            unit
            for hex_id in front.approaches([world.hex], 2)
            for unit in sorted(staff.spare(hex_id), key=lambda u: abs(float(u.fp) - lacking))
            if unit.arm == Arm.GROUND
        )
        if (unit := next(nearby, None)) and _has_mp_to_spare(staff):
            _move(staff, [unit], world)


def gather(staff: Staff, front: Front, targets: Sequence[Target]) -> None:
    """Bring home strays, and send forces from the rear to face the next targets."""
    if not front.sites:
        return
    held = {world.id for world in front.sites}
    hexes = sorted({unit.hex for unit in staff.units})
    for hex_id in hexes:
        if strays := [unit for unit in staff.spare(hex_id) if unit.world not in held]:
            _move(staff, strays, _nearest(front.sites, hex_id), cautious=False)
    if not targets:
        return
    staging = [_nearest(front.sites, target.world.hex) for target in targets[:_STAGING_POSTS]]
    posts = front.border + staging
    near = front.approaches({world.hex for world in posts}, _FAR_FROM_BORDER - 1)
    rear = [hex_id for hex_id in hexes if hex_id not in near and staff.spare(hex_id)]
    for hex_id in staff.random.sample(rear, min(len(rear), _moves(staff))):
        post = _nearest(staging, hex_id)
        if (
            hexgrid.distance(post.hex, hex_id)
            > staff.desk.rules.movement.range[Mobility.TRANSPORTED]
        ):
            post = _nearest(posts, hex_id)
        if _has_mp_to_spare(staff):
            _move(staff, staff.spare(hex_id), post)


def _move(staff: Staff, units: Sequence[Unit], to: World, *, cautious: bool = True) -> None:
    if units:
        names, world = staff.names(units), staff.desk.spelling(to)
        staff.issue(Move(move=names, to=world, avoid_hostile=cautious))


def _nearest(worlds: Sequence[World], hex_id: str) -> World:
    return min(worlds, key=lambda world: hexgrid.distance(world.hex, hex_id))


def _moves(staff: Staff) -> int:
    return 1 + len(staff.desk.holdings) // _WORLDS_PER_MOVE


def _has_mp_to_spare(staff: Staff) -> bool:
    """The permanent pool has to last until it is refilled."""
    desk = staff.desk
    turns = next_refill(desk.rules, desk.turn + 1) - desk.turn
    return staff.purse.has(MP) > desk.own.permanent_mp * (turns - 1) / turns
