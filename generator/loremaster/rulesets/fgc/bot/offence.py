"""A bot's invasions and raids."""

from collections.abc import Iterator

from loremaster.rulesets.fgc.bot.front import Front, Target
from loremaster.rulesets.fgc.bot.staff import Staff
from loremaster.rulesets.fgc.movement.travel import fare, reach
from loremaster.rulesets.fgc.orders.attack import Attack
from loremaster.rulesets.fgc.orders.invade import Invade
from loremaster.rulesets.fgc.orders.raid import Raid
from loremaster.rulesets.fgc.orders.reserve import Reserve
from loremaster.rulesets.fgc.orders.strike import Purpose
from loremaster.rulesets.fgc.orders.trial import Trial
from loremaster.rulesets.fgc.state import Unit, World
from loremaster.rulesets.fgc.words import MP, Arm, Tech

_MUSTER_RANGE = 4
_RAID_RANGE = 3
_ESCORT_SHARE = 0.5
_TARGETS_WEIGHED = 8
"""For each attack that it means to make."""


def invade(staff: Staff, front: Front, targets: list[Target]) -> list[Target]:
    """Returns the targets that it leaves for later, best first."""
    quota = _quota(staff)
    left = list(targets)
    for target in targets[: quota * _TARGETS_WEIGHED]:
        if quota and send_invasion(staff, front, target.world, target.garrison * staff.temper.odds):
            left.remove(target)
            quota -= 1
    return left


def send_invasion(staff: Staff, front: Front, world: World, need: float) -> bool:
    force = muster(staff, front, world, need)
    if not force:
        return False
    escorted = any(unit.arm.in_space for unit in force)
    if staff.fancies() and _challenge(staff, world, force):
        return True
    return staff.issue(
        Invade(
            invade=staff.desk.spelling(world),
            with_=staff.names(force),
            break_attempts=None if escorted or not world.owner else 2,
        )
    )


def _challenge(staff: Staff, world: World, force: list[Unit]) -> bool:
    """One Clan prefers a Trial with another. Others sometimes only give battle."""
    desk, names = staff.desk, staff.names(force)
    if world.owner and desk.view.factions[world.owner].tech == desk.own.tech == Tech.CLAN:
        return staff.issue(Trial(trial=desk.spelling(world), with_=names))
    return bool(world.owner) and staff.issue(Attack(attack=desk.spelling(world), with_=names))


def back_up(staff: Staff, front: Front) -> None:
    """A reserve for one of this turn's invasions."""
    for order in [order for order in staff.orders if isinstance(order, Invade)][:1]:
        world = staff.desk.world(order.invade, "")
        near = (u for u, _ in in_range(staff, front, world, 2) if u.arm == Arm.GROUND)
        if world.owner and staff.fancies(2):
            staff.first(Reserve(reserve=staff.names([unit]), for_=order.invade) for unit in near)


def muster(staff: Staff, front: Front, world: World, need: float) -> list[Unit]:
    """The nearest troops that come to `need`, with escorts; or none, if it has too few."""
    troops: list[Unit] = []
    escorts: list[Unit] = []
    means = staff.purse.has(MP)
    for unit, hexes in in_range(staff, front, world, _MUSTER_RANGE):
        cost = fare(staff.desk.rules, [unit], hexes)
        if cost > means:
            continue
        if unit.arm == Arm.GROUND and staff.strength(troops) <= need:
            troops.append(unit)
        elif unit.arm.in_space and staff.strength(escorts) < need * _ESCORT_SHARE:
            escorts.append(unit)
        else:
            continue
        means -= cost
    return troops + escorts if staff.strength(troops) > need else []


def raid(staff: Staff, front: Front, targets: list[Target]) -> None:
    """Scout what it may invade next, wreck industry, or else steal."""
    quota = _quota(staff)
    limit = float(staff.desk.rules.combat.raid_limit)
    for target in [each for each in targets if each.world.owner][: quota * _TARGETS_WEIGHED]:
        raiders = (
            unit
            for unit, _ in in_range(staff, front, target.world, _RAID_RANGE)
            if unit.arm == Arm.GROUND and 1 <= staff.strength([unit]) <= limit
        )
        if quota and (unit := next(raiders, None)):
            quota -= any(map(staff.issue, raids(staff, target, unit)))


def raids(staff: Staff, target: Target, unit: Unit) -> Iterator[Raid]:
    """In order of preference."""
    world, force = staff.desk.spelling(target.world), staff.names([unit])
    if staff.random.random() < 0.5:
        for improvement in target.world.improvements:
            yield Raid(raid=world, with_=force, for_=Purpose.DESTROY, target=improvement.kind)
    scout = not target.scouted and staff.random.random() < 0.7
    purpose = Purpose.RECON if scout else Purpose.RESOURCES
    yield Raid(raid=world, with_=force, for_=purpose, pirate=staff.fancies())


def in_range(staff: Staff, front: Front, world: World, most: int) -> Iterator[tuple[Unit, int]]:
    """Spare units with their distance, nearest first and then strongest first."""
    for hex_id, hexes in front.approaches([world.hex], most).items():
        for unit in sorted(staff.spare(hex_id), key=lambda unit: -unit.fp):
            if hexes <= reach(staff.desk.rules, [unit]):
                yield unit, hexes


def _quota(staff: Staff) -> int:
    more = len(staff.desk.holdings) / staff.temper.worlds_per_attack
    return int(staff.temper.attack_chance + more + staff.random.random())
